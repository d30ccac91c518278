// HAETAE 1.2.0. sign_api.h describes the functions.
//
// With KPQC_STREAMING, key generation uses pk and sk as scratch space, and signing uses the
// signature's CRYPTO_BYTES. They hold secrets while the call runs, so nobody else may be able to
// read them until it returns. Verification writes to no buffer.
//
// Keys are not validated. Signing fails if a damaged key makes 512 attempts in a row fail.
#ifndef HAETAE_API_H
#define HAETAE_API_H

#if HAETAE_LEVEL == 2
#define CRYPTO_ALGNAME "haetae2"
#define CRYPTO_PUBLICKEYBYTES 992
#define CRYPTO_SECRETKEYBYTES 1408
#define CRYPTO_BYTES 1474
#elif HAETAE_LEVEL == 3
#define CRYPTO_ALGNAME "haetae3"
#define CRYPTO_PUBLICKEYBYTES 1472
#define CRYPTO_SECRETKEYBYTES 2112
#define CRYPTO_BYTES 2349
#elif HAETAE_LEVEL == 5
#define CRYPTO_ALGNAME "haetae5"
#define CRYPTO_PUBLICKEYBYTES 2080
#define CRYPTO_SECRETKEYBYTES 2752
#define CRYPTO_BYTES 2948
#else
#error "define HAETAE_LEVEL as 2, 3 or 5"
#endif

#define KPQC_SIGNATURE_FIRST 1

#include "sign_api.h"

#endif
