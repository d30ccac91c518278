// Holds each tuned NTRU+ kernel against its portable twin, on random and extreme inputs.
// Built with portable kernels only, it still checks bounds and the definitions that it knows.
#include <stdbool.h>
#include <string.h>

#include "check.h"
#include "fenced.h"
#include "kernels.h"

#define ROUNDS (PATTERNS * PATTERNS)

typedef enum { RANDOM, HIGHEST, LOWEST, EITHER_END, SPARSE, PATTERNS } pattern;

static ALIGNED int16_t plain[N]; // for the portable kernel
static ALIGNED int16_t tuned[N];
static ALIGNED int16_t norms[2 * BLOCKS];
static unsigned turn;
static unsigned inverted; // how many inputs of check_inversion() had an inverse

static uint32_t random_below(uint32_t limit) {
    return (uint32_t)((uint64_t)test_random() * limit >> 32);
}

// The first input of a kernel goes through the patterns quickly and the second slowly, so that
// all pairs of extremes meet.
static pattern pattern_of(int input) {
    return (pattern)((input == 0 ? turn : turn / PATTERNS) % PATTERNS);
}

static int draw(int input, int low, int high) {
    const int any = low + (int)random_below((uint32_t)(high - low + 1));
    switch (pattern_of(input)) {
    case HIGHEST:
        return high;
    case LOWEST:
        return low;
    case EITHER_END:
        return random_below(2) ? high : low;
    case SPARSE:
        return random_below(8) ? 0 : any;
    default:
        return any;
    }
}

static size_t tuned_index(size_t i) {
    return value_index(i / BLOCK_LENGTH, i % BLOCK_LENGTH);
}

static void fill_blocks(int low, int high) {
    for (size_t i = 0; i < N; i++) {
        plain[i] = tuned[tuned_index(i)] = (int16_t)draw(0, low, high);
    }
}

static void fill_lanes(int bound) {
    for (size_t i = 0; i < N; i++) {
        plain[i] = tuned[i] = (int16_t)draw(0, -bound, bound);
    }
}

static void set_value(uint8_t *packed, size_t i, unsigned value) {
    uint8_t *bytes = packed + 3 * i / 2;
    const unsigned shift = i % 2 * 4;
    const unsigned word = ((bytes[0] | bytes[1] << 8) & ~(0xFFFu << shift)) | value << shift;
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
}

static uint8_t *some_packed(int input, size_t count) {
    uint8_t *packed = fenced(input, PACKED_BYTES(count), turn);
    for (size_t i = 0; i < count * BLOCK_LENGTH; i++) {
        set_value(packed, i, (unsigned)draw(input, 0, Q - 1));
    }
    return packed;
}

static uint8_t *some_ternary(void) {
    uint8_t *ternary = fenced(0, TERNARY_BYTES, turn);
    for (size_t i = 0; i < PLANE_BYTES; i++) {
        ternary[i] = (uint8_t)draw(0, 0, 255);
        ternary[PLANE_BYTES + i] = (uint8_t)draw(1, 0, 255);
    }
    return ternary;
}

typedef struct {
    size_t first, count;
} span;

static span some_span(void) {
    const size_t groups = BLOCKS / GROUP_BLOCKS;
    const size_t count = turn % 2 ? groups : 1 + random_below(groups);
    return (span){GROUP_BLOCKS * random_below(groups - count + 1), GROUP_BLOCKS * count};
}

static bool alike(int x, int y, int bound) {
    return (x - y) % Q == 0 && x >= -bound && x <= bound && y >= -bound && y <= bound;
}

// The first `count` blocks agree within the bound, and the rest were left alone.
static bool blocks_agree(size_t count, int bound) {
    for (size_t i = 0; i < N; i++) {
        const int16_t x = plain[i];
        const int16_t y = tuned[tuned_index(i)];
        if (i < count * BLOCK_LENGTH ? !alike(x, y, bound) : x != y) {
            return false;
        }
    }
    return true;
}

static bool lanes_agree(size_t length, int bound) {
    for (size_t i = 0; i < N; i++) {
        if (i < length ? !alike(plain[i], tuned[i], bound) : plain[i] != tuned[i]) {
            return false;
        }
    }
    return true;
}

// Every position gets its turn with a value that is too large.
static bool check_out_of_range(void) {
    uint8_t *packed = some_packed(0, BLOCKS);
    bool ok = true;
    for (size_t i = turn; i < N; i += ROUNDS) {
        ok = ok && !out_of_range(packed) && !PORTABLE(out_of_range)(packed);
        set_value(packed, i, (unsigned)(Q + draw(1, 0, 4095 - Q)));
        ok = ok && out_of_range(packed) && PORTABLE(out_of_range)(packed);
        set_value(packed, i, Q - 1);
    }
    return ok;
}

