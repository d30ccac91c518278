// The contract of each function that assembly or vector code may replace. fields.h, fast/streams.h
// and streaming/runs.h have more.
//
// Every input is secret unless its contract says otherwise. Byte strings may be unaligned. Compare
// residues mod q; all other results are exact.
#ifndef NCCSIGN_KERNELS_H
#define NCCSIGN_KERNELS_H

#include "kernel_choice.h"
#include "replacements.h"
#include "ring.h"

// ---- The transform, in the pieces that both strategies use

// The top four layers. In: at most q in size. Out: below 5 q.
void PORTABLE(forward_columns)(int32_t tile[ROWS * TILE_WIDTH]);

// The other layers, for the row of this number. In: below 5 q in size. Out: below 16 q.
void PORTABLE(forward_row)(int32_t f[ROW], size_t row);

// f = a f / 2^32 at one or more leaves, numbered from `first`. In: 0 <= a < q and |f| < 16 q.
// Out: below 0.6 q in size.
void PORTABLE(multiply_leaves)(int32_t *f, const int32_t *a, size_t first, size_t count);

// The inverse, times ROW / LEAF. In: below 0.6 q in size. Out: below 2 q.
void PORTABLE(inverse_row)(int32_t f[ROW], size_t row);

// The inverse, times 2^32 LEAF / ROW, which makes up for the factors that inverse_row and
// multiply_leaves bring. In: below 2 q in size. Out: below 0.6 q.
void PORTABLE(inverse_columns)(int32_t tile[ROWS * TILE_WIDTH]);

// ---- Rounding

// In: below q in size. Out: their parts, as rounding.h defines them.
void PORTABLE(split_row)(int32_t w[ROW]);

// ---- Samplers

// Takes public draws of three bytes each, a positive multiple of 8 of them. Writes those below q
// and returns how many there are. It may write to all `count` places. The draws may lie at the
// end of those, or further on.
size_t PORTABLE(keep_uniform)(int32_t *kept, const uint8_t *draws, size_t count);

// Takes eight draws of two bits, and a public mask with the lower bit of each that is wanted.
// Returns those as fields of three bits.
uint32_t PORTABLE(keep_ternary)(uint32_t draws, uint32_t wanted);

// ---- The fast strategy alone

// Takes N public residues in [0, q), and puts them in the order that its multiply_public wants.
void PORTABLE(arrange_public)(poly *a, const int32_t residues[N]);

// f = a f. In: at most q in size. Out: below 0.6 q.
void PORTABLE(multiply_public)(poly *f, const poly *a);

// Adds up TAU public windows of ROW words each. No sum may overflow.
void PORTABLE(sum_windows)(int32_t sums[ROW], const int32_t *const windows[TAU]);

#ifndef forward_columns
#define forward_columns PORTABLE(forward_columns)
#endif
#ifndef forward_row
#define forward_row PORTABLE(forward_row)
#endif
#ifndef multiply_leaves
#define multiply_leaves PORTABLE(multiply_leaves)
#endif
#ifndef inverse_row
#define inverse_row PORTABLE(inverse_row)
#endif
#ifndef inverse_columns
#define inverse_columns PORTABLE(inverse_columns)
#endif
#ifndef split_row
#define split_row PORTABLE(split_row)
#endif
#ifndef keep_uniform
#define keep_uniform PORTABLE(keep_uniform)
#endif
#ifndef keep_ternary
#define keep_ternary PORTABLE(keep_ternary)
#endif
#ifndef arrange_public
#define arrange_public PORTABLE(arrange_public)
#endif
#ifndef multiply_public
#define multiply_public PORTABLE(multiply_public)
#endif
#ifndef sum_windows
#define sum_windows PORTABLE(sum_windows)
#endif

__typeof__(PORTABLE(forward_columns)) forward_columns;
__typeof__(PORTABLE(forward_row)) forward_row;
__typeof__(PORTABLE(multiply_leaves)) multiply_leaves;
__typeof__(PORTABLE(inverse_row)) inverse_row;
__typeof__(PORTABLE(inverse_columns)) inverse_columns;
__typeof__(PORTABLE(split_row)) split_row;
__typeof__(PORTABLE(keep_uniform)) keep_uniform;
__typeof__(PORTABLE(keep_ternary)) keep_ternary;
__typeof__(PORTABLE(arrange_public)) arrange_public;
__typeof__(PORTABLE(multiply_public)) multiply_public;
__typeof__(PORTABLE(sum_windows)) sum_windows;

#endif
