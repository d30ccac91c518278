// The field by its definition.
#ifndef PALOMA_TESTS_PLAIN_H
#define PALOMA_TESTS_PLAIN_H

#include "check.h"
#include "params.h"

static inline uint32_t plain_product(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (unsigned bit = PALOMA_FIELD_BITS; bit-- > 0;) {
        product = product << 1 ^ (b >> bit & 1 ? a : 0);
        product ^= product >= PALOMA_FIELD_SIZE ? 0x20E1 : 0;
    }
    return product;
}

static inline uint16_t random_element(void) {
    return test_random() % PALOMA_FIELD_SIZE;
}

#endif
