// Products with the challenge, as sums of shifted copies, a run of coefficients at a time.
#ifndef MLDSA_STREAMING_SPARSE_H
#define MLDSA_STREAMING_SPARSE_H

#include "kernels.h"

#define load_t0 KPQC_NAME(load_t0)
#define load_secret KPQC_NAME(load_secret)

#define RUN 8

// A polynomial, and after it the start of its negative, so that no run has to wrap round.
typedef struct {
    int16_t at[N + RUN];
} sparse_table;

void load_t0(sparse_table *table, const uint8_t *packed);

// Loads s + SECOND_HALF s / X^(N / 2). A product with it gives two coefficients of c s at once.
#define SECOND_HALF 512
void load_secret(sparse_table *table, const uint8_t *packed);

// Takes sum i of such a product, and gives coefficient i + half N / 2 of c s.
KPQC_INLINE int32_t secret_product(int32_t sum, size_t half) {
    _Static_assert(2 * BETA < SECOND_HALF, "the halves must not meet");
    const int32_t second = (sum + SECOND_HALF / 2) >> 9;
    return half == 0 ? sum - second * SECOND_HALF : second;
}

// A kernel: RUN coefficients of the product, from place `first` on.
void PORTABLE(multiply_run)(int32_t sums[RUN], const challenge *c, const sparse_table *table,
                            size_t first);

#ifndef multiply_run
#define multiply_run PORTABLE(multiply_run)
#endif

__typeof__(PORTABLE(multiply_run)) multiply_run;

#endif
