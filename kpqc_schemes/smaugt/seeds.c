#include "seeds.h"

#include <string.h>

#include "ct.h"
#include "randombytes.h"
#include "sha3.h"

// `seeds` begins with the second draw.
KPQC_INLINE void expand_seeds(uint8_t *sigma, uint8_t *pk, uint8_t seeds[2 * SMAUGT_SEED_BYTES]) {
    kpqc_sha3_512(seeds, seeds, SMAUGT_SEED_BYTES);
    memcpy(sigma, seeds, SMAUGT_SEED_BYTES);
    memcpy(pk, seeds + SMAUGT_SEED_BYTES, SMAUGT_SEED_BYTES);
    KPQC_DECLASSIFY(pk, SMAUGT_SEED_BYTES); // rho is part of the public key
}

bool smaugt_draw_key_seeds(uint8_t sigma[SMAUGT_SEED_BYTES], uint8_t *pk, uint8_t *sk) {
    uint8_t seeds[2 * SMAUGT_SEED_BYTES];
    const bool drawn = kpqc_randombytes(sk + SMAUGT_SK_D, SMAUGT_SEED_BYTES) == 0 &&
                       kpqc_randombytes(seeds, SMAUGT_SEED_BYTES) == 0;
    if (drawn) {
        expand_seeds(sigma, pk, seeds);
    } else {
        kpqc_wipe(pk, SMAUGT_PK_BYTES);
        kpqc_wipe(sk, SMAUGT_SK_BYTES);
    }
    kpqc_wipe(seeds, sizeof seeds);
    return drawn;
}

void smaugt_take_key_seeds(uint8_t sigma[SMAUGT_SEED_BYTES], uint8_t *pk, uint8_t *sk,
                           const uint8_t *coins) {
    uint8_t seeds[2 * SMAUGT_SEED_BYTES];
    memcpy(sk + SMAUGT_SK_D, coins, SMAUGT_SEED_BYTES);
    memcpy(seeds, coins + SMAUGT_SEED_BYTES, SMAUGT_SEED_BYTES);
    expand_seeds(sigma, pk, seeds);
    kpqc_wipe(seeds, sizeof seeds);
}

bool smaugt_draw_message(uint8_t message[SMAUGT_MESSAGE_BYTES], uint8_t *ct, uint8_t *ss) {
    const bool drawn = kpqc_randombytes(message, SMAUGT_MESSAGE_BYTES) == 0;
    if (!drawn) {
        kpqc_wipe(message, SMAUGT_MESSAGE_BYTES);
        kpqc_wipe(ct, SMAUGT_CT_BYTES);
        kpqc_wipe(ss, SMAUGT_SEED_BYTES);
    }
    return drawn;
}
