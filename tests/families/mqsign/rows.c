// The kernels for rows against a table of products, at every alignment and awkward length.
#include <string.h>

#include "check.h"
#include "kernels.h"
#include "reference.h"

#define ROOM (V * (O + 3) + 3)

static uint8_t input[ROOM], got[ROOM], wanted[ROOM], elements[V * O];
static factor room[MQSIGN_FACTOR_ROOM(V * O)];

// Inputs end where their array does, so that reading beyond them is caught.
#define LAST(array, length) ((array) + sizeof(array) - (length))

// Only the start of the outputs is compared, where that is enough.
static void refill(size_t output_bytes) {
    test_random_bytes(got, output_bytes);
    memcpy(wanted, got, output_bytes);
}

static void add_multiple(uint8_t *sum, uint8_t element, const uint8_t *row, size_t length) {
    for (size_t k = 0; k < length; k++) {
        sum[k] ^= products[element][row[k]];
    }
}

static void check_every_product(void) {
    uint8_t all[256], product[256];
    for (unsigned x = 0; x < 256; x++) {
        all[x] = (uint8_t)x;
    }
    const factor *factors = mqsign_make_factors(room, all, 256);
    for (unsigned x = 0; x < 256; x++) {
        mqsign_scale(product, all, all[x], 256);
        CHECK(memcmp(product, products[x], 256) == 0);
        mqsign_combine(product, factors + x, 1, all, 0, 256);
        CHECK(memcmp(product, products[0], 256) == 0);
        mqsign_spread(product, all + x, 1, all, 256);
        CHECK(memcmp(product, products[x], 256) == 0);
    }
}

static void check_rows(size_t count, size_t length) {
    const size_t stride = 1 + test_random() % (length + 9), at = test_random() % 4;
    const size_t compared = count * length + 40;
    const uint8_t *rows = LAST(input, (count - 1) * stride + length), *term = LAST(input, length);
    const uint8_t *by = LAST(elements, count);
    refill(compared);

    mqsign_combine(got + at, mqsign_make_factors(room, by, count), count, rows, stride, length);
    for (size_t i = 0; i < count; i++) {
        add_multiple(wanted + at, by[i], rows + i * stride, length);
    }
    CHECK(memcmp(got, wanted, compared) == 0);

    mqsign_spread(got + at, by, count, term, length);
    for (size_t i = 0; i < count; i++) {
        add_multiple(wanted + at + i * length, by[i], term, length);
    }
    CHECK(memcmp(got, wanted, compared) == 0);

    mqsign_scale(got + at, term, *by, length);
    memset(wanted + at, 0, length);
    add_multiple(wanted + at, *by, term, length);
    CHECK(memcmp(got, wanted, compared) == 0);
}

static void check_combine_each(size_t count) {
    const uint8_t *columns = LAST(input, count * (O + 3) - 3);
    refill(ROOM);
    const factor *factors = mqsign_make_factors(room, elements, sizeof elements);
    mqsign_combine_each(got + 1, factors + V - count, count, columns, O + 3);
    for (size_t a = 0; a < O; a++) {
        for (size_t i = 0; i < count; i++) {
            const uint8_t element = elements[a * V + V - count + i];
            add_multiple(wanted + 1 + a * O, element, columns + i * (O + 3), O);
        }
    }
    CHECK(memcmp(got, wanted, ROOM) == 0);
}

#ifndef KPQC_STREAMING
static void check_buckets(void) {
    static bucket tuned[256], plain[256];
    static const uint8_t labels[17 + 8] = {0, 255, 7, 7, 128, 255, 1, 2, 2, 3, 4, 5, 9, 8, 7, 6, 5};
    for (size_t count = 1; count <= 17; count++) {
        const uint8_t *columns = LAST(input, count * O + count % 4);
        mqsign_add_to_buckets(tuned, labels, count, columns);
        for (size_t i = 0; i < count; i++) {
            add_multiple((uint8_t *)plain[labels[i]], 1, columns + i * O, O);
        }
    }
    CHECK(memcmp(tuned, plain, sizeof tuned) == 0);
}
#endif

void test_main(void) {
    make_products();
    check_every_product();
    test_random_bytes(input, sizeof input);
    for (size_t length = MQSIGN_SHORTEST_ROW; length <= 100; length++) {
        test_random_bytes(LAST(elements, 20), 20);
        check_rows(1 + test_random() % 20, length);
    }
    for (size_t count = 1; count <= 9; count++) {
        check_rows(count, O);
    }
    test_random_bytes(elements, sizeof elements);
    check_combine_each(1);
    check_combine_each(V);
#ifndef KPQC_STREAMING
    check_buckets();
#endif
}
