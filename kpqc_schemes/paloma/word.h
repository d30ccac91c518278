// The widest word that a build computes with: PALOMA_PARTS independent parts of 32 bits.
//
// With several parts it is a vector of GCC and Clang, on which C's operators act part by part. A
// mask is all ones or all zeros in each part.
#ifndef PALOMA_WORD_H
#define PALOMA_WORD_H

#include <stddef.h>
#include <stdint.h>

#include "ct.h"
#include "replacements.h"

#ifndef PALOMA_PARTS
#if !defined(KPQC_STREAMING) && (defined(__SSE2__) || defined(__ARM_NEON))
#define PALOMA_PARTS 4
#else
#define PALOMA_PARTS 1
#endif
#endif

#define BOTH_HALVES 0x00010001u
#define HALF_SIGNS 0x80008000u

#if PALOMA_PARTS == 1

typedef uint32_t word;
#define WORD_REGISTER "+r"

KPQC_INLINE word word_negative(word w) {
    return kpqc_ct_barrier(0u - (w >> 31));
}

// A flag is whatever word_if is quickest with: here 0 or 1, for a multiply-add.
KPQC_INLINE word word_flag(word w, unsigned bit) {
    return kpqc_ct_barrier(w >> bit & 1);
}

// The value if the flag is set, and otherwise zero.
KPQC_INLINE word word_if(word flag, word value) {
    return flag * value;
}

// A mask in the low 15 bits of each half. All halves are below 2^15.
KPQC_INLINE word word_equal_halves(word a, word b) {
    const word signs = kpqc_ct_barrier((HALF_SIGNS - (a ^ b)) & HALF_SIGNS);
    return signs - (signs >> 15);
}

#else

typedef uint32_t word __attribute__((vector_size(4 * PALOMA_PARTS)));
typedef int32_t signed_word __attribute__((vector_size(4 * PALOMA_PARTS)));
typedef int16_t halves_word __attribute__((vector_size(4 * PALOMA_PARTS)));
#ifdef __SSE2__
#define WORD_REGISTER "+x"
#else
#define WORD_REGISTER "+w"
#endif

KPQC_INLINE word word_negative(word w) {
    // cppcheck-suppress shiftTooManyBitsSigned ; GCC and Clang copy the sign
    return (word)((signed_word)w >> 31);
}

KPQC_INLINE word word_flag(word w, unsigned bit) {
    return word_negative(w << (31 - bit));
}

KPQC_INLINE word word_if(word flag, word value) {
    return flag & value;
}

KPQC_INLINE word word_equal_halves(word a, word b) {
    return (word)((halves_word)a == (halves_word)b);
}

#endif

typedef word unaligned_word __attribute__((aligned(1), may_alias));

KPQC_INLINE word word_load(const void *in) {
    return *(const unaligned_word *)in;
}

KPQC_INLINE void word_store(void *out, word w) {
    *(unaligned_word *)out = w;
}

// Keeps the optimiser from regrouping a long sum, which would spill its terms.
KPQC_INLINE word word_barrier(word w) {
    __asm__("" : WORD_REGISTER(w));
    return w;
}

// Keeps an unrolled loop's loads from being hoisted beyond what the registers hold.
KPQC_INLINE void keep_order(void) {
    __asm__ volatile("" : : : "memory");
}

KPQC_INLINE word word_of(uint32_t every_part) {
    return (word){0} + every_part;
}

KPQC_INLINE uint32_t word_part(word w, size_t part) {
    const union {
        word whole;
        uint32_t parts[PALOMA_PARTS];
    } view = {w};
    return view.parts[part];
}

// The parts are first, first + 1, and so on.
KPQC_INLINE word word_counting(uint32_t first) {
    static const uint32_t counting[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    return word_load(counting) + first;
}

KPQC_INLINE word word_bit_mask(word w, unsigned bit) {
    return word_negative(w << (31 - bit));
}

KPQC_INLINE word word_select(word mask, word when_set, word when_clear) {
#if PALOMA_PARTS > 1
    mask = word_barrier(mask); // else Clang 19 turns "shifted or not" into a shift by a secret
#endif
    return when_clear ^ (mask & (when_set ^ when_clear));
}

// Exchanges the bits of `high` that are in `lanes` with those of `low` that lie `distance` above.
KPQC_INLINE void word_exchange(word *low, word *high, unsigned distance, uint32_t lanes) {
    const word change = (*low >> distance ^ *high) & lanes;
    *low ^= change << distance;
    *high ^= change;
}

// The bits of a part whose number has a zero in binary place `place`, which is below 5.
KPQC_INLINE uint32_t lanes_without(unsigned place) {
    static const uint32_t lanes[5] = {0x55555555, 0x33333333, 0x0F0F0F0F, 0x00FF00FF, 0x0000FFFF};
    return lanes[place];
}

#endif
