// Portable matrix kernels: every row is added under a mask.
#include "kernels.h"

void gf_matrix_add(gf *sum, const gf *x, const gf_matrix *matrix) {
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
                total[w] = gf_settle(total[w] ^ (rows[k].words[w] & mask));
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

// Steps go in pairs, as a load right after another is quicker on the Cortex-M4.
KPQC_INLINE gf_word settle_pair(gf_word word, size_t step) {
    return step % 2 == 1 ? gf_settle(word) : word;
}

// The rows that a byte of x selects, added to `sum`: their word `diagonal` as given in `cut`, and
// their words `from` to `to` - 1 whole.
KPQC_INLINE void add_rows(gf *sum, gf_word bits, const uint8_t *rows,
                          const gf_word cut[AIMER_CHUNK_ROWS], size_t diagonal, size_t from,
                          size_t to) {
    gf_word masks[AIMER_CHUNK_ROWS];
    gf_word total = sum->words[diagonal];
    KPQC_UNROLL
    for (unsigned k = 0; k < AIMER_CHUNK_ROWS; k++) {
        masks[k] = gf_bit_mask(bits, k);
        total = settle_pair(total ^ (cut[k] & masks[k]), k);
    }
    sum->words[diagonal] = total;

    const uint8_t *column = rows + from * sizeof(gf_word);
    KPQC_ROLLED
    for (gf_word *word = sum->words + from; word != sum->words + to; word++) {
        total = *word;
        KPQC_UNROLL
        for (unsigned k = 0; k < AIMER_CHUNK_ROWS; k++) {
            total = settle_pair(total ^ (row_word(column, k, 0) & masks[k]), k);
        }
        *word = total;
        column += sizeof(gf_word);
    }
}

// In place, as row k changes only bits below k, which have been read.
void PORTABLE(aimer_upper_chunk)(gf *x, size_t stride, size_t count, const uint8_t *rows,
                                 unsigned first) {
    const size_t diagonal = first / GF_WORD_BITS;
    gf_word cut[AIMER_CHUNK_ROWS];
    KPQC_UNROLL
    for (unsigned k = 0; k < AIMER_CHUNK_ROWS; k++) {
        const gf_word own = (gf_word)1 << first % GF_WORD_BITS << k;
        cut[k] = row_word(rows, k, diagonal) & (own - 1);
    }
    for (size_t i = 0; i < count; i++) {
        add_rows(&x[i * stride], x[i * stride].bytes[first / 8], rows, cut, diagonal, 0, diagonal);
    }
}

void PORTABLE(aimer_lower_chunk)(gf *sum, const gf *x, size_t stride, size_t count,
                                 const uint8_t *rows, unsigned first) {
    const size_t diagonal = first / GF_WORD_BITS;
    gf_word cut[AIMER_CHUNK_ROWS];
    KPQC_UNROLL
    for (unsigned k = 0; k < AIMER_CHUNK_ROWS; k++) {
        const gf_word own = (gf_word)1 << first % GF_WORD_BITS << k;
        cut[k] = (row_word(rows, k, diagonal) | own) & ~(own - 1);
    }
    for (size_t i = 0; i < count; i++) {
        add_rows(&sum[i * stride], x[i * stride].bytes[first / 8], rows, cut, diagonal,
                 diagonal + 1, GF_WORDS);
    }
}
