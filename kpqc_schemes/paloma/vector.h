// A secret vector of N bits and weight T. Its form is all that the two strategies differ in.
#ifndef PALOMA_VECTOR_H
#define PALOMA_VECTOR_H

#include <stddef.h>
#include <stdint.h>

#include "namespace.h"
#include "params.h"

// A function may write T positions here, and then call paloma_vector_from_positions.
typedef union {
    uint16_t positions[PALOMA_T];
#ifdef KPQC_STREAMING
    uint32_t words[PALOMA_T / 2]; // the positions, in pairs
#else
    uint32_t words[PALOMA_N / 32]; // the bits
#endif
} paloma_vector;

#define paloma_vector_from_positions KPQC_NAME(vector_from_positions)
#define paloma_vector_word KPQC_NAME(vector_word)
#define paloma_vector_gather KPQC_NAME(vector_gather)
#define paloma_vector_scatter KPQC_NAME(vector_scatter)

// Positions are below 2^13. Unless they are distinct and below N, the vector is arbitrary.
void paloma_vector_from_positions(paloma_vector *vector);

// The 32 bits from 32 index.
uint32_t paloma_vector_word(const paloma_vector *vector, size_t index);

// Gathering moves bit pi(x) to x, and scattering moves it back. The tag, which is pi's seed, is
// public.
void paloma_vector_gather(paloma_vector *vector, const uint8_t tag[PALOMA_SEED_BYTES]);
void paloma_vector_scatter(paloma_vector *vector, const uint8_t tag[PALOMA_SEED_BYTES]);

#endif
