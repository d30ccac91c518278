// The samplers on streams that no hash is likely to give.
#include <string.h>

#include "noise.h"
#include "plain.h"

#define LONGEST (7 * UNIFORM_STEP_BYTES)

static _Alignas(4) uint8_t room[1 + MLKEM_N / 4 * 3];
static poly p, expected;

static void check_uniform(size_t length, uint32_t kinds) {
    static const uint32_t edges[] = {Q, Q - 1, 4095, 0};
    static int16_t outputs[1 + LONGEST / 3 * 2];
    uint8_t *bytes = room + sizeof room - length;
    const size_t offered = length / 3 * 2;
    size_t count = 0;
    for (size_t i = 0; i < offered; i++) {
        const uint32_t kind = test_random() % kinds;
        const uint32_t value = kind < COUNT(edges) ? edges[kind] : test_random() % 4096;
        set_field(bytes, i, 12, value);
        if (value < Q) {
            expected.values[count++] = (int16_t)value;
        }
    }
    int16_t *out = outputs + COUNT(outputs) - offered;
    CHECK(sample_uniform(out, bytes, length) == count);
    CHECK(memcmp(out, expected.values, count * sizeof *out) == 0);
#ifdef KPQC_STREAMING
    CHECK(sample_uniform(out, memcpy((uint8_t *)out + length / 3, bytes, length), length) == count);
    CHECK(memcmp(out, expected.values, count * sizeof *out) == 0);
#endif
}

// Adds the noise to `expected`. In the first sixteen rounds each quarter is all eta or all -eta,
// which gives the largest folds.
static const uint8_t *make_stream(size_t eta, uint32_t round) {
    uint8_t *stream = room + sizeof room - MLKEM_N / 4 * eta;
    const uint32_t ones = (1u << eta) - 1;
    for (size_t i = 0; i < MLKEM_N; i++) {
        const uint32_t bits = round < 16 ? ones << eta * (round >> i / QUARTER & 1) : test_random();
        set_field(stream, i, 2 * eta, bits);
        expected.values[i] +=
            (int16_t)(__builtin_popcount(bits & ones) - __builtin_popcount(bits >> eta & ones));
    }
    return stream;
}

static void check_noise(uint32_t round) {
    expected = (poly){{0}};
    const uint8_t *stream = make_stream(MLKEM_ETA1, round);
    plain_ntt(&expected, 128);
    sample_transformed(&p, stream);
    CHECK(agrees(&p, &expected, TRANSFORM_BOUND));

    _Alignas(4) uint8_t packed[1 + PACKED_NOISE_BYTES];
    poly folded;
    pack_noise(packed + 1, stream);
    fold_poly(&folded, packed + 1);
    for (size_t i = 0; i < 4; i++) {
        fold_quarter(p.values + i * QUARTER, packed + 1, i);
    }
    CHECK(agrees(&p, &folded, FOLD_BOUND) && agrees(&folded, &p, FOLD_BOUND));

    for (size_t i = 0; i < MLKEM_N; i++) {
        p.values[i] = expected.values[i] = (int16_t)((int32_t)(test_random() % 3) * Q - Q);
    }
    add_error(&p, make_stream(MLKEM_ETA2, round));
    CHECK(memcmp(&p, &expected, sizeof p) == 0);
}

void test_main(void) {
    for (uint32_t round = 0; round < 7 * 64; round++) {
        check_uniform((1 + round % 7) * UNIFORM_STEP_BYTES, 1 + round % 8);
    }
    for (uint32_t round = 0; round < 48; round++) {
        check_noise(round);
    }
}
