// The portable transform. The contracts are in kernels.h.
//
// A node is a remainder modulo x^length - r. A layer cuts each node into two or three parts, and
// replaces them by the remainders modulo the factors of x^length - r, until the nodes are blocks.
#include <string.h>

#include "field.h"
#include "kernels.h"
#include "roots.h"

// Splits `count` nodes, from number `first` of the `nodes` in their layer, into parts of length
// `part`. Values grow by under 3q/4 with radix 2, and by twice that with radix 3.
KPQC_INLINE void split(int16_t *a, size_t radix, size_t part, size_t nodes, size_t first,
                       size_t count) {
    for (size_t node = first; node < first + count; node++, a += radix * part) {
        const int16_t *entry = roots + nodes + node * (radix - 1);
        const int16_t w = entry[0];
        const int16_t w_squared = entry[radix - 2];
        for (size_t i = 0; i < part; i++) {
            const int16_t x = a[i];
            const int16_t y = montgomery(a[part + i], w);
            if (radix == 2) {
                a[i] = (int16_t)(x + y);
                a[part + i] = (int16_t)(x - y);
            } else {
                const int16_t z = montgomery(a[2 * part + i], w_squared);
                const int16_t t = montgomery((int16_t)(y - z), CUBE_ROOT_OF_UNITY);
                a[i] = (int16_t)(x + y + z);
                a[part + i] = (int16_t)(x - z + t);
                a[2 * part + i] = (int16_t)(x - y - t);
            }
        }
    }
}

// Undoes split(), but for a factor of `radix`. In and out: REDUCED_BOUND.
KPQC_INLINE void join(int16_t *a, size_t radix, size_t part, size_t nodes, size_t first,
                      size_t count) {
    for (size_t node = first; node < first + count; node++, a += radix * part) {
        const int16_t *entry = inverse_roots + nodes + node * (radix - 1);
        const int16_t w = entry[0];
        const int16_t w_squared = entry[radix - 2];
        for (size_t i = 0; i < part; i++) {
            const int16_t x = a[i];
            const int16_t y = a[part + i];
            if (radix == 2) {
                a[i] = montgomery((int16_t)(x + y), MONTGOMERY_ONE);
                a[part + i] = montgomery((int16_t)(x - y), w);
            } else {
                const int16_t z = a[2 * part + i];
                const int16_t t = montgomery((int16_t)(z - y), CUBE_ROOT_OF_UNITY);
                a[i] = montgomery((int16_t)(x + y + z), MONTGOMERY_ONE);
                a[part + i] = montgomery((int16_t)(x - y + t), w);
                a[2 * part + i] = montgomery((int16_t)(x - z - t), w_squared);
            }
        }
    }
}

// Undoes the layers within a sixth, whose blocks have `width` values: all of them, or one lane's.
KPQC_INLINE void join_sixth(int16_t *a, size_t width, size_t which) {
    KPQC_UNROLL
    for (size_t part = 1; part < BRANCH_BLOCKS; part *= 2) {
        const size_t count = SIXTH_BLOCKS / (2 * part);
        join(a, 2, part * width, 6 * count, which * count, count);
    }
    join(a, SIXTH_RADIX, BRANCH_BLOCKS * width, 6, which, 1);
}

// Eight coefficients, from number 8 * byte on.
KPQC_INLINE void coefficients(int16_t out[8], const uint8_t ternary[TERNARY_BYTES], size_t byte) {
    const unsigned plus = ternary[byte];
    const unsigned minus = ternary[PLANE_BYTES + byte];
    for (unsigned i = 0; i < 8; i++) {
        out[i] = (int16_t)((int)(plus >> i & 1) - (int)(minus >> i & 1));
    }
}

// The layers within a sixth. In: 3q. Out: 3q + 6 * 3q/4, within TRANSFORMED_BOUND.
static void split_sixth(int16_t a[SIXTH_LENGTH], size_t which) {
    assert_bound(a, SIXTH_LENGTH, 3 * Q);
    split(a, SIXTH_RADIX, BRANCH_LENGTH, 6, which, 1);
    KPQC_UNROLL
    for (size_t layer = 0; layer < BRANCH_LAYERS; layer++) {
        const size_t count = SIXTH_RADIX << layer;
        split(a, 2, BRANCH_LENGTH / 2 >> layer, 6 * count, which * count, count);
    }
    assert_bound(a, SIXTH_LENGTH, TRANSFORMED_BOUND);
}

