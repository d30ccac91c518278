// A row of the product of a challenge and a polynomial that stays packed in its key.
#ifndef NCCSIGN_STREAMING_SPARSE_H
#define NCCSIGN_STREAMING_SPARSE_H

#include "fields.h"
#include "sample.h"

#define multiply_secret KPQC_NAME(multiply_secret)
#define multiply_t0 KPQC_NAME(multiply_t0)
#define multiply_t1 KPQC_NAME(multiply_t1)

// Fields are added in whole runs, which spill into a margin on either side of the row.
typedef struct {
    int32_t words[RUN + ROW + RUN];
} padded_row;

KPQC_INLINE int32_t *row_of(padded_row *padded) {
    return padded->words + RUN;
}

// Each is exact, and at most 2 TAU times as large as the polynomial. A small secret must be
// followed by one more byte, as in a secret key.
void multiply_secret(padded_row *product, const challenge *c, const uint8_t *packed, size_t row);
void multiply_t0(padded_row *product, const challenge *c, const uint8_t *packed, size_t row);
void multiply_t1(padded_row *product, const challenge *c, const uint8_t *packed, size_t row);

#endif
