// The transform, a layer at a time. ring.h describes its tree, and kernels.h has the contracts.
//
// Going down, a split in two adds at most 0.52 q to the size of a value, and a split in three twice
// that. Going up, only the sums grow: to 0.6 q ROW < 87 q in a row, and to 32 q in a column.
#include "kernels.h"

#define TILE (ROWS * TILE_WIDTH)

// Splits `nodes` neighbours, from `first` on, each of 2 * half values.
KPQC_INLINE void split_in_two(int32_t *f, size_t half, size_t first, size_t nodes) {
    for (size_t node = 0; node < nodes; node++, f += 2 * half) {
        const int32_t root = halving_roots[first + node];
        for (size_t i = 0; i < half; i++) {
            const int32_t turned = times(f[half + i], root);
            f[half + i] = f[i] - turned;
            f[i] += turned;
        }
    }
}

// The mirror images of the nodes are those from `mirror` on.
KPQC_INLINE void join_two(int32_t *f, size_t half, size_t mirror, size_t nodes) {
    for (size_t node = nodes; node-- > 0; f += 2 * half) {
        const int32_t root = halving_roots[mirror + node];
        for (size_t i = 0; i < half; i++) {
            const int32_t left = f[i], right = f[half + i];
            f[i] = left + right;
            f[half + i] = times(right - left, root);
        }
    }
}

#if LEAF == 1

// The cube root u has u^2 = -1 - u, which saves a product.
KPQC_INLINE void split_in_three(int32_t *f, size_t third, const int32_t *roots, size_t nodes) {
    for (size_t node = 0; node < nodes; node++, f += 3 * third) {
        for (size_t i = 0; i < third; i++) {
            const int32_t once = times(f[third + i], roots[2 * node]);
            const int32_t twice = times(f[2 * third + i], roots[2 * node + 1]);
            const int32_t turned = times(once - twice, CUBE_ROOT);
            f[third + i] = f[i] - twice + turned;
            f[2 * third + i] = f[i] - once - turned;
            f[i] += once + twice;
        }
    }
}

KPQC_INLINE void join_three(int32_t *f, size_t third, const int32_t *mirror_roots, size_t nodes) {
    for (size_t node = nodes; node-- > 0; f += 3 * third) {
        for (size_t i = 0; i < third; i++) {
            const int32_t left = f[i], middle = f[third + i], right = f[2 * third + i];
            const int32_t turned = times(middle - left, CUBE_ROOT);
            f[i] = left + middle + right;
            f[third + i] = times(right - left + turned, mirror_roots[2 * node]);
            f[2 * third + i] = times(right - middle - turned, mirror_roots[2 * node + 1]);
        }
    }
}

#else

KPQC_INLINE int32_t dot(int32_t x, int32_t y, int32_t z, const int32_t a[LEAF]) {
    return montgomery(kpqc_multiply_signed(x, a[0]) + kpqc_multiply_signed(y, a[1]) +
                      kpqc_multiply_signed(z, a[2]));
}

#endif

void PORTABLE(forward_columns)(int32_t tile[TILE]) {
    for (size_t i = 0; i < TILE / 2; i++) {
        const int32_t low = tile[i], high = tile[TILE / 2 + i];
        KPQC_ASSERT(low >= -Q && low <= Q && high >= -Q && high <= Q);
        const int32_t turned = times(high, halving_roots[1]);
        tile[i] = low + turned;
        tile[TILE / 2 + i] = low + high - turned;
    }
    KPQC_UNROLL
    for (size_t nodes = 2, half = TILE / 4; nodes < ROWS; nodes *= 2, half /= 2) {
        split_in_two(tile, half, nodes, nodes);
    }
}

void PORTABLE(forward_row)(int32_t f[ROW], size_t row) {
    KPQC_UNROLL
    for (size_t nodes = 1, half = ROW / 2; half >= ODD_PART; nodes *= 2, half /= 2) {
        split_in_two(f, half, (ROWS + row) * nodes, nodes);
    }
#if LEAF == 1
    split_in_three(f, 3, upper_third_roots + row * (ROW / 9 * 2), ROW / 9);
    split_in_three(f, 1, lower_third_roots + row * (ROW / 3 * 2), ROW / 3);
#endif
}

void PORTABLE(multiply_leaves)(int32_t *f, const int32_t *a, size_t first, size_t count) {
    for (size_t leaf = first; leaf < first + count; leaf++, f += LEAF, a += LEAF) {
#if LEAF == 1
        f[0] = montgomery(kpqc_multiply_signed(f[0], a[0]));
#else
        const int32_t f0 = f[0], f1 = f[1], f2 = f[2];
        const int32_t wrapped1 = times(f1, leaf_constants[leaf]);
        const int32_t wrapped2 = times(f2, leaf_constants[leaf]);
        f[0] = dot(f0, wrapped2, wrapped1, a);
        f[1] = dot(f1, f0, wrapped2, a);
        f[2] = dot(f2, f1, f0, a);
#endif
    }
}

void PORTABLE(inverse_row)(int32_t f[ROW], size_t row) {
    const size_t mirror = ROWS - 1 - row;
#if LEAF == 1
    join_three(f, 1, lower_third_roots + mirror * (ROW / 3 * 2), ROW / 3);
    join_three(f, 3, upper_third_roots + mirror * (ROW / 9 * 2), ROW / 9);
#endif
    KPQC_UNROLL
    for (int layer = 0; layer < __builtin_ctz(ROW / ODD_PART); layer++) {
        const size_t half = (size_t)ODD_PART << layer, nodes = ROW / (2 * ODD_PART) >> layer;
        join_two(f, half, (ROWS + mirror) * nodes, nodes);
    }
    for (size_t i = 0; i < ROW / 2; i++) {
        f[i] = reduce(f[i]);
    }
}

void PORTABLE(inverse_columns)(int32_t tile[TILE]) {
    KPQC_UNROLL
    for (size_t nodes = ROWS / 2, half = TILE_WIDTH; nodes > 1; nodes /= 2, half *= 2) {
        join_two(tile, half, nodes, nodes);
    }
    for (size_t i = 0; i < TILE / 2; i++) {
        const int32_t left = tile[i], right = tile[TILE / 2 + i];
        tile[i] = montgomery(kpqc_multiply_signed(left, LOW_FROM_LEFT) +
                             kpqc_multiply_signed(right, LOW_FROM_RIGHT));
        tile[TILE / 2 + i] = times(left - right, HIGH_FROM_DIFFERENCE);
    }
}
