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
#define crypto_kem_keypair_derand KPQC_NAME(crypto_kem_keypair_derand)
#define crypto_kem_enc_derand KPQC_NAME(crypto_kem_enc_derand)
#define crypto_kem_check_pk KPQC_NAME(crypto_kem_check_pk)
#define crypto_kem_check_sk KPQC_NAME(crypto_kem_check_sk)
#define crypto_self_test KPQC_NAME(crypto_self_test)

KPQC_MUST_CHECK int crypto_kem_keypair(uint8_t *pk, uint8_t *sk);
KPQC_MUST_CHECK int crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
KPQC_MUST_CHECK int crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);

// With the caller's coins in place of kpqc_randombytes: CRYPTO_KEYPAIRCOINBYTES and
// CRYPTO_ENCCOINBYTES of them. Outside a test they must be secret, random and used once.
KPQC_MUST_CHECK int crypto_kem_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins);
KPQC_MUST_CHECK int crypto_kem_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                          const uint8_t *coins);

// Whether a key has the form that key generation gives. That proves neither where it came from,
// nor that two keys belong together.
KPQC_MUST_CHECK int crypto_kem_check_pk(const uint8_t *pk);
KPQC_MUST_CHECK int crypto_kem_check_sk(const uint8_t *sk);

#ifdef KPQC_SELF_TEST_DIGEST
// Makes keys and a round trip from fixed coins, and compares them with a known answer. It needs no
// generator. Its keys and outputs lie on the stack, on top of the deepest operation's need.
KPQC_MUST_CHECK int crypto_self_test(void);
#endif

#endif
