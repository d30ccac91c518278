// Holds half of the matrix at a time, and still reads each byte of B once. In quarters, the system
// is R11 u1 + R12 u2 = t1 and R21 u1 + R22 u2 = t2. The top half reduces to u1 = s + W u2, which
// turns the bottom half into (R22 + R21 W) u2 = t2 + R21 s.
#include <string.h>

#include "ct.h"
#include "sign.h"
#include "solve.h"

typedef struct {
    // The top half's O + 1 columns start at the second. Once it is reduced, its last HALF + 1 are
    // W and s, and the bottom half takes those before them.
    uint8_t columns[(O + 2) * HALF];
    uint8_t r21_column[HALF], w_row[HALF + 1];
} halves;

enum { REDUCED = (HALF + 1) * HALF }; // where W and s start

// Half of each of `count` columns of R. `b` points at the first of them in B's first row.
static void build(uint8_t *columns, size_t count, const factor x[V], const uint8_t *b) {
    memset(columns, 0, count * HALF);
    for (size_t a = 0; a < count; a++) {
        mqsign_combine(columns + a * HALF, x, V, b + a * O, O * O, HALF);
    }
}

static bool reduce_top(halves *work, const uint8_t t[O], const factor x[V], const uint8_t *b) {
    uint8_t *top = work->columns + HALF;
    build(top, O, x, b);
    memcpy(top + O * HALF, t, HALF);
    return eliminate_half(top, 0, 0, HALF);
}

static bool reduce_bottom(halves *work, const uint8_t t[O], const factor x[V], const uint8_t *b) {
    uint8_t *bottom = work->columns;
    build(bottom, HALF, x, b + HALF * O + HALF);
    memcpy(bottom + HALF * HALF, t + HALF, HALF);
    for (size_t a = 0; a < HALF; a++) {
        build(work->r21_column, 1, x, b + a * O + HALF);
        for (size_t j = 0; j <= HALF; j++) {
            work->w_row[j] = work->columns[REDUCED + j * HALF + a];
        }
        mqsign_spread(bottom, work->w_row, HALF + 1, work->r21_column, HALF);
    }
    return eliminate_half(bottom, HALF, HALF, HALF);
}

bool find_oil(uint8_t t[O], const factor x[V], const uint8_t *b) {
    halves work;
    const bool accepted = reduce_top(&work, t, x, b) && reduce_bottom(&work, t, x, b);
    if (accepted) {
        const uint8_t *w = work.columns + REDUCED;
        memcpy(t, w + HALF * HALF, HALF);
        memcpy(t + HALF, work.columns + HALF * HALF, HALF);
        mqsign_combine(t, t + HALF, HALF, w, HALF, HALF);
    }
    kpqc_wipe(&work, sizeof work);
    return accepted;
}
