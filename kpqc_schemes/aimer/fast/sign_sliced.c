// Signing with bit-sliced batches, in the memory of a board. It keeps what fits of the first
// phase's trees and tapes, and grows the rest again.
#include <string.h>

#include "corrections.h"
#include "family_api.h"
#include "fast/sliced_proof.h"
#include "fast/tree.h"
#include "hashes.h"

typedef struct {
    uint8_t *sig;
    const aimer_instance *instance;
    aimer_tree tree;
    aimer_kept_tree kept_trees[AIMER_REPETITIONS];
    aimer_batch batches[AIMER_KEPT_BATCHES + 1]; // the last serves all that are not kept
    uint8_t commitments[AIMER_KEEPS_ALL ? AIMER_REPETITIONS : 1][AIMER_LANES][AIMER_DIGEST_BYTES];
} signer;

static aimer_batch *kept_batch(signer *state, unsigned party) {
    const size_t kept = sizeof state->batches / sizeof(aimer_batch) - 1;
    const size_t index = state->tree.repetition * AIMER_BATCHES + party / AIMER_LANES;
    return index < kept ? &state->batches[index] : NULL;
}

static aimer_batch *grow_batch(signer *state, unsigned first, kpqc_sponge *h1) {
    aimer_batch *kept = kept_batch(state, first);
    aimer_batch *batch = kept != NULL ? kept : &state->batches[AIMER_KEPT_BATCHES];
    void *commitments = state->commitments[AIMER_KEEPS_ALL ? state->tree.repetition : 0];
    aimer_grow_batch(batch, commitments, &state->tree, first);
    if (h1 != NULL) {
        kpqc_sponge_absorb(h1, commitments, sizeof state->commitments[0]);
    }
    return batch;
}

static void start_tree(signer *state, unsigned repetition) {
    state->tree.kept = &state->kept_trees[repetition];
    aimer_start_tree(&state->tree, repetition);
}

static void plant_roots(signer *state, const gf *p, const aimer_nonce *nonce) {
    kpqc_sponge *seeds = &state->tree.sponge;
    aimer_start_seeds(seeds, p, nonce);
    kpqc_sponge_squeeze(seeds, state->sig + AIMER_SIG_SALT, AIMER_BYTES);
    for (size_t r = 0; r < AIMER_REPETITIONS; r++) {
        aimer_squeeze(seeds, &state->kept_trees[r].root, 1);
    }
}

// Phase 1: writes the corrections and h1.
static KPQC_NOINLINE void commit(signer *state, const gf witness[AIMER_WITNESS],
                                 const uint8_t *mu) {
    kpqc_sponge h1;
    aimer_start_h1(&h1, mu, state->sig);
    for (unsigned r = 0; r < AIMER_REPETITIONS; r++) {
        uint8_t *corrections = state->sig + AIMER_SIG_BLOCK(r) + AIMER_BLOCK_CORRECTIONS;
        gf sum[AIMER_TAPE] = {{{0}}};
        start_tree(state, r);
        for (unsigned first = 0; first < AIMER_PARTIES; first += AIMER_LANES) {
            const aimer_batch *batch = grow_batch(state, first, &h1);
            for (size_t lane = 0; lane < AIMER_LANES; lane++) {
                gf_add_all(sum, batch->tapes[lane], AIMER_TAPE);
            }
        }
        aimer_find_corrections(sum, witness, state->instance->image);
        memcpy(corrections, sum, AIMER_CORRECTIONS_BYTES);
        kpqc_sponge_absorb(&h1, corrections, AIMER_CORRECTIONS_BYTES);
        kpqc_wipe(sum, sizeof sum);
    }
    state->tree.kept_is_full = true;
    aimer_finish_challenge(&h1, state->sig + AIMER_SIG_H1);
}

// Phase 2: writes h2.
static KPQC_NOINLINE void check_products(signer *state) {
    aimer_check check;
    aimer_start_check(&check, state->instance, state->sig);
    for (unsigned r = 0; r < AIMER_REPETITIONS; r++) {
        start_tree(state, r);
        aimer_start_repetition(&check, r, AIMER_NOBODY);
        for (unsigned first = 0; first < AIMER_PARTIES; first += AIMER_LANES) {
            aimer_batch *kept = kept_batch(state, first);
            aimer_check_batch(&check, kept != NULL ? kept : grow_batch(state, first, NULL), first);
        }
        aimer_finish_repetition(&check);
    }
    aimer_finish_challenge(&check.h2, state->sig + AIMER_SIG_H2);
    kpqc_wipe(&check, sizeof check);
}

