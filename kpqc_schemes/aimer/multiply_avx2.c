#include "multiply_avx2.h"

#include "kernels.h"

void ON_AVX2(gf_mul_add)(gf *sum, const gf *a, const gf *b) {
    gf_wide wide = gf_widen(sum);
    gf_wide_mul_add(&wide, a, b);
    gf_wide_reduce(sum, wide);
}

void ON_AVX2(gf_square)(gf *x, unsigned times) {
    for (; times > 0; times--) {
        gf_wide square = {{{0}}};
        KPQC_UNROLL
        for (size_t i = 0; i < GF_LIMBS; i++) {
            square.parts[2 * i] = _mm_clmulepi64_si128(load_limb(x, i), load_limb(x, i), 0x00);
        }
        gf_wide_reduce(x, square);
    }
}
