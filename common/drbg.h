// The generator of NIST's known-answer procedure: SP 800-90A CTR_DRBG with AES-256 and no
// derivation function. It refreshes itself after each call, so how requests are split matters.
#ifndef KPQC_DRBG_H
#define KPQC_DRBG_H

#include <stddef.h>
#include <stdint.h>

#include "back_end.h"

#define kpqc_drbg_init KPQC_SHARED(kpqc_drbg_init)
#define kpqc_drbg_generate KPQC_SHARED(kpqc_drbg_generate)
#define kpqc_drbg_start KPQC_SHARED(kpqc_drbg_start)
#define kpqc_drbg_expand KPQC_SHARED(kpqc_drbg_expand)

#define KPQC_DRBG_SEED_BYTES 48

typedef struct {
    uint8_t key[32];
    uint8_t counter[16];
} kpqc_drbg;

void kpqc_drbg_init(kpqc_drbg *drbg, const uint8_t seed[KPQC_DRBG_SEED_BYTES]);
void kpqc_drbg_generate(kpqc_drbg *drbg, uint8_t *out, size_t length);

// The same for use inside a scheme, where the time counts as hashing.
void kpqc_drbg_start(kpqc_drbg *drbg, const uint8_t seed[KPQC_DRBG_SEED_BYTES]);
void kpqc_drbg_expand(kpqc_drbg *drbg, uint8_t *out, size_t length);

#endif
