// The arithmetic of NTRU+. Each kernel has a portable version, and the plain name stands for the
// one that this build uses.
//
// Polynomials come in five forms:
//
//   ternary  Two planes of bits (params.h).
//   blocks   A transformed polynomial, or `count` of its blocks from number `first` on, as int16_t.
//            Both numbers are multiples of GROUP_BLOCKS, or in Round 2 with the portable layout, of
//            half that. value_index() gives the layout.
//   packed   The same as 12-bit values in [0, q): the format of keys and ciphertexts.
//   operand  What products read: packed blocks, or in Round 2 what unpack_tiles() gives.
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
#include "kernel_choice.h"
#include "params.h"
#include "replacements.h"

#ifndef ALIGNED
#define ALIGNED _Alignas(4)
#endif

// Bounds on absolute values.
#define REDUCED_BOUND 2048
#define FOLDED_BOUND 19100
#define TRANSFORMED_BOUND 29500   // FOLDED_BOUND, and q/2 for each of at most six products
#define UNTRANSFORMED_BOUND 13000 // leaves room for FOLDED_BOUND

// Where the tuned kernels keep value j of a block. The portable ones use the second layout.
KPQC_INLINE size_t value_index(size_t block, size_t j) {
#ifdef VALUES_BY_GROUP
    return block / GROUP_BLOCKS * GROUP_LENGTH + j * GROUP_BLOCKS + block % GROUP_BLOCKS;
#else
    return block * BLOCK_LENGTH + j;
#endif
}

#ifdef NTRUPLUS_ROUND_2
typedef int16_t operand;
#define OPERAND_LENGTH(blocks) (BLOCK_LENGTH * (blocks))
#define OPERAND_BOUND 4095
#define LANE_BLOCKS (GROUP_BLOCKS / 2)

// ---- Packed values (round2/tiles.c) ----

// A tile is four rows of values. The 48 bits of each column are stored as three rows of 16-bit
// digits. If N is not a multiple of TILE_LENGTH, the last tile is half as wide.
#define TILE_WIDTH 16
#define TILE_LENGTH (4 * TILE_WIDTH)
#define TILE_BYTES (6 * TILE_WIDTH)

// Packs any values, which make whole tiles; with VALUES_BY_GROUP, a whole polynomial. `packed` may
// start where `a` does.
typedef void pack_tiles_kernel(uint8_t *packed, const int16_t *a, size_t length);
#ifndef pack_tiles
#define pack_tiles PORTABLE(pack_tiles)
#endif
pack_tiles_kernel PORTABLE(pack_tiles), pack_tiles;

// Unpacks values from number `start` on. Both numbers are multiples of 8; with VALUES_BY_GROUP, 0
// and N. Out: in [0, OPERAND_BOUND].
typedef void unpack_tiles_kernel(int16_t *a, const uint8_t packed[POLY_BYTES], size_t start,
                                 size_t length);
#ifndef unpack_tiles
#define unpack_tiles PORTABLE(unpack_tiles)
#endif
unpack_tiles_kernel PORTABLE(unpack_tiles), unpack_tiles;
#else
typedef uint8_t operand;
#define OPERAND_LENGTH(blocks) PACKED_BYTES(blocks)
#define OPERAND_BOUND (Q - 1)
#define LANE_BLOCKS BLOCKS

// ---- Packed values (final/pack.c) ----

// Returns non-zero if any value is q or more. Other kernels take only values that pass.
typedef uint32_t out_of_range_kernel(const uint8_t packed[POLY_BYTES]);
#ifndef out_of_range
#define out_of_range PORTABLE(out_of_range)
#endif
out_of_range_kernel PORTABLE(out_of_range), out_of_range;

// Packs any values. `packed` may start where `a` does.
typedef void pack_kernel(uint8_t *packed, const int16_t *a, size_t count);
#ifndef pack
#define pack PORTABLE(pack)
#endif
pack_kernel PORTABLE(pack), pack;
#endif

// ---- Differences, products and inverses, block by block (blocks.c) ----

// a = b - a. In: a >= OPERAND_BOUND - INT16_MAX, as a transform's values are. Out: any.
typedef void subtract_from_kernel(int16_t *a, const operand *b, size_t count);
#ifndef subtract_from
#define subtract_from PORTABLE(subtract_from)
#endif
subtract_from_kernel PORTABLE(subtract_from), subtract_from;

// Returns non-zero unless every value is a multiple of q. In: any.
typedef uint32_t any_nonzero_kernel(const int16_t *a, size_t count);
#ifndef any_nonzero
#define any_nonzero PORTABLE(any_nonzero)
#endif
any_nonzero_kernel PORTABLE(any_nonzero), any_nonzero;

// a = a * b / KEY_SCALE. In: any. Out: REDUCED_BOUND, which only streaming needs; with
// VALUES_BY_GROUP, any.
typedef void multiply_kernel(int16_t *a, const operand *b, size_t first, size_t count);
#ifndef multiply
#define multiply PORTABLE(multiply)
#endif
multiply_kernel PORTABLE(multiply), multiply;

// a = a + b * c / KEY_SCALE. In: TRANSFORMED_BOUND. Out: any.
typedef void multiply_add_kernel(int16_t *a, const operand *b, const operand *c, size_t first,
                                 size_t count);
#ifndef multiply_add
#define multiply_add PORTABLE(multiply_add)
#endif
multiply_add_kernel PORTABLE(multiply_add), multiply_add;

