// The product of transform.c, with the same steps and bounds.
//
// The top layers take neighbouring columns in the lanes. Then the rows are transposed in two groups
// so that each has a lane, and no layer needs a shuffle. Lane i has row i in the first group and
// row 15 - i in the second, so the groups are each other's mirror images.
#include "generated/avx2_roots.h"
#include "kernels.h"
#include "vector.h"

#define VECTORS (N / LANES)
#define GROUPS (ROWS / LANES)

// A row's roots: those that split in two, level by level, and then the two levels of thirds.
#define ROOTS_PER_ROW (sizeof lane_roots / sizeof *lane_roots / ROWS)
#define HALVING_LEVEL(nodes) ((nodes) - 1)
#define UPPER_THIRDS (ROW / ODD_PART - 1)
#define LOWER_THIRDS (UPPER_THIRDS + ROW / 9 * 2)

// 64-bit products of the even lanes and of the odd.
typedef struct {
    wide_vector even, odd;
} products;

KPQC_INLINE __m256i odd_lanes(vector x) {
    return _mm256_shuffle_epi32((__m256i)x, 0xF5);
}

KPQC_INLINE products product(vector a, vector b) {
    return (products){(wide_vector)_mm256_mul_epi32((__m256i)a, (__m256i)b),
                      (wide_vector)_mm256_mul_epi32(odd_lanes(a), odd_lanes(b))};
}

KPQC_INLINE products plus_product(products sum, vector a, vector b) {
    const products more = product(a, b);
    return (products){sum.even + more.even, sum.odd + more.odd};
}

KPQC_INLINE vector clear_low_words(wide_vector x) {
    const __m256i multiple = _mm256_mul_epi32((__m256i)x, _mm256_set1_epi32(MINUS_Q_INVERSE));
    return (vector)(x + (wide_vector)_mm256_mul_epi32(multiple, _mm256_set1_epi32(Q)));
}

KPQC_INLINE vector reduced(products x) {
    const __m256i even = odd_lanes(clear_low_words(x.even));
    return (vector)_mm256_blend_epi32(even, (__m256i)clear_low_words(x.odd), 0xAA);
}

KPQC_INLINE vector scaled(vector x, vector factor) {
    return reduced(product(x, factor));
}

KPQC_INLINE void split_node(vector *f, size_t half, vector root) {
    for (size_t i = 0; i < half; i++) {
        const vector low = f[i], turned = scaled(f[half + i], root);
        f[i] = low + turned;
        f[half + i] = low - turned;
    }
}

KPQC_INLINE void join_node(vector *f, size_t half, vector mirror_root) {
    for (size_t i = 0; i < half; i++) {
        const vector left = f[i], right = f[half + i];
        f[i] = left + right;
        f[half + i] = scaled(right - left, mirror_root);
    }
}

static void split_columns(vector f[VECTORS]) {
    const vector rho = in_all_lanes(halving_roots[1]);
    for (size_t i = 0; i < VECTORS / 2; i++) {
        const vector low = f[i], high = f[VECTORS / 2 + i], turned = scaled(high, rho);
        f[i] = low + turned;
        f[VECTORS / 2 + i] = low + high - turned;
    }
    for (size_t nodes = 2, half = VECTORS / 4; nodes < ROWS; nodes *= 2, half /= 2) {
        for (size_t node = 0; node < nodes; node++) {
            split_node(f + 2 * half * node, half, in_all_lanes(halving_roots[nodes + node]));
        }
    }
}

static void join_columns(vector f[VECTORS]) {
    for (size_t nodes = ROWS / 2, half = ROW / LANES; nodes > 1; nodes /= 2, half *= 2) {
        for (size_t node = 0; node < nodes; node++) {
            join_node(f + 2 * half * node, half, in_all_lanes(halving_roots[2 * nodes - 1 - node]));
        }
    }
    for (size_t i = 0; i < VECTORS / 2; i++) {
        const vector left = f[i], right = f[VECTORS / 2 + i];
        const products low = product(left, in_all_lanes(LOW_FROM_LEFT));
        f[i] = reduced(plus_product(low, right, in_all_lanes(LOW_FROM_RIGHT)));
        f[VECTORS / 2 + i] = scaled(left - right, in_all_lanes(HIGH_FROM_DIFFERENCE));
    }
}

#if LEAF == 1

KPQC_INLINE void split_thirds(vector f[ROW], size_t third, const vector *roots) {
    for (vector *node = f; node < f + ROW; node += 3 * third, roots += 2) {
        for (vector *at = node; at < node + third; at++) {
            const vector low = at[0];
            const vector once = scaled(at[third], roots[0]);
            const vector twice = scaled(at[2 * third], roots[1]);
            const vector turned = scaled(once - twice, in_all_lanes(CUBE_ROOT));
            at[0] = low + once + twice;
            at[third] = low - twice + turned;
            at[2 * third] = low - once - turned;
        }
    }
}

// Goes backwards from the end of the level's roots.
KPQC_INLINE void join_thirds(vector f[ROW], size_t third, const vector *roots) {
    for (vector *node = f; node < f + ROW; node += 3 * third, roots -= 2) {
        for (vector *at = node; at < node + third; at++) {
            const vector left = at[0], middle = at[third], right = at[2 * third];
            const vector turned = scaled(middle - left, in_all_lanes(CUBE_ROOT));
            at[0] = left + middle + right;
            at[third] = scaled(right - left + turned, roots[-2]);
            at[2 * third] = scaled(right - middle - turned, roots[-1]);
        }
    }
}

