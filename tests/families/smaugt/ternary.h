#ifndef SMAUGT_TESTS_TERNARY_H
#define SMAUGT_TESTS_TERNARY_H

#include "bits.h"

static inline int get_ternary(const uint8_t *ternary, size_t n) {
    return 1 - (int)get_field(ternary, n, 2);
}

#endif
