// Everything that follows from the three switches. NTRUPLUS_N picks the ring,
// Z_q[x] / (x^N - x^(N/2) + 1); NTRUPLUS_ROUND_2 the older formats; NTRUPLUS_PKE encryption in
// place of the KEM. The assembly includes this too.
#ifndef NTRUPLUS_PARAMS_H
#define NTRUPLUS_PARAMS_H

#define N NTRUPLUS_N
#define Q 3457

// The transform splits a polynomial into BLOCKS remainders modulo x^BLOCK_LENGTH - w. It first
// splits into halves and then into sixths. Its next layer has radix SIXTH_RADIX and leaves
// branches, which BRANCH_LAYERS layers of radix 2 split into blocks.
#if N == 576
#define BLOCK_LENGTH 4
#define SIXTH_RADIX 3
#define BRANCH_LAYERS 3
#elif N == 768
#define BLOCK_LENGTH 4
#define SIXTH_RADIX 2
#define BRANCH_LAYERS 4
#elif N == 864
#define BLOCK_LENGTH 3
#define SIXTH_RADIX 3
#define BRANCH_LAYERS 4
#elif N == 1152
#define BLOCK_LENGTH 4
#define SIXTH_RADIX 3
#define BRANCH_LAYERS 4
#else
#error "NTRUPLUS_N must be 576, 768, 864 or 1152"
#endif

#define BLOCKS (N / BLOCK_LENGTH)
#define SIXTH_BLOCKS (BLOCKS / 6)
#define SIXTH_LENGTH (N / 6)
#define BRANCHES (6 * SIXTH_RADIX)
#define BRANCH_BLOCKS (1 << BRANCH_LAYERS)
#define BRANCH_LENGTH (BRANCH_BLOCKS * BLOCK_LENGTH)

// The blocks that a vector, or a streaming inversion, takes at once.
#define GROUP_BLOCKS 16
#define GROUP_LENGTH (GROUP_BLOCKS * BLOCK_LENGTH)

// A packed value takes 12 bits.
#define PACKED_BYTES(blocks) (BLOCK_LENGTH * 3 * (blocks) / 2)
#define POLY_BYTES PACKED_BYTES(BLOCKS)
#define SIXTH_BYTES PACKED_BYTES(SIXTH_BLOCKS)

// h and 1/h are stored times KEY_SCALE, which is 2^16 in Round 2. Both are modulo q.
#ifdef NTRUPLUS_ROUND_2
#define KEY_SCALE (-147)
#define KEY_SCALE_SQUARED 867
#else
#define KEY_SCALE 1
#define KEY_SCALE_SQUARED 1
#endif

// A ternary polynomial is two planes of N bits: coefficient i is bit i minus bit N + i.
#define PLANE_BYTES (N / 8)
#define TERNARY_BYTES (2 * PLANE_BYTES)

#define SEED_BYTES 32
#define DIGEST_BYTES 32

// What a ciphertext conveys: a padded message, which is the start of the payload, or a shared
// secret, which is hashed from it.
#ifdef NTRUPLUS_PKE
#define SECRET_BYTES 33
#else
#define SECRET_BYTES 32
#endif

// The secret key is f, 1/h and the digest of the public key h.
#define SK_H_INVERSE POLY_BYTES
#define SK_DIGEST (2 * POLY_BYTES)
#define SK_BYTES (SK_DIGEST + DIGEST_BYTES)

// At most 28.3 % of candidates for f or g have no inverse, so a working random source runs out of
// attempts with a chance below 2^-232. A stuck one gets an error instead of an endless loop.
#define MAX_ATTEMPTS 128

#endif
