// The functions that assembly or vector code may replace. Each has a portable version,
// NAME_portable, and the plain name stands for it unless replacements.h names another.
//
// Unless a contract calls an operand public, no branch or address may depend on it. Counts and
// indices are always public. Elements are 8-byte aligned; byte strings have any alignment.
#ifndef AIMER_KERNELS_H
#define AIMER_KERNELS_H

#include "field.h"
#include "kernel_choice.h"
#include "replacements.h"

// ---- Single elements ----

// Replaces two limbs with their carry-less product, the low half first. Products use it only
// where the back end defines AIMER_CALLS_MULTIPLY_LIMBS, and otherwise inline the portable code.
typedef void gf_multiply_limbs_kernel(uint64_t pair[2]);
#ifndef gf_multiply_limbs
#define gf_multiply_limbs PORTABLE(gf_multiply_limbs)
#endif
gf_multiply_limbs_kernel PORTABLE(gf_multiply_limbs), gf_multiply_limbs;

// sum += a * b. The operands may coincide.
typedef void gf_mul_add_kernel(gf *sum, const gf *a, const gf *b);
#ifndef gf_mul_add
#define gf_mul_add PORTABLE(gf_mul_add)
#endif
gf_mul_add_kernel PORTABLE(gf_mul_add), gf_mul_add;

// Squares x in place, `times` >= 0 times.
typedef void gf_square_kernel(gf *x, unsigned times);
#ifndef gf_square
#define gf_square PORTABLE(gf_square)
#endif
gf_square_kernel PORTABLE(gf_square), gf_square;

// sum += matrix(x), for a public matrix and distinct sum and x. It has no tuned version.
#define gf_matrix_add KPQC_NAME(gf_matrix_add)
void gf_matrix_add(gf *sum, const gf *x, const gf_matrix *matrix);

// ---- A map as it is squeezed ----
//
// A map is x -> L(U(x)), and both factors come from the same public rows w_0, w_1, ...: U sends X^k
// to X^k plus the terms of w_k below it, and L to X^k plus the terms above it. `rows` encodes the
// AIMER_CHUNK_ROWS rows from w_first on, and `first` is a multiple of that number. Each call serves
// `count` elements, which lie `stride` elements apart.

#define AIMER_CHUNK_ROWS 8

// Called for every chunk in rising order, this replaces x with U(x).
typedef void aimer_upper_chunk_kernel(gf *x, size_t stride, size_t count, const uint8_t *rows,
                                      unsigned first);
#ifndef aimer_upper_chunk
#define aimer_upper_chunk PORTABLE(aimer_upper_chunk)
#endif
aimer_upper_chunk_kernel PORTABLE(aimer_upper_chunk), aimer_upper_chunk;

// Adds to sum the image under L of the chunk's bits of x. No sum is also an x.
typedef void aimer_lower_chunk_kernel(gf *sum, const gf *x, size_t stride, size_t count,
                                      const uint8_t *rows, unsigned first);
#ifndef aimer_lower_chunk
#define aimer_lower_chunk PORTABLE(aimer_lower_chunk)
#endif
aimer_lower_chunk_kernel PORTABLE(aimer_lower_chunk), aimer_lower_chunk;

// ---- Bit slices ----
//
// A slice is one coefficient of AIMER_LANES parties. Products and maps tabulate sums of slices and
// let the public operand pick among them, so no address depends on a share. Runs of slices are
// 4-byte aligned.

#if AIMER_LANES == 16
typedef uint16_t aimer_slice;
#else
typedef uint32_t aimer_slice;
#endif

// How many slices a product takes at a time: a whole element, or half of one with 32 lanes.
#define AIMER_SEGMENT (AIMER_BITS * 16 / AIMER_LANES)
#define AIMER_SLICES_PER_WORD (32 / AIMER_LANES)
#define AIMER_MULTIPLE_WORDS ((AIMER_SEGMENT + 2) / AIMER_SLICES_PER_WORD + 1)

// Room for the kernels' tables, which are as secret as the slices. The caller wipes it.
typedef union {
    // [g][u]: the sum of the slices 8g + k for which u has bit k.
    _Alignas(4) aimer_slice subsets[4][256];
    // [w][u]: word w of a segment times the polynomial u.
    aimer_slice multiples[AIMER_MULTIPLE_WORDS][16][AIMER_SLICES_PER_WORD];
} aimer_tables;

// Fills `subsets`.
typedef void aimer_tabulate_subsets_kernel(aimer_tables *tables, const aimer_slice x[32]);
#ifndef aimer_tabulate_subsets
#define aimer_tabulate_subsets PORTABLE(aimer_tabulate_subsets)
#endif
aimer_tabulate_subsets_kernel PORTABLE(aimer_tabulate_subsets), aimer_tabulate_subsets;

