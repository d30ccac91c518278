#include "verify.h"

#include <string.h>

#include "bytes.h"

static size_t count_hints(const uint8_t hints[PACKED_BYTES(1)]) {
    size_t count = 0;
    for (size_t i = 0; i < PACKED_BYTES(1); i += 4) {
        for (uint32_t rest = kpqc_load32(hints + i); rest != 0; rest &= rest - 1) {
            count++;
        }
    }
    return count;
}

KPQC_NOINLINE void start_commitment(kpqc_sponge *hash, const uint8_t pk_hash[SEED_BYTES],
                                    const uint8_t *m, size_t mlen) {
    uint8_t digest[LONG_SEED_BYTES];
    start_hash(hash, pk_hash, SEED_BYTES);
    finish_hash(hash, digest, sizeof digest, m, mlen);
    start_hash(hash, digest, sizeof digest);
}

int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    (void)ctx;
    kpqc_sponge hash;
    uint8_t challenge_seed[SEED_BYTES];
    if (ctxlen != 0 || siglen != CRYPTO_BYTES || count_hints(sig + SIG_HINTS) > MAX_HINTS ||
        !rebuild_commitment(&hash, sig, m, mlen, pk)) {
        return -1;
    }
    finish_hash(&hash, challenge_seed, SEED_BYTES, NULL, 0);
    return memcmp(challenge_seed, sig, SEED_BYTES) == 0 ? 0 : -1;
}
