// Key generation. The parity-check matrix is never whole: each strip is built when it is needed.
#include <string.h>

#include "coins.h"
#include "eliminate.h"
#include "family_api.h"
#include "shuffle.h"

// A matrix is singular with a chance of 0.712, so only a stuck generator gets this far (2^-128).
#define MAX_DRAWS 262

static size_t strip_width(size_t first, size_t end) {
    return end - first < PALOMA_STRIP_COLUMNS ? end - first : PALOMA_STRIP_COLUMNS;
}

// The support and the roots of g are the first N and the next T elements of the shuffled field.
static KPQC_NOINLINE void write_code(uint8_t *sk, const uint8_t *seed) {
    _Alignas(4) uint16_t elements[PALOMA_STRIP_COLUMNS];
    for (size_t first = 0; first < PALOMA_N; first += PALOMA_STRIP_COLUMNS) {
        const size_t count = strip_width(first, PALOMA_N);
        paloma_permute_range(elements, first, count, seed);
        memcpy(sk + PALOMA_SK_SUPPORT + 2 * first, elements, 2 * count);
    }
    uint16_t goppa[PALOMA_T + 1] = {1};
    paloma_permute_range(elements, PALOMA_N, PALOMA_T, seed);
    for (size_t degree = 0; degree < PALOMA_T; degree++) {
        for (size_t i = degree + 1; i > 0; i--) {
            goppa[i] = (uint16_t)(goppa[i - 1] ^ paloma_multiply(goppa[i], elements[degree]));
        }
        goppa[0] = (uint16_t)paloma_multiply(goppa[0], elements[degree]);
    }
    memcpy(sk + PALOMA_SK_GOPPA, goppa, 2 * PALOMA_T);
    kpqc_wipe(elements, sizeof elements);
    kpqc_wipe(goppa, sizeof goppa);
}

// a^(2^13 - 2) is the product of a^2, a^4, ..., a^4096. `a` is overwritten.
static void invert(paloma_slice *inverse, paloma_slice *a) {
    paloma_broadcast(inverse, 1);
    for (unsigned i = 1; i < PALOMA_FIELD_BITS; i++) {
        paloma_multiply_add(a, a, a, &paloma_zero);
        paloma_multiply_add(inverse, inverse, a, &paloma_zero);
    }
}

// The column of a point is 1 / (X + point) mod g, which is the quotient of g by X + point, divided
// by g(point). Writes a slice of columns, from word w of the strip.
static void write_columns(paloma_strip *strip, size_t w, const uint16_t *elements,
                          const uint8_t *goppa) {
    struct {
        paloma_slice points, scale, quotient, term;
    } lanes;
    for (size_t part = 0; part < PALOMA_PARTS; part++) {
        paloma_set_lanes(&lanes.points, part, elements + 32 * part);
    }
    paloma_evaluate(&lanes.term, &lanes.points, 1, goppa);
    invert(&lanes.scale, &lanes.term);
    paloma_broadcast(&lanes.quotient, 1);
    for (size_t i = PALOMA_T; i-- > 0;) {
        paloma_multiply_add(&lanes.term, &lanes.quotient, &lanes.scale, &paloma_zero);
        for (size_t b = 0, row = PALOMA_FIELD_BITS * i; b < PALOMA_FIELD_BITS; b++, row++) {
            for (size_t part = 0; part < PALOMA_PARTS; part++) {
                strip->tiles[row / 32].at[w + part][row % 32] = lanes.term.part[b][part];
            }
        }
        paloma_broadcast(&lanes.term, paloma_stored_element(goppa, i));
        paloma_multiply_add(&lanes.quotient, &lanes.quotient, &lanes.points, &lanes.term);
    }
    kpqc_wipe(&lanes, sizeof lanes);
}

