// The AVX2 transform. The contract is in kernels.h, the layout in layers.h, and the plain form in
// ../ntt.c.
#include "avx2/layers.h"
#include "bytes.h"
#include "kernels.h"

// Values grow by under 3q/4.
KPQC_INLINE void split2(vector x[2], factor w) {
    const vector y = times(x[1], w);
    x[1] = sub(x[0], y);
    x[0] = add(x[0], y);
}

// Values grow by under 3q/2.
KPQC_INLINE void split3(vector x[3], factor w, factor w_squared) {
    const vector y = times(x[1], w);
    const vector z = times(x[2], w_squared);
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

// Each value picks the byte of each plane that holds its bit, and then that bit.
KPQC_INLINE vector coefficients(vector branch, size_t v, vector weights) {
    static const ALIGNED uint16_t bytes[4][16] = EACH_VECTOR(ITS_BYTES);
    static const ALIGNED uint16_t bits[4][16] = EACH_VECTOR(ITS_BITS);
    // With four lanes, a block never straddles a byte.
    const vector both = _mm256_shuffle_epi8(branch, load(bytes[BLOCK_LENGTH == 4 ? 0 : v]));
    const vector set = _mm256_min_epu8(_mm256_and_si256(both, load(bits[v])), splat(0x0101));
    return _mm256_maddubs_epi16(set, weights);
}

// The modulus is (x^(N/2) + 722)(x^(N/2) - 723). Out: 3 * 724.
KPQC_INLINE void split_halves(vector *a, const uint8_t ternary[TERNARY_BYTES], int scale) {
    const vector weights = splat((int16_t)(scale - 256 * scale)); // bytes scale and -scale
    for (size_t branch = 0; branch < BRANCHES / 2; branch++, a += BRANCH_VECTORS) {
        const vector low_bits = branch_bits(ternary, branch);
        const vector high_bits = branch_bits(ternary, BRANCHES / 2 + branch);
        KPQC_UNROLL
        for (size_t v = 0; v < BRANCH_VECTORS; v++) {
            const vector low = coefficients(low_bits, v, weights);
            const vector high = coefficients(high_bits, v, weights);
            const vector product = _mm256_mullo_epi16(high, opaque(splat(722)));
            a[v] = sub(low, product);
            a[3 * SIXTH_VECTORS + v] = add(add(low, high), product);
        }
    }
}

// Splits each of `nodes` nodes into parts of `part` vectors.
KPQC_INLINE void split_outer(vector *a, size_t radix, size_t part, size_t nodes) {
    for (size_t node = 0; node < nodes; node++, a += radix * part) {
        const stored_factor *w = outer_roots + nodes - 2 + node * (radix - 1);
        const factor w1 = load_factor(w);
        const factor w2 = load_factor(w + radix - 2);
        for (size_t i = 0; i < part; i++) {
            vector x[3] = {a[i], a[part + i], a[(radix - 1) * part + i]};
            if (radix == 2) {
                split2(x, w1);
            } else {
                split3(x, w1, w2);
                a[2 * part + i] = x[2];
            }
            a[i] = x[0];
            a[part + i] = x[1];
        }
    }
}

KPQC_INLINE void split_inner(vector *a, size_t layer) {
    for (size_t pair = 0; pair < BRANCHES / 2; pair++, a += 2 * BRANCH_VECTORS) {
        const factor w = load_factor(inner_roots + layer * BRANCHES / 2 + pair);
        KPQC_UNROLL
        for (size_t v = 0; v < BRANCH_VECTORS; v++) {
            vector x[2] = {a[v], a[BRANCH_VECTORS + v]};
            if (layer == 0 && BRANCH_BLOCKS == 16) {
                exchange_halves(x);
            } else if (layer == 0) {
                interleave(x);
            }
            split2(x, w);
            interleave(x);
            if (layer == BRANCH_LAYERS - 1) {
                exchange_halves(x);
            }
            a[v] = x[0];
            a[BRANCH_VECTORS + v] = x[1];
        }
    }
}

// Out: 2173 + 8 * 3q/4, within TRANSFORMED_BOUND.
void transform(int16_t a[N], const uint8_t ternary[TERNARY_BYTES], int scale, int constant) {
    vector *vectors = (vector *)a;
    split_halves(vectors, ternary, scale);
    const vector addend = _mm256_setr_epi32(constant, 0, 0, 0, 0, 0, 0, 0);
    vectors[0] = add(vectors[0], addend);
    vectors[3 * SIXTH_VECTORS] = add(vectors[3 * SIXTH_VECTORS], addend);
    split_outer(vectors, 3, SIXTH_VECTORS, 2);
    split_outer(vectors, SIXTH_RADIX, BRANCH_VECTORS, 6);
    KPQC_UNROLL
    for (size_t layer = 0; layer < BRANCH_LAYERS; layer++) {
        split_inner(vectors, layer);
    }
}
