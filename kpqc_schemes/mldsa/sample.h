// What is drawn from SHAKE. Each takes a sponge or a seed; none has a fixed length but the mask.
#ifndef MLDSA_SAMPLE_H
#define MLDSA_SAMPLE_H

#include "kernels.h"
#include "sha3.h"

#define start_entry KPQC_NAME(start_entry)
#define draw_secret KPQC_NAME(draw_secret)
#define draw_mask KPQC_NAME(draw_mask)
#define draw_challenge KPQC_NAME(draw_challenge)

#define DRAW_MASK ((1 << Q_BITS) - 1)

// What follows the public seed, in two bytes.
KPQC_INLINE uint32_t entry_number(size_t row, size_t column) {
    return (uint32_t)(row << 8 | column);
}

// An entry of the matrix is public, and is drawn in its transformed form.
void start_entry(kpqc_sponge *stream, const uint8_t seed[SEED_BYTES], uint32_t number);

// Takes a positive multiple of 16. One draw in 1023 fails, so its replacements come singly.
KPQC_INLINE void draw_residues(int32_t *a, size_t count, kpqc_sponge *stream) {
    kpqc_sponge_squeeze(stream, (uint8_t *)a + count, 3 * count);
    for (size_t found = keep_uniform(a, count); found < count; found += a[found] < Q) {
        kpqc_sponge_squeeze(stream, (uint8_t *)&a[found], 3);
        a[found] &= DRAW_MASK;
    }
}

// Has the lowest bit of each group of four bits that is no field of s1 or s2. For ETA = 2 only 15
// is refused, as the sampler takes the others mod 5.
KPQC_INLINE uint64_t refused_nibbles(uint64_t x) {
    return (ETA == 2 ? x & x >> 1 & x >> 2 : x | x >> 1 | x >> 2) & x >> 3 & 0x1111111111111111;
}

// Each gives one polynomial in its packed form.
void draw_secret(uint8_t packed[POLY_BYTES(SECRET_BITS)], const uint8_t seed[LONG_SEED_BYTES],
                 uint32_t number);
void draw_mask(uint8_t packed[POLY_BYTES(MASK_BITS)], const uint8_t seed[LONG_SEED_BYTES],
               uint32_t number);

// The sponge is work space.
void draw_challenge(challenge *c, const uint8_t seed[COMMITMENT_BYTES], kpqc_sponge *sponge);

#endif
