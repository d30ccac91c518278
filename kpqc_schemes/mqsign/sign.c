#include "sign.h"

#include <string.h>

#include "ct.h"
#include "drbg.h"
#include "family_api.h"
#include "hash.h"
#include "randombytes.h"
#include "sha3.h"

#define MAX_TRIES 127

typedef struct {
    kpqc_drbg generator;
    uint8_t target[O];
    uint8_t point[N]; // x, and then t or u
    factor room[MQSIGN_FACTOR_ROOM(V)];
} signer;

// Makes the salt of the coins that `bytes` begins with, and starts the generator of vinegar values
// from it and the key's seed.
KPQC_INLINE void start_from(kpqc_drbg *generator, uint8_t salt[SALT_BYTES],
                            uint8_t bytes[SEED_BYTES + SALT_BYTES], const uint8_t *sk) {
    kpqc_shake256(salt, SALT_BYTES, bytes, SALT_BYTES);
    memcpy(bytes, sk, SEED_BYTES);
    memcpy(bytes + SEED_BYTES, salt, SALT_BYTES);
    kpqc_shake256(bytes, KPQC_DRBG_SEED_BYTES, bytes, SEED_BYTES + SALT_BYTES);
    kpqc_drbg_start(generator, bytes);
}

static KPQC_NOINLINE bool start(kpqc_drbg *generator, uint8_t salt[SALT_BYTES], const uint8_t *sk) {
    uint8_t bytes[SEED_BYTES + SALT_BYTES];
    const bool drawn = kpqc_randombytes(bytes, SALT_BYTES) == 0;
    if (drawn) {
        start_from(generator, salt, bytes, sk);
    }
    kpqc_wipe(bytes, sizeof bytes);
    return drawn;
}

#if MQSIGN_CIRCULANT

// Equation k of x'Qx is the sum of x[j] * w[j + k], where w = x'L and its index goes round.
static KPQC_NOINLINE void add_vinegar_terms(uint8_t t[O], const factor x[V], const uint8_t *l) {
    uint8_t w[V + O] = {0};
    mqsign_combine(w, x, V, l, V, V);
    memcpy(w + V, w, O);
    mqsign_combine(t, x, V, w, 1, O);
    kpqc_wipe(w, sizeof w);
}

#else

static KPQC_NOINLINE void add_vinegar_terms(uint8_t t[O], const factor x[V], const uint8_t *q) {
    enum { GROUP = 4 }; // divides V
    uint8_t row_sums[GROUP * O];
    for (size_t first = 0; first < V; first += GROUP) {
        memset(row_sums, 0, sizeof row_sums);
        for (size_t i = first; i < first + GROUP; i++) {
            mqsign_combine(row_sums + (i - first) * O, x + i, V - i, q + triangle_offset(V, i, i),
                           O, O);
        }
        mqsign_combine(t, x + first, GROUP, row_sums, O, O);
    }
    kpqc_wipe(row_sums, sizeof row_sums);
}

#endif

KPQC_INLINE bool find_point(signer *work, const uint8_t *sk) {
    uint8_t *oil = work->point + V;
    for (unsigned tries = 0; tries < MAX_TRIES; tries++) {
        kpqc_drbg_expand(&work->generator, work->point, V);
        const factor *x = mqsign_make_factors(work->room, work->point, V);
        memcpy(oil, work->target, O);
        add_vinegar_terms(oil, x, sk + SK_Q);
        if (find_oil(oil, x, sk + SK_B)) {
            mqsign_combine(work->point, mqsign_make_factors(work->room, oil, O), O, sk + SK_T, V,
                           V);
            return true;
        }
    }
    return false;
}

int family_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                     const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    (void)ctx;
    signer work;
    uint8_t *salt = sig + N;
    bool found = ctxlen == 0 && start(&work.generator, salt, sk);
    if (found) {
        hash_target(work.target, m, mlen, salt, sk + SK_TAIL);
        found = find_point(&work, sk);
    }
    if (found) {
        memcpy(sig, work.point, N);
    } else {
        kpqc_wipe(sig, CRYPTO_BYTES);
    }
    kpqc_wipe(&work, sizeof work);
    *siglen = found ? CRYPTO_BYTES : 0;
    return found ? 0 : -1;
}

bool family_sign_hashed(uint8_t *sig, kpqc_sponge *hash, const uint8_t *coins, const uint8_t *sk) {
    signer work;
    uint8_t bytes[SEED_BYTES + SALT_BYTES], *salt = sig + N;
    memcpy(bytes, coins, SALT_BYTES);
    start_from(&work.generator, salt, bytes, sk);
    kpqc_wipe(bytes, sizeof bytes);
    finish_target(work.target, hash, salt, sk + SK_TAIL);
    const bool found = find_point(&work, sk);
    if (found) {
        memcpy(sig, work.point, N);
    }
    kpqc_wipe(&work, sizeof work);
    return found;
}
