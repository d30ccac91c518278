// The NIST API of a signature scheme. A family's api.h defines the CRYPTO_*BYTES sizes and
// KPQC_SIGNATURE_FIRST (1 if a signed message is signature || message, 0 for the reverse), and
// includes this.
//
// Each function returns 0 on success and -1 on failure. Buffers may have any alignment. They must
// not overlap, except that `m` may equal `sm`: an output may serve as scratch space until the call
// returns. After a failure, a failing kpqc_randombytes included, the output length is 0 and no
// output holds anything secret. A pointer may be NULL where its length is 0.
#ifndef KPQC_SIGN_API_H
#define KPQC_SIGN_API_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"
#include "namespace.h"
#include "sign_state.h"

// A scheme without contexts makes this 0 beforehand. A longer context is refused.
#ifndef KPQC_MAX_CONTEXT_BYTES
#define KPQC_MAX_CONTEXT_BYTES 255
#endif

#define crypto_sign_keypair KPQC_NAME(crypto_sign_keypair)
#define crypto_sign_signature_ctx KPQC_NAME(crypto_sign_signature_ctx)
#define crypto_sign_verify_ctx KPQC_NAME(crypto_sign_verify_ctx)
#define crypto_sign_ctx KPQC_NAME(crypto_sign_ctx)
#define crypto_sign_open_ctx KPQC_NAME(crypto_sign_open_ctx)
#define crypto_sign_signature KPQC_NAME(crypto_sign_signature)
#define crypto_sign_verify KPQC_NAME(crypto_sign_verify)
#define crypto_sign KPQC_NAME(crypto_sign)
#define crypto_sign_open KPQC_NAME(crypto_sign_open)
#define crypto_sign_signature_init KPQC_NAME(crypto_sign_signature_init)
#define crypto_sign_verify_init KPQC_NAME(crypto_sign_verify_init)
#define crypto_sign_update KPQC_NAME(crypto_sign_update)
#define crypto_sign_signature_final KPQC_NAME(crypto_sign_signature_final)
#define crypto_sign_verify_final KPQC_NAME(crypto_sign_verify_final)
#define crypto_sign_keypair_derand KPQC_NAME(crypto_sign_keypair_derand)
#define crypto_sign_signature_derand KPQC_NAME(crypto_sign_signature_derand)
#define crypto_self_test KPQC_NAME(crypto_self_test)

typedef kpqc_sign_state crypto_sign_state;

// A signature has exactly CRYPTO_BYTES bytes.
KPQC_MUST_CHECK int crypto_sign_keypair(uint8_t *pk, uint8_t *sk);
KPQC_MUST_CHECK int crypto_sign_signature_ctx(uint8_t *sig, size_t *siglen, const uint8_t *m,
                                              size_t mlen, const uint8_t *ctx, size_t ctxlen,
                                              const uint8_t *sk);
KPQC_MUST_CHECK int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m,
                                           size_t mlen, const uint8_t *ctx, size_t ctxlen,
                                           const uint8_t *pk);

// With the message attached. `sm` has mlen + CRYPTO_BYTES bytes, and opening writes
// smlen - CRYPTO_BYTES bytes to `m`, only once they are verified.
KPQC_MUST_CHECK int crypto_sign_ctx(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen,
                                    const uint8_t *ctx, size_t ctxlen, const uint8_t *sk);
KPQC_MUST_CHECK int crypto_sign_open_ctx(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen,
                                         const uint8_t *ctx, size_t ctxlen, const uint8_t *pk);

// The same with an empty context.
KPQC_MUST_CHECK int crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m,
                                          size_t mlen, const uint8_t *sk);
KPQC_MUST_CHECK int crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m,
                                       size_t mlen, const uint8_t *pk);
KPQC_MUST_CHECK int crypto_sign(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen,
                                const uint8_t *sk);
KPQC_MUST_CHECK int crypto_sign_open(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen,
                                     const uint8_t *pk);

// A message in pieces of any size and alignment: an init, any number of updates, and the matching
// final with the same key. The bytes are those of the one-shot functions. A final wipes the state,
// and fails unless its own init succeeded. Trust no piece before crypto_sign_verify_final is done.
KPQC_MUST_CHECK int crypto_sign_signature_init(crypto_sign_state *state, const uint8_t *ctx,
                                               size_t ctxlen, const uint8_t *sk);
KPQC_MUST_CHECK int crypto_sign_verify_init(crypto_sign_state *state, const uint8_t *ctx,
                                            size_t ctxlen, const uint8_t *pk);
void crypto_sign_update(crypto_sign_state *state, const uint8_t *piece, size_t length);
KPQC_MUST_CHECK int crypto_sign_signature_final(uint8_t *sig, size_t *siglen,
                                                crypto_sign_state *state, const uint8_t *sk);
KPQC_MUST_CHECK int crypto_sign_verify_final(const uint8_t *sig, size_t siglen,
                                             crypto_sign_state *state, const uint8_t *pk);

// With the caller's coins in place of kpqc_randombytes: CRYPTO_KEYPAIRCOINBYTES and
// CRYPTO_SIGNCOINBYTES of them. Outside a test they must be secret, random and used once.
KPQC_MUST_CHECK int crypto_sign_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins);
KPQC_MUST_CHECK int crypto_sign_signature_derand(uint8_t *sig, size_t *siglen, const uint8_t *m,
                                                 size_t mlen, const uint8_t *ctx, size_t ctxlen,
                                                 const uint8_t *sk, const uint8_t *coins);

#ifdef KPQC_SELF_TEST_DIGEST
// Makes keys and a round trip from fixed coins, and compares them with a known answer. It needs no
// generator. Its keys and outputs lie on the stack, on top of the deepest operation's need.
KPQC_MUST_CHECK int crypto_self_test(void);
#endif

#endif
