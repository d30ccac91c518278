// The public functions of the encryption scheme, for either memory strategy. The payload is the
// message, a marker, zeros up to SECRET_BYTES, and then random bytes.
#include <string.h>

#include "family_api.h"
#include "randombytes.h"
#include "strategy.h"

#ifndef NTRUPLUS_ROUND_2
#error "only Round 2 has an encryption scheme"
#endif

#define MARKER 0xFF

int family_keypair(uint8_t *pk, uint8_t *sk) {
    return key_pair_or_zeros(generate_keys(pk, sk), pk, sk);
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    return key_pair_or_zeros(derive_keys(pk, sk, coins), pk, sk);
}

// Takes a payload that has only its random bytes, and wipes it.
KPQC_INLINE int encrypt(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen, const uint8_t *pk,
                        uint8_t payload[TERNARY_BYTES], int failed) {
    uint8_t padded[SECRET_BYTES];
    if (failed) {
        kpqc_wipe(c, CRYPTO_CIPHERTEXTBYTES);
    } else {
        memset(payload, 0, SECRET_BYTES);
        if (mlen > 0) {
            memcpy(payload, m, mlen);
        }
        payload[mlen] = MARKER;
        seal(c, padded, payload, pk);
        KPQC_DECLASSIFY(c, CRYPTO_CIPHERTEXTBYTES); // a finished ciphertext
    }
    *clen = failed ? 0 : CRYPTO_CIPHERTEXTBYTES;
    kpqc_wipe(payload, TERNARY_BYTES);
    kpqc_wipe(padded, sizeof padded);
    return -failed;
}

int family_encrypt(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen, const uint8_t *pk) {
    uint8_t payload[TERNARY_BYTES];
    const int failed = mlen > CRYPTO_MAXPLAINTEXT ||
                       kpqc_randombytes(payload + SECRET_BYTES, PLANE_BYTES - SECRET_BYTES) != 0;
    return encrypt(c, clen, m, mlen, pk, payload, failed);
}

int family_encrypt_derand(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen,
                          const uint8_t *pk, const uint8_t *coins) {
    uint8_t payload[TERNARY_BYTES];
    memcpy(payload + SECRET_BYTES, coins, PLANE_BYTES - SECRET_BYTES);
    return encrypt(c, clen, m, mlen, pk, payload, mlen > CRYPTO_MAXPLAINTEXT);
}

// The last byte that is not zero, with its place above it in bits 8 and up. As in the designers'
// code, nothing but zeros counts as the empty message.
static uint32_t find_marker(const uint8_t padded[SECRET_BYTES]) {
    uint32_t last = MARKER;
    for (uint32_t i = 0; i < SECRET_BYTES; i++) {
        last = kpqc_ct_select(kpqc_ct_mask_nonzero(padded[i]), i << 8 | padded[i], last);
    }
    return last;
}

int family_encrypt_open(uint8_t *m, size_t *mlen, const uint8_t *c, size_t clen,
                        const uint8_t *sk) {
    memset(m, 0, CRYPTO_MAXPLAINTEXT);
    *mlen = 0;
    if (clen != CRYPTO_CIPHERTEXTBYTES) {
        return -1;
    }
    uint8_t padded[SECRET_BYTES];
    const uint32_t wrong = unseal(padded, c, sk);
    uint32_t last = find_marker(padded);
    // The verdict is the return value. It does not tell which test failed.
    const int failed = declassify_nonzero(wrong | ((last & 0xFF) ^ MARKER));
    if (!failed) {
        KPQC_DECLASSIFY(&last, sizeof last); // the marker, and the length of an accepted message
        *mlen = last >> 8;
        memcpy(m, padded, *mlen);
    }
    kpqc_wipe(padded, sizeof padded);
    return -failed;
}
