#include "sign.h"

#include "ct.h"
#include "family_api.h"
#include "sample.h"

static KPQC_NOINLINE void make_request(sign_request *request, const uint8_t *m, size_t mlen,
                                       const uint8_t *sk) {
    kpqc_sponge sponge;
    start_hash(&sponge, sk + SK_PK_HASH, SEED_BYTES);
    finish_hash(&sponge, request->digest, LONG_SEED_BYTES, m, mlen);
    start_hash(&sponge, sk + SK_SIGNING_SEED, SEED_BYTES);
    finish_hash(&sponge, request->mask_seed, LONG_SEED_BYTES, request->digest, LONG_SEED_BYTES);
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
