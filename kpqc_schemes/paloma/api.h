// PALOMA, Round 2. For benchmarks and study only: its shuffle is far from uniform.
//
// Decapsulation always returns 0: a wrong ciphertext gives an unrelated secret. Key generation
// keeps its elimination steps in sk until it has written pk. A failure leaves every output zeroed.
#ifndef PALOMA_API_H
#define PALOMA_API_H

#include <stddef.h>
#include <stdint.h>

#include "params.h"
#include "vector.h"

#define CRYPTO_ALGNAME PALOMA_NAME
#define CRYPTO_PUBLICKEYBYTES PALOMA_PK_BYTES
#define CRYPTO_SECRETKEYBYTES PALOMA_SK_BYTES
#define CRYPTO_CIPHERTEXTBYTES PALOMA_CT_BYTES
#define CRYPTO_BYTES PALOMA_SEED_BYTES

// An encapsulation under way. It holds secrets, and its fields are private.
typedef struct {
    paloma_vector error, selection;
    uint8_t ct[PALOMA_CT_BYTES];
    size_t column, offset; // of the next byte of the key
    uint32_t selected;     // the selection from that column to the next multiple of 32
    int open;              // 0 once failed or finished
} crypto_pk_stream;

#include "kem_api.h"
#include "pk_stream_api.h"

#endif
