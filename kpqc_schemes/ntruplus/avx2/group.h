// Reads a group of an operand's blocks into a vector for each lane.
#ifndef NTRUPLUS_AVX2_GROUP_H
#define NTRUPLUS_AVX2_GROUP_H

#include "kernels.h"
#include "vector.h"

// Transposes the 4 x 4 matrix of 32-bit words in each half of the vectors.
KPQC_INLINE void transpose(vector x[4]) {
    const vector low01 = _mm256_unpacklo_epi32(x[0], x[1]);
    const vector high01 = _mm256_unpackhi_epi32(x[0], x[1]);
    const vector low23 = _mm256_unpacklo_epi32(x[2], x[3]);
    const vector high23 = _mm256_unpackhi_epi32(x[2], x[3]);
    x[0] = _mm256_unpacklo_epi64(low01, low23);
    x[1] = _mm256_unpackhi_epi64(low01, low23);
    x[2] = _mm256_unpacklo_epi64(high01, high23);
    x[3] = _mm256_unpackhi_epi64(high01, high23);
}

#ifdef NTRUPLUS_ROUND_2
KPQC_INLINE void load_group(vector lanes[4], const operand *b, size_t block) {
    KPQC_UNROLL
    for (size_t j = 0; j < BLOCK_LENGTH; j++) {
        lanes[j] = load(b + OPERAND_LENGTH(block) + j * GROUP_BLOCKS);
    }
}
#else
#define PAIR_BYTES PACKED_BYTES(2)

// The indices of the two bytes that hold value i, and of those for lane j of a pair of blocks.
#define VALUE_BYTES(i, skip) (3 * (i) / 2 + (skip)), (3 * (i) / 2 + (skip) + 1)
#define LANE_BYTES(j, skip) VALUE_BYTES(j, skip), VALUE_BYTES(BLOCK_LENGTH + (j), skip)
#define PAIR_BY_LANES(skip)                                                                        \
    LANE_BYTES(0, skip), LANE_BYTES(1, skip), LANE_BYTES(2, skip), LANE_BYTES(3, skip)

// With three lanes, lanes[3] is rubbish.
KPQC_INLINE void load_group(vector lanes[4], const operand *b, size_t block) {
    const uint8_t *packed = b + OPERAND_LENGTH(block);
    // A half takes a pair of blocks. The upper loads start early, so as to end within the group.
    enum { EARLY = 16 - PAIR_BYTES };
    const vector order = _mm256_setr_epi8(PAIR_BY_LANES(0), PAIR_BY_LANES(EARLY));
    KPQC_UNROLL
    for (int i = 0; i < 4; i++) {
        const vector pairs =
            load_halves(packed + i * PAIR_BYTES, packed + (4 + i) * PAIR_BYTES - EARLY);
        lanes[i] = _mm256_shuffle_epi8(pairs, order);
    }
    transpose(lanes);
    // A value with an even index is the low 12 bits of its two bytes, and an odd one the high 12.
    KPQC_UNROLL
    for (int j = 0; j < BLOCK_LENGTH; j++) {
        const vector even = _mm256_and_si256(lanes[j], splat(0xFFF));
        const vector odd = _mm256_srli_epi16(lanes[j], 4);
#if BLOCK_LENGTH == 4
        lanes[j] = j % 2 ? odd : even;
#else
        lanes[j] =
            j % 2 ? _mm256_blend_epi16(odd, even, 0xAA) : _mm256_blend_epi16(even, odd, 0xAA);
#endif
    }
}
#endif

#endif
