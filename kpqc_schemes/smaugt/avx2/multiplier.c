// The AVX2 multiplier: the transform of fast/nussbaumer.c.
//
// The odd points are the 16-point transform of the rows with row i first multiplied by Y^i, so the
// two halves of a vector take the even and the odd points through the same steps. A transposition
// then gives each point a lane, in two sets of 16. Two steps of Karatsuba's method split a product
// of rows into nine in Z[W]/(W^4 + 1), with W = Y^4.
//
// Whole transforms lie in the multiplier's `rows` and `scratch`, so one wipe covers them. Local
// arrays stand for registers.
#include "ct.h"
#include "rows.h"

#define SETS 2
#define PARTS 9
#define LOG_POINTS 5

typedef __m256i parts[PARTS][4];

// ---- The 16-point transform, with root Y^2 ----

KPQC_INLINE void butterfly(rows *a, rows *b) {
    const rows sum = add_rows(*a, *b);
    *b = subtract_rows(*a, *b);
    *a = sum;
}

// x[c] becomes the sum over r of x[r] Y^(power r + 8 r c). The power is below 8.
KPQC_INLINE void radix4(rows x[4], unsigned power) {
    rows even = rotate(x[2], 2 * power), odd = rotate(x[3], 2 * power);
    butterfly(&x[0], &even);
    butterfly(&x[1], &odd);
    x[2] = rotate(x[1], power);
    x[3] = rotate(odd, power + 8);
    x[1] = even;
    butterfly(&x[0], &x[2]);
    butterfly(&x[1], &x[3]);
}

// In place. Point g + 4 c ends at index 4 g + c.
KPQC_INLINE void transform16(rows x[16]) {
    KPQC_UNROLL
    for (unsigned j = 0; j < 4; j++) {
        rows column[4] = {x[j], x[j + 4], x[j + 8], x[j + 12]};
        radix4(column, 0);
        KPQC_UNROLL
        for (unsigned g = 0; g < 4; g++) {
            x[4 * g + j] = column[g];
        }
    }
    KPQC_UNROLL
    for (unsigned g = 0; g < 4; g++) {
        radix4(x + 4 * g, 2 * g);
    }
}

// Its own inverse.
KPQC_INLINE unsigned index_of(unsigned point) {
    return point % 4 * 4 + point / 4;
}

// ---- Forward ----

KPQC_INLINE void split(__m256i out[3][4], size_t t, __m256i even, __m256i odd) {
    out[0][t] = even;
    out[1][t] = odd;
    out[2][t] = _mm256_add_epi16(even, odd);
}

// In: the factors of Y^(4 t) to Y^(4 t + 3).
KPQC_INLINE void split_twice(parts out, size_t t, const __m256i a[4]) {
    split(out, t, a[0], a[2]);
    split(out + 3, t, a[1], a[3]);
    split(out + 6, t, _mm256_add_epi16(a[0], a[1]), _mm256_add_epi16(a[2], a[3]));
}

// In: scratch[i] and scratch[8 + i] are the low and high vectors of rows i and i + 8.
KPQC_NOINLINE static void forward(parts out[restrict SETS], const __m256i *restrict scratch,
                                  rows *restrict x) {
    KPQC_UNROLL
    for (unsigned i = 0; i < 8; i++) {
        const rows plain = {scratch[i], scratch[8 + i]};
        const rows twisted = rotate(plain, i);
        const rows further = rotate(twisted, 8);
        x[i] = (rows){low_halves(plain.low, twisted.low), low_halves(plain.high, twisted.high)};
        x[i + 8] =
            (rows){high_halves(plain.low, further.low), high_halves(plain.high, further.high)};
    }
    transform16(x);
    KPQC_UNROLL
    for (unsigned set = 0; set < SETS; set++) {
        KPQC_UNROLL
        for (unsigned half = 0; half < 2; half++) {
            __m256i a[8];
            KPQC_UNROLL
            for (unsigned i = 0; i < 8; i++) {
                a[i] = half ? x[8 * set + i].high : x[8 * set + i].low;
            }
            transpose(a, a);
            split_twice(out[set], 2 * half, a);
            split_twice(out[set], 2 * half + 1, a + 4);
        }
    }
}

KPQC_INLINE void read_packed(__m256i scratch[VECTORS], const uint8_t *packed, unsigned bits) {
    for (size_t first = 0; first < VECTORS; first += 8) {
        __m256i a[8];
        KPQC_UNROLL
        for (size_t n = 0; n < 8; n++) {
            a[n] = unpack16(packed + 2 * bits * (first + n), bits);
        }
        transpose(scratch + first, a);
    }
}

KPQC_INLINE void read_ternary(__m256i scratch[VECTORS], const uint8_t *ternary) {
    // Every fourth byte starts 16 codes. Those of rows 0 to 7 go to the low half.
    const __m256i order = _mm256_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15, 0,
                                           1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15);
    for (size_t first = 0; first < VECTORS; first += 8) {
        __m256i codes =
            _mm256_permute4x64_epi64(_mm256_shuffle_epi8(load(ternary + 4 * first), order), 0xD8);
        for (size_t i = 0; i < 8; i++) {
            scratch[first + i] = _mm256_sub_epi16(splat(1), _mm256_and_si256(codes, splat(3)));
            codes = _mm256_srli_epi16(codes, 2);
        }
    }
}

// ---- Products ----

