// ML-DSA, FIPS 204 (August 2024), in its pure form. sign_api.h describes the functions.
//
// Signing is hedged. crypto_sign_signature_derand with 32 zero bytes gives the deterministic
// variant. Signing refuses a key whose s1 or s2 is out of range, and fails after 821 attempts.
//
// With KPQC_STREAMING, key generation uses pk and sk as scratch space, and signing uses the
// signature's CRYPTO_BYTES. They hold secrets while the call runs, so nobody else may be able to
// read them until it returns. Verification writes to no buffer.
#ifndef MLDSA_API_H
#define MLDSA_API_H

#if MLDSA_SET == 44
#define CRYPTO_ALGNAME "ml-dsa-44"
#define CRYPTO_PUBLICKEYBYTES 1312
#define CRYPTO_SECRETKEYBYTES 2560
#define CRYPTO_BYTES 2420
#elif MLDSA_SET == 65
#define CRYPTO_ALGNAME "ml-dsa-65"
#define CRYPTO_PUBLICKEYBYTES 1952
#define CRYPTO_SECRETKEYBYTES 4032
#define CRYPTO_BYTES 3309
#elif MLDSA_SET == 87
#define CRYPTO_ALGNAME "ml-dsa-87"
#define CRYPTO_PUBLICKEYBYTES 2592
#define CRYPTO_SECRETKEYBYTES 4896
#define CRYPTO_BYTES 4627
#else
#error "define MLDSA_SET as 44, 65 or 87"
#endif

#define KPQC_SIGNATURE_FIRST 1

#include "sign_api.h"

#endif
