// What a family writes for the operations that handle secrets. Each has the arguments and the
// contract of its public function, which edge_api.c makes of it.
#ifndef KPQC_FAMILY_API_H
#define KPQC_FAMILY_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "api.h"
#include "compiler.h"
#include "sha3.h"

#define family_keypair KPQC_NAME(family_keypair)
#define family_enc KPQC_NAME(family_enc)
#define family_dec KPQC_NAME(family_dec)
#define family_encrypt KPQC_NAME(family_encrypt)
#define family_encrypt_open KPQC_NAME(family_encrypt_open)
#define family_signature KPQC_NAME(family_signature)
#define family_enc_begin KPQC_NAME(family_enc_begin)
#define family_enc_feed KPQC_NAME(family_enc_feed)
#define family_enc_finish KPQC_NAME(family_enc_finish)
#define family_keypair_derand KPQC_NAME(family_keypair_derand)
#define family_enc_derand KPQC_NAME(family_enc_derand)
#define family_encrypt_derand KPQC_NAME(family_encrypt_derand)
#define family_check_sk KPQC_NAME(family_check_sk)
#define family_signature_final KPQC_NAME(family_signature_final)
#define family_signature_derand KPQC_NAME(family_signature_derand)
#define family_start_signing KPQC_NAME(family_start_signing)
#define family_start_verifying KPQC_NAME(family_start_verifying)
#define family_sign_hashed KPQC_NAME(family_sign_hashed)
#define family_verify_hashed KPQC_NAME(family_verify_hashed)

// Inlined, even at link time, its secrets would lie above the stack that is cleared.
#define KPQC_BEHIND_EDGE KPQC_MUST_CHECK KPQC_NOINLINE

KPQC_BEHIND_EDGE int family_keypair(uint8_t *pk, uint8_t *sk);
KPQC_BEHIND_EDGE int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins);

#if defined(KPQC_PKE_API_H)
KPQC_BEHIND_EDGE int family_encrypt(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen,
                                    const uint8_t *pk);
KPQC_BEHIND_EDGE int family_encrypt_open(uint8_t *m, size_t *mlen, const uint8_t *c, size_t clen,
                                         const uint8_t *sk);
KPQC_BEHIND_EDGE int family_encrypt_derand(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen,
                                           const uint8_t *pk, const uint8_t *coins);
#elif defined(KPQC_KEM_API_H)
KPQC_BEHIND_EDGE int family_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
KPQC_BEHIND_EDGE int family_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
KPQC_BEHIND_EDGE int family_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                       const uint8_t *coins);
KPQC_BEHIND_EDGE int family_check_sk(const uint8_t *sk);
#ifdef KPQC_PK_STREAM_API_H
KPQC_BEHIND_EDGE int family_enc_begin(crypto_pk_stream *stream);
KPQC_BEHIND_EDGE int family_enc_feed(crypto_pk_stream *stream, const uint8_t *piece, size_t length);
KPQC_BEHIND_EDGE int family_enc_finish(crypto_pk_stream *stream, uint8_t *ct, uint8_t *ss);
#endif
#else
KPQC_BEHIND_EDGE int family_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                                      const uint8_t *ctx, size_t ctxlen, const uint8_t *sk);

// A family also writes these four. The first two absorb what comes before the message, with a
// context that is not too long. The others take the hash with the message in it, and may use it as
// work space. A failed signing may leave secrets in `sig`.
void family_start_signing(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen, const uint8_t *sk);
void family_start_verifying(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen,
                            const uint8_t *pk);
KPQC_MUST_CHECK bool family_sign_hashed(uint8_t *sig, kpqc_sponge *hash, const uint8_t *coins,
                                        const uint8_t *sk);
KPQC_MUST_CHECK bool family_verify_hashed(const uint8_t *sig, kpqc_sponge *hash, const uint8_t *pk);

// pieces_api.c makes these of them.
KPQC_BEHIND_EDGE int family_signature_final(uint8_t *sig, size_t *siglen, crypto_sign_state *state,
                                            const uint8_t *sk);
KPQC_BEHIND_EDGE int family_signature_derand(uint8_t *sig, size_t *siglen, const uint8_t *m,
                                             size_t mlen, const uint8_t *ctx, size_t ctxlen,
                                             const uint8_t *sk, const uint8_t *coins);
#endif

#endif
