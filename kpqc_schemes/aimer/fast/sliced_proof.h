// What the bit-sliced signer and verifier share: the expanded key, and the product check of one
// repetition, which takes its parties in batches.
#ifndef AIMER_SLICED_PROOF_H
#define AIMER_SLICED_PROOF_H

#include "fast/aim_sliced.h"
#include "sha3.h"

#define AIMER_BATCHES (AIMER_PARTIES / AIMER_LANES)

// A signer wipes it afterwards.
typedef struct {
    const aimer_instance *instance;
    const uint8_t *sig;
    kpqc_sponge h2;

    kpqc_sponge epsilon_stream;
    const uint8_t *block;
    unsigned hidden;
    gf epsilons[AIMER_PRODUCTS];
    gf alpha[AIMER_MASKS]; // summed over the parties so far
    gf alphas[AIMER_LANES][AIMER_MASKS];
    union {
        aimer_claim claims[AIMER_BATCHES];
        gf v[AIMER_PARTIES]; // from the front, over the claims that are spent
    };
    aimer_workspace work;
} aimer_check;

#define aimer_expand_key KPQC_NAME(aimer_expand_key)
#define aimer_start_check KPQC_NAME(aimer_start_check)
#define aimer_start_repetition KPQC_NAME(aimer_start_repetition)
#define aimer_check_batch KPQC_NAME(aimer_check_batch)
#define aimer_finish_repetition KPQC_NAME(aimer_finish_repetition)

// Makes an instance with transposed maps. A verifier passes NULL for the witness and for p.
void aimer_expand_key(aimer_instance *instance, const uint8_t *pk, gf *witness, const uint8_t *p);

// Starts h2. `sig` has its salt, h1 and corrections; for a verifier, everything.
void aimer_start_check(aimer_check *check, const aimer_instance *instance, const uint8_t *sig);

// For each repetition in turn: start, check every batch in turn, and finish.
void aimer_start_repetition(aimer_check *check, unsigned repetition, unsigned hidden);
// Takes the uncorrected tapes of the parties from `first` on, and leaves each alpha in place of a.
void aimer_check_batch(aimer_check *check, aimer_batch *batch, unsigned first);
void aimer_finish_repetition(aimer_check *check);

#endif
