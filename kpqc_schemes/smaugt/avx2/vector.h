// Sixteen coefficients in a vector, and how to get them from a packed string.
#ifndef SMAUGT_AVX2_VECTOR_H
#define SMAUGT_AVX2_VECTOR_H

#include "avx2.h"
#include "kernels.h"

#define LANES 16
#define VECTORS (SMAUGT_N / LANES) // of a polynomial

KPQC_INLINE __m256i splat(unsigned value) {
    return _mm256_set1_epi16((short)value);
}

// The vector whose lane n is f(n, ...). Constant arguments make it a constant.
#define FOUR_LANES(f, n, ...)                                                                      \
    (short)f(n, __VA_ARGS__), (short)f(n + 1, __VA_ARGS__), (short)f(n + 2, __VA_ARGS__),          \
        (short)f(n + 3, __VA_ARGS__)
#define EACH_LANE(f, ...)                                                                          \
    _mm256_setr_epi16(FOUR_LANES(f, 0, __VA_ARGS__), FOUR_LANES(f, 4, __VA_ARGS__),                \
                      FOUR_LANES(f, 8, __VA_ARGS__), FOUR_LANES(f, 12, __VA_ARGS__))

// Where the high half is loaded: wide fields allow both loads to stay within the 16 fields.
KPQC_INLINE unsigned high_start(unsigned bits) {
    return bits >= 8 ? 2 * bits - 16 : 0;
}

// Shuffle indices of two bytes, which begin `skip` bytes into field n.
KPQC_INLINE unsigned field_bytes(unsigned n, unsigned bits, unsigned skip) {
    const unsigned first = n * bits / 8 + skip - (n < 8 ? 0 : high_start(bits));
    return first % 16 | (first + 1) % 16 << 8;
}

// The factor that moves the lowest bit of field n to the given place.
KPQC_INLINE unsigned field_factor(unsigned n, unsigned bits, unsigned place) {
    return 1u << (place - n * bits % 8);
}

// Reads 2 * bits bytes, but at least 16. Out: right modulo 2^bits, and reduced if bits < 11.
KPQC_INLINE __m256i unpack16(const uint8_t *in, unsigned bits) {
    const __m256i bytes = load_halves(in, in + high_start(bits));
    const __m256i first = _mm256_shuffle_epi8(bytes, EACH_LANE(field_bytes, bits, 0));
    if (bits < 11) {
        const __m256i on_top = _mm256_mullo_epi16(first, EACH_LANE(field_factor, bits, 16 - bits));
        return _mm256_srli_epi16(on_top, 16 - (int)bits);
    }
    // A field may touch three bytes.
    const __m256i factors = EACH_LANE(field_factor, bits, 8);
    const __m256i rest = _mm256_shuffle_epi8(bytes, EACH_LANE(field_bytes, bits, 1));
    return _mm256_or_si256(_mm256_srli_epi16(_mm256_mullo_epi16(first, factors), 8),
                           _mm256_mullo_epi16(rest, factors));
}

#endif
