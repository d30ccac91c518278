// The mask lies in the signature's field for z. One pass over the matrix hashes the commitment. Its
// last row is then still there, so that is tested first, and the response next. If both pass, a
// second pass makes the other rows again, for their low parts and hints.
#include <string.h>

#include "hints.h"
#include "rounding.h"
#include "sample.h"
#include "sign.h"
#include "sparse.h"
#include "sums.h"

typedef struct {
    _Alignas(4) row_sums w;
    uint8_t *sig;
    const uint8_t *sk;
} attempt;

// It lies in the field of the hints, which are written last.
KPQC_INLINE challenge *challenge_of(const attempt *now) {
    _Static_assert(sizeof(challenge) <= CRYPTO_BYTES - SIG_HINTS, "it must fit");
    return (challenge *)(now->sig + SIG_HINTS);
}

typedef struct {
    sparse_table table;
    int32_t sums[RUN];
} product;

KPQC_INLINE void commit_row(attempt *now, size_t row) {
    memset(&now->w, 0, sizeof now->w);
    add_row_times_mask(&now->w, now->sk, row, now->sig + SIG_Z(0));
    invert_sums(&now->w);
}

static KPQC_NOINLINE void commit(attempt *now, const sign_request *request) {
    kpqc_sponge hash;
    kpqc_shake256_begin(&hash, request->digest, LONG_SEED_BYTES);
    KPQC_ROLLED
    for (size_t row = 0; row < ROWS; row++) {
        commit_row(now, row);
        hash_high_parts(&hash, &now->w, NULL, row);
    }
    kpqc_sponge_end(&hash, now->sig, COMMITMENT_BYTES, NULL, 0);
    draw_challenge(challenge_of(now), now->sig, &hash);
}

// Takes c s1 from a run of the mask's fields, and returns their margins. Only an accepted attempt
// may keep the differences: then none of them borrows from the next field.
KPQC_INLINE int32_t respond_run(uint8_t *run, const int32_t sums[RUN], size_t half, bool keep) {
    int32_t margins = 0;
    KPQC_UNROLL
    for (unsigned i = 0; i < RUN; i++) {
        const unsigned byte = i * MASK_BITS / 16 * 2, shift = i * MASK_BITS % 16;
        const uint32_t word = kpqc_load32(run + byte);
        const int32_t term = secret_product(sums[i], half);
        const int32_t field = (int32_t)(word >> shift & (2 * GAMMA1 - 1));
        margins |= margin_within(field - term, 2 * GAMMA1);
        if (keep) {
            kpqc_store32(run + byte, word - ((uint32_t)term << shift));
        }
    }
    return margins;
}

static KPQC_NOINLINE bool respond(attempt *now, bool keep) {
    product p;
    bool is_short = true;
    for (size_t column = 0; column < COLUMNS && is_short; column++) {
        int32_t margins = 0;
        load_secret(&p.table, now->sk + SK_S1(column));
        for (size_t first = 0; first < N / 2; first += RUN) {
            multiply_run(p.sums, challenge_of(now), &p.table, first);
            KPQC_ROLLED
            for (size_t half = 0; half < 2; half++) {
                const size_t byte = (first + half * N / 2) / 8 * MASK_BITS;
                margins |= respond_run(now->sig + SIG_Z(column) + byte, p.sums, half, keep);
            }
        }
        is_short = passes(margins);
    }
    kpqc_wipe(&p, sizeof p);
    return is_short;
}

// Takes c s2 from the low parts. Each sum becomes twice that, plus 1 unless its high part is 0.
KPQC_INLINE int32_t move_low_parts(attempt *now, product *p, size_t row) {
    const uint32_t sign_shift = hidden_sign_shift();
    int32_t margins = 0;
    load_secret(&p->table, now->sk + SK_S2(row));
    for (size_t first = 0; first < N / 2; first += RUN) {
        multiply_run(p->sums, challenge_of(now), &p->table, first);
        KPQC_ROLLED
        for (size_t half = 0; half < 2; half++) {
            quarter_sums *w = &now->w.quarters[first / QUARTER + 2 * half];
            KPQC_ROLLED
            for (size_t i = 0; i < RUN; i++) {
                const parts both = split(get_sum(w, first % QUARTER + i), sign_shift);
                const int32_t moved = both.low - secret_product(p->sums[i], half);
                margins |= margin_within(moved, STEP);
                set_sum(w, first % QUARTER + i, 2 * moved - (-both.high >> sign_shift));
            }
        }
    }
    return margins;
}

KPQC_INLINE int32_t make_hints(uint8_t *bits, const attempt *now, product *p, size_t row) {
    const uint32_t sign_shift = hidden_sign_shift();
    int32_t margins = 0;
    load_t0(&p->table, now->sk + SK_T0(row));
    for (size_t first = 0; first < N; first += RUN) {
        uint32_t byte = 0;
        multiply_run(p->sums, challenge_of(now), &p->table, first);
        KPQC_ROLLED
        for (size_t i = 0; i < RUN; i++) {
            const int32_t kept = get_sum(&now->w.quarters[first / QUARTER], first % QUARTER + i);
            margins |= t0_margin(p->sums[i]);
            byte |= hint_for((kept >> 1) + p->sums[i], kept & 1, sign_shift) << i;
        }
        bits[first / RUN] = (uint8_t)byte;
    }
    return margins;
}

static KPQC_NOINLINE bool test_row(attempt *now, hint_bitmap *hints, size_t row) {
    product p;
    const bool passed =
        passes(move_low_parts(now, &p, row)) && passes(make_hints(hints->bits[row], now, &p, row));
    kpqc_wipe(&p, sizeof p);
    return passed;
}

static KPQC_NOINLINE bool complete(attempt *now) {
    hint_bitmap hints;
    bool passed = test_row(now, &hints, ROWS - 1) && respond(now, false);
    for (size_t row = ROWS - 1; passed && row > 0;) {
        row--;
        commit_row(now, row);
        passed = test_row(now, &hints, row);
    }
    passed = passed && respond(now, true) && encode_hints(now->sig, &hints);
    kpqc_wipe(&hints, sizeof hints);
    return passed;
}

bool find_signature(uint8_t *sig, const sign_request *request, const uint8_t *sk) {
    attempt now;
    bool found = false;
    now.sig = sig;
    now.sk = sk;
    for (uint32_t number = 0; number < MAX_ATTEMPTS * COLUMNS && !found;) {
        KPQC_ROLLED
        for (size_t column = 0; column < COLUMNS; column++) {
            draw_mask(sig + SIG_Z(column), request->mask_seed, number++);
        }
        commit(&now, request);
        found = complete(&now);
    }
    kpqc_wipe(&now, sizeof now);
    return found;
}
