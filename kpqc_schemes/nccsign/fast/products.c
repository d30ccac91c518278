// The two products of the fast strategy: with the public polynomial, and with a challenge.
#include "products.h"

#include <string.h>

void PORTABLE(arrange_public)(poly *a, const int32_t residues[N]) {
    memcpy(a->at, residues, sizeof a->at);
}

void PORTABLE(multiply_public)(poly *f, const poly *a) {
    forward_columns(f->at);
    for (size_t row = 0; row < ROWS; row++) {
        forward_row(f->at + row * ROW, row);
        multiply_leaves(f->at + row * ROW, a->at + row * ROW, row * (ROW / LEAF), ROW / LEAF);
        inverse_row(f->at + row * ROW, row);
    }
    inverse_columns(f->at);
}

void complete_shifts(shifts *f) {
    int32_t *at = f->at;
    for (size_t i = 0; i < HALF; i++) {
        const int32_t low = at[i], high = at[HALF + i];
        at[HALF + i] = low + high;
        at[2 * HALF + i] = high;
        at[3 * HALF + i] = -low;
        at[4 * HALF + i] = -low - high;
        at[5 * HALF + i] = -high;
    }
    memcpy(at + PERIOD, at, ROW * sizeof *at);
}

void PORTABLE(sum_windows)(int32_t sums[ROW], const int32_t *const windows[TAU]) {
    for (size_t first = 0; first < ROW; first += 8) {
        int32_t run[8] = {0};
        for (size_t term = 0; term < TAU; term++) {
            for (size_t i = 0; i < 8; i++) {
                run[i] += windows[term][first + i];
            }
        }
        memcpy(sums + first, run, sizeof run);
    }
}

void multiply_challenge(int32_t product[ROW], const challenge *c, const shifts *f, size_t row) {
    const int32_t *windows[TAU];
    const int32_t first = (int32_t)row * ROW + (row < ROWS / 2 ? 0 : HALF);
    for (size_t term = 0; term < TAU; term++) {
        const int32_t start = first - c->powers[term];
        windows[term] = f->at + (start + (start < 0 ? PERIOD : 0));
    }
    sum_windows(product, windows);
}
