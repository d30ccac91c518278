// What AIM2 and AIM3 do differently: the one-way function, and one party's part in proving it.
// A set links either aim2.c or aim3.c; fast/aim_sliced.c and vector code do the same for batches.
//
// The proof is of one product for each S-box, x_j * w_j = z_j, where the factors w_j come from the
// witness. A party opens alpha = a + epsilon * x, and then v = c + epsilon * z + (the sum of all
// alphas) * w, each summed over j where need be. For a true witness the v sum to zero.
#ifndef AIMER_AIM_H
#define AIMER_AIM_H

#include <stdbool.h>

#include "field.h"
#include "maps.h"

#define aimer_one_way KPQC_NAME(aimer_one_way)
#define aimer_witness KPQC_NAME(aimer_witness)
#define aimer_mask_inputs KPQC_NAME(aimer_mask_inputs)
#define aimer_add_outputs KPQC_NAME(aimer_add_outputs)
#define aimer_add_factors KPQC_NAME(aimer_add_factors)

// Computes y from the secret p. Returns false if p cannot be proved, and so is no key. It reads
// only the iv of the maps' public key.
bool aimer_one_way(uint8_t image[AIMER_BYTES], const uint8_t p[AIMER_BYTES],
                   const aimer_maps *maps);

void aimer_witness(gf witness[AIMER_WITNESS], const uint8_t p[AIMER_BYTES], const aimer_maps *maps);

// Below, `x` is a party's output of the linear layer, with the offsets if it is the `last` party.
// `image` encodes y. The steps are linear, so they also hold for a sum of parties.

// Turns the tape's a into its alpha.
void aimer_mask_inputs(gf tape[AIMER_TAPE], const gf x[AIMER_MIXED],
                       const gf epsilons[AIMER_PRODUCTS]);

// Adds epsilon * z to the tape's c.
void aimer_add_outputs(gf tape[AIMER_TAPE], const gf x[AIMER_MIXED],
                       const gf epsilons[AIMER_PRODUCTS], const uint8_t *image, bool last);

// sum += masks * w, where the masks may be secret. The first AIMER_MASKS elements of a tape, or of
// the witness itself with `last` set, are all that it takes to know w.
void aimer_add_factors(gf *sum, const gf masks[AIMER_MASKS], const gf shares[AIMER_MASKS],
                       const uint8_t *image, bool last);

#endif
