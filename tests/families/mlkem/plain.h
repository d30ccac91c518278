// FIPS 203 as it is written, with divisions and a bit at a time, for the kernels to be held
// against.
#ifndef MLKEM_TESTS_PLAIN_H
#define MLKEM_TESTS_PLAIN_H

#include <stdbool.h>

#include "bits.h"
#include "check.h"
#include "kernels.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static inline int32_t residue(int32_t x) {
    return (x % Q + Q) % Q;
}

// 17 to the power of i's seven bits in reverse.
static inline int32_t zeta(size_t i) {
    int32_t power = 1;
    for (size_t bit = 0; bit < 7; bit++) {
        power = power * power % Q * (i >> bit & 1 ? 17 : 1) % Q;
    }
    return power;
}

// Algorithm 9, from the layer of this length on.
static inline void plain_ntt(poly *p, size_t longest) {
    for (size_t length = longest, i = 128 / longest; length >= 2; length /= 2) {
        for (int16_t *f = p->values; f < p->values + MLKEM_N; f += 2 * length) {
            const int32_t root = zeta(i++);
            for (size_t j = 0; j < length; j++) {
                const int32_t t = root * f[j + length];
                f[j + length] = (int16_t)residue(f[j] - t);
                f[j] = (int16_t)residue(f[j] + t);
            }
        }
    }
}

// Whether `p` is within the bound, and has the residues of `expected`.
static inline bool agrees(const poly *p, const poly *expected, int32_t bound) {
    for (size_t i = 0; i < MLKEM_N; i++) {
        const int32_t x = p->values[i];
        if (x < -bound || x > bound || (x - expected->values[i]) % Q != 0) {
            return false;
        }
    }
    return true;
}

#endif
