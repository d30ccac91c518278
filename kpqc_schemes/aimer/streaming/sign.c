// Signing in a few kilobytes. Nothing of a repetition is kept: each of the three phases grows it
// again from its root. Until the last phase, the signature buffer after h1 caches the maps.
#include <string.h>

#include "aim.h"
#include "family_api.h"
#include "hashes.h"
#include "streaming/batch_sizes.h"
#include "streaming/batches.h"

typedef struct {
    uint8_t *sig;
    aimer_maps maps;
    aimer_nonce nonce;
    gf witness[AIMER_WITNESS];
    gf root;
    aimer_sweep sweep;
    kpqc_sponge sponge; // h1, then h2, then the roots
} signer;

// Readies the stream of roots from one repetition on.
static void seek_roots(kpqc_sponge *roots, const signer *state, unsigned repetition) {
    aimer_start_seeds(roots, &state->witness[AIMER_TAPE_P], &state->nonce);
    kpqc_sponge_skip(roots, (1 + repetition) * AIMER_BYTES);
}

static void start_sweep(signer *state, kpqc_sponge *roots, unsigned repetition) {
    aimer_sweep *sweep = &state->sweep;
    aimer_squeeze(roots, &state->root, 1);
    memset(sweep, 0, sizeof *sweep);
    sweep->sig = state->sig;
    sweep->image = state->maps.pk + AIMER_PK_IMAGE;
    sweep->witness = state->witness;
    sweep->root = &state->root;
    sweep->repetition = (uint16_t)repetition;
    sweep->hidden = AIMER_NOBODY;
}

// Phase 1: writes the salt and h1.
static KPQC_NOINLINE void commit(signer *state) {
    kpqc_sponge seeds;
    aimer_start_seeds(&seeds, &state->witness[AIMER_TAPE_P], &state->nonce);
    kpqc_sponge_squeeze(&seeds, state->sig + AIMER_SIG_SALT, AIMER_BYTES);
    aimer_start_h1(&state->sponge, state->nonce.mu, state->sig);
    for (unsigned r = 0; r < AIMER_REPETITIONS; r++) {
        start_sweep(state, &seeds, r);
        state->sweep.h1 = &state->sponge;
        aimer_sweep_all(&state->sweep);
    }
    aimer_finish_challenge(&state->sponge, state->sig + AIMER_SIG_H1);
    kpqc_wipe(&seeds, sizeof seeds);
}

// For the phase that has no room to keep the stream of roots.
static KPQC_NOINLINE void seek_sweep(signer *state, unsigned repetition) {
    kpqc_sponge roots;
    seek_roots(&roots, state, repetition);
    start_sweep(state, &roots, repetition);
    kpqc_wipe(&roots, sizeof roots);
}

