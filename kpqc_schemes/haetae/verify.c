#include "verify.h"

#include <string.h>

#include "challenge.h"
#include "family_api.h"
#include "hint.h"
#include "kernels.h"

void take_row(verifier *v, size_t row, poly *slots, poly *work) {
    inverse_ntt(slots);
    rans_decode(&v->reader.hints, &hint_code, work);
    v->norm += use_hints(work, slots, v->parity, row);
    absorb_levels(&v->challenge_hash, work);
}

// All of verification that does not depend on the message.
KPQC_INLINE bool response_is_valid(verifier *v, const uint8_t *sig, const uint8_t *pk) {
    if (!start_reading(&v->reader, sig)) {
        return false;
    }
    v->norm = 0;
    read_parity(v->parity, sig);
    kpqc_shake256_init(&v->challenge_hash);
    rebuild_commitment(v, pk);
    return rans_finish_decoder(&v->reader.highs) && rans_finish_decoder(&v->reader.hints) &&
           v->norm <= VERIFY_BOUND;
}

// Takes the message's finished hash.
static KPQC_NOINLINE bool challenge_matches(verifier *v, kpqc_sponge *hash) {
    uint8_t digest[DIGEST_BYTES], challenge[BITMAP_BYTES];
    kpqc_sponge_squeeze(hash, digest, sizeof digest);
    finish_challenge(challenge, &v->challenge_hash, v->parity, digest);
    return memcmp(challenge, v->reader.sig, sizeof challenge) == 0;
}

static KPQC_NOINLINE bool message_matches(verifier *v, const uint8_t *m, size_t mlen,
                                          const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    kpqc_sponge hash;
    start_digest(&hash, pk, ctx, ctxlen, m, mlen);
    return challenge_matches(v, &hash);
}

int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    verifier v;
    const bool valid = ctxlen <= KPQC_MAX_CONTEXT_BYTES && siglen == CRYPTO_BYTES &&
                       response_is_valid(&v, sig, pk) &&
                       message_matches(&v, m, mlen, ctx, ctxlen, pk);
    return valid ? 0 : -1;
}

bool family_verify_hashed(const uint8_t *sig, kpqc_sponge *hash, const uint8_t *pk) {
    verifier v;
    kpqc_sponge_finish(hash);
    return response_is_valid(&v, sig, pk) && challenge_matches(&v, hash);
}
