#include "keygen.h"

#include <string.h>

#include "coins.h"
#include "family_api.h"
#include "fields.h"
#include "sha3.h"

// One public seed in 3,600 at most is unusable, so only a stuck generator gets this far (2^-128).
#define MAX_TRIES 11

void finish_key_row(uint8_t *pk, uint8_t *sk, int32_t t[ROW], size_t row) {
    const uint32_t sign_shift = hidden_sign_shift();
    UNROLL_BY_4
    for (size_t i = 0; i < ROW; i++) {
        t[i] = add_q_if_negative(t[i], sign_shift);
    }
    add_fields(t, sk + SK_S2 + row * ROW_BYTES(SECRET_BITS), ROW, SECRET_FIELDS);
    UNROLL_BY_4
    for (size_t i = 0; i < ROW; i++) {
        t[i] = add_q_if_negative(t[i], sign_shift); // q stays q, as in the designers' code
    }
    pack_fields(sk + SK_T0 + row * ROW_BYTES(T0_BITS), t, ROW, T0_FIELDS);
    UNROLL_BY_4
    for (size_t i = 0; i < ROW; i++) {
        t[i] = (t[i] + (1 << (T0_BITS - 1)) - 1) >> T0_BITS;
    }
    pack_fields(pk + PK_T1 + row * ROW_BYTES(T1_BITS), t, ROW, T1_FIELDS);
}

KPQC_INLINE bool try_seeds(uint8_t *pk, uint8_t *sk, const uint8_t secret_seed[SEED_BYTES]) {
    uint8_t expanded[EXPANDED_BYTES];
    kpqc_shake256(expanded, sizeof expanded, secret_seed, SEED_BYTES);
    memcpy(sk + SK_SIGNING_SEED, expanded + SIGNING_SEED, SEED_BYTES);
    const bool usable = derive_keys(pk, sk, expanded);
    kpqc_wipe(expanded, sizeof expanded);
    return usable;
}

// The scheme draws public seeds until one is usable, and then the secret seed. Streaming learns
// that only while it multiplies, so the secret seed is drawn at once. If the public seed fails, the
// secret seed takes its place, and all that came of it is overwritten.
KPQC_INLINE int make_keys(uint8_t *pk, uint8_t *sk, kpqc_coins *coins) {
    uint8_t *secret_seed = sk + SK_PK_HASH;
    bool drawn =
        kpqc_draw(pk, SEED_BYTES, coins) == 0 && kpqc_draw(secret_seed, SEED_BYTES, coins) == 0;
    for (int tries = 1; drawn && !try_seeds(pk, sk, secret_seed); tries++) {
        memcpy(pk, secret_seed, SEED_BYTES);
        drawn = tries < MAX_TRIES && kpqc_draw(secret_seed, SEED_BYTES, coins) == 0;
    }
    if (!drawn) {
        kpqc_wipe(pk, CRYPTO_PUBLICKEYBYTES);
        kpqc_wipe(sk, CRYPTO_SECRETKEYBYTES);
        return -1;
    }
    memcpy(sk, pk, SEED_BYTES);
    kpqc_shake256(sk + SK_PK_HASH, SEED_BYTES, pk, CRYPTO_PUBLICKEYBYTES);
    return 0;
}

int family_keypair(uint8_t *pk, uint8_t *sk) {
    return make_keys(pk, sk, NULL);
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    return make_keys(pk, sk, &(kpqc_coins){.seed = coins});
}
