// The field GF(2)[z] / (z^13 + z^7 + z^6 + z^5 + 1). An element is an integer below 2^13.
#ifndef PALOMA_FIELD_H
#define PALOMA_FIELD_H

#include <stddef.h>
#include <stdint.h>

#include "bytes.h"
#include "namespace.h"
#include "params.h"
#include "word.h"

// A bit-sliced batch: lane l of bit[b] is bit b of element l. Each part has 32 lanes.
#define PALOMA_LANES (32 * PALOMA_PARTS)
typedef union {
    word bit[PALOMA_FIELD_BITS];
    uint32_t part[PALOMA_FIELD_BITS][PALOMA_PARTS];
} paloma_slice;

#define paloma_zero KPQC_NAME(zero)
#define paloma_multiply KPQC_NAME(multiply)
#define paloma_invert KPQC_NAME(invert)
#define paloma_set_lanes KPQC_NAME(set_lanes)
#define paloma_evaluate KPQC_NAME(evaluate)

extern const paloma_slice paloma_zero;

uint32_t paloma_multiply(uint32_t a, uint32_t b);

// Zero gives zero.
uint32_t paloma_invert(uint32_t a);

// Writes 32 elements to a part, which is counted through an array of slices.
void paloma_set_lanes(paloma_slice *slices, size_t part, const uint16_t elements[32]);

// The value in each lane of leading X^T plus the polynomial of T stored coefficients.
void paloma_evaluate(paloma_slice *values, const paloma_slice *points, uint32_t leading,
                     const uint8_t coefficients[2 * PALOMA_T]);

// An element as the secret key stores it. The mask keeps a malformed key in range.
KPQC_INLINE uint32_t paloma_stored_element(const uint8_t *elements, size_t index) {
    return kpqc_load16(elements + 2 * index) & (PALOMA_FIELD_SIZE - 1);
}

// out = in + an element for each part.
KPQC_INLINE void paloma_add_elements(paloma_slice *out, const paloma_slice *in, word elements) {
    KPQC_UNROLL
    for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
        out->bit[b] = in->bit[b] ^ word_bit_mask(elements, b);
    }
}

KPQC_INLINE void paloma_broadcast(paloma_slice *out, uint32_t element) {
    KPQC_UNROLL
    for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
        out->bit[b] = word_bit_mask(word_of(element), b);
    }
}

#endif
