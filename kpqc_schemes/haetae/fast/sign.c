// Signing that keeps the matrix and the secret ready for products, and draws each mask once.
#include "sign.h"
#include "ct.h"
#include "gauss.h"
#include "hint.h"
#include "matrix.h"
#include "multiply.h"
#include "secret.h"
#include "signature.h"

#define SIGNS_PER_WORD 32

typedef struct {
    poly matrix[ROWS][COLUMNS];
    poly secrets[WIDTH - 1];
} expanded_key;

typedef struct {
    raw_mask raw;
    int32_t mask[WIDTH][N];
    poly rounded[WIDTH]; // the mask without its fractional bits; in the end, the response
    poly shift[WIDTH];
    poly y1_slots[COLUMNS];
    poly commitment[ROWS];
    poly work;
    kpqc_sponge sponge;
    wide scale;
    norm_terms norms;
    uint32_t coins;
    uint8_t parity[BITMAP_BYTES];
    uint8_t challenge[BITMAP_BYTES];
} attempt;

static void expand_key(expanded_key *key, const uint8_t *sk) {
    draw_matrix(key->matrix, sk);
    for (size_t row = 0; row < ROWS; row++) {
        complete_first_entry(&key->matrix[row][0], sk, row);
    }
    for (size_t index = 1; index < WIDTH; index++) {
        load_secret(&key->secrets[index - 1], sk, index);
        prepare_secret(&key->secrets[index - 1]);
    }
}

static void make_mask(attempt *a, mask_source *source) {
    a->coins = draw_mask(&a->raw, source);
    mask_scale(&a->scale, &a->raw.squares);
    a->norms = (norm_terms){0};
    for (size_t index = 0; index < WIDTH; index++) {
        for (size_t i = 0; i < N; i += SIGNS_PER_WORD) {
            const uint32_t signs = kpqc_load32(&a->raw.signs[index][i / 8]);
            a->norms.mask += scale_samples(&a->mask[index][i], &a->raw.magnitudes[index][i], signs,
                                           SIGNS_PER_WORD, &a->scale);
        }
        for (size_t i = 0; i < N; i++) {
            a->rounded[index].at[i] = round_sample(a->mask[index][i]);
        }
    }
}

static void commit(attempt *a, const expanded_key *key, const uint8_t *digest) {
    find_parity(a->parity, &a->rounded[0]);
    for (size_t column = 0; column < COLUMNS; column++) {
        a->y1_slots[column] = a->rounded[column];
        ntt(&a->y1_slots[column]);
    }
    kpqc_shake256_init(&a->sponge);
    for (size_t row = 0; row < ROWS; row++) {
        slots_dot(&a->commitment[row], key->matrix[row], a->y1_slots, COLUMNS);
        inverse_ntt(&a->commitment[row]);
        poly_add(&a->commitment[row], &a->rounded[COLUMNS + row]);
        find_levels(&a->work, &a->commitment[row], a->parity, row);
        absorb_levels(&a->sponge, &a->work);
    }
    finish_challenge(a->challenge, &a->sponge, a->parity, digest);
}

static void make_shift(attempt *a, const expanded_key *key) {
    find_shift(a->shift, key->secrets, a->challenge, a->coins);
    for (size_t index = 0; index < WIDTH; index++) {
        a->norms.shift += poly_norm(&a->shift[index]);
        for (size_t i = 0; i < N; i++) {
            a->norms.cross += kpqc_multiply_signed(a->mask[index][i], a->shift[index].at[i]);
        }
    }
}

static bool respond(uint8_t *sig, attempt *a) {
    for (size_t index = 0; index < WIDTH; index++) {
        poly_add(&a->rounded[index], &a->shift[index]);
    }
    signature_writer writer;
    start_writing(&writer, sig);
    for (size_t row = ROWS; row-- > 0;) {
        make_hints(&a->rounded[COLUMNS + row], &a->commitment[row], a->parity, row);
        write_hints(&writer, &a->rounded[COLUMNS + row]);
    }
    if (!finish_hints(&writer)) {
        return false;
    }
    for (size_t column = COLUMNS; column-- > 0;) {
        write_response(&writer, column, &a->rounded[column]);
    }
    return finish_writing(&writer, a->challenge);
}

bool find_signature(uint8_t *sig, const sign_request *request, const uint8_t *sk) {
    expanded_key key;
    attempt a;
    mask_source source = {.seed = request->seed};
    bool found = false;
    expand_key(&key, sk);
    for (size_t number = 0; number < MAX_ATTEMPTS && !found; number++) {
        make_mask(&a, &source);
        if (mask_is_inside(&a.norms)) {
            commit(&a, &key, request->digest);
            make_shift(&a, &key);
            found = response_is_acceptable(&a.norms, a.coins) && respond(sig, &a);
        }
    }
    kpqc_wipe(key.secrets, sizeof key.secrets);
    kpqc_wipe(&a, sizeof a);
    kpqc_wipe(&source, sizeof source);
    return found;
}
