// The tiles and the bit order of Round 2, against their definitions.
#ifndef NTRUPLUS_TESTS_ROUND2_FORMAT_H
#define NTRUPLUS_TESTS_ROUND2_FORMAT_H

#include "bits.h"
#include "inputs.h"

static twins some_operand(int input, size_t count) {
    static ALIGNED int16_t values[2][2][N];
    for (size_t i = 0; i < count * BLOCK_LENGTH; i++) {
        values[input][0][i] = (int16_t)draw(input, 0, OPERAND_BOUND);
        values[input][1][tuned_index(i)] = values[input][0][i];
    }
    return (twins){values[input][0], values[input][1]};
}

static int value_in_tiles(const uint8_t *packed, size_t i) {
    const size_t start = i - i % 64;
    const size_t width = N - start < 64 ? 8 : 16;
    uint64_t column = 0;
    for (size_t digit = 0; digit < 3; digit++) {
        const uint8_t *bytes = packed + 3 * start / 2 + 2 * (digit * width + i % width);
        column |= (uint64_t)(bytes[0] | bytes[1] << 8) << 16 * digit;
    }
    return (int)(column >> 12 * ((i - start) / width) & 0xFFF);
}

static bool check_unpack_tiles(void) {
    uint8_t *packed = fenced(0, POLY_BYTES, turn);
    for (size_t i = 0; i < POLY_BYTES; i++) {
        packed[i] = (uint8_t)draw(0, 0, 255);
    }
    const size_t length = 8 + 8 * random_below(N / 8);
    const size_t start = turn % 2 ? N - length : 8 * random_below((N - length) / 8 + 1);
    unpack_tiles(tuned, packed, 0, N);
    memset(plain, 0, sizeof plain);
    PORTABLE(unpack_tiles)(plain, packed, start, length);
    bool ok = true;
    for (size_t i = 0; i < N; i++) {
        ok = ok && tuned[tuned_index(i)] == value_in_tiles(packed, i) &&
             plain[i] == (i < length ? value_in_tiles(packed, start + i) : 0);
    }
    return ok;
}

static bool check_pack_tiles(void) {
    uint8_t *packed = fenced(0, POLY_BYTES, turn);
    fill_blocks(INT16_MIN, INT16_MAX);
    pack_tiles(packed, tuned, N);
    bool ok = true;
    for (size_t i = 0; i < N; i++) {
        ok = ok && value_in_tiles(packed, i) == (plain[i] + 10 * Q) % Q;
    }
    pack_tiles((uint8_t *)tuned, tuned, N);
    PORTABLE(pack_tiles)((uint8_t *)plain, plain, N);
    return ok && memcmp(tuned, packed, POLY_BYTES) == 0 && memcmp(plain, packed, POLY_BYTES) == 0;
}

static bool check_bit_order(void) {
    uint8_t string[PLANE_BYTES];
    uint8_t *plane = fenced(0, PLANE_BYTES, turn);
    test_random_bytes(string, PLANE_BYTES);
    memcpy(plane, string, PLANE_BYTES);
    to_coefficient_order(plane);
    bool ok = true;
    for (size_t start = 0, width = 16; start < N; start += 16 * width) {
        while (start + 16 * width > N) {
            width /= 2;
        }
        for (size_t i = 0; i < 16 * width; i++) {
            ok = ok &&
                 get_bit(plane, start + i) == get_bit(string, start + 16 * (i % width) + i / width);
        }
    }
    to_string_order(plane);
    return ok && memcmp(plane, string, PLANE_BYTES) == 0;
}

static void check_format(void) {
    CHECK(check_unpack_tiles());
    CHECK(check_pack_tiles());
    CHECK(check_bit_order());
}

#endif
