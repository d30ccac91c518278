#include "fields.h"
#include "products.h"
#include "rounding.h"
#include "sign.h"
#include "streams.h"

// One product gives both c s1 and c s2, in the halves of each word. Any key's fit: a field stands
// for -6 to 1, so they are at most 12 TAU in size.
#define SECOND_SECRET (1 << 16)

typedef struct {
    poly response, parts;
    shifts key; // of s1 + SECOND_SECRET s2 or of t0
    int32_t product[ROW];
    mask_batch masks;
} secrets;

static void load_small_secrets(shifts *key, const uint8_t *sk) {
    const field_format second = {SECRET_BITS, SECOND_SECRET, -SECOND_SECRET};
    unpack_fields(key->at, sk + SK_S1, N, SECRET_FIELDS);
    add_fields(key->at, sk + SK_S2, N, second);
    complete_shifts(key);
}

// Gives the parts of the mask's commitment, and the challenge and its seed.
static void commit(poly *parts, challenge *c, uint8_t *sig, const uint8_t *mask, const poly *a,
                   const sign_request *request) {
    kpqc_sponge hash;
    uint8_t highs[PACKED_BYTES(HIGH_BITS)];
    unpack_fields(parts->at, mask, N, MASK_FIELDS);
    multiply_public(parts, a);
    for (size_t row = 0; row < ROWS; row++) {
        split_row(parts->at + row * ROW);
    }
    pack_fields(highs, parts->at, N, HIGH_FIELDS);
    kpqc_shake256_begin(&hash, request->digest, LONG_SEED_BYTES);
    kpqc_sponge_end(&hash, sig, SEED_BYTES, highs, sizeof highs);
    draw_challenge(c, sig, &hash);
    kpqc_wipe(highs, sizeof highs);
}

// Adds c s1 to the mask and takes c s2 from the low parts, until a row is too large.
static KPQC_NOINLINE bool respond(secrets *s, const challenge *c) {
    for (size_t row = 0; row < ROWS; row++) {
        int32_t *z = s->response.at + row * ROW, *parts = s->parts.at + row * ROW;
        int32_t margins = 0;
        multiply_challenge(s->product, c, &s->key, row);
        UNROLL_BY_4
        for (size_t i = 0; i < ROW; i++) {
            const int32_t both = s->product[i];
            const int32_t response = z[i] + (int16_t)both;
            const int32_t moved = parts[i] - ((both + SECOND_SECRET / 2) >> 16) * HIGHS;
            z[i] = response;
            parts[i] = moved;
            margins |= response_margin(response) | low_margin(moved);
        }
        if (!passes(margins)) {
            return false;
        }
    }
    return true;
}

static KPQC_NOINLINE bool find_hints(secrets *s, uint8_t *sig, const challenge *c,
                                     const uint8_t *sk) {
    uint32_t hints = 0;
    unpack_fields(s->key.at, sk + SK_T0, N, T0_FIELDS);
    complete_shifts(&s->key);
    for (size_t row = 0; row < ROWS; row++) {
        multiply_challenge(s->product, c, &s->key, row);
        UNROLL_BY_4
        for (size_t i = 0; i < ROW; i++) {
            s->product[i] = s->product[i] * HIGHS + s->parts.at[row * ROW + i];
        }
        hints += make_hints(sig + SIG_HINTS + row * ROW_BYTES(1), s->product);
    }
    if (passes(MAX_HINTS - (int32_t)hints)) {
        return true;
    }
    load_small_secrets(&s->key, sk);
    return false;
}

bool find_signature(uint8_t *sig, const sign_request *request, const uint8_t *sk) {
    secrets s;
    poly a;
    challenge c;
    bool found = false;
    size_t used = 0, drawn = draw_public_and_masks(&a, sk, &s.masks, request->mask_seed);
    load_small_secrets(&s.key, sk);
    for (uint32_t attempt = 0; attempt < MAX_ATTEMPTS && !found; attempt++) {
        if (used == drawn) {
            drawn = draw_masks(&s.masks, request->mask_seed, attempt);
            used = 0;
        }
        const uint8_t *mask = s.masks.packed[used++];
        // cppcheck-suppress uninitvar ; it is the output
        unpack_fields(s.response.at, mask, N, MASK_FIELDS);
        commit(&s.parts, &c, sig, mask, &a, request);
        found = respond(&s, &c) && find_hints(&s, sig, &c, sk);
    }
    pack_fields(sig + SIG_Z, s.response.at, N, MASK_FIELDS);
    kpqc_wipe(&s, sizeof s);
    return found;
}
