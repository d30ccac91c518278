#include "hashes.h"

#include <string.h>

#include "family_api.h"
#include "randombytes.h"
#include "sha3_block.h"

static void start(kpqc_sponge *sponge, uint8_t prefix) {
    kpqc_sponge_init(sponge, AIMER_RATE, KPQC_SHAKE_SUFFIX);
    kpqc_sponge_absorb(sponge, &prefix, 1);
}

void aimer_xof(kpqc_sponge *sponge, const uint8_t *in, size_t length) {
    kpqc_sponge_init(sponge, AIMER_RATE, KPQC_SHAKE_SUFFIX);
    kpqc_sponge_absorb(sponge, in, length);
    kpqc_sponge_finish(sponge);
}

KPQC_INLINE void start_message(kpqc_sponge *sponge, const uint8_t *ctx, size_t ctxlen,
                               const uint8_t pk[AIMER_PK_BYTES]) {
    KPQC_ASSERT(ctxlen <= KPQC_MAX_CONTEXT_BYTES);
    const uint8_t length = (uint8_t)ctxlen;
    start(sponge, AIMER_PREFIX_MESSAGE);
    kpqc_sponge_absorb(sponge, pk, AIMER_PK_BYTES);
    kpqc_sponge_absorb(sponge, &length, 1);
    kpqc_sponge_absorb(sponge, ctx, ctxlen);
}

KPQC_NOINLINE void aimer_hash_message(uint8_t mu[AIMER_DIGEST_BYTES], const uint8_t *m, size_t mlen,
                                      const uint8_t *ctx, size_t ctxlen,
                                      const uint8_t pk[AIMER_PK_BYTES]) {
    kpqc_sponge sponge;
    start_message(&sponge, ctx, ctxlen, pk);
    kpqc_sponge_absorb(&sponge, m, mlen);
    aimer_finish_message(mu, &sponge);
}

void family_start_verifying(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen,
                            const uint8_t *pk) {
    start_message(hash, ctx, ctxlen, pk);
}

void family_start_signing(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    family_start_verifying(hash, ctx, ctxlen, sk + AIMER_SK_PK);
}

int aimer_draw_nonce(aimer_nonce *nonce, const uint8_t *m, size_t mlen, const uint8_t *ctx,
                     size_t ctxlen, const uint8_t sk[AIMER_SK_BYTES]) {
    if (ctxlen > KPQC_MAX_CONTEXT_BYTES || kpqc_randombytes(nonce->randomness, AIMER_BYTES) != 0) {
        kpqc_wipe(nonce, sizeof *nonce);
        return -1;
    }
    aimer_hash_message(nonce->mu, m, mlen, ctx, ctxlen, sk + AIMER_SK_PK);
    return 0;
}

void aimer_start_seeds(kpqc_sponge *sponge, const gf *p, const aimer_nonce *nonce) {
    start(sponge, AIMER_PREFIX_SEEDS);
    aimer_absorb(sponge, p, 1);
    kpqc_sponge_absorb(sponge, nonce->mu, sizeof nonce->mu);
    kpqc_sponge_absorb(sponge, nonce->randomness, sizeof nonce->randomness);
    kpqc_sponge_finish(sponge);
}

// Most permutations start here, so the one block goes in as whole lanes.
static KPQC_NOINLINE void start_tree_hash(kpqc_sponge *sponge, const gf *seed, const uint8_t *salt,
                                          uint32_t label) {
    enum { SEED_AT = AIMER_BYTES + 3, LANES = 2 * GF_LIMBS + 1 };
    uint8_t block[8 * LANES];
    kpqc_store64(block + 8 * (LANES - 1), (uint64_t)KPQC_SHAKE_SUFFIX << 24);
    block[0] = (uint8_t)label;
    kpqc_store16(block + SEED_AT - 2, (uint16_t)(label >> 8));
    KPQC_UNROLL
    for (size_t i = 0; i < AIMER_BYTES; i += 4) {
        kpqc_store32(block + 1 + i, kpqc_load32(salt + i));
        kpqc_store32(block + SEED_AT + i, kpqc_load32(seed->bytes + i));
    }
    kpqc_shake_of_block(sponge, AIMER_RATE, block, LANES);
    kpqc_wipe(block + AIMER_BYTES, AIMER_BYTES + 8);
}

KPQC_INLINE uint32_t tree_label(enum aimer_prefix prefix, unsigned repetition, unsigned index) {
    return prefix | repetition << 8 | index << 16;
}

void aimer_expand_node(kpqc_sponge *sponge, gf *left, gf *right, const gf *seed,
                       const uint8_t salt[AIMER_BYTES], unsigned repetition, unsigned node) {
    start_tree_hash(sponge, seed, salt, tree_label(AIMER_PREFIX_NODE, repetition, node));
    aimer_squeeze(sponge, left, 1);
    aimer_squeeze(sponge, right, 1);
}

void aimer_expand_leaf(kpqc_sponge *sponge, uint8_t commitment[AIMER_DIGEST_BYTES],
                       gf tape[AIMER_TAPE], const gf *seed, const uint8_t salt[AIMER_BYTES],
                       unsigned repetition, unsigned party) {
    start_tree_hash(sponge, seed, salt, tree_label(AIMER_PREFIX_LEAF, repetition, party));
    kpqc_sponge_squeeze(sponge, commitment, AIMER_DIGEST_BYTES);
    aimer_squeeze(sponge, tape, AIMER_TAPE);
}

void aimer_start_h1(kpqc_sponge *sponge, const uint8_t mu[AIMER_DIGEST_BYTES], const uint8_t *sig) {
    start(sponge, AIMER_PREFIX_H1);
    kpqc_sponge_absorb(sponge, mu, AIMER_DIGEST_BYTES);
    kpqc_sponge_absorb(sponge, sig + AIMER_SIG_SALT, AIMER_BYTES);
}

void aimer_start_h2(kpqc_sponge *sponge, const uint8_t *sig) {
    start(sponge, AIMER_PREFIX_H2);
    kpqc_sponge_absorb(sponge, sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
    kpqc_sponge_absorb(sponge, sig + AIMER_SIG_SALT, AIMER_BYTES);
}

void aimer_finish_challenge(kpqc_sponge *sponge, uint8_t challenge[AIMER_DIGEST_BYTES]) {
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, challenge, AIMER_DIGEST_BYTES);
    // Both challenges are part of the signature.
    KPQC_DECLASSIFY(challenge, AIMER_DIGEST_BYTES);
}

int aimer_challenge_matches(kpqc_sponge *sponge, const uint8_t challenge[AIMER_DIGEST_BYTES]) {
    uint8_t computed[AIMER_DIGEST_BYTES];
    aimer_finish_challenge(sponge, computed);
    return kpqc_ct_mask_differ(computed, challenge, sizeof computed) == 0;
}

KPQC_NOINLINE void aimer_hidden_parties(uint8_t hidden[AIMER_REPETITIONS],
                                        const uint8_t h2[AIMER_DIGEST_BYTES]) {
    kpqc_sponge sponge;
    aimer_xof(&sponge, h2, AIMER_DIGEST_BYTES);
    kpqc_sponge_squeeze(&sponge, hidden, AIMER_REPETITIONS);
    for (size_t r = 0; r < AIMER_REPETITIONS; r++) {
        hidden[r] &= AIMER_PARTIES - 1;
    }
}
