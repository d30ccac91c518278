// The AVX2 transform. The contracts are in kernels.h, and the plain form in ../ntt.c.
//
// Lanes are transformed apart. The first three layers work between vectors, and leave one node in
// each. The last four take two such nodes, one to each 128-bit half of two vectors: interleaving
// the vectors then brings the next layer's partners opposite each other, and doing so four times
// restores the order.
#include "avx2/vector.h"
#include "bytes.h"
#include "kernels.h"
#include "roots.h"

#define GROUPS (BLOCKS / GROUP_BLOCKS)

KPQC_INLINE factor constant_factor(int16_t w) {
    return prepare(splat(w));
}

// The roots that groups `group` and `group` + 1 need in one of the last four layers. After `layer`
// interleavings, the low `layer` bits of a value's place tell its node.
KPQC_INLINE factor inner_roots(const int16_t *table, size_t group, int layer) {
    const int16_t *entries = table + ((GROUPS + group) << layer);
    const vector bytes = _mm256_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0,
                                          1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const vector repeat = _mm256_and_si256(bytes, _mm256_set1_epi8((char)((2 << layer) - 1)));
    return prepare(_mm256_shuffle_epi8(load_halves(entries, entries + (1 << layer)), repeat));
}

// Exchanges the upper half of x[0] with the lower half of x[1].
KPQC_INLINE void exchange_halves(vector x[2]) {
    const vector low = _mm256_permute2x128_si256(x[0], x[1], 0x20);
    x[1] = _mm256_permute2x128_si256(x[0], x[1], 0x31);
    x[0] = low;
}

KPQC_INLINE void interleave(vector x[2]) {
    const vector low = _mm256_unpacklo_epi16(x[0], x[1]);
    x[1] = _mm256_unpackhi_epi16(x[0], x[1]);
    x[0] = low;
}

KPQC_INLINE void deinterleave(vector x[2]) {
    const vector even_first = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
    const vector low = _mm256_shuffle_epi8(x[0], even_first);
    const vector high = _mm256_shuffle_epi8(x[1], even_first);
    x[0] = _mm256_unpacklo_epi64(low, high);
    x[1] = _mm256_unpackhi_epi64(low, high);
}

// Values grow by under 3q/4.
KPQC_INLINE void split2(vector x[2], factor w) {
    const vector y = times(x[1], w);
    x[1] = sub(x[0], y);
    x[0] = add(x[0], y);
}

// Values grow by under 3q/2.
KPQC_INLINE void split3(vector x[3], const int16_t entries[2]) {
    const vector y = times(x[1], constant_factor(entries[0]));
    const vector z = times(x[2], constant_factor(entries[1]));
    const vector t = times(sub(y, z), constant_factor(CUBE_ROOT_OF_UNITY));
    x[1] = add(sub(x[0], z), t);
    x[2] = sub(sub(x[0], y), t);
    x[0] = add(add(x[0], y), z);
}

// x[0] is a plain sum, and the rest come out under 3q/4.
KPQC_INLINE void join2(vector x[2], factor w) {
    const vector difference = sub(x[0], x[1]);
    x[0] = add(x[0], x[1]);
    x[1] = times(difference, w);
}

KPQC_INLINE void join3(vector x[3], const int16_t entries[2]) {
    const vector t = times(sub(x[2], x[1]), constant_factor(CUBE_ROOT_OF_UNITY));
    const vector sum = add(add(x[0], x[1]), x[2]);
    x[1] = times(add(sub(x[0], x[1]), t), constant_factor(entries[0]));
    x[2] = times(sub(sub(x[0], x[2]), t), constant_factor(entries[1]));
    x[0] = sum;
}

// A group's bits of the plus and of the minus plane, in each half. The load of the second ends
// where the group does, and so starts MINUS_START - 8 bytes early.
#define GROUP_BYTES (GROUP_LENGTH / 8)
#define MINUS_START (16 - GROUP_BYTES)

KPQC_INLINE vector group_bits(const uint8_t ternary[TERNARY_BYTES], size_t group) {
    const uint8_t *plus = ternary + group * GROUP_BYTES;
    const uint8_t *minus = plus + PLANE_BYTES + GROUP_BYTES - 8;
    return _mm256_blend_epi32(_mm256_set1_epi64x((int64_t)kpqc_load64(plus)),
                              _mm256_set1_epi64x((int64_t)kpqc_load64(minus)), 0xCC);
}

