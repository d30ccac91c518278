// What precedes a message in its hash.
#ifndef MLDSA_MESSAGE_H
#define MLDSA_MESSAGE_H

#include "sample.h"

// The byte 0 stands for pure ML-DSA.
KPQC_INLINE void start_message(kpqc_sponge *hash, const uint8_t pk_hash[LONG_SEED_BYTES],
                               const uint8_t *ctx, size_t ctxlen) {
    const uint8_t header[] = {0, (uint8_t)ctxlen};
    kpqc_shake256_begin(hash, pk_hash, LONG_SEED_BYTES);
    kpqc_sponge_absorb(hash, header, sizeof header);
    kpqc_sponge_absorb(hash, ctx, ctxlen);
}

#endif
