// Verification that decodes and transforms the response once.
#include "verify.h"
#include "kernels.h"

void rebuild_commitment(verifier *v, const uint8_t *pk) {
    poly z1[COLUMNS], rows[ROWS], work;
    for (size_t column = 0; column < COLUMNS; column++) {
        read_response(&z1[column], &v->reader.highs, v->reader.sig, column);
        v->norm += poly_norm(&z1[column]);
        ntt(&z1[column]);
    }
    apply_matrix(rows, pk, z1);
    for (size_t row = 0; row < ROWS; row++) {
        take_row(v, row, &rows[row], &work);
    }
}
