// One row of the matrix times a packed vector, in three bytes a coefficient. The entries arrive in
// order, so the vector's transform is made again for each, a quarter at a time.
#ifndef MLDSA_STREAMING_SUMS_H
#define MLDSA_STREAMING_SUMS_H

#include "bytes.h"
#include "kernels.h"
#include "sha3.h"

#define start_with_key KPQC_NAME(start_with_key)
#define add_row_times_secret KPQC_NAME(add_row_times_secret)
#define add_row_times_mask KPQC_NAME(add_row_times_mask)
#define invert_sums KPQC_NAME(invert_sums)
#define read_quarter KPQC_NAME(read_quarter)
#define hash_high_parts KPQC_NAME(hash_high_parts)

#define DRAWS_AT_ONCE 16

// Values of at most 0.75 q in size. It may lie at any address.
typedef struct __attribute__((may_alias)) {
    uint8_t lower[2 * QUARTER];
    int8_t upper[QUARTER];
} quarter_sums;

typedef struct __attribute__((may_alias)) {
    quarter_sums quarters[4];
} row_sums;

KPQC_INLINE int32_t get_sum(const quarter_sums *sums, size_t i) {
    return kpqc_load16(sums->lower + 2 * i) + sums->upper[i] * 65536;
}

KPQC_INLINE void set_sum(quarter_sums *sums, size_t i, int32_t x) {
    KPQC_ASSERT(x > -Q && x < Q);
    kpqc_store16(sums->lower + 2 * i, (uint16_t)x);
    sums->upper[i] = (int8_t)(x >> 16);
}

// The sums are first in the transformed form, over 2^32. This starts them as -2^13 c t1.
void start_with_key(row_sums *sums, const challenge *c, const uint8_t *t1);

// The vector is s1, or a mask or a response.
void add_row_times_secret(row_sums *sums, const uint8_t *seed, size_t row, const uint8_t *vector);
void add_row_times_mask(row_sums *sums, const uint8_t *seed, size_t row, const uint8_t *vector);

// Turns them into coefficients.
void invert_sums(row_sums *sums);

void read_quarter(int32_t f[QUARTER], const quarter_sums *sums);

// Absorbs the high parts of a row of the commitment, after the hints of `sig` unless that is NULL.
void hash_high_parts(kpqc_sponge *hash, const row_sums *sums, const uint8_t *sig, size_t row);

// ---- Kernels

// Adds a[i] f[first + i] / 2^32 to sum first + i, for DRAWS_AT_ONCE values of i.
// In: 0 <= a < q and |f| < 11 q. Out: below 0.6 q in size.
void PORTABLE(add_products)(quarter_sums *sums, const int32_t f[QUARTER], const int32_t *a,
                            size_t first);

// Takes a packed mask, and gives y_0 + (w_1 y_1 + w_2 y_2 + w_3 y_3) / 2^32 for its quarters y_k.
// In: weights below q / 2 in size. Out: below 2 q.
void PORTABLE(fold_mask)(int32_t f[QUARTER], const uint8_t *packed, const int32_t weights[4]);

// The same for a row of t1.
void PORTABLE(fold_t1)(int32_t f[QUARTER], const uint8_t *packed, const int32_t weights[4]);

#ifndef add_products
#define add_products PORTABLE(add_products)
#endif
#ifndef fold_t1
#define fold_t1 PORTABLE(fold_t1)
#endif
#ifndef fold_mask
#define fold_mask PORTABLE(fold_mask)
#endif

__typeof__(PORTABLE(add_products)) add_products;
__typeof__(PORTABLE(fold_mask)) fold_mask;
__typeof__(PORTABLE(fold_t1)) fold_t1;

#endif
