#include "sign.h"

#include <string.h>

#include "ct.h"
#include "family_api.h"
#include "gauss.h"
#include "randombytes.h"

#define SQUARED(bound) ((int64_t)(bound) << (2 * FRACTION_BITS))

// Returns a mask of ones if a < b, for values below 2^62 in size.
KPQC_INLINE uint32_t mask_below(int64_t a, int64_t b) {
    return kpqc_ct_mask_negative((int32_t)((a - b) >> 32));
}

void signed_challenge(poly *c, const uint8_t challenge[BITMAP_BYTES], uint32_t coins) {
    const uint32_t sign = kpqc_ct_mask_nonzero(coins & COIN_NEGATE) | 1;
    for (size_t i = 0; i < N; i++) {
        c->at[i] = (int16_t)(sign * bitmap_get(challenge, i));
    }
}

bool mask_is_inside(const norm_terms *norms) {
    uint32_t outside = mask_below(SQUARED(MASK_BOUND), (int64_t)norms->mask);
    // This discards the mask before it has met the key.
    KPQC_DECLASSIFY(&outside, sizeof outside);
    return !outside;
}

// |y + times * shift|^2. In a macro the factors are known powers of two even without optimisation,
// so these products are shifts and never long multiplications.
#define SHIFTED_NORM(norms, times)                                                                 \
    ((int64_t)(norms)->mask + (INT64_C(2) * (times) << FRACTION_BITS) * (norms)->cross +           \
     SQUARED((times) * (times)) * (int64_t)(norms)->shift)

// A response that the other sign could have given too, from the mask 2z - y, is twice as likely as
// the rest. It is dropped half of the time.
bool response_is_acceptable(const norm_terms *norms, uint32_t coins) {
    const uint32_t too_long = mask_below(SQUARED(RESPONSE_BOUND), SHIFTED_NORM(norms, 1));
    const uint32_t overlaps = mask_below(SHIFTED_NORM(norms, 2), SQUARED(MASK_BOUND));
    uint32_t rejected = too_long | (overlaps & kpqc_ct_mask_nonzero(coins & COIN_TEST_OVERLAP));
    // The combined verdict has the same odds for every key; which test failed stays secret.
    KPQC_DECLASSIFY(&rejected, sizeof rejected);
    return !rejected;
}

// Takes the message's finished hash, and wipes it.
KPQC_INLINE void fill_request(sign_request *request, kpqc_sponge *sponge, const uint8_t *salt,
                              const uint8_t *sk) {
    uint8_t long_digest[2 * DIGEST_BYTES];
    kpqc_sponge_squeeze(sponge, long_digest, sizeof long_digest);
    memcpy(request->digest, long_digest, DIGEST_BYTES);

    kpqc_shake256_init(sponge);
    kpqc_sponge_absorb(sponge, sk + SK_SIGNING_SEED, SEED_BYTES);
    kpqc_sponge_absorb(sponge, salt, SEED_BYTES);
    kpqc_sponge_absorb(sponge, long_digest, sizeof long_digest);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, request->seed, sizeof request->seed);
    kpqc_wipe(sponge, sizeof *sponge);
}

static KPQC_NOINLINE bool make_request(sign_request *request, const uint8_t *m, size_t mlen,
                                       const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    kpqc_sponge sponge;
    uint8_t salt[SEED_BYTES];
    const bool salted = kpqc_randombytes(salt, sizeof salt) == 0;
    if (salted) {
        start_digest(&sponge, sk, ctx, ctxlen, m, mlen);
        fill_request(request, &sponge, salt, sk);
    }
    kpqc_wipe(salt, sizeof salt);
    return salted;
}

int family_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                     const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    sign_request request;
    const bool found = ctxlen <= KPQC_MAX_CONTEXT_BYTES &&
                       make_request(&request, m, mlen, ctx, ctxlen, sk) &&
                       find_signature(sig, &request, sk);
    kpqc_wipe(&request, sizeof request);
    if (!found) {
        kpqc_wipe(sig, CRYPTO_BYTES);
        *siglen = 0;
        return -1;
    }
    *siglen = CRYPTO_BYTES;
    return 0;
}

bool family_sign_hashed(uint8_t *sig, kpqc_sponge *hash, const uint8_t *coins, const uint8_t *sk) {
    sign_request request;
    kpqc_sponge_finish(hash);
    fill_request(&request, hash, coins, sk);
    const bool found = find_signature(sig, &request, sk);
    kpqc_wipe(&request, sizeof request);
    return found;
}
