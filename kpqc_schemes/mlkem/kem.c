// What the memory strategies share: the coins, the checks of keys, and clearing up after a failure.
#include <string.h>

#include "ct.h"
#include "family_api.h"
#include "kernels.h"
#include "randombytes.h"
#include "strategy.h"
#include "symmetric.h"

// The coins go to the end of sk, which leaves z in its place and d in that of the digest.
#define KEY_COIN_BYTES (MLKEM_SK_BYTES - MLKEM_SK_DIGEST)

KPQC_INLINE int make_keys(uint8_t *pk, uint8_t *sk) {
    expand_key_seed(pk + MLKEM_PK_RHO, sk + MLKEM_SK_DIGEST);
    complete_keys(pk, sk);
    KPQC_DECLASSIFY(pk, MLKEM_PK_BYTES); // the finished public key, its copy and its digest
    KPQC_DECLASSIFY(sk + MLKEM_SK_PK, MLKEM_SK_Z - MLKEM_SK_PK);
    return 0;
}

int family_keypair(uint8_t *pk, uint8_t *sk) {
    if (kpqc_randombytes(sk + MLKEM_SK_DIGEST, KEY_COIN_BYTES) != 0) {
        kpqc_wipe(pk, MLKEM_PK_BYTES);
        kpqc_wipe(sk, MLKEM_SK_BYTES);
        return -1;
    }
    return make_keys(pk, sk);
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    memcpy(sk + MLKEM_SK_DIGEST, coins, KEY_COIN_BYTES);
    return make_keys(pk, sk);
}

KPQC_INLINE int send(uint8_t *ct, uint8_t *ss, const uint8_t *pk, bool has_message) {
    if (!has_message || out_of_range(pk) != 0) {
        kpqc_wipe(ct, MLKEM_CT_BYTES);
        kpqc_wipe(ss, MLKEM_SEED_BYTES);
        return -1;
    }
    return encapsulate(ct, ss, pk);
}

int family_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    return send(ct, ss, pk, kpqc_randombytes(ss, MLKEM_SEED_BYTES) == 0);
}

int family_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    memcpy(ss, coins, MLKEM_SEED_BYTES);
    return send(ct, ss, pk, true);
}

// The modulus check of FIPS 203, section 7.2.
int crypto_kem_check_pk(const uint8_t *pk) {
    return out_of_range(pk) != 0 ? -1 : 0;
}

// The hash check of section 7.3, and the modulus check of both vectors.
int family_check_sk(const uint8_t *sk) {
    uint8_t digest[MLKEM_SEED_BYTES];
    kpqc_sha3_256(digest, sk + MLKEM_SK_PK, MLKEM_PK_BYTES);
    uint32_t verdict = kpqc_ct_mask_nonzero(differ(digest, sk + MLKEM_SK_DIGEST, sizeof digest) |
                                            out_of_range(sk) | out_of_range(sk + MLKEM_SK_PK));
    KPQC_DECLASSIFY(&verdict, sizeof verdict); // it is the result
    return verdict != 0 ? -1 : 0;
}
