// The public functions, for either memory strategy.
#include "kem.h"

#include "api.h"
#include "kernels.h"

int crypto_kem_keypair(uint8_t *pk, uint8_t *sk) {
    if (generate_keys(pk, sk) != 0) {
        kpqc_wipe(pk, CRYPTO_PUBLICKEYBYTES);
        kpqc_wipe(sk, CRYPTO_SECRETKEYBYTES);
        return 1;
    }
    KPQC_DECLASSIFY(pk, CRYPTO_PUBLICKEYBYTES); // a finished public key
    return 0;
}

int crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    if (encapsulate(ct, ss, pk) != 0) {
        kpqc_wipe(ct, CRYPTO_CIPHERTEXTBYTES);
        kpqc_wipe(ss, CRYPTO_BYTES);
        return 1;
    }
    KPQC_DECLASSIFY(ct, CRYPTO_CIPHERTEXTBYTES); // a finished ciphertext
    return 0;
}

int crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    // Without the test of ct, adding q to a value would give a second ciphertext for the same
    // secret. The test of sk has the same outcome for every honest key, and the verdict on the
    // ciphertext is the return value.
    if (out_of_range(ct) ||
        declassify_nonzero(out_of_range(sk) | out_of_range(sk + SK_H_INVERSE)) ||
        declassify_nonzero(decapsulate(ss, ct, sk))) {
        kpqc_wipe(ss, CRYPTO_BYTES);
        return 1;
    }
    return 0;
}