// Every lane of b * c, one after the other. Out: REDUCED_BOUND.
typedef void multiply_lanes_kernel(int16_t lanes[N], const operand *b, const operand *c);
#ifndef multiply_lanes
#define multiply_lanes PORTABLE(multiply_lanes)
#endif
multiply_lanes_kernel PORTABLE(multiply_lanes), multiply_lanes;

// Lane j of b * c, for LANE_BLOCKS blocks. Out: REDUCED_BOUND.
typedef void multiply_lane_kernel(int16_t lane[LANE_BLOCKS], const operand *b, const operand *c,
                                  size_t j, size_t first);
#ifndef multiply_lane
#define multiply_lane PORTABLE(multiply_lane)
#endif
multiply_lane_kernel PORTABLE(multiply_lane), multiply_lane;

// The first half of an inversion: replaces each block by its adjugate, and notes its norm in
// `norms`, which has 2 * count entries in the back end's own format. Returns non-zero if some block
// has no inverse. In: any.
typedef uint32_t adjugate_kernel(int16_t *a, int16_t *norms, size_t first, size_t count);
#ifndef adjugate
#define adjugate PORTABLE(adjugate)
#endif
adjugate_kernel PORTABLE(adjugate), adjugate;

// The second half: divides what adjugate() left by the norms. It also multiplies by the square of
// KEY_SCALE, which takes a stored key to its stored inverse. Out: REDUCED_BOUND.
typedef void divide_by_norms_kernel(int16_t *a, const int16_t *norms, size_t count);
#ifndef divide_by_norms
#define divide_by_norms PORTABLE(divide_by_norms)
#endif
divide_by_norms_kernel PORTABLE(divide_by_norms), divide_by_norms;

// ---- The transform (ntt.c) ----

// The transform of scale * ternary + constant, for a scale of 1 or 3 and a constant of 0 or 1.
// Out: TRANSFORMED_BOUND.
typedef void transform_kernel(int16_t a[N], const uint8_t ternary[TERNARY_BYTES], int scale,
                              int constant);
#ifndef transform
#define transform PORTABLE(transform)
#endif
transform_kernel PORTABLE(transform), transform;

// Undoes the transform. In: REDUCED_BOUND. Out: the representatives in [-(q-1)/2, (q-1)/2].
typedef void untransform_lane_kernel(int16_t lane[BLOCKS]);
#ifndef untransform_lane
#define untransform_lane PORTABLE(untransform_lane)
#endif
untransform_lane_kernel PORTABLE(untransform_lane), untransform_lane;

// ---- The transform, a sixth at a time (ntt.c) ----

// Sixth number `which` of a transform depends only on the polynomial's fold: its remainder modulo
// x^(N/6) - v, for the root v of that sixth.

// The fold of scale * ternary, for |scale| <= SIXTH_BLOCKS. Out: FOLDED_BOUND, less one.
typedef void fold_kernel(int16_t a[SIXTH_LENGTH], const uint8_t ternary[TERNARY_BYTES],
                         size_t which, int scale);
#ifndef fold
#define fold PORTABLE(fold)
#endif
fold_kernel PORTABLE(fold), fold;

// The same, added to `a`. In: UNTRANSFORMED_BOUND. Out: any.
typedef void fold_add_kernel(int16_t a[SIXTH_LENGTH], const uint8_t ternary[TERNARY_BYTES],
                             size_t which, int scale);
#ifndef fold_add
#define fold_add PORTABLE(fold_add)
#endif
fold_add_kernel PORTABLE(fold_add), fold_add;

// From a fold to its blocks. In: FOLDED_BOUND. Out: TRANSFORMED_BOUND.
typedef void transform_fold_kernel(int16_t a[SIXTH_LENGTH], size_t which);
#ifndef transform_fold
#define transform_fold PORTABLE(transform_fold)
#endif
transform_fold_kernel PORTABLE(transform_fold), transform_fold;

// From blocks to SIXTH_BLOCKS times their fold. In: REDUCED_BOUND. Out: UNTRANSFORMED_BOUND.
typedef void untransform_sixth_kernel(int16_t a[SIXTH_LENGTH], size_t which);
#ifndef untransform_sixth
#define untransform_sixth PORTABLE(untransform_sixth)
#endif
untransform_sixth_kernel PORTABLE(untransform_sixth), untransform_sixth;

// One sixth of what transform() gives, in the portable layout.
KPQC_INLINE void transform_sixth(int16_t a[SIXTH_LENGTH], const uint8_t ternary[TERNARY_BYTES],
                                 size_t which, int scale, int constant) {
    fold(a, ternary, which, scale);
    a[0] = (int16_t)(a[0] + constant);
    transform_fold(a, which);
}

// ---- Ternary polynomials (ternary.c) ----

// Reduces a lane modulo 3 to {-1, 0, 1} and sets its bits in `ternary`, where they were clear.
// In: (q-1)/2.
typedef void deposit_lane_kernel(uint8_t ternary[TERNARY_BYTES], const int16_t lane[BLOCKS],
                                 size_t j);
#ifndef deposit_lane
#define deposit_lane PORTABLE(deposit_lane)
#endif
deposit_lane_kernel PORTABLE(deposit_lane), deposit_lane;

// Undoes the transform of b * c, and reduces its centred coefficients modulo 3. `scratch` is left
// with secrets.
typedef void product_mod_3_kernel(uint8_t ternary[TERNARY_BYTES], int16_t scratch[N],
                                  const operand *b, const operand *c);
#ifndef product_mod_3
#define product_mod_3 PORTABLE(product_mod_3)
#endif
product_mod_3_kernel PORTABLE(product_mod_3), product_mod_3;

#endif
