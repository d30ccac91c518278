// Verification with two polynomials: it decodes and transforms the response again for each row.
#include "verify.h"
#include "kernels.h"
#include "matrix.h"

void rebuild_commitment(verifier *v, const uint8_t *pk) {
    const rans_decoder start = v->reader.highs;
    poly sum, work;
    kpqc_sponge sponge;
    for (size_t row = 0; row < ROWS; row++) {
        v->reader.highs = start;
        for (size_t column = 0; column < COLUMNS; column++) {
            read_response(&work, &v->reader.highs, v->reader.sig, column);
            if (row == 0) {
                v->norm += poly_norm(&work);
            }
            ntt(&work);
            accumulate_row(&sum, &sponge, pk, row, column, &work);
        }
        take_row(v, row, &sum, &work);
    }
}
