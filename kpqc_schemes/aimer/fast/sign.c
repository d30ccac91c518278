// Signing and verifying a whole message.
#include "fast/whole_proof.h"

int family_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                     const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    aimer_nonce nonce;
    *siglen = 0;
    if (aimer_draw_nonce(&nonce, m, mlen, ctx, ctxlen, sk) != 0) {
        return -1;
    }
    sign(sig, &nonce, sk);
    *siglen = CRYPTO_BYTES;
    return 0;
}

int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    if (siglen != CRYPTO_BYTES || ctxlen > KPQC_MAX_CONTEXT_BYTES) {
        return -1;
    }
    uint8_t mu[AIMER_DIGEST_BYTES];
    aimer_hash_message(mu, m, mlen, ctx, ctxlen, pk);
    return is_valid(sig, mu, pk) ? 0 : -1;
}
