// Verification's steps. Everything here is public.
#ifndef MLDSA_VERIFY_H
#define MLDSA_VERIFY_H

#include <stdbool.h>

#include "sample.h"

#define rebuild_commitment KPQC_NAME(rebuild_commitment)
#define continue_commitment KPQC_NAME(continue_commitment)
#define start_commitment KPQC_NAME(start_commitment)

typedef struct {
    const uint8_t *m, *ctx;
    size_t mlen, ctxlen;
} message;

// Each strategy has its own. It hashes the commitment that a signature with canonical hints
// implies, and leaves the hash unfinished. It returns false if the response is too large.
bool rebuild_commitment(kpqc_sponge *hash, const uint8_t *sig, const message *signed_message,
                        const uint8_t *pk);

// The same for a hash that has the message's digest in it already.
bool continue_commitment(kpqc_sponge *hash, const uint8_t *sig, const uint8_t *pk);

// Takes the public key's hash and what that still lacks, and starts the commitment's.
void start_commitment(kpqc_sponge *hash, const uint8_t *rest, size_t rest_length,
                      const message *signed_message);

#endif
