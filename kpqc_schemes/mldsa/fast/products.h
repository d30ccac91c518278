// Products with the challenge. One with s1 or s2 is a sum of shifted copies, in lanes of a byte.
#ifndef MLDSA_FAST_PRODUCTS_H
#define MLDSA_FAST_PRODUCTS_H

#include "kernels.h"

#define transform_challenge KPQC_NAME(transform_challenge)

// A sum must stay below 128 in size, so the terms may have to go in two parts.
#define PARTS (BETA < 128 ? 1 : 2)
#define PART_TERMS ((TAU + PARTS - 1) / PARTS)
#define LANE_BIAS 128

// A polynomial of s1 or s2, in the form that subtract_product of the same back end takes.
typedef struct {
    _Alignas(POLY_ALIGNMENT) uint32_t words[N + QUARTER];
} shifts;

// Gives the transform of scale * c. In: at most q in size.
void transform_challenge(poly *out, const challenge *c, int32_t scale);

// In: at most ETA in size.
void PORTABLE(prepare_shifts)(shifts *out, const poly *s);

// Takes c s from values in [0, range], and returns their margins within that range, or-ed together.
// Only the sign of the result is defined.
int32_t PORTABLE(subtract_product)(poly *values, const challenge *c, const shifts *s,
                                   int32_t range);

// Takes two lists of public pointers to QUARTER words, one after the other, each ended by NULL.
// Starts with LANE_BIAS in each byte, adds the first and subtracts the second, all mod 2^32.
void PORTABLE(sum_windows)(uint32_t sums[QUARTER], const uint32_t *const *windows);

#ifndef prepare_shifts
#define prepare_shifts PORTABLE(prepare_shifts)
#endif
#ifndef subtract_product
#define subtract_product PORTABLE(subtract_product)
#endif
#ifndef sum_windows
#define sum_windows PORTABLE(sum_windows)
#endif

__typeof__(PORTABLE(prepare_shifts)) prepare_shifts;
__typeof__(PORTABLE(subtract_product)) subtract_product;
__typeof__(PORTABLE(sum_windows)) sum_windows;

#endif