// The parity-check matrix from column `first`, in the order that sk's order seed gives. Columns
// from N up are arbitrary.
static KPQC_NOINLINE void build_strip(paloma_strip *strip, size_t first, const uint8_t *sk) {
    _Alignas(4) uint16_t elements[PALOMA_STRIP_COLUMNS];
    for (size_t i = 0; i < PALOMA_STRIP_COLUMNS; i++) {
        elements[i] = (uint16_t)(first + i);
    }
    paloma_unpermute(elements, PALOMA_STRIP_COLUMNS, first + PALOMA_STRIP_COLUMNS,
                     sk + PALOMA_SK_ORDER_SEED, sk + PALOMA_SK_SUPPORT);
    for (size_t w = 0; w < PALOMA_TILE_WORDS; w += PALOMA_PARTS) {
        write_columns(strip, w, elements + 32 * w, sk + PALOMA_SK_GOPPA);
    }
    kpqc_wipe(elements, sizeof elements);
}

// Draws order seeds until M is regular, which takes 3.5 on average. Returns non-zero if
// kpqc_randombytes fails or is stuck.
KPQC_INLINE int choose_order(uint8_t *sk, paloma_steps *steps, paloma_strip *strip,
                             kpqc_coins *coins) {
    for (int draws = 0; draws < MAX_DRAWS; draws++) {
        if (kpqc_draw(sk + PALOMA_SK_ORDER_SEED, PALOMA_SEED_BYTES, coins) != 0) {
            return -1;
        }
        uint32_t singular = 0;
        for (size_t first = 0; first < PALOMA_R; first += PALOMA_STRIP_COLUMNS) {
            build_strip(strip, first, sk);
            singular |= paloma_factor_strip(steps, strip, first);
        }
        // The seed of a singular matrix is thrown away.
        KPQC_DECLASSIFY(&singular, sizeof singular);
        if (!singular) {
            return 0;
        }
    }
    return -1;
}

KPQC_INLINE void write_matrices(uint8_t *pk, uint8_t *sk, const paloma_steps *steps,
                                paloma_strip *strip) {
    for (size_t first = PALOMA_R; first < PALOMA_N; first += PALOMA_STRIP_COLUMNS) {
        build_strip(strip, first, sk);
        paloma_solve_strip(strip, steps);
        paloma_store_strip(pk + (first - PALOMA_R) * PALOMA_COLUMN_BYTES, strip,
                           strip_width(first, PALOMA_N));
    }
    // The public key is complete.
    KPQC_DECLASSIFY(pk, PALOMA_PK_BYTES);
    for (size_t first = 0; first < PALOMA_R; first += PALOMA_STRIP_COLUMNS) {
        build_strip(strip, first, sk);
        paloma_store_strip(sk + PALOMA_SK_MATRIX + first * PALOMA_COLUMN_BYTES, strip,
                           strip_width(first, PALOMA_R));
    }
}

KPQC_INLINE int make_keys(uint8_t *pk, uint8_t *sk, kpqc_coins *coins) {
    paloma_strip strip;
    paloma_steps steps;
    uint8_t code_seed[PALOMA_SEED_BYTES];
    steps.clearings = sk + PALOMA_SK_MATRIX;
    int failed = kpqc_draw(code_seed, sizeof code_seed, coins) != 0;
    if (!failed) {
        write_code(sk, code_seed);
        failed = choose_order(sk, &steps, &strip, coins) != 0 ||
                 kpqc_draw(sk + PALOMA_SK_REJECTION_SEED, PALOMA_SEED_BYTES, coins) != 0;
    }
    if (failed) {
        memset(pk, 0, PALOMA_PK_BYTES);
        kpqc_wipe(sk, PALOMA_SK_BYTES);
    } else {
        write_matrices(pk, sk, &steps, &strip);
    }
    kpqc_wipe(&strip, sizeof strip);
    kpqc_wipe(&steps, sizeof steps);
    kpqc_wipe(code_seed, sizeof code_seed);
    return -failed;
}

int family_keypair(uint8_t *pk, uint8_t *sk) {
    return make_keys(pk, sk, NULL);
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    return make_keys(pk, sk, &(kpqc_coins){.seed = coins});
}
