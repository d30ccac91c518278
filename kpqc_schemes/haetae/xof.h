// The numbered SHAKE streams of a seed, which every sampler reads.
#ifndef HAETAE_XOF_H
#define HAETAE_XOF_H

#include "compiler.h"
#include "params.h"
#include "sha3.h"

KPQC_INLINE void start_stream(kpqc_sponge *sponge, unsigned rate, const uint8_t *seed,
                              size_t seed_bytes, unsigned number) {
    const uint8_t suffix[2] = {(uint8_t)number, (uint8_t)(number >> 8)};
    kpqc_sponge_init(sponge, rate, KPQC_SHAKE_SUFFIX);
    kpqc_sponge_absorb(sponge, seed, seed_bytes);
    kpqc_sponge_absorb(sponge, suffix, sizeof suffix);
    kpqc_sponge_finish(sponge);
}

KPQC_INLINE void start_public_stream(kpqc_sponge *sponge, const uint8_t *seed, unsigned number) {
    start_stream(sponge, KPQC_SHAKE128_RATE, seed, SEED_BYTES, number);
}

KPQC_INLINE void start_secret_stream(kpqc_sponge *sponge, const uint8_t *seed, unsigned number) {
    start_stream(sponge, KPQC_SHAKE256_RATE, seed, LONG_SEED_BYTES, number);
}

#endif
