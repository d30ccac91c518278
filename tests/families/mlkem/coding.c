// Every input that a coding kernel allows. Byte strings end where their array
// does, so that the sanitizer sees an overrun, and start at an odd address.
#include <string.h>

#include "plain.h"

typedef void writer(uint8_t *out, const poly *p);
typedef void reader(poly *p, const uint8_t *in);

static _Alignas(4) uint8_t room[1 + MLKEM_RANK * MLKEM_POLY_BYTES];
static poly p, before;

static uint8_t *string_of(size_t length) {
    return room + sizeof room - length;
}

static uint32_t plain_field(int32_t x, size_t bits) {
    const uint32_t r = (uint32_t)residue(x);
    return bits == 12 ? r : ((r << (bits + 1)) + Q) / (2 * Q) % (1u << bits);
}

static void check_writer(writer *write, size_t bits, int32_t least, int32_t most) {
    uint8_t *out = string_of(32 * bits);
    for (int32_t first = least; first <= most; first += MLKEM_N) {
        for (int32_t i = 0; i < MLKEM_N; i++) {
            p.values[i] = (int16_t)(first + i < most ? first + i : most);
        }
        out[-1] = 0xA5;
        write(out, &p);
        bool right = out[-1] == 0xA5;
        for (size_t i = 0; i < MLKEM_N; i++) {
            right &= get_field(out, i, bits) == plain_field(p.values[i], bits);
        }
        CHECK(right);
        if (bits < 12) {
            write((uint8_t *)&p, &p);
            CHECK(memcmp(&p, out, 32 * bits) == 0);
        }
    }
}

// The kernel leaves keeps * p + sign * value.
static void check_reader(reader *read, size_t bits, int32_t keeps, int32_t sign) {
    uint8_t *in = string_of(32 * bits);
    const uint32_t ordered = (1u << bits) / MLKEM_N + 1;
    for (uint32_t round = 0; round < ordered + 4; round++) {
        for (size_t i = 0; i < MLKEM_N; i++) {
            set_field(in, i, bits, round < ordered ? round * MLKEM_N + (uint32_t)i : test_random());
            before.values[i] = (int16_t)(test_random() % 2 ? 2 * Q : -2 * Q);
        }
        p = before;
        read(&p, in);
        bool right = true;
        for (size_t i = 0; i < MLKEM_N; i++) {
            const int32_t field = (int32_t)get_field(in, i, bits);
            const int32_t value = bits == 12 ? field : (2 * field * Q + (1 << bits)) / (2 << bits);
            right &= p.values[i] == keeps * before.values[i] + sign * value;
        }
        CHECK(right);
    }
}

static void unpack_whole(poly *out, const uint8_t *in) {
    unpack(out->values, in, MLKEM_N);
}

static void unpack_in_pieces(poly *out, const uint8_t *in) {
    for (size_t first = 0; first < MLKEM_N; first += 32) {
        unpack(out->values + first, in + first / 2 * 3, 32);
    }
}

static void check_range_test(uint32_t background) {
    uint8_t *packed = string_of(MLKEM_RANK * MLKEM_POLY_BYTES);
    for (size_t i = 0; i < MLKEM_RANK * MLKEM_N; i++) {
        set_field(packed, i, 12, background);
    }
    for (size_t i = 0; i < MLKEM_RANK * MLKEM_N; i++) {
        const uint32_t values[] = {Q, 4095, Q - 1, background};
        for (size_t n = 0; n < COUNT(values); n++) {
            set_field(packed, i, 12, values[n]);
            CHECK((out_of_range(packed) != 0) == (values[n] >= Q));
        }
    }
}

static void check_comparison(void) {
    uint8_t *a = string_of(MLKEM_U_BYTES), *b = (uint8_t *)&p;
    memcpy(b, a, MLKEM_U_BYTES);
    CHECK(differ(a, b, MLKEM_U_BYTES) == 0);
    for (size_t i = 0; i < MLKEM_U_BYTES; i++) {
        b[i] ^= (uint8_t)(1 << i % 8);
        CHECK(differ(a, b, MLKEM_U_BYTES) != 0);
        b[i] = a[i];
    }
}

void test_main(void) {
    check_writer(pack, 12, INT16_MIN, INT16_MAX);
    check_writer(compress_u, MLKEM_U_BITS, -2 * Q, 2 * Q);
    check_writer(compress_v, MLKEM_V_BITS, -2 * Q, 2 * Q);
    check_writer(compress_message, 1, -2 * Q, 2 * Q);
    check_reader(unpack_whole, 12, 0, 1);
    check_reader(unpack_in_pieces, 12, 0, 1);
    check_reader(decompress_u, MLKEM_U_BITS, 0, 1);
    check_reader(subtract_v, MLKEM_V_BITS, 1, -1);
    check_reader(add_message, 1, 1, 1);
    check_range_test(0);
    check_range_test(Q - 1);
    check_comparison();
}
