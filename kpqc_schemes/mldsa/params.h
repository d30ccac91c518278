// The parameter sets, chosen by MLDSA_SET, and the layout of keys and signatures. Assembly includes
// this too.
#ifndef MLDSA_PARAMS_H
#define MLDSA_PARAMS_H

// ROWS, COLUMNS     of the matrix: k and l in FIPS 204
// ETA               bounds the coefficients of s1 and s2, which take SECRET_BITS each
// TAU               terms in a challenge
// MASK_BITS         of a coefficient of the mask y or the response z
// HIGHS             values of a high part of the commitment w, which take HIGH_BITS each
// MAX_HINTS         omega
// COMMITMENT_BYTES  of the commitment's hash, which seeds the challenge
#if MLDSA_SET == 44
#define ROWS 4
#define COLUMNS 4
#define ETA 2
#define SECRET_BITS 3
#define TAU 39
#define MASK_BITS 18
#define HIGHS 44
#define HIGH_BITS 6
#define MAX_HINTS 80
#define COMMITMENT_BYTES 32
#elif MLDSA_SET == 65
#define ROWS 6
#define COLUMNS 5
#define ETA 4
#define SECRET_BITS 4
#define TAU 49
#define MASK_BITS 20
#define HIGHS 16
#define HIGH_BITS 4
#define MAX_HINTS 55
#define COMMITMENT_BYTES 48
#else
#define ROWS 8
#define COLUMNS 7
#define ETA 2
#define SECRET_BITS 3
#define TAU 60
#define MASK_BITS 20
#define HIGHS 16
#define HIGH_BITS 4
#define MAX_HINTS 75
#define COMMITMENT_BYTES 64
#endif

// The ring is Z[X] / (X^N + 1), mod Q.
#define N 256
#define QUARTER (N / 4)
#define Q 8380417
#define Q_BITS 23
#define T0_BITS 13
#define T1_BITS (Q_BITS - T0_BITS)
#define BETA (TAU * ETA)
#define GAMMA1 (1 << (MASK_BITS - 1))
#define GAMMA2 ((Q - 1) / (2 * HIGHS))
#define STEP (2 * GAMMA2) // from one high part to the next

#define SEED_BYTES 32
#define LONG_SEED_BYTES 64
#define POLY_BYTES(bits) (N / 8 * (bits))
#define QUARTER_BYTES(bits) (QUARTER / 8 * (bits))

// pk = public seed || t1
// sk = public seed || signing seed || hash of pk || s1 || s2 || t0
// sig = hash of the commitment || z || places of the hints || their running total after each row
#define PK_T1(row) (SEED_BYTES + POLY_BYTES(T1_BITS) * (row))
#define SK_SIGNING_SEED SEED_BYTES
#define SK_PK_HASH (2 * SEED_BYTES)
#define SK_S1(column) (SK_PK_HASH + LONG_SEED_BYTES + POLY_BYTES(SECRET_BITS) * (column))
#define SK_S2(row) SK_S1(COLUMNS + (row))
#define SK_T0(row) (SK_S2(ROWS) + POLY_BYTES(T0_BITS) * (row))
#define SIG_Z(column) (COMMITMENT_BYTES + POLY_BYTES(MASK_BITS) * (column))
#define SIG_HINTS SIG_Z(COLUMNS)
#define SIG_HINT_TOTALS (SIG_HINTS + MAX_HINTS)

#ifndef __ASSEMBLER__
#include "api.h"

_Static_assert(PK_T1(ROWS) == CRYPTO_PUBLICKEYBYTES, "public key layout");
_Static_assert(SK_T0(ROWS) == CRYPTO_SECRETKEYBYTES, "secret key layout");
_Static_assert(SIG_HINT_TOTALS + ROWS == CRYPTO_BYTES, "signature layout");
#endif

#endif
