// Moves fields of 4 to 12 bits between a byte string and the lanes of a vector. Each half of a
// vector has eight fields, which take as many bytes as a field has bits.
#ifndef MLKEM_AVX2_FIELDS_H
#define MLKEM_AVX2_FIELDS_H

#include <string.h>

#include "vector.h"

#define HALF_BYTES 16
#define NO_BYTE (-128) // in a shuffle
#define EIGHT(f, bits, n)                                                                          \
    f(n, bits), f(n + 1, bits), f(n + 2, bits), f(n + 3, bits), f(n + 4, bits), f(n + 5, bits),    \
        f(n + 6, bits), f(n + 7, bits)
#define EACH_LANE(f, bits) _mm256_setr_epi16(EIGHT(f, bits, 0), EIGHT(f, bits, 0))
#define EACH_BYTE(f, bits)                                                                         \
    _mm256_setr_epi8(EIGHT(f, bits, 0), EIGHT(f, bits, 8), EIGHT(f, bits, 0), EIGHT(f, bits, 8))

// Of field i. Bytes before the first would only give bits that are thrown away.
#define LAST_BYTE(i, bits) ((((i) + 1) * (bits) - 1) / 8)
#define LAST_TWO_BYTES(n, bits) (char)(LAST_BYTE((n) / 2, bits) - 1 + (n) % 2)
#define BYTE_BEFORE_THOSE(n, bits) (char)((n) % 2 ? LAST_BYTE((n) / 2, bits) - 2 : NO_BYTE)
#define SHIFT_TO_TOP(i, bits) (int16_t)(1 << (-((i) + 1) * (bits) & 7))

// Sixteen fields, each at the top of its lane with other bits below it. It reads 16 bytes from the
// start of each half, or with `is_last` the 16 that end with each half.
KPQC_INLINE vector read_fields(const uint8_t *in, int bits, bool is_last) {
    const int back = is_last ? HALF_BYTES - bits : 0;
    const vector bytes = load_halves(in - back, in + bits - back);
    const vector moved = _mm256_set1_epi8((char)back);
    vector shifts = EACH_LANE(SHIFT_TO_TOP, bits);
    __asm__("" : "+x"(shifts));
    const vector two = _mm256_add_epi8(EACH_BYTE(LAST_TWO_BYTES, bits), moved);
    const vector fields = _mm256_mullo_epi16(_mm256_shuffle_epi8(bytes, two), shifts);
    if (bits != 11) {
        return fields; // no other width has a field in three bytes
    }
    const vector third = _mm256_add_epi8(EACH_BYTE(BYTE_BEFORE_THOSE, bits), moved);
    return _mm256_or_si256(fields, _mm256_mulhi_epu16(_mm256_shuffle_epi8(bytes, third), shifts));
}

// Vector i of a packed polynomial.
KPQC_INLINE vector read_vector(const uint8_t *packed, size_t i, int bits) {
    return read_fields(packed + 2 * (size_t)bits * i, bits, i >= VECTORS - 2);
}

// Four fields lie in each 64 bits. At an odd width the two fours share a byte.
#define FIRST_FOUR(n, bits) (char)((n) < ((bits) + 1) / 2 ? (n) : NO_BYTE)
#define SECOND_FOUR(n, bits)                                                                       \
    (char)((n) >= (bits) / 2 && (n) < (bits) ? 8 + (n) - (bits) / 2 : NO_BYTE)
#define BOTH_FOURS(n, bits) ((n) < (bits) / 2 ? FIRST_FOUR(n, bits) : SECOND_FOUR(n, bits))

KPQC_INLINE void write_half(uint8_t *packed, size_t half, __m128i bytes, size_t bits) {
    uint8_t *out = packed + half * bits;
    if (half * bits + HALF_BYTES <= 2 * VECTORS * bits) {
        _mm_storeu_si128((__m128i *)out, bytes);
    } else {
        memcpy(out, &bytes, bits);
    }
}

// Writes vector i of a packed polynomial, from fields at the bottom of their lanes. It may spoil
// later fields, but no byte from 32 (i + 1) on.
KPQC_INLINE void write_vector(uint8_t *packed, size_t i, vector fields, int bits) {
    const int gap = 32 - 2 * bits;
    const vector twos = _mm256_madd_epi16(fields, _mm256_set1_epi32(1 | 1 << (16 + bits)));
    vector bytes = _mm256_srli_epi64(_mm256_sllv_epi32(twos, _mm256_set1_epi64x(gap)), gap);
    if (bits % 2 == 0) {
        bytes = _mm256_shuffle_epi8(bytes, EACH_BYTE(BOTH_FOURS, bits));
    } else {
        bytes = _mm256_sllv_epi64(bytes, _mm256_setr_epi64x(0, 4, 0, 4));
        bytes = _mm256_or_si256(_mm256_shuffle_epi8(bytes, EACH_BYTE(FIRST_FOUR, bits)),
                                _mm256_shuffle_epi8(bytes, EACH_BYTE(SECOND_FOUR, bits)));
    }
    write_half(packed, 2 * i, _mm256_castsi256_si128(bytes), (size_t)bits);
    write_half(packed, 2 * i + 1, _mm256_extracti128_si256(bytes, 1), (size_t)bits);
}

#endif
