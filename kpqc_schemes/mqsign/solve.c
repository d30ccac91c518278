#include "solve.h"

#include "field.h"

static word multiply(word x, word element) {
    word multiples[8];
    basis_multiples(multiples, element);
    return times_element(x, multiples);
}

// Multiplying by conjugates leads down to GF(4), where the inverse is the square. 0 gives 0.
static uint8_t invert(word x) {
    const word conjugate = x ^ x >> 4, norm = multiply(x, conjugate);
    const word pair = multiply(conjugate << 8 | norm, norm ^ norm >> 2), small_norm = pair & 0xFF;
    return (uint8_t)multiply(pair >> 8, small_norm ^ small_norm >> 1);
}

// The sum of the entries in rows `row` to end - 1 that `taken` has a mask for. The words run back
// from the end, so the last may reach into the column before, under a mask of zeros.
KPQC_INLINE uint8_t sum_of_taken(const uint8_t *column, const uint8_t *taken, size_t row,
                                 size_t end) {
    word sum = 0;
    for (size_t back = WORD_BYTES; back < end - row + WORD_BYTES; back += WORD_BYTES) {
        sum ^= load_word(column + end - back) & load_word(taken + end - back);
    }
    KPQC_UNROLL
    for (unsigned bits = 4 * WORD_BYTES; bits >= 8; bits /= 2) {
        sum ^= sum >> bits;
    }
    return (uint8_t)sum;
}

bool eliminate_half(uint8_t *columns, size_t first, size_t top, size_t height) {
    struct {
        uint8_t masks[WORD_BYTES + O], pivot_row[O], multipliers[O];
    } work = {0};
    uint8_t *taken = work.masks + WORD_BYTES;
    uint32_t found = UINT32_MAX;
    for (size_t i = first; i < first + HALF; i++) {
        const size_t row = i - top, end = window_end(i) - top, later = O - i;
        uint8_t *column = columns + (i - first) * height;

        // The pivot's row takes in the rows below it for as long as the pivot is zero.
        uint32_t pivot = 0;
        for (size_t j = row; j < end; j++) {
            taken[j] = (uint8_t)~kpqc_ct_mask_nonzero(pivot);
            pivot ^= taken[j] & column[j];
        }
        found &= kpqc_ct_mask_nonzero(pivot);
        for (size_t a = 0; a < later; a++) {
            uint8_t *other = column + (a + 1) * height;
            work.pivot_row[a] = sum_of_taken(other, taken, row, end);
            other[row] = 0;
        }
        taken[row] = 0;

        // With this 1, the same step puts the pivot's row back, divided by the pivot.
        column[row] = 1;
        PORTABLE(scale)(work.multipliers, column, invert(pivot), height);
        mqsign_spread(column + height, work.pivot_row, later, work.multipliers, height);
    }
    kpqc_wipe(&work, sizeof work);
    // A discarded try is independent of the one that is kept.
    KPQC_DECLASSIFY(&found, sizeof found);
    return found != 0;
}

bool PORTABLE(solve)(uint8_t system[(O + 1) * O]) {
    return eliminate_half(system, 0, 0, O) && eliminate_half(system + HALF * O, HALF, 0, O);
}
