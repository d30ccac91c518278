// The steps of aim.h for a batch of AIMER_LANES parties at once.
#ifndef AIMER_AIM_SLICED_H
#define AIMER_AIM_SLICED_H

#include <stdbool.h>

#include "fast/slices.h"

typedef struct {
    gf tapes[AIMER_LANES][AIMER_TAPE];
} aimer_batch;

// What a batch leaves behind until the sum of all alphas is known.
typedef struct {
    gf_sliced factors[AIMER_MASKS];
    gf_sliced v; // lacks only its factors
} aimer_claim;

// Working room, which a signer wipes.
typedef struct {
    aimer_tables tables;
    gf_sliced_wide alpha, v;
    gf_sliced x[AIMER_MIXED + 1]; // the last is for passing values
} aimer_workspace;

#define aimer_open_batch KPQC_NAME(aimer_open_batch)
#define aimer_close_batch KPQC_NAME(aimer_close_batch)

// Computes each party's epsilon * x, which is its alpha but for its a. The instance's maps are
// transposed. `last` says whether the last lane adds the public constants.
void aimer_open_batch(gf masked[AIMER_LANES][AIMER_MASKS], aimer_claim *claim,
                      const aimer_batch *batch, const gf epsilons[AIMER_PRODUCTS],
                      const aimer_instance *instance, bool last, aimer_workspace *work);

// Computes each party's v from the public sum of the alphas. `v` may overlap the claim.
void aimer_close_batch(gf v[AIMER_LANES], const aimer_claim *claim, const gf alpha[AIMER_MASKS],
                       aimer_workspace *work);

#endif
