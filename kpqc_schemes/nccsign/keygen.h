// Key generation's steps.
#ifndef NCCSIGN_KEYGEN_H
#define NCCSIGN_KEYGEN_H

#include <stdbool.h>

#include "params.h"

#define derive_keys KPQC_NAME(derive_keys)
#define finish_key_row KPQC_NAME(finish_key_row)

// The seeds of s1 and s2 and the signing seed overlap within these bytes.
#define EXPANDED_BYTES (3 * SEED_BYTES)
#define S1_SEED 0
#define S2_SEED SEED_BYTES
#define SIGNING_SEED (2 * SEED_BYTES)

// Each strategy has its own. From the public seed in pk, it writes t1, s1, s2 and t0 and nothing
// else. It returns false if a residue of the public polynomial has a coefficient 0.
bool derive_keys(uint8_t *pk, uint8_t *sk, const uint8_t expanded[EXPANDED_BYTES]);

// Takes a row of a s1, below q in size, and writes that row of t1 and of t0. Overwrites the row.
void finish_key_row(uint8_t *pk, uint8_t *sk, int32_t t[ROW], size_t row);

#endif
