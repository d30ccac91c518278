// The parameters of SMAUG-T v1.2.0, and the layout of its keys and ciphertexts.
//
// Polynomials live in Z[X]/(X^256 + 1). The public key is modulo 2^Q_BITS; the two parts of a
// ciphertext are rounded to U_BITS and V_BITS.
#ifndef SMAUGT_PARAMS_H
#define SMAUGT_PARAMS_H

#if !defined(SMAUGT_LEVEL)
#error "define SMAUGT_LEVEL as 1, 3 or 5, and for TiMER also SMAUGT_TIMER"
#elif SMAUGT_LEVEL == 1
#define SMAUGT_RANK 2
#define SMAUGT_Q_BITS 10
#define SMAUGT_U_BITS 8
#define SMAUGT_WEIGHT 70   // nonzero coefficients in each polynomial of the secret key
#define SMAUGT_COIN_BITS 3 // stream bits for each coefficient of the ephemeral secret
#ifdef SMAUGT_TIMER
#define SMAUGT_NAME "smaugt-timer"
#define SMAUGT_V_BITS 3
#else
#define SMAUGT_NAME "smaugt1"
#define SMAUGT_V_BITS 5
#endif
#elif SMAUGT_LEVEL == 3 && !defined(SMAUGT_TIMER)
#define SMAUGT_NAME "smaugt3"
#define SMAUGT_RANK 3
#define SMAUGT_Q_BITS 11
#define SMAUGT_U_BITS 9
#define SMAUGT_V_BITS 4
#define SMAUGT_WEIGHT 88
#define SMAUGT_COIN_BITS 2
#elif SMAUGT_LEVEL == 5 && !defined(SMAUGT_TIMER)
#define SMAUGT_NAME "smaugt5"
#define SMAUGT_RANK 4
#define SMAUGT_Q_BITS 11
#define SMAUGT_U_BITS 9
#define SMAUGT_V_BITS 7
#define SMAUGT_WEIGHT 87
#define SMAUGT_COIN_BITS 4
#else
#error "SMAUG-T has levels 1, 3 and 5, and TiMER only level 1"
#endif

#ifdef SMAUGT_TIMER
#define SMAUGT_MESSAGE_BYTES 16
#define SMAUGT_ENCODED_ONE ((1u << (SMAUGT_Q_BITS - 1)) - 1) // the known answers need the - 1
#else
#define SMAUGT_MESSAGE_BYTES 32
#define SMAUGT_ENCODED_ONE (1u << (SMAUGT_Q_BITS - 1))
#endif

#define SMAUGT_N 256
#define SMAUGT_SEED_BYTES 32 // of every seed, digest and shared secret

// Packed polynomials.
#define SMAUGT_Q_BYTES (SMAUGT_N / 8 * SMAUGT_Q_BITS)
#define SMAUGT_U_BYTES (SMAUGT_N / 8 * SMAUGT_U_BITS)
#define SMAUGT_V_BYTES (SMAUGT_N / 8 * SMAUGT_V_BITS)
#define SMAUGT_TERNARY_BYTES (SMAUGT_N / 4)

// Public key: rho, the seed of the matrix A; then the vector b = e - A s.
#define SMAUGT_PK_B(i) (SMAUGT_SEED_BYTES + SMAUGT_Q_BYTES * (i))
#define SMAUGT_PK_BYTES SMAUGT_PK_B(SMAUGT_RANK)

// Secret key: the vector s; d, the secret behind implicit rejection; the public key.
#define SMAUGT_SK_S(i) (SMAUGT_TERNARY_BYTES * (i))
#define SMAUGT_SK_D SMAUGT_SK_S(SMAUGT_RANK)
#define SMAUGT_SK_PK (SMAUGT_SK_D + SMAUGT_SEED_BYTES)
#define SMAUGT_SK_BYTES (SMAUGT_SK_PK + SMAUGT_PK_BYTES)

// Ciphertext: the vector u, which is A^T r rounded; then v, which is b.r + message rounded.
#define SMAUGT_CT_U(i) (SMAUGT_U_BYTES * (i))
#define SMAUGT_CT_V SMAUGT_CT_U(SMAUGT_RANK)
#define SMAUGT_CT_BYTES (SMAUGT_CT_V + SMAUGT_V_BYTES)

// SHAKE256 output that each sampler takes for one polynomial.
#define SMAUGT_EXTRA_DRAWS 52
#define SMAUGT_SECRET_STREAM_BYTES (2 * (SMAUGT_N + SMAUGT_EXTRA_DRAWS) + SMAUGT_N / 8)
#define SMAUGT_ERROR_STREAM_BYTES (SMAUGT_N / 8 * 10)
#define SMAUGT_EPHEMERAL_STREAM_BYTES (SMAUGT_N / 8 * SMAUGT_COIN_BITS)

// The byte that follows the seed in the streams of s_i and of e_i.
#define SMAUGT_KEY_NONCE(i) (SMAUGT_RANK * (i))

#endif
