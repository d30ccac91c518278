// Field arithmetic by byte shuffles. A secret factor's tables are computed, never fetched.
#ifndef MQSIGN_AVX2_VECTOR_H
#define MQSIGN_AVX2_VECTOR_H

#include "avx2.h"
#include "generated/avx2_tables.h"
#include "kernels.h"

typedef __m256i vector;

#define look_up _mm256_shuffle_epi8
#define each_byte(value) _mm256_set1_epi8((char)(value))

KPQC_INLINE __m128i load_lane(const void *in) {
    return _mm_loadu_si128(in);
}

KPQC_INLINE void store_lane(void *out, __m128i x) {
    _mm_storeu_si128(out, x);
}

// The sum of the two lanes, in both.
KPQC_INLINE vector add_lanes(vector x) {
    return x ^ _mm256_permute2x128_si256(x, x, 1);
}

// The two nibbles of 32 elements, or the two tables of a factor, each in both lanes.
typedef struct {
    vector low, high;
} pair;

KPQC_INLINE pair nibbles_of(vector x) {
    return (pair){x & each_byte(0x0F), _mm256_srli_epi16(x, 4) & each_byte(0x0F)};
}

KPQC_INLINE pair tables_of(const factor *f) {
    return (pair){load_twice(f->products[0]), load_twice(f->products[1])};
}

KPQC_INLINE vector multiply(pair tables, pair nibbles) {
    return look_up(tables.low, nibbles.low) ^ look_up(tables.high, nibbles.high);
}

// The tables of an element that fills a vector.
KPQC_INLINE pair tables_for(vector element) {
    vector both = _mm256_setzero_si256();
    KPQC_UNROLL
    for (unsigned bit = 0; bit < 8; bit++) {
        const vector mask = each_byte(1u << bit);
        both ^= _mm256_cmpeq_epi8(element & mask, mask) & load(basis_factors[bit]);
    }
    return (pair){_mm256_permute2x128_si256(both, both, 0x00),
                  _mm256_permute2x128_si256(both, both, 0x11)};
}

// Turns four vectors of 16 bytes a lane into four whose 32-bit words are one byte of each.
KPQC_INLINE void interleave(vector out[4], vector w, vector x, vector y, vector z) {
    const vector front[2] = {_mm256_unpacklo_epi8(w, x), _mm256_unpackhi_epi8(w, x)};
    const vector back[2] = {_mm256_unpacklo_epi8(y, z), _mm256_unpackhi_epi8(y, z)};
    KPQC_UNROLL
    for (unsigned i = 0; i < 2; i++) {
        out[2 * i] = _mm256_unpacklo_epi16(front[i], back[i]);
        out[2 * i + 1] = _mm256_unpackhi_epi16(front[i], back[i]);
    }
}

// The factors of 16 elements that stand in both lanes. A table's entry is the sum of one for the
// nibble's two low bits and one for its two high bits.
KPQC_INLINE void make_16_factors(factor out[16], vector elements) {
    const pair nibbles = nibbles_of(elements);
    const vector zero = _mm256_setzero_si256();
    vector by_bit[4], lows[4], highs[4];
    KPQC_UNROLL
    for (unsigned bit = 0; bit < 4; bit++) {
        const pair step = {load(basis_steps[2 * bit]), load(basis_steps[2 * bit + 1])};
        by_bit[bit] = multiply(step, nibbles);
    }
    interleave(lows, zero, by_bit[0], by_bit[1], by_bit[0] ^ by_bit[1]);
    interleave(highs, zero, by_bit[2], by_bit[3], by_bit[2] ^ by_bit[3]);
    const vector low_bits = _mm256_set1_epi32(0x03020100);
    const vector high_bits = _mm256_setr_epi32(0, 0x01010101, 0x02020202, 0x03030303, //
                                               0, 0x01010101, 0x02020202, 0x03030303);
    KPQC_UNROLL
    for (unsigned i = 0; i < 16; i++) {
        const vector place = each_byte(i % 4 * 4);
        store(out + i,
              look_up(lows[i / 4], low_bits | place) ^ look_up(highs[i / 4], high_bits | place));
    }
}

#endif
