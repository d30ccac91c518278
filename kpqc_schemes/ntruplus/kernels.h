// The arithmetic of NTRU+. Each kernel has a portable version, NAME_portable, and may have a
// NAME_avx2 or NAME_m4; the plain name stands for the one that this build uses.
//
// Polynomials come in four forms:
//
//   ternary  Two planes of bits (params.h).
//   blocks   A transformed polynomial, or `count` of its blocks from number `first` on, as int16_t.
//            Both numbers are multiples of GROUP_BLOCKS. value_index() gives the layout.
//   packed   The same as 12-bit values in [0, q): the format of keys and ciphertexts.
//   lane     Value j of every block or, untransformed, the coefficients j mod BLOCK_LENGTH. The
//            transform never mixes lanes.
//
// Values are plain residues: no Montgomery factor leaves a kernel. Versions of a kernel agree
// modulo q and keep to the same bounds. Bytes may have any alignment; int16_t arrays are ALIGNED.
#ifndef NTRUPLUS_KERNELS_H
#define NTRUPLUS_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"
#include "namespace.h"
#include "params.h"

#define PORTABLE(name) KPQC_NAME(name##_portable)
#if defined(KPQC_KERNELS_AVX2)
#define TUNED(name) KPQC_NAME(name##_avx2)
#define ALIGNED _Alignas(32)
#elif defined(KPQC_KERNELS_M4)
#define TUNED(name) KPQC_NAME(name##_m4)
#define ALIGNED _Alignas(4)
#else
#define TUNED(name) KPQC_NAME(name##_portable)
#define ALIGNED _Alignas(4)
#endif

// Bounds on absolute values.
#define REDUCED_BOUND 2048
#define FOLDED_BOUND 19100
#define TRANSFORMED_BOUND 29500   // FOLDED_BOUND, and q/2 for each of at most six products
#define UNTRANSFORMED_BOUND 13000 // leaves room for FOLDED_BOUND

// Where the tuned kernels keep value j of a block. The portable ones use the second layout.
KPQC_INLINE size_t value_index(size_t block, size_t j) {
#ifdef KPQC_KERNELS_AVX2
    return block / GROUP_BLOCKS * GROUP_LENGTH + j * GROUP_BLOCKS + block % GROUP_BLOCKS;
#else
    return block * BLOCK_LENGTH + j;
#endif
}

// ---- Packed values (pack.c) ----

// Returns non-zero if any value is q or more. Other kernels take only values that pass.
typedef uint32_t out_of_range_kernel(const uint8_t packed[POLY_BYTES]);
out_of_range_kernel PORTABLE(out_of_range), TUNED(out_of_range);
#define out_of_range TUNED(out_of_range)

// Packs any values. `packed` may start where `a` does.
typedef void pack_kernel(uint8_t *packed, const int16_t *a, size_t count);
pack_kernel PORTABLE(pack), TUNED(pack);
#define pack TUNED(pack)

// a = packed - a. In: a > q - 2^15, as a transform's values are. Out: any.
typedef void subtract_from_kernel(int16_t *a, const uint8_t *packed, size_t count);
subtract_from_kernel PORTABLE(subtract_from), TUNED(subtract_from);
#define subtract_from TUNED(subtract_from)

// Returns non-zero unless every value is a multiple of q. In: any.
typedef uint32_t any_nonzero_kernel(const int16_t *a, size_t count);
any_nonzero_kernel PORTABLE(any_nonzero), TUNED(any_nonzero);
#define any_nonzero TUNED(any_nonzero)

// ---- Products and inverses, block by block (blocks.c) ----

// a = a * b. In: any. Out: REDUCED_BOUND.
typedef void multiply_kernel(int16_t *a, const uint8_t *b, size_t first, size_t count);
multiply_kernel PORTABLE(multiply), TUNED(multiply);
#define multiply TUNED(multiply)

// a = a + b * c. In: TRANSFORMED_BOUND. Out: REDUCED_BOUND.
typedef void multiply_add_kernel(int16_t *a, const uint8_t *b, const uint8_t *c, size_t first,
                                 size_t count);
multiply_add_kernel PORTABLE(multiply_add), TUNED(multiply_add);
#define multiply_add TUNED(multiply_add)

// Every lane of b * c, one after the other. Out: REDUCED_BOUND.
typedef void multiply_lanes_kernel(int16_t lanes[N], const uint8_t b[POLY_BYTES],
                                   const uint8_t c[POLY_BYTES]);
multiply_lanes_kernel PORTABLE(multiply_lanes), TUNED(multiply_lanes);
#define multiply_lanes TUNED(multiply_lanes)

