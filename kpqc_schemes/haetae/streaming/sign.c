// Signing that never stores a mask, but draws it again for each pass:
//
//   1. measure  The scale depends on every sample.
//   2. commit   Also gathers correlation[t] = <y, X^t s>, which gives <y, c s> for any challenge.
//   3. respond  Only for an attempt that has passed the norm tests.
//
// A damaged key that is too heavy for the correlation takes one more pass before the norm tests.
#include <string.h>

#include "ct.h"
#include "gauss.h"
#include "hint.h"
#include "matrix.h"
#include "multiply.h"
#include "secret.h"
#include "sign.h"
#include "signature.h"

#define QUAD 4
#define QUADS (N / QUAD)

// Up to this |s|^2, an entry of the correlation has a standard deviation below 2^31 / 12. A valid
// haetae5 key cannot exceed it; in the other sets it is about 20 standard deviations above the
// mean.
#define LIGHT_KEY_NORM 2560

typedef struct {
    gauss_stream stream;
    uint64_t magnitudes[QUAD];
    int32_t y[QUAD];
    wide squares; // only pass 1 reads the sum
} sampler;

// Lies in the signature's buffer. Pass 3 writes over the sampler first, and then the commitment.
typedef struct {
    poly commitment[ROWS];
    sampler source;
} scratch;

_Static_assert(_Alignof(scratch) + sizeof(scratch) <= CRYPTO_BYTES, "the scratch fits");
_Static_assert(_Alignof(scratch) + offsetof(scratch, source) + HINT_MAX_BYTES <= CRYPTO_BYTES,
               "the hints never reach the commitment");

typedef struct {
    norm_terms norms;
    const sign_request *request;
    const uint8_t *sk;
    scratch *space;
    unsigned first_stream;
    uint32_t coins;
    bool heavy_key;
    wide scale;
    // The quads that pass 1 drew without a rejection: nine in ten. Later passes need not test them.
    uint8_t unbroken[WIDTH][QUADS / 8];
    uint8_t parity[BITMAP_BYTES];
    uint8_t challenge[BITMAP_BYTES];
} attempt;

static KPQC_NOINLINE void measure(attempt *a) {
    sampler *source = &a->space->source;
    gauss_stream *stream = &source->stream;
    source->squares = (wide){{0}};
    memset(a->unbroken, 0, sizeof a->unbroken);
    for (unsigned index = 0; index < WIDTH; index++) {
        gauss_start(stream, a->request->seed, a->first_stream + index);
        for (size_t quad = 0; quad < QUADS; quad++) {
            const bool unbroken = gauss_draw(stream, source->magnitudes, QUAD, &source->squares);
            a->unbroken[index][quad / 8] |= (uint8_t)(unbroken << (quad % 8));
        }
        gauss_finish(stream, index, &source->squares);
    }
    mask_scale(&a->scale, &source->squares);
    a->coins = draw_coins(stream, a->request->seed, a->first_stream + WIDTH);
}

// Puts four coefficients of the mask in source->y, and returns the sum of their squares.
KPQC_INLINE uint64_t draw_quad(const attempt *a, sampler *source, size_t index, size_t first) {
    gauss_stream *stream = &source->stream;
    const bool unbroken = bitmap_get(a->unbroken[index], first / QUAD);
    gauss_draw(stream, source->magnitudes, QUAD, unbroken ? NULL : &source->squares);
    const uint32_t signs = stream->signs[first / 8] >> (first % 8);
    return scale_samples(source->y, source->magnitudes, signs, QUAD, &a->scale);
}

// Adds one rounded polynomial of the mask to `sum`, as integers. Given a correlation, it adds the
// polynomial's share to that and to the mask's norm.
static KPQC_NOINLINE void add_mask(poly *sum, attempt *a, sampler *source, size_t index,
                                   uint32_t *correlation) {
    gauss_start(&source->stream, a->request->seed, a->first_stream + (unsigned)index);
    for (size_t first = 0; first < N; first += QUAD) {
        const uint64_t norm = draw_quad(a, source, index, first);
        for (size_t i = 0; i < QUAD; i++) {
            sum->at[first + i] = (int16_t)(sum->at[first + i] + round_sample(source->y[i]));
        }
        if (correlation == NULL) {
            continue;
        }
        a->norms.mask += norm;
        if (index > 0) {
            correlate(correlation, source->y, first, a->sk + secret_offset(index),
                      secret_bits(index));
        } else {
            // s starts with the constant 1.
            memcpy(correlation + first, source->y, sizeof source->y);
        }
    }
}

KPQC_INLINE void sum_commitment(attempt *a, poly *work, uint32_t *correlation) {
    poly *commitment = a->space->commitment;
    sampler *source = &a->space->source;
    for (size_t index = 0; index < WIDTH; index++) {
        memset(work, 0, sizeof *work);
        add_mask(work, a, source, index, correlation);
        if (index == 0) {
            find_parity(a->parity, work);
        }
        if (index < COLUMNS) {
            ntt(work);
            for (size_t row = 0; row < ROWS; row++) {
                accumulate_row(&commitment[row], &source->stream.sponge, a->sk, row, index, work);
            }
        } else {
            inverse_ntt(&commitment[index - COLUMNS]);
            poly_add(&commitment[index - COLUMNS], work);
        }
    }
}

