#include "sparse.h"

#include <stdbool.h>
#include <string.h>

#include "runs.h"

// Adds `sign` times ROW coefficients of the plain product, which has degree below 2N.
KPQC_INLINE void add_plain_product(int32_t *sums, const challenge *c, const uint8_t *packed,
                                   int32_t first, int32_t sign, unsigned bits, run_adder *add) {
    for (size_t term = 0; term < TAU; term++) {
        const bool negative = c->powers[term] >= NEGATING_POWER;
        const int32_t start = first - c->powers[term] + (negative ? NEGATING_POWER : 0);
        if (start > -ROW && start < N) {
            const int32_t from = start < 0 ? 0 : start >> 3;
            const int32_t to = start + ROW > N ? N / RUN : (start + ROW + RUN - 1) >> 3;
            add(sums + (from * RUN - start), packed + from * (int32_t)bits, (size_t)(to - from),
                negative ? -sign : sign);
        }
    }
}

// If the plain product has the quarters (P0, P1, P2, P3), the ring's is (P0 - P2 - P3, P1 + P2).
// Inlined, it calls `add` directly, so that its stack can be proven.
KPQC_INLINE void multiply(padded_row *product, const challenge *c, const uint8_t *packed,
                          size_t row, unsigned bits, run_adder *add) {
    static const int8_t signs[2][4] = {{1, 0, -1, -1}, {0, 1, 1, 0}};
    memset(product, 0, sizeof *product);
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        const int32_t sign = signs[row / (ROWS / 2)][quarter];
        if (sign != 0) {
            const int32_t first = quarter * HALF + (int32_t)(row % (ROWS / 2)) * ROW;
            add_plain_product(row_of(product), c, packed, first, sign, bits, add);
        }
    }
}

void multiply_secret(padded_row *product, const challenge *c, const uint8_t *packed, size_t row) {
    int32_t *sums = row_of(product);
    multiply(product, c, packed, row, SECRET_BITS, add_secret_runs);
    // Any key's sums fit their halves of a word, as they are at most 12 TAU in size. Downwards,
    // each word hands its upper half to one that has already given up its own.
    for (int32_t i = ROW - 1; i >= -PAIR_DISTANCE; i--) {
        const int32_t upper = (sums[i] + (1 << (PAIR_SHIFT - 1))) >> PAIR_SHIFT;
        sums[i] -= upper * (1 << PAIR_SHIFT);
        sums[i + PAIR_DISTANCE] += upper;
    }
}

void multiply_t0(padded_row *product, const challenge *c, const uint8_t *packed, size_t row) {
    multiply(product, c, packed, row, T0_BITS, add_t0_runs);
}

void multiply_t1(padded_row *product, const challenge *c, const uint8_t *packed, size_t row) {
    multiply(product, c, packed, row, T1_BITS, add_t1_runs);
}
