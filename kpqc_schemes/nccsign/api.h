// NCC-Sign, trinomial version 2.1 with SHAKE. sign_api.h describes the functions.
//
// Signing is deterministic, and there are no contexts: any but the empty one is refused. Keys are
// not validated.
//
// With KPQC_STREAMING, key generation uses pk and sk as scratch space, and signing uses the
// signature's CRYPTO_BYTES. They hold secrets while the call runs, so nobody else may be able to
// read them until it returns. Verification writes to no buffer.
#ifndef NCCSIGN_API_H
#define NCCSIGN_API_H

#if NCCSIGN_LEVEL == 1
#define CRYPTO_ALGNAME "nccsign1"
#define CRYPTO_PUBLICKEYBYTES 1760
#define CRYPTO_SECRETKEYBYTES 2688
#define CRYPTO_BYTES 2912
#elif NCCSIGN_LEVEL == 3
#define CRYPTO_ALGNAME "nccsign3"
#define CRYPTO_PUBLICKEYBYTES 2336
#define CRYPTO_SECRETKEYBYTES 3552
#define CRYPTO_BYTES 3872
#elif NCCSIGN_LEVEL == 5
#define CRYPTO_ALGNAME "nccsign5"
#define CRYPTO_PUBLICKEYBYTES 3200
#define CRYPTO_SECRETKEYBYTES 5568
#define CRYPTO_BYTES 6080
#else
#error "define NCCSIGN_LEVEL as 1, 3 or 5"
#endif

#define KPQC_SIGNATURE_FIRST 1
#define KPQC_MAX_CONTEXT_BYTES 0

#include "sign_api.h"

#endif
