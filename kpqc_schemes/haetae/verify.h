// What the two strategies of verification share. Nothing here is secret.
#ifndef HAETAE_VERIFY_H
#define HAETAE_VERIFY_H

#include "sha3.h"
#include "signature.h"

typedef struct {
    kpqc_sponge challenge_hash;
    uint64_t norm;
    signature_reader reader;
    uint8_t parity[BITMAP_BYTES];
} verifier;

#define rebuild_commitment KPQC_NAME(rebuild_commitment)
#define take_row KPQC_NAME(take_row)

// The strategy's part. Reads z1 to the end of the reader's `highs`, adds its squared norm, and
// hands each row of A z1 in turn to take_row.
void rebuild_commitment(verifier *v, const uint8_t *pk);

// Applies the row's hints and hashes its levels. Destroys the slots and the work space.
void take_row(verifier *v, size_t row, poly *slots, poly *work);

#endif
