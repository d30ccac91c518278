// Plain arithmetic to hold the kernels against, and inputs at their bounds.
#ifndef NCCSIGN_TESTS_EXACT_H
#define NCCSIGN_TESTS_EXACT_H

#include <stdbool.h>
#include <string.h>

#include "bits.h"
#include "check.h"
#include "params.h"

#define PATTERNS 5

static inline int32_t residue(int64_t x) {
    return (int32_t)((x % Q + Q) % Q);
}

static inline int32_t random_within(int32_t bound) {
    return (int32_t)(test_random() % (2 * (uint32_t)bound + 1)) - bound;
}

// In turn: noise, all highest, all lowest, and the two extremes in turn and at random.
static inline void fill(int32_t *f, size_t count, int32_t bound, unsigned pattern) {
    for (size_t i = 0; i < count; i++) {
        const int32_t choices[PATTERNS] = {random_within(bound), bound, -bound,
                                           i % 2 ? bound : -bound,
                                           test_random() % 2 ? bound : -bound};
        f[i] = choices[pattern % PATTERNS];
    }
}

static inline bool congruent_and_within(const int32_t *f, const int32_t *expected, size_t count,
                                        int32_t bound) {
    bool holds = true;
    for (size_t i = 0; i < count; i++) {
        holds &= (f[i] % Q - expected[i] % Q) % Q == 0;
        holds &= f[i] > -bound && f[i] < bound;
    }
    return holds;
}

// Adds scale * X^power * f to the sums, by X^N = X^HALF - 1 and so X^(3 HALF) = -1.
static inline void add_shifted(int64_t sums[N], const int32_t f[N], size_t power, int64_t scale) {
    for (size_t i = 0; i < N; i++) {
        size_t at = (i + power) % (6 * HALF);
        int64_t term = scale * f[i];
        if (at >= 3 * HALF) {
            at -= 3 * HALF;
            term = -term;
        }
        if (at >= N) {
            sums[at - N] -= term;
            at -= HALF;
        }
        sums[at] += term;
    }
}

#endif
