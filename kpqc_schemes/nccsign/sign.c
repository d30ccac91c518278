#include "sign.h"

#include "ct.h"
#include "family_api.h"
#include "sample.h"

// `m` is what the hash still lacks of the message.
KPQC_INLINE void fill_request(sign_request *request, kpqc_sponge *hash, const uint8_t *m,
                              size_t mlen, const uint8_t *sk) {
    kpqc_sponge_end(hash, request->digest, LONG_SEED_BYTES, m, mlen);
    kpqc_shake256_begin(hash, sk + SK_SIGNING_SEED, SEED_BYTES);
    kpqc_sponge_end(hash, request->mask_seed, LONG_SEED_BYTES, request->digest, LONG_SEED_BYTES);
}

static KPQC_NOINLINE void make_request(sign_request *request, const uint8_t *m, size_t mlen,
                                       const uint8_t *sk) {
    kpqc_sponge hash;
    kpqc_shake256_begin(&hash, sk + SK_PK_HASH, SEED_BYTES);
    fill_request(request, &hash, m, mlen, sk);
}

int family_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                     const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    (void)ctx;
    if (ctxlen == 0) {
        sign_request request;
        make_request(&request, m, mlen, sk);
        const bool found = find_signature(sig, &request, sk);
        kpqc_wipe(&request, sizeof request);
        if (found) {
            *siglen = CRYPTO_BYTES;
            return 0;
        }
    }
    kpqc_wipe(sig, CRYPTO_BYTES);
    *siglen = 0;
    return -1;
}

void family_start_signing(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    (void)ctx;
    (void)ctxlen;
    kpqc_shake256_begin(hash, sk + SK_PK_HASH, SEED_BYTES);
}

bool family_sign_hashed(uint8_t *sig, kpqc_sponge *hash, const uint8_t *coins, const uint8_t *sk) {
    (void)coins;
    sign_request request;
    fill_request(&request, hash, NULL, 0, sk);
    const bool found = find_signature(sig, &request, sk);
    kpqc_wipe(&request, sizeof request);
    return found;
}
