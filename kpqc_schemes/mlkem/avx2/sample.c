// The AVX2 samplers. Their contracts are in kernels.h.
#include "fields.h"

// The second half is loaded from byte 8, so that nothing beyond a step is read.
#define TWO_BYTES(n, first) (char)((first) + (n) / 2 * 3 / 2 + (n) % 2)

KPQC_INLINE int16_t *append(int16_t *out, __m128i values, uint32_t kept) {
    const __m128i shuffle = _mm_loadu_si128((const __m128i *)kept_lanes[kept]);
    _mm_storeu_si128((__m128i *)out, _mm_shuffle_epi8(values, shuffle));
    return out + __builtin_popcount(kept);
}

size_t sample_uniform(int16_t *out, const uint8_t *bytes, size_t length) {
    const vector spread = _mm256_setr_epi8(EIGHT(TWO_BYTES, 0, 0), EIGHT(TWO_BYTES, 0, 8),
                                           EIGHT(TWO_BYTES, 4, 0), EIGHT(TWO_BYTES, 4, 8));
    int16_t *next = out;
    for (const uint8_t *in = bytes; in < bytes + length; in += UNIFORM_STEP_BYTES) {
        const vector lanes = _mm256_shuffle_epi8(load_halves(in, in + 8), spread);
        const vector values = _mm256_blend_epi16(_mm256_and_si256(lanes, _mm256_set1_epi16(0xFFF)),
                                                 _mm256_srli_epi16(lanes, 4), 0xAA);
        const vector is_kept = _mm256_cmpgt_epi16(multiplier(Q), values);
        const uint32_t kept = (uint32_t)_mm256_movemask_epi8(_mm256_packs_epi16(is_kept, is_kept));
        next = append(next, _mm256_castsi256_si128(values), kept & 0xFF);
        next = append(next, _mm256_extracti128_si256(values, 1), kept >> 24);
    }
    return (size_t)(next - out);
}

// Vector i of a centred binomial distribution.
KPQC_INLINE vector binomial(const uint8_t *stream, size_t i, int eta) {
    const vector weights = _mm256_set1_epi64x(0x0302020102010100); // of the numbers below 8
    const vector fields = read_vector(stream, i, 2 * eta);
    const vector plus = _mm256_srli_epi16(_mm256_slli_epi16(fields, eta), 16 - eta);
    const vector minus = _mm256_srli_epi16(fields, 16 - eta);
    return _mm256_sub_epi16(_mm256_shuffle_epi8(weights, plus),
                            _mm256_shuffle_epi8(weights, minus));
}

void sample_transformed(poly *p, const uint8_t stream[MLKEM_NOISE_STREAM_BYTES]) {
    KPQC_UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        store_values(p, i, binomial(stream, i, MLKEM_ETA1));
    }
    ntt(p);
}

void add_error(poly *p, const uint8_t stream[MLKEM_ERROR_STREAM_BYTES]) {
    KPQC_UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        store_values(p, i, _mm256_add_epi16(load_values(p, i), binomial(stream, i, MLKEM_ETA2)));
    }
}
