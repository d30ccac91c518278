#include "poly.h"

#include "kernels.h"
#include "modular.h"
#include "multiply.h"

void PORTABLE(poly_add)(poly *sum, const poly *term) {
    for (size_t i = 0; i < N; i++) {
        sum->at[i] = reduce(sum->at[i] + term->at[i]);
    }
}

void PORTABLE(round_key_row)(poly *row, poly *s2) {
    for (size_t i = 0; i < N; i++) {
        const int32_t exact = canonical(row->at[i] + s2->at[i]);
        const int32_t error = (exact & 1) - (exact & (exact << 1) & 2); // 0, 1, 0, -1 mod 4
        row->at[i] = (int16_t)((exact - error) >> 1);
        s2->at[i] = (int16_t)(s2->at[i] - error);
    }
}

uint64_t PORTABLE(poly_norm)(const poly *p) {
    int64_t norm = 0;
    for (size_t i = 0; i < N; i++) {
        norm += kpqc_multiply_shorts(p->at[i], p->at[i]);
    }
    return (uint64_t)norm;
}

void PORTABLE(slots_multiply)(poly *product, const poly *a, const poly *b) {
    for (size_t i = 0; i < N; i++) {
        product->at[i] = reduce_products(a->at[i] * b->at[i]);
    }
}

void PORTABLE(slots_multiply_add)(int16_t *sum, const int16_t *a, const int16_t *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sum[i] = reduce_products(sum[i] + a[i] * b[i]);
    }
}

void PORTABLE(slots_dot)(poly *sum, const poly *a, const poly *b, size_t count) {
    KPQC_ASSERT(count <= 7);
    for (size_t i = 0; i < N; i++) {
        int64_t products = 0;
        for (size_t j = 0; j < count; j++) {
            products += kpqc_multiply_shorts(a[j].at[i], b[j].at[i]);
        }
        sum->at[i] = reduce_products(products);
    }
}
