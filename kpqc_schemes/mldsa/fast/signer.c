#include "fields.h"
#include "hints.h"
#include "products.h"
#include "rounding.h"
#include "sign.h"
#include "streams.h"

typedef struct {
    shifts key[COLUMNS + ROWS]; // s1 and s2
    poly vector[COLUMNS];       // the mask's transform, then the response, then work space
    poly lows[ROWS];
    uint8_t highs[ROWS][POLY_BYTES(HIGH_BITS)];
    packed_mask masks[VECTOR_ROOM];
    hint_bitmap hints;
} secrets;

static void prepare(secrets *s, poly matrix[ROWS * COLUMNS], const uint8_t *sk) {
    for (size_t drawn = 0; drawn < ROWS * COLUMNS;) {
        drawn += draw_entries(matrix + drawn, sk, drawn, &(backlog){0});
    }
    KPQC_ROLLED
    for (size_t i = 0; i < COLUMNS + ROWS; i++) {
        unpack_fields(s->vector->at, sk + SK_S1(i), N, SECRET_FIELDS);
        prepare_shifts(&s->key[i], s->vector);
    }
}

// `drawn` counts the polynomials of all masks so far.
static void next_mask(secrets *s, size_t *drawn, const sign_request *request, size_t attempt) {
    size_t held = *drawn - attempt * COLUMNS;
    for (size_t i = 0; i < held && i + 1 < STREAMS_AT_ONCE; i++) {
        s->masks[i] = s->masks[COLUMNS + i];
    }
    while (held < COLUMNS) {
        held += draw_masks(s->masks + held, request->mask_seed, attempt * COLUMNS + held);
    }
    *drawn = attempt * COLUMNS + held;
}

// Gives the parts of the mask's commitment, their hash and the challenge.
static KPQC_NOINLINE void commit(secrets *s, uint8_t *sig, challenge *c, const poly *matrix,
                                 const sign_request *request) {
    kpqc_sponge hash;
    KPQC_ROLLED
    for (size_t column = 0; column < COLUMNS; column++) {
        unpack_fields(s->vector[column].at, s->masks[column].bytes, N, MASK_FIELDS);
        ntt(&s->vector[column]);
    }
    KPQC_ROLLED
    for (size_t row = 0; row < ROWS; row++) {
        multiply_sum(&s->lows[row], matrix + row * COLUMNS, s->vector, COLUMNS);
        inverse_ntt(&s->lows[row]);
        split_commitment(s->highs[row], s->lows[row].at, N);
    }
    kpqc_shake256_begin(&hash, request->digest, LONG_SEED_BYTES);
    kpqc_sponge_end(&hash, sig, COMMITMENT_BYTES, (const uint8_t *)s->highs, sizeof s->highs);
    draw_challenge(c, sig, &hash);
}

// The low parts go first, as they fail more often.
static KPQC_NOINLINE bool respond(secrets *s, uint8_t *sig, const challenge *c) {
    KPQC_ROLLED
    for (size_t row = 0; row < ROWS; row++) {
        if (!passes(subtract_product(&s->lows[row], c, &s->key[COLUMNS + row], STEP))) {
            return false;
        }
    }
    KPQC_ROLLED
    for (size_t column = 0; column < COLUMNS; column++) {
        poly *fields = &s->vector[column];
        unpack_fields(fields->at, s->masks[column].bytes, N, PLAIN_FIELDS(MASK_BITS));
        if (!passes(subtract_product(fields, c, &s->key[column], 2 * GAMMA1))) {
            return false;
        }
    }
    KPQC_ROLLED
    for (size_t column = 0; column < COLUMNS; column++) {
        pack_fields(sig + SIG_Z(column), s->vector[column].at, N, PLAIN_FIELDS(MASK_BITS));
    }
    return true;
}

static KPQC_NOINLINE bool find_hints(secrets *s, const challenge *c, const uint8_t *sk) {
    poly *transformed = &s->vector[0], *product = &s->vector[1], *highs = &s->vector[2];
    const uint32_t sign_shift = hidden_sign_shift();
    int32_t margins = 0;
    transform_challenge(transformed, c, 1);
    KPQC_ROLLED
    for (size_t row = 0; row < ROWS; row++) {
        unpack_fields(product->at, sk + SK_T0(row), N, T0_FIELDS);
        ntt(product);
        multiply_sum(product, product, transformed, 1);
        inverse_ntt(product);
        unpack_fields(highs->at, s->highs[row], N, PLAIN_FIELDS(HIGH_BITS));
        UNROLL_BY_4
        for (size_t i = 0; i < N; i++) {
            // It is below q / 4 in size, so no other residue is within inverse_ntt's bound.
            const int32_t exact = product->at[i];
            margins |= t0_margin(exact);
            product->at[i] =
                (int32_t)hint_for(s->lows[row].at[i] + exact, highs->at[i], sign_shift);
        }
        pack_fields(s->hints.bits[row], product->at, N, PLAIN_FIELDS(1));
    }
    return passes(margins);
}

bool find_signature(uint8_t *sig, const sign_request *request, const uint8_t *sk) {
    secrets s;
    poly matrix[ROWS * COLUMNS];
    challenge c;
    bool found = false;
    prepare(&s, matrix, sk);
    for (size_t attempt = 0, drawn = 0; attempt < MAX_ATTEMPTS && !found; attempt++) {
        next_mask(&s, &drawn, request, attempt);
        commit(&s, sig, &c, matrix, request);
        found = respond(&s, sig, &c) && find_hints(&s, &c, sk) && encode_hints(sig, &s.hints);
    }
    kpqc_wipe(&s, sizeof s);
    return found;
}