// From the planes to the six folds of lane j. Out: 3 * 724 + 1 + 3q/2.
KPQC_INLINE void fold_lane(int16_t a[N], const uint8_t ternary[TERNARY_BYTES], int scale,
                           int constant, size_t j) {
    // Each value picks the byte of each plane that holds its bit, and then that bit.
    const vector blocks = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const vector places = add(_mm256_mullo_epi16(blocks, splat(BLOCK_LENGTH)), splat((int16_t)j));
    const vector bytes = add(_mm256_mullo_epi16(_mm256_srli_epi16(places, 3), splat(0x0101)),
                             splat(MINUS_START << 8));
    const vector bits =
        _mm256_shuffle_epi8(_mm256_set1_epi64x((int64_t)0x8040201008040201),
                            _mm256_mullo_epi16(_mm256_and_si256(places, splat(7)), splat(0x0101)));
    const vector weights = splat((int16_t)(scale - 256 * scale)); // bytes scale and -scale
    vector addend = _mm256_setr_epi32(j == 0 ? constant : 0, 0, 0, 0, 0, 0, 0, 0);

    for (size_t group = 0; group < SIXTH_RADIX; group++) {
        vector x[6];
        KPQC_UNROLL
        for (size_t t = 0; t < 6; t++) {
            const vector both =
                _mm256_shuffle_epi8(group_bits(ternary, t * SIXTH_RADIX + group), bytes);
            const vector set = _mm256_min_epu8(_mm256_and_si256(both, bits), splat(0x0101));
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
        split3(x, roots + 2);
        split3(x + 3, roots + 4);
        KPQC_UNROLL
        for (size_t t = 0; t < 6; t++) {
            store(a + value_index(t * SIXTH_BLOCKS + group * GROUP_BLOCKS, j), x[t]);
        }
    }
}

KPQC_INLINE void split_sixth(int16_t a[SIXTH_LENGTH], size_t which) {
    KPQC_UNROLL
    for (size_t j = 0; j < BLOCK_LENGTH; j++) {
        vector x[SIXTH_RADIX];
        KPQC_UNROLL
        for (size_t i = 0; i < SIXTH_RADIX; i++) {
            x[i] = load(a + value_index(i * GROUP_BLOCKS, j));
        }
#if SIXTH_RADIX == 2
        split2(x, constant_factor(roots[6 + which]));
#else
        split3(x, roots + 6 + 2 * which);
#endif
        KPQC_UNROLL
        for (size_t i = 0; i < SIXTH_RADIX; i++) {
            store(a + value_index(i * GROUP_BLOCKS, j), x[i]);
        }
    }
}

KPQC_INLINE void split_two_groups(int16_t a[2 * GROUP_LENGTH], size_t group) {
    vector x[BLOCK_LENGTH][2];
    KPQC_UNROLL
    for (size_t j = 0; j < BLOCK_LENGTH; j++) {
        x[j][0] = load(a + value_index(0, j));
        x[j][1] = load(a + value_index(GROUP_BLOCKS, j));
        exchange_halves(x[j]);
    }
    KPQC_UNROLL
    for (int layer = 0; layer < 4; layer++) {
        const factor w = inner_roots(roots, group, layer);
        KPQC_UNROLL
        for (size_t j = 0; j < BLOCK_LENGTH; j++) {
            split2(x[j], w);
            interleave(x[j]);
        }
    }
    KPQC_UNROLL
    for (size_t j = 0; j < BLOCK_LENGTH; j++) {
        exchange_halves(x[j]);
        store(a + value_index(0, j), x[j][0]);
        store(a + value_index(GROUP_BLOCKS, j), x[j][1]);
    }
}

// Out: 2173 + 8 * 3q/4, within TRANSFORMED_BOUND.
void transform(int16_t a[N], const uint8_t ternary[TERNARY_BYTES], int scale, int constant) {
    for (size_t j = 0; j < BLOCK_LENGTH; j++) {
        fold_lane(a, ternary, scale, constant, j);
    }
    for (size_t which = 0; which < 6; which++) {
        split_sixth(a + which * SIXTH_LENGTH, which);
    }
    for (size_t group = 0; group < GROUPS; group += 2) {
        split_two_groups(a + group * GROUP_LENGTH, group);
    }
}

// Three pairs of groups side by side, to hide the latency. In: 2048, so 2^14 after three layers,
// where the sums are reduced. Out: 3q/2.
KPQC_INLINE void join_six_groups(vector lane[6], size_t group) {
    vector x[3][2];
    KPQC_UNROLL
    for (size_t i = 0; i < 3; i++) {
        x[i][0] = lane[2 * i];
        x[i][1] = lane[2 * i + 1];
        exchange_halves(x[i]);
    }
    KPQC_UNROLL
    for (int layer = 3; layer >= 0; layer--) {
        KPQC_UNROLL
        for (size_t i = 0; i < 3; i++) {
            deinterleave(x[i]);
            join2(x[i], inner_roots(inverse_roots, group + 2 * i, layer));
            if (layer == 1) {
                x[i][0] = centre(x[i][0]);
            }
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < 3; i++) {
        exchange_halves(x[i]);
        lane[2 * i] = x[i][0];
        lane[2 * i + 1] = x[i][1];
    }
}

// Joins one group of each sixth. In: 3q/4, so 9q/2 before the last products. Out: (q-1)/2.
KPQC_INLINE void join_sixths(vector *lane) {
    vector x[6];
    KPQC_UNROLL
    for (size_t t = 0; t < 6; t++) {
        x[t] = lane[t * SIXTH_RADIX];
    }
    join3(x, inverse_roots + 2);
    join3(x + 3, inverse_roots + 4);
    KPQC_UNROLL
    for (size_t t = 0; t < 3; t++) {
        const vector sum = times(add(x[t], x[3 + t]), constant_factor(join_factors[0]));
        const vector half_high = times(sub(x[t], x[3 + t]), constant_factor(join_factors[1]));
        lane[t * SIXTH_RADIX] = centre(sub(sum, half_high));
        lane[(3 + t) * SIXTH_RADIX] = centre(add(half_high, half_high));
    }
}

void untransform_lane(int16_t lane[BLOCKS]) {
    vector *groups = (vector *)lane;
    for (size_t group = 0; group < GROUPS; group += 6) {
        join_six_groups(groups + group, group);
    }
    for (size_t which = 0; which < 6; which++) {
        vector *x = groups + which * SIXTH_RADIX;
#if SIXTH_RADIX == 2
        join2(x, constant_factor(inverse_roots[6 + which]));
#else
        join3(x, inverse_roots + 6 + 2 * which);
#endif
        x[0] = centre(x[0]);
    }
    for (size_t group = 0; group < SIXTH_RADIX; group++) {
        join_sixths(groups + group);
    }
}
