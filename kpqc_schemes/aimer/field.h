// Elements of GF(2^AIMER_BITS) in the polynomial basis. Every bit pattern is a reduced element, so
// there are no bounds to keep. Multiplication is in kernels.h.
#ifndef AIMER_FIELD_H
#define AIMER_FIELD_H

#include <stddef.h>
#include <stdint.h>

#include "bytes.h"
#include "ct.h"
#include "namespace.h"
#include "params.h"

#ifdef __SIZEOF_INT128__
#define GF_WORD_BITS 64
typedef uint64_t gf_word;
#define gf_load_word kpqc_load64
#define gf_barrier kpqc_ct_barrier64
#else
#define GF_WORD_BITS 32
typedef uint32_t gf_word;
#define gf_load_word kpqc_load32
#define gf_barrier kpqc_ct_barrier
#endif

#define GF_WORDS (AIMER_BITS / GF_WORD_BITS)
#define GF_LIMBS (AIMER_BITS / 64)

// Its bytes are its encoding. Seeds have this type too. It may lie in a byte buffer, if aligned.
typedef union __attribute__((may_alias)) {
    uint64_t limbs[GF_LIMBS];
    gf_word words[GF_WORDS];
    uint8_t bytes[AIMER_BYTES];
} gf;

// A GF(2)-linear map: the images of X^0, X^1, ...
typedef struct {
    gf rows[AIMER_BITS];
} gf_matrix;

// All ones if the bit is set, and zero otherwise.
KPQC_INLINE gf_word gf_bit_mask(gf_word word, unsigned bit) {
    return gf_barrier(0 - (word >> bit & 1));
}

// Has a 32-bit compiler finish one step of a long sum before it starts the next. Left to itself,
// GCC starts them all at once, and spills what no longer fits in the registers.
KPQC_INLINE gf_word gf_settle(gf_word word) {
#if GF_WORD_BITS == 32
    __asm__ volatile("" : "+r"(word));
#endif
    return word;
}

KPQC_INLINE void gf_clear(gf *out) {
    KPQC_UNROLL
    for (size_t i = 0; i < GF_WORDS; i++) {
        out->words[i] = 0;
    }
}

KPQC_INLINE void gf_add(gf *sum, const gf *term) {
    KPQC_UNROLL
    for (size_t i = 0; i < GF_WORDS; i++) {
        sum->words[i] ^= term->words[i];
    }
}

#define gf_add_all KPQC_NAME(gf_add_all)
#define gf_add_encoded KPQC_NAME(gf_add_encoded)
#define gf_mask_nonzero KPQC_NAME(gf_mask_nonzero)
#define gf_mul KPQC_NAME(gf_mul)
#define gf_mersenne_power KPQC_NAME(gf_mersenne_power)
#define gf_mersenne_root KPQC_NAME(gf_mersenne_root)

// sums[i] += terms[i], for `count` elements. Encoded terms may be unaligned.
void gf_add_all(gf *sums, const gf *terms, size_t count);
void gf_add_encoded(gf *sums, const uint8_t *terms, size_t count);

uint32_t gf_mask_nonzero(const gf *x);

// x *= factor.
void gf_mul(gf *x, const gf *factor);

// Replaces x with x^(2^e - 1), for 1 <= e < AIMER_BITS.
void gf_mersenne_power(gf *x, unsigned e);

// Undoes that, given ones = 1 / e modulo AIMER_BITS.
void gf_mersenne_root(gf *x, unsigned ones);

#endif
