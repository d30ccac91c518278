// Key generation that keeps the matrix from try to try.
#include "keygen.h"
#include "ct.h"
#include "kernels.h"
#include "pack.h"
#include "secret.h"

typedef struct {
    poly matrix[ROWS][COLUMNS];
    poly secrets[WIDTH - 1]; // s1, then s2
    poly s1_slots[COLUMNS - 1];
    poly rows[ROWS];
} key_search;

static void compute_rows(key_search *search) {
    for (size_t i = 0; i < COLUMNS - 1; i++) {
        // cppcheck-suppress uninitvar ; draw_secrets has filled them
        search->s1_slots[i] = search->secrets[i];
        ntt(&search->s1_slots[i]);
    }
    for (size_t row = 0; row < ROWS; row++) {
        poly *sum = &search->rows[row];
        slots_dot(sum, &search->matrix[row][1], search->s1_slots, COLUMNS - 1);
#if ROUNDED_KEY
        inverse_ntt(sum);
        poly_add(sum, &search->matrix[row][0]);
#endif
        finish_key_row(sum, &search->secrets[COLUMNS - 1 + row]);
    }
}

void find_key(uint8_t *pk, uint8_t *sk, const uint8_t seed[LONG_SEED_BYTES]) {
    key_search search;
    draw_matrix(search.matrix, pk);
    unsigned first_stream = 0;
    do {
        draw_secrets(search.secrets, seed, first_stream);
        first_stream += WIDTH - 1;
#if ROUNDED_KEY
        compute_rows(&search); // rounding changes s2, and so the score
#endif
        for (size_t index = 1; index < WIDTH; index++) {
            store_secret(sk, index, &search.secrets[index - 1]);
        }
    } while (!key_is_acceptable(sk));
#if !ROUNDED_KEY
    compute_rows(&search);
#endif
    for (size_t row = 0; row < ROWS; row++) {
        pack_fields(pk + PK_ROW(row), search.rows[row].at, N, KEY_BITS);
    }
    kpqc_wipe(&search, sizeof search);
}
