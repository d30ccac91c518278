// AVX2 kernels for the packed values of the final version. Their contracts are in kernels.h.
#include <string.h>

#include "avx2/group.h"
#include "bytes.h"
#include "kernels.h"

#define EIGHT_VALUES(skip)                                                                         \
    VALUE_BYTES(0, skip), VALUE_BYTES(1, skip), VALUE_BYTES(2, skip), VALUE_BYTES(3, skip),        \
        VALUE_BYTES(4, skip), VALUE_BYTES(5, skip), VALUE_BYTES(6, skip), VALUE_BYTES(7, skip)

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
