// The functions that assembly or vector code may replace. Each has a portable version,
// NAME_portable, and may have a NAME_m4 or NAME_avx2; the plain name stands for the one in use.
//
// Unless a contract calls an operand public, no branch or address may depend on it. Counts and
// indices are always public. Elements are 8-byte aligned; byte strings have any alignment.
#ifndef AIMER_KERNELS_H
#define AIMER_KERNELS_H

#include "field.h"
#include "kernel_choice.h"
#ifdef KPQC_KERNELS_AVX2
#include "shuffles_avx2.h"
#endif

// ---- Single elements ----

// Replaces two limbs with their carry-less product, the low half first.
typedef void gf_multiply_limbs_kernel(uint64_t pair[2]);
gf_multiply_limbs_kernel PORTABLE(gf_multiply_limbs), ON_M4(gf_multiply_limbs);
#define gf_multiply_limbs ON_M4(gf_multiply_limbs)

// sum += a * b. The operands may coincide.
typedef void gf_mul_add_kernel(gf *sum, const gf *a, const gf *b);
gf_mul_add_kernel PORTABLE(gf_mul_add), ON_AVX2(gf_mul_add);
#define gf_mul_add ON_AVX2(gf_mul_add)

// Squares x in place, `times` >= 0 times.
typedef void gf_square_kernel(gf *x, unsigned times);
gf_square_kernel PORTABLE(gf_square), ON_BOTH(gf_square);
#define gf_square ON_BOTH(gf_square)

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
aimer_upper_chunk_kernel PORTABLE(aimer_upper_chunk), ON_M4(aimer_upper_chunk);
#define aimer_upper_chunk ON_M4(aimer_upper_chunk)

// Adds to sum the image under L of the chunk's bits of x. No sum is also an x.
typedef void aimer_lower_chunk_kernel(gf *sum, const gf *x, size_t stride, size_t count,
                                      const uint8_t *rows, unsigned first);
aimer_lower_chunk_kernel PORTABLE(aimer_lower_chunk), ON_M4(aimer_lower_chunk);
#define aimer_lower_chunk ON_M4(aimer_lower_chunk)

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
aimer_tabulate_subsets_kernel PORTABLE(aimer_tabulate_subsets), ON_M4(aimer_tabulate_subsets);
#define aimer_tabulate_subsets ON_M4(aimer_tabulate_subsets)

// Adds to sum[k] the four subsets that the public bytes from picks[k * AIMER_BYTES] on name.
typedef void aimer_add_subsets_kernel(aimer_slice sum[AIMER_BITS], const aimer_tables *tables,
                                      const uint8_t *picks);
aimer_add_subsets_kernel PORTABLE(aimer_add_subsets), ON_M4(aimer_add_subsets);
#define aimer_add_subsets ON_M4(aimer_add_subsets)

// Fills `multiples`.
typedef void aimer_tabulate_multiples_kernel(aimer_tables *tables,
                                             const aimer_slice x[AIMER_SEGMENT]);
aimer_tabulate_multiples_kernel PORTABLE(aimer_tabulate_multiples), ON_M4(aimer_tabulate_multiples);
#define aimer_tabulate_multiples ON_M4(aimer_tabulate_multiples)

// Adds the tabulated segment times a public factor, unreduced.
typedef void aimer_add_multiples_kernel(aimer_slice sum[AIMER_SEGMENT + AIMER_BITS],
                                        const aimer_tables *tables, const gf *factor);
aimer_add_multiples_kernel PORTABLE(aimer_add_multiples), ON_M4(aimer_add_multiples);
#define aimer_add_multiples ON_M4(aimer_add_multiples)

// ---- Whole repetitions, for the fast strategy ----
//
// These take several repetitions at once and leave the order of work open. So a back end can hash
// four nodes or leaves at a time, across repetitions near the roots, or write them straight into a
// Keccak state; and it can slice 32 parties, of one repetition or two, by bit or by byte, index
// tables of shares by the public operand, and reduce once for each sum of products.

// How many repetitions the verifier holds, and so hands to a kernel, at a time.
#ifdef KPQC_KERNELS_AVX2
#define AIMER_GROUP (AIMER_PARTIES == 16 ? 8 : 2)
#else
#define AIMER_GROUP 1
#endif

// A public key, expanded. avx2 adds tables of its own.
typedef struct {
    gf_matrix maps[AIMER_MAPS];
    gf offsets[AIMER_MIXED];
    uint8_t image[AIMER_BYTES];
#ifdef KPQC_KERNELS_AVX2
    gf_shuffle_map shuffle_maps[AIMER_MAPS];
    gf_shuffle_map shuffle_outputs[AIMER_PRODUCTS]; // from x to z, but for any constant
    gf_bytesliced last_offsets[AIMER_MIXED];        // zero but for the last of 16 parties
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
aimer_prepare_kernel PORTABLE(aimer_prepare), ON_AVX2(aimer_prepare);
#define aimer_prepare ON_AVX2(aimer_prepare)

// In: index, hidden, and in the tree either the root or the siblings of the hidden leaf and of its
// ancestors. Out: all nodes below those, and their parties' commitments and uncorrected tapes. The
// hidden party's tape is zero; its commitment, leaf and ancestors are unspecified.
typedef void aimer_expand_kernel(aimer_repetition *repetitions, size_t count,
                                 const uint8_t salt[AIMER_BYTES]);
aimer_expand_kernel PORTABLE(aimer_expand), ON_AVX2(aimer_expand);
#define aimer_expand ON_AVX2(aimer_expand)

// The product check. In: hidden, hidden_alpha, epsilons and the corrected tapes. Out: in each tape,
// the party's alpha in place of a and its v in place of c; its other elements are unspecified. The
// hidden party gets hidden_alpha, and the sum of the other v. Alphas and their sum are public.
typedef void aimer_simulate_kernel(aimer_repetition *repetitions, size_t count,
                                   const aimer_instance *instance);
aimer_simulate_kernel PORTABLE(aimer_simulate), ON_AVX2(aimer_simulate);
#define aimer_simulate ON_AVX2(aimer_simulate)

#endif
