// The contract of each function that assembly or vector code may replace. fields.h,
// fast/products.h, fast/streams.h and streaming/{sums,sparse}.h have more.
//
// Every input is secret unless its contract says otherwise. Byte strings may be unaligned. Compare
// residues mod q; all other results are exact.
#ifndef MLDSA_KERNELS_H
#define MLDSA_KERNELS_H

#include "kernel_choice.h"
#include "replacements.h"
#include "ring.h"

// ---- The transform, in pieces

// The top two layers. In: at most q in size. Out: below 3 q.
void PORTABLE(forward_top)(poly *f);

// The other six, for the quarter of this number. In: below 7 q in size. They add under 4 q to that.
void PORTABLE(forward_quarter)(int32_t f[QUARTER], size_t quarter);

// The inverse, times QUARTER. In: at most q in size. Out: at most 64 q.
void PORTABLE(inverse_quarter)(int32_t f[QUARTER], size_t quarter);

// The inverse, times 2^32 / QUARTER. In: at most 64 q in size. Out: at most 0.75 q.
void PORTABLE(inverse_top)(poly *f);

// ---- The whole transform, which only the fast strategy uses

// In: at most q in size. Out: below 10 q.
void PORTABLE(ntt)(poly *f);

// The inverse, times 2^32. In: at most q in size. Out: at most 0.75 q.
void PORTABLE(inverse_ntt)(poly *f);

// Sums a[j] b[j] / 2^32 place by place, over 1, COLUMNS or COLUMNS + 1 terms. `out` may be a[0].
// In: below 10 q in size, and all but the first of `a` below q. Out: below 0.85 q.
void PORTABLE(multiply_sum)(poly *out, const poly *a, const poly *b, size_t terms);

// ---- Rounding and sampling

// Packs the high parts of a positive multiple of 16 values, and leaves their low parts in their
// place. rounding.h defines both. In: at most 0.75 q in size.
void PORTABLE(split_commitment)(uint8_t *highs, int32_t *w, size_t count);

// `a` has room for `count` values, a positive multiple of 16, and its last three quarters hold that
// many public draws. Moves those below q to its start, and returns how many there are.
size_t PORTABLE(keep_uniform)(int32_t *a, size_t count);

#ifndef forward_top
#define forward_top PORTABLE(forward_top)
#endif
#ifndef forward_quarter
#define forward_quarter PORTABLE(forward_quarter)
#endif
#ifndef inverse_quarter
#define inverse_quarter PORTABLE(inverse_quarter)
#endif
#ifndef inverse_top
#define inverse_top PORTABLE(inverse_top)
#endif
#ifndef ntt
#define ntt PORTABLE(ntt)
#endif
#ifndef inverse_ntt
#define inverse_ntt PORTABLE(inverse_ntt)
#endif
#ifndef multiply_sum
#define multiply_sum PORTABLE(multiply_sum)
#endif
#ifndef split_commitment
#define split_commitment PORTABLE(split_commitment)
#endif
#ifndef keep_uniform
#define keep_uniform PORTABLE(keep_uniform)
#endif

__typeof__(PORTABLE(forward_top)) forward_top;
__typeof__(PORTABLE(forward_quarter)) forward_quarter;
__typeof__(PORTABLE(inverse_quarter)) inverse_quarter;
__typeof__(PORTABLE(inverse_top)) inverse_top;
__typeof__(PORTABLE(ntt)) ntt;
__typeof__(PORTABLE(inverse_ntt)) inverse_ntt;
__typeof__(PORTABLE(multiply_sum)) multiply_sum;
__typeof__(PORTABLE(split_commitment)) split_commitment;
__typeof__(PORTABLE(keep_uniform)) keep_uniform;

#endif
