#include "ct.h"
#include "family_api.h"

// Any bytes could be a public key.
int crypto_kem_check_pk(const uint8_t *pk) {
    (void)pk;
    return 0;
}

// Each polynomial of s must be ternary, and have its weight. Code c stands for 1 - c.
int family_check_sk(const uint8_t *sk) {
    uint32_t wrong = 0;
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        uint32_t zeros = 0;
        for (size_t n = 0; n < SMAUGT_N; n++) {
            const uint32_t code = (uint32_t)sk[SMAUGT_SK_S(i) + n / 4] >> (n % 4 * 2);
            zeros += code & 1;
            wrong |= code & code >> 1 & 1;
        }
        wrong |= zeros ^ (SMAUGT_N - SMAUGT_WEIGHT);
    }
    uint32_t verdict = kpqc_ct_mask_nonzero(wrong);
    KPQC_DECLASSIFY(&verdict, sizeof verdict); // it is the result
    return verdict != 0 ? -1 : 0;
}
