// The ring on sixteen residues at once. q nearly fills 16 bits, so nothing can be left unreduced:
// between load_residues and store_residues, every value is unsigned and in 0..q - 1.
#include "avx2/vector.h"
#include "ct.h"
#include "kernels.h"

#include "generated/avx2_ntt_tables.h"

#define VECTORS (N / SHORTS_PER_VECTOR)
#define LAYERS 8
#define Q_INVERSE 1025             // mod 2^16
#define MONTGOMERY ((1 << 16) % Q) // what `multiply` divides by

KPQC_INLINE vector load_residues(const poly *p, size_t index) {
    const vector x = load(p->at + index * SHORTS_PER_VECTOR);
    return _mm256_add_epi16(x, _mm256_srai_epi16(x, 15) & splat16(Q));
}

KPQC_INLINE void store_residues(poly *p, size_t index, vector x) {
    store(p->at + index * SHORTS_PER_VECTOR,
          _mm256_sub_epi16(x, _mm256_srai_epi16(x, 15) & splat16(Q)));
}

// b may be q too.
KPQC_INLINE vector subtract(vector a, vector b) {
    const vector no_borrow = _mm256_cmpeq_epi16(_mm256_max_epu16(a, b), a);
    return _mm256_add_epi16(_mm256_sub_epi16(a, b), _mm256_andnot_si256(no_borrow, splat16(Q)));
}

KPQC_INLINE vector add(vector a, vector b) {
    return subtract(a, _mm256_sub_epi16(splat16(Q), b));
}

// a * b / 2^16. The multiple of q has the same low half as the product.
KPQC_INLINE vector multiply(vector a, vector b) {
    const vector multiple = _mm256_mullo_epi16(a, _mm256_mullo_epi16(b, splat16(Q_INVERSE)));
    return subtract(_mm256_mulhi_epu16(a, b), _mm256_mulhi_epu16(multiple, splat16(Q)));
}

// Every layer pairs the two halves of the polynomial, and interleaves its results. That rotates
// the bits of each index, so eight layers restore the order, and position i of layer l belongs to
// node 2^l + i mod 2^l.
KPQC_INLINE vector twiddle(const uint16_t *table, size_t layer, size_t index) {
    const size_t nodes = (size_t)1 << layer;
    const size_t first =
        nodes < SHORTS_PER_VECTOR ? SHORTS_PER_VECTOR * layer : 3 * SHORTS_PER_VECTOR + nodes;
    return load(table + first + (index * SHORTS_PER_VECTOR & (nodes - 1)));
}

KPQC_INLINE void forward_layer(vector *out, const vector *in, size_t layer) {
    for (size_t i = 0; i < VECTORS / 2; i++) {
        const vector turned = multiply(in[i + VECTORS / 2], twiddle(forward_roots, layer, i));
        const vector low = add(in[i], turned), high = subtract(in[i], turned);
        const vector first = _mm256_unpacklo_epi16(low, high),
                     last = _mm256_unpackhi_epi16(low, high);
        out[2 * i] = _mm256_permute2x128_si256(first, last, 0x20);
        out[2 * i + 1] = _mm256_permute2x128_si256(first, last, 0x31);
    }
}

// Leaves a factor 2.
KPQC_INLINE void inverse_layer(vector *out, const vector *in, size_t layer) {
    static const uint8_t evens_first[] = {0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15};
    for (size_t i = 0; i < VECTORS / 2; i++) {
        const vector a = _mm256_shuffle_epi8(in[2 * i], load_twice(evens_first));
        const vector b = _mm256_shuffle_epi8(in[2 * i + 1], load_twice(evens_first));
        const vector first = _mm256_permute2x128_si256(a, b, 0x20),
                     last = _mm256_permute2x128_si256(a, b, 0x31);
        const vector low = _mm256_unpacklo_epi64(first, last),
                     high = _mm256_unpackhi_epi64(first, last);
        out[i] = add(low, high);
        out[i + VECTORS / 2] = multiply(subtract(low, high), twiddle(inverse_roots, layer, i));
    }
}

void ntt(poly *p) {
    vector work[2][VECTORS];
    for (size_t i = 0; i < VECTORS; i++) {
        work[0][i] = load_residues(p, i);
    }
    for (size_t layer = 0; layer < LAYERS; layer++) {
        forward_layer(work[1 - layer % 2], work[layer % 2], layer);
    }
    for (size_t i = 0; i < VECTORS; i++) {
        store_residues(p, i, work[0][i]);
    }
    kpqc_wipe(work, sizeof work);
}

void inverse_ntt(poly *p) {
    vector work[2][VECTORS];
    for (size_t i = 0; i < VECTORS; i++) {
        work[0][i] = load_residues(p, i);
    }
    for (size_t layer = LAYERS; layer-- > 0;) {
        inverse_layer(work[layer % 2], work[1 - layer % 2], layer);
    }
    for (size_t i = 0; i < VECTORS; i++) {
        store_residues(p, i, multiply(work[0][i], splat16((1 << 16) / N)));
    }
    kpqc_wipe(work, sizeof work);
}

// This one also allows the sum to be a factor.
void slots_dot(poly *sum, const poly *a, const poly *b, size_t count) {
    for (size_t i = 0; i < VECTORS; i++) {
        vector total = multiply(load_residues(a, i), load_residues(b, i));
        for (size_t j = 1; j < count; j++) {
            total = add(total, multiply(load_residues(&a[j], i), load_residues(&b[j], i)));
        }
        store_residues(sum, i, multiply(total, splat16(MONTGOMERY * MONTGOMERY % Q)));
    }
}

void slots_multiply(poly *product, const poly *a, const poly *b) {
    slots_dot(product, a, b, 1);
}
