// MQ-Sign 2.1. sign_api.h describes the functions, and pk_stream_api.h verification with a key
// that arrives in pieces. The scheme has no contexts: any but the empty one is refused.
//
// Signing and verification only read their key, which may lie in flash. Key generation uses pk as
// scratch space: it holds secrets until the call returns, so nobody else may be able to read it.
//
// Signing needs fresh random bytes. Two messages signed with the same ones give the key away.
// Keys are not validated. Signing fails if a damaged key makes 127 tries in a row fail.
#ifndef MQSIGN_API_H
#define MQSIGN_API_H

#include <stdint.h>

#include "replacements.h"

#if !defined(MQSIGN_CIRCULANT)
#error "define MQSIGN_CIRCULANT as 1 for LR or 0 for RR"
#elif MQSIGN_CIRCULANT
#define MQSIGN_FLAVOUR "mqsign-lr"
#define MQSIGN_VINEGAR_BYTES (MQSIGN_V * MQSIGN_V)
#define MQSIGN_FINGERPRINT_BYTES 0
#else
#define MQSIGN_FLAVOUR "mqsign-rr"
#define MQSIGN_VINEGAR_BYTES (MQSIGN_O * MQSIGN_V * (MQSIGN_V + 1) / 2)
#define MQSIGN_FINGERPRINT_BYTES 64
#endif

#if MQSIGN_V == 72 && MQSIGN_O == 46
#define CRYPTO_ALGNAME MQSIGN_FLAVOUR "-72-46"
#elif MQSIGN_V == 112 && MQSIGN_O == 72
#define CRYPTO_ALGNAME MQSIGN_FLAVOUR "-112-72"
#elif MQSIGN_V == 148 && MQSIGN_O == 96
#define CRYPTO_ALGNAME MQSIGN_FLAVOUR "-148-96"
#else
#error "define MQSIGN_V and MQSIGN_O as 72 and 46, 112 and 72, or 148 and 96"
#endif

#define MQSIGN_N (MQSIGN_V + MQSIGN_O)
#define CRYPTO_PUBLICKEYBYTES                                                                      \
    (MQSIGN_O * MQSIGN_N * (MQSIGN_N + 1) / 2 + MQSIGN_FINGERPRINT_BYTES + 1)
#define CRYPTO_SECRETKEYBYTES                                                                      \
    (32 + MQSIGN_V * MQSIGN_O * (1 + MQSIGN_O) + MQSIGN_VINEGAR_BYTES + MQSIGN_FINGERPRINT_BYTES + \
     1)
#define CRYPTO_BYTES (MQSIGN_N + 32)

#define KPQC_SIGNATURE_FIRST 0
#define KPQC_MAX_CONTEXT_BYTES 0

// A column of the key, rounded up to whole vectors or words.
#ifndef MQSIGN_BUCKET_WORDS
#define MQSIGN_BUCKET_WORDS ((MQSIGN_O + 3) / 4)
#endif

// The members of these two types are private.
typedef struct {
#ifdef KPQC_STREAMING
    uint8_t total[MQSIGN_O], row[MQSIGN_O];
#else
    uint32_t buckets[256][MQSIGN_BUCKET_WORDS];
    uint8_t labels[2][MQSIGN_N + 8]; // of this row and the next
#endif
} mqsign_sums;

typedef struct {
    mqsign_sums sums;
    uint8_t signature[CRYPTO_BYTES];
    uint8_t held[MQSIGN_O + MQSIGN_FINGERPRINT_BYTES]; // a part of a column, or the key's tail
    uint8_t held_bytes;
    uint8_t row, column; // of the next monomial
    uint8_t is_open;
} crypto_pk_stream;

#include "sign_api.h"

#include "pk_stream_api.h"

#endif
