// Products with the challenge. The shifts are the bytes of -s and then of s, so that eight vectors
// hold a whole sum.
#include "fast/products.h"

#include "vector.h"

#define VECTORS (N / 32)

void prepare_shifts(shifts *out, const poly *s) {
    int8_t *bytes = (int8_t *)out->words;
    for (size_t i = 0; i < N; i += 32) {
        const int32_t *at = s->at + i;
        const __m256i mixed = _mm256_packs_epi16(_mm256_packs_epi32(load(at), load(at + 8)),
                                                 _mm256_packs_epi32(load(at + 16), load(at + 24)));
        const __m256i x =
            _mm256_permutevar8x32_epi32(mixed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
        store(bytes + i, _mm256_sub_epi8(_mm256_setzero_si256(), x));
        store(bytes + N + i, x);
    }
}

KPQC_INLINE void sum_part(int8_t out[N], const challenge *c, const shifts *s, size_t part) {
    const int8_t *unshifted = (const int8_t *)s->words + N;
    const size_t end = part + 1 == PARTS ? TAU : PART_TERMS;
    size_t term = part * PART_TERMS;
    __m256i sums[VECTORS] = {0};
    KPQC_ROLLED
    for (const size_t stop = c->positives < end ? c->positives : end; term < stop; term++) {
        KPQC_UNROLL
        for (size_t i = 0; i < VECTORS; i++) {
            sums[i] = _mm256_add_epi8(sums[i], load(unshifted - c->places[term] + 32 * i));
        }
    }
    KPQC_ROLLED
    for (; term < end; term++) {
        KPQC_UNROLL
        for (size_t i = 0; i < VECTORS; i++) {
            sums[i] = _mm256_sub_epi8(sums[i], load(unshifted - c->places[term] + 32 * i));
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        store(out + 32 * i, sums[i]);
    }
}

int32_t subtract_product(poly *values, const challenge *c, const shifts *s, int32_t range) {
    _Alignas(32) int8_t sums[PARTS][N];
    __m256i least = splat(range), most = _mm256_setzero_si256();
    for (size_t part = 0; part < PARTS; part++) {
        sum_part(sums[part], c, s, part);
    }
    UNROLL_BY_4
    for (size_t i = 0; i < N; i += LANES) {
        __m256i x = load(values->at + i);
        for (size_t part = 0; part < PARTS; part++) {
            x = subtract(x, _mm256_cvtepi8_epi32(_mm_loadl_epi64((const void *)&sums[part][i])));
        }
        store(values->at + i, x);
        least = _mm256_min_epi32(least, x);
        most = _mm256_max_epi32(most, x);
    }
    kpqc_wipe(sums, sizeof sums);
    const __m256i margins =
        subtract(least, splat(BETA + 1)) | subtract(splat(range - (BETA + 1)), most);
    return -(int32_t)signs(margins);
}
