// The locator is the least solution of sigma s = sigma' mod g, where s is the Goppa syndrome. That
// is one linear condition at each root of g, and they are met in turn. Patterson's algorithm would
// fail now and then: g is reducible, so s need not have an inverse.
//
// Two monic candidates, of even and of odd degree, span the solutions of the conditions so far.
// Each is kept as 2 T lanes: its defects sigma s + sigma' at the roots of g, and then its values at
// the base points of roots.h. A step treats both halves alike.
#include "decode.h"

#include "kernels.h"
#include "roots.h"

#define HALF_PARTS (PALOMA_T / 32)
#define SLICES ((2 * HALF_PARTS + PALOMA_PARTS - 1) / PALOMA_PARTS)
// One slice may hold both halves.
#define END_OF_DEFECTS ((HALF_PARTS + PALOMA_PARTS - 1) / PALOMA_PARTS)
#define START_OF_VALUES (HALF_PARTS / PALOMA_PARTS)

typedef struct {
    paloma_slice lanes[SLICES];
    uint32_t degree;
} candidate;

// Clears the first half.
static void set_base_points(paloma_slice points[SLICES]) {
    for (size_t part = 0; part < SLICES * PALOMA_PARTS; part++) {
        const int is_value = part >= HALF_PARTS && part < 2 * HALF_PARTS;
        for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
            points[part / PALOMA_PARTS].part[b][part % PALOMA_PARTS] =
                is_value ? paloma_base_points(part - HALF_PARTS, b) : 0;
        }
    }
}

static void copy_values(paloma_monic *out, const paloma_slice lanes[SLICES]) {
    for (size_t part = HALF_PARTS; part < 2 * HALF_PARTS; part++) {
        for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
            out->at[part - HALF_PARTS][b] = lanes[part / PALOMA_PARTS].part[b][part % PALOMA_PARTS];
        }
    }
}

static KPQC_NOINLINE void load_goppa(paloma_monic *goppa, const uint8_t *sk) {
    paloma_slice points[SLICES], values[SLICES];
    set_base_points(points);
    for (size_t i = START_OF_VALUES; i < SLICES; i++) {
        paloma_evaluate(&values[i], &points[i], 1, sk + PALOMA_SK_GOPPA);
    }
    copy_values(goppa, values);
    kpqc_wipe(values, sizeof values);
}

// s = M y. Its coefficients are widened in place from 13 bits to 16, from the top down.
static void goppa_syndrome(uint8_t s[2 * PALOMA_T], const uint8_t *y, const uint8_t *sk) {
    kpqc_wipe(s, 2 * PALOMA_T);
    for (size_t i = 0; i < PALOMA_R; i += 32) {
        const uint8_t *const columns = sk + PALOMA_SK_MATRIX + i * PALOMA_COLUMN_BYTES;
        paloma_add_columns(s, columns, kpqc_load32(y + i / 8), 32);
    }
    for (size_t i = PALOMA_T; i-- > 0;) {
        const size_t bit = PALOMA_FIELD_BITS * i;
        kpqc_store16(s + 2 * i, kpqc_load32(s + bit / 8) >> bit % 8 & (PALOMA_FIELD_SIZE - 1));
    }
}

// The candidates 1 and X, and the square of each lane's point. The roots are overwritten.
static KPQC_NOINLINE void start(candidate pair[2], paloma_slice squares[SLICES],
                                uint16_t roots[PALOMA_T], const uint8_t *y, const uint8_t *sk) {
    paloma_slice *const points = squares;
    set_base_points(points);
    for (size_t part = 0; part < HALF_PARTS; part++) {
        paloma_set_lanes(points, part, roots + 32 * part);
    }
    uint8_t *const s = (uint8_t *)roots;
    goppa_syndrome(s, y, sk);
    for (uint32_t i = 0; i < SLICES; i++) {
        paloma_slice *const one = &pair[0].lanes[i], *const x = &pair[1].lanes[i];
        const word is_defect = word_negative(word_counting(i * PALOMA_PARTS) - HALF_PARTS);
        *one = paloma_zero;
        if (i < END_OF_DEFECTS) {
            paloma_evaluate(one, &points[i], 0, s);
        }
        for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
            one->bit[b] &= is_defect;
        }
        one->bit[0] |= ~is_defect;
        paloma_multiply_add(x, one, &points[i], &paloma_zero);
        x->bit[0] ^= is_defect;
        paloma_multiply_add(&squares[i], &points[i], &points[i], &paloma_zero);
    }
    pair[0].degree = 0;
    pair[1].degree = 1;
}

