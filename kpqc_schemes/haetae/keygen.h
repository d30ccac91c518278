// What the two strategies of key generation share.
#ifndef HAETAE_KEYGEN_H
#define HAETAE_KEYGEN_H

#include <stdbool.h>

#include "poly.h"

#define find_key KPQC_NAME(find_key)
#define finish_key_row KPQC_NAME(finish_key_row)
#define key_is_acceptable KPQC_NAME(key_is_acceptable)

// The strategy's part. Tries secrets from `seed` until one is acceptable, and leaves it in sk and
// its rows in pk. pk starts with the matrix seed; the rest of it, and sk's copy of it, are free.
void find_key(uint8_t *pk, uint8_t *sk, const uint8_t seed[LONG_SEED_BYTES]);

// Turns `row` into the fields of the public key.
//   ROUNDED_KEY: row holds the coefficients of a + A s1, and the rounding error moves into s2.
//   Otherwise:   row holds the slots of A s1, and s2 is left transformed.
void finish_key_row(poly *row, poly *s2);

// Judges the s1 and s2 in sk. The verdict is public.
bool key_is_acceptable(const uint8_t *sk);

#endif
