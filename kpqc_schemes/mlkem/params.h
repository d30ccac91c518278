// The parameters of ML-KEM (FIPS 203, section 8), and the layout of its keys and ciphertexts.
//
// Polynomials live in Z_q[X]/(X^256 + 1). A transform has 128 blocks of two values.
#ifndef MLKEM_PARAMS_H
#define MLKEM_PARAMS_H

#if !defined(MLKEM_RANK)
#error "define MLKEM_RANK as 2, 3 or 4"
#elif MLKEM_RANK == 2
#define MLKEM_NAME "ml-kem-512"
#define MLKEM_ETA1 3
#define MLKEM_U_BITS 10
#define MLKEM_V_BITS 4
#elif MLKEM_RANK == 3
#define MLKEM_NAME "ml-kem-768"
#define MLKEM_ETA1 2
#define MLKEM_U_BITS 10
#define MLKEM_V_BITS 4
#elif MLKEM_RANK == 4
#define MLKEM_NAME "ml-kem-1024"
#define MLKEM_ETA1 2
#define MLKEM_U_BITS 11
#define MLKEM_V_BITS 5
#else
#error "ML-KEM has ranks 2, 3 and 4"
#endif

#define MLKEM_N 256
#define MLKEM_Q 3329
#define MLKEM_ETA2 2
#define MLKEM_SEED_BYTES 32 // of every seed, digest, message and shared secret

// Packed polynomials.
#define MLKEM_POLY_BYTES (MLKEM_N / 8 * 12)
#define MLKEM_U_BYTES (MLKEM_N / 8 * MLKEM_U_BITS)
#define MLKEM_V_BYTES (MLKEM_N / 8 * MLKEM_V_BITS)

// Public key: the transform of t = A s + e; then rho, the seed of the matrix A.
#define MLKEM_PK_T(i) (MLKEM_POLY_BYTES * (i))
#define MLKEM_PK_RHO MLKEM_PK_T(MLKEM_RANK)
#define MLKEM_PK_BYTES (MLKEM_PK_RHO + MLKEM_SEED_BYTES)

// Secret key: the transform of s; the public key; its digest; z, the secret of implicit rejection.
#define MLKEM_SK_S(i) (MLKEM_POLY_BYTES * (i))
#define MLKEM_SK_PK MLKEM_SK_S(MLKEM_RANK)
#define MLKEM_SK_DIGEST (MLKEM_SK_PK + MLKEM_PK_BYTES)
#define MLKEM_SK_Z (MLKEM_SK_DIGEST + MLKEM_SEED_BYTES)
#define MLKEM_SK_BYTES (MLKEM_SK_Z + MLKEM_SEED_BYTES)

// Ciphertext: u = A^T y + e1, compressed; then v = t.y + e2 + message, compressed.
#define MLKEM_CT_U(i) (MLKEM_U_BYTES * (i))
#define MLKEM_CT_V MLKEM_CT_U(MLKEM_RANK)
#define MLKEM_CT_BYTES (MLKEM_CT_V + MLKEM_V_BYTES)

// SHAKE256 output for one polynomial: of s, e or y, and of e1 or e2.
#define MLKEM_NOISE_STREAM_BYTES (MLKEM_N / 4 * MLKEM_ETA1)
#define MLKEM_ERROR_STREAM_BYTES (MLKEM_N / 4 * MLKEM_ETA2)

#endif
