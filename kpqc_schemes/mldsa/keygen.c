#include "keygen.h"

#include <string.h>

#include "family_api.h"
#include "fields.h"
#include "randombytes.h"
#include "sample.h"

KPQC_NOINLINE void split_key(uint8_t *t1, uint8_t *t0, int32_t t[QUARTER]) {
    const uint32_t sign_shift = hidden_sign_shift();
    int32_t highs[QUARTER];
    UNROLL_BY_4
    for (size_t i = 0; i < QUARTER; i++) {
        const int32_t whole = add_q_if_negative(t[i], sign_shift);
        highs[i] = (whole + (1 << (T0_BITS - 1)) - 1) >> T0_BITS;
        t[i] = whole - (highs[i] << T0_BITS);
    }
    pack_fields(t1, highs, QUARTER, PLAIN_FIELDS(T1_BITS));
    pack_fields(t0, t, QUARTER, T0_FIELDS);
    kpqc_wipe(highs, sizeof highs);
}

static KPQC_NOINLINE void expand_seed(uint8_t *pk, uint8_t *sk, const uint8_t seed[SEED_BYTES]) {
    static const uint8_t dimensions[] = {ROWS, COLUMNS};
    kpqc_sponge hash;
    kpqc_shake256_begin(&hash, seed, SEED_BYTES);
    kpqc_sponge_absorb(&hash, dimensions, sizeof dimensions);
    kpqc_sponge_finish(&hash);
    kpqc_sponge_squeeze(&hash, pk, SEED_BYTES);
    kpqc_sponge_squeeze(&hash, sk + SK_PK_HASH, LONG_SEED_BYTES);
    kpqc_sponge_squeeze(&hash, sk + SK_SIGNING_SEED, SEED_BYTES);
    kpqc_wipe(&hash, sizeof hash);
    // It is part of the public key.
    KPQC_DECLASSIFY(pk, SEED_BYTES);
    memcpy(sk, pk, SEED_BYTES);
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    expand_seed(pk, sk, coins);
    derive_keys(pk, sk);
    return 0;
}

int family_keypair(uint8_t *pk, uint8_t *sk) {
    if (kpqc_randombytes(sk, SEED_BYTES) != 0) {
        kpqc_wipe(pk, CRYPTO_PUBLICKEYBYTES);
        kpqc_wipe(sk, CRYPTO_SECRETKEYBYTES);
        return -1;
    }
    return family_keypair_derand(pk, sk, sk);
}
