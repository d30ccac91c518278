// The portable kernels for rows. A length that is not whole words ends with a step that reaches
// back, and masks out the bytes that are already done.
#include "kernels.h"

#include "field.h"

#define STRIP_WORDS 2 // they share the masks that a factor's bits give
#define STRIP_BYTES (STRIP_WORDS * WORD_BYTES)

KPQC_INLINE word mask_of_bit(word element, unsigned bit) {
    return opaque(0 - (element >> bit & 1));
}

KPQC_INLINE size_t step_start(size_t done, size_t step, size_t length) {
    return done + step <= length ? done : length - step;
}

// Clears those bytes of the word at `at` that lie before `done`.
KPQC_INLINE word new_bytes(word x, size_t at, size_t done) {
    return done <= at ? x : done - at < WORD_BYTES ? x & UINTPTR_MAX << 8 * (done - at) : 0;
}

KPQC_INLINE void add_word(uint8_t *sum, word term) {
    store_word(sum, load_word(sum) ^ term);
}

// Each bit of the factors has a sum of its own, so the field's products come once, at the end.
void combine_portable(uint8_t *sum, const uint8_t *factors, size_t count, const uint8_t *rows,
                      size_t stride, size_t length) {
    for (size_t done = 0; done < length; done += STRIP_BYTES) {
        const size_t start = step_start(done, STRIP_BYTES, length);
        word planes[STRIP_WORDS][8] = {{0}};
        for (size_t i = 0; i < count; i++) {
            const uint8_t *strip = rows + i * stride + start;
            KPQC_UNROLL
            for (unsigned bit = 0; bit < 8; bit++) {
                const word mask = mask_of_bit(factors[i], bit);
                KPQC_UNROLL
                for (size_t w = 0; w < STRIP_WORDS; w++) {
                    planes[w][bit] ^= mask & load_word(strip + w * WORD_BYTES);
                }
            }
        }
        KPQC_UNROLL
        for (size_t w = 0; w < STRIP_WORDS; w++) {
            const size_t at = start + w * WORD_BYTES;
            add_word(sum + at, new_bytes(join_planes(planes[w]), at, done));
        }
    }
}

void spread_portable(uint8_t *rows, const uint8_t *factors, size_t count, const uint8_t *term,
                     size_t length) {
    for (size_t done = 0; done < length; done += WORD_BYTES) {
        const size_t at = step_start(done, WORD_BYTES, length);
        word multiples[8];
        basis_multiples(multiples, new_bytes(load_word(term + at), at, done));
        for (size_t i = 0; i < count; i++) {
            word product = 0;
            KPQC_UNROLL
            for (unsigned bit = 0; bit < 8; bit++) {
                product ^= mask_of_bit(factors[i], bit) & multiples[bit];
            }
            add_word(rows + i * length + at, product);
        }
    }
}

void scale_portable(uint8_t *product, const uint8_t *row, uint8_t element, size_t length) {
    word multiples[8];
    basis_multiples(multiples, element);
    for (size_t done = 0; done < length; done += WORD_BYTES) {
        const size_t at = step_start(done, WORD_BYTES, length);
        store_word(product + at, times_element(load_word(row + at), multiples));
    }
}

void add_to_buckets_portable(bucket *buckets, const uint8_t *labels, size_t count,
                             const uint8_t *columns) {
    for (size_t i = 0; i < count; i++) {
        add_bytes((uint8_t *)buckets[labels[i]], columns + i * O, O);
    }
}
