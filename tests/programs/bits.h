// Packed fields a bit at a time, as the reference for the test programs.
#ifndef KPQC_TESTS_BITS_H
#define KPQC_TESTS_BITS_H

#include <stddef.h>
#include <stdint.h>

static inline int get_bit(const uint8_t *bytes, size_t at) {
    return bytes[at / 8] >> at % 8 & 1;
}

static inline uint32_t get_field(const uint8_t *packed, size_t n, unsigned bits) {
    uint32_t value = 0;
    for (size_t bit = 0, at = n * bits; bit < bits; bit++, at++) {
        value |= (uint32_t)get_bit(packed, at) << bit;
    }
    return value;
}

static inline void set_field(uint8_t *packed, size_t n, unsigned bits, uint32_t value) {
    for (size_t bit = 0, at = n * bits; bit < bits; bit++, at++) {
        packed[at / 8] &= (uint8_t)~(1u << at % 8);
        packed[at / 8] |= (uint8_t)((value >> bit & 1) << at % 8);
    }
}

#endif
