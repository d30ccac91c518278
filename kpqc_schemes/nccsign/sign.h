// What signing asks of a strategy.
#ifndef NCCSIGN_SIGN_H
#define NCCSIGN_SIGN_H

#include <stdbool.h>

#include "params.h"

#define find_signature KPQC_NAME(find_signature)

// Masks are numbered in 16 bits.
#define MAX_ATTEMPTS 65536

typedef struct {
    uint8_t digest[LONG_SEED_BYTES]; // of the public key's hash and the message
    uint8_t mask_seed[LONG_SEED_BYTES];
} sign_request;

// Returns false if every attempt fails, and may then leave secrets in `sig`.
bool find_signature(uint8_t *sig, const sign_request *request, const uint8_t *sk);

#endif
