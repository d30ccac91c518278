// Portable matrix kernels: every row is added under a mask.
#include "kernels.h"

void gf_matrix_add_portable(gf *sum, const gf *x, const gf_matrix *matrix) {
    gf_word total[GF_WORDS];
    KPQC_UNROLL
    for (size_t w = 0; w < GF_WORDS; w++) {
        total[w] = sum->words[w];
    }
    for (size_t byte = 0; byte < AIMER_BYTES; byte++) {
        const gf *rows = &matrix->rows[8 * byte];
        const gf_word bits = x->bytes[byte];
        KPQC_UNROLL
        for (unsigned k = 0; k < 8; k++) {
            const gf_word mask = gf_bit_mask(bits, k);
            KPQC_UNROLL
            for (size_t w = 0; w < GF_WORDS; w++) {
                total[w] ^= rows[k].words[w] & mask;
            }
        }
    }
    KPQC_UNROLL
    for (size_t w = 0; w < GF_WORDS; w++) {
        sum->words[w] = total[w];
    }
}

_Static_assert(AIMER_CHUNK_ROWS == 8, "one byte of x selects among the rows of a chunk");

KPQC_INLINE gf_word row_word(const uint8_t *rows, size_t row, size_t word) {
    return gf_load_word(rows + row * AIMER_BYTES + word * sizeof(gf_word));
}

// Adds words `from` to `to` - 1 of the rows that `bits` selects.
KPQC_INLINE void add_words(gf *sum, gf_word bits, const uint8_t *rows, size_t from, size_t to) {
    gf_word masks[AIMER_CHUNK_ROWS];
    KPQC_UNROLL
    for (unsigned k = 0; k < AIMER_CHUNK_ROWS; k++) {
        masks[k] = gf_bit_mask(bits, k);
    }
    _Pragma("GCC unroll 1") for (size_t w = from; w < to; w++) {
        gf_word total = sum->words[w];
        KPQC_UNROLL
        for (unsigned k = 0; k < AIMER_CHUNK_ROWS; k++) {
            total ^= row_word(rows, k, w) & masks[k];
        }
        sum->words[w] = total;
    }
}

// The sum of the words that `bits` selects.
KPQC_INLINE gf_word select_words(gf_word bits, const gf_word words[AIMER_CHUNK_ROWS]) {
    gf_word total = 0;
    KPQC_UNROLL
    for (unsigned k = 0; k < AIMER_CHUNK_ROWS; k++) {
        total ^= words[k] & gf_bit_mask(bits, k);
    }
    return total;
}

// In place, as row k changes only bits below k, which have been read.
void aimer_upper_chunk_portable(gf *x, size_t stride, size_t count, const uint8_t *rows,
                                unsigned first) {
    const size_t diagonal = first / GF_WORD_BITS;
    gf_word cut[AIMER_CHUNK_ROWS];
    KPQC_UNROLL
    for (unsigned k = 0; k < AIMER_CHUNK_ROWS; k++) {
        const gf_word own = (gf_word)1 << first % GF_WORD_BITS << k;
        cut[k] = row_word(rows, k, diagonal) & (own - 1);
    }
    for (size_t i = 0; i < count; i++) {
        gf *element = &x[i * stride];
        const gf_word bits = element->bytes[first / 8];
        element->words[diagonal] ^= select_words(bits, cut);
        add_words(element, bits, rows, 0, diagonal);
    }
}

void aimer_lower_chunk_portable(gf *sum, const gf *x, size_t stride, size_t count,
                                const uint8_t *rows, unsigned first) {
    const size_t diagonal = first / GF_WORD_BITS;
    gf_word cut[AIMER_CHUNK_ROWS];
    KPQC_UNROLL
    for (unsigned k = 0; k < AIMER_CHUNK_ROWS; k++) {
        const gf_word own = (gf_word)1 << first % GF_WORD_BITS << k;
        cut[k] = (row_word(rows, k, diagonal) | own) & ~(own - 1);
    }
    for (size_t i = 0; i < count; i++) {
        gf *element = &sum[i * stride];
        const gf_word bits = x[i * stride].bytes[first / 8];
        element->words[diagonal] ^= select_words(bits, cut);
        add_words(element, bits, rows, diagonal + 1, GF_WORDS);
    }
}
