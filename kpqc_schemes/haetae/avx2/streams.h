// Four numbered SHAKE streams of one seed, side by side.
#ifndef HAETAE_AVX2_STREAMS_H
#define HAETAE_AVX2_STREAMS_H

#include "avx2/vector.h"
#include "bytes.h"
#include "params.h"
#include "sha3_x4.h"

// Each permutation from here on gives a block. The seed is whole lanes.
KPQC_INLINE void start_streams(kpqc_keccak_x4 *state, unsigned rate, const uint8_t *seed,
                               size_t seed_bytes, const unsigned numbers[WAYS]) {
    kpqc_x4_clear(state);
    for (size_t lane = 0; lane < seed_bytes / 8; lane++) {
        store(state->lanes[lane], (vector)splat64(kpqc_load64(seed + 8 * lane)));
    }
    for (unsigned way = 0; way < WAYS; way++) {
        state->lanes[seed_bytes / 8][way] = (uint16_t)numbers[way];
        kpqc_x4_pad(state, way, seed_bytes + 2, rate, KPQC_SHAKE_SUFFIX);
    }
}

KPQC_INLINE void start_secret_streams(kpqc_keccak_x4 *state, const uint8_t *seed, unsigned first) {
    const unsigned numbers[WAYS] = {first, first + 1, first + 2, first + 3};
    start_streams(state, KPQC_SHAKE256_RATE, seed, LONG_SEED_BYTES, numbers);
}

#endif
