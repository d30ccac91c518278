// Verifying with bit-sliced batches: both challenges advance together, and nothing is done twice.
#include "family_api.h"
#include "fast/sliced_proof.h"
#include "fast/tree.h"
#include "hashes.h"

// Its frame comes after the key's expansion has left the stack.
static KPQC_NOINLINE bool challenges_match(const uint8_t *sig, const uint8_t *mu,
                                           const aimer_instance *instance) {
    uint8_t hidden[AIMER_REPETITIONS];
    kpqc_sponge h1;
    aimer_check check;
    aimer_tree tree = {.sig = sig};
    aimer_hidden_parties(hidden, sig + AIMER_SIG_H2);
    aimer_start_h1(&h1, mu, sig);
    aimer_start_check(&check, instance, sig);
    for (unsigned r = 0; r < AIMER_REPETITIONS; r++) {
        tree.hidden = hidden[r];
        aimer_start_tree(&tree, r);
        aimer_start_repetition(&check, r, hidden[r]);
        for (unsigned first = 0; first < AIMER_PARTIES; first += AIMER_LANES) {
            aimer_batch batch;
            uint8_t commitments[AIMER_LANES][AIMER_DIGEST_BYTES];
            aimer_grow_batch(&batch, commitments, &tree, first);
            kpqc_sponge_absorb(&h1, (const uint8_t *)commitments, sizeof commitments);
            aimer_check_batch(&check, &batch, first);
        }
        kpqc_sponge_absorb(&h1, sig + AIMER_SIG_BLOCK(r) + AIMER_BLOCK_CORRECTIONS,
                           AIMER_CORRECTIONS_BYTES);
        aimer_finish_repetition(&check);
    }
    return aimer_challenge_matches(&h1, sig + AIMER_SIG_H1) &&
           aimer_challenge_matches(&check.h2, sig + AIMER_SIG_H2);
}

KPQC_INLINE bool is_valid(const uint8_t *sig, const uint8_t *mu, const uint8_t *pk) {
    aimer_instance instance;
    aimer_expand_key(&instance, pk, NULL, NULL);
    return challenges_match(sig, mu, &instance);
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

bool family_verify_hashed(const uint8_t *sig, kpqc_sponge *hash, const uint8_t *pk) {
    uint8_t mu[AIMER_DIGEST_BYTES];
    aimer_finish_message(mu, hash);
    return is_valid(sig, mu, pk);
}