// Turns the a of one party's uncorrected tape into its alpha.
static void find_alpha(gf tape[AIMER_TAPE], const uint8_t *block, const gf epsilons[AIMER_PRODUCTS],
                       const aimer_instance *instance, bool last) {
    gf x[AIMER_MIXED] = {{{0}}};
    if (last) {
        aimer_correct(tape, block + AIMER_BLOCK_CORRECTIONS);
        gf_add_all(x, instance->offsets, AIMER_MIXED);
    }
    for (size_t m = 0; m < AIMER_MAPS; m++) {
        gf_transposed_add(&x[AIMER_MAP_TARGET(m)], &tape[AIMER_MAP_SOURCE(m)], &instance->maps[m]);
    }
    aimer_mask_inputs(tape, x, epsilons);
    kpqc_wipe(x, sizeof x);
}

// Grows the hidden party again, for its commitment and, unless that was kept, its alpha.
static void redo_party(signer *state, uint8_t *block, unsigned hidden, const gf *epsilons) {
    aimer_tree *tree = &state->tree;
    gf tape[AIMER_TAPE];
    aimer_expand_leaf(&tree->sponge, block + AIMER_BLOCK_COMMITMENT, tape,
                      aimer_find_node(tree, AIMER_PARTIES + hidden, 0), state->sig + AIMER_SIG_SALT,
                      tree->repetition, hidden);
    if (kept_batch(state, hidden) == NULL) {
        find_alpha(tape, block, epsilons, state->instance, hidden == AIMER_LAST);
        memcpy(block + AIMER_BLOCK_ALPHA, &tape[AIMER_TAPE_A], AIMER_MASKS * AIMER_BYTES);
    }
    kpqc_wipe(tape, sizeof tape);
}

// Phase 3: writes the rest of each block.
static KPQC_NOINLINE void open_repetitions(signer *state) {
    uint8_t hidden[AIMER_REPETITIONS];
    kpqc_sponge epsilon_stream;
    aimer_hidden_parties(hidden, state->sig + AIMER_SIG_H2);
    aimer_xof(&epsilon_stream, state->sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
    for (unsigned r = 0; r < AIMER_REPETITIONS; r++) {
        uint8_t *block = state->sig + AIMER_SIG_BLOCK(r);
        start_tree(state, r);
        if (AIMER_KEEPS_ALL) {
            memcpy(block + AIMER_BLOCK_COMMITMENT, state->commitments[r][hidden[r]],
                   AIMER_DIGEST_BYTES);
        } else {
            gf epsilons[AIMER_PRODUCTS];
            aimer_squeeze(&epsilon_stream, epsilons, AIMER_PRODUCTS);
            redo_party(state, block, hidden[r], epsilons);
        }
        const aimer_batch *kept = kept_batch(state, hidden[r]);
        if (kept != NULL) {
            memcpy(block + AIMER_BLOCK_ALPHA, &kept->tapes[hidden[r] % AIMER_LANES][AIMER_TAPE_A],
                   AIMER_MASKS * AIMER_BYTES);
        }
        for (unsigned height = 0; height < AIMER_DEPTH; height++) {
            const unsigned node = aimer_revealed_node(hidden[r], height);
            memcpy(block + AIMER_BLOCK_PATH + height * AIMER_BYTES,
                   aimer_find_node(&state->tree, node, height), AIMER_BYTES);
        }
    }
}

// Its frame comes after the key's expansion has left the stack.
static KPQC_NOINLINE void prove(uint8_t *sig, const aimer_instance *instance,
                                const gf witness[AIMER_WITNESS], const aimer_nonce *nonce) {
    signer state;
    state.sig = sig;
    state.instance = instance;
    state.tree = (aimer_tree){.sig = sig, .hidden = AIMER_NOBODY};
    plant_roots(&state, &witness[AIMER_TAPE_P], nonce);
    commit(&state, witness, nonce->mu);
    check_products(&state);
    open_repetitions(&state);
    kpqc_wipe(&state, sizeof state);
}

// Wipes the nonce.
KPQC_INLINE void sign(uint8_t *sig, aimer_nonce *nonce, const uint8_t *sk) {
    aimer_instance instance;
    gf witness[AIMER_WITNESS];
    aimer_expand_key(&instance, sk + AIMER_SK_PK, witness, sk);
    prove(sig, &instance, witness, nonce);
    kpqc_wipe(witness, sizeof witness);
    kpqc_wipe(nonce, sizeof *nonce);
    // The finished signature is public.
    KPQC_DECLASSIFY(sig, CRYPTO_BYTES);
}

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

bool family_sign_hashed(uint8_t *sig, kpqc_sponge *hash, const uint8_t *coins, const uint8_t *sk) {
    aimer_nonce nonce;
    aimer_make_nonce(&nonce, hash, coins);
    sign(sig, &nonce, sk);
    return true;
}
