// Packing, the samplers' kernels and rounding, each against its definition.
#include "exact.h"
#include "fields.h"
#include "rounding.h"

#define GUARD 0xA7

static int32_t values[ROW], expected[ROW];

static void check_fields(field_format format, size_t count) {
    // The input ends with its array, so that AddressSanitizer sees a read beyond it.
    static uint8_t room[ROW_BYTES(MASK_BITS)], out[1 + sizeof room + 1];
    const size_t length = count / RUN * format.bits;
    const uint8_t *in = room + sizeof room - length;
    test_random_bytes(room, sizeof room);
    memset(out, GUARD, sizeof out);
    unpack_fields(values, in, count, format);
    add_fields(values, in, count, format);
    for (size_t i = 0; i < count; i++) {
        const int32_t value = format.offset + format.sign * (int32_t)get_field(in, i, format.bits);
        CHECK(values[i] == 2 * value);
        values[i] = value + random_within(7) * (1 << format.bits);
    }
    pack_fields(out + 1, values, count, format);
    CHECK(memcmp(out + 1, in, length) == 0 && out[0] == GUARD && out[1 + length] == GUARD);
}

// Draws pass or fail by the bits of `passing`, and lie at the end of the output.
static void check_uniform(uint32_t passing, size_t count) {
    uint8_t *draws = (uint8_t *)(values + count) - 3 * count;
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t noise = test_random() % (Q / 2);
        const uint32_t choices[2][3] = {{Q, Q + noise, 0xFFFFFF}, {Q - 1, noise, 0}};
        const uint32_t draw = choices[passing >> i & 1][test_random() % 3];
        memcpy(draws + 3 * i, &draw, 3);
        if (draw < Q) {
            expected[found++] = (int32_t)draw;
        }
    }
    CHECK(keep_uniform(values, draws, count) == found);
    CHECK(memcmp(values, expected, found * sizeof *values) == 0);
}

static void check_ternary(uint32_t draws) {
    uint32_t fields = 0, bits = 0, wanted = 0;
    for (unsigned i = 0; i < 16; i += 2) {
        if ((draws >> i & 3) != 3) {
            wanted |= 1u << i;
            fields |= (draws >> i & 3) << bits;
            bits += SECRET_BITS;
        }
    }
    CHECK(keep_ternary(draws, wanted) == fields);
}

static int32_t high_part(int32_t x) {
    return (residue(x) + GAMMA2 - 1) / STEP % HIGHS;
}

static int32_t low_part(int32_t x) {
    const int32_t low = residue(x) - high_part(x) * STEP;
    return low > Q / 2 ? low - Q : low;
}

static void check_parts(int32_t first) {
    uint8_t hints[ROW_BYTES(1)];
    for (int32_t i = 0; i < ROW; i++) {
        values[i] = (first + i) % Q;
    }
    split_row(values);
    for (int32_t i = 0; i < ROW; i++) {
        CHECK(values[i] == low_part(first + i) * HIGHS + high_part(first + i));
        values[i] = first + i + (i % 3 - 1) * 127 * Q;
    }
    memset(hints, 0xFF, sizeof hints);
    hints[0] = 0x55;
    use_hints(values, hints);
    for (int32_t i = 0; i < ROW; i++) {
        const int32_t step = get_bit(hints, (size_t)i) * (low_part(first + i) > 0 ? 1 : -1);
        CHECK((values[i] - high_part(first + i) - step) % HIGHS == 0);
    }
}

static void check_hints_and_margins(int32_t high, int32_t first_low) {
    uint8_t hints[ROW_BYTES(1)];
    for (int32_t i = 0; i < ROW; i++) {
        const int32_t low = first_low + i;
        values[i] = low * HIGHS + high;
        CHECK((low_margin(values[i]) < 0) == (low >= GAMMA2 - BETA || low <= BETA - GAMMA2));
    }
    uint32_t count = make_hints(hints, values);
    for (int32_t i = 0; i < ROW; i++) {
        const bool moved = high_part(high * STEP + first_low + i) != high;
        CHECK(get_bit(hints, (size_t)i) == moved);
        count -= moved;
    }
    CHECK(count == 0);
}

void test_main(void) {
    for (size_t count = RUN; count <= ROW; count += RUN) {
        check_fields(SECRET_FIELDS, count);
        check_fields(HIGH_FIELDS, count);
        check_fields(T0_FIELDS, count);
        check_fields(T1_FIELDS, count);
        check_fields(MASK_FIELDS, count);
    }
    for (uint32_t passing = 0; passing < 256; passing++) {
        check_uniform(passing | test_random() << 8, RUN * (1 + passing % 3));
    }
    for (uint32_t draws = 0; draws <= 0xFFFF; draws += 3) {
        check_ternary(draws);
    }
    // Where a high part changes, and where a low part changes sign. In between all is linear.
    for (int32_t edge = 1 - Q; edge < Q; edge += GAMMA2) {
        check_parts(edge - ROW / 2);
    }
    for (int32_t high = 0; high < HIGHS; high++) {
        check_hints_and_margins(high, -GAMMA2 - 4);
        check_hints_and_margins(high, GAMMA2 + 4 - ROW);
    }
    CHECK(response_margin(GAMMA1 - BETA) < 0 && response_margin(GAMMA1 - BETA - 1) >= 0);
    CHECK(response_margin(BETA - GAMMA1) < 0 && response_margin(BETA - GAMMA1 + 1) >= 0);
}
