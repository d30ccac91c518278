// Products with a challenge against exact ones, for the heaviest keys and for terms at every edge.
#include "exact.h"
#include "fields.h"

#ifdef KPQC_STREAMING
#include "streaming/sparse.h"
#else
#include "fast/products.h"
#endif

#define CHALLENGES 5

// A string ends with its array, or one byte earlier for a small secret, so that AddressSanitizer
// sees a read beyond that.
static uint8_t room[1 + PACKED_BYTES(T0_BITS)];
static int32_t f[N];

static void choose_challenge(challenge *c, unsigned kind) {
    for (size_t i = 0; i < TAU; i++) {
        const size_t powers[CHALLENGES] = {
            test_random() % N + test_random() % 2 * NEGATING_POWER,
            i,
            N - 1 - i + NEGATING_POWER,
            HALF - TAU / 2 + i,
            ROW * i % N + i / ROWS,
        };
        c->powers[i] = (uint16_t)powers[kind];
    }
}

static const int32_t *product_row(const challenge *c, const uint8_t *packed, field_format format,
                                  size_t row) {
#ifdef KPQC_STREAMING
    static padded_row product;
    if (format.bits == SECRET_BITS) {
        multiply_secret(&product, c, packed, row);
    } else if (format.sign < 0) {
        multiply_t0(&product, c, packed, row);
    } else {
        multiply_t1(&product, c, packed, row);
    }
    return row_of(&product);
#else
    static shifts key;
    static int32_t product[ROW];
    if (row == 0) {
        unpack_fields(key.at, packed, N, format);
        complete_shifts(&key);
    }
    multiply_challenge(product, c, &key, row);
    return product;
#endif
}

static void check_product(field_format format, unsigned kind) {
    static int64_t sums[N];
    const size_t length = PACKED_BYTES(format.bits);
    uint8_t *packed = room + sizeof room - length - (format.bits == SECRET_BITS);
    challenge c;
    choose_challenge(&c, kind);
    test_random_bytes(room, sizeof room);
    if (kind == 1 || kind == 2) {
        memset(packed, 0xFF, length);
    }
    for (size_t i = 0; i < N; i++) {
        f[i] = format.offset + format.sign * (int32_t)get_field(packed, i, format.bits);
        sums[i] = 0;
    }
    for (size_t i = 0; i < TAU; i++) {
        add_shifted(sums, f, c.powers[i], 1);
    }
    bool exact = true;
    for (size_t row = 0; row < ROWS; row++) {
        const int32_t *product = product_row(&c, packed, format, row);
        for (size_t i = 0; i < ROW; i++) {
            exact &= product[i] == sums[row * ROW + i];
        }
    }
    CHECK(exact);
}

void test_main(void) {
    for (unsigned kind = 0; kind < CHALLENGES; kind++) {
        check_product(SECRET_FIELDS, kind);
        check_product(T0_FIELDS, kind);
        check_product(T1_FIELDS, kind);
    }
}
