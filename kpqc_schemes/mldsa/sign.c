#include "sign.h"

#include "bytes.h"
#include "family_api.h"
#include "message.h"
#include "randombytes.h"
#include "sample.h"

// Larger coefficients would overflow the narrow sums behind c s1 and c s2. Each load takes 16
// fields, and t0 follows the last.
static KPQC_NOINLINE bool secrets_are_in_range(const uint8_t *sk) {
    uint64_t excess = 0;
    for (const uint8_t *at = sk + SK_S1(0); at < sk + SK_T0(0); at += 2 * SECRET_BITS) {
        const uint64_t x = kpqc_load64(at);
        excess |= ETA == 4 ? refused_nibbles(x) : (x | x >> 1) & x >> 2 & 0x249249249249;
    }
    uint32_t damaged = kpqc_ct_mask_nonzero((uint32_t)excess | (uint32_t)(excess >> 32));
    // It is 0 for every sound key.
    KPQC_DECLASSIFY(&damaged, sizeof damaged);
    return damaged == 0;
}

// `m` is what the hash still lacks of the message. The coins may lie in the mask's seed.
KPQC_INLINE void fill_request(sign_request *request, kpqc_sponge *hash, const uint8_t *m,
                              size_t mlen, const uint8_t *coins, const uint8_t *sk) {
    kpqc_sponge_end(hash, request->digest, LONG_SEED_BYTES, m, mlen);
    kpqc_shake256_begin(hash, sk + SK_SIGNING_SEED, SEED_BYTES);
    kpqc_sponge_absorb(hash, coins, SEED_BYTES);
    kpqc_sponge_end(hash, request->mask_seed, LONG_SEED_BYTES, request->digest, LONG_SEED_BYTES);
}

static KPQC_NOINLINE bool make_request(sign_request *request, const uint8_t *m, size_t mlen,
                                       const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    if (ctxlen > KPQC_MAX_CONTEXT_BYTES || kpqc_randombytes(request->mask_seed, SEED_BYTES) != 0) {
        return false;
    }
    kpqc_sponge hash;
    family_start_signing(&hash, ctx, ctxlen, sk);
    fill_request(request, &hash, m, mlen, request->mask_seed, sk);
    return true;
}

int family_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                     const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    sign_request request;
    const bool found = make_request(&request, m, mlen, ctx, ctxlen, sk) &&
                       secrets_are_in_range(sk) && find_signature(sig, &request, sk);
    kpqc_wipe(&request, sizeof request);
    if (!found) {
        kpqc_wipe(sig, CRYPTO_BYTES);
    }
    *siglen = found ? CRYPTO_BYTES : 0;
    return found ? 0 : -1;
}

void family_start_signing(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    start_message(hash, sk + SK_PK_HASH, ctx, ctxlen);
}

bool family_sign_hashed(uint8_t *sig, kpqc_sponge *hash, const uint8_t *coins, const uint8_t *sk) {
    sign_request request;
    fill_request(&request, hash, NULL, 0, coins, sk);
    const bool found = secrets_are_in_range(sk) && find_signature(sig, &request, sk);
    kpqc_wipe(&request, sizeof request);
    return found;
}
