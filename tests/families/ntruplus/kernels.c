// Holds each tuned NTRU+ kernel against its portable twin, on random and extreme inputs.
// Built with portable kernels only, it still checks bounds and the definitions that it knows.
#include "inputs.h"

#ifdef NTRUPLUS_ROUND_2
#include "round2_format.h"
#else
#include "final_format.h"
#endif

static ALIGNED int16_t norms[2 * BLOCKS];
static unsigned inverted; // how many inputs of check_inversion() had an inverse

static bool check_subtract_from(void) {
    const size_t count = some_span().count;
    const twins b = some_operand(1, count);
    fill_blocks(OPERAND_BOUND - INT16_MAX, INT16_MAX);
    subtract_from(tuned, b.tuned, count);
    PORTABLE(subtract_from)(plain, b.plain, count);
    return blocks_agree(count, INT16_MAX);
}

// One value among multiples of q is next to a multiple, or anywhere.
static bool check_any_nonzero(void) {
    for (size_t i = 0; i < N; i++) {
        plain[i] = (int16_t)(Q * draw(0, -9, 9));
    }
    bool ok = !any_nonzero(plain, BLOCKS) && !PORTABLE(any_nonzero)(plain, BLOCKS);
    for (size_t i = turn; i < N; i += ROUNDS) {
        const int16_t multiple = plain[i];
        const int step = (int)random_below(2) * (int)random_below(Q / 2 - 100) + 1;
        plain[i] = (int16_t)(multiple + (random_below(2) ? step : -step));
        ok = ok && any_nonzero(plain, BLOCKS) && PORTABLE(any_nonzero)(plain, BLOCKS);
        plain[i] = multiple;
    }
    return ok;
}

static bool check_multiply(void) {
    const span s = some_span();
    const twins b = some_operand(1, s.count);
    fill_blocks(INT16_MIN, INT16_MAX);
    multiply(tuned, b.tuned, s.first, s.count);
    PORTABLE(multiply)(plain, b.plain, s.first, s.count);
#ifdef KPQC_KERNELS_AVX2
    return blocks_agree(s.count, INT16_MAX);
#else
    return blocks_agree(s.count, REDUCED_BOUND);
#endif
}

static bool check_multiply_add(void) {
    const span s = some_span();
    const twins b = some_operand(0, s.count);
    const twins c = some_operand(1, s.count);
    fill_blocks(-TRANSFORMED_BOUND, TRANSFORMED_BOUND);
    multiply_add(tuned, b.tuned, c.tuned, s.first, s.count);
    PORTABLE(multiply_add)(plain, b.plain, c.plain, s.first, s.count);
    return blocks_agree(s.count, INT16_MAX);
}

// Where there is an inverse, its product with the input must be KEY_SCALE in every block.
static bool check_inversion(void) {
    static ALIGNED int16_t input[N];
    const span s = some_span();
    const size_t count = s.count;
    fill_blocks(INT16_MIN, INT16_MAX);
#ifdef NTRUPLUS_ROUND_2
    for (size_t i = 0; i < N; i++) {
        input[i] = (int16_t)((plain[i] + 10 * Q) % Q);
    }
#else
    PORTABLE(pack)((uint8_t *)input, plain, count);
#endif
    const bool singular = adjugate(tuned, norms, s.first, count) != 0;
    divide_by_norms(tuned, norms, count);
    if (singular != (PORTABLE(adjugate)(plain, norms, s.first, count) != 0)) {
        return false;
    }
    PORTABLE(divide_by_norms)(plain, norms, count);
    inverted += !singular;
    bool ok = singular || blocks_agree(count, REDUCED_BOUND);
    PORTABLE(multiply)(plain, (const operand *)input, s.first, count);
    for (size_t i = 0; i < count * BLOCK_LENGTH && !singular; i++) {
        ok = ok && plain[i] == (i % BLOCK_LENGTH == 0 ? KEY_SCALE : 0);
    }
    return ok;
}

// Every block gets its turn as the only one without an inverse.
static bool check_singular_blocks(void) {
    bool ok = true;
    for (size_t zero = turn; zero < BLOCKS + ROUNDS; zero += ROUNDS) {
        for (size_t i = 0; i < N; i++) {
            const bool one = i % BLOCK_LENGTH == 0 && i / BLOCK_LENGTH != zero;
            plain[i] = tuned[tuned_index(i)] = (int16_t)(one + Q * ((int)((i + turn) % 19) - 9));
        }
        ok = ok && (adjugate(tuned, norms, 0, BLOCKS) != 0) == (zero < BLOCKS) &&
             (PORTABLE(adjugate)(plain, norms, 0, BLOCKS) != 0) == (zero < BLOCKS);
    }
    return ok;
}

static bool check_transform(void) {
    const uint8_t *ternary = some_ternary();
    bool ok = true;
    for (int form = 0; form < 4; form++) {
        transform(tuned, ternary, 1 + (form & 2), form & 1);
        PORTABLE(transform)(plain, ternary, 1 + (form & 2), form & 1);
        ok = ok && blocks_agree(BLOCKS, TRANSFORMED_BOUND);
    }
    return ok;
}

static bool check_product_mod_3(void) {
    static uint8_t twin[TERNARY_BYTES];
    const twins b = some_operand(0, BLOCKS);
    const twins c = some_operand(1, BLOCKS);
    uint8_t *ternary = fenced(2, TERNARY_BYTES, turn);
    product_mod_3(ternary, tuned, b.tuned, c.tuned);
    PORTABLE(product_mod_3)(twin, plain, b.plain, c.plain);
    return memcmp(ternary, twin, TERNARY_BYTES) == 0;
}

