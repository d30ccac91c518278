#include "poly.h"

#include "kernels.h"
#include "modular.h"

void poly_add_portable(poly *sum, const poly *term) {
    for (size_t i = 0; i < N; i++) {
        sum->at[i] = reduce(sum->at[i] + term->at[i]);
    }
}

uint64_t poly_norm_portable(const poly *p) {
    int64_t norm = 0;
    for (size_t i = 0; i < N; i++) {
        norm += (int64_t)p->at[i] * p->at[i];
    }
    return (uint64_t)norm;
}

void slots_multiply_portable(poly *product, const poly *a, const poly *b) {
    for (size_t i = 0; i < N; i++) {
        product->at[i] = reduce_products(a->at[i] * b->at[i]);
    }
}

void slots_multiply_add_portable(int16_t *sum, const int16_t *a, const int16_t *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sum[i] = reduce_products(sum[i] + a[i] * b[i]);
    }
}

void slots_dot_portable(poly *sum, const poly *a, const poly *b, size_t count) {
    KPQC_ASSERT(count <= 7);
    for (size_t i = 0; i < N; i++) {
        int64_t products = 0;
        for (size_t j = 0; j < count; j++) {
            products += (int64_t)a[j].at[i] * b[j].at[i];
        }
        sum->at[i] = reduce_products(products);
    }
}
