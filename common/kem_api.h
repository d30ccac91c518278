// The NIST API of a KEM. A family's api.h defines the CRYPTO_*BYTES sizes and includes this.
//
// Each function returns 0 on success and -1 on failure. Buffers may have any alignment and must not
// overlap: an output may serve as scratch space until the call returns. After a failure, a failing
// kpqc_randombytes included, no output holds anything secret.
#ifndef KPQC_KEM_API_H
#define KPQC_KEM_API_H

#include <stdint.h>

#include "compiler.h"
#include "namespace.h"

#define crypto_kem_keypair KPQC_NAME(crypto_kem_keypair)
#define crypto_kem_enc KPQC_NAME(crypto_kem_enc)
#define crypto_kem_dec KPQC_NAME(crypto_kem_dec)

KPQC_MUST_CHECK int crypto_kem_keypair(uint8_t *pk, uint8_t *sk);
KPQC_MUST_CHECK int crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
KPQC_MUST_CHECK int crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);

#endif
