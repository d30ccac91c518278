// The parameter sets of HAETAE 1.2.0, chosen by HAETAE_LEVEL, and the layout of their keys.
#ifndef HAETAE_PARAMS_H
#define HAETAE_PARAMS_H

#include "api.h"

#define N 256
#define Q 64513

// ROWS, COLUMNS   the shape of the public matrix: k and l in the papers
// ROUNDED_KEY     1: the public key holds rounded coefficients; 0: it holds NTT slots
// TAU             the weight of a challenge (at most, for haetae5)
// ALPHA_BITS      log2 of the step between the levels of a commitment
// MAX_SCORE       of an acceptable secret
// RADIUS          of the mask's ball, with FRACTION_BITS fractional bits
// *_BOUND         on squared norms
// *_MIN_BYTES     what the length bytes of the two coded streams count from
#if HAETAE_LEVEL == 2
#define ROWS 2
#define COLUMNS 4
#define ROUNDED_KEY 1
#define TAU 58
#define ALPHA_BITS 9
#define MAX_SCORE 611098
#define RADIUS 80658615
#define MASK_BOUND 96944109
#define RESPONSE_BOUND 96805527
#define VERIFY_BOUND 163265017
#define HIGH_MIN_BYTES 132
#define HINT_MIN_BYTES 7
#elif HAETAE_LEVEL == 3
#define ROWS 3
#define COLUMNS 6
#define ROUNDED_KEY 1
#define TAU 80
#define ALPHA_BITS 9
#define MAX_SCORE 852505
#define RADIUS 150036340
#define MASK_BOUND 335438492
#define RESPONSE_BOUND 335171879
#define VERIFY_BOUND 479901314
#define HIGH_MIN_BYTES 376
#define HINT_MIN_BYTES 127
#else
#define ROWS 4
#define COLUMNS 7
#define ROUNDED_KEY 0
#define TAU 128
#define ALPHA_BITS 8
#define MAX_SCORE 778065
#define RADIUS 183039289
#define MASK_BOUND 499239142
#define RESPONSE_BOUND 498849991
#define VERIFY_BOUND 597386433
#define HIGH_MIN_BYTES 501
#define HINT_MIN_BYTES 358
#endif

// Polynomials in a mask, in a response and in the secret s = (1, s1, s2).
#define WIDTH (COLUMNS + ROWS)
#define LEVELS ((2 * Q - 2) >> ALPHA_BITS)
#define FRACTION_BITS 13

#define SEED_BYTES 32
#define LONG_SEED_BYTES 64
#define PACKED_BYTES(bits) (N / 8 * (bits))
#define BITMAP_BYTES PACKED_BYTES(1)

// pk = matrix seed || one packed polynomial a row;  sk = pk || s1 || s2 || signing seed
#define KEY_BITS (ROUNDED_KEY ? 15 : 16)
#define S1_BITS 2
#define S2_BITS (ROUNDED_KEY ? 3 : 2)
#define PK_ROW(row) (SEED_BYTES + (row) * PACKED_BYTES(KEY_BITS))
#define SK_S1 CRYPTO_PUBLICKEYBYTES
#define SK_S2 (SK_S1 + (COLUMNS - 1) * PACKED_BYTES(S1_BITS))
#define SK_SIGNING_SEED (SK_S2 + ROWS * PACKED_BYTES(S2_BITS))

_Static_assert(PK_ROW(ROWS) == CRYPTO_PUBLICKEYBYTES, "public key layout");
_Static_assert(SK_SIGNING_SEED + SEED_BYTES == CRYPTO_SECRETKEYBYTES, "secret key layout");

#endif
