// The portable kernels for rows. A length that is not whole words ends with a step that reaches
// back, and masks out the bytes that are already done.
#include "kernels.h"

#include "field.h"

// Rows go in strips of so many words, which share the masks that a factor's bits give.
#define NARROW 2
#ifdef KPQC_STREAMING
#define WIDE NARROW
#else
#define WIDE 8
#endif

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

// A narrow strip is meant for registers, and wiping would force it into memory.
KPQC_INLINE void wipe_if_wide(word strip[8][WIDE], size_t words) {
    if (words > NARROW) {
        kpqc_wipe(strip, 8 * sizeof *strip);
    }
}

// Each bit of the factors has a sum of its own, so the field's products come once, at the end.
KPQC_INLINE void combine_strip(size_t words, size_t done, uint8_t *sum, const uint8_t *factors,
                               size_t count, const uint8_t *rows, size_t stride, size_t length) {
    const size_t start = step_start(done, words * WORD_BYTES, length);
    word planes[8][WIDE] = {{0}};
    for (size_t i = 0; i < count; i++) {
        const uint8_t *strip = rows + i * stride + start;
        KPQC_UNROLL
        for (unsigned bit = 0; bit < 8; bit++) {
            const word mask = mask_of_bit(factors[i], bit);
            for (size_t w = 0; w < words; w++) {
                planes[bit][w] ^= mask & load_word(strip + w * WORD_BYTES);
            }
        }
    }
    for (size_t w = 0; w < words; w++) {
        const size_t at = start + w * WORD_BYTES;
        const word of_word[8] = {planes[0][w], planes[1][w], planes[2][w], planes[3][w],
                                 planes[4][w], planes[5][w], planes[6][w], planes[7][w]};
        add_word(sum + at, new_bytes(join_planes(of_word), at, done));
    }
    wipe_if_wide(planes, words);
}

void PORTABLE(combine)(uint8_t *sum, const uint8_t *factors, size_t count, const uint8_t *rows,
                       size_t stride, size_t length) {
    size_t done = 0;
    for (; done + WIDE * WORD_BYTES <= length; done += WIDE * WORD_BYTES) {
        combine_strip(WIDE, done, sum, factors, count, rows, stride, length);
    }
    for (; done < length; done += NARROW * WORD_BYTES) {
        combine_strip(NARROW, done, sum, factors, count, rows, stride, length);
    }
}

KPQC_INLINE void spread_strip(size_t words, size_t done, uint8_t *rows, const uint8_t *factors,
                              size_t count, const uint8_t *term, size_t length) {
    const size_t start = step_start(done, words * WORD_BYTES, length);
    word multiples[8][WIDE];
    for (size_t w = 0; w < words; w++) {
        const size_t at = start + w * WORD_BYTES;
        word of_word[8];
        basis_multiples(of_word, new_bytes(load_word(term + at), at, done));
        for (unsigned bit = 0; bit < 8; bit++) {
            multiples[bit][w] = of_word[bit];
        }
    }
    for (size_t i = 0; i < count; i++) {
        word product[WIDE] = {0};
        KPQC_UNROLL
        for (unsigned bit = 0; bit < 8; bit++) {
            const word mask = mask_of_bit(factors[i], bit);
            for (size_t w = 0; w < words; w++) {
                product[w] ^= mask & multiples[bit][w];
            }
        }
        for (size_t w = 0; w < words; w++) {
            add_word(rows + i * length + start + w * WORD_BYTES, product[w]);
        }
    }
    wipe_if_wide(multiples, words);
}

void PORTABLE(spread)(uint8_t *rows, const uint8_t *factors, size_t count, const uint8_t *term,
                      size_t length) {
    size_t done = 0;
    for (; done + WIDE * WORD_BYTES <= length; done += WIDE * WORD_BYTES) {
        spread_strip(WIDE, done, rows, factors, count, term, length);
    }
    for (; done < length; done += NARROW * WORD_BYTES) {
        spread_strip(NARROW, done, rows, factors, count, term, length);
    }
}

void PORTABLE(scale)(uint8_t *product, const uint8_t *row, uint8_t element, size_t length) {
    word multiples[8];
    basis_multiples(multiples, element);
    for (size_t done = 0; done < length; done += WORD_BYTES) {
        const size_t at = step_start(done, WORD_BYTES, length);
        store_word(product + at, times_element(load_word(row + at), multiples));
    }
}

void PORTABLE(add_to_buckets)(bucket *buckets, const uint8_t *labels, size_t count,
                              const uint8_t *columns) {
    for (size_t i = 0; i < count; i++) {
        add_bytes((uint8_t *)buckets[labels[i]], columns + i * O, O);
    }
}
