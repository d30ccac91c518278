// The products of multiply.h against the compiler's own.
#include "check.h"
#include "multiply.h"

static void check_pair(uint32_t a, uint32_t b) {
    CHECK(kpqc_multiply_unsigned(a, b) == (uint64_t)a * b);
    CHECK(kpqc_multiply_signed((int32_t)a, (int32_t)b) == (int64_t)(int32_t)a * (int32_t)b);
    const int64_t product = (int64_t)(int32_t)a * (int32_t)b;
    CHECK(kpqc_multiply_high((int32_t)a, (int32_t)b, 0) == product >> 32);
    CHECK(kpqc_multiply_high((int32_t)a, (int32_t)b, 1u << 31) == (product + (1LL << 31)) >> 32);
    CHECK(kpqc_scale_signed((int32_t)a, b >> 16) == ((int64_t)(int32_t)a * (b >> 16)) >> 32);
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
