// The field, and each kernel and its portable twin, against plain arithmetic.
#include <string.h>

#include "kernels.h"
#include "plain.h"

static void check_field(void) {
    CHECK(paloma_multiply(0x1234, 0x0ABC) == 0x1E92 && paloma_invert(0) == 0);
    for (uint32_t a = 1; a < PALOMA_FIELD_SIZE; a++) {
        const uint32_t b = a % 2 ? random_element() : PALOMA_FIELD_SIZE - 1;
        CHECK(paloma_multiply(a, b) == plain_product(a, b));
        CHECK(plain_product(a, paloma_invert(a)) == 1);
    }
}

static uint32_t lane_of(const paloma_slice *slice, size_t lane) {
    uint32_t element = 0;
    for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
        element |= (slice->part[b][lane / 32] >> lane % 32 & 1) << b;
    }
    return element;
}

// The digits of `choice` pick the arguments, so that every overlap occurs.
static void check_products(paloma_multiply_add_kernel *kernel) {
    for (unsigned choice = 0; choice < 64; choice++) {
        const unsigned a = choice % 4, b = choice / 4 % 4, c = choice / 16;
        paloma_slice before[4], after[4];
        test_random_bytes(before, sizeof before);
        memcpy(after, before, sizeof after);
        kernel(&after[0], &after[a], &after[b], &after[c]);
        CHECK(memcmp(after + 1, before + 1, 3 * sizeof *after) == 0);
        for (size_t l = 0; l < PALOMA_LANES; l++) {
            const uint32_t product = plain_product(lane_of(&before[a], l), lane_of(&before[b], l));
            CHECK(lane_of(&after[0], l) == (product ^ lane_of(&before[c], l)));
        }
    }
}

// For every divisor: the largest halfword, its largest multiple, one less, and a random one.
static void check_reduction(paloma_reduce_seed_kernel *kernel) {
    for (uint32_t turn = 0; turn < 4 * PALOMA_FIELD_SIZE / PALOMA_DRAWS; turn++) {
        const uint32_t first = turn / 4 * PALOMA_DRAWS;
        uint16_t reciprocals[PALOMA_DRAWS], expected[PALOMA_DRAWS], draws[PALOMA_DRAWS];
        uint8_t room[1 + PALOMA_SEED_BYTES];
        for (uint32_t k = 0, d = first + 1; k < PALOMA_DRAWS; k++, d++) {
            const uint32_t halfwords[4] = {0xFFFF, 0xFFFF / d * d, 0xFFFF / d * d - 1,
                                           test_random() & 0xFFFF};
            kpqc_store16(room + 1 + 2 * (PALOMA_DRAWS - 1 - k), (uint16_t)halfwords[turn % 4]);
            reciprocals[k] = (uint16_t)(0xFFFF / d);
            expected[k] = (uint16_t)(halfwords[turn % 4] % d);
        }
        kernel(draws, room + 1, first, reciprocals);
        CHECK(memcmp(draws, expected, sizeof draws) == 0);
    }
}

// Few values, so that rules chain; they include 0 and 2^15 - 1.
static uint16_t random_point(void) {
    return (uint16_t)((test_random() % 2 ? 0x7FFF : 0) ^ (test_random() & 0x4103));
}

static void check_rules(paloma_apply_rules_kernel *kernel) {
    for (size_t turn = 0; turn < 16; turn++) {
        const size_t point_count = 64 * (turn % 4 + 1), rule_count = 16 * (turn / 4 + 1);
        _Alignas(4) uint16_t points[256], expected[256];
        paloma_rule rules[64];
        for (size_t k = 0; k < 256; k++) {
            points[k] = expected[k] = random_point();
        }
        for (size_t r = 0; r < rule_count; r++) {
            const uint16_t from = random_point(), to = random_point();
            rules[r] = (paloma_rule){from * BOTH_HALVES, to * BOTH_HALVES};
            for (size_t k = 0; k < point_count; k++) {
                expected[k] = expected[k] == from ? to : expected[k];
            }
        }
        kernel(points, point_count, rules, rule_count);
        CHECK(memcmp(points, expected, sizeof points) == 0);
    }
}

static void check_columns(paloma_add_columns_kernel *kernel) {
    static uint8_t room[3 + 32 * PALOMA_COLUMN_BYTES];
    for (size_t count = 4; count <= 32; count += 4) {
        const size_t shift = count / 4 % 4;
        const uint8_t *const columns = room + sizeof room - count * PALOMA_COLUMN_BYTES - shift;
        const uint32_t selection = test_random();
        uint8_t sum[4 + PALOMA_COLUMN_BYTES], expected[sizeof sum];
        test_random_bytes(room, sizeof room);
        test_random_bytes(sum, sizeof sum);
        memcpy(expected, sum, sizeof sum);
        for (size_t i = 0; i < count * PALOMA_COLUMN_BYTES; i++) {
            const int selected = selection >> i / PALOMA_COLUMN_BYTES & 1;
            expected[shift + i % PALOMA_COLUMN_BYTES] ^= selected ? columns[i] : 0;
        }
        kernel(sum + shift, columns, selection, count);
        CHECK(memcmp(sum, expected, sizeof sum) == 0);
    }
}

static void check_masked(paloma_add_masked_kernel *kernel) {
    for (size_t turn = 0; turn < 2 * 70; turn++) {
        const size_t length = turn / 2, shift = test_random() % 4;
        uint8_t room[70], sum[4 + sizeof room], expected[sizeof sum];
        const uint8_t *const bytes = room + sizeof room - length;
        test_random_bytes(room, sizeof room);
        test_random_bytes(sum, sizeof sum);
        memcpy(expected, sum, sizeof sum);
        for (size_t i = 0; i < length && turn % 2; i++) {
            expected[shift + i] ^= bytes[i];
        }
        kernel(sum + shift, bytes, length, turn % 2 ? 0xFFFFFFFF : 0);
        CHECK(memcmp(sum, expected, sizeof sum) == 0);
    }
}

static void check_rows(paloma_add_rows_kernel *kernel) {
    for (size_t count = 0; count <= 3; count++) {
        paloma_tile source, tiles[3], expected[3];
        uint8_t room[1 + 3 * 32 * 4];
        test_random_bytes(&source, sizeof source);
        test_random_bytes(tiles, sizeof tiles);
        test_random_bytes(room, sizeof room);
        memcpy(expected, tiles, sizeof tiles);
        for (size_t bit = 0; bit < count * 32 * 32; bit++) {
            for (size_t w = 0; w < PALOMA_TILE_WORDS && room[1 + bit / 8] >> bit % 8 & 1; w++) {
                expected[bit / 1024].at[w][bit / 32 % 32] ^= source.at[w][bit % 32];
            }
        }
        kernel(tiles, count, &source, room + 1);
        CHECK(memcmp(tiles, expected, sizeof tiles) == 0);
    }
}

#define CHECK_TWINS(check, kernel) (check(paloma_##kernel), check(KPQC_NAME(kernel##_portable)))

void test_main(void) {
    check_field();
    CHECK_TWINS(check_products, multiply_add);
    CHECK_TWINS(check_reduction, reduce_seed);
    CHECK_TWINS(check_rules, apply_rules);
    CHECK_TWINS(check_columns, add_columns);
    CHECK_TWINS(check_masked, add_masked);
    CHECK_TWINS(check_rows, add_rows);
}
