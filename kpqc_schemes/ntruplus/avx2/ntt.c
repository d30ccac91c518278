// The AVX2 transform. The contract is in kernels.h, the layout in layers.h, and the plain form in
// ../ntt.c.
#include "avx2/layers.h"
#include "bytes.h"
#include "kernels.h"

// Values grow by under 3q/4.
KPQC_INLINE void split2(vector x[2], const stored_factor *w) {
    const vector y = times(x[1], load_factor(w));
    x[1] = sub(x[0], y);
    x[0] = add(x[0], y);
}

// Values grow by under 3q/2.
KPQC_INLINE void split3(vector x[3], const stored_factor w[2]) {
    const vector y = times(x[1], load_factor(w));
    const vector z = times(x[2], load_factor(w + 1));
    const vector t = times(sub(y, z), constant_factor(CUBE_ROOT_OF_UNITY));
    x[1] = add(sub(x[0], z), t);
    x[2] = sub(sub(x[0], y), t);
    x[0] = add(add(x[0], y), z);
}

// A branch's bits of the plus and of the minus plane, in each half. The load of the second ends
// where the branch does, and so starts MINUS_START - 8 bytes early.
#define BRANCH_BYTES (BRANCH_LENGTH / 8)
#define MINUS_START (16 - BRANCH_BYTES)

KPQC_INLINE vector branch_bits(const uint8_t ternary[TERNARY_BYTES], size_t branch) {
    const uint8_t *plus = ternary + branch * BRANCH_BYTES;
    const uint8_t *minus = plus + PLANE_BYTES + BRANCH_BYTES - 8;
    return _mm256_blend_epi32(_mm256_set1_epi64x((int64_t)kpqc_load64(plus)),
                              _mm256_set1_epi64x((int64_t)kpqc_load64(minus)), 0xCC);
}

// The coefficient that value i of a branch's vector v starts from.
#define PLACE(v, i) (BLOCK_LENGTH * ((i) % BRANCH_BLOCKS) + (v) + 2 * ((i) / BRANCH_BLOCKS))
#define ITS_BYTES(v, i) (0x0101 * (PLACE(v, i) / 8) + (MINUS_START << 8))
#define ITS_BITS(v, i) (0x0101u << PLACE(v, i) % 8)
#define FOUR(f, v, i) f(v, i), f(v, i + 1), f(v, i + 2), f(v, i + 3)
#define SIXTEEN(f, v) {FOUR(f, v, 0), FOUR(f, v, 4), FOUR(f, v, 8), FOUR(f, v, 12)}
#define EACH_VECTOR(f) {SIXTEEN(f, 0), SIXTEEN(f, 1), SIXTEEN(f, 2), SIXTEEN(f, 3)}

// From the planes to the six folds, for vector v of each branch. Out: 3 * 724 + 1 + 3q/2.
KPQC_INLINE void fold_vector(vector *a, const uint8_t ternary[TERNARY_BYTES], int scale,
                             int constant, size_t v) {
    // Each value picks the byte of each plane that holds its bit, and then that bit.
    static const ALIGNED uint16_t bytes[4][16] = EACH_VECTOR(ITS_BYTES);
    static const ALIGNED uint16_t bits[4][16] = EACH_VECTOR(ITS_BITS);
    const vector weights = splat((int16_t)(scale - 256 * scale)); // bytes scale and -scale
    vector addend = _mm256_setr_epi32(v == 0 ? constant : 0, 0, 0, 0, 0, 0, 0, 0);

    for (size_t branch = 0; branch < SIXTH_RADIX; branch++) {
        vector x[6];
        KPQC_UNROLL
        for (size_t t = 0; t < 6; t++) {
            const vector both =
                _mm256_shuffle_epi8(branch_bits(ternary, t * SIXTH_RADIX + branch), load(bytes[v]));
            const vector set =
                _mm256_min_epu8(_mm256_and_si256(both, load(bits[v])), splat(0x0101));
            x[t] = _mm256_maddubs_epi16(set, weights);
        }
        x[0] = add(x[0], addend);
        addend = _mm256_setzero_si256();
        KPQC_UNROLL
        for (size_t t = 0; t < 3; t++) {
            const vector product = _mm256_mullo_epi16(x[3 + t], splat(722));
            x[3 + t] = add(add(x[t], x[3 + t]), product);
            x[t] = sub(x[t], product);
        }
        split3(x, outer_roots + OF_HALF(0));
        split3(x + 3, outer_roots + OF_HALF(1));
        KPQC_UNROLL
        for (size_t t = 0; t < 6; t++) {
            a[t * SIXTH_VECTORS + branch * BRANCH_VECTORS + v] = x[t];
        }
    }
}

KPQC_INLINE void split_sixth(vector a[SIXTH_VECTORS], const stored_factor *w) {
    KPQC_UNROLL
    for (size_t v = 0; v < BRANCH_VECTORS; v++) {
        vector x[SIXTH_RADIX];
        KPQC_UNROLL
        for (size_t i = 0; i < SIXTH_RADIX; i++) {
            x[i] = a[i * BRANCH_VECTORS + v];
        }
#if SIXTH_RADIX == 2
        split2(x, w);
#else
        split3(x, w);
#endif
        KPQC_UNROLL
        for (size_t i = 0; i < SIXTH_RADIX; i++) {
            a[i * BRANCH_VECTORS + v] = x[i];
        }
    }
}

KPQC_INLINE void interleave(vector x[2]) {
    const vector low = _mm256_unpacklo_epi16(x[0], x[1]);
    x[1] = _mm256_unpackhi_epi16(x[0], x[1]);
    x[0] = low;
}

KPQC_INLINE void split_two_branches(vector a[2 * BRANCH_VECTORS], const stored_factor *w) {
    vector x[BRANCH_VECTORS][2];
    KPQC_UNROLL
    for (size_t v = 0; v < BRANCH_VECTORS; v++) {
        x[v][0] = a[v];
        x[v][1] = a[BRANCH_VECTORS + v];
#if BRANCH_BLOCKS == 16
        exchange_halves(x[v]);
#else
        interleave(x[v]);
#endif
    }
    KPQC_UNROLL
    for (size_t layer = 0; layer < BRANCH_LAYERS; layer++) {
        KPQC_UNROLL
        for (size_t v = 0; v < BRANCH_VECTORS; v++) {
            split2(x[v], w + layer);
            interleave(x[v]);
        }
    }
    KPQC_UNROLL
    for (size_t v = 0; v < BRANCH_VECTORS; v++) {
        exchange_halves(x[v]);
        a[v] = x[v][0];
        a[BRANCH_VECTORS + v] = x[v][1];
    }
}

// Out: 2173 + 8 * 3q/4, within TRANSFORMED_BOUND.
void transform(int16_t a[N], const uint8_t ternary[TERNARY_BYTES], int scale, int constant) {
    vector *vectors = (vector *)a;
    for (size_t v = 0; v < BRANCH_VECTORS; v++) {
        fold_vector(vectors, ternary, scale, constant, v);
    }
    for (size_t which = 0; which < 6; which++) {
        split_sixth(vectors + which * SIXTH_VECTORS, outer_roots + OF_SIXTH(which));
    }
    for (size_t pair = 0; pair < BRANCHES / 2; pair++) {
        split_two_branches(vectors + 2 * pair * BRANCH_VECTORS, inner_roots + pair * BRANCH_LAYERS);
    }
}
