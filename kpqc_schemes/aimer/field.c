#include "field.h"

#include "kernels.h"

void gf_add_all(gf *sums, const gf *terms, size_t count) {
    for (size_t i = 0; i < count; i++) {
        gf_add(&sums[i], &terms[i]);
    }
}

void gf_add_encoded(gf *sums, const uint8_t *terms, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t w = 0; w < GF_WORDS; w++, terms += sizeof(gf_word)) {
            sums[i].words[w] ^= gf_load_word(terms);
        }
    }
}

uint32_t gf_mask_nonzero(const gf *x) {
    uint64_t any = 0;
    for (size_t i = 0; i < GF_LIMBS; i++) {
        any |= x->limbs[i];
    }
    return kpqc_ct_mask_nonzero((uint32_t)(any | any >> 32));
}

KPQC_NOINLINE void gf_wipe_frames(void) {
    uint8_t frames[128 + 8 * AIMER_BYTES];
    kpqc_wipe(frames, sizeof frames);
}

void gf_mul(gf *x, const gf *factor) {
    gf product = {{0}};
    gf_mul_add(&product, x, factor);
    gf_wipe_frames();
    *x = product;
    kpqc_wipe(&product, sizeof product);
}

// Squaring AIMER_BITS times changes nothing.
static unsigned add_squarings(unsigned a, unsigned b) {
    return a + b < AIMER_BITS ? a + b : a + b - AIMER_BITS;
}

// Itoh and Tsujii's chain: each bit of `terms` doubles the factors in x, and adds one if set.
void gf_conjugate_product(gf *x, unsigned step, unsigned terms) {
    KPQC_ASSERT(step < AIMER_BITS && terms >= 1 && terms < 256);
    gf base = *x, conjugate;
    unsigned span = step; // the number of factors in x, times step
    for (int bit = 30 - __builtin_clz(terms); bit >= 0; bit--) {
        conjugate = *x;
        gf_square(&conjugate, span);
        gf_mul(x, &conjugate);
        span = add_squarings(span, span);
        if (terms >> bit & 1) {
            gf_square(x, step);
            gf_mul(x, &base);
            span = add_squarings(span, step);
        }
    }
    kpqc_wipe(&base, sizeof base);
    kpqc_wipe(&conjugate, sizeof conjugate);
}