static uint32_t element_in(const paloma_slice *slices, size_t lane) {
    const paloma_slice *const slice = &slices[lane / PALOMA_LANES];
    uint32_t element = 0;
    for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
        element |= (slice->part[b][lane / 32 % PALOMA_PARTS] >> lane % 32 & 1) << b;
    }
    return element;
}

static KPQC_NOINLINE void exchange_if(uint32_t mask, candidate pair[2], size_t first_slice) {
    for (size_t i = first_slice; i < SLICES; i++) {
        KPQC_UNROLL
        for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
            const word first = pair[0].lanes[i].bit[b], second = pair[1].lanes[i].bit[b];
            const word change = (first ^ second) & mask;
            pair[0].lanes[i].bit[b] = first ^ change;
            pair[1].lanes[i].bit[b] = second ^ change;
        }
    }
    const uint32_t change = (pair[0].degree ^ pair[1].degree) & mask;
    pair[0].degree ^= change;
    pair[1].degree ^= change;
}

// The pivot is the lower candidate among those with a defect at this root, of which there is always
// one. It cancels the other's defect, and is then multiplied by (X + root)^2.
static KPQC_NOINLINE void meet_condition(candidate pair[2], const paloma_slice squares[SLICES],
                                         size_t root) {
    const size_t first_slice = root / PALOMA_LANES; // earlier defects are no longer needed
    const uint32_t first = element_in(pair[0].lanes, root),
                   second = element_in(pair[1].lanes, root);
    const uint32_t second_is_lower =
        kpqc_ct_mask_negative((int32_t)(pair[1].degree - pair[0].degree));
    const uint32_t second_is_pivot =
        kpqc_ct_mask_nonzero(second) & (second_is_lower | ~kpqc_ct_mask_nonzero(first));
    const uint32_t defect = kpqc_ct_select(second_is_pivot, second, first);
    exchange_if(second_is_pivot, pair, first_slice);

    paloma_slice *const pivot = pair[0].lanes, *const other = pair[1].lanes;
    paloma_slice factor;
    paloma_broadcast(&factor, paloma_multiply(first ^ second ^ defect, paloma_invert(defect)));
    for (size_t i = first_slice; i < SLICES; i++) {
        paloma_multiply_add(&other[i], &pivot[i], &factor, &other[i]);
    }
    const uint32_t square = element_in(squares, root);
    for (size_t i = first_slice; i < SLICES; i++) {
        paloma_add_elements(&factor, &squares[i], word_of(square));
        paloma_multiply_add(&pivot[i], &pivot[i], &factor, &paloma_zero);
    }
    pair[0].degree += 2;
    kpqc_wipe(&factor, sizeof factor);
}

// Returns a mask of ones if its degree is T. It may take the place of the roots of g.
static KPQC_NOINLINE uint32_t find_locator(paloma_monic *locator, uint16_t roots[PALOMA_T],
                                           const uint8_t *y, const uint8_t *sk) {
    candidate pair[2];
    paloma_slice squares[SLICES];
    start(pair, squares, roots, y, sk);
    for (size_t root = 0; root < PALOMA_T; root++) {
        meet_condition(pair, squares, root);
    }
    // The degrees sum to 2 T + 1, so an even one of T is the lower.
    exchange_if(kpqc_ct_mask_nonzero(pair[0].degree & 1), pair, START_OF_VALUES);
    copy_values(locator, pair[0].lanes);
    const uint32_t wrong_degree = kpqc_ct_mask_nonzero(pair[0].degree ^ PALOMA_T);
    kpqc_wipe(pair, sizeof pair);
    kpqc_wipe(squares, sizeof squares);
    return ~wrong_degree;
}

uint32_t paloma_decode(uint16_t elements[PALOMA_T], const uint8_t syndrome[PALOMA_COLUMN_BYTES],
                       const uint8_t *sk) {
    // The list's room holds in turn g, its roots, s, the locator, and its roots.
    paloma_monic *const polynomial = (paloma_monic *)elements;
    load_goppa(polynomial, sk);
    uint32_t found = paloma_find_roots(elements, polynomial);
    found &= find_locator(polynomial, elements, syndrome, sk);
    found &= paloma_find_roots(elements, polynomial);
    return found;
}
