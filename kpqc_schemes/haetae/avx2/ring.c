// The ring on sixteen residues at once. q nearly fills 16 bits, so nothing can be left unreduced:
// between load_residues and store_residues, every value is unsigned and in 0..q - 1.
#include "avx2/vector.h"
#include "ct.h"
#include "kernels.h"

#include "generated/avx2_ntt_tables.h"

#define VECTORS (N / SHORTS_PER_VECTOR)
#define LAYERS 8
#define Q_INVERSE 1025 // mod 2^16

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

// Returns x mod q, at most 32330 in size, for |x| < 2^28.
KPQC_INLINE ints reduce_ints(ints x) {
    x -= (x >> 16) * Q; // leaves |x| < 2^22 + 2^17
    return x - (((x >> 4) * (((1 << 28) + Q / 2) / Q) + (1 << 23)) >> 24) * Q;
}

// Adds up pairs of products in 32 bits. Taking q off a sum for each 2^16 in a pair keeps it small,
// whatever wraps on the way. This one also allows the sum to be a factor.
void slots_dot(poly *sum, const poly *a, const poly *b, size_t count) {
    typedef uint32_t wrapping __attribute__((vector_size(32)));
    for (size_t first = 0; first < N; first += SHORTS_PER_VECTOR) {
        wrapping totals[2] = {0}, tops[2] = {0};
        for (size_t j = 0; j < count; j += 2) {
            const size_t next = smaller(j + 1, count - 1);
            const vector a0 = load(a[j].at + first), a1 = load(a[next].at + first);
            const vector b0 = load(b[j].at + first);
            const vector b1 = next > j ? load(b[next].at + first) : splat16(0);
            const vector pairs[2] = {
                _mm256_madd_epi16(_mm256_unpacklo_epi16(a0, a1), _mm256_unpacklo_epi16(b0, b1)),
                _mm256_madd_epi16(_mm256_unpackhi_epi16(a0, a1), _mm256_unpackhi_epi16(b0, b1))};
            for (size_t half = 0; half < 2; half++) {
                totals[half] += (wrapping)pairs[half];
                // A pair may be 2^31, but is never -2^31.
                tops[half] += (wrapping)((ints)((wrapping)pairs[half] - 1) >> 16);
            }
        }
        const ints low = reduce_ints((ints)(totals[0] - tops[0] * Q));
        const ints high = reduce_ints((ints)(totals[1] - tops[1] * Q));
        store(sum->at + first, _mm256_packs_epi32((vector)low, (vector)high));
    }
}

uint64_t poly_norm(const poly *p) {
    words norm = {0};
    for (size_t first = 0; first < N; first += SHORTS_PER_VECTOR) {
        const vector x = load(p->at + first);
        const words pairs = (words)_mm256_madd_epi16(x, x);
        norm += (pairs & UINT32_MAX) + (pairs >> 32);
    }
    return norm[0] + norm[1] + norm[2] + norm[3];
}

void poly_add(poly *sum, const poly *term) {
    for (size_t i = 0; i < VECTORS; i++) {
        const vector x = add(load_residues(sum, i), load_residues(term, i));
        const vector high = _mm256_cmpeq_epi16(_mm256_max_epu16(x, splat16(Q / 2 + 1)), x);
        store(sum->at + i * SHORTS_PER_VECTOR, _mm256_sub_epi16(x, high & splat16(Q)));
    }
}

void slots_multiply(poly *product, const poly *a, const poly *b) {
    slots_dot(product, a, b, 1);
}
