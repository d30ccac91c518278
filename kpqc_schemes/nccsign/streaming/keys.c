// The fields of t1 and t0 have 24 bits a coefficient between them, so a s1 is made right there.
#include "fields.h"
#include "keygen.h"
#include "sample.h"
#include "store.h"

_Static_assert(ROW_BYTES(T1_BITS) % STORED_BYTES == 0, "a row of t1 holds whole coefficients");
_Static_assert(sizeof(int32_t[ROW + 1]) <= PACKED_BYTES(SECRET_BITS), "s2's field holds a row");

static KPQC_NOINLINE void finish_keys(uint8_t *pk, uint8_t *sk, const store *product) {
    int32_t t[ROW];
    for (size_t row = 0; row < ROWS; row++) {
        read_row(t, product, row);
        finish_key_row(pk, sk, t, row); // leaves only t1, which is public
    }
}

bool derive_keys(uint8_t *pk, uint8_t *sk, const uint8_t expanded[EXPANDED_BYTES]) {
    const store product = {pk + PK_T1, sk + SK_T0, ROW_BYTES(T1_BITS) / STORED_BYTES};
    // Until s2 is drawn, its field is the working row.
    int32_t *work = (int32_t *)(sk + SK_S2 + -(uintptr_t)(sk + SK_S2) % sizeof(int32_t));
    draw_secret(sk + SK_S1, expanded + S1_SEED);
    for (size_t row = 0; row < ROWS; row++) {
        unpack_fields(work, sk + SK_S1 + row * ROW_BYTES(SECRET_BITS), ROW, SECRET_FIELDS);
        write_row(&product, row, work);
    }
    if (!multiply_store(&product, pk, work)) {
        return false;
    }
    draw_secret(sk + SK_S2, expanded + S2_SEED);
    finish_keys(pk, sk, &product);
    return true;
}
