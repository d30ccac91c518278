// NTRU+ without a whole polynomial in RAM: transforms go by sixths, and the way back by lanes.
// fast/operations.c has the same steps in their plain form.
#include <string.h>

#include "format.h"
#include "strategy.h"
#include "symmetric.h"

// A ternary polynomial is as long as a packed sixth. So it can wait in the last sixth of an
// output, which is written only after the polynomial has been read for the last time.
#define LAST_SIXTH (5 * SIXTH_BYTES)
_Static_assert(TERNARY_BYTES == SIXTH_BYTES, "a ternary polynomial must fit in a packed sixth");

// The steps of key generation and sealing are kept out of line, so that the sponge and the
// sixth take turns on the stack.

KPQC_NOINLINE static int draw(uint8_t ternary[TERNARY_BYTES]) {
    kpqc_sponge sponge;
    const int failed = draw_ternary(&sponge, ternary);
    kpqc_wipe(&sponge, sizeof sponge);
    return failed;
}

// From the coins, unless they are NULL.
KPQC_INLINE int next_candidate(uint8_t ternary[TERNARY_BYTES], kpqc_coins *coins) {
    if (coins == NULL) {
        return draw(ternary);
    }
    derive_ternary(ternary, coins);
    return 0;
}

// Packs the transform of scale * t + constant, times `key` unless that is NULL. The ternary t is in
// the last sixth of `packed`.
KPQC_NOINLINE static void expand(uint8_t *packed, int scale, int constant, const uint8_t *key) {
    ALIGNED int16_t space[HEADROOM + SIXTH_LENGTH];
    int16_t *sixth = space + HEADROOM;
    for (size_t which = 0; which < 6; which++) {
        transform_sixth(sixth, packed + LAST_SIXTH, which, scale, constant);
        if (key != NULL) {
            multiply_by_key(sixth, key, which * SIXTH_BLOCKS, SIXTH_BLOCKS);
        }
        store_blocks(packed, sixth, which * SIXTH_BLOCKS, SIXTH_BLOCKS);
    }
    kpqc_wipe(space, sizeof space);
}

// Returns 0, with rubbish in `inverse`, if there is no inverse.
KPQC_NOINLINE static int invert(uint8_t *inverse, const uint8_t *packed) {
    struct {
        ALIGNED int16_t space[HEADROOM + GROUP_LENGTH];
        ALIGNED int16_t norms[2 * GROUP_BLOCKS];
    } s;
    int16_t *group = s.space + HEADROOM;
    uint32_t singular = 0;
    for (size_t first = 0; first < BLOCKS; first += GROUP_BLOCKS) {
        memset(group, 0, GROUP_LENGTH * sizeof *group);
        subtract_from_stored(group, packed, first, GROUP_BLOCKS);
        singular |= adjugate(group, s.norms, first, GROUP_BLOCKS);
        divide_by_norms(group, s.norms, GROUP_BLOCKS);
        store_blocks(inverse, group, first, GROUP_BLOCKS);
    }
    kpqc_wipe(&s, sizeof s);
    // A rejected candidate is never used again.
    return !declassify_nonzero(singular);
}

// Finds an invertible f = 3t + 1. Leaves 1/f in the place of 1/h.
KPQC_INLINE int find_f(uint8_t *sk, kpqc_coins *coins) {
    for (int i = 0; i < MAX_ATTEMPTS && next_candidate(sk + LAST_SIXTH, coins) == 0; i++) {
        expand(sk, 3, 1, NULL);
        if (invert(sk + SK_H_INVERSE, sk)) {
            return 1;
        }
    }
    return 0;
}

// Finds an invertible h = g/f with g = 3t. It is invertible exactly when g is.
KPQC_INLINE int find_h(uint8_t *pk, uint8_t *sk, kpqc_coins *coins) {
    for (int i = 0; i < MAX_ATTEMPTS && next_candidate(pk + LAST_SIXTH, coins) == 0; i++) {
        expand(pk, 3, 0, sk + SK_H_INVERSE);
        if (invert(sk + SK_H_INVERSE, pk)) {
            return 1;
        }
        (void)invert(sk + SK_H_INVERSE, sk); // brings 1/f back
    }
    return 0;
}

KPQC_INLINE int make_keys(uint8_t *pk, uint8_t *sk, kpqc_coins *coins) {
    if (!find_f(sk, coins) || !find_h(pk, sk, coins)) {
        return 1;
    }
    hash_public_key(sk + SK_DIGEST, pk);
    return 0;
}

int generate_keys(uint8_t *pk, uint8_t *sk) {
    return make_keys(pk, sk, NULL);
}