// Adds to sum[k] the four subsets that the public bytes from picks[k * AIMER_BYTES] on name.
typedef void aimer_add_subsets_kernel(aimer_slice sum[AIMER_BITS], const aimer_tables *tables,
                                      const uint8_t *picks);
#ifndef aimer_add_subsets
#define aimer_add_subsets PORTABLE(aimer_add_subsets)
#endif
aimer_add_subsets_kernel PORTABLE(aimer_add_subsets), aimer_add_subsets;

// Fills `multiples`.
typedef void aimer_tabulate_multiples_kernel(aimer_tables *tables,
                                             const aimer_slice x[AIMER_SEGMENT]);
#ifndef aimer_tabulate_multiples
#define aimer_tabulate_multiples PORTABLE(aimer_tabulate_multiples)
#endif
aimer_tabulate_multiples_kernel PORTABLE(aimer_tabulate_multiples), aimer_tabulate_multiples;

// Adds the tabulated segment times a public factor, unreduced.
typedef void aimer_add_multiples_kernel(aimer_slice sum[AIMER_SEGMENT + AIMER_BITS],
                                        const aimer_tables *tables, const gf *factor);
#ifndef aimer_add_multiples
#define aimer_add_multiples PORTABLE(aimer_add_multiples)
#endif
aimer_add_multiples_kernel PORTABLE(aimer_add_multiples), aimer_add_multiples;

// ---- Whole repetitions, for the fast strategy ----
//
// These take several repetitions at once and leave the order of work open. So a back end can hash
// four nodes or leaves at a time, across repetitions near the roots, or write them straight into a
// Keccak state; and it can slice 32 parties, of one repetition or two, by bit or by byte, index
// tables of shares by the public operand, and reduce once for each sum of products.

// How many repetitions the verifier holds, and so hands to a kernel, at a time.
#ifndef AIMER_GROUP
#define AIMER_GROUP 1
#endif

// A public key, expanded. A back end may add tables of its own.
typedef struct {
    gf_matrix maps[AIMER_MAPS];
    gf offsets[AIMER_MIXED];
    uint8_t image[AIMER_BYTES];
#ifdef AIMER_INSTANCE_TABLES
    AIMER_INSTANCE_TABLES
#endif
} aimer_instance;

typedef struct {
    unsigned index;
    unsigned hidden;            // a party, or AIMER_NOBODY
    gf tree[2 * AIMER_PARTIES]; // node k has children 2k and 2k + 1; the root is node 1
    uint8_t commitments[AIMER_PARTIES][AIMER_DIGEST_BYTES];
    gf tapes[AIMER_PARTIES][AIMER_TAPE];
    gf epsilons[AIMER_PRODUCTS];  // public
    gf hidden_alpha[AIMER_MASKS]; // public; unused if nobody is hidden
} aimer_repetition;

// `stream` is the AIMER_STREAM_BYTES bytes of XOF(iv). Everything here is public.
typedef void aimer_prepare_kernel(aimer_instance *instance, const uint8_t *stream,
                                  const uint8_t image[AIMER_BYTES]);
#ifndef aimer_prepare
#define aimer_prepare PORTABLE(aimer_prepare)
#endif
aimer_prepare_kernel PORTABLE(aimer_prepare), aimer_prepare;

// In: index, hidden, and in the tree either the root or the siblings of the hidden leaf and of its
// ancestors. Out: all nodes below those, and their parties' commitments and uncorrected tapes. The
// hidden party's tape is zero; its commitment, leaf and ancestors are unspecified.
typedef void aimer_expand_kernel(aimer_repetition *repetitions, size_t count,
                                 const uint8_t salt[AIMER_BYTES]);
#ifndef aimer_expand
#define aimer_expand PORTABLE(aimer_expand)
#endif
aimer_expand_kernel PORTABLE(aimer_expand), aimer_expand;

// The product check. In: hidden, hidden_alpha, epsilons and the corrected tapes. Out: in each tape,
// the party's alpha in place of a and its v in place of c; its other elements are unspecified. The
// hidden party gets hidden_alpha, and the sum of the other v. Alphas and their sum are public.
typedef void aimer_simulate_kernel(aimer_repetition *repetitions, size_t count,
                                   const aimer_instance *instance);
#ifndef aimer_simulate
#define aimer_simulate PORTABLE(aimer_simulate)
#endif
aimer_simulate_kernel PORTABLE(aimer_simulate), aimer_simulate;

#endif
