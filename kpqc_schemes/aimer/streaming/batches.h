// The product check of one repetition, for a signer or a verifier, in batches of parties. A batch
// shares its two readings of the maps, so larger batches trade memory for speed.
#ifndef AIMER_BATCHES_H
#define AIMER_BATCHES_H

#include <stdbool.h>

#include "maps.h"
#include "streaming/sweep.h"

// h2 takes every alpha before any v, and a v needs the sum of the alphas. With 16 parties, each
// leaves a claim behind: its factors and the rest of its v. With 256 there is no room for that,
// and all batches are run a second time.
#define AIMER_CLAIM (AIMER_PARTIES == 16 ? AIMER_MASKS + 1 : 0)

// A party's elements in a batch. Without its tape, the tape is made again after the maps.
#define AIMER_ENTRY(keeps_tapes) (AIMER_SLOTS + ((keeps_tapes) ? AIMER_TAPE : 0))

// Claims fill the pool from the front, over entries that are spent, and each batch lies after them.
#define AIMER_POOL(parties, keeps_tapes)                                                           \
    ((parties) * AIMER_ENTRY(keeps_tapes) + (AIMER_PARTIES - (parties)) * AIMER_CLAIM)

typedef struct {
    const aimer_maps *maps;
    kpqc_sponge *h2;
    kpqc_sponge *epsilons; // their stream, or NULL to start it again for each repetition
    gf *pool;              // AIMER_POOL(parties, keeps_tapes) elements; a signer wipes them
    uint16_t parties;      // in a batch
    bool keeps_tapes;
} aimer_batches;

#define aimer_check_in_batches KPQC_NAME(aimer_check_in_batches)

// Adds the repetition of a fresh sweep to h2.
void aimer_check_in_batches(const aimer_batches *batches, aimer_sweep *sweep);

#endif
