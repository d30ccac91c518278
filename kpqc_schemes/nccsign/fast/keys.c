#include "fields.h"
#include "keygen.h"
#include "streams.h"

static bool has_no_zero(const poly *a) {
    int32_t margins = 0;
    UNROLL_BY_4
    for (size_t i = 0; i < N; i++) {
        margins |= a->at[i] - 1;
    }
    return margins >= 0;
}

bool derive_keys(uint8_t *pk, uint8_t *sk, const uint8_t expanded[EXPANDED_BYTES]) {
    poly a, t;
    draw_public(&a, pk);
    if (!has_no_zero(&a)) {
        return false;
    }
    draw_secret(sk + SK_S1, expanded + S1_SEED);
    draw_secret(sk + SK_S2, expanded + S2_SEED);
    unpack_fields(t.at, sk + SK_S1, N, SECRET_FIELDS);
    multiply_public(&t, &a);
    for (size_t row = 0; row < ROWS; row++) {
        finish_key_row(pk, sk, t.at + row * ROW, row); // leaves only t1, which is public
    }
    return true;
}
