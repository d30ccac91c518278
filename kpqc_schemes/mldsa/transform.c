#include "kernels.h"

KPQC_INLINE void forward_butterfly(int32_t *a, int32_t *b, factor minus_root) {
    const int32_t product = times(*b, minus_root);
    *b = *a + product;
    *a -= product;
}

// Each layer adds at most 0.52 q while the values are below 11 q.
KPQC_INLINE void forward_node(int32_t *restrict f, size_t step, const node *n) {
    for (const int32_t *end = f + step; f < end; f++) {
        forward_butterfly(f, f + 2 * step, n->both);
        forward_butterfly(f + step, f + 3 * step, n->both);
        forward_butterfly(f, f + step, n->low);
        forward_butterfly(f + 2 * step, f + 3 * step, n->high);
    }
}

// Each layer doubles a bound of q or more.
KPQC_INLINE void inverse_node(int32_t *restrict f, size_t step, const node *mirror) {
    for (const int32_t *end = f + step; f < end; f++) {
        inverse_butterfly(f, f + step, mirror->high);
        inverse_butterfly(f + 2 * step, f + 3 * step, mirror->low);
        inverse_butterfly(f, f + 2 * step, mirror->both);
        inverse_butterfly(f + step, f + 3 * step, mirror->both);
    }
}

// The level in which each quarter has `count` nodes.
KPQC_INLINE const node *level(size_t count) {
    return roots + (count == 1 ? 1 : count == 4 ? 5 : 21);
}

KPQC_INLINE void forward_level(int32_t *f, size_t quarter, size_t count, size_t step) {
    KPQC_ROLLED
    for (size_t i = 0; i < count; i++) {
        forward_node(f + 4 * step * i, step, level(count) + quarter * count + i);
    }
}

KPQC_INLINE void inverse_level(int32_t *f, size_t quarter, size_t count, size_t step) {
    KPQC_ROLLED
    for (size_t i = 0; i < count; i++) {
        inverse_node(f + 4 * step * i, step, level(count) + (4 - quarter) * count - 1 - i);
    }
}

KPQC_INLINE void assert_within(const int32_t *f, size_t count, int32_t bound) {
    for (size_t i = 0; i < count; i++) {
        KPQC_ASSERT(f[i] >= -bound && f[i] <= bound);
    }
}

void PORTABLE(forward_top)(poly *f) {
    assert_within(f->at, N, Q);
    forward_node(f->at, QUARTER, roots);
}

void PORTABLE(forward_quarter)(int32_t f[QUARTER], size_t quarter) {
    assert_within(f, QUARTER, 7 * Q - 1);
    forward_level(f, quarter, 1, 16);
    forward_level(f, quarter, 4, 4);
    forward_level(f, quarter, 16, 1);
}

void PORTABLE(inverse_quarter)(int32_t f[QUARTER], size_t quarter) {
    assert_within(f, QUARTER, Q);
    inverse_level(f, quarter, 16, 1);
    inverse_level(f, quarter, 4, 4);
    inverse_level(f, quarter, 1, 16);
}

void PORTABLE(inverse_top)(poly *f) {
    assert_within(f->at, N, 64 * Q);
    for (int32_t *at = f->at; at < f->at + QUARTER; at++) {
        int32_t x[4] = {at[0], at[QUARTER], at[2 * QUARTER], at[3 * QUARTER]};
        inverse_top_column(x);
        KPQC_UNROLL
        for (size_t k = 0; k < 4; k++) {
            at[k * QUARTER] = x[k];
        }
    }
}

void PORTABLE(ntt)(poly *f) {
    forward_top(f);
    KPQC_ROLLED
    for (size_t quarter = 0; quarter < 4; quarter++) {
        forward_quarter(f->at + quarter * QUARTER, quarter);
    }
}

void PORTABLE(inverse_ntt)(poly *f) {
    KPQC_ROLLED
    for (size_t quarter = 0; quarter < 4; quarter++) {
        inverse_quarter(f->at + quarter * QUARTER, quarter);
    }
    inverse_top(f);
}

// The sum is below (100 + 70) q^2, which adds under 0.34 q to the q / 2 of the reduction.
KPQC_INLINE void sum_terms(poly *out, const poly *a, const poly *b, size_t terms) {
    for (size_t i = 0; i < N; i++) {
        int64_t sum = 0;
        KPQC_UNROLL_PRODUCTS
        for (size_t j = 0; j < terms; j++) {
            assert_within(&a[j].at[i], 1, j == 0 ? 10 * Q - 1 : Q - 1);
            assert_within(&b[j].at[i], 1, 10 * Q - 1);
            sum += kpqc_multiply_signed(a[j].at[i], b[j].at[i]);
        }
        out->at[i] = montgomery(sum);
    }
}

void PORTABLE(multiply_sum)(poly *out, const poly *a, const poly *b, size_t terms) {
    if (terms == 1) {
        sum_terms(out, a, b, 1);
    } else if (terms == COLUMNS) {
        sum_terms(out, a, b, COLUMNS);
    } else {
        sum_terms(out, a, b, COLUMNS + 1);
    }
}
