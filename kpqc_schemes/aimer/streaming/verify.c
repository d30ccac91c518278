// Verifying in a few kilobytes: both challenges advance together, one repetition at a time.
#include "family_api.h"
#include "hashes.h"
#include "streaming/batch_sizes.h"
#include "streaming/batches.h"

typedef gf verifier_pool[AIMER_POOL(AIMER_VERIFY_BATCH, false)];
_Static_assert(sizeof(verifier_pool) >= AIMER_REPETITIONS &&
                   sizeof(verifier_pool) >= AIMER_DIGEST_BYTES,
               "the pool must hold mu, and the hidden parties");

// The pool begins with mu.
KPQC_INLINE bool is_valid(const uint8_t *sig, verifier_pool pool, const uint8_t *pk) {
    kpqc_sponge h1, h2, epsilons;
    uint8_t *idle = (uint8_t *)pool; // between repetitions
    aimer_start_h1(&h1, idle, sig);
    aimer_start_h2(&h2, sig);

    const aimer_maps maps = {.pk = pk};
    aimer_batches batches = {.maps = &maps, .h2 = &h2, .pool = pool, .parties = AIMER_VERIFY_BATCH};
    if (AIMER_VERIFY_KEEPS_EPSILONS) {
        aimer_xof(&epsilons, sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
        batches.epsilons = &epsilons;
    }
    for (uint16_t r = 0; r < AIMER_REPETITIONS; r++) {
        aimer_hidden_parties(idle, sig + AIMER_SIG_H2);
        aimer_sweep sweep = {.sig = sig,
                             .image = pk + AIMER_PK_IMAGE,
                             .repetition = r,
                             .hidden = idle[r],
                             .h1 = &h1};
        aimer_check_in_batches(&batches, &sweep);
    }
    return aimer_challenge_matches(&h1, sig + AIMER_SIG_H1) &&
           aimer_challenge_matches(&h2, sig + AIMER_SIG_H2);
}

int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    if (siglen != CRYPTO_BYTES || ctxlen > KPQC_MAX_CONTEXT_BYTES) {
        return -1;
    }
    verifier_pool pool;
    aimer_hash_message((uint8_t *)pool, m, mlen, ctx, ctxlen, pk);
    return is_valid(sig, pool, pk) ? 0 : -1;
}

bool family_verify_hashed(const uint8_t *sig, kpqc_sponge *hash, const uint8_t *pk) {
    verifier_pool pool;
    aimer_finish_message((uint8_t *)pool, hash);
    return is_valid(sig, pool, pk);
}
