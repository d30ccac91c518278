// What a scheme uses of the header of NIST's submission package.
#ifndef rng_h
#define rng_h

#include <stdio.h>

#include "nistseedexpander.h"
#include "randombytes.h"

// The parts of the DRBG, from which some schemes make a generator of their own.
typedef struct {
    uint8_t Key[32], V[16];
    int reseed_counter;
} AES256_CTR_DRBG_struct;

void AES256_ECB(const uint8_t *key, const uint8_t *in, uint8_t *out);
// `data` has 48 bytes, or is NULL.
void AES256_CTR_DRBG_Update(const uint8_t *data, uint8_t *key, uint8_t *counter);

#endif
