// The products of multiply.h against the compiler's own.
#include "check.h"
#include "multiply.h"

static int32_t high_word(int64_t value) {
    return (int32_t)((uint64_t)value >> 32);
}

static void check_pair(uint32_t a, uint32_t b) {
    CHECK(kpqc_multiply_unsigned(a, b) == (uint64_t)a * b);
    CHECK(kpqc_multiply_signed((int32_t)a, (int32_t)b) == (int64_t)(int32_t)a * (int32_t)b);
    const int32_t x = (int32_t)a, y = (int32_t)b;
    CHECK(kpqc_multiply_high(x, y, 0) == high_word((int64_t)x * y));
    CHECK(kpqc_multiply_high(x, y, 1u << 31) == high_word((int64_t)x * y + (1LL << 31)));
    CHECK(kpqc_scale_signed(x, b >> 16) == high_word((int64_t)x * (b >> 16)));
    CHECK(kpqc_scale_unsigned(a, b >> 16) == (uint64_t)a * (b >> 16) >> 32);
    CHECK(kpqc_multiply_shorts((int16_t)a, (int16_t)b) == (int64_t)(int16_t)a * (int16_t)b);
}

void test_main(void) {
    static const uint32_t halves[8] = {0, 1, 2, 0x7FFF, 0x8000, 0x8001, 0xFFFE, 0xFFFF};
    for (unsigned i = 0; i < 8 * 8 * 8 * 8; i++) {
        check_pair(halves[i % 8] << 16 | halves[i / 8 % 8],
                   halves[i / 64 % 8] << 16 | halves[i / 512]);
    }
    for (unsigned i = 0; i < 100000; i++) {
        const uint32_t a = test_random();
        check_pair(a, test_random());
    }
}
