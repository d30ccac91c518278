// The public functions of the KEM, for either memory strategy.
#include <string.h>

#include "family_api.h"
#include "format.h"
#include "randombytes.h"
#include "strategy.h"

int family_keypair(uint8_t *pk, uint8_t *sk) {
    return key_pair_or_zeros(generate_keys(pk, sk), pk, sk);
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    return key_pair_or_zeros(derive_keys(pk, sk, coins), pk, sk);
}

// The payload is the first plane of `m`, which is wiped.
KPQC_INLINE int encapsulate(uint8_t *ct, uint8_t *ss, const uint8_t *pk, uint8_t m[TERNARY_BYTES],
                            bool has_payload) {
    const int failed = !has_payload || malformed(pk);
    if (failed) {
        kpqc_wipe(ct, CRYPTO_CIPHERTEXTBYTES);
        kpqc_wipe(ss, CRYPTO_BYTES);
    } else {
        seal(ct, ss, m, pk);
        KPQC_DECLASSIFY(ct, CRYPTO_CIPHERTEXTBYTES); // a finished ciphertext
    }
    kpqc_wipe(m, TERNARY_BYTES);
    return -failed;
}

int family_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    uint8_t m[TERNARY_BYTES];
    // The payload is drawn even for a bad key, as in the designers' code.
    return encapsulate(ct, ss, pk, m, kpqc_randombytes(m, PLANE_BYTES) == 0);
}

int family_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    uint8_t m[TERNARY_BYTES];
    memcpy(m, coins, PLANE_BYTES);
    return encapsulate(ct, ss, pk, m, true);
}

int family_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    // Without the test of ct, adding q to a value would give a second ciphertext for the same
    // secret. The test of sk has the same outcome for every honest key, and the verdict on the
    // ciphertext is the return value.
    if (malformed(ct) || declassify_nonzero(malformed(sk) | malformed(sk + SK_H_INVERSE)) ||
        declassify_nonzero(unseal(ss, ct, sk))) {
        kpqc_wipe(ss, CRYPTO_BYTES);
        return -1;
    }
    return 0;
}

int crypto_kem_check_pk(const uint8_t *pk) {
    return malformed(pk) ? -1 : 0;
}

int family_check_sk(const uint8_t *sk) {
    // The verdict is the return value.
    return -declassify_nonzero(malformed(sk) | malformed(sk + SK_H_INVERSE));
}
