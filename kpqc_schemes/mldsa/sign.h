// What signing asks of a strategy.
#ifndef MLDSA_SIGN_H
#define MLDSA_SIGN_H

#include <stdbool.h>

#include "params.h"

#define find_signature KPQC_NAME(find_signature)

// The least that NIST's errata allow. With a sound key, all fail once in 2^256 times at most.
#define MAX_ATTEMPTS 821

typedef struct {
    uint8_t digest[LONG_SEED_BYTES]; // of the public key's hash, the context and the message
    uint8_t mask_seed[LONG_SEED_BYTES];
} sign_request;

// The key's s1 and s2 must be in range. Returns false if every attempt fails, and may then leave
// secrets in `sig`.
bool find_signature(uint8_t *sig, const sign_request *request, const uint8_t *sk);

#endif
