// The contract of each function that assembly or vector code may replace.
//
// Every input is secret unless its contract says otherwise; counts, lengths and strides are public.
// Byte strings may have any alignment, and nothing beyond them is read or written. An output
// overlaps no input. A count is at least 1, and a length at least SHORTEST_ROW, so that a last word
// or vector can reach back into the one before it.
#ifndef MQSIGN_KERNELS_H
#define MQSIGN_KERNELS_H

#include <stdbool.h>

#include "params.h"

// ---- Rows of field elements

#define combine_portable KPQC_NAME(combine_portable)
#define spread_portable KPQC_NAME(spread_portable)
#define scale_portable KPQC_NAME(scale_portable)
#define add_to_buckets_portable KPQC_NAME(add_to_buckets_portable)
#define solve_portable KPQC_NAME(solve_portable)

// sum += factors[0] * row 0 + ... + factors[count - 1] * row count - 1, where row i starts at
// rows + i * stride.
void combine_portable(uint8_t *sum, const uint8_t *factors, size_t count, const uint8_t *rows,
                      size_t stride, size_t length);

// Row i += factors[i] * term, for `count` rows that lie end to end.
void spread_portable(uint8_t *rows, const uint8_t *factors, size_t count, const uint8_t *term,
                     size_t length);

// product = element * row
void scale_portable(uint8_t *product, const uint8_t *row, uint8_t element, size_t length);

// Adds each of `count` columns, end to end, to the first O bytes of the bucket that its label
// names. All is public. As an exception, it may read 8 bytes beyond the labels.
typedef uint32_t bucket[MQSIGN_BUCKET_WORDS];
void add_to_buckets_portable(bucket *buckets, const uint8_t *labels, size_t count,
                             const uint8_t *columns);

// ---- Whole steps

// Takes the O columns of a matrix R and then a column t. If the scheme accepts R (see solve.h), it
// replaces t by the u with Ru = t; the rest is left as scratch. The verdict is public.
bool solve_portable(uint8_t system[(O + 1) * O]);

// ---- The choice
//
// A `factor` is an element in the form that combine takes. make_factors returns `count` of them,
// for which it may use the caller's `factor room[FACTOR_ROOM(count)]`; the caller wipes that.

#ifdef KPQC_KERNELS_AVX2

#define SHORTEST_ROW 32
#define FACTOR_ROOM(count) (((count) + 15) / 16 * 16)

// The element's products with 0x00 to 0x0F, and with 0x00 to 0xF0.
typedef struct {
    _Alignas(32) uint8_t products[2][16];
} factor;

#define make_factors KPQC_NAME(make_factors_avx2)
#define combine KPQC_NAME(combine_avx2)
#define combine_each KPQC_NAME(combine_each_avx2)
#define scale KPQC_NAME(scale_avx2)
#define add_to_buckets KPQC_NAME(add_to_buckets_avx2)
#define solve KPQC_NAME(solve_avx2)
#define spread spread_portable

const factor *make_factors(factor *room, const uint8_t *elements, size_t count);
void combine(uint8_t *sum, const factor *factors, size_t count, const uint8_t *rows, size_t stride,
             size_t length);
void combine_each(uint8_t *sums, const factor *factors, size_t count, const uint8_t *columns,
                  size_t stride);
void scale(uint8_t *product, const uint8_t *row, uint8_t element, size_t length);
void add_to_buckets(bucket *buckets, const uint8_t *labels, size_t count, const uint8_t *columns);
bool solve(uint8_t system[(O + 1) * O]);

#else

#define SHORTEST_ROW 16
#define FACTOR_ROOM(count) 1

typedef uint8_t factor;

KPQC_INLINE const factor *make_factors(factor *room, const uint8_t *elements, size_t count) {
    (void)room, (void)count;
    return elements;
}

#define scale scale_portable
#define solve solve_portable

#ifdef KPQC_KERNELS_M4
#define combine KPQC_NAME(combine_m4)
#define spread KPQC_NAME(spread_m4)
#define add_to_buckets KPQC_NAME(add_to_buckets_m4)

void combine(uint8_t *sum, const factor *factors, size_t count, const uint8_t *rows, size_t stride,
             size_t length);
void spread(uint8_t *rows, const uint8_t *factors, size_t count, const uint8_t *term,
            size_t length);
void add_to_buckets(bucket *buckets, const uint8_t *labels, size_t count, const uint8_t *columns);
#else
#define combine combine_portable
#define spread spread_portable
#define add_to_buckets add_to_buckets_portable
#endif

// Combines the same 1 to V columns in O ways, with factors that lie V apart, as T's columns do.
KPQC_INLINE void combine_each(uint8_t *sums, const factor *factors, size_t count,
                              const uint8_t *columns, size_t stride) {
    for (size_t a = 0; a < O; a++) {
        combine(sums + a * O, factors + a * V, count, columns, stride, O);
    }
}

#endif

#endif