KPQC_INLINE void hash_commitment(attempt *a, poly *work) {
    kpqc_sponge *sponge = &a->space->source.stream.sponge;
    kpqc_shake256_init(sponge);
    for (size_t row = 0; row < ROWS; row++) {
        find_levels(work, &a->space->commitment[row], a->parity, row);
        absorb_levels(sponge, work);
    }
    finish_challenge(a->challenge, sponge, a->parity, a->request->digest);
}

// Finds the challenge and the norm terms that involve the mask, unless the mask is outside its
// ball.
static KPQC_NOINLINE bool commit(attempt *a) {
    uint32_t correlation[N];
    poly work;
    a->norms = (norm_terms){0};
    sum_commitment(a, &work, correlation);
    const bool inside = mask_is_inside(&a->norms);
    if (inside) {
        hash_commitment(a, &work);
        signed_challenge(&work, a->challenge, a->coins);
        for (size_t t = 0; t < N; t++) {
            a->norms.cross += kpqc_multiply_signed((int32_t)correlation[t], work.at[t]);
        }
    }
    kpqc_wipe(correlation, sizeof correlation);
    kpqc_wipe(&work, sizeof work);
    return inside;
}

// The shift is at most 5 TAU in size, so its residues are its integers.
static KPQC_NOINLINE void make_shift(poly *shift, const attempt *a, size_t index) {
    signed_challenge(shift, a->challenge, a->coins);
    if (index > 0) {
        poly secret;
        load_secret(&secret, a->sk, index);
        ntt(&secret);
        ntt(shift);
        slots_multiply(shift, shift, &secret);
        inverse_ntt(shift);
        kpqc_wipe(&secret, sizeof secret);
    }
}

// Replaces <y, shift> by a sum that does not go through the correlation.
static KPQC_NOINLINE void recount_cross(attempt *a) {
    sampler *source = &a->space->source;
    poly shift;
    a->norms.cross = 0;
    for (size_t index = 0; index < WIDTH; index++) {
        make_shift(&shift, a, index);
        gauss_start(&source->stream, a->request->seed, a->first_stream + (unsigned)index);
        for (size_t first = 0; first < N; first += QUAD) {
            draw_quad(a, source, index, first);
            for (size_t i = 0; i < QUAD; i++) {
                a->norms.cross += kpqc_multiply_signed(source->y[i], shift.at[first + i]);
            }
        }
    }
    kpqc_wipe(&shift, sizeof shift);
}

static KPQC_NOINLINE bool passes_norm_tests(attempt *a) {
    poly shift;
    for (size_t index = 0; index < WIDTH; index++) {
        make_shift(&shift, a, index);
        a->norms.shift += poly_norm(&shift);
    }
    kpqc_wipe(&shift, sizeof shift);
    return response_is_acceptable(&a->norms, a->coins);
}

// The shift is whole, so the rounded response is the rounded mask plus the shift.
static KPQC_NOINLINE void make_response(poly *z, attempt *a, size_t index) {
    sampler source = {0};
    make_shift(z, a, index);
    add_mask(z, a, &source, index, NULL);
    kpqc_wipe(&source, sizeof source);
}

// Needs no wipe: each polynomial is declassified as it is written.
static KPQC_NOINLINE bool respond(uint8_t *sig, attempt *a) {
    poly z;
    signature_writer writer;
    start_writing(&writer, sig);
    for (size_t row = ROWS; row-- > 0;) {
        make_response(&z, a, COLUMNS + row);
        make_hints(&z, &a->space->commitment[row], a->parity, row);
        write_hints(&writer, &z);
    }
    if (!finish_hints(&writer)) {
        return false;
    }
    for (size_t column = COLUMNS; column-- > 0;) {
        make_response(&z, a, column);
        write_response(&writer, column, &z);
    }
    return finish_writing(&writer, a->challenge);
}

static KPQC_NOINLINE bool key_is_heavy(const uint8_t *sk) {
    poly secret;
    int32_t norm = 0;
    for (size_t index = 1; index < WIDTH; index++) {
        load_secret(&secret, sk, index);
        norm += (int32_t)poly_norm(&secret);
    }
    kpqc_wipe(&secret, sizeof secret);
    uint32_t heavy = kpqc_ct_mask_negative(LIGHT_KEY_NORM - norm);
    // No valid key is heavy.
    KPQC_DECLASSIFY(&heavy, sizeof heavy);
    return heavy;
}

static bool is_accepted(attempt *a) {
    measure(a);
    if (!commit(a)) {
        return false;
    }
    if (a->heavy_key) {
        recount_cross(a);
    }
    return passes_norm_tests(a);
}

bool find_signature(uint8_t *sig, const sign_request *request, const uint8_t *sk) {
    attempt a = {.request = request, .sk = sk, .space = align_up(sig, _Alignof(scratch))};
    a.heavy_key = key_is_heavy(sk);
    bool found = false;
    for (; a.first_stream < MAX_ATTEMPTS * WIDTH && !found; a.first_stream += WIDTH) {
        found = is_accepted(&a) && respond(sig, &a);
    }
    kpqc_wipe(&a, sizeof a);
    return found;
}
