// Signing and verifying with whole repetitions in memory, so that nothing is computed twice. The
// signer holds all of them, which is up to 4 MB of stack.
#ifndef AIMER_FAST_WHOLE_PROOF_H
#define AIMER_FAST_WHOLE_PROOF_H

#include <string.h>

#include "corrections.h"
#include "family_api.h"
#include "hashes.h"
#include "kernels.h"

_Static_assert(AIMER_REPETITIONS * sizeof(aimer_repetition) < 4 << 20,
               "signing must leave half of a default 8 MB stack free");

// Gives the last party a block's corrections, and adds the repetition to h1.
static void commit(kpqc_sponge *h1, aimer_repetition *repetition, const uint8_t *block) {
    aimer_correct(repetition->tapes[AIMER_LAST], block + AIMER_BLOCK_CORRECTIONS);
    kpqc_sponge_absorb(h1, (const uint8_t *)repetition->commitments,
                       sizeof repetition->commitments);
    kpqc_sponge_absorb(h1, block + AIMER_BLOCK_CORRECTIONS, AIMER_CORRECTIONS_BYTES);
}

// Runs the product check of some repetitions, and adds them to h2.
static void check(kpqc_sponge *h2, kpqc_sponge *epsilons, aimer_repetition *repetitions,
                  size_t count, const aimer_instance *instance) {
    for (size_t r = 0; r < count; r++) {
        aimer_squeeze(epsilons, repetitions[r].epsilons, AIMER_PRODUCTS);
    }
    aimer_simulate(repetitions, count, instance);
    for (size_t r = 0; r < count; r++) {
        // Gathered, as one long input is absorbed faster than many short ones.
        struct {
            gf alphas[AIMER_PARTIES][AIMER_MASKS];
            gf v[AIMER_PARTIES];
        } opened;
        for (size_t party = 0; party < AIMER_PARTIES; party++) {
            const gf *tape = repetitions[r].tapes[party];
            memcpy(opened.alphas[party], &tape[AIMER_TAPE_A], sizeof opened.alphas[party]);
            opened.v[party] = tape[AIMER_TAPE_C];
        }
        kpqc_sponge_absorb(h2, (const uint8_t *)&opened, sizeof opened);
    }
}

// A verifier passes NULL for the witness and for p.
static KPQC_NOINLINE void expand_key(aimer_instance *instance, const uint8_t *pk, gf *witness,
                                     const uint8_t *p) {
    uint8_t stream[AIMER_STREAM_BYTES];
    aimer_maps maps;
    aimer_cache_maps(&maps, pk, stream, sizeof stream);
    aimer_prepare(instance, stream, pk + AIMER_PK_IMAGE);
    if (witness != NULL) {
        aimer_witness(witness, p, &maps);
    }
}

static void plant_roots(aimer_repetition repetitions[AIMER_REPETITIONS], uint8_t *salt, const gf *p,
                        const aimer_nonce *nonce) {
    kpqc_sponge seeds;
    aimer_start_seeds(&seeds, p, nonce);
    kpqc_sponge_squeeze(&seeds, salt, AIMER_BYTES);
    for (unsigned r = 0; r < AIMER_REPETITIONS; r++) {
        repetitions[r].index = r;
        repetitions[r].hidden = AIMER_NOBODY;
        aimer_squeeze(&seeds, &repetitions[r].tree[1], 1);
    }
    kpqc_wipe(&seeds, sizeof seeds);
}

static void write_corrections(uint8_t *block, const aimer_repetition *repetition,
                              const gf witness[AIMER_WITNESS], const uint8_t *image) {
    gf sum[AIMER_TAPE] = {{{0}}};
    for (size_t party = 0; party < AIMER_PARTIES; party++) {
        gf_add_all(sum, repetition->tapes[party], AIMER_TAPE);
    }
    aimer_find_corrections(sum, witness, image);
    memcpy(block + AIMER_BLOCK_CORRECTIONS, sum, AIMER_CORRECTIONS_BYTES);
    kpqc_wipe(sum, sizeof sum);
}

static void write_opening(uint8_t *block, const aimer_repetition *repetition, unsigned hidden) {
    for (unsigned height = 0; height < AIMER_DEPTH; height++) {
        memcpy(block + AIMER_BLOCK_PATH + height * AIMER_BYTES,
               &repetition->tree[aimer_revealed_node(hidden, height)], AIMER_BYTES);
    }
    memcpy(block + AIMER_BLOCK_COMMITMENT, repetition->commitments[hidden], AIMER_DIGEST_BYTES);
    memcpy(block + AIMER_BLOCK_ALPHA, &repetition->tapes[hidden][AIMER_TAPE_A],
           AIMER_MASKS * AIMER_BYTES);
}