static bool packs_right(size_t count) {
    static uint8_t expected[POLY_BYTES];
    uint8_t *packed = fenced(0, PACKED_BYTES(count), turn);
    for (size_t i = 0; i < count * BLOCK_LENGTH; i++) {
        set_value(expected, i, (unsigned)(plain[i] + 10 * Q) % Q);
    }
    pack(packed, tuned, count);
    pack((uint8_t *)tuned, tuned, count);
    PORTABLE(pack)((uint8_t *)plain, plain, count);
    return memcmp(packed, expected, PACKED_BYTES(count)) == 0 &&
           memcmp(tuned, expected, PACKED_BYTES(count)) == 0 &&
           memcmp(plain, expected, PACKED_BYTES(count)) == 0;
}

// The rounds share out all 16-bit values.
static bool check_pack(void) {
    fill_blocks(INT16_MIN, INT16_MAX);
    bool ok = packs_right(some_span().count);
    for (size_t start = turn * N; start < 65536; start += ROUNDS * N) {
        for (size_t i = 0; i < N; i++) {
            plain[i] = tuned[tuned_index(i)] = (int16_t)(start + i);
        }
        ok = ok && packs_right(BLOCKS);
    }
    return ok;
}

static bool check_subtract_from(void) {
    const size_t count = some_span().count;
    const uint8_t *packed = some_packed(1, count);
    fill_blocks(Q - INT16_MAX, INT16_MAX);
    subtract_from(tuned, packed, count);
    PORTABLE(subtract_from)(plain, packed, count);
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
    const uint8_t *b = some_packed(1, s.count);
    fill_blocks(INT16_MIN, INT16_MAX);
    multiply(tuned, b, s.first, s.count);
    PORTABLE(multiply)(plain, b, s.first, s.count);
    return blocks_agree(s.count, REDUCED_BOUND);
}

static bool check_multiply_add(void) {
    const span s = some_span();
    const uint8_t *b = some_packed(0, s.count);
    const uint8_t *c = some_packed(1, s.count);
    fill_blocks(-TRANSFORMED_BOUND, TRANSFORMED_BOUND);
    multiply_add(tuned, b, c, s.first, s.count);
    PORTABLE(multiply_add)(plain, b, c, s.first, s.count);
    return blocks_agree(s.count, REDUCED_BOUND);
}

static bool check_multiply_lanes(void) {
    const uint8_t *b = some_packed(0, BLOCKS);
    const uint8_t *c = some_packed(1, BLOCKS);
    multiply_lanes(tuned, b, c);
    PORTABLE(multiply_lanes)(plain, b, c);
    return lanes_agree(N, REDUCED_BOUND);
}

// Where there is an inverse, its product with the input must be 1 in every block.
static bool check_inversion(void) {
    static uint8_t input[POLY_BYTES];
    const span s = some_span();
    const size_t count = s.count;
    fill_blocks(INT16_MIN, INT16_MAX);
    PORTABLE(pack)(input, plain, count);
    const bool singular = adjugate(tuned, norms, s.first, count) != 0;
    divide_by_norms(tuned, norms, count);
    if (singular != (PORTABLE(adjugate)(plain, norms, s.first, count) != 0)) {
        return false;
    }
    PORTABLE(divide_by_norms)(plain, norms, count);
    inverted += !singular;
    bool ok = singular || blocks_agree(count, REDUCED_BOUND);
    PORTABLE(multiply)(plain, input, s.first, count);
    for (size_t i = 0; i < count * BLOCK_LENGTH && !singular; i++) {
        ok = ok && plain[i] == (i % BLOCK_LENGTH == 0);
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

#ifndef KPQC_KERNELS_AVX2
static bool check_multiply_lane(void) {
    const uint8_t *b = some_packed(0, BLOCKS);
    const uint8_t *c = some_packed(1, BLOCKS);
    PORTABLE(multiply_lanes)(plain, b, c);
    for (size_t j = BLOCK_LENGTH; j-- > 0;) {
        multiply_lane(tuned + j * BLOCKS, b, c, j);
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
        CHECK(check_out_of_range());
        CHECK(check_pack());
        CHECK(check_subtract_from());
        CHECK(check_any_nonzero());
        CHECK(check_multiply());
        CHECK(check_multiply_add());
        CHECK(check_multiply_lanes());
        CHECK(check_inversion());
        CHECK(check_singular_blocks());
        CHECK(check_transform());
        CHECK(check_untransform_lane());
        CHECK(check_deposit_lane());
#ifndef KPQC_KERNELS_AVX2
        CHECK(check_multiply_lane());
        CHECK(check_folds());
        CHECK(check_transform_fold());
        CHECK(check_untransform_sixth());
#endif
    }
    CHECK(inverted >= ROUNDS / 2);
}
