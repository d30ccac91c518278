// Verification's steps. Everything here is public.
#ifndef NCCSIGN_VERIFY_H
#define NCCSIGN_VERIFY_H

#include <stdbool.h>

#include "sample.h"

#define rebuild_commitment KPQC_NAME(rebuild_commitment)
#define continue_commitment KPQC_NAME(continue_commitment)
#define start_commitment KPQC_NAME(start_commitment)

// Each strategy has its own. It hashes the commitment that a signature implies, and leaves the hash
// unfinished. It returns false if the response is too large.
bool rebuild_commitment(kpqc_sponge *hash, const uint8_t *sig, const uint8_t *m, size_t mlen,
                        const uint8_t *pk);

// The same for a hash that start_commitment has started.
bool continue_commitment(kpqc_sponge *hash, const uint8_t *sig, const uint8_t *pk);

// Takes the message's hash and what that still lacks, and starts the commitment's with its digest.
void start_commitment(kpqc_sponge *hash, const uint8_t *m, size_t mlen);

#endif
