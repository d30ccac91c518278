// The hints in a signature. They are public.
#ifndef MLDSA_HINTS_H
#define MLDSA_HINTS_H

#include <stdbool.h>

#include "params.h"

#define encode_hints KPQC_NAME(encode_hints)
#define hints_are_canonical KPQC_NAME(hints_are_canonical)
#define use_hints KPQC_NAME(use_hints)

typedef struct {
    uint8_t bits[ROWS][POLY_BYTES(1)];
} hint_bitmap;

// For an attempt that has passed every other test. Returns false if there are too many.
bool encode_hints(uint8_t *sig, const hint_bitmap *hints);

// Each set of hints has one encoding, and no other is valid.
bool hints_are_canonical(const uint8_t *sig);

// Takes what split_commitment made of `count` coefficients of a row, from place `first` on, and
// corrects the packed high parts. The hints must be canonical.
void use_hints(uint8_t *highs, const int32_t *lows, const uint8_t *sig, size_t row, size_t first,
               size_t count);

#endif
