// Products with the public polynomial, which is used as it is drawn and never stored.
#ifndef NCCSIGN_STREAMING_PUBLIC_H
#define NCCSIGN_STREAMING_PUBLIC_H

#include <stdbool.h>

#include "sample.h"

#define start_public KPQC_NAME(start_public)
#define multiply_next_row KPQC_NAME(multiply_next_row)

#define DRAWS_AT_ONCE 16

typedef struct {
    kpqc_sponge sponge;
    uint32_t used, held;
    int32_t residues[LEAF - 1 + DRAWS_AT_ONCE];
} public_stream;

void start_public(public_stream *a, const uint8_t seed[SEED_BYTES]);

// Takes a row as forward_columns leaves it, and gives that of the product as inverse_columns takes
// it. Rows must come in order. Returns false if it met a 0 among the drawn values.
bool multiply_next_row(public_stream *a, int32_t f[ROW], size_t row);

#endif
