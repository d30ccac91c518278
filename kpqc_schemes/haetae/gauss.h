// The Gaussian samples that a mask is made of, and the factor that scales them to its ball.
#ifndef HAETAE_GAUSS_H
#define HAETAE_GAUSS_H

#include <stdbool.h>

#include "bytes.h"
#include "kernels.h"
#include "sha3.h"

#ifdef KPQC_STREAMING
#define GAUSS_BATCH 4
#else
#define GAUSS_BATCH 32
#endif

// The sizes of the coefficients that approximate exp(-x), highest first, with 48 fractional bits.
#define EXP_TERMS 11
static const uint64_t exp_sizes[EXP_TERMS] = {
    55868746,       743564434,      6953427278,      55833338892,     390932311155,   2345623661771,
    11728123872951, 46912496106200, 140737488354861, 281474976710650, 281474976710657};

// One polynomial's samples. All of it is secret.
typedef struct {
    kpqc_sponge sponge;
    uint8_t signs[BITMAP_BYTES]; // bit i belongs to the i-th accepted sample
    uint8_t candidates[GAUSS_BATCH * CANDIDATE_BYTES];
    uint8_t coarse[GAUSS_BATCH];
} gauss_stream;

#define gauss_start KPQC_NAME(gauss_start)
#define gauss_draw KPQC_NAME(gauss_draw)
#define gauss_finish KPQC_NAME(gauss_finish)
#define draw_coins KPQC_NAME(draw_coins)
#define mask_scale KPQC_NAME(mask_scale)

void gauss_start(gauss_stream *stream, const uint8_t seed[LONG_SEED_BYTES], unsigned number);

// Gives the next `count` magnitudes and adds their squares to `squares`. Returns whether that took
// no rejection, which is public. A caller who knows so already may pass NULL, to skip the test.
bool gauss_draw(gauss_stream *stream, uint64_t *magnitudes, size_t count, wide *squares);

// The streams of the first two polynomials give one more sample, which counts towards the norm
// alone: dropping two coordinates of a point on a sphere gives a point in a ball.
KPQC_INLINE bool has_extra_sample(size_t index) {
    return index < 2;
}

// Follows the N samples of polynomial `index`, and draws that one.
void gauss_finish(gauss_stream *stream, size_t index, wide *squares);

// The secret coins of an attempt, from the first stream of the next one.
#define COIN_NEGATE 1u
#define COIN_TEST_OVERLAP 2u
#define ALL_COINS (COIN_NEGATE | COIN_TEST_OVERLAP)
uint32_t draw_coins(gauss_stream *stream, const uint8_t seed[LONG_SEED_BYTES], unsigned number);

// scale = about RADIUS / sqrt(squares), below 2^86 for any sum that a hash will ever give.
void mask_scale(wide *scale, const wide *squares);

// Returns (coarse * 2^72 + fraction) / 2^16, halves upwards.
KPQC_INLINE uint64_t candidate_magnitude(const uint8_t *candidate, uint8_t coarse) {
    const uint64_t top = kpqc_load64(candidate + CANDIDATE_FRACTION + 1);
    return ((uint64_t)coarse << 56) + (top >> 8) + ((top >> 7) & 1);
}

// Drops the fractional bits of a coefficient of the mask, halves upwards.
KPQC_INLINE int16_t round_sample(int32_t y) {
    return (int16_t)((y + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS);
}

#endif