int derive_keys(uint8_t *pk, uint8_t *sk, const uint8_t *seed) {
    return make_keys(pk, sk, &(kpqc_coins){.seed = seed});
}

KPQC_NOINLINE static void derive_r(uint8_t secret[SECRET_BYTES], uint8_t r[TERNARY_BYTES],
                                   const uint8_t *payload, const uint8_t *digest) {
    kpqc_sponge sponge;
    derive(&sponge, secret, r, payload, digest);
    kpqc_wipe(&sponge, sizeof sponge);
}

KPQC_NOINLINE static void hide_payload(uint8_t m[TERNARY_BYTES], const uint8_t *packed_r) {
    kpqc_sponge sponge;
    start_pad(&sponge);
    kpqc_sponge_absorb(&sponge, packed_r, POLY_BYTES);
    hide(&sponge, m);
    kpqc_wipe(&sponge, sizeof sponge);
}

// Replaces r by c = m + h r.
KPQC_NOINLINE static void encrypt(uint8_t *ct, const uint8_t m[TERNARY_BYTES], const uint8_t *pk) {
    ALIGNED int16_t space[HEADROOM + SIXTH_LENGTH];
    int16_t *sixth = space + HEADROOM;
    for (size_t which = 0; which < 6; which++) {
        transform_sixth(sixth, m, which, 1, 0);
        add_product_with_key(sixth, pk, ct, which * SIXTH_BLOCKS, SIXTH_BLOCKS);
        store_blocks(ct, sixth, which * SIXTH_BLOCKS, SIXTH_BLOCKS);
    }
    kpqc_wipe(space, sizeof space);
}

void seal(uint8_t *ct, uint8_t secret[SECRET_BYTES], uint8_t m[TERNARY_BYTES], const uint8_t *pk) {
    uint8_t *digest = m + PLANE_BYTES;
    hash_public_key(digest, pk);
    derive_r(secret, ct + LAST_SIXTH, m, digest);
    expand(ct, 1, 0, NULL);
    hide_payload(m, ct);
    encrypt(ct, m, pk);
}

// A sixth of r = (c - m) / h.
static void recover_r(int16_t sixth[SIXTH_LENGTH], size_t which, const uint8_t m[TERNARY_BYTES],
                      const uint8_t *ct, const uint8_t *sk) {
    transform_sixth(sixth, m, which, 1, 0);
    subtract_from_stored(sixth, ct, which * SIXTH_BLOCKS, SIXTH_BLOCKS);
    multiply_by_key(sixth, sk + SK_H_INVERSE, which * SIXTH_BLOCKS, SIXTH_BLOCKS);
}

uint32_t unseal(uint8_t secret[SECRET_BYTES], const uint8_t *ct, const uint8_t *sk) {
    uint8_t m[TERNARY_BYTES] = {0};
    union {
        ALIGNED int16_t lane[BLOCKS];
        struct {
            union {
                ALIGNED int16_t space[HEADROOM + SIXTH_LENGTH];
                uint8_t bytes[TERNARY_BYTES];
            };
            union {
                kpqc_sponge sponge;
                uint8_t r[TERNARY_BYTES];
            };
        };
    } s;
    int16_t *sixth = s.space + HEADROOM;
    // m = c f mod 3
    for (size_t j = 0; j < BLOCK_LENGTH; j++) {
        stored_product_lane(s.lane, ct, sk, j);
        untransform_lane(s.lane);
        deposit_lane(m, s.lane, j);
    }

    start_pad(&s.sponge);
    for (size_t which = 0; which < 6; which++) {
        recover_r(sixth, which, m, ct, sk);
        absorb_blocks(&s.sponge, sixth, which * SIXTH_BLOCKS, SIXTH_BLOCKS);
    }
    uint32_t wrong = reveal(&s.sponge, s.bytes, m);

    // The payload must lead to the same r. There is no room for a second sixth, so the two meet
    // as folds, which can be subtracted straight from the planes.
    derive(&s.sponge, secret, s.bytes, s.bytes, sk + SK_DIGEST);
    memcpy(s.r, s.bytes, TERNARY_BYTES);
    for (size_t which = 0; which < 6; which++) {
        recover_r(sixth, which, m, ct, sk);
        untransform_sixth(sixth, which);
        fold_add(sixth, s.r, which, -SIXTH_BLOCKS);
        wrong |= any_nonzero(sixth, SIXTH_BLOCKS);
    }

    kpqc_wipe(&s, sizeof s);
    kpqc_wipe(m, sizeof m);
    return wrong;
}
