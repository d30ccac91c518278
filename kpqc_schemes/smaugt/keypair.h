// Key generation's two entries, for the one file that defines make_keys. In a file of their own
// they would add a frame to its stack.
#ifndef SMAUGT_KEYPAIR_H
#define SMAUGT_KEYPAIR_H

#include "family_api.h"
#include "seeds.h"

// Finishes the keys that seeds.h has begun, and wipes sigma.
KPQC_INLINE void make_keys(uint8_t *pk, uint8_t *sk, uint8_t sigma[SMAUGT_SEED_BYTES]);

int family_keypair(uint8_t *pk, uint8_t *sk) {
    uint8_t sigma[SMAUGT_SEED_BYTES];
    if (!smaugt_draw_key_seeds(sigma, pk, sk)) {
        return -1;
    }
    make_keys(pk, sk, sigma);
    return 0;
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    uint8_t sigma[SMAUGT_SEED_BYTES];
    smaugt_take_key_seeds(sigma, pk, sk, coins);
    make_keys(pk, sk, sigma);
    return 0;
}

#endif
