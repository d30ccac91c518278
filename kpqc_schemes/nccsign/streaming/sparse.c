#include "sparse.h"

#include <string.h>

// Small secrets are added two at a time: fields i and i + 4 of a run stay PAIR_SHIFT bits apart in
// one word. Any key's sums fit, as they are at most 12 TAU in size.
#define PAIR_DISTANCE (RUN / 2)
#define PAIR_SHIFT (PAIR_DISTANCE * SECRET_BITS)
#define PAIR_OF(value) ((value) << PAIR_SHIFT | (value))

// Adds `weight` times the values of one or more runs.
typedef void run_adder(int32_t *sums, const uint8_t *in, size_t runs, int32_t weight);

static void add_pairs(int32_t *restrict sums, const uint8_t *restrict in, size_t runs,
                      int32_t weight) {
    for (; runs > 0; runs--, sums += RUN, in += SECRET_BITS) {
        const uint32_t run = load24(in);
        KPQC_UNROLL
        for (unsigned i = 0; i < PAIR_DISTANCE; i++) {
            sums[i] += weight * (PAIR_OF(1) - (int32_t)(run >> SECRET_BITS * i & PAIR_OF(7)));
        }
    }
}

KPQC_INLINE void add_runs(int32_t *restrict sums, const uint8_t *restrict in, size_t runs,
                          int32_t weight, field_format format) {
    for (; runs > 0; runs--, sums += RUN, in += format.bits) {
        KPQC_UNROLL
        for (unsigned i = 0; i < RUN; i++) {
            sums[i] += weight * value_in_run(in, i, format);
        }
    }
}

static void add_t0(int32_t *sums, const uint8_t *in, size_t runs, int32_t weight) {
    add_runs(sums, in, runs, weight, T0_FIELDS);
}

static void add_t1(int32_t *sums, const uint8_t *in, size_t runs, int32_t weight) {
    add_runs(sums, in, runs, weight, T1_FIELDS);
}

// Adds `sign` times ROW coefficients of the plain product, which has degree below 2N.
KPQC_INLINE void add_plain_product(int32_t *sums, const challenge *c, const uint8_t *packed,
                                   int32_t first, int32_t sign, unsigned bits, run_adder *add) {
    for (size_t term = 0; term < TAU; term++) {
        const int32_t start = first - c->places[term];
        if (start > -ROW && start < N) {
            const int32_t from = start < 0 ? 0 : start >> 3;
            const int32_t to = start + ROW > N ? N / RUN : (start + ROW + RUN - 1) >> 3;
            add(sums + (from * RUN - start), packed + from * (int32_t)bits, (size_t)(to - from),
                c->negative >> term & 1 ? -sign : sign);
        }
    }
}

// If the plain product has the quarters (P0, P1, P2, P3), the ring's is (P0 - P2 - P3, P1 + P2).
static void multiply(padded_row *product, const challenge *c, const uint8_t *packed, size_t row,
                     unsigned bits, run_adder *add) {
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
    multiply(product, c, packed, row, SECRET_BITS, add_pairs);
    // Downwards, each word hands its upper half to one that has already given up its own.
    for (int32_t i = ROW - 1; i >= -PAIR_DISTANCE; i--) {
        const int32_t upper = (sums[i] + (1 << (PAIR_SHIFT - 1))) >> PAIR_SHIFT;
        sums[i] -= upper * (1 << PAIR_SHIFT);
        sums[i + PAIR_DISTANCE] += upper;
    }
}

void multiply_t0(padded_row *product, const challenge *c, const uint8_t *packed, size_t row) {
    multiply(product, c, packed, row, T0_BITS, add_t0);
}

void multiply_t1(padded_row *product, const challenge *c, const uint8_t *packed, size_t row) {
    multiply(product, c, packed, row, T1_BITS, add_t1);
}
