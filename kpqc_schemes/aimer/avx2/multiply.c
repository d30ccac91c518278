#include "avx2/carryless.h"

#include "kernels.h"

void gf_mul_add(gf *sum, const gf *a, const gf *b) {
    gf_wide wide = gf_widen(sum);
    gf_wide_mul_add(&wide, a, b);
    gf_wide_reduce(sum, wide);
}

// Each squaring waits for the last, so the element stays in registers, two limbs to each.
void gf_square(gf *x, unsigned times) {
    gf_pairs value = gf_load_pairs(x);
    for (; times > 0; times--) {
        gf_wide square = {{{0}}};
        KPQC_UNROLL
        for (size_t i = 0; i < GF_LIMBS; i++) {
            const __m128i pair = value.pairs[i / 2];
            square.parts[2 * i] = i % 2 ? _mm_clmulepi64_si128(pair, pair, 0x11)
                                        : _mm_clmulepi64_si128(pair, pair, 0x00);
        }
        value = gf_wide_to_pairs(square);
    }
    gf_store_pairs(x, value);
}
