// SMAUG-T v1.2.0. Decapsulation always returns 0: a wrong ciphertext gives an unrelated secret.
// An operation fails only if kpqc_randombytes does, and then leaves every output zeroed.
//
// With KPQC_STREAMING, outputs serve as scratch space:
//   crypto_kem_keypair  works in pk and in the copy of pk that ends sk.
//   crypto_kem_dec      keeps the candidate secret in ss until it has checked the ciphertext.
// Both hold secrets during the call, so do not pass memory that others can read meanwhile.
#ifndef SMAUGT_API_H
#define SMAUGT_API_H

#include "params.h"

#define CRYPTO_ALGNAME SMAUGT_NAME
#define CRYPTO_PUBLICKEYBYTES SMAUGT_PK_BYTES
#define CRYPTO_SECRETKEYBYTES SMAUGT_SK_BYTES
#define CRYPTO_CIPHERTEXTBYTES SMAUGT_CT_BYTES
#define CRYPTO_BYTES SMAUGT_SEED_BYTES

#include "kem_api.h"

#endif
