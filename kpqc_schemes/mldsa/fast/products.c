// Byte k of word N + i stands for coefficient i + k QUARTER, and the words before continue that
// with X^N = -1. A shift by any number of places is then one by whole words. The bytes are signed
// digits, whose borrows cancel once LANE_BIAS is added.
#include "products.h"

#include <string.h>

#include "rounding.h"

void transform_challenge(poly *out, const challenge *c, int32_t scale) {
    memset(out, 0, sizeof *out);
    KPQC_ROLLED
    for (size_t term = 0; term < TAU; term++) {
        out->at[c->places[term]] = term < c->positives ? scale : -scale;
    }
    ntt(out);
}

void PORTABLE(prepare_shifts)(shifts *restrict out, const poly *restrict s) {
    for (size_t i = 0; i < QUARTER; i++) {
        uint32_t word = 0;
        KPQC_UNROLL
        for (size_t k = 4; k > 0; k--) {
            word = (word << 8) + (uint32_t)s->at[i + (k - 1) * QUARTER];
        }
        out->words[N + i] = word;
        KPQC_UNROLL
        for (size_t k = 4; k > 0; k--) {
            word = (word << 8) - (uint32_t)s->at[i + (k - 1) * QUARTER];
            out->words[i + (k - 1) * QUARTER] = word;
        }
    }
}

void PORTABLE(sum_windows)(uint32_t sums[restrict QUARTER], const uint32_t *const *windows) {
    memset(sums, LANE_BIAS, QUARTER * sizeof *sums);
    for (; *windows != NULL; windows++) {
        UNROLL_BY_4
        for (size_t i = 0; i < QUARTER; i++) {
            sums[i] += (*windows)[i];
        }
    }
    for (windows++; *windows != NULL; windows++) {
        UNROLL_BY_4
        for (size_t i = 0; i < QUARTER; i++) {
            sums[i] -= (*windows)[i];
        }
    }
}

KPQC_INLINE void sum_part(uint32_t sums[QUARTER], const challenge *c, const shifts *s,
                          size_t part) {
    const uint32_t *windows[PART_TERMS + 2], **next = windows;
    const size_t end = part + 1 == PARTS ? TAU : PART_TERMS;
    size_t term = part * PART_TERMS;
    for (const size_t stop = c->positives < end ? c->positives : end; term < stop; term++) {
        *next++ = s->words + N - c->places[term];
    }
    *next++ = NULL;
    for (; term < end; term++) {
        *next++ = s->words + N - c->places[term];
    }
    *next = NULL;
    sum_windows(sums, windows);
}

int32_t PORTABLE(subtract_product)(poly *values, const challenge *c, const shifts *s,
                                   int32_t range) {
    uint32_t sums[PARTS][QUARTER];
    int32_t margins = 0;
    for (size_t part = 0; part < PARTS; part++) {
        sum_part(sums[part], c, s, part);
    }
    for (size_t i = 0; i < QUARTER; i++) {
        KPQC_UNROLL
        for (size_t k = 0; k < 4; k++) {
            int32_t x = values->at[i + k * QUARTER] + PARTS * LANE_BIAS;
            for (size_t part = 0; part < PARTS; part++) {
                x -= (int32_t)(sums[part][i] >> 8 * k & 0xFF);
            }
            values->at[i + k * QUARTER] = x;
            margins |= margin_within(x, range);
        }
    }
    kpqc_wipe(sums, sizeof sums);
    return margins;
}
