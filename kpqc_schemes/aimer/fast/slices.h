// One field element of each of AIMER_LANES parties, held bit-sliced: slice k has every party's
// coefficient of X^k. Factors and matrices are public, and the same for all these parties.
#ifndef AIMER_SLICES_H
#define AIMER_SLICES_H

#include "kernels.h"

typedef struct {
    _Alignas(4) aimer_slice slices[AIMER_BITS];
} gf_sliced;

// A sum of products before its one reduction.
typedef union {
    gf_sliced halves[2];
    aimer_slice slices[2 * AIMER_BITS];
} gf_sliced_wide;

#define gf_slice KPQC_NAME(gf_slice)
#define gf_unslice KPQC_NAME(gf_unslice)
#define gf_transpose KPQC_NAME(gf_transpose)
#define gf_transposed_add KPQC_NAME(gf_transposed_add)
#define sliced_add_constant KPQC_NAME(sliced_add_constant)
#define sliced_mul_add KPQC_NAME(sliced_mul_add)
#define sliced_reduce KPQC_NAME(sliced_reduce)
#define sliced_square KPQC_NAME(sliced_square)
#define sliced_map_add KPQC_NAME(sliced_map_add)

// The parties' elements lie `stride` elements apart.
void gf_slice(gf_sliced *out, const gf *parties, size_t stride);
void gf_unslice(gf *parties, size_t stride, const gf_sliced *in);

// Row k of a transposed matrix says which bits of the input add up to bit k of the output.
void gf_transpose(gf_matrix *out, const gf_matrix *in);
// sum += matrix(x) for a single element.
void gf_transposed_add(gf *sum, const gf *x, const gf_matrix *transposed);

// Adds an encoded public element to the last lane.
void sliced_add_constant(gf_sliced *sum, const uint8_t constant[AIMER_BYTES]);

// sum += x * factor.
void sliced_mul_add(gf_sliced_wide *sum, const gf_sliced *x, const gf *factor,
                    aimer_tables *tables);
void sliced_reduce(gf_sliced *restrict out, const gf_sliced_wide *restrict in);

// out = x^(2^times), for an odd `times`. Destroys x.
void sliced_square(gf_sliced *out, gf_sliced *x, unsigned times);

// sums[i] += transposed[i](x), for `count` matrices, which share the tables of x.
void sliced_map_add(gf_sliced *sums, const gf_matrix *const *transposed, size_t count,
                    const gf_sliced *x, aimer_tables *tables);

#endif