// Phase 2: absorbs the whole input of h2.
static KPQC_NOINLINE void check_products(signer *state) {
    gf pool[AIMER_POOL(AIMER_SIGN_BATCH, AIMER_SIGN_KEEPS_TAPES)];
    kpqc_sponge epsilons;
    aimer_batches batches = {.maps = &state->maps,
                             .h2 = &state->sponge,
                             .pool = pool,
                             .parties = AIMER_SIGN_BATCH,
                             .keeps_tapes = AIMER_SIGN_KEEPS_TAPES};
    if (AIMER_SIGN_KEEPS_EPSILONS) {
        aimer_xof(&epsilons, state->sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
        batches.epsilons = &epsilons;
    }
    aimer_start_h2(&state->sponge, state->sig);
    for (unsigned r = 0; r < AIMER_REPETITIONS; r++) {
        seek_sweep(state, r);
        aimer_check_in_batches(&batches, &state->sweep);
    }
    kpqc_wipe(pool, sizeof pool);
}

// Phase 3 needs each hidden party's x while the blocks overwrite the cache. That x is the witness's
// plus that of the sum of the opened shares, which is public. So these sums are parked at the end
// of the buffer, where one batch serves all repetitions and each block stays clear of later slots.
typedef struct {
    uint8_t hidden[AIMER_REPETITIONS];
    gf witness_slots[AIMER_SLOTS];
    gf offsets[AIMER_MIXED];
    gf *parked;
} openings;

#define PARKED_BYTES (AIMER_SLOTS * sizeof(gf))
_Static_assert(PARKED_BYTES + _Alignof(gf) <= AIMER_BLOCK_BYTES, "blocks would overtake the slots");

static gf *parking_place(uint8_t *sig) {
    uint8_t *place = sig + CRYPTO_BYTES - AIMER_REPETITIONS * PARKED_BYTES;
    return (gf *)(void *)(place - (uintptr_t)place % _Alignof(gf));
}

static KPQC_NOINLINE void park_opened_shares(signer *state, const openings *open) {
    gf tape[AIMER_TAPE];
    seek_roots(&state->sponge, state, 0);
    for (unsigned r = 0; r < AIMER_REPETITIONS; r++) {
        start_sweep(state, &state->sponge, r);
        // Only the last party's tape depends on the others.
        const unsigned first = open->hidden[r] == AIMER_LAST ? 0 : open->hidden[r];
        for (unsigned party = first; party <= open->hidden[r]; party++) {
            aimer_sweep_tape(&state->sweep, party, tape, NULL);
        }
        gf_add_all(tape, state->witness, AIMER_WITNESS);
        aimer_load_slots(open->parked + r * AIMER_SLOTS, tape);
    }
    kpqc_wipe(tape, sizeof tape);
}

// Needs a sweep that has seen every party.
static KPQC_NOINLINE void write_block(signer *state, const openings *open, kpqc_sponge *challenge) {
    aimer_sweep *sweep = &state->sweep;
    const unsigned hidden = open->hidden[sweep->repetition];
    uint8_t *block = state->sig + AIMER_SIG_BLOCK(sweep->repetition);
    gf x[AIMER_MIXED], epsilons[AIMER_PRODUCTS], tape[AIMER_TAPE];

    memcpy(x, open->parked + sweep->repetition * AIMER_SLOTS, sizeof x);
    gf_add_all(x, open->witness_slots, AIMER_MIXED);
    if (hidden == AIMER_LAST) {
        gf_add_all(x, open->offsets, AIMER_MIXED);
    }
    aimer_sweep_tape(sweep, hidden, tape, block + AIMER_BLOCK_COMMITMENT);
    aimer_squeeze(challenge, epsilons, AIMER_PRODUCTS);
    aimer_mask_inputs(tape, x, epsilons);

    memcpy(block + AIMER_BLOCK_PATH, sweep->path, sizeof sweep->path);
    memcpy(block + AIMER_BLOCK_CORRECTIONS, sweep->sum, AIMER_CORRECTIONS_BYTES);
    memcpy(block + AIMER_BLOCK_ALPHA, &tape[AIMER_TAPE_A], AIMER_MASKS * AIMER_BYTES);
    kpqc_wipe(x, sizeof x);
    kpqc_wipe(tape, sizeof tape);
}

static KPQC_NOINLINE void write_blocks(signer *state, const openings *open) {
    kpqc_sponge epsilons;
    aimer_xof(&epsilons, state->sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
    seek_roots(&state->sponge, state, 0);
    for (unsigned r = 0; r < AIMER_REPETITIONS; r++) {
        start_sweep(state, &state->sponge, r);
        aimer_sweep_all(&state->sweep);
        write_block(state, open, &epsilons);
    }
}

// Phase 3: writes h2 and the blocks.
static KPQC_NOINLINE void open_repetitions(signer *state) {
    openings open = {.parked = parking_place(state->sig)};
    aimer_load_slots(open.witness_slots, state->witness);
    aimer_apply_maps(&state->maps, open.witness_slots, AIMER_SLOTS, 1, open.offsets);
    state->maps = (aimer_maps){.pk = state->maps.pk}; // the cache ends here

    aimer_finish_challenge(&state->sponge, state->sig + AIMER_SIG_H2);
    aimer_hidden_parties(open.hidden, state->sig + AIMER_SIG_H2);
    park_opened_shares(state, &open);
    aimer_apply_maps(&state->maps, open.parked, AIMER_SLOTS, AIMER_REPETITIONS, NULL);
    write_blocks(state, &open);
    kpqc_wipe(&open, sizeof open);
}

// Takes a state that has only its nonce, and wipes it.
KPQC_INLINE void sign(uint8_t *sig, signer *state, const uint8_t *sk) {
    state->sig = sig;
    aimer_cache_maps(&state->maps, sk + AIMER_SK_PK, sig + AIMER_SIG_H2,
                     CRYPTO_BYTES - AIMER_SIG_H2);
    aimer_witness(state->witness, sk, &state->maps);
    commit(state);
    check_products(state);
    open_repetitions(state);
    kpqc_wipe(state, sizeof *state);
    // The finished signature is public.
    KPQC_DECLASSIFY(sig, CRYPTO_BYTES);
}

int family_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                     const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    signer state;
    *siglen = 0;
    if (aimer_draw_nonce(&state.nonce, m, mlen, ctx, ctxlen, sk) != 0) {
        return -1;
    }
    sign(sig, &state, sk);
    *siglen = CRYPTO_BYTES;
    return 0;
}

bool family_sign_hashed(uint8_t *sig, kpqc_sponge *hash, const uint8_t *coins, const uint8_t *sk) {
    signer state;
    aimer_make_nonce(&state.nonce, hash, coins);
    sign(sig, &state, sk);
    return true;
}
