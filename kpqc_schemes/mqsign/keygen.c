// The public map has three blocks: Q, X = (Q + Q')T + B, and Y, the triangle of T'(QT + B).
//
// It is worked out inside pk. X grows at the front, with its rows end to end as B's are, and the
// room that Q will take serves as scratch. At last the rows move apart and Q goes between them.
#include <string.h>

#include "drbg.h"
#include "family_api.h"
#include "field.h"
#include "kernels.h"
#include "randombytes.h"
#include "sha3.h"

enum { BLOCK_BYTES = O * O }; // a row of B or of X

static KPQC_NOINLINE void expand_seed(uint8_t *sk) {
    kpqc_drbg generator;
    uint8_t seed[KPQC_DRBG_SEED_BYTES];
    memcpy(seed, sk, SEED_BYTES);
    kpqc_shake256(seed + SEED_BYTES, sizeof seed - SEED_BYTES, sk, SEED_BYTES);
    kpqc_drbg_start(&generator, seed);
    kpqc_drbg_expand(&generator, sk + SK_T, SK_Q - SK_T);
    kpqc_drbg_expand(&generator, sk + SK_Q, SK_B - SK_Q);
    kpqc_drbg_expand(&generator, sk + SK_B, SK_TAIL - SK_B);
    kpqc_wipe(seed, sizeof seed);
    kpqc_wipe(&generator, sizeof generator);
}

#if MQSIGN_CIRCULANT

// Adds L[i][j], L[i][j + 1], ..., going round to the start of the row.
static void add_rotated(uint8_t column[O], const uint8_t *sk, size_t i, size_t j) {
    const uint8_t *row = sk + SK_Q + i * V;
    const size_t straight = V - j < O ? V - j : O;
    add_bytes(column, row + j, straight);
    add_bytes(column + straight, row, O - straight);
}

static void copy_q_column(uint8_t column[O], const uint8_t *sk, size_t i, size_t j) {
    memset(column, 0, O);
    add_rotated(column, sk, i, j);
    if (i != j) {
        add_rotated(column, sk, j, i);
    }
}

#else

static void copy_q_column(uint8_t column[O], const uint8_t *sk, size_t i, size_t j) {
    memcpy(column, sk + SK_Q + triangle_offset(V, i, j), O);
}

#endif

static void copy_q_row(uint8_t *columns, const uint8_t *sk, size_t i) {
    for (size_t j = i; j < V; j++) {
        copy_q_column(columns + (j - i) * O, sk, i, j);
    }
}

static void add_q_times_t(uint8_t *x, const factor *t, const uint8_t *sk, uint8_t *scratch) {
    for (size_t i = 0; i < V; i++) {
        copy_q_row(scratch, sk, i);
        mqsign_combine_each(x + i * BLOCK_BYTES, t + i, V - i, scratch, O);
    }
}

static void add_transposed_q_times_t(uint8_t *x, const factor *t, const uint8_t *sk,
                                     uint8_t *scratch) {
    for (size_t j = 0; j < V; j++) {
        for (size_t i = 0; i <= j; i++) {
            copy_q_column(scratch + i * O, sk, i, j);
        }
        mqsign_combine_each(x + j * BLOCK_BYTES, t, j + 1, scratch, O);
    }
}

// Entries (a, b) and (b, a) of T' * partial belong to the same monomial.
static void make_y(uint8_t *y, const factor *t, const uint8_t *partial, uint8_t *scratch) {
    for (size_t b = 0; b < O; b++) {
        memset(scratch, 0, BLOCK_BYTES);
        mqsign_combine_each(scratch, t, V, partial + b * O, BLOCK_BYTES);
        for (size_t a = 0; a < b; a++) {
            add_bytes(y + triangle_offset(O, a, b), scratch + a * O, O);
        }
        memcpy(y + triangle_offset(O, b, b), scratch + b * O, (O - b) * O);
    }
}

// Overwrites all the scratch space.
static void interleave_q(uint8_t *pk, const uint8_t *sk) {
    for (size_t i = V; i-- > 0;) {
        memmove(pk + triangle_offset(N, i, V), pk + i * BLOCK_BYTES, BLOCK_BYTES);
        copy_q_row(pk + triangle_offset(N, i, i), sk, i);
    }
}

static KPQC_NOINLINE void derive_map(uint8_t *pk, const uint8_t *sk) {
    uint8_t *scratch = pk + V * BLOCK_BYTES;
    factor room[MQSIGN_FACTOR_ROOM(V * O)];
    const factor *t = mqsign_make_factors(room, sk + SK_T, V * O);
    memcpy(pk, sk + SK_B, V * BLOCK_BYTES);
    add_q_times_t(pk, t, sk, scratch);
    make_y(pk + triangle_offset(N, V, V), t, pk, scratch);
    add_transposed_q_times_t(pk, t, sk, scratch);
    interleave_q(pk, sk);
    kpqc_wipe(room, sizeof room);
}

// From the seed that sk begins with.
KPQC_INLINE void make_keys(uint8_t *pk, uint8_t *sk) {
    expand_seed(sk);
    derive_map(pk, sk);
#if !MQSIGN_CIRCULANT
    kpqc_shake256(pk + PK_TAIL, FINGERPRINT_BYTES, pk, PK_TAIL);
#endif
    pk[PK_TAIL + FINGERPRINT_BYTES] = 0;
    memcpy(sk + SK_TAIL, pk + PK_TAIL, TAIL_BYTES);
}

int family_keypair(uint8_t *pk, uint8_t *sk) {
    if (kpqc_randombytes(sk, SEED_BYTES) != 0) {
        kpqc_wipe(sk, SEED_BYTES);
        return -1;
    }
    make_keys(pk, sk);
    return 0;
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    memcpy(sk, coins, SEED_BYTES);
    make_keys(pk, sk);
    return 0;
}
