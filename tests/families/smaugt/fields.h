// Packed fields a bit at a time, as the reference for the test programs.
#ifndef SMAUGT_TEST_FIELDS_H
#define SMAUGT_TEST_FIELDS_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t get_field(const uint8_t *packed, size_t n, unsigned bits) {
    uint32_t value = 0;
    for (size_t bit = 0, at = n * bits; bit < bits; bit++, at++) {
        value |= (uint32_t)(packed[at / 8] >> at % 8 & 1) << bit;
    }
    return value;
}

static inline void set_field(uint8_t *packed, size_t n, unsigned bits, uint32_t value) {
    for (size_t bit = 0, at = n * bits; bit < bits; bit++, at++) {
        packed[at / 8] &= (uint8_t)~(1u << at % 8);
        packed[at / 8] |= (uint8_t)((value >> bit & 1) << at % 8);
    }
}

static inline int get_ternary(const uint8_t *ternary, size_t n) {
    return 1 - (int)get_field(ternary, n, 2);
}

#endif
