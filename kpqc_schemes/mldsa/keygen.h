// What key generation asks of a strategy.
#ifndef MLDSA_KEYGEN_H
#define MLDSA_KEYGEN_H

#include "params.h"

#define derive_keys KPQC_NAME(derive_keys)
#define split_key KPQC_NAME(split_key)

// Takes keys that have only their seeds, with that of s1 and s2 in the place of the public key's
// hash, and writes all the rest.
void derive_keys(uint8_t *pk, uint8_t *sk);

// Power2Round: packs both parts of a quarter of t, and destroys it. In: below q in size.
void split_key(uint8_t *t1, uint8_t *t0, int32_t t[QUARTER]);

#endif
