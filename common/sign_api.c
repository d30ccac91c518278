// The attached and context-free forms of sign_api.h. Compiled once for each parameter set.
#include <string.h>

#include "api.h"
#include "compiler.h"

#define MESSAGE_OFFSET (KPQC_SIGNATURE_FIRST ? CRYPTO_BYTES : 0)
#define SIGNATURE_OFFSET(mlen) (KPQC_SIGNATURE_FIRST ? 0 : (mlen))

KPQC_INLINE void move(uint8_t *to, const uint8_t *from, size_t length) {
    if (length > 0) {
        memmove(to, from, length);
    }
}

// Inlined into both forms, so that neither pays for the other's frame.
KPQC_INLINE int sign_attached(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen,
                              const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    uint8_t *message = sm + MESSAGE_OFFSET;
    move(message, m, mlen);
    const int status = crypto_sign_signature_ctx(sm + SIGNATURE_OFFSET(mlen), smlen, message, mlen,
                                                 ctx, ctxlen, sk);
    if (status == 0) {
        *smlen += mlen;
    } else if (m == sm) {
        move(sm, message, mlen); // the caller may have no other copy
    }
    return status;
}

KPQC_INLINE int open_attached(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen,
                              const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    *mlen = 0;
    if (smlen < CRYPTO_BYTES) {
        return -1;
    }
    const size_t length = smlen - CRYPTO_BYTES;
    const int status = crypto_sign_verify_ctx(sm + SIGNATURE_OFFSET(length), CRYPTO_BYTES,
                                              sm + MESSAGE_OFFSET, length, ctx, ctxlen, pk);
    if (status == 0) {
        move(m, sm + MESSAGE_OFFSET, length);
        *mlen = length;
    }
    return status;
}

int crypto_sign_ctx(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen, const uint8_t *ctx,
                    size_t ctxlen, const uint8_t *sk) {
    return sign_attached(sm, smlen, m, mlen, ctx, ctxlen, sk);
}

int crypto_sign_open_ctx(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen,
                         const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    return open_attached(m, mlen, sm, smlen, ctx, ctxlen, pk);
}

int crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                          const uint8_t *sk) {
    return crypto_sign_signature_ctx(sig, siglen, m, mlen, NULL, 0, sk);
}

int crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                       const uint8_t *pk) {
    return crypto_sign_verify_ctx(sig, siglen, m, mlen, NULL, 0, pk);
}

int crypto_sign(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen, const uint8_t *sk) {
    return sign_attached(sm, smlen, m, mlen, NULL, 0, sk);
}

int crypto_sign_open(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen, const uint8_t *pk) {
    return open_attached(m, mlen, sm, smlen, NULL, 0, pk);
}
