#include "fields.h"
#include "keygen.h"
#include "streams.h"

typedef struct {
    poly s1[COLUMNS], s2, t;
} secrets;

static KPQC_NOINLINE void unpack_secret(poly *s, const uint8_t *packed) {
    unpack_fields(s->at, packed, N, SECRET_FIELDS);
}

static void finish_row(uint8_t *pk, uint8_t *sk, secrets *s, size_t row) {
    unpack_secret(&s->s2, sk + SK_S2(row));
    UNROLL_BY_4
    for (size_t i = 0; i < N; i++) {
        s->t.at[i] += s->s2.at[i];
    }
    for (size_t quarter = 0; quarter < 4; quarter++) {
        split_key(pk + PK_T1(row) + quarter * QUARTER_BYTES(T1_BITS),
                  sk + SK_T0(row) + quarter * QUARTER_BYTES(T0_BITS), s->t.at + quarter * QUARTER);
    }
    // It is part of the public key.
    KPQC_DECLASSIFY(pk + PK_T1(row), POLY_BYTES(T1_BITS));
}

static KPQC_NOINLINE void derive_from_secrets(uint8_t *pk, uint8_t *sk) {
    secrets s;
    poly entries[VECTOR_ROOM];
    kpqc_sponge hash;
    backlog unhashed = {&hash, pk, SEED_BYTES};
    for (size_t column = 0; column < COLUMNS; column++) {
        unpack_secret(&s.s1[column], sk + SK_S1(column));
        ntt(&s.s1[column]);
    }
    kpqc_shake256_init(&hash);
    KPQC_ROLLED
    for (size_t row = 0, drawn = 0; row < ROWS; row++) {
        draw_row(entries, &drawn, pk, row, &unhashed);
        multiply_sum(&s.t, entries, s.s1, COLUMNS);
        inverse_ntt(&s.t);
        finish_row(pk, sk, &s, row);
        unhashed.length += POLY_BYTES(T1_BITS);
    }
    kpqc_sponge_end(&hash, sk + SK_PK_HASH, LONG_SEED_BYTES, unhashed.next, unhashed.length);
    kpqc_wipe(&s, sizeof s);
}

// The sampler's frame and that of the polynomials share their stack.
void derive_keys(uint8_t *pk, uint8_t *sk) {
    draw_secrets(sk + SK_S1(0), sk + SK_PK_HASH);
    derive_from_secrets(pk, sk);
}