#ifndef KPQC_KERNELS_AVX2
static void fill_lanes(int bound) {
    for (size_t i = 0; i < N; i++) {
        plain[i] = tuned[i] = (int16_t)draw(0, -bound, bound);
    }
}

static bool lanes_agree(size_t length, int bound) {
    for (size_t i = 0; i < N; i++) {
        if (i < length ? !alike(plain[i], tuned[i], bound) : plain[i] != tuned[i]) {
            return false;
        }
    }
    return true;
}

static bool check_multiply_lanes(void) {
    const twins b = some_operand(0, BLOCKS);
    const twins c = some_operand(1, BLOCKS);
    multiply_lanes(tuned, b.tuned, c.tuned);
    PORTABLE(multiply_lanes)(plain, b.plain, c.plain);
    return lanes_agree(N, REDUCED_BOUND);
}

static bool check_untransform_lane(void) {
    fill_lanes(REDUCED_BOUND);
    untransform_lane(tuned);
    PORTABLE(untransform_lane)(plain);
    return lanes_agree(BLOCKS, Q / 2);
}

// The rounds share out all values.
static bool check_deposit_lane(void) {
    static uint8_t expected[TERNARY_BYTES];
    static uint8_t twin[TERNARY_BYTES];
    uint8_t *ternary = fenced(0, TERNARY_BYTES, turn);
    memset(expected, 0, TERNARY_BYTES);
    memset(twin, 0, TERNARY_BYTES);
    memset(ternary, 0, TERNARY_BYTES);
    for (size_t j = 0; j < BLOCK_LENGTH; j++) {
        for (size_t block = 0; block < BLOCKS; block++) {
            const size_t i = block * BLOCK_LENGTH + j;
            plain[block] = (int16_t)((int)((turn * N + i) * 1000 % Q) - Q / 2);
            const int residue = (plain[block] + 3 * Q) % 3;
            expected[i / 8] |= (uint8_t)((residue == 1) << i % 8);
            expected[PLANE_BYTES + i / 8] |= (uint8_t)((residue == 2) << i % 8);
        }
        deposit_lane(ternary, plain, j);
        PORTABLE(deposit_lane)(twin, plain, j);
    }
    return memcmp(ternary, expected, TERNARY_BYTES) == 0 &&
           memcmp(twin, expected, TERNARY_BYTES) == 0;
}

static bool check_multiply_lane(void) {
    const operand *b = some_operand(0, BLOCKS).plain;
    const operand *c = some_operand(1, BLOCKS).plain;
    PORTABLE(multiply_lanes)(plain, b, c);
    for (size_t j = BLOCK_LENGTH; j-- > 0;) {
        for (size_t first = BLOCKS; first > 0;) {
            first -= LANE_BLOCKS;
            const size_t offset = OPERAND_LENGTH(first);
            multiply_lane(tuned + j * BLOCKS + first, b + offset, c + offset, j, first);
        }
    }
    return lanes_agree(N, REDUCED_BOUND);
}

static bool check_folds(void) {
    const uint8_t *ternary = some_ternary();
    const int scales[] = {1, 3, -SIXTH_BLOCKS, SIXTH_BLOCKS};
    bool ok = true;
    for (size_t which = 0; which < 6; which++) {
        const int scale = scales[(turn + which) % 4];
        fill_lanes(UNTRANSFORMED_BOUND);
        fold_add(tuned, ternary, which, scale);
        PORTABLE(fold_add)(plain, ternary, which, scale);
        ok = ok && lanes_agree(SIXTH_LENGTH, UNTRANSFORMED_BOUND + FOLDED_BOUND);
        fold(tuned, ternary, which, scale);
        PORTABLE(fold)(plain, ternary, which, scale);
        ok = ok && lanes_agree(SIXTH_LENGTH, FOLDED_BOUND - 1);
    }
    return ok;
}

static bool check_transform_fold(void) {
    bool ok = true;
    for (size_t which = 0; which < 6; which++) {
        fill_lanes(FOLDED_BOUND);
        transform_fold(tuned, which);
        PORTABLE(transform_fold)(plain, which);
        ok = ok && lanes_agree(SIXTH_LENGTH, TRANSFORMED_BOUND);
    }
    return ok;
}

static bool check_untransform_sixth(void) {
    bool ok = true;
    for (size_t which = 0; which < 6; which++) {
        fill_lanes(REDUCED_BOUND);
        untransform_sixth(tuned, which);
        PORTABLE(untransform_sixth)(plain, which);
        ok = ok && lanes_agree(SIXTH_LENGTH, UNTRANSFORMED_BOUND);
    }
    return ok;
}
#endif

void test_main(void) {
    for (turn = 0; turn < ROUNDS; turn++) {
        check_format();
        CHECK(check_subtract_from());
        CHECK(check_any_nonzero());
        CHECK(check_multiply());
        CHECK(check_multiply_add());
        CHECK(check_inversion());
        CHECK(check_singular_blocks());
        CHECK(check_transform());
        CHECK(check_product_mod_3());
#ifndef KPQC_KERNELS_AVX2
        CHECK(check_multiply_lanes());
        CHECK(check_untransform_lane());
        CHECK(check_deposit_lane());
        CHECK(check_multiply_lane());
        CHECK(check_folds());
        CHECK(check_transform_fold());
        CHECK(check_untransform_sixth());
#endif
    }
    CHECK(inverted >= ROUNDS / 2);
}
