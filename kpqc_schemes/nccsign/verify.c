#include "verify.h"

#include <string.h>

#include "bytes.h"
#include "family_api.h"

static size_t count_hints(const uint8_t hints[PACKED_BYTES(1)]) {
    size_t count = 0;
    for (size_t i = 0; i < PACKED_BYTES(1); i += 4) {
        for (uint32_t rest = kpqc_load32(hints + i); rest != 0; rest &= rest - 1) {
            count++;
        }
    }
    return count;
}

KPQC_NOINLINE void start_commitment(kpqc_sponge *hash, const uint8_t *m, size_t mlen) {
    uint8_t digest[LONG_SEED_BYTES];
    kpqc_sponge_end(hash, digest, sizeof digest, m, mlen);
    kpqc_shake256_begin(hash, digest, sizeof digest);
}

KPQC_INLINE bool has_few_hints(const uint8_t *sig) {
    return count_hints(sig + SIG_HINTS) <= MAX_HINTS;
}

KPQC_INLINE bool challenge_matches(kpqc_sponge *commitment, const uint8_t *sig) {
    uint8_t challenge_seed[SEED_BYTES];
    kpqc_sponge_end(commitment, challenge_seed, SEED_BYTES, NULL, 0);
    return memcmp(challenge_seed, sig, SEED_BYTES) == 0;
}

int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    (void)ctx;
    kpqc_sponge hash;
    const bool valid = ctxlen == 0 && siglen == CRYPTO_BYTES && has_few_hints(sig) &&
                       rebuild_commitment(&hash, sig, m, mlen, pk) && challenge_matches(&hash, sig);
    return valid ? 0 : -1;
}

KPQC_NOINLINE void family_start_verifying(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen,
                                          const uint8_t *pk) {
    (void)ctx;
    (void)ctxlen;
    uint8_t pk_hash[SEED_BYTES];
    kpqc_shake256(pk_hash, sizeof pk_hash, pk, CRYPTO_PUBLICKEYBYTES);
    kpqc_shake256_begin(hash, pk_hash, SEED_BYTES);
}

bool family_verify_hashed(const uint8_t *sig, kpqc_sponge *hash, const uint8_t *pk) {
    start_commitment(hash, NULL, 0);
    return has_few_hints(sig) && continue_commitment(hash, sig, pk) && challenge_matches(hash, sig);
}
