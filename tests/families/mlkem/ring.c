// The transforms and the products at the very edges of their contracts, where a missing reduction
// overflows. Honest inputs stay far from there, so known answers would not show it.
#include "field.h"
#include "plain.h"

// Signs that follow the parity of some bits of a block's index drive one value of every layer of
// the inverse transform to its largest. The other patterns are random.
#define PARITY_PATTERNS 256
#define PATTERNS (PARITY_PATTERNS + 32)

static poly p, expected, a[MLKEM_RANK], b[MLKEM_RANK];

static void fill(poly *out, uint32_t pattern, int32_t low, int32_t high) {
    for (uint32_t i = 0; i < MLKEM_N; i++) {
        const uint32_t bits = pattern < PARITY_PATTERNS ? pattern & (i | 1) : test_random();
        out->values[i] = (int16_t)(__builtin_parity(bits) ? low : high);
    }
}

static void check_transforms(uint32_t pattern) {
    fill(&p, pattern, -Q, Q);
    expected = p;
    ntt(&p);
    plain_ntt(&expected, 128);
    CHECK(agrees(&p, &expected, TRANSFORM_BOUND));

    fill(&p, pattern, -FOLD_BOUND, FOLD_BOUND);
    expected = p;
    for (size_t i = 0; i < 4; i++) {
        split_quarter(p.values + i * QUARTER, i);
    }
    plain_ntt(&expected, QUARTER / 2);
    CHECK(agrees(&p, &expected, TRANSFORM_BOUND));

    fill(&p, pattern, -PRODUCT_BOUND, PRODUCT_BOUND);
    expected = p;
    inverse_ntt(&p);
    CHECK(agrees(&p, &p, Q));
    plain_ntt(&p, 128);
    CHECK(agrees(&p, &expected, Q));
}

// Algorithm 11, added to `expected`.
static void add_plain_product(const poly *f, const poly *g) {
    for (size_t i = 0; i < MLKEM_N; i += 2) {
        const int16_t *x = f->values + i, *y = g->values + i;
        int16_t *sum = expected.values + i;
        const int32_t gamma = zeta(i / 2) * zeta(i / 2) % Q * 17 % Q;
        sum[0] = (int16_t)residue(sum[0] + x[0] * y[0] + residue(x[1] * y[1]) * gamma);
        sum[1] = (int16_t)residue(sum[1] + x[0] * y[1] + x[1] * y[0]);
    }
}

// The first rounds have the largest sums of either sign, and the others come near them.
static void check_products(uint32_t round) {
    const uint32_t pattern = round % 3 < 2 ? round % 3 : PARITY_PATTERNS;
    expected = (poly){{0}};
    for (size_t j = 0; j < MLKEM_RANK; j++) {
        const int32_t large = TRANSFORM_BOUND - (int32_t)(round < 3 ? 0 : test_random() % Q);
        fill(&a[j], round % 2 ? pattern & PARITY_PATTERNS : 0, 0, PACKED_BOUND);
        fill(&b[j], pattern, -large, large);
        add_plain_product(&a[j], &b[j]);
    }
    inner_product(&p, a, b);
    CHECK(agrees(&p, &expected, PRODUCT_BOUND));

    fill(&p, PARITY_PATTERNS, -TRANSFORM_BOUND, TRANSFORM_BOUND);
    poly in_pieces = p;
    for (size_t i = 0; i < MLKEM_N; i++) {
        expected.values[i] += p.values[i];
    }
    add_inner_product(&p, a, b);
    CHECK(agrees(&p, &expected, TRANSFORM_BOUND + PRODUCT_BOUND));
    for (size_t j = 0; j < MLKEM_RANK; j++) {
        const size_t cut = 2 + 2 * (test_random() % (MLKEM_N / 2 - 1));
        add_products(&in_pieces, a[j].values + cut, b[j].values + cut, cut, MLKEM_N - cut);
        add_products(&in_pieces, a[j].values, b[j].values, 0, cut);
    }
    CHECK(agrees(&in_pieces, &expected, PRODUCT_BOUND));
}

// The error of each is linear in the halves of its input, so it is largest at their ends.
static void check_reductions(void) {
    bool right = true;
    for (int32_t i = 0; i < Q; i++) {
        const int32_t ends[] = {INT32_MIN + i, INT32_MIN + 0xFFFF - i, INT32_MAX - i,
                                INT32_MAX - 0xFFFF + i};
        for (size_t n = 0; n < COUNT(ends); n++) {
            right &= reduce(ends[n]) == residue(ends[n] % Q + Q / 2) - Q / 2;
        }
        right &= multiply(0x10000, FRACTION(i)) == residue(0x10000 * i + Q / 2) - Q / 2;
    }
    CHECK(right);
}

void test_main(void) {
    for (uint32_t pattern = 0; pattern < PATTERNS; pattern++) {
        check_transforms(pattern);
    }
    for (uint32_t round = 0; round < 48; round++) {
        check_products(round);
    }
    check_reductions();
}
