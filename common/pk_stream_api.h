// Verification or encapsulation with a public key that arrives in pieces, for keys larger than
// RAM. A family's api.h defines the type crypto_pk_stream and includes this last.
//
// Call *_begin, feed the whole key in order, in pieces of any size and alignment, and call
// *_finish. The result is that of the one-shot function. Each call returns 0 on success and -1 on
// failure. After a failure, the later calls fail too; so does finishing after too few or too many
// bytes. Finishing always wipes the state, and is the way to abandon it. Nothing authenticates the
// key: its source must be trusted.
#ifndef KPQC_PK_STREAM_API_H
#define KPQC_PK_STREAM_API_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"
#include "namespace.h"

#define crypto_pk_stream_feed KPQC_NAME(crypto_pk_stream_feed)
#define crypto_kem_enc_begin KPQC_NAME(crypto_kem_enc_begin)
#define crypto_kem_enc_finish KPQC_NAME(crypto_kem_enc_finish)
#define crypto_sign_verify_begin KPQC_NAME(crypto_sign_verify_begin)
#define crypto_sign_verify_finish KPQC_NAME(crypto_sign_verify_finish)

KPQC_MUST_CHECK int crypto_pk_stream_feed(crypto_pk_stream *stream, const uint8_t *piece,
                                          size_t length);

#ifdef CRYPTO_CIPHERTEXTBYTES
KPQC_MUST_CHECK int crypto_kem_enc_begin(crypto_pk_stream *stream);
KPQC_MUST_CHECK int crypto_kem_enc_finish(crypto_pk_stream *stream, uint8_t *ct, uint8_t *ss);
#else
KPQC_MUST_CHECK int crypto_sign_verify_begin(crypto_pk_stream *stream, const uint8_t *sig,
                                             size_t siglen);
KPQC_MUST_CHECK int crypto_sign_verify_finish(crypto_pk_stream *stream, const uint8_t *m,
                                              size_t mlen);
#endif

#endif