// Wipes the nonce.
KPQC_INLINE void sign(uint8_t *sig, aimer_nonce *nonce, const uint8_t *sk) {
    const uint8_t *pk = sk + AIMER_SK_PK;
    aimer_instance instance;
    gf witness[AIMER_WITNESS];
    expand_key(&instance, pk, witness, sk);

    aimer_repetition repetitions[AIMER_REPETITIONS];
    kpqc_sponge challenge, epsilons;
    plant_roots(repetitions, sig + AIMER_SIG_SALT, &witness[AIMER_TAPE_P], nonce);
    aimer_expand(repetitions, AIMER_REPETITIONS, sig + AIMER_SIG_SALT);
    aimer_start_h1(&challenge, nonce->mu, sig);
    for (size_t r = 0; r < AIMER_REPETITIONS; r++) {
        write_corrections(sig + AIMER_SIG_BLOCK(r), &repetitions[r], witness, pk + AIMER_PK_IMAGE);
        commit(&challenge, &repetitions[r], sig + AIMER_SIG_BLOCK(r));
    }
    aimer_finish_challenge(&challenge, sig + AIMER_SIG_H1);

    aimer_xof(&epsilons, sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
    aimer_start_h2(&challenge, sig);
    check(&challenge, &epsilons, repetitions, AIMER_REPETITIONS, &instance);
    aimer_finish_challenge(&challenge, sig + AIMER_SIG_H2);

    uint8_t hidden[AIMER_REPETITIONS];
    aimer_hidden_parties(hidden, sig + AIMER_SIG_H2);
    for (size_t r = 0; r < AIMER_REPETITIONS; r++) {
        write_opening(sig + AIMER_SIG_BLOCK(r), &repetitions[r], hidden[r]);
    }
    kpqc_wipe(repetitions, sizeof repetitions);
    kpqc_wipe(witness, sizeof witness);
    kpqc_wipe(nonce, sizeof *nonce);
    // The finished signature is public.
    KPQC_DECLASSIFY(sig, CRYPTO_BYTES);
}

static void read_opening(aimer_repetition *repetition, const uint8_t *sig, unsigned index,
                         unsigned hidden) {
    const uint8_t *block = sig + AIMER_SIG_BLOCK(index);
    repetition->index = index;
    repetition->hidden = hidden;
    for (unsigned height = 0; height < AIMER_DEPTH; height++) {
        memcpy(&repetition->tree[aimer_revealed_node(hidden, height)],
               block + AIMER_BLOCK_PATH + height * AIMER_BYTES, AIMER_BYTES);
    }
    memcpy(repetition->hidden_alpha, block + AIMER_BLOCK_ALPHA, sizeof repetition->hidden_alpha);
}

KPQC_INLINE bool is_valid(const uint8_t *sig, const uint8_t *mu, const uint8_t *pk) {
    uint8_t hidden[AIMER_REPETITIONS];
    aimer_instance instance;
    kpqc_sponge h1, h2, epsilons;
    aimer_hidden_parties(hidden, sig + AIMER_SIG_H2);
    expand_key(&instance, pk, NULL, NULL);
    aimer_xof(&epsilons, sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
    aimer_start_h1(&h1, mu, sig);
    aimer_start_h2(&h2, sig);

    for (unsigned first = 0; first < AIMER_REPETITIONS; first += AIMER_GROUP) {
        const unsigned left = AIMER_REPETITIONS - first;
        const unsigned count = left < AIMER_GROUP ? left : AIMER_GROUP;
        aimer_repetition group[AIMER_GROUP];
        for (unsigned i = 0; i < count; i++) {
            read_opening(&group[i], sig, first + i, hidden[first + i]);
        }
        aimer_expand(group, count, sig + AIMER_SIG_SALT);
        for (unsigned i = 0; i < count; i++) {
            const uint8_t *block = sig + AIMER_SIG_BLOCK(first + i);
            memcpy(group[i].commitments[group[i].hidden], block + AIMER_BLOCK_COMMITMENT,
                   AIMER_DIGEST_BYTES);
            commit(&h1, &group[i], block);
        }
        check(&h2, &epsilons, group, count, &instance);
    }
    return aimer_challenge_matches(&h1, sig + AIMER_SIG_H1) &&
           aimer_challenge_matches(&h2, sig + AIMER_SIG_H2);
}

#endif
