// AIMer. sign_api.h describes the functions.
//
// With KPQC_STREAMING, signing uses the signature buffer as scratch space, so nothing else may
// write to it during the call. Only public values go there, and only once nothing can fail.
#ifndef AIMER_API_H
#define AIMER_API_H

#include "params.h"

#define AIMER_QUOTE(text) #text
#define AIMER_TEXT(macro) AIMER_QUOTE(macro)

#if AIMER_AIM == 2
#define AIMER_NAME_START "aimer"
#else
#define AIMER_NAME_START "aimer3-"
#endif
#if AIMER_PARTIES == 16
#define AIMER_NAME_END "f"
#else
#define AIMER_NAME_END "s"
#endif

#define CRYPTO_ALGNAME AIMER_NAME_START AIMER_TEXT(AIMER_BITS) AIMER_NAME_END
#define CRYPTO_PUBLICKEYBYTES AIMER_PK_BYTES
#define CRYPTO_SECRETKEYBYTES AIMER_SK_BYTES
#define CRYPTO_BYTES AIMER_SIG_BYTES
#define KPQC_SIGNATURE_FIRST 0

#include "sign_api.h"

#endif
