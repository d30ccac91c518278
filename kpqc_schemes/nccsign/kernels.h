// The contract of each function that assembly or vector code may replace. fields.h, fast/streams.h
// and streaming/runs.h have more.
//
// Every input is secret unless its contract says otherwise. Byte strings may be unaligned. Compare
// residues mod q; all other results are exact.
#ifndef NCCSIGN_KERNELS_H
#define NCCSIGN_KERNELS_H

#include "ring.h"

// ---- The transform, in the pieces that both strategies use

#define forward_columns_portable KPQC_NAME(forward_columns_portable)
#define forward_row_portable KPQC_NAME(forward_row_portable)
#define multiply_leaves_portable KPQC_NAME(multiply_leaves_portable)
#define inverse_row_portable KPQC_NAME(inverse_row_portable)
#define inverse_columns_portable KPQC_NAME(inverse_columns_portable)

// The top four layers. In: at most q in size. Out: below 5 q.
void forward_columns_portable(int32_t tile[ROWS * TILE_WIDTH]);

// The other layers, for the row of this number. In: below 5 q in size. Out: below 16 q.
void forward_row_portable(int32_t f[ROW], size_t row);

// f = a f / 2^32 at one or more leaves, numbered from `first`. In: 0 <= a < q and |f| < 16 q.
// Out: below 0.6 q in size.
void multiply_leaves_portable(int32_t *f, const int32_t *a, size_t first, size_t count);

// The inverse, times ROW / LEAF. In: below 0.6 q in size. Out: below 2 q.
void inverse_row_portable(int32_t f[ROW], size_t row);

// The inverse, times 2^32 LEAF / ROW, which makes up for the factors that inverse_row and
// multiply_leaves bring. In: below 2 q in size. Out: below 0.6 q.
void inverse_columns_portable(int32_t tile[ROWS * TILE_WIDTH]);

// ---- Rounding

#define split_row_portable KPQC_NAME(split_row_portable)

// In: below q in size. Out: their parts, as rounding.h defines them.
void split_row_portable(int32_t w[ROW]);

// ---- Samplers

#define keep_uniform_portable KPQC_NAME(keep_uniform_portable)
#define keep_ternary_portable KPQC_NAME(keep_ternary_portable)

// Takes public draws of three bytes each, a positive multiple of 8 of them. Writes those below q
// and returns how many there are. It may write to all `count` places. The draws may lie at the
// end of those, or further on.
size_t keep_uniform_portable(int32_t *kept, const uint8_t *draws, size_t count);

// Takes eight draws of two bits, and a public mask with the lower bit of each that is wanted.
// Returns those as fields of three bits.
uint32_t keep_ternary_portable(uint32_t draws, uint32_t wanted);

// ---- The fast strategy alone

#define arrange_public_portable KPQC_NAME(arrange_public_portable)
#define multiply_public_portable KPQC_NAME(multiply_public_portable)
#define sum_windows_portable KPQC_NAME(sum_windows_portable)

// Takes N public residues in [0, q), and puts them in the order that its multiply_public wants.
void arrange_public_portable(poly *a, const int32_t residues[N]);

// f = a f. In: at most q in size. Out: below 0.6 q.
void multiply_public_portable(poly *f, const poly *a);

// Adds up TAU public windows of ROW words each. No sum may overflow.
void sum_windows_portable(int32_t sums[ROW], const int32_t *const windows[TAU]);

#ifdef KPQC_KERNELS_M4
#define ON_M4(name) KPQC_NAME(name##_m4)
#define ON_AVX2(name) name##_portable
#define ON_BOTH(name) KPQC_NAME(name##_m4)
#elif defined(KPQC_KERNELS_AVX2)
#define ON_M4(name) name##_portable
#define ON_AVX2(name) KPQC_NAME(name##_avx2)
#define ON_BOTH(name) KPQC_NAME(name##_avx2)
#else
#define ON_M4(name) name##_portable
#define ON_AVX2(name) name##_portable
#define ON_BOTH(name) name##_portable
#endif

#define forward_columns ON_M4(forward_columns)
#define forward_row ON_M4(forward_row)
#define multiply_leaves ON_M4(multiply_leaves)
#define inverse_row ON_M4(inverse_row)
#define inverse_columns ON_M4(inverse_columns)
#define split_row ON_M4(split_row)
#define keep_uniform ON_BOTH(keep_uniform)
#define keep_ternary ON_AVX2(keep_ternary)
#define arrange_public ON_AVX2(arrange_public)
#define multiply_public ON_AVX2(multiply_public)
#define sum_windows ON_BOTH(sum_windows)

__typeof__(forward_columns_portable) forward_columns;
__typeof__(forward_row_portable) forward_row;
__typeof__(multiply_leaves_portable) multiply_leaves;
__typeof__(inverse_row_portable) inverse_row;
__typeof__(inverse_columns_portable) inverse_columns;
__typeof__(split_row_portable) split_row;
__typeof__(keep_uniform_portable) keep_uniform;
__typeof__(keep_ternary_portable) keep_ternary;
__typeof__(arrange_public_portable) arrange_public;
__typeof__(multiply_public_portable) multiply_public;
__typeof__(sum_windows_portable) sum_windows;

#endif
