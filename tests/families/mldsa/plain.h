// The arithmetic of FIPS 204 as it stands there, and inputs at their bounds.
#ifndef MLDSA_TESTS_PLAIN_H
#define MLDSA_TESTS_PLAIN_H

#include <stdbool.h>
#include <string.h>

#include "bits.h"
#include "check.h"
#include "kernels.h"

#define PATTERNS 12

static inline int32_t mod_q(int64_t x) {
    return (int32_t)((x % Q + Q) % Q);
}

// In turn: the two extremes by each bit of the place, which drives one difference of the inverse
// transform to its bound; all highest; all lowest; extremes at random; and noise.
static inline void fill(int32_t f[N], int32_t bound, unsigned pattern) {
    for (size_t i = 0; i < N; i++) {
        const bool is_low = pattern < 9 ? i >> pattern & 1 : pattern == 9 || test_random() % 2;
        const int32_t noise = (int32_t)(test_random() % (2 * (uint32_t)bound + 1)) - bound;
        f[i] = pattern == PATTERNS - 1 ? noise : is_low ? -bound : bound;
    }
}

// Whether f times `scale` is `expected` times 2^shift, and at most `bound` in size.
static inline bool matches(const int32_t f[N], int32_t scale, const int32_t expected[N],
                           unsigned shift, int32_t bound) {
    bool holds = true;
    for (size_t i = 0; i < N; i++) {
        holds &= mod_q((int64_t)f[i] * scale - expected[i] * ((int64_t)1 << shift)) == 0;
        holds &= f[i] >= -bound && f[i] <= bound;
    }
    return holds;
}

static inline void plain_ntt(int32_t f[N]) {
    static int32_t zetas[N];
    for (size_t i = 0, power = 1; zetas[N - 1] == 0; i++, power = mod_q((int64_t)power * 1753)) {
        size_t reversed = 0;
        for (size_t bit = 0; bit < 8; bit++) {
            reversed |= (i >> bit & 1) << (7 - bit);
        }
        zetas[reversed] = (int32_t)power;
    }
    for (size_t length = N / 2, m = 1; length > 0; length /= 2) {
        for (size_t start = 0; start < N; start += 2 * length, m++) {
            for (size_t j = start; j < start + length; j++) {
                const int64_t t = (int64_t)zetas[m] * f[j + length];
                f[j + length] = mod_q(f[j] - t);
                f[j] = mod_q(f[j] + t);
            }
        }
    }
}

static inline void expand_challenge(int32_t f[N], const challenge *c) {
    memset(f, 0, N * sizeof *f);
    for (size_t term = 0; term < TAU; term++) {
        f[c->places[term]] += term < c->positives ? 1 : -1;
    }
}

// The terms lie `stride` apart, an odd number, and the last place is among them.
static inline challenge make_challenge(size_t positives, size_t stride) {
    challenge c = {.positives = (uint8_t)positives};
    for (size_t term = 0; term < TAU; term++) {
        c.places[term] = (uint8_t)(term * stride - 1);
    }
    return c;
}

static inline void plain_product(int32_t out[N], const challenge *c, const int32_t f[N]) {
    memset(out, 0, N * sizeof *out);
    for (size_t term = 0; term < TAU; term++) {
        for (size_t i = 0, at = c->places[term]; i < N; i++, at++) {
            out[at % N] += (term < c->positives) == (at < N) ? f[i] : -f[i];
        }
    }
}

// Each field is offset + sign * value.
static inline void plain_pack(uint8_t *out, const int32_t f[N], unsigned bits, int32_t offset,
                              int32_t sign) {
    for (size_t i = 0; i < N; i++) {
        set_field(out, i, bits, (uint32_t)(offset + sign * f[i]));
    }
}

#endif
