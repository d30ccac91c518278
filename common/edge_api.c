// The public functions that handle secrets. Each calls the family's, and then clears the stack and
// the registers. Compiled once for each parameter set.
#include "back_end.h"
#include "clear.h"
#include "family_api.h"

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(memory_sanitizer) ||                         \
    __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#endif

// Each KPQC_DEPTHS_* has six depths: for a core like the Cortex-M4 with Keccak in assembly, for any
// other microcontroller, and for a desktop, each with and without the optimiser. With
// KPQC_EXACT_DEPTHS it has one, which was measured or proven for this very build.
#if defined(__OPTIMIZE__) && !defined(__NO_INLINE__) && !defined(SANITIZED)
#define BY_BUILD(optimised, unoptimised) (optimised)
#else
#define BY_BUILD(optimised, unoptimised) (unoptimised)
#endif
#if defined(KPQC_CLEAR_STACK_BYTES)
#define DEPTH(...) (KPQC_CLEAR_STACK_BYTES)
#elif defined(KPQC_EXACT_DEPTHS)
#define DEPTH(bytes) (bytes)
#elif UINTPTR_MAX > UINT32_MAX || defined(__linux__) || defined(__FreeBSD__) || defined(_WIN32)
#define DEPTH(a, b, c, d, e, f) BY_BUILD(e, f)
#elif defined(KPQC_BACK_END_M4) && defined(__ARM_FEATURE_DSP)
#define DEPTH(a, b, c, d, e, f) BY_BUILD(a, b)
#else
#define DEPTH(a, b, c, d, e, f) BY_BUILD(c, d)
#endif

#define RETURN_CLEARED(call, depths)                                                               \
    int status;                                                                                    \
    KPQC_CALL_AND_CLEAR(status, call, DEPTH(depths));                                              \
    return status

// For another form of an operation, whose own frames may hold a hash. Its depth is not measured;
// tests/test_other_forms.py holds it to this.
#define RETURN_CLEARED_FURTHER(call, depths)                                                       \
    int status;                                                                                    \
    KPQC_CALL_AND_CLEAR(status, call, DEPTH(depths) + KPQC_OTHER_FORM_BYTES);                      \
    return status

#if defined(KPQC_PKE_API_H)

KPQC_NOINLINE int crypto_encrypt_keypair(uint8_t *pk, uint8_t *sk) {
    RETURN_CLEARED(family_keypair(pk, sk), KPQC_DEPTHS_KEYGEN);
}

KPQC_NOINLINE int crypto_encrypt(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen,
                                 const uint8_t *pk) {
    RETURN_CLEARED(family_encrypt(c, clen, m, mlen, pk), KPQC_DEPTHS_ENCRYPT);
}

KPQC_NOINLINE int crypto_encrypt_open(uint8_t *m, size_t *mlen, const uint8_t *c, size_t clen,
                                      const uint8_t *sk) {
    RETURN_CLEARED(family_encrypt_open(m, mlen, c, clen, sk), KPQC_DEPTHS_DECRYPT);
}

KPQC_NOINLINE int crypto_encrypt_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    RETURN_CLEARED_FURTHER(family_keypair_derand(pk, sk, coins), KPQC_DEPTHS_KEYGEN);
}

KPQC_NOINLINE int crypto_encrypt_derand(uint8_t *c, size_t *clen, const uint8_t *m, size_t mlen,
                                        const uint8_t *pk, const uint8_t *coins) {
    RETURN_CLEARED_FURTHER(family_encrypt_derand(c, clen, m, mlen, pk, coins), KPQC_DEPTHS_ENCRYPT);
}

#elif defined(KPQC_KEM_API_H)

KPQC_NOINLINE int crypto_kem_keypair(uint8_t *pk, uint8_t *sk) {
    RETURN_CLEARED(family_keypair(pk, sk), KPQC_DEPTHS_KEYGEN);
}

KPQC_NOINLINE int crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    RETURN_CLEARED(family_enc(ct, ss, pk), KPQC_DEPTHS_ENCAPS);
}

KPQC_NOINLINE int crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    RETURN_CLEARED(family_dec(ss, ct, sk), KPQC_DEPTHS_DECAPS);
}

KPQC_NOINLINE int crypto_kem_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    RETURN_CLEARED_FURTHER(family_keypair_derand(pk, sk, coins), KPQC_DEPTHS_KEYGEN);
}

KPQC_NOINLINE int crypto_kem_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                        const uint8_t *coins) {
    RETURN_CLEARED_FURTHER(family_enc_derand(ct, ss, pk, coins), KPQC_DEPTHS_ENCAPS);
}

KPQC_NOINLINE int crypto_kem_check_sk(const uint8_t *sk) {
    RETURN_CLEARED(family_check_sk(sk), KPQC_DEPTHS_DECAPS);
}

#ifdef KPQC_PK_STREAM_API_H
KPQC_NOINLINE int crypto_kem_enc_begin(crypto_pk_stream *stream) {
    RETURN_CLEARED(family_enc_begin(stream), KPQC_DEPTHS_ENCAPS_BEGIN);
}

KPQC_NOINLINE int crypto_pk_stream_feed(crypto_pk_stream *stream, const uint8_t *piece,
                                        size_t length) {
    RETURN_CLEARED(family_enc_feed(stream, piece, length), KPQC_DEPTHS_FEED);
}

KPQC_NOINLINE int crypto_kem_enc_finish(crypto_pk_stream *stream, uint8_t *ct, uint8_t *ss) {
    RETURN_CLEARED(family_enc_finish(stream, ct, ss), KPQC_DEPTHS_ENCAPS_FINISH);
}
#endif

#else

KPQC_NOINLINE int crypto_sign_keypair(uint8_t *pk, uint8_t *sk) {
    RETURN_CLEARED(family_keypair(pk, sk), KPQC_DEPTHS_KEYGEN);
}

// sign_api.c derives the attached forms from this one.
KPQC_NOINLINE int crypto_sign_signature_ctx(uint8_t *sig, size_t *siglen, const uint8_t *m,
                                            size_t mlen, const uint8_t *ctx, size_t ctxlen,
                                            const uint8_t *sk) {
    RETURN_CLEARED(family_signature(sig, siglen, m, mlen, ctx, ctxlen, sk), KPQC_DEPTHS_SIGN);
}

KPQC_NOINLINE int crypto_sign_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    RETURN_CLEARED_FURTHER(family_keypair_derand(pk, sk, coins), KPQC_DEPTHS_KEYGEN);
}

KPQC_NOINLINE int crypto_sign_signature_final(uint8_t *sig, size_t *siglen,
                                              crypto_sign_state *state, const uint8_t *sk) {
    RETURN_CLEARED_FURTHER(family_signature_final(sig, siglen, state, sk), KPQC_DEPTHS_SIGN);
}

KPQC_NOINLINE int crypto_sign_signature_derand(uint8_t *sig, size_t *siglen, const uint8_t *m,
                                               size_t mlen, const uint8_t *ctx, size_t ctxlen,
                                               const uint8_t *sk, const uint8_t *coins) {
    RETURN_CLEARED_FURTHER(family_signature_derand(sig, siglen, m, mlen, ctx, ctxlen, sk, coins),
                           KPQC_DEPTHS_SIGN);
}

#endif
