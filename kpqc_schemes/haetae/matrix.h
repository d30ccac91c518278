// The public matrix A, in NTT slots. It is half of the papers' matrix mod q, which turns their lift
// to mod 2q into a doubling (see hint.h).
//
// Column 0 comes from the public key, and the others from its seed alone. Functions that take a
// sponge use it as work space, so that the caller decides where those bytes lie.
#ifndef HAETAE_MATRIX_H
#define HAETAE_MATRIX_H

#include "poly.h"
#include "sha3.h"

#define draw_entry KPQC_NAME(draw_entry)
#define complete_first_entry KPQC_NAME(complete_first_entry)
#define add_drawn_product KPQC_NAME(add_drawn_product)
#define accumulate_row KPQC_NAME(accumulate_row)

KPQC_INLINE unsigned stream_number(size_t row, size_t column) {
    return (unsigned)(column == 0 ? 256 * ROWS + COLUMNS - 1 + row : 256 * row + column - 1);
}

// Gives A[row][column]. For column 0, which needs ROUNDED_KEY, it gives the coefficients of the
// offset a that hides the rounded key.
void draw_entry(poly *entry, kpqc_sponge *sponge, const uint8_t seed[SEED_BYTES], size_t row,
                size_t column);

// Makes `entry` A[row][0]. With ROUNDED_KEY it must hold what draw_entry gave.
void complete_first_entry(poly *entry, const uint8_t *pk, size_t row);

// sum += A[row][column] * slots for a column above 0, using each slot of A as it is drawn.
void add_drawn_product(poly *sum, kpqc_sponge *sponge, const uint8_t seed[SEED_BYTES], size_t row,
                       size_t column, const poly *slots);

// The same for any column, except that column 0 starts the sum afresh.
void accumulate_row(poly *sum, kpqc_sponge *sponge, const uint8_t *pk, size_t row, size_t column,
                    const poly *slots);

#endif
