// NTRU+ on whole polynomials.
#include <stdbool.h>

#include "format.h"
#include "strategy.h"
#include "symmetric.h"

typedef struct {
    ALIGNED int16_t a[N];
    ALIGNED int16_t norms[2 * BLOCKS];
    kpqc_sponge sponge;
    uint8_t ternary[TERNARY_BYTES];
#ifdef DRAWS_TWO_TERNARIES
    uint8_t second[TERNARY_BYTES];
#endif
    bool second_waits;
} keygen_space;

// Returns NULL if kpqc_randombytes fails. The number of draws is part of the known answers, so a
// seed may be drawn early only if `another_follows`.
static const uint8_t *next_ternary(keygen_space *s, bool another_follows) {
#ifdef DRAWS_TWO_TERNARIES
    if (s->second_waits) {
        s->second_waits = false;
        return s->second;
    }
    if (another_follows) {
        s->second_waits = true;
        return draw_two_ternaries(s->ternary, s->second) == 0 ? s->ternary : NULL;
    }
#endif
    (void)another_follows;
    return draw_ternary(&s->sponge, s->ternary) == 0 ? s->ternary : NULL;
}

// From the coins, unless they are NULL.
KPQC_INLINE const uint8_t *next_candidate(keygen_space *s, bool another_follows,
                                          kpqc_coins *coins) {
    if (coins == NULL) {
        return next_ternary(s, another_follows);
    }
    derive_ternary(s->ternary, coins);
    return s->ternary;
}

// Packs `a` and its inverse. Returns 0, leaving `inverse` alone, if it has none.
static int pack_with_inverse(uint8_t *packed, uint8_t *inverse, keygen_space *s) {
    store_blocks(packed, s->a, 0, BLOCKS);
    // A rejected candidate is never used again.
    if (declassify_nonzero(adjugate(s->a, s->norms, 0, BLOCKS))) {
        return 0;
    }
    divide_by_norms(s->a, s->norms, BLOCKS);
    store_blocks(inverse, s->a, 0, BLOCKS);
    return 1;
}

// Finds an invertible f = 3t + 1. Leaves 1/f in the place of 1/h.
KPQC_INLINE int find_f(uint8_t *sk, keygen_space *s, kpqc_coins *coins) {
    const uint8_t *t;
    for (int i = 0; i < MAX_ATTEMPTS && (t = next_candidate(s, true, coins)) != NULL; i++) {
        transform(s->a, t, 3, 1);
        if (pack_with_inverse(sk, sk + SK_H_INVERSE, s)) {
            return 1;
        }
    }
    return 0;
}

// Finds an invertible h = g/f with g = 3t. It is invertible exactly when g is.
KPQC_INLINE int find_h(uint8_t *pk, uint8_t *sk, keygen_space *s, kpqc_coins *coins) {
    const uint8_t *t;
    for (int i = 0; i < MAX_ATTEMPTS && (t = next_candidate(s, false, coins)) != NULL; i++) {
        transform(s->a, t, 3, 0);
        multiply_by_key(s->a, sk + SK_H_INVERSE, 0, BLOCKS);
        if (pack_with_inverse(pk, sk + SK_H_INVERSE, s)) {
            return 1;
        }
    }
    return 0;
}

KPQC_INLINE int make_keys(uint8_t *pk, uint8_t *sk, kpqc_coins *coins) {
    keygen_space s;
    s.second_waits = false;
    const int found = find_f(sk, &s, coins) && find_h(pk, sk, &s, coins);
    if (found) {
        hash_public_key(sk + SK_DIGEST, pk);
    }
    kpqc_wipe(&s, sizeof s);
    return !found;
}

int generate_keys(uint8_t *pk, uint8_t *sk) {
    return make_keys(pk, sk, NULL);
}

int derive_keys(uint8_t *pk, uint8_t *sk, const uint8_t *seed) {
    return make_keys(pk, sk, &(kpqc_coins){.seed = seed});
}

void seal(uint8_t *ct, uint8_t secret[SECRET_BYTES], uint8_t m[TERNARY_BYTES], const uint8_t *pk) {
    struct {
        ALIGNED int16_t a[N];
        kpqc_sponge sponge;
        uint8_t r[TERNARY_BYTES];
    } s;
    uint8_t digest[DIGEST_BYTES];
    hash_public_key(digest, pk);
    derive(&s.sponge, secret, s.r, m, digest);
    transform(s.a, s.r, 1, 0);
    store_blocks(ct, s.a, 0, BLOCKS);

    start_pad(&s.sponge);
    kpqc_sponge_absorb(&s.sponge, ct, POLY_BYTES);
    hide(&s.sponge, m);

    // c = m + h r
    transform(s.a, m, 1, 0);
    add_product_with_key(s.a, pk, ct, 0, BLOCKS);
    store_blocks(ct, s.a, 0, BLOCKS);
    kpqc_wipe(&s, sizeof s);
}

uint32_t unseal(uint8_t secret[SECRET_BYTES], const uint8_t *ct, const uint8_t *sk) {
    struct {
        ALIGNED int16_t a[N];
        uint8_t packed_r[POLY_BYTES];
        kpqc_sponge sponge;
        uint8_t m[TERNARY_BYTES];
        uint8_t r[TERNARY_BYTES];
    } s;
    // m = c f mod 3
    stored_product_mod_3(s.m, s.a, ct, sk);

    // r = (c - m) / h
    transform(s.a, s.m, 1, 0);
    subtract_from_stored(s.a, ct, 0, BLOCKS);
    multiply_by_key(s.a, sk + SK_H_INVERSE, 0, BLOCKS);
    store_blocks(s.packed_r, s.a, 0, BLOCKS);

    start_pad(&s.sponge);
    kpqc_sponge_absorb(&s.sponge, s.packed_r, POLY_BYTES);
    uint8_t *payload = s.r;
    uint32_t wrong = reveal(&s.sponge, payload, s.m);

    // The payload must lead to the same r.
    derive(&s.sponge, secret, s.r, payload, sk + SK_DIGEST);
    transform(s.a, s.r, 1, 0);
    subtract_from_stored(s.a, s.packed_r, 0, BLOCKS);
    wrong |= any_nonzero(s.a, BLOCKS);

    kpqc_wipe(&s, sizeof s);
    return wrong;
}
