// Signing and verifying a hashed message. In a file of its own, it leaves the compiler to inline
// the steps of sign.c as if they had no other caller.
#include "fast/whole_proof.h"

bool family_sign_hashed(uint8_t *sig, kpqc_sponge *hash, const uint8_t *coins, const uint8_t *sk) {
    aimer_nonce nonce;
    aimer_make_nonce(&nonce, hash, coins);
    sign(sig, &nonce, sk);
    return true;
}

bool family_verify_hashed(const uint8_t *sig, kpqc_sponge *hash, const uint8_t *pk) {
    uint8_t mu[AIMER_DIGEST_BYTES];
    aimer_finish_message(mu, hash);
    return is_valid(sig, mu, pk);
}
