// Round 2 cuts a plane into runs of 256 bits, and the rest into runs of 128, 64 or 32. In a run of
// 16 W bits, bit 16 c + b of the string belongs to coefficient W b + c. That only moves the digits
// of a bit's index, and exchanging two digits takes a few operations on whole words.
#include <stdbool.h>

#include "bytes.h"
#include "format.h"

#define RUN_BITS 256

typedef uintptr_t word; // as wide as a register
#define WORD_DIGITS (sizeof(word) == 8 ? 6u : 5u)

// The bits of a word whose index has a digit clear.
static const uint64_t clear_digit[6] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
                                        0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};

// Each bit whose index has digit `low` set and digit `high` clear changes places with its opposite.
KPQC_INLINE void exchange_digits(word *run, unsigned words, unsigned low, unsigned high) {
    KPQC_UNROLL
    for (unsigned i = 0; i < words; i++) {
        if (high < WORD_DIGITS) {
            const unsigned distance = (1u << high) - (1u << low);
            const word movers = (word)(clear_digit[high] & ~clear_digit[low]);
            const word changes = (run[i] ^ run[i] >> distance) & movers;
            run[i] ^= changes ^ changes << distance;
        } else if (!(i >> (high - WORD_DIGITS) & 1)) {
            word *partner = run + i + (1u << (high - WORD_DIGITS));
            const word changes = (run[i] >> (1u << low) ^ *partner) & (word)clear_digit[low];
            *partner ^= changes;
            run[i] ^= changes << (1u << low);
        }
    }
}

// Moves the four digits of b up by those of c, for W = 2^width_digits. For W = 8 that leaves the
// digits of c out of order, and two more exchanges put them right.
KPQC_INLINE void transpose_run(uint8_t *bytes, unsigned width_digits, bool back) {
    const bool wide = sizeof(word) == 8 && width_digits > 1;
    const unsigned words = 1u << (width_digits - 1 - wide);
    const unsigned steps = width_digits == 3 ? 6 : 4;
    word run[RUN_BITS >> WORD_DIGITS];
    KPQC_UNROLL
    for (unsigned i = 0; i < words; i++) {
        run[i] = wide ? (word)kpqc_load64(bytes + 8 * i) : kpqc_load32(bytes + 4 * i);
    }
    KPQC_UNROLL
    for (unsigned i = 0; i < steps; i++) {
        const unsigned step = back ? steps - 1 - i : i;
        const unsigned low = step < 4 ? 3 - step : step - 4;
        exchange_digits(run, words, low, low + (step < 4 ? width_digits : 1));
    }
    KPQC_UNROLL
    for (unsigned i = 0; i < words; i++) {
        if (wide) {
            kpqc_store64(bytes + 8 * i, run[i]);
        } else {
            kpqc_store32(bytes + 4 * i, (uint32_t)run[i]);
        }
    }
}

KPQC_INLINE void transpose_plane(uint8_t *plane, bool back) {
    for (size_t i = 0; i < N / RUN_BITS; i++, plane += RUN_BITS / 8) {
        transpose_run(plane, 4, back);
    }
    KPQC_UNROLL
    for (unsigned width_digits = 3; width_digits > 0; width_digits--) {
        if (N & 16u << width_digits) {
            transpose_run(plane, width_digits, back);
            plane += 2u << width_digits;
        }
    }
}

void to_coefficient_order(uint8_t plane[PLANE_BYTES]) {
    transpose_plane(plane, false);
}

void to_string_order(uint8_t plane[PLANE_BYTES]) {
    transpose_plane(plane, true);
}
