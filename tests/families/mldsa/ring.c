// The transform and the products, at the bounds of their contracts.
#include "plain.h"
#include "sample.h"

#ifdef KPQC_STREAMING
#include "streaming/sparse.h"
#include "streaming/sums.h"
#else
#include "fast/products.h"
#endif

#define REDUCED (Q / 4 * 3)

static poly f, expected;

static void check_transforms(unsigned pattern) {
    fill(f.at, Q, pattern);
    expected = f;
    ntt(&f);
    plain_ntt(expected.at);
    CHECK(matches(f.at, 1, expected.at, 0, 10 * Q - 1));

    fill(f.at, Q, pattern);
    expected = f;
    inverse_ntt(&f);
    CHECK(matches(f.at, 1, f.at, 0, REDUCED));
    plain_ntt(f.at);
    CHECK(matches(f.at, 1, expected.at, 32, Q));

    fill(f.at, 7 * Q - 1, pattern);
    for (size_t i = 0; i < N; i++) {
        expected.at[i] = mod_q(f.at[i]);
    }
    for (size_t quarter = 0; quarter < 4; quarter++) {
        forward_quarter(f.at + quarter * QUARTER, quarter);
        PORTABLE(forward_quarter)(expected.at + quarter * QUARTER, quarter);
    }
    CHECK(matches(f.at, 1, expected.at, 0, 11 * Q - 1));
}

static void extreme_challenge_and_factor(challenge *c, poly *s, int32_t bound, unsigned pattern) {
    static const uint8_t positives[] = {0, TAU, 1, TAU / 2, TAU - 1};
    *c = make_challenge(positives[pattern % 5], pattern % 2 ? 1 : 2 * pattern + 37);
    fill(s->at, bound, pattern);
    // Every term then adds to the last coefficient with the same sign.
    for (size_t term = 0; term < TAU; term++) {
        s->at[N - 1 - c->places[term]] =
            (term < c->positives) == (pattern % 4 < 2) ? bound : -bound;
    }
    plain_product(expected.at, c, s->at);
    CHECK(expected.at[N - 1] == TAU * bound || expected.at[N - 1] == -TAU * bound);
}

#ifdef KPQC_STREAMING

// Byte strings start at an odd address.
static _Alignas(4) uint8_t space[1 + COLUMNS * POLY_BYTES(MASK_BITS)], sums_space[1 + 3 * N];
static uint8_t *const packed = space + 1;
static row_sums *const sums = (row_sums *)(sums_space + 1);

static void read_sums(poly *out) {
    for (size_t quarter = 0; quarter < 4; quarter++) {
        read_quarter(out->at + quarter * QUARTER, &sums->quarters[quarter]);
    }
}

static void check_single_sums(unsigned pattern) {
    static poly a, before, after;
    const int32_t radix = mod_q((int64_t)1 << 32);
    fill(f.at, 11 * Q - 1, pattern);
    fill(before.at, REDUCED, (pattern + 1) % PATTERNS);
    for (size_t i = 0; i < N; i++) {
        a.at[i] = Q - 1 - (int32_t)(i % 3 * (test_random() % (Q / 2)));
        set_sum(&sums->quarters[i / QUARTER], i % QUARTER, before.at[i]);
        expected.at[i] = mod_q((int64_t)a.at[i] * f.at[i] + (int64_t)before.at[i] * radix);
    }
    for (size_t i = 0; i < N; i += DRAWS_AT_ONCE) {
        add_products(&sums->quarters[i / QUARTER], f.at + i / QUARTER * QUARTER, a.at + i,
                     i % QUARTER);
    }
    read_sums(&after);
    CHECK(matches(after.at, radix, expected.at, 0, Q / 5 * 3));
}

