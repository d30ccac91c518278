// The NIST API of an encryption scheme. A family's api.h defines CRYPTO_PUBLICKEYBYTES,
// CRYPTO_SECRETKEYBYTES, CRYPTO_CIPHERTEXTBYTES and CRYPTO_MAXPLAINTEXT, and includes this.
//
// Each function returns 0 on success and -1 on failure. Buffers may have any alignment and must not
// overlap: an output may serve as scratch space until the call returns. After a failure, a failing
// kpqc_randombytes included, the output length is 0 and no output holds anything secret. A pointer
// may be NULL where its length is 0.
#ifndef KPQC_PKE_API_H
#define KPQC_PKE_API_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"
#include "namespace.h"

#define crypto_encrypt_keypair KPQC_NAME(crypto_encrypt_keypair)
#define crypto_encrypt KPQC_NAME(crypto_encrypt)
#define crypto_encrypt_open KPQC_NAME(crypto_encrypt_open)

KPQC_MUST_CHECK int crypto_encrypt_keypair(uint8_t *pk, uint8_t *sk);
// A ciphertext has exactly CRYPTO_CIPHERTEXTBYTES bytes. A message over CRYPTO_MAXPLAINTEXT bytes
// is refused.
KPQC_MUST_CHECK int crypto_encrypt(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen,
                                   const uint8_t *pk);
// Always writes CRYPTO_MAXPLAINTEXT bytes to `m`: zeros after the message, and on rejection.
KPQC_MUST_CHECK int crypto_encrypt_open(uint8_t *m, size_t *mlen, const uint8_t *c, size_t clen,
                                        const uint8_t *sk);

#endif
