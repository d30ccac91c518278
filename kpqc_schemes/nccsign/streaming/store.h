// A polynomial in three bytes a coefficient, kept in the place of the output that it will become.
//
// The first `head_count` coefficients of each row lie in `heads`, and the others in `tails`. A row
// of the output then covers its own row of the store and no other.
#ifndef NCCSIGN_STREAMING_STORE_H
#define NCCSIGN_STREAMING_STORE_H

#include <stdbool.h>

#include "bytes.h"
#include "params.h"

#define read_row KPQC_NAME(read_row)
#define add_row KPQC_NAME(add_row)
#define write_row KPQC_NAME(write_row)
#define multiply_store KPQC_NAME(multiply_store)

#define STORED_BYTES 3

typedef struct {
    uint8_t *heads, *tails;
    size_t head_count;
} store;

KPQC_INLINE int32_t read_stored(const uint8_t *at) {
    return kpqc_load16(at) + (int8_t)at[2] * (1 << 16);
}

KPQC_INLINE void write_stored(uint8_t *at, int32_t value) {
    KPQC_ASSERT(value >= -(1 << 23) && value < 1 << 23);
    kpqc_store16(at, (uint16_t)value);
    at[2] = (uint8_t)(value >> 16);
}

void read_row(int32_t f[ROW], const store *s, size_t row);
// f = f * scale + the row.
void add_row(int32_t f[ROW], int32_t scale, const store *s, size_t row);
// In: below 2^23 in size.
void write_row(const store *s, size_t row, const int32_t f[ROW]);

// Multiplies by the public polynomial of this seed, in place. Out: below 0.6 q in size. Leaves
// secrets in `work`. Returns false if a residue of the public polynomial has a coefficient 0.
bool multiply_store(const store *s, const uint8_t seed[SEED_BYTES], int32_t work[ROW]);

#endif