// Multiplies below the last split in two.
KPQC_INLINE void multiply_odd_parts(vector f[ROW], const vector a[ROW], const vector *roots,
                                    const vector *mirror_roots) {
    split_thirds(f, 3, roots + UPPER_THIRDS);
    split_thirds(f, 1, roots + LOWER_THIRDS);
    for (size_t i = 0; i < ROW; i++) {
        f[i] = scaled(f[i], a[i]);
    }
    join_thirds(f, 1, mirror_roots + ROOTS_PER_ROW);
    join_thirds(f, 3, mirror_roots + LOWER_THIRDS);
}

#else

KPQC_INLINE vector dot(vector x, vector y, vector z, const vector a[LEAF]) {
    return reduced(plus_product(plus_product(product(x, a[0]), y, a[1]), z, a[2]));
}

KPQC_INLINE void multiply_odd_parts(vector f[ROW], const vector a[ROW], const vector *roots,
                                    const vector *mirror_roots) {
    (void)mirror_roots;
    for (size_t leaf = 0; leaf < ROW / LEAF; leaf++, f += LEAF, a += LEAF) {
        const vector root = roots[HALVING_LEVEL(ROW / LEAF / 2) + leaf / 2];
        const vector r = leaf % 2 ? -root : root;
        const vector f0 = f[0], f1 = f[1], f2 = f[2];
        const vector wrapped1 = scaled(f1, r), wrapped2 = scaled(f2, r);
        f[0] = dot(f0, wrapped2, wrapped1, a);
        f[1] = dot(f1, f0, wrapped2, a);
        f[2] = dot(f2, f1, f0, a);
    }
}

#endif

static void multiply_group(vector f[ROW], const vector a[ROW], size_t group) {
    const vector *roots = (const vector *)lane_roots + group * ROOTS_PER_ROW;
    const vector *mirror_roots = (const vector *)lane_roots + (1 - group) * ROOTS_PER_ROW;
    KPQC_UNROLL
    for (size_t nodes = 1, half = ROW / 2; half >= ODD_PART; nodes *= 2, half /= 2) {
        for (size_t node = 0; node < nodes; node++) {
            split_node(f + 2 * half * node, half, roots[HALVING_LEVEL(nodes) + node]);
        }
    }
    multiply_odd_parts(f, a, roots, mirror_roots);
    KPQC_UNROLL
    for (size_t nodes = ROW / (2 * ODD_PART), half = ODD_PART; nodes > 0; nodes /= 2, half *= 2) {
        for (size_t node = 0; node < nodes; node++) {
            join_node(f + 2 * half * node, half, mirror_roots[HALVING_LEVEL(2 * nodes) - 1 - node]);
        }
    }
    for (size_t i = 0; i < ROW / 2; i++) {
        f[i] -= ((f[i] + (1 << 22)) >> 23) * Q;
    }
}

// Transposes 8 by 8 words. The strides are those of the rows, in words.
KPQC_INLINE void transpose(int32_t *out, ptrdiff_t out_stride, const int32_t *in,
                           ptrdiff_t in_stride) {
    KPQC_UNROLL
    for (ptrdiff_t first = 0; first < LANES; first += 4) {
        __m256i rows[4];
        KPQC_UNROLL
        for (ptrdiff_t i = 0; i < 4; i++) {
            rows[i] = load_halves((const uint8_t *)(in + i * in_stride + first),
                                  (const uint8_t *)(in + (i + 4) * in_stride + first));
        }
        const __m256i pairs[2][2] = {
            {_mm256_unpacklo_epi32(rows[0], rows[1]), _mm256_unpacklo_epi32(rows[2], rows[3])},
            {_mm256_unpackhi_epi32(rows[0], rows[1]), _mm256_unpackhi_epi32(rows[2], rows[3])},
        };
        KPQC_UNROLL
        for (ptrdiff_t i = 0; i < 2; i++) {
            int32_t *to = out + (first + 2 * i) * out_stride;
            *(vector *)to = (vector)_mm256_unpacklo_epi64(pairs[i][0], pairs[i][1]);
            *(vector *)(to + out_stride) = (vector)_mm256_unpackhi_epi64(pairs[i][0], pairs[i][1]);
        }
    }
}

#define FIRST_OF_GROUP(group) ((group) * (N - ROW))
#define STRIDE_OF_GROUP(group) ((group) ? -ROW : ROW)

static void gather_group(int32_t lanes[ROW * LANES], const int32_t f[N], size_t group) {
    for (size_t i = 0; i < ROW; i += LANES) {
        transpose(lanes + i * LANES, LANES, f + FIRST_OF_GROUP(group) + i, STRIDE_OF_GROUP(group));
    }
}

void arrange_public(poly *a, const int32_t residues[N]) {
    for (size_t group = 0; group < GROUPS; group++) {
        gather_group(a->at + group * ROW * LANES, residues, group);
    }
}

void multiply_public(poly *f, const poly *a) {
    _Alignas(32) int32_t lanes[ROW * LANES];
    split_columns((vector *)f->at);
    for (size_t group = 0; group < GROUPS; group++) {
        gather_group(lanes, f->at, group);
        multiply_group((vector *)lanes, (const vector *)a->at + group * ROW, group);
        for (size_t i = 0; i < ROW; i += LANES) {
            transpose(f->at + FIRST_OF_GROUP(group) + i, STRIDE_OF_GROUP(group), lanes + i * LANES,
                      LANES);
        }
    }
    join_columns((vector *)f->at);
    kpqc_wipe(lanes, sizeof lanes);
}
