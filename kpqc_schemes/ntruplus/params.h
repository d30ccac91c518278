// Everything that follows from the ring, Z_q[x] / (x^N - x^(N/2) + 1).
#ifndef NTRUPLUS_PARAMS_H
#define NTRUPLUS_PARAMS_H

#define N NTRUPLUS_N
#define Q 3457

// The transform splits a polynomial into BLOCKS remainders modulo x^BLOCK_LENGTH - w. It first
// splits into halves and then into sixths. Its next layer has radix SIXTH_RADIX, and the last four
// have radix 2.
#if N == 768
#define BLOCK_LENGTH 4
#define SIXTH_RADIX 2
#elif N == 864
#define BLOCK_LENGTH 3
#define SIXTH_RADIX 3
#elif N == 1152
#define BLOCK_LENGTH 4
#define SIXTH_RADIX 3
#else
#error "NTRUPLUS_N must be 768, 864 or 1152"
#endif

#define BLOCKS (N / BLOCK_LENGTH)
#define SIXTH_BLOCKS (BLOCKS / 6)
#define SIXTH_LENGTH (N / 6)

// Kernels take blocks in whole groups.
#define GROUP_BLOCKS 16
#define GROUP_LENGTH (GROUP_BLOCKS * BLOCK_LENGTH)

// A packed value takes 12 bits.
#define PACKED_BYTES(blocks) (BLOCK_LENGTH * 3 * (blocks) / 2)
#define POLY_BYTES PACKED_BYTES(BLOCKS)
#define SIXTH_BYTES PACKED_BYTES(SIXTH_BLOCKS)

// A ternary polynomial is two planes of N bits: coefficient i is bit i minus bit N + i.
#define PLANE_BYTES (N / 8)
#define TERNARY_BYTES (2 * PLANE_BYTES)

#define SEED_BYTES 32
#define DIGEST_BYTES 32
#define SHARED_SECRET_BYTES 32

// The secret key is f, 1/h and the digest of the public key h.
#define SK_H_INVERSE POLY_BYTES
#define SK_DIGEST (2 * POLY_BYTES)

// At most 28.3 % of candidates for f or g have no inverse, so a working random source runs out of
// attempts with a chance below 2^-232. A stuck one gets an error instead of an endless loop.
#define MAX_ATTEMPTS 128

#endif
