#include "hints.h"

#include <string.h>

#include "bytes.h"
#include "ct.h"

// The number of the one bit that is set. Some cores have no instruction for it.
KPQC_INLINE unsigned number_of_bit(uint32_t bit) {
    return (unsigned)((bit & 0xFFFF0000) != 0) << 4 | (unsigned)((bit & 0xFF00FF00) != 0) << 3 |
           (unsigned)((bit & 0xF0F0F0F0) != 0) << 2 | (unsigned)((bit & 0xCCCCCCCC) != 0) << 1 |
           (unsigned)((bit & 0xAAAAAAAA) != 0);
}

bool encode_hints(uint8_t *sig, const hint_bitmap *hints) {
    // They now depend only on t and on what the attempt would publish.
    KPQC_DECLASSIFY(hints, sizeof *hints);
    size_t total = 0;
    memset(sig + SIG_HINTS, 0, MAX_HINTS);
    for (size_t row = 0; row < ROWS; row++) {
        KPQC_ROLLED
        for (unsigned first = 0; first < N; first += 32) {
            for (uint32_t rest = kpqc_load32(&hints->bits[row][first / 8]); rest != 0;
                 rest &= rest - 1) {
                if (total == MAX_HINTS) {
                    return false;
                }
                sig[SIG_HINTS + total++] = (uint8_t)(first + number_of_bit(rest & (0 - rest)));
            }
        }
        sig[SIG_HINT_TOTALS + row] = (uint8_t)total;
    }
    return true;
}

bool hints_are_canonical(const uint8_t *sig) {
    const uint8_t *places = sig + SIG_HINTS;
    size_t start = 0;
    KPQC_ROLLED
    for (size_t row = 0; row < ROWS; row++) {
        const size_t end = sig[SIG_HINT_TOTALS + row];
        if (end < start || end > MAX_HINTS) {
            return false;
        }
        for (size_t i = start + 1; i < end; i++) {
            if (places[i] <= places[i - 1]) {
                return false;
            }
        }
        start = end;
    }
    while (start < MAX_HINTS && places[start] == 0) {
        start++;
    }
    return start == MAX_HINTS;
}

// A field lies in one byte or across two.
static void step_high_part(uint8_t *highs, size_t i, bool up) {
    uint8_t *first = highs + i * HIGH_BITS / 8, *last = highs + ((i + 1) * HIGH_BITS - 1) / 8;
    const unsigned shift = i * HIGH_BITS % 8;
    const unsigned high = (*first | (unsigned)*last << 8) >> shift & ((1u << HIGH_BITS) - 1);
    const unsigned stepped = high + (up ? 1 : HIGHS - 1);
    const unsigned change = (high ^ (stepped < HIGHS ? stepped : stepped - HIGHS)) << shift;
    *first ^= (uint8_t)change;
    *last ^= (uint8_t)(change >> 8);
}

void use_hints(uint8_t *highs, const int32_t *lows, const uint8_t *sig, size_t row, size_t first,
               size_t count) {
    const uint8_t *totals = sig + SIG_HINT_TOTALS;
    for (size_t hint = row == 0 ? 0 : totals[row - 1]; hint < totals[row]; hint++) {
        const size_t i = sig[SIG_HINTS + hint] - first;
        if (i < count) {
            step_high_part(highs, i, lows[i] > GAMMA2);
        }
    }
}
