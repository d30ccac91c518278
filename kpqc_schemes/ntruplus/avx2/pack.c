// AVX2 kernels for packed values and planes of bits. Their contracts are in kernels.h.
#include "avx2/pack.h"

#include <string.h>

#include "bytes.h"
#include "kernels.h"

#define EIGHT_VALUES(skip)                                                                         \
    VALUE_BYTES(0, skip), VALUE_BYTES(1, skip), VALUE_BYTES(2, skip), VALUE_BYTES(3, skip),        \
        VALUE_BYTES(4, skip), VALUE_BYTES(5, skip), VALUE_BYTES(6, skip), VALUE_BYTES(7, skip)

// Non-zero if any bit is set.
KPQC_INLINE uint32_t any_bit(vector x) {
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi16(x, _mm256_setzero_si256()));
}

uint32_t out_of_range(const uint8_t packed[POLY_BYTES]) {
    const vector order = _mm256_setr_epi8(EIGHT_VALUES(0), EIGHT_VALUES(4));
    const vector to_top = _mm256_set1_epi32(1 << 16 | 16);
    vector excess = _mm256_setzero_si256();
    for (size_t i = 0; i < POLY_BYTES; i += 24) {
        const vector bytes = _mm256_shuffle_epi8(load_halves(packed + i, packed + i + 8), order);
        const vector values = _mm256_mullo_epi16(bytes, to_top);
        excess = _mm256_or_si256(excess, _mm256_subs_epu16(values, splat((int16_t)(16 * Q - 1))));
    }
    return any_bit(excess);
}

// In: any. Out: in [0, q).
KPQC_INLINE vector canonical_vector(vector x) {
    const vector quotient = _mm256_srai_epi16(scaled_quotient(x), 10);
    const vector at_most_q = sub(x, _mm256_mullo_epi16(quotient, splat(Q)));
    return _mm256_min_epu16(at_most_q, sub(at_most_q, splat(Q)));
}

// From a pair of blocks by lanes to its values in order, and from 24 bits a word to bytes.
#if BLOCK_LENGTH == 4
#define IN_ORDER 0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15
#else
#define IN_ORDER 0, 1, 4, 5, 8, 9, 2, 3, 6, 7, 10, 11, -1, -1, -1, -1
#endif
#define WITHOUT_GAPS 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1

KPQC_INLINE void pack_group(uint8_t *packed, const int16_t *a) {
    vector x[4] = {0};
    KPQC_UNROLL
    for (int j = 0; j < BLOCK_LENGTH; j++) {
        x[j] = canonical_vector(load(a + j * GROUP_BLOCKS));
    }
    transpose(x);
    // Each store spills into the place of the next, so they go in order and the last is exact.
    KPQC_UNROLL
    for (int i = 0; i < 4; i++) {
        x[i] = _mm256_shuffle_epi8(x[i], _mm256_setr_epi8(IN_ORDER, IN_ORDER));
        x[i] = _mm256_madd_epi16(x[i], _mm256_set1_epi32(4096 << 16 | 1));
        x[i] = _mm256_shuffle_epi8(x[i], _mm256_setr_epi8(WITHOUT_GAPS, WITHOUT_GAPS));
        _mm_storeu_si128((void *)(packed + i * PAIR_BYTES), _mm256_castsi256_si128(x[i]));
    }
    KPQC_UNROLL
    for (int i = 0; i < 3; i++) {
        _mm_storeu_si128((void *)(packed + (4 + i) * PAIR_BYTES),
                         _mm256_extracti128_si256(x[i], 1));
    }
    const __m128i last = _mm256_extracti128_si256(x[3], 1);
    const uint32_t tail = (uint32_t)_mm_extract_epi32(last, 2);
    kpqc_store64(packed + 7 * PAIR_BYTES, (uint64_t)_mm_cvtsi128_si64(last));
    memcpy(packed + 7 * PAIR_BYTES + 8, &tail, PAIR_BYTES - 8);
}

void pack(uint8_t *packed, const int16_t *a, size_t count) {
    for (size_t block = 0; block < count; block += GROUP_BLOCKS) {
        pack_group(packed, a);
        packed += PACKED_BYTES(GROUP_BLOCKS);
        a += GROUP_LENGTH;
    }
}

void subtract_from(int16_t *a, const uint8_t *packed, size_t count) {
    for (size_t block = 0; block < count; block += GROUP_BLOCKS) {
        vector lanes[4];
        unpack_group(lanes, packed + PACKED_BYTES(block));
        KPQC_UNROLL
        for (int j = 0; j < BLOCK_LENGTH; j++, a += GROUP_BLOCKS) {
            store(a, sub(lanes[j], load(a)));
        }
    }
}

uint32_t any_nonzero(const int16_t *a, size_t count) {
    vector bits = _mm256_setzero_si256();
    for (size_t i = 0; i < count * BLOCK_LENGTH; i += GROUP_BLOCKS) {
        bits = _mm256_or_si256(bits, centre(load(a + i)));
    }
    return any_bit(bits);
}

// Sets bits in BLOCK_LENGTH bytes, from the top bits of as many times eight bytes.
KPQC_INLINE void set_bits(uint8_t *plane, vector bytes) {
    const uint32_t bits = (uint32_t)_mm256_movemask_epi8(bytes);
#if BLOCK_LENGTH == 4
    kpqc_store32(plane, kpqc_load32(plane) | bits);
#else
    kpqc_store16(plane, (uint16_t)(kpqc_load16(plane) | bits));
    plane[2] |= (uint8_t)(bits >> 16);
#endif
}

// Takes the top byte of value i to byte BLOCK_LENGTH * i, after BLOCK_LENGTH - 1 bytes of lead-in.
#if BLOCK_LENGTH == 4
#define SPREAD(i) -1, -1, -1, 2 * (i) + 1
#define SPREAD_END -1, -1, -1
#else
#define SPREAD(i) -1, -1, 2 * (i) + 1
#define SPREAD_END -1, -1, -1, -1, -1, -1, -1, -1, -1, -1
#endif

void deposit_lane(uint8_t ternary[TERNARY_BYTES], const int16_t lane[BLOCKS], size_t j) {
    static const int8_t spread[32 + BLOCK_LENGTH - 1] = {SPREAD(0), SPREAD(1), SPREAD(2),
                                                         SPREAD(3), SPREAD(4), SPREAD(5),
                                                         SPREAD(6), SPREAD(7), SPREAD_END};
    const vector places = _mm256_loadu_si256((const void *)(spread + BLOCK_LENGTH - 1 - j));
    for (size_t block = 0; block < BLOCKS; block += 8, ternary += BLOCK_LENGTH) {
        // The fractional part of x / 3 + 1/16 starts with the bits 00, 01 or 10.
        const vector x = _mm256_broadcastsi128_si256(_mm_load_si128((const void *)(lane + block)));
        const vector fraction = add(_mm256_mullo_epi16(x, splat(0x5555)), splat(0x1000));
        const vector bytes = _mm256_shuffle_epi8(fraction, places);
        set_bits(ternary, _mm256_add_epi8(bytes, bytes));
        set_bits(ternary + PLANE_BYTES, bytes);
    }
}
