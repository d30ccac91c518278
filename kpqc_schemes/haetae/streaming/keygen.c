// Key generation with one polynomial on the stack. The secret lives packed in sk, and the rows are
// summed in the space of the two copies of the public key.
#include <string.h>

#include "ct.h"
#include "kernels.h"
#include "keygen.h"
#include "matrix.h"
#include "pack.h"
#include "secret.h"

_Static_assert(_Alignof(poly) + (ROWS - 1) * sizeof(poly) <= CRYPTO_PUBLICKEYBYTES,
               "all rows but one fit sk's copy of the public key");

// Row 0 lies in pk, so it must be packed before the others.
static poly *row_space(uint8_t *pk, uint8_t *sk, size_t row) {
    poly *first = align_up(row == 0 ? pk + SEED_BYTES : sk, _Alignof(poly));
    return row == 0 ? first : first + (row - 1);
}

static KPQC_NOINLINE void draw_secret(uint8_t *sk, const uint8_t *seed, unsigned first_stream) {
    poly secret;
    for (unsigned index = 1; index < WIDTH; index++) {
        draw_ternary(&secret, seed, first_stream + index - 1);
        store_secret(sk, index, &secret);
    }
    kpqc_wipe(&secret, sizeof secret);
}

static KPQC_NOINLINE void compute_rows(uint8_t *pk, uint8_t *sk) {
    poly work;
    kpqc_sponge sponge;
    for (size_t row = 0; row < ROWS; row++) {
        memset(row_space(pk, sk, row), 0, sizeof(poly));
    }
    for (size_t column = 1; column < COLUMNS; column++) {
        load_secret(&work, sk, column);
        ntt(&work);
        for (size_t row = 0; row < ROWS; row++) {
            add_drawn_product(row_space(pk, sk, row), &sponge, pk, row, column, &work);
        }
    }
    for (size_t row = 0; row < ROWS; row++) {
        poly *sum = row_space(pk, sk, row);
#if ROUNDED_KEY
        inverse_ntt(sum);
        draw_entry(&work, &sponge, pk, row, 0);
        poly_add(sum, &work);
#endif
        load_secret(&work, sk, COLUMNS + row);
        finish_key_row(sum, &work);
#if ROUNDED_KEY
        store_secret(sk, COLUMNS + row, &work);
#endif
    }
    kpqc_wipe(&work, sizeof work);
}

static KPQC_NOINLINE void pack_rows(uint8_t *pk, uint8_t *sk) {
    for (size_t row = 0; row < ROWS; row++) {
        const poly fields = *row_space(pk, sk, row);
        pack_fields(pk + PK_ROW(row), fields.at, N, KEY_BITS);
    }
}

void find_key(uint8_t *pk, uint8_t *sk, const uint8_t seed[LONG_SEED_BYTES]) {
    unsigned first_stream = 0;
    do {
        draw_secret(sk, seed, first_stream);
        first_stream += WIDTH - 1;
#if ROUNDED_KEY
        compute_rows(pk, sk); // rounding changes s2, and so the score
#endif
    } while (!key_is_acceptable(sk));
#if !ROUNDED_KEY
    compute_rows(pk, sk);
#endif
    pack_rows(pk, sk);
}