// A row of the matrix times an extreme vector, less 2^13 c t1.
static void check_row(unsigned pattern, unsigned bits, int32_t bound) {
    static const uint8_t seed[SEED_BYTES] = {1};
    static poly a;
    const challenge c = make_challenge(pattern * TAU / PATTERNS, pattern % 2 ? 1 : 65);
    fill(f.at, 1023, pattern);
    for (size_t i = 0; i < N; i++) {
        f.at[i] = (f.at[i] + 1023) / 2;
    }
    plain_pack(packed, f.at, T1_BITS, 0, 1);
    start_with_key(sums, &c, packed);
    plain_product(expected.at, &c, f.at);
    for (size_t i = 0; i < N; i++) {
        expected.at[i] *= -(1 << T0_BITS);
    }
    plain_ntt(expected.at);
    for (size_t column = 0; column < COLUMNS; column++) {
        kpqc_sponge stream;
        start_entry(&stream, seed, entry_number(2, column));
        draw_residues(a.at, N, &stream);
        fill(f.at, bound, pattern);
        for (size_t i = 0; i < N; i++) {
            f.at[i] += f.at[i] == -GAMMA1; // it has no field
        }
        plain_pack(packed + column * POLY_BYTES(bits), f.at, bits, bound, -1);
        plain_ntt(f.at);
        for (size_t i = 0; i < N; i++) {
            expected.at[i] = mod_q(expected.at[i] + (int64_t)a.at[i] * f.at[i]);
        }
    }
    if (bits == MASK_BITS) {
        add_row_times_mask(sums, seed, 2, packed);
    } else {
        add_row_times_secret(sums, seed, 2, packed);
    }
    invert_sums(sums);
    read_sums(&f);
    CHECK(matches(f.at, 1, f.at, 0, REDUCED));
    plain_ntt(f.at);
    CHECK(matches(f.at, 1, expected.at, 0, Q));
}

static void check_products(unsigned pattern) {
    static sparse_table table;
    static poly runs;
    challenge c;
    extreme_challenge_and_factor(&c, &f, ETA, pattern);
    plain_pack(packed, f.at, SECRET_BITS, ETA, -1);
    load_secret(&table, packed);
    for (size_t first = 0; first < N / 2; first += RUN) {
        multiply_run(runs.at + first, &c, &table, first);
    }
    for (size_t i = 0; i < N; i++) {
        f.at[i] = secret_product(runs.at[i % (N / 2)], i / (N / 2));
    }
    CHECK(memcmp(&f, &expected, sizeof f) == 0);

    extreme_challenge_and_factor(&c, &f, 4095, pattern);
    plain_pack(packed, f.at, T0_BITS, 4096, -1);
    load_t0(&table, packed);
    for (size_t first = 0; first < N; first += RUN) {
        multiply_run(runs.at + first, &c, &table, first);
    }
    CHECK(memcmp(&runs, &expected, sizeof f) == 0);

    check_single_sums(pattern);
    check_row(pattern, MASK_BITS, GAMMA1);
    check_row(pattern, SECRET_BITS, ETA);
}

#else

static void check_sum(unsigned pattern, size_t terms) {
    static poly a[COLUMNS + 1], b[COLUMNS + 1];
    memset(&expected, 0, sizeof expected);
    for (size_t j = 0; j < terms; j++) {
        fill(a[j].at, (j == 0 ? 10 * Q : Q) - 1, pattern);
        fill(b[j].at, 10 * Q - 1, (pattern + 1) % PATTERNS);
        for (size_t i = 0; i < N; i++) {
            expected.at[i] = mod_q(expected.at[i] + (int64_t)a[j].at[i] * b[j].at[i]);
        }
    }
    multiply_sum(a, a, b, terms);
    CHECK(matches(a->at, mod_q((int64_t)1 << 32), expected.at, 0, Q / 20 * 17));
}

// One difference lies on either side of each end of the range, and the others in its middle.
static void check_products(unsigned pattern) {
    static const int32_t edges[] = {BETA, BETA + 1, STEP - BETA - 1, STEP - BETA};
    static shifts key;
    static poly values;
    challenge c;
    extreme_challenge_and_factor(&c, &f, ETA, pattern);
    prepare_shifts(&key, &f);
    for (size_t edge = 0; edge < 4; edge++) {
        const size_t odd_one = test_random() % N;
        for (size_t i = 0; i < N; i++) {
            f.at[i] = i == odd_one ? edges[edge] : GAMMA2;
            values.at[i] = f.at[i] + expected.at[i];
        }
        CHECK((subtract_product(&values, &c, &key, STEP) >= 0) == (edge == 1 || edge == 2));
        CHECK(memcmp(&values, &f, sizeof f) == 0);
    }
    check_sum(pattern, 1);
    check_sum(pattern, COLUMNS);
    check_sum(pattern, COLUMNS + 1);
}

#endif

void test_main(void) {
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++) {
        check_transforms(pattern);
        check_products(pattern);
    }
}
