// The long streams of the fast strategy. These are kernels too: with four-way Keccak, the public
// polynomial is drawn beside whatever else an operation has to hash.
#ifndef NCCSIGN_FAST_STREAMS_H
#define NCCSIGN_FAST_STREAMS_H

#include <stdbool.h>

#include "kernels.h"
#include "sample.h"

#define finish_public KPQC_NAME(finish_public)
#define draw_public KPQC_NAME(draw_public)

#define DRAWS_PER_BLOCK (KPQC_SHAKE128_RATE / 3)

// The public polynomial while it is being drawn.
typedef struct {
    size_t found;
    int32_t at[N + DRAWS_PER_BLOCK];
} residues;

#ifndef MASKS_AT_ONCE
#define MASKS_AT_ONCE 1
#endif

// Masks in their packed form, each in whole blocks of its stream.
#define MASK_BLOCKS ((PACKED_BYTES(MASK_BITS) + KPQC_SHAKE256_RATE - 1) / KPQC_SHAKE256_RATE)
typedef struct {
    uint8_t packed[MASKS_AT_ONCE][MASK_BLOCKS * KPQC_SHAKE256_RATE];
} mask_batch;

// Draws the rest from a stream that stands at the end of a block, and arranges the result.
void finish_public(poly *a, residues *drawn, kpqc_sponge *stream);

// Gives the public polynomial as multiply_public takes it.
void draw_public(poly *a, const uint8_t seed[SEED_BYTES]);

// The same from a public key, with that key's hash.
void PORTABLE(draw_public_and_hash)(poly *a, uint8_t pk_hash[SEED_BYTES], const uint8_t *pk);

// Each draws 1 to MASKS_AT_ONCE masks, numbered from 0 or from `first`, and returns how many.
size_t PORTABLE(draw_public_and_masks)(poly *a, const uint8_t seed[SEED_BYTES], mask_batch *masks,
                                       const uint8_t mask_seed[LONG_SEED_BYTES]);
size_t PORTABLE(draw_masks)(mask_batch *masks, const uint8_t seed[LONG_SEED_BYTES], uint32_t first);

#ifndef draw_public_and_hash
#define draw_public_and_hash PORTABLE(draw_public_and_hash)
#endif
#ifndef draw_public_and_masks
#define draw_public_and_masks PORTABLE(draw_public_and_masks)
#endif
#ifndef draw_masks
#define draw_masks PORTABLE(draw_masks)
#endif

__typeof__(PORTABLE(draw_public_and_hash)) draw_public_and_hash;
__typeof__(PORTABLE(draw_public_and_masks)) draw_public_and_masks;
__typeof__(PORTABLE(draw_masks)) draw_masks;

#endif
