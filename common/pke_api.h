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
#define crypto_encrypt_keypair_derand KPQC_NAME(crypto_encrypt_keypair_derand)
#define crypto_encrypt_derand KPQC_NAME(crypto_encrypt_derand)
#define crypto_self_test KPQC_NAME(crypto_self_test)

KPQC_MUST_CHECK int crypto_encrypt_keypair(uint8_t *pk, uint8_t *sk);
// A ciphertext has exactly CRYPTO_CIPHERTEXTBYTES bytes. A message over CRYPTO_MAXPLAINTEXT bytes
// is refused.
KPQC_MUST_CHECK int crypto_encrypt(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen,
                                   const uint8_t *pk);
// Always writes CRYPTO_MAXPLAINTEXT bytes to `m`: zeros after the message, and on rejection.
KPQC_MUST_CHECK int crypto_encrypt_open(uint8_t *m, size_t *mlen, const uint8_t *c, size_t clen,
                                        const uint8_t *sk);

// With the caller's coins in place of kpqc_randombytes: CRYPTO_KEYPAIRCOINBYTES and
// CRYPTO_ENCCOINBYTES of them. Outside a test they must be secret, random and used once.
KPQC_MUST_CHECK int crypto_encrypt_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins);
KPQC_MUST_CHECK int crypto_encrypt_derand(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen,
                                          const uint8_t *pk, const uint8_t *coins);

#ifdef KPQC_SELF_TEST_DIGEST
// Makes keys and a round trip from fixed coins, and compares them with a known answer. It needs no
// generator. Its keys and outputs lie on the stack, on top of the deepest operation's need.
KPQC_MUST_CHECK int crypto_self_test(void);
#endif

#endif
