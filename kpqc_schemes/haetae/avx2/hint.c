// The levels of a commitment, eight coefficients at once. The steps are those of ../hint.c.
#include "hint.h"

#include "avx2/vector.h"

#define HALF_ALPHA (1 << (ALPHA_BITS - 1))
#define LANES 8

KPQC_INLINE ints load_ints(const int16_t *from) {
    return (ints)_mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)from));
}

KPQC_INLINE void store_ints(int16_t *to, ints x) {
    const __m128i low = _mm256_castsi256_si128((vector)x),
                  high = _mm256_extracti128_si256((vector)x, 1);
    _mm_storeu_si128((__m128i *)to, _mm_packs_epi32(low, high));
}

KPQC_INLINE ints wrap_negative(ints x, int32_t modulus) {
    return x + ((ints)_mm256_srai_epi32((vector)x, 31) & modulus);
}

// Maps -modulus..2 modulus - 1 to 0..modulus - 1.
KPQC_INLINE ints wrap(ints x, int32_t modulus) {
    return wrap_negative(wrap_negative(x, modulus) - modulus, modulus);
}

// For -q <= u < 3q / 2.
KPQC_INLINE ints lift(ints u, const uint8_t *parity, size_t row, size_t first) {
    const int32_t bits = row == 0 ? parity[first / LANES] : 0;
    const ints odd = (((ints){0} + bits) >> (ints){0, 1, 2, 3, 4, 5, 6, 7}) & 1;
    return 2 * wrap(u + (-odd & (Q / 2)), Q) + odd;
}

KPQC_INLINE ints level(ints w) {
    return wrap_negative(((w + HALF_ALPHA) >> ALPHA_BITS) - LEVELS, LEVELS);
}

void find_levels(poly *levels, const poly *u, const uint8_t *parity, size_t row) {
    for (size_t first = 0; first < N; first += LANES) {
        store_ints(levels->at + first, level(lift(load_ints(u->at + first), parity, row, first)));
    }
}

void make_hints(poly *z2, const poly *u, const uint8_t *parity, size_t row) {
    for (size_t first = 0; first < N; first += LANES) {
        const ints whole = load_ints(u->at + first);
        const ints rest = wrap_negative(whole - load_ints(z2->at + first), Q);
        const ints with = level(lift(whole, parity, row, first));
        const ints without = level(lift(rest, parity, row, first));
        const ints hint = wrap_negative(with - without, LEVELS);
        store_ints(z2->at + first, wrap_negative(hint - LEVELS / 2, LEVELS) - LEVELS / 2);
    }
}

uint64_t use_hints(poly *hints, const poly *u, const uint8_t *parity, size_t row) {
    poly z2;
    for (size_t first = 0; first < N; first += LANES) {
        const ints w = lift(load_ints(u->at + first), parity, row, first);
        const ints found = wrap(level(w) + load_ints(hints->at + first), LEVELS);
        const ints raised = found * HALF_ALPHA - (w >> 1) + (Q + 1) / 2;
        store_ints(z2.at + first, wrap(raised, Q) - (Q + 1) / 2);
        store_ints(hints->at + first, found);
    }
    return poly_norm(&z2);
}
