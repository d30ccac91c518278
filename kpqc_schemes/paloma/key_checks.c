#include "bytes.h"
#include "ct.h"
#include "family_api.h"

// Any bytes could be a public key.
int crypto_kem_check_pk(const uint8_t *pk) {
    (void)pk;
    return 0;
}

// The support and the Goppa polynomial must consist of field elements.
int family_check_sk(const uint8_t *sk) {
    uint32_t wrong = 0;
    for (size_t at = PALOMA_SK_SUPPORT; at < PALOMA_SK_MATRIX; at += 2) {
        wrong |= (uint32_t)kpqc_load16(sk + at) >> PALOMA_FIELD_BITS;
    }
    uint32_t verdict = kpqc_ct_mask_nonzero(wrong);
    KPQC_DECLASSIFY(&verdict, sizeof verdict); // it is the result
    return verdict != 0 ? -1 : 0;
}
