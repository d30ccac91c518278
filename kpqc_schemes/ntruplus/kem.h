// What a memory strategy supplies to kem.c, which checks inputs and clears outputs on failure.
// Each function wipes its own secrets.
#ifndef NTRUPLUS_KEM_H
#define NTRUPLUS_KEM_H

#include <stdint.h>

#include "ct.h"
#include "namespace.h"

#define generate_keys KPQC_NAME(generate_keys)
#define encapsulate KPQC_NAME(encapsulate)
#define decapsulate KPQC_NAME(decapsulate)

// Each returns non-zero on failure. For decapsulate() that value is still a secret.
KPQC_MUST_CHECK int generate_keys(uint8_t *pk, uint8_t *sk);
KPQC_MUST_CHECK int encapsulate(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
KPQC_MUST_CHECK uint32_t decapsulate(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);

// Makes public whether a secret is non-zero, and nothing else about it. Each use says why it may.
KPQC_INLINE int declassify_nonzero(uint32_t secret) {
    uint32_t mask = kpqc_ct_mask_nonzero(secret);
    KPQC_DECLASSIFY(&mask, sizeof mask);
    return mask != 0;
}

#endif
