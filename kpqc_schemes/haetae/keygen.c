#include "keygen.h"

#include <string.h>

#include "ct.h"
#include "family_api.h"
#include "kernels.h"
#include "modular.h"
#include "randombytes.h"
#include "sha3.h"

#if ROUNDED_KEY
void finish_key_row(poly *row, poly *s2) {
    round_key_row(row, s2);
}
#else
void finish_key_row(poly *row, poly *s2) {
    ntt(s2);
    for (size_t i = 0; i < N; i++) {
        row->at[i] = (int16_t)canonical(-2 * (row->at[i] + s2->at[i]));
    }
}
#endif

bool key_is_acceptable(const uint8_t *sk) {
    uint32_t too_high = kpqc_ct_mask_negative(MAX_SCORE - (int32_t)key_score(sk, MAX_SCORE));
    // Rejected secrets are independent of the one that is kept.
    KPQC_DECLASSIFY(&too_high, sizeof too_high);
    return !too_high;
}

#define ALL_SEEDS_BYTES (SEED_BYTES + LONG_SEED_BYTES + SEED_BYTES)

// `seeds` begins with the coins.
KPQC_INLINE void expand_seeds(uint8_t *matrix_seed, uint8_t *secret_seed, uint8_t *signing_seed,
                              uint8_t seeds[ALL_SEEDS_BYTES]) {
    kpqc_shake256(seeds, ALL_SEEDS_BYTES, seeds, SEED_BYTES);
    // It is the start of the public key.
    KPQC_DECLASSIFY(seeds, SEED_BYTES);
    memcpy(matrix_seed, seeds, SEED_BYTES);
    memcpy(secret_seed, seeds + SEED_BYTES, LONG_SEED_BYTES);
    memcpy(signing_seed, seeds + SEED_BYTES + LONG_SEED_BYTES, SEED_BYTES);
}

static KPQC_NOINLINE int draw_seeds(uint8_t *matrix_seed, uint8_t *secret_seed,
                                    uint8_t *signing_seed) {
    uint8_t seeds[ALL_SEEDS_BYTES];
    const int status = kpqc_randombytes(seeds, SEED_BYTES);
    if (status == 0) {
        expand_seeds(matrix_seed, secret_seed, signing_seed, seeds);
    }
    kpqc_wipe(seeds, sizeof seeds);
    return status;
}

KPQC_INLINE void make_keys(uint8_t *pk, uint8_t *sk, uint8_t secret_seed[LONG_SEED_BYTES]) {
    find_key(pk, sk, secret_seed);
    kpqc_wipe(secret_seed, LONG_SEED_BYTES);
    // The public key is complete.
    KPQC_DECLASSIFY(pk, CRYPTO_PUBLICKEYBYTES);
    memcpy(sk, pk, CRYPTO_PUBLICKEYBYTES);
}

int family_keypair(uint8_t *pk, uint8_t *sk) {
    uint8_t secret_seed[LONG_SEED_BYTES];
    if (draw_seeds(pk, secret_seed, sk + SK_SIGNING_SEED) != 0) {
        kpqc_wipe(pk, CRYPTO_PUBLICKEYBYTES);
        kpqc_wipe(sk, CRYPTO_SECRETKEYBYTES);
        return -1;
    }
    make_keys(pk, sk, secret_seed);
    return 0;
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    uint8_t seeds[ALL_SEEDS_BYTES], secret_seed[LONG_SEED_BYTES];
    memcpy(seeds, coins, SEED_BYTES);
    expand_seeds(pk, secret_seed, sk + SK_SIGNING_SEED, seeds);
    kpqc_wipe(seeds, sizeof seeds);
    make_keys(pk, sk, secret_seed);
    return 0;
}
