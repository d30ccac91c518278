// The transform's pieces against their twins and bounds, and whole products against exact ones.
#include "exact.h"
#include "kernels.h"

#define TILE (ROWS * TILE_WIDTH)
#define NEAR_HALF_Q (Q / 10 * 6)

static int32_t tuned[N], portable[N], a[N];

static void fill_both(size_t count, int32_t bound, unsigned pattern) {
    fill(tuned, count, bound, pattern);
    memcpy(portable, tuned, count * sizeof *tuned);
}

static bool both_within(size_t count, int32_t bound) {
    return congruent_and_within(tuned, portable, count, bound) &&
           congruent_and_within(portable, tuned, count, bound);
}

static void check_columns(unsigned pattern) {
    fill_both(TILE, Q, pattern);
    forward_columns(tuned);
    PORTABLE(forward_columns)(portable);
    CHECK(both_within(TILE, 5 * Q));

    fill_both(TILE, 2 * Q - 1, pattern);
    inverse_columns(tuned);
    PORTABLE(inverse_columns)(portable);
    CHECK(both_within(TILE, NEAR_HALF_Q));
}

static void check_row(size_t row, unsigned pattern) {
    fill_both(ROW, 5 * Q - 1, pattern);
    forward_row(tuned, row);
    PORTABLE(forward_row)(portable, row);
    CHECK(both_within(ROW, 16 * Q));

    fill_both(ROW, NEAR_HALF_Q, pattern);
    inverse_row(tuned, row);
    PORTABLE(inverse_row)(portable, row);
    CHECK(both_within(ROW, 2 * Q));

    // Beyond the leaves that it is given, nothing may change.
    const size_t count = row + 1;
    fill_both(ROW, 16 * Q - 1, pattern);
    for (size_t i = 0; i < ROW; i++) {
        a[i] = pattern ? Q - 1 : residue(test_random());
    }
    multiply_leaves(tuned, a, row * (ROW / LEAF) + pattern, count);
    PORTABLE(multiply_leaves)(portable, a, row * (ROW / LEAF) + pattern, count);
    CHECK(both_within(count * LEAF, NEAR_HALF_Q));
    CHECK(memcmp(tuned + count * LEAF, portable + count * LEAF,
                 (ROW - count * LEAF) * sizeof *tuned) == 0);
}

#ifndef KPQC_STREAMING

// The other factor has few terms, so that the exact product is cheap, but its residues are dense.
static void check_product(unsigned pattern) {
    static int64_t sums[N];
    static poly f, arranged;
    memset(sums, 0, sizeof sums);
    memset(a, 0, sizeof a);
    fill(f.at, N, Q, pattern);
    for (size_t power = pattern; power < N; power += N / 5 - 1) {
        a[power] = random_within(Q);
        add_shifted(sums, f.at, power, a[power]);
    }
    PORTABLE(forward_columns)(a);
    for (size_t row = 0; row < ROWS; row++) {
        PORTABLE(forward_row)(a + row * ROW, row);
    }
    for (size_t i = 0; i < N; i++) {
        a[i] = residue(a[i]);
        portable[i] = residue(sums[i]);
    }
    arrange_public(&arranged, a);
    multiply_public(&f, &arranged);
    CHECK(congruent_and_within(f.at, portable, N, NEAR_HALF_Q));
}

#endif

void test_main(void) {
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++) {
        check_columns(pattern);
        for (size_t row = 0; row < ROWS; row++) {
            check_row(row, pattern);
        }
#ifndef KPQC_STREAMING
        check_product(pattern);
#endif
    }
}
