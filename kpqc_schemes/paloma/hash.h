// PALOMA's two hashes: the first half of LSH-512-512, after a prefix.
#ifndef PALOMA_HASH_H
#define PALOMA_HASH_H

#include "vector.h"

#define paloma_hash_tag KPQC_NAME(hash_tag)
#define paloma_hash_secret KPQC_NAME(hash_secret)

// G(error).
void paloma_hash_tag(uint8_t tag[PALOMA_SEED_BYTES], const paloma_vector *error);

// H(error, ct).
void paloma_hash_secret(uint8_t ss[PALOMA_SEED_BYTES], const paloma_vector *error,
                        const uint8_t ct[PALOMA_CT_BYTES]);

#endif
