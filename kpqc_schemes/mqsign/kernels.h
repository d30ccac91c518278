// The contract of each function that assembly or vector code may replace.
//
// Every input is secret unless its contract says otherwise; counts, lengths and strides are public.
// Byte strings may have any alignment, and nothing beyond them is read or written. An output
// overlaps no input. A count is at least 1, and a length at least MQSIGN_SHORTEST_ROW, so that a
// last word or vector can reach back into the one before it.
#ifndef MQSIGN_KERNELS_H
#define MQSIGN_KERNELS_H

#include <stdbool.h>

#include "kernel_choice.h"
#include "params.h"
#include "replacements.h"

// ---- Rows of field elements

// sum += factors[0] * row 0 + ... + factors[count - 1] * row count - 1, where row i starts at
// rows + i * stride.
void PORTABLE(combine)(uint8_t *sum, const uint8_t *factors, size_t count, const uint8_t *rows,
                       size_t stride, size_t length);

// Row i += factors[i] * term, for `count` rows that lie end to end.
void PORTABLE(spread)(uint8_t *rows, const uint8_t *factors, size_t count, const uint8_t *term,
                      size_t length);

// product = element * row
void PORTABLE(scale)(uint8_t *product, const uint8_t *row, uint8_t element, size_t length);

// Adds each of `count` columns, end to end, to the first O bytes of the bucket that its label
// names. All is public. As an exception, it may read 8 bytes beyond the labels.
typedef uint32_t bucket[MQSIGN_BUCKET_WORDS];
void PORTABLE(add_to_buckets)(bucket *buckets, const uint8_t *labels, size_t count,
                              const uint8_t *columns);

// ---- Whole steps

// Takes the O columns of a matrix R and then a column t. If the scheme accepts R (see solve.h), it
// replaces t by the u with Ru = t; the rest is left as scratch. The verdict is public.
bool PORTABLE(solve)(uint8_t system[(O + 1) * O]);

// ---- The choice
//
// api.h includes replacements.h, so every name there starts with the family's.

#ifndef MQSIGN_SHORTEST_ROW
#define MQSIGN_SHORTEST_ROW 16
#endif

#ifndef mqsign_combine
#define mqsign_combine PORTABLE(combine)
#endif
#ifndef mqsign_spread
#define mqsign_spread PORTABLE(spread)
#endif
#ifndef mqsign_scale
#define mqsign_scale PORTABLE(scale)
#endif
#ifndef mqsign_add_to_buckets
#define mqsign_add_to_buckets PORTABLE(add_to_buckets)
#endif
#ifndef mqsign_solve
#define mqsign_solve PORTABLE(solve)
#endif

// A `factor` is an element in the form that mqsign_combine takes. mqsign_make_factors returns
// `count` of them, for which it may use the caller's `factor room[MQSIGN_FACTOR_ROOM(count)]`; the
// caller wipes that.
#ifdef mqsign_make_factors
typedef MQSIGN_FACTOR factor;

const factor *mqsign_make_factors(factor *room, const uint8_t *elements, size_t count);
#else
#define MQSIGN_FACTOR_ROOM(count) 1
typedef uint8_t factor;

KPQC_INLINE const factor *mqsign_make_factors(factor *room, const uint8_t *elements, size_t count) {
    (void)room, (void)count;
    return elements;
}
#endif

void mqsign_combine(uint8_t *sum, const factor *factors, size_t count, const uint8_t *rows,
                    size_t stride, size_t length);
__typeof__(PORTABLE(spread)) mqsign_spread;
__typeof__(PORTABLE(scale)) mqsign_scale;
__typeof__(PORTABLE(add_to_buckets)) mqsign_add_to_buckets;
__typeof__(PORTABLE(solve)) mqsign_solve;

// Combines the same 1 to V columns in O ways, with factors that lie V apart, as T's columns do.
#ifdef mqsign_combine_each
void mqsign_combine_each(uint8_t *sums, const factor *factors, size_t count, const uint8_t *columns,
                         size_t stride);
#else
KPQC_INLINE void mqsign_combine_each(uint8_t *sums, const factor *factors, size_t count,
                                     const uint8_t *columns, size_t stride) {
    for (size_t a = 0; a < O; a++) {
        mqsign_combine(sums + a * O, factors + a * V, count, columns, stride, O);
    }
}
#endif

#endif
