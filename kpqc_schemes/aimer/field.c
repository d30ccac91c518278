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

void gf_mul(gf *x, const gf *factor) {
    gf product = {{0}};
    gf_mul_add(&product, x, factor);
    *x = product;
    kpqc_wipe(&product, sizeof product);
}

// Itoh and Tsujii's chain: each bit of e doubles the ones in the exponent, and adds one if set.
void gf_mersenne_power(gf *x, unsigned e) {
    KPQC_ASSERT(e >= 1 && e < AIMER_BITS);
    gf base = *x, conjugate;
    for (int bit = 30 - __builtin_clz(e); bit >= 0; bit--) {
        conjugate = *x;
        gf_square(&conjugate, e >> (bit + 1));
        gf_mul(x, &conjugate);
        if (e >> bit & 1) {
            gf_square(x, 1);
            gf_mul(x, &base);
        }
    }
    kpqc_wipe(&base, sizeof base);
    kpqc_wipe(&conjugate, sizeof conjugate);
}

// 1 / (2^e - 1) has the bits k * e mod AIMER_BITS for k < ones. Those are spread as evenly as can
// be: turned down by one place, they are a Christoffel word, which Euclid's algorithm builds from
// two words u = 0 and v = 1 by replacing one or the other with uv. That takes AIMER_BITS squarings.
void gf_mersenne_root(gf *x, unsigned ones) {
    KPQC_ASSERT(ones >= 1 && ones < AIMER_BITS);
    unsigned u_count = AIMER_BITS - ones, u_length = 1, v_count = ones, v_length = 1;
    gf low = {{1}}, product; // `low` is the power u, and x the power v moved up above u
    gf_square(x, 1);
    for (;;) {
        gf_clear(&product);
        gf_mul_add(&product, x, &low);
        if (u_count == v_count) {
            break;
        }
        if (u_count > v_count) {
            *x = product;
            gf_square(x, u_length);
            u_count -= v_count;
            v_length += u_length;
        } else {
            low = product;
            gf_square(x, v_length);
            v_count -= u_count;
            u_length += v_length;
        }
    }
    KPQC_ASSERT(u_count == 1);
    *x = product;
    gf_square(x, 1);
    kpqc_wipe(&low, sizeof low);
    kpqc_wipe(&product, sizeof product);
}
