// The random bytes of a key generation that draws until it succeeds: from the generator, or for
// the _derand functions from one seed.
#ifndef KPQC_COINS_H
#define KPQC_COINS_H

#include <string.h>

#include "bytes.h"
#include "ct.h"
#include "randombytes.h"
#include "sha3.h"

#define KPQC_COIN_SEED_BYTES 32

typedef struct {
    const uint8_t *seed;
    uint32_t draws; // so far
} kpqc_coins;

// Draw number i, counted from 0, is the start of SHAKE256(seed || i), with i in four bytes, the
// least significant first.
KPQC_INLINE void kpqc_draw_coins(uint8_t *out, size_t length, kpqc_coins *coins) {
    uint8_t input[KPQC_COIN_SEED_BYTES + 4];
    memcpy(input, coins->seed, KPQC_COIN_SEED_BYTES);
    kpqc_store32(input + KPQC_COIN_SEED_BYTES, coins->draws++);
    kpqc_shake256(out, length, input, sizeof input);
    kpqc_wipe(input, sizeof input);
}

// NULL stands for kpqc_randombytes. Callers are inlined up to the one that knows which it is, so
// that a program links only the source that it uses.
KPQC_MUST_CHECK KPQC_INLINE int kpqc_draw(uint8_t *out, size_t length, kpqc_coins *coins) {
    if (coins == NULL) {
        return kpqc_randombytes(out, length);
    }
    kpqc_draw_coins(out, length, coins);
    return 0;
}

#endif