// Leaves the inner products in the place of the first operand.
KPQC_NOINLINE static void multiply(parts operands[restrict SMAUGT_RANK][SETS],
                                   parts secrets[restrict SMAUGT_RANK][SETS]) {
    for (size_t set = 0; set < SETS; set++) {
        for (size_t part = 0; part < PARTS; part++) {
            __m256i sums[4] = {0};
            KPQC_UNROLL
            for (size_t j = 0; j < SMAUGT_RANK; j++) {
                KPQC_UNROLL
                for (size_t term = 0; term < 16; term++) {
                    const size_t m = term / 4, n = term % 4;
                    const __m256i product =
                        _mm256_mullo_epi16(operands[j][set][part][m], secrets[j][set][part][n]);
                    __m256i *sum = &sums[(m + n) % 4];
                    *sum = m + n < 4 ? _mm256_add_epi16(*sum, product)
                                     : _mm256_sub_epi16(*sum, product);
                }
                // Left alone, GCC would form all products first, and spill them.
                __asm__("" : "+x"(sums[0]), "+x"(sums[1]), "+x"(sums[2]), "+x"(sums[3]));
            }
            KPQC_UNROLL
            for (size_t t = 0; t < 4; t++) {
                operands[0][set][part][t] = sums[t];
            }
        }
    }
}

// ---- Inverse ----

// Undoes a split, from three consecutive products of the given length.
KPQC_INLINE void join(__m256i *restrict out, const __m256i *even, size_t length) {
    const __m256i *odd = even + length, *both = odd + length;
    KPQC_UNROLL
    for (size_t t = 0; t < length; t++) {
        out[2 * t] = t > 0 ? _mm256_add_epi16(even[t], odd[t - 1])
                           : _mm256_sub_epi16(even[0], odd[length - 1]);
        out[2 * t + 1] = _mm256_sub_epi16(_mm256_sub_epi16(both[t], even[t]), odd[t]);
    }
}

// Puts point k at index -k, so that the forward transform inverts.
KPQC_INLINE void gather_points(rows x[16], const __m256i *products, __m256i *scratch) {
    KPQC_UNROLL
    for (unsigned set = 0; set < SETS; set++) {
        __m256i *thirds = scratch + 16;
        KPQC_UNROLL
        for (size_t i = 0; i < 3; i++) {
            join(thirds + 8 * i, products + 4 * (PARTS * set + 3 * i), 4);
        }
        join(scratch, thirds, 8);
        transpose(scratch, scratch);
        transpose(scratch + 8, scratch + 8);
        KPQC_UNROLL
        for (unsigned i = 0; i < 8; i++) {
            x[(16 - index_of(8 * set + i)) % 16] = (rows){scratch[i], scratch[8 + i]};
        }
    }
}

KPQC_NOINLINE static void add_inverse(smaugt_coefficient *restrict poly,
                                      const __m256i *restrict products, __m256i *restrict scratch,
                                      rows *restrict x) {
    gather_points(x, products, scratch);
    transform16(x);
    KPQC_UNROLL
    for (unsigned i = 0; i < 8; i++) {
        // Rows i and i + 8 go side by side again. Y^-i is -Y^(16 - i), and that sign swaps
        // the butterfly's outputs.
        const rows first = x[index_of(i)], second = x[index_of(i + 8)];
        rows low = {low_halves(first.low, second.low), low_halves(first.high, second.high)};
        const rows odd = {high_halves(first.low, second.high),
                          high_halves(first.high, negative(second.low))};
        rows high = i > 0 ? rotate(odd, 16 - i) : odd;
        butterfly(&low, &high);
        // X^(16 + i) is Y X^i.
        const rows folded = i > 0 ? add_rows(high, rotate(low, 1)) : add_rows(low, rotate(high, 1));
        scratch[i] = folded.low;
        scratch[8 + i] = folded.high;
    }
    for (size_t first = 0; first < VECTORS; first += 8) {
        __m256i scaled[8];
        transpose(scaled, scratch + first);
        KPQC_UNROLL
        for (size_t n = 0; n < 8; n++, poly += LANES) {
            store(poly, _mm256_add_epi16(load(poly), _mm256_srli_epi16(scaled[n], LOG_POINTS)));
        }
    }
}

// ---- The kernels ----

void KPQC_NAME(load_secrets_avx2)(smaugt_multiplier_avx2 *multiplier, const uint8_t *ternary) {
    __m256i *scratch = (void *)multiplier->scratch;
    for (size_t j = 0; j < SMAUGT_RANK; j++) {
        read_ternary(scratch, ternary + j * SMAUGT_TERNARY_BYTES);
        forward((void *)multiplier->secrets[j], scratch, (void *)multiplier->rows);
    }
}

void KPQC_NAME(add_inner_product_avx2)(smaugt_coefficient poly[SMAUGT_N],
                                       smaugt_multiplier_avx2 *multiplier, const uint8_t *vector,
                                       size_t stride, unsigned bits) {
    __m256i *scratch = (void *)multiplier->scratch;
    for (size_t j = 0; j < SMAUGT_RANK; j++) {
        if (bits == SMAUGT_Q_BITS) {
            read_packed(scratch, vector + j * stride, SMAUGT_Q_BITS);
        } else {
            read_packed(scratch, vector + j * stride, SMAUGT_U_BITS);
        }
        forward((void *)multiplier->operands[j], scratch, (void *)multiplier->rows);
    }
    multiply((void *)multiplier->operands, (void *)multiplier->secrets);
    add_inverse(poly, (void *)multiplier->operands, scratch, (void *)multiplier->rows);
}

void KPQC_NAME(wipe_multiplier_avx2)(smaugt_multiplier_avx2 *multiplier) {
    kpqc_wipe(multiplier, sizeof *multiplier);
}
