// The parameters, and the layout of keys and ciphertexts.
#ifndef PALOMA_PARAMS_H
#define PALOMA_PARAMS_H

// N is the length of the code, and T the weight of an error.
#if PALOMA_LEVEL == 1
#define PALOMA_NAME "PALOMA-128"
#define PALOMA_N 3904
#define PALOMA_LOG_T 6
#elif PALOMA_LEVEL == 3
#define PALOMA_NAME "PALOMA-192"
#define PALOMA_N 5568
#define PALOMA_LOG_T 7
#elif PALOMA_LEVEL == 5
#define PALOMA_NAME "PALOMA-256"
#define PALOMA_N 6592
#define PALOMA_LOG_T 7
#else
#error "define PALOMA_LEVEL as 1, 3 or 5"
#endif

#define PALOMA_FIELD_BITS 13
#define PALOMA_FIELD_SIZE (1 << PALOMA_FIELD_BITS)
#define PALOMA_T (1 << PALOMA_LOG_T)
// The parity-check matrix is [I | pk], of R rows. N and R are multiples of 64.
#define PALOMA_R (PALOMA_FIELD_BITS * PALOMA_T)
#define PALOMA_COLUMN_BYTES (PALOMA_R / 8)
#define PALOMA_SEED_BYTES 32
#define PALOMA_DRAWS 16 // the halfwords of a seed

// Matrices are stored column after column.
#define PALOMA_PK_BYTES ((PALOMA_N - PALOMA_R) * PALOMA_COLUMN_BYTES)

// The secret key: the support and the monic Goppa polynomial at 16 bits an element, the matrix M
// that turns a public syndrome into a Goppa syndrome, and two seeds.
#define PALOMA_SK_SUPPORT 0
#define PALOMA_SK_GOPPA (2 * PALOMA_N)
#define PALOMA_SK_MATRIX (PALOMA_SK_GOPPA + 2 * PALOMA_T)
#define PALOMA_SK_ORDER_SEED (PALOMA_SK_MATRIX + PALOMA_R * PALOMA_COLUMN_BYTES)
#define PALOMA_SK_REJECTION_SEED (PALOMA_SK_ORDER_SEED + PALOMA_SEED_BYTES)
#define PALOMA_SK_BYTES (PALOMA_SK_REJECTION_SEED + PALOMA_SEED_BYTES)

// The ciphertext: a tag, which is also a seed, and the syndrome.
#define PALOMA_CT_SYNDROME PALOMA_SEED_BYTES
#define PALOMA_CT_BYTES (PALOMA_CT_SYNDROME + PALOMA_COLUMN_BYTES)

#endif
