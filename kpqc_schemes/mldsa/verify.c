#include "verify.h"

#include <string.h>

#include "family_api.h"
#include "hints.h"
#include "message.h"

static KPQC_NOINLINE void end_key(kpqc_sponge *hash, const uint8_t *rest, size_t rest_length,
                                  const uint8_t *ctx, size_t ctxlen) {
    uint8_t pk_hash[LONG_SEED_BYTES];
    kpqc_sponge_end(hash, pk_hash, sizeof pk_hash, rest, rest_length);
    start_message(hash, pk_hash, ctx, ctxlen);
}

static KPQC_NOINLINE void end_message(kpqc_sponge *hash, const uint8_t *rest, size_t rest_length) {
    uint8_t digest[LONG_SEED_BYTES];
    kpqc_sponge_end(hash, digest, sizeof digest, rest, rest_length);
    kpqc_shake256_begin(hash, digest, sizeof digest);
}

void start_commitment(kpqc_sponge *hash, const uint8_t *rest, size_t rest_length,
                      const message *signed_message) {
    end_key(hash, rest, rest_length, signed_message->ctx, signed_message->ctxlen);
    end_message(hash, signed_message->m, signed_message->mlen);
}

static KPQC_NOINLINE bool commitment_matches(kpqc_sponge *hash, const uint8_t *sig) {
    uint8_t expected[COMMITMENT_BYTES];
    kpqc_sponge_end(hash, expected, sizeof expected, NULL, 0);
    return memcmp(expected, sig, sizeof expected) == 0;
}

int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    const message signed_message = {m, ctx, mlen, ctxlen};
    kpqc_sponge hash;
    const bool valid =
        ctxlen <= KPQC_MAX_CONTEXT_BYTES && siglen == CRYPTO_BYTES && hints_are_canonical(sig) &&
        rebuild_commitment(&hash, sig, &signed_message, pk) && commitment_matches(&hash, sig);
    return valid ? 0 : -1;
}

void family_start_verifying(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen,
                            const uint8_t *pk) {
    kpqc_shake256_init(hash);
    end_key(hash, pk, CRYPTO_PUBLICKEYBYTES, ctx, ctxlen);
}

bool family_verify_hashed(const uint8_t *sig, kpqc_sponge *hash, const uint8_t *pk) {
    end_message(hash, NULL, 0);
    return hints_are_canonical(sig) && continue_commitment(hash, sig, pk) &&
           commitment_matches(hash, sig);
}
