// Products with a challenge, which need no transform.
//
// For f with the halves (lo, hi), take the sequence (lo, lo + hi, hi, -lo, -lo - hi, -hi), repeated
// in both directions. The low half of X^p f starts at -p in it, and the high half at N - p, for any
// p. So a row of c f is the sum of TAU windows of the sequence.
#ifndef NCCSIGN_FAST_PRODUCTS_H
#define NCCSIGN_FAST_PRODUCTS_H

#include "kernels.h"
#include "sample.h"

#define complete_shifts KPQC_NAME(complete_shifts)
#define multiply_challenge KPQC_NAME(multiply_challenge)

#define PERIOD (2 * NEGATING_POWER)

typedef struct {
    _Alignas(32) int32_t at[PERIOD + ROW];
} shifts;

// Takes f in the first N words, and makes the sequence.
void complete_shifts(shifts *f);

// Gives a row of c f over the integers. It is at most 2 TAU times as large as f.
void multiply_challenge(int32_t product[ROW], const challenge *c, const shifts *f, size_t row);

#endif
