// The many streams of the fast strategy. These are kernels too, as four-way Keccak draws several at
// once.
#ifndef MLDSA_FAST_STREAMS_H
#define MLDSA_FAST_STREAMS_H

#include "sample.h"

#define draw_row KPQC_NAME(draw_row)

#ifndef STREAMS_AT_ONCE
#define STREAMS_AT_ONCE 1
#endif

// A row or a mask, and what may have been drawn of the next.
#define VECTOR_ROOM (COLUMNS + STREAMS_AT_ONCE - 1)

// Public bytes that wait for a SHAKE256 hash, which stands at the start of a block.
typedef struct {
    kpqc_sponge *hash;
    const uint8_t *next;
    size_t length;
} backlog;

typedef struct {
    uint8_t bytes[POLY_BYTES(MASK_BITS)];
} packed_mask;

// For the entry at this place, row by row. The product divides by COLUMNS.
KPQC_INLINE uint32_t number_at_place(size_t place) {
    const size_t row = place * (1024 / COLUMNS + 1) >> 10;
    return entry_number(row, place - row * COLUMNS);
}

// Draws 1 to STREAMS_AT_ONCE entries of the matrix, row by row from the place `first`, and
// returns how many. Meanwhile it may hash whole blocks of the backlog.
size_t PORTABLE(draw_entries)(poly *entries, const uint8_t seed[SEED_BYTES], size_t first,
                              backlog *waiting);

// Draws 1 to STREAMS_AT_ONCE polynomials of masks, numbered from `first`, and returns how many.
size_t PORTABLE(draw_masks)(packed_mask *masks, const uint8_t seed[LONG_SEED_BYTES], size_t first);

// Draws all of s1 and s2, as the secret key holds them.
void PORTABLE(draw_secrets)(uint8_t *packed, const uint8_t seed[LONG_SEED_BYTES]);

// Gives the rows in order. `drawn` counts the entries so far, and starts as 0.
void draw_row(poly entries[VECTOR_ROOM], size_t *drawn, const uint8_t seed[SEED_BYTES], size_t row,
              backlog *waiting);

#ifndef draw_entries
#define draw_entries PORTABLE(draw_entries)
#endif
#ifndef draw_masks
#define draw_masks PORTABLE(draw_masks)
#endif
#ifndef draw_secrets
#define draw_secrets PORTABLE(draw_secrets)
#endif

__typeof__(PORTABLE(draw_entries)) draw_entries;
__typeof__(PORTABLE(draw_masks)) draw_masks;
__typeof__(PORTABLE(draw_secrets)) draw_secrets;

#endif
