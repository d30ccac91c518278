// Parameters and the layout of the keys.
//
// A *column* is the O coefficients of one monomial, one for each equation. A *triangle* of size m
// lists the columns of the monomials (0,0), (0,1), ..., (0,m-1), (1,1), ..., (m-1,m-1).
#ifndef MQSIGN_PARAMS_H
#define MQSIGN_PARAMS_H

#include "api.h"
#include "compiler.h"

enum {
    V = MQSIGN_V, // vinegar variables, x
    O = MQSIGN_O, // oil variables, u, and equations
    N = V + O,
    HALF = O / 2,

    SEED_BYTES = 32,
    SALT_BYTES = 32,
    FINGERPRINT_BYTES = MQSIGN_FINGERPRINT_BYTES,
    TAIL_BYTES = FINGERPRINT_BYTES + 1, // of either key: RR's hash of the map, and a zero

    // The secret map is x'Qx + x'Bu, and the public one takes (x + Tu, u) to the same value.
    SK_T = SEED_BYTES,                  // T[i][a] at a * V + i
    SK_Q = SK_T + V * O,                // RR: a triangle of size V. LR: L[i][j] at i * V + j
    SK_B = SK_Q + MQSIGN_VINEGAR_BYTES, // the column of x[i] * u[a] at (i * O + a) * O
    SK_TAIL = SK_B + V * O * O,
    PK_TAIL = CRYPTO_PUBLICKEYBYTES - TAIL_BYTES, // after a triangle of size N
};

// The offset of column (i, j) in a triangle, for i <= j.
KPQC_INLINE size_t triangle_offset(size_t size, size_t i, size_t j) {
    return O * (i * (2 * size - i - 1) / 2 + j);
}

#endif
