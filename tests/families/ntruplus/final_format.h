// The packed values of the final version, against their definition.
#ifndef NTRUPLUS_TESTS_FINAL_FORMAT_H
#define NTRUPLUS_TESTS_FINAL_FORMAT_H

#include "inputs.h"

static void set_value(uint8_t *packed, size_t i, unsigned value) {
    uint8_t *bytes = packed + 3 * i / 2;
    const unsigned shift = i % 2 * 4;
    const unsigned word = ((bytes[0] | bytes[1] << 8) & ~(0xFFFu << shift)) | value << shift;
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
}

static uint8_t *some_packed(int input, size_t count) {
    uint8_t *packed = fenced(input, PACKED_BYTES(count), turn);
    for (size_t i = 0; i < count * BLOCK_LENGTH; i++) {
        set_value(packed, i, (unsigned)draw(input, 0, Q - 1));
    }
    return packed;
}

static twins some_operand(int input, size_t count) {
    const uint8_t *packed = some_packed(input, count);
    return (twins){packed, packed};
}

// Every position gets its turn with a value that is too large.
static bool check_out_of_range(void) {
    uint8_t *packed = some_packed(0, BLOCKS);
    bool ok = true;
    for (size_t i = turn; i < N; i += ROUNDS) {
        ok = ok && !out_of_range(packed) && !PORTABLE(out_of_range)(packed);
        set_value(packed, i, (unsigned)(Q + draw(1, 0, 4095 - Q)));
        ok = ok && out_of_range(packed) && PORTABLE(out_of_range)(packed);
        set_value(packed, i, Q - 1);
    }
    return ok;
}

static bool packs_right(size_t count) {
    static uint8_t expected[POLY_BYTES];
    uint8_t *packed = fenced(0, PACKED_BYTES(count), turn);
    for (size_t i = 0; i < count * BLOCK_LENGTH; i++) {
        set_value(expected, i, (unsigned)(plain[i] + 10 * Q) % Q);
    }
    pack(packed, tuned, count);
    pack((uint8_t *)tuned, tuned, count);
    PORTABLE(pack)((uint8_t *)plain, plain, count);
    return memcmp(packed, expected, PACKED_BYTES(count)) == 0 &&
           memcmp(tuned, expected, PACKED_BYTES(count)) == 0 &&
           memcmp(plain, expected, PACKED_BYTES(count)) == 0;
}

// The rounds share out all 16-bit values.
static bool check_pack(void) {
    fill_blocks(INT16_MIN, INT16_MAX);
    bool ok = packs_right(some_span().count);
    for (size_t start = turn * N; start < 65536; start += ROUNDS * N) {
        for (size_t i = 0; i < N; i++) {
            plain[i] = tuned[tuned_index(i)] = (int16_t)(start + i);
        }
        ok = ok && packs_right(BLOCKS);
    }
    return ok;
}

static void check_format(void) {
    CHECK(check_out_of_range());
    CHECK(check_pack());
}

#endif
