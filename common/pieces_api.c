// Signing and verifying a message in pieces, and signing with the caller's coins. Compiled once for
// each parameter set.
#include "ct.h"
#include "family_api.h"
#include "randombytes.h"

// A state of zeros is closed.
enum purpose { CLOSED, SIGNING = 0x5349474E, VERIFYING = 0x56455249 };

typedef struct {
    kpqc_sponge hash;
    uint32_t purpose;
} progress;

_Static_assert(sizeof(progress) <= sizeof(crypto_sign_state), "the public type is too small");

KPQC_INLINE progress *progress_of(crypto_sign_state *state) {
    return (progress *)(void *)state;
}

int crypto_sign_signature_init(crypto_sign_state *state, const uint8_t *ctx, size_t ctxlen,
                               const uint8_t *sk) {
    progress *so_far = progress_of(state);
    so_far->purpose = CLOSED;
    if (ctxlen > KPQC_MAX_CONTEXT_BYTES) {
        return -1;
    }
    family_start_signing(&so_far->hash, ctx, ctxlen, sk);
    so_far->purpose = SIGNING;
    return 0;
}

int crypto_sign_verify_init(crypto_sign_state *state, const uint8_t *ctx, size_t ctxlen,
                            const uint8_t *pk) {
    progress *so_far = progress_of(state);
    so_far->purpose = CLOSED;
    if (ctxlen > KPQC_MAX_CONTEXT_BYTES) {
        return -1;
    }
    family_start_verifying(&so_far->hash, ctx, ctxlen, pk);
    so_far->purpose = VERIFYING;
    return 0;
}

void crypto_sign_update(crypto_sign_state *state, const uint8_t *piece, size_t length) {
    progress *so_far = progress_of(state);
    if (so_far->purpose == SIGNING || so_far->purpose == VERIFYING) {
        kpqc_sponge_absorb(&so_far->hash, piece, length);
    }
}

int crypto_sign_verify_final(const uint8_t *sig, size_t siglen, crypto_sign_state *state,
                             const uint8_t *pk) {
    progress *so_far = progress_of(state);
    const bool valid = so_far->purpose == VERIFYING && siglen == CRYPTO_BYTES &&
                       family_verify_hashed(sig, &so_far->hash, pk);
    kpqc_wipe(state, sizeof *state);
    return valid ? 0 : -1;
}

KPQC_INLINE int end_signing(bool found, uint8_t *sig, size_t *siglen, crypto_sign_state *state) {
    kpqc_wipe(state, sizeof *state);
    if (!found) {
        kpqc_wipe(sig, CRYPTO_BYTES);
    }
    *siglen = found ? CRYPTO_BYTES : 0;
    return found ? 0 : -1;
}

int family_signature_final(uint8_t *sig, size_t *siglen, crypto_sign_state *state,
                           const uint8_t *sk) {
    progress *so_far = progress_of(state);
    bool found = so_far->purpose == SIGNING;
#if CRYPTO_SIGNCOINBYTES > 0
    uint8_t coins[CRYPTO_SIGNCOINBYTES];
    found = found && kpqc_randombytes(coins, sizeof coins) == 0 &&
            family_sign_hashed(sig, &so_far->hash, coins, sk);
    kpqc_wipe(coins, sizeof coins);
#else
    found = found && family_sign_hashed(sig, &so_far->hash, NULL, sk);
#endif
    return end_signing(found, sig, siglen, state);
}

int family_signature_derand(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                            const uint8_t *ctx, size_t ctxlen, const uint8_t *sk,
                            const uint8_t *coins) {
    union {
        crypto_sign_state state;
        progress so_far;
    } own;
    bool found = crypto_sign_signature_init(&own.state, ctx, ctxlen, sk) == 0;
    crypto_sign_update(&own.state, m, mlen);
    found = found && family_sign_hashed(sig, &own.so_far.hash, coins, sk);
    return end_signing(found, sig, siglen, &own.state);
}
