// The contract of each function that assembly or vector code may replace, but for the hashing of
// fast/expansion.h. Bounds are on absolute values, and poly.h defines them.
//
// For all of them: byte strings may be unaligned, values are word-aligned but for the output of
// sample_uniform, and arguments do not overlap unless it says so. No branch or address depends on a
// value or a byte. A kernel wipes the secret arrays that it keeps.
#ifndef MLKEM_KERNELS_H
#define MLKEM_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#include "kernel_choice.h"
#include "poly.h"
#include "replacements.h"

// The quickest alignment for the fast strategy's polynomials.
#ifndef POLY_ALIGNMENT
#define POLY_ALIGNMENT 4
#endif

// Three Keccak lanes, which offer sixteen values.
#define UNIFORM_STEP_BYTES 24
#define UNIFORM_STEP_VALUES 16

// ---- Coding ----

// Reduces any values to [0, q), and packs them at 12 bits.
void PORTABLE(pack)(uint8_t out[MLKEM_POLY_BYTES], const poly *p);
#ifndef pack
#define pack PORTABLE(pack)
#endif
__typeof__(PORTABLE(pack)) pack;

// Reads `count` values, a multiple of 32, and no byte beyond them. Out: [0, PACKED_BOUND].
void PORTABLE(unpack)(int16_t *values, const uint8_t *in, size_t count);
#ifndef unpack
#define unpack PORTABLE(unpack)
#endif
__typeof__(PORTABLE(unpack)) unpack;

// Not zero if any of the MLKEM_RANK packed polynomials has a value of q or more.
uint32_t PORTABLE(out_of_range)(const uint8_t *packed);
#ifndef out_of_range
#define out_of_range PORTABLE(out_of_range)
#endif
__typeof__(PORTABLE(out_of_range)) out_of_range;

// Each compresses and packs. `out` may equal `p`. In: 2q.
void PORTABLE(compress_u)(uint8_t out[MLKEM_U_BYTES], const poly *p);
#ifndef compress_u
#define compress_u PORTABLE(compress_u)
#endif
__typeof__(PORTABLE(compress_u)) compress_u;

void PORTABLE(compress_v)(uint8_t out[MLKEM_V_BYTES], const poly *p);
#ifndef compress_v
#define compress_v PORTABLE(compress_v)
#endif
__typeof__(PORTABLE(compress_v)) compress_v;

void PORTABLE(compress_message)(uint8_t out[MLKEM_SEED_BYTES], const poly *p);
#ifndef compress_message
#define compress_message PORTABLE(compress_message)
#endif
__typeof__(PORTABLE(compress_message)) compress_message;

// Each unpacks and decompresses to [0, q), and then stores, subtracts or adds. In: `p` within 2q.
void PORTABLE(decompress_u)(poly *p, const uint8_t in[MLKEM_U_BYTES]);
#ifndef decompress_u
#define decompress_u PORTABLE(decompress_u)
#endif
__typeof__(PORTABLE(decompress_u)) decompress_u;

void PORTABLE(subtract_v)(poly *p, const uint8_t in[MLKEM_V_BYTES]);
#ifndef subtract_v
#define subtract_v PORTABLE(subtract_v)
#endif
__typeof__(PORTABLE(subtract_v)) subtract_v;

void PORTABLE(add_message)(poly *p, const uint8_t in[MLKEM_SEED_BYTES]);
#ifndef add_message
#define add_message PORTABLE(add_message)
#endif
__typeof__(PORTABLE(add_message)) add_message;

// Not zero if the strings differ. `length` is a multiple of 32.
uint32_t PORTABLE(differ)(const uint8_t *a, const uint8_t *b, size_t length);
#ifndef differ
#define differ PORTABLE(differ)
#endif
__typeof__(PORTABLE(differ)) differ;

// ---- Sampling ----

// Keeps the 12-bit values below q, and returns their number. It may branch on them, and write to
// `out` as if it kept all. `length` is a positive multiple of UNIFORM_STEP_BYTES. In the streaming
// strategy the bytes may overlap `out`, if they start at least length / 3 bytes after it.
size_t PORTABLE(sample_uniform)(int16_t *out, const uint8_t *bytes, size_t length);
#ifndef sample_uniform
#define sample_uniform PORTABLE(sample_uniform)
#endif
__typeof__(PORTABLE(sample_uniform)) sample_uniform;

