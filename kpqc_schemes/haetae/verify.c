#include "verify.h"

#include <string.h>

#include "challenge.h"
#include "hint.h"
#include "kernels.h"

void take_row(verifier *v, size_t row, poly *slots, poly *work) {
    inverse_ntt(slots);
    rans_decode(&v->reader.hints, &hint_code, work);
    v->norm += use_hints(work, slots, v->parity, row);
    absorb_levels(&v->challenge_hash, work);
}

static KPQC_NOINLINE bool challenge_matches(verifier *v, const uint8_t *m, size_t mlen,
                                            const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    kpqc_sponge sponge;
    uint8_t digest[DIGEST_BYTES], challenge[BITMAP_BYTES];
    start_digest(&sponge, pk, ctx, ctxlen, m, mlen);
    kpqc_sponge_squeeze(&sponge, digest, sizeof digest);
    finish_challenge(challenge, &v->challenge_hash, v->parity, digest);
    return memcmp(challenge, v->reader.sig, sizeof challenge) == 0;
}

int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    verifier v;
    if (ctxlen > KPQC_MAX_CONTEXT_BYTES || siglen != CRYPTO_BYTES ||
        !start_reading(&v.reader, sig)) {
        return -1;
    }
    v.norm = 0;
    read_parity(v.parity, sig);
    kpqc_shake256_init(&v.challenge_hash);
    rebuild_commitment(&v, pk);
    const bool valid = rans_finish_decoder(&v.reader.highs) &&
                       rans_finish_decoder(&v.reader.hints) && v.norm <= VERIFY_BOUND &&
                       challenge_matches(&v, m, mlen, ctx, ctxlen, pk);
    return valid ? 0 : -1;
}
