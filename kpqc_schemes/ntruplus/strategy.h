// What a memory strategy supplies to kem.c and pke.c, which check inputs and clear outputs on
// failure. Each function wipes its own secrets.
#ifndef NTRUPLUS_STRATEGY_H
#define NTRUPLUS_STRATEGY_H

#include <stdint.h>

#include "ct.h"
#include "namespace.h"
#include "params.h"

#define generate_keys KPQC_NAME(generate_keys)
#define derive_keys KPQC_NAME(derive_keys)
#define seal KPQC_NAME(seal)
#define unseal KPQC_NAME(unseal)

// Returns non-zero on failure.
KPQC_MUST_CHECK int generate_keys(uint8_t *pk, uint8_t *sk);
// The same with every draw taken from this seed; see coins.h.
KPQC_MUST_CHECK int derive_keys(uint8_t *pk, uint8_t *sk, const uint8_t *seed);

// Encrypts the payload, which is the first plane of `m`. Leaves secrets in all of `m`.
void seal(uint8_t *ct, uint8_t secret[SECRET_BYTES], uint8_t m[TERNARY_BYTES], const uint8_t *pk);

// Returns non-zero unless seal() makes this ciphertext. That value is still a secret.
KPQC_MUST_CHECK uint32_t unseal(uint8_t secret[SECRET_BYTES], const uint8_t *ct, const uint8_t *sk);

// Makes public whether a secret is non-zero, and nothing else about it. Each use says why it may.
KPQC_INLINE int declassify_nonzero(uint32_t secret) {
    uint32_t mask = kpqc_ct_mask_nonzero(secret);
    KPQC_DECLASSIFY(&mask, sizeof mask);
    return mask != 0;
}

// Key generation as both APIs promise it, from what one of the two above returned.
KPQC_INLINE int key_pair_or_zeros(int failed, uint8_t *pk, uint8_t *sk) {
    if (failed) {
        kpqc_wipe(pk, POLY_BYTES);
        kpqc_wipe(sk, SK_BYTES);
        return -1;
    }
    KPQC_DECLASSIFY(pk, POLY_BYTES); // a finished public key
    return 0;
}

#endif
