// The permutation pi of a size and a seed, without a secret address.
//
// Step i exchanges the places i and j_i, where j_i <= i is drawn from the seed. pi takes a point
// through the steps from 0 up, and its inverse from the top down. Instead of moving the items of a
// table, these functions follow a list of points, and compare each with every j_i.
//
// Lists are 4-aligned. Their lengths are multiples of 64, and sizes and bounds multiples of 16.
#ifndef PALOMA_SHUFFLE_H
#define PALOMA_SHUFFLE_H

#include <stddef.h>
#include <stdint.h>

#include "namespace.h"
#include "params.h"

#define paloma_draw KPQC_NAME(draw)
#define paloma_permute_range KPQC_NAME(permute_range)
#define paloma_error_positions KPQC_NAME(error_positions)
#define paloma_permute KPQC_NAME(permute)
#define paloma_unpermute KPQC_NAME(unpermute)

// j_i for 16 steps from `first`, a multiple of 16. They are the same for every size that is one.
void paloma_draw(uint16_t draws[PALOMA_DRAWS], const uint8_t seed[PALOMA_SEED_BYTES], size_t first);

// points[k] = pi(first + k), for the size of the field.
void paloma_permute_range(uint16_t *points, size_t first, size_t count,
                          const uint8_t seed[PALOMA_SEED_BYTES]);

// The rest are for the size N. A place x is known by its label: element x of `labels`, which is
// stored like the support, or x itself if `labels` is null.

// pi(0) to pi(T - 1), in some order.
void paloma_error_positions(uint16_t points[PALOMA_T], const uint8_t seed[PALOMA_SEED_BYTES]);

// Replaces the label of x by pi(x). Returns a mask of ones if every point was a label; the others
// stay as they are.
uint32_t paloma_permute(uint16_t points[PALOMA_T], const uint8_t seed[PALOMA_SEED_BYTES],
                        const uint8_t *labels);

// Replaces pi(x) by the label of x. Points are below the public `bound`; those from N up stay.
void paloma_unpermute(uint16_t *points, size_t count, size_t bound,
                      const uint8_t seed[PALOMA_SEED_BYTES], const uint8_t *labels);

#endif
