#include "streaming/batches.h"

#include <string.h>

#include "aim.h"
#include "hashes.h"

_Static_assert(AIMER_CLAIM <= AIMER_SLOTS, "a claim must not reach the next party's entry");

enum round { ALPHA_ROUND, V_ROUND };

typedef struct {
    const aimer_batches *batches;
    aimer_sweep *sweep;
    gf epsilons[AIMER_PRODUCTS];
    gf alpha[AIMER_MASKS]; // summed over the parties so far
    gf x_sum[AIMER_MIXED]; // likewise, for a verifier
} check;

static KPQC_NOINLINE void find_epsilons(check *state) {
    kpqc_sponge passing, *stream = state->batches->epsilons;
    if (stream == NULL) {
        aimer_xof(&passing, state->sweep->sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
        kpqc_sponge_skip(&passing, state->sweep->repetition * sizeof state->epsilons);
        stream = &passing;
    }
    aimer_squeeze(stream, state->epsilons, AIMER_PRODUCTS);
}

static gf *claim_of(const check *state, unsigned party) {
    return state->batches->pool + party * AIMER_CLAIM;
}

KPQC_INLINE void open_alpha(check *state, unsigned party, gf tape[AIMER_TAPE], const gf *x) {
    const aimer_sweep *sweep = state->sweep;
    gf *alpha = &tape[AIMER_TAPE_A];
    if (party == sweep->hidden) {
        memcpy(alpha, aimer_sweep_block(sweep) + AIMER_BLOCK_ALPHA, sizeof state->alpha);
    } else {
        aimer_mask_inputs(tape, x, state->epsilons);
        gf_add_all(state->x_sum, x, AIMER_MIXED);
    }
    gf_add_all(state->alpha, alpha, AIMER_MASKS);
    aimer_absorb(state->batches->h2, alpha, AIMER_MASKS);

    if (AIMER_CLAIM > 0 && party != sweep->hidden) {
        aimer_add_outputs(tape, x, state->epsilons, sweep->image, party == AIMER_LAST);
        tape[AIMER_MASKS] = tape[AIMER_TAPE_C];
        memmove(claim_of(state, party), tape, AIMER_CLAIM * sizeof(gf));
    }
}

// Finishes a v that lacks only its factors.
KPQC_INLINE void open_v(const check *state, unsigned party, gf *v, const gf *shares) {
    aimer_sweep *sweep = state->sweep;
    if (party == sweep->hidden) {
        v = &sweep->sum[AIMER_TAPE_C];
    } else {
        aimer_add_factors(v, state->alpha, shares, sweep->image, party == AIMER_LAST);
    }
    aimer_absorb(state->batches->h2, v, 1);
}

// The hidden party's v is the sum of all others, and is due before the later ones exist. But it is
// also the v of the sum of their tapes.
static void find_hidden_v(const check *state) {
    aimer_sweep *sweep = state->sweep;
    const bool with_last = sweep->hidden != AIMER_LAST;
    aimer_add_outputs(sweep->sum, state->x_sum, state->epsilons, sweep->image, with_last);
    aimer_add_factors(&sweep->sum[AIMER_TAPE_C], state->alpha, sweep->sum, sweep->image, with_last);
}

static KPQC_NOINLINE void load_party(const check *state, unsigned party, gf *entry) {
    gf *kept = entry + AIMER_SLOTS, passing[AIMER_TAPE];
    gf *tape = state->batches->keeps_tapes ? kept : passing;
    aimer_sweep_tape(state->sweep, party, tape, NULL);
    aimer_load_slots(entry, tape);
    kpqc_wipe(passing, sizeof passing);
}

static KPQC_NOINLINE void open_party(check *state, enum round round, unsigned party, gf *entry) {
    gf *tape = entry + AIMER_SLOTS, passing[AIMER_TAPE];
    if (!state->batches->keeps_tapes) {
        tape = passing;
        aimer_sweep_tape(state->sweep, party, tape, NULL);
    }
    if (round == ALPHA_ROUND) {
        open_alpha(state, party, tape, entry);
    } else {
        aimer_add_outputs(tape, entry, state->epsilons, state->sweep->image, party == AIMER_LAST);
        open_v(state, party, &tape[AIMER_TAPE_C], tape);
    }
    kpqc_wipe(passing, sizeof passing);
}

KPQC_INLINE void run_round(check *state, enum round round) {
    const unsigned most = state->batches->parties;
    const size_t stride = AIMER_ENTRY(state->batches->keeps_tapes);
    for (unsigned first = 0; first < AIMER_PARTIES; first += most) {
        const unsigned count = AIMER_PARTIES - first < most ? AIMER_PARTIES - first : most;
        gf *entries = claim_of(state, first);
        for (unsigned i = 0; i < count; i++) {
            load_party(state, first + i, entries + i * stride);
        }
        gf *last = first + count == AIMER_PARTIES ? entries + (count - 1) * stride : NULL;
        aimer_apply_maps(state->batches->maps, entries, stride, count, last);
        for (unsigned i = 0; i < count; i++) {
            open_party(state, round, first + i, entries + i * stride);
        }
    }
}

void aimer_check_in_batches(const aimer_batches *batches, aimer_sweep *sweep) {
    check state = {.batches = batches, .sweep = sweep};
    find_epsilons(&state);
    run_round(&state, ALPHA_ROUND);
    if (sweep->hidden != AIMER_NOBODY) {
        find_hidden_v(&state);
    }
    if (AIMER_CLAIM > 0) {
        for (unsigned party = 0; party < AIMER_PARTIES; party++) {
            gf *claim = claim_of(&state, party);
            open_v(&state, party, &claim[AIMER_MASKS], claim);
        }
    } else {
        run_round(&state, V_ROUND);
    }
    kpqc_wipe(&state, sizeof state);
}