// Lane j of b * c. Out: REDUCED_BOUND. Not for AVX2.
typedef void multiply_lane_kernel(int16_t lane[BLOCKS], const uint8_t b[POLY_BYTES],
                                  const uint8_t c[POLY_BYTES], size_t j);
multiply_lane_kernel PORTABLE(multiply_lane), TUNED(multiply_lane);
#define multiply_lane TUNED(multiply_lane)

// The first half of an inversion: replaces each block by its adjugate, and notes its norm in
// `norms`, which has 2 * count entries in the back end's own format. Returns non-zero if some block
// has no inverse. In: any.
typedef uint32_t adjugate_kernel(int16_t *a, int16_t *norms, size_t first, size_t count);
adjugate_kernel PORTABLE(adjugate), TUNED(adjugate);
#define adjugate TUNED(adjugate)

// The second half: divides what adjugate() left by the norms. Out: REDUCED_BOUND.
typedef void divide_by_norms_kernel(int16_t *a, const int16_t *norms, size_t count);
divide_by_norms_kernel PORTABLE(divide_by_norms), TUNED(divide_by_norms);
#define divide_by_norms TUNED(divide_by_norms)

// ---- The transform (ntt.c) ----

// The transform of scale * ternary + constant, for a scale of 1 or 3 and a constant of 0 or 1.
// Out: TRANSFORMED_BOUND.
typedef void transform_kernel(int16_t a[N], const uint8_t ternary[TERNARY_BYTES], int scale,
                              int constant);
transform_kernel PORTABLE(transform), TUNED(transform);
#define transform TUNED(transform)

// Undoes the transform. In: REDUCED_BOUND. Out: the representatives in [-(q-1)/2, (q-1)/2].
typedef void untransform_lane_kernel(int16_t lane[BLOCKS]);
untransform_lane_kernel PORTABLE(untransform_lane), TUNED(untransform_lane);
#define untransform_lane TUNED(untransform_lane)

// ---- The transform, a sixth at a time (ntt.c); not for AVX2 ----

// Sixth number `which` of a transform depends only on the polynomial's fold: its remainder modulo
// x^(N/6) - v, for the root v of that sixth.

// The fold of scale * ternary, for |scale| <= SIXTH_BLOCKS. Out: FOLDED_BOUND, less one.
typedef void fold_kernel(int16_t a[SIXTH_LENGTH], const uint8_t ternary[TERNARY_BYTES],
                         size_t which, int scale);
fold_kernel PORTABLE(fold), TUNED(fold);
#define fold TUNED(fold)

// The same, added to `a`. In: UNTRANSFORMED_BOUND. Out: any.
typedef void fold_add_kernel(int16_t a[SIXTH_LENGTH], const uint8_t ternary[TERNARY_BYTES],
                             size_t which, int scale);
fold_add_kernel PORTABLE(fold_add), TUNED(fold_add);
#define fold_add TUNED(fold_add)

// From a fold to its blocks. In: FOLDED_BOUND. Out: TRANSFORMED_BOUND.
typedef void transform_fold_kernel(int16_t a[SIXTH_LENGTH], size_t which);
transform_fold_kernel PORTABLE(transform_fold), TUNED(transform_fold);
#define transform_fold TUNED(transform_fold)

// From blocks to SIXTH_BLOCKS times their fold. In: REDUCED_BOUND. Out: UNTRANSFORMED_BOUND.
typedef void untransform_sixth_kernel(int16_t a[SIXTH_LENGTH], size_t which);
untransform_sixth_kernel PORTABLE(untransform_sixth), TUNED(untransform_sixth);
#define untransform_sixth TUNED(untransform_sixth)

#ifndef KPQC_KERNELS_AVX2
// One sixth of what transform() gives.
KPQC_INLINE void transform_sixth(int16_t a[SIXTH_LENGTH], const uint8_t ternary[TERNARY_BYTES],
                                 size_t which, int scale, int constant) {
    fold(a, ternary, which, scale);
    a[0] = (int16_t)(a[0] + constant);
    transform_fold(a, which);
}
#endif

// ---- Ternary polynomials (ternary.c) ----

// Reduces a lane modulo 3 to {-1, 0, 1} and sets its bits in `ternary`, where they were clear.
// In: (q-1)/2.
typedef void deposit_lane_kernel(uint8_t ternary[TERNARY_BYTES], const int16_t lane[BLOCKS],
                                 size_t j);
deposit_lane_kernel PORTABLE(deposit_lane), TUNED(deposit_lane);
#define deposit_lane TUNED(deposit_lane)

#endif
