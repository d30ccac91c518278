// The parameter sets, chosen by NCCSIGN_LEVEL, and the layout of keys and signatures. Assembly
// includes this too.
#ifndef NCCSIGN_PARAMS_H
#define NCCSIGN_PARAMS_H

// N, Q         the ring is Z[X] / (X^N - X^(N/2) + 1), mod Q
// LEAF         coefficients in each residue of the transform
// T0_BITS      of t, which the public key leaves out: d in the papers
// TAU          terms in a challenge
// MASK_BITS    of a coefficient of the mask y or the response z
// HIGH_BITS    of the high part of a coefficient of the commitment w
// PLACE_BITS   of a drawn place in the challenge
#if NCCSIGN_LEVEL == 1
#define N 1152
#define Q 8401537
#define LEAF 1
#define T0_BITS 12
#define TAU 25
#define MASK_BITS 19
#define HIGH_BITS 5
#define PLACE_BITS 11
#elif NCCSIGN_LEVEL == 3
#define N 1536
#define Q 8397313
#define LEAF 3
#define T0_BITS 12
#define TAU 29
#define MASK_BITS 19
#define HIGH_BITS 5
#define PLACE_BITS 11
#else
#define N 2304
#define Q 8404993
#define LEAF 1
#define T0_BITS 13
#define TAU 32
#define MASK_BITS 20
#define HIGH_BITS 4
#define PLACE_BITS 12
#endif

#define HALF (N / 2)
#define Q_BITS 24
#define T1_BITS (Q_BITS - T0_BITS)
#define SECRET_BITS 3
#define HIGHS (1 << HIGH_BITS)
#define BETA (2 * TAU)
#define GAMMA1 (1 << (MASK_BITS - 1))
#define GAMMA2 ((Q - 1) / (2 * HIGHS))
#define STEP (2 * GAMMA2) // from one high part to the next
#define STEP_BITS (Q_BITS - 1 - HIGH_BITS)
#define MAX_HINTS 80

// A polynomial is cut into ROWS rows of ROW coefficients. The transform's top layers work down the
// columns, on TILE_WIDTH of them at a time, and the other layers stay within a row.
#define ROWS 16
#define ROW (N / ROWS)
#ifdef KPQC_STREAMING
#define TILE_WIDTH 4
#else
#define TILE_WIDTH ROW
#endif

#define SEED_BYTES 32
#define LONG_SEED_BYTES 64
#define PACKED_BYTES(bits) (N / 8 * (bits))
#define ROW_BYTES(bits) (ROW / 8 * (bits))

// pk = public seed || t1
// sk = public seed || signing seed || hash of pk || s1 || s2 || t0
// sig = challenge seed || z || a bit for each hint
#define PK_T1 SEED_BYTES
#define SK_SIGNING_SEED SEED_BYTES
#define SK_PK_HASH (2 * SEED_BYTES)
#define SK_S1 (3 * SEED_BYTES)
#define SK_S2 (SK_S1 + PACKED_BYTES(SECRET_BITS))
#define SK_T0 (SK_S2 + PACKED_BYTES(SECRET_BITS))
#define SIG_Z SEED_BYTES
#define SIG_HINTS (SIG_Z + PACKED_BYTES(MASK_BITS))

#ifndef __ASSEMBLER__
#include "api.h"

_Static_assert(PK_T1 + PACKED_BYTES(T1_BITS) == CRYPTO_PUBLICKEYBYTES, "public key layout");
_Static_assert(SK_T0 + PACKED_BYTES(T0_BITS) == CRYPTO_SECRETKEYBYTES, "secret key layout");
_Static_assert(SIG_HINTS + PACKED_BYTES(1) == CRYPTO_BYTES, "signature layout");
#endif

#endif
