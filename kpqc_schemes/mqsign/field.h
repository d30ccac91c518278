// GF(256) as a tower, which is not the field of AES:
//     GF(4): a^2 = a + 1      GF(16): b^2 = b + a      GF(256): c^2 = c + ab
// Bits 0 to 7 of a byte stand for 1, a, b, ab, c, ac, bc and abc. A word is as many elements as it
// has bytes. Everything here runs in constant time.
#ifndef MQSIGN_FIELD_H
#define MQSIGN_FIELD_H

#include <stddef.h>

#include "bytes.h"
#include "ct.h"

typedef uintptr_t word;
typedef word unaligned_word __attribute__((aligned(1), may_alias));

#define WORD_BYTES sizeof(word)
#define EACH_BYTE(value) (UINTPTR_MAX / 0xFF * (value))

KPQC_INLINE word load_word(const uint8_t *in) {
    return *(const unaligned_word *)in;
}

KPQC_INLINE void store_word(uint8_t *out, word value) {
    *(unaligned_word *)out = value;
}

// Hides from the optimiser that a value is a mask or a bit.
KPQC_INLINE word opaque(word value) {
    __asm__("" : "+r"(value));
    return value;
}

// With u^2 = u + k, (low + high * u) * u is high * k + (low + high) * u.
static inline word times_a(word x) {
    const word high = x >> 1 & EACH_BYTE(0x55);
    return high | ((x ^ high) & EACH_BYTE(0x55)) << 1;
}

static inline word times_b(word x) {
    const word high = x >> 2 & EACH_BYTE(0x33);
    return times_a(high) | ((x ^ high) & EACH_BYTE(0x33)) << 2;
}

static inline word times_c(word x) {
    const word high = x >> 4 & EACH_BYTE(0x0F);
    return times_a(times_b(high)) | ((x ^ high) & EACH_BYTE(0x0F)) << 4;
}

// multiples[bit] = x * (the element that this bit stands for).
static inline void basis_multiples(word multiples[8], word x) {
    multiples[0] = x;
    multiples[4] = times_c(x);
    KPQC_UNROLL
    for (unsigned bit = 0; bit < 8; bit += 4) {
        multiples[bit + 2] = times_b(multiples[bit]);
        multiples[bit + 1] = times_a(multiples[bit]);
        multiples[bit + 3] = times_a(multiples[bit + 2]);
    }
}

// The sum of planes[bit] * (the element that this bit stands for).
static inline word join_planes(const word planes[8]) {
    const word low = planes[0] ^ times_a(planes[1]) ^ times_b(planes[2] ^ times_a(planes[3]));
    const word high = planes[4] ^ times_a(planes[5]) ^ times_b(planes[6] ^ times_a(planes[7]));
    return low ^ times_c(high);
}

// Each element of x times one element, given by its basis multiples.
static inline word times_element(word x, const word multiples[8]) {
    word product = 0;
    KPQC_UNROLL
    for (unsigned bit = 0; bit < 8; bit++) {
        product ^= opaque(x >> bit & EACH_BYTE(1)) * multiples[bit];
    }
    return product;
}

// sum += term
static inline void add_bytes(uint8_t *sum, const uint8_t *term, size_t length) {
    const size_t whole = length - length % WORD_BYTES;
    for (size_t at = 0; at < whole; at += WORD_BYTES) {
        store_word(sum + at, load_word(sum + at) ^ load_word(term + at));
    }
    for (size_t at = whole; at < length; at++) {
        sum[at] ^= term[at];
    }
}

#endif
