// Where the scheme's random bytes come from.
#ifndef KPQC_HARNESS_ENTROPY_H
#define KPQC_HARNESS_ENTROPY_H

#include <stddef.h>
#include <stdint.h>

#include "drbg.h"

#define ENTROPY_MAX_SCRIPT_BYTES 64

// NIST's DRBG, for `draws` calls. Later ones fail.
void entropy_seed(const uint8_t seed[KPQC_DRBG_SEED_BYTES], uint32_t draws);
// These very bytes. A call for more than is left fails.
void entropy_script(const uint8_t *bytes, size_t length);
// Flips this bit of all that the DRBG gives, counted from its seeding.
void entropy_flip(uint32_t bit);
// The bytes that the DRBG has given since its seeding.
uint32_t entropy_drawn(void);

int entropy_draw(uint8_t *out, size_t length);

#endif