// The transform of a polynomial of s, e or y. Out: TRANSFORM_BOUND.
void PORTABLE(sample_transformed)(poly *p, const uint8_t stream[MLKEM_NOISE_STREAM_BYTES]);
#ifndef sample_transformed
#define sample_transformed PORTABLE(sample_transformed)
#endif
__typeof__(PORTABLE(sample_transformed)) sample_transformed;

// Adds a polynomial of e1 or e2. In: q.
void PORTABLE(add_error)(poly *p, const uint8_t stream[MLKEM_ERROR_STREAM_BYTES]);
#ifndef add_error
#define add_error PORTABLE(add_error)
#endif
__typeof__(PORTABLE(add_error)) add_error;

// ---- Transforms ----

// In: q. Out: TRANSFORM_BOUND.
void PORTABLE(ntt)(poly *p);
#ifndef ntt
#define ntt PORTABLE(ntt)
#endif
__typeof__(PORTABLE(ntt)) ntt;

// In: PRODUCT_BOUND. Out: q.
void PORTABLE(inverse_ntt)(poly *p);
#ifndef inverse_ntt
#define inverse_ntt PORTABLE(inverse_ntt)
#endif
__typeof__(PORTABLE(inverse_ntt)) inverse_ntt;

// The portable transforms are made of the next four.
//
// The first two layers, which leave four quarters. In: q. Out: FOLD_BOUND.
void PORTABLE(split_poly)(poly *p);
#ifndef split_poly
#define split_poly PORTABLE(split_poly)
#endif
__typeof__(PORTABLE(split_poly)) split_poly;

// The other five, on quarter `index`. In: FOLD_BOUND. Out: TRANSFORM_BOUND.
void PORTABLE(split_quarter)(int16_t values[QUARTER], size_t index);
#ifndef split_quarter
#define split_quarter PORTABLE(split_quarter)
#endif
__typeof__(PORTABLE(split_quarter)) split_quarter;

// Undoes split_quarter, but for a factor of 32. In: PRODUCT_BOUND. Out: 4 * PRODUCT_BOUND.
void PORTABLE(join_quarter)(int16_t values[QUARTER], size_t index);
#ifndef join_quarter
#define join_quarter PORTABLE(join_quarter)
#endif
__typeof__(PORTABLE(join_quarter)) join_quarter;

// Undoes split_poly, and that factor. In: 4 * PRODUCT_BOUND. Out: q.
void PORTABLE(join_poly)(poly *p);
#ifndef join_poly
#define join_poly PORTABLE(join_poly)
#endif
__typeof__(PORTABLE(join_poly)) join_poly;

// What split_poly would make of packed noise: all of it, or quarter `index`. Out: FOLD_BOUND.
void PORTABLE(fold_poly)(poly *p, const uint8_t packed[PACKED_NOISE_BYTES]);
#ifndef fold_poly
#define fold_poly PORTABLE(fold_poly)
#endif
__typeof__(PORTABLE(fold_poly)) fold_poly;

void PORTABLE(fold_quarter)(int16_t values[QUARTER], const uint8_t packed[PACKED_NOISE_BYTES],
                            size_t index);
#ifndef fold_quarter
#define fold_quarter PORTABLE(fold_quarter)
#endif
__typeof__(PORTABLE(fold_quarter)) fold_quarter;

// ---- Products of transforms. In: `a` in [0, PACKED_BOUND], and `b` within TRANSFORM_BOUND ----

// p = a . b. Out: PRODUCT_BOUND.
void PORTABLE(inner_product)(poly *p, const poly a[MLKEM_RANK], const poly b[MLKEM_RANK]);
#ifndef inner_product
#define inner_product PORTABLE(inner_product)
#endif
__typeof__(PORTABLE(inner_product)) inner_product;

// p += a . b. In: `p` within TRANSFORM_BOUND. Out: PRODUCT_BOUND more.
void PORTABLE(add_inner_product)(poly *p, const poly a[MLKEM_RANK], const poly b[MLKEM_RANK]);
#ifndef add_inner_product
#define add_inner_product PORTABLE(add_inner_product)
#endif
__typeof__(PORTABLE(add_inner_product)) add_inner_product;

// Adds the products of `count` values of `a` and `b` to those of `p` from `first` on. Both numbers
// are even, and `count` is positive. In: any `p`. Out: PRODUCT_BOUND.
void PORTABLE(add_products)(poly *p, const int16_t *a, const int16_t *b, size_t first,
                            size_t count);
#ifndef add_products
#define add_products PORTABLE(add_products)
#endif
__typeof__(PORTABLE(add_products)) add_products;

#endif