void PORTABLE(transform)(int16_t a[N], const uint8_t ternary[TERNARY_BYTES], int scale,
                         int constant) {
    for (size_t byte = 0; byte < PLANE_BYTES; byte++) {
        coefficients(a + 8 * byte, ternary, byte);
    }
    // The modulus is (x^(N/2) + 722)(x^(N/2) - 723). Out: 3 * 724 + 1.
    for (size_t i = 0; i < N / 2; i++) {
        const int low = scale * a[i];
        const int high = scale * a[N / 2 + i];
        a[i] = (int16_t)(low - 722 * high);
        a[N / 2 + i] = (int16_t)(low + 723 * high);
    }
    a[0] = (int16_t)(a[0] + constant);
    a[N / 2] = (int16_t)(a[N / 2] + constant);
    split(a, 3, SIXTH_LENGTH, 2, 0, 2);
    for (size_t which = 0; which < 6; which++) {
        split_sixth(a + which * SIXTH_LENGTH, which);
    }
}

void PORTABLE(untransform_lane)(int16_t lane[BLOCKS]) {
    assert_bound(lane, BLOCKS, REDUCED_BOUND);
    for (size_t which = 0; which < 6; which++) {
        join_sixth(lane + which * SIXTH_BLOCKS, 1, which);
    }
    join(lane, 3, SIXTH_BLOCKS, 2, 0, 2);
    for (size_t i = 0; i < BLOCKS / 2; i++) {
        const int16_t x = lane[i];
        const int16_t y = lane[BLOCKS / 2 + i];
        const int16_t half_high = montgomery((int16_t)(x - y), join_factors[1]);
        lane[i] = reduce(montgomery((int16_t)(x + y), join_factors[0]) - half_high);
        lane[BLOCKS / 2 + i] = reduce(2 * half_high);
    }
}

void PORTABLE(transform_fold)(int16_t a[SIXTH_LENGTH], size_t which) {
    assert_bound(a, SIXTH_LENGTH, FOLDED_BOUND);
    for (size_t i = 0; i < SIXTH_LENGTH; i++) {
        a[i] = montgomery(a[i], MONTGOMERY_ONE);
    }
    split_sixth(a, which);
}

void PORTABLE(untransform_sixth)(int16_t a[SIXTH_LENGTH], size_t which) {
    assert_bound(a, SIXTH_LENGTH, REDUCED_BOUND);
    join_sixth(a, BLOCK_LENGTH, which);
}

// Modulo x^(N/6) - v, part t of the polynomial counts v^t times. Adds at most |scale| + 5q/2.
void PORTABLE(fold_add)(int16_t a[SIXTH_LENGTH], const uint8_t ternary[TERNARY_BYTES], size_t which,
                        int scale) {
    assert_bound(a, SIXTH_LENGTH, UNTRANSFORMED_BOUND);
    // The three sixths of a half have the root of its first, times the cube roots of unity.
    const size_t half = which >= 3;
    int16_t v = roots[2 + 2 * half];
    for (size_t i = 3 * half; i < which; i++) {
        v = montgomery(v, CUBE_ROOT_OF_UNITY);
    }
    int16_t weight = (int16_t)scale;
    for (size_t t = 0; t < 6; t++) {
        for (size_t i = 0; i < SIXTH_LENGTH; i += 8) {
            int16_t part[8];
            coefficients(part, ternary, (t * SIXTH_LENGTH + i) / 8);
            for (size_t k = 0; k < 8; k++) {
                a[i + k] = (int16_t)(a[i + k] + weight * part[k]);
            }
        }
        weight = reduce(montgomery(weight, v));
    }
}

void PORTABLE(fold)(int16_t a[SIXTH_LENGTH], const uint8_t ternary[TERNARY_BYTES], size_t which,
                    int scale) {
    memset(a, 0, SIXTH_LENGTH * sizeof *a);
    PORTABLE(fold_add)(a, ternary, which, scale);
}

#ifdef TRANSFORM_BY_SIXTHS
// For a back end whose folding costs little more than the two layers that it stands for.
void transform(int16_t a[N], const uint8_t ternary[TERNARY_BYTES], int scale, int constant) {
    for (size_t which = 0; which < 6; which++) {
        transform_sixth(a + which * SIXTH_LENGTH, ternary, which, scale, constant);
    }
}
#endif
