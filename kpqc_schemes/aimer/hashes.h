// The hashes, one at a time. The XOF is SHAKE128 for 128-bit fields and SHAKE256 otherwise.
#ifndef AIMER_HASHES_H
#define AIMER_HASHES_H

#include <string.h>

#include "field.h"
#include "sha3.h"

#define AIMER_RATE (AIMER_BITS == 128 ? KPQC_SHAKE128_RATE : KPQC_SHAKE256_RATE)

enum aimer_prefix {
    // 0x00 for 128f, 0x10 for 128s, and so on to 0x50 for 256s.
    AIMER_PREFIX_MESSAGE = 0x20 * (AIMER_BITS / 64 - 2) + (AIMER_PARTIES == 256 ? 0x10 : 0),
    AIMER_PREFIX_H1 = 1,
    AIMER_PREFIX_H2 = 2,
    AIMER_PREFIX_SEEDS = 3,
    AIMER_PREFIX_NODE = 4,
    AIMER_PREFIX_LEAF = 5,
};

// What the salt and the roots of a signature come from, with the secret key.
typedef struct {
    uint8_t mu[AIMER_DIGEST_BYTES];
    uint8_t randomness[AIMER_BYTES];
} aimer_nonce;

#define aimer_xof KPQC_NAME(aimer_xof)
#define aimer_hash_message KPQC_NAME(aimer_hash_message)
#define aimer_draw_nonce KPQC_NAME(aimer_draw_nonce)
#define aimer_start_seeds KPQC_NAME(aimer_start_seeds)
#define aimer_expand_node KPQC_NAME(aimer_expand_node)
#define aimer_expand_leaf KPQC_NAME(aimer_expand_leaf)
#define aimer_start_h1 KPQC_NAME(aimer_start_h1)
#define aimer_start_h2 KPQC_NAME(aimer_start_h2)
#define aimer_finish_challenge KPQC_NAME(aimer_finish_challenge)
#define aimer_challenge_matches KPQC_NAME(aimer_challenge_matches)
#define aimer_hidden_parties KPQC_NAME(aimer_hidden_parties)

KPQC_INLINE void aimer_absorb(kpqc_sponge *sponge, const gf *elements, size_t count) {
    kpqc_sponge_absorb(sponge, (const uint8_t *)elements, count * sizeof(gf));
}

KPQC_INLINE void aimer_squeeze(kpqc_sponge *sponge, gf *elements, size_t count) {
    kpqc_sponge_squeeze(sponge, (uint8_t *)elements, count * sizeof(gf));
}

// Readies the stream of an input with no prefix: the maps from iv, or the epsilons from h1.
void aimer_xof(kpqc_sponge *sponge, const uint8_t *in, size_t length);

// Needs ctxlen <= 255.
void aimer_hash_message(uint8_t mu[AIMER_DIGEST_BYTES], const uint8_t *m, size_t mlen,
                        const uint8_t *ctx, size_t ctxlen, const uint8_t pk[AIMER_PK_BYTES]);

KPQC_INLINE void aimer_finish_message(uint8_t mu[AIMER_DIGEST_BYTES], kpqc_sponge *hash) {
    kpqc_sponge_finish(hash);
    kpqc_sponge_squeeze(hash, mu, AIMER_DIGEST_BYTES);
}

// From a hash that has absorbed the message.
KPQC_INLINE void aimer_make_nonce(aimer_nonce *nonce, kpqc_sponge *hash, const uint8_t *coins) {
    aimer_finish_message(nonce->mu, hash);
    memcpy(nonce->randomness, coins, sizeof nonce->randomness);
}

// The only step of signing that can fail: the context is too long, or kpqc_randombytes fails.
KPQC_MUST_CHECK int aimer_draw_nonce(aimer_nonce *nonce, const uint8_t *m, size_t mlen,
                                     const uint8_t *ctx, size_t ctxlen,
                                     const uint8_t sk[AIMER_SK_BYTES]);

// Readies the secret stream of the salt and then the root of each repetition.
void aimer_start_seeds(kpqc_sponge *sponge, const gf *p, const aimer_nonce *nonce);

// The node that a block reveals at a height: the sibling of the hidden leaf or of its ancestor.
KPQC_INLINE unsigned aimer_revealed_node(unsigned hidden, unsigned height) {
    return (AIMER_PARTIES + hidden) >> height ^ 1;
}

// These two work in the caller's sponge, which the caller wipes. Outputs may overlap the seed.
void aimer_expand_node(kpqc_sponge *sponge, gf *left, gf *right, const gf *seed,
                       const uint8_t salt[AIMER_BYTES], unsigned repetition, unsigned node);
void aimer_expand_leaf(kpqc_sponge *sponge, uint8_t commitment[AIMER_DIGEST_BYTES],
                       gf tape[AIMER_TAPE], const gf *seed, const uint8_t salt[AIMER_BYTES],
                       unsigned repetition, unsigned party);

// The challenges. For each repetition, h1 then absorbs every commitment and the corrections, and h2
// every party's alpha and then every party's v. `sig` has its salt, and for h2 its h1.
void aimer_start_h1(kpqc_sponge *sponge, const uint8_t mu[AIMER_DIGEST_BYTES], const uint8_t *sig);
void aimer_start_h2(kpqc_sponge *sponge, const uint8_t *sig);
void aimer_finish_challenge(kpqc_sponge *sponge, uint8_t challenge[AIMER_DIGEST_BYTES]);
int aimer_challenge_matches(kpqc_sponge *sponge, const uint8_t challenge[AIMER_DIGEST_BYTES]);

void aimer_hidden_parties(uint8_t hidden[AIMER_REPETITIONS], const uint8_t h2[AIMER_DIGEST_BYTES]);

#endif
