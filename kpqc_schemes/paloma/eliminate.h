// Gaussian elimination over GF(2) on a strip of 256 columns at a time.
//
// The row operations that take the secret square matrix M to the identity are found once, 32
// columns (a panel) at a time, and recorded. Replaying them on any other strip multiplies it by the
// inverse of M.
#ifndef PALOMA_ELIMINATE_H
#define PALOMA_ELIMINATE_H

#include "kernels.h"

#define PALOMA_STRIP_COLUMNS (32 * PALOMA_TILE_WORDS)
#define PALOMA_PANELS (PALOMA_R / 32)
// A panel's pivots are sought in its own tile and the next four. If M is regular and behaves like a
// random matrix, those 128 extra rows fail with a chance of 2^-128; M then passes for singular.
#define PALOMA_PIVOT_TILES 5

typedef struct {
    paloma_tile tiles[PALOMA_PANELS];
} paloma_strip;

typedef struct {
    // For each panel, and each tile searched: the rows that make up each of its 32 pivot rows.
    uint32_t pivots[PALOMA_PANELS][PALOMA_PIVOT_TILES][32];
    // For each panel, a word a row: the pivot rows that clear it. The caller lends these R^2 bits.
    uint8_t *clearings;
} paloma_steps;

#define paloma_factor_strip KPQC_NAME(factor_strip)
#define paloma_solve_strip KPQC_NAME(solve_strip)
#define paloma_store_strip KPQC_NAME(store_strip)

// Records the steps for the strip of M that starts at column `first`, after those of the earlier
// strips. Returns a mask of ones if a pivot is missing. The strip is overwritten.
uint32_t paloma_factor_strip(paloma_steps *steps, paloma_strip *strip, size_t first);

// Multiplies the strip by the inverse of M.
void paloma_solve_strip(paloma_strip *strip, const paloma_steps *steps);

// Writes its first `count` columns, a multiple of 32, one after the other.
void paloma_store_strip(uint8_t *out, const paloma_strip *strip, size_t count);

#endif
