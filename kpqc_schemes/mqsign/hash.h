#ifndef MQSIGN_HASH_H
#define MQSIGN_HASH_H

#include "params.h"
#include "sha3.h"

#define hash_target KPQC_NAME(hash_target)
#define finish_target KPQC_NAME(finish_target)

// The value that the public map must take at the signature. `tail` is that of either key.
void hash_target(uint8_t target[O], const uint8_t *m, size_t mlen, const uint8_t salt[SALT_BYTES],
                 const uint8_t *tail);

// The same from a hash that has absorbed the message.
void finish_target(uint8_t target[O], kpqc_sponge *hash, const uint8_t salt[SALT_BYTES],
                   const uint8_t *tail);

#endif
