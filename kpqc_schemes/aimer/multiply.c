// Portable products and squares.
#include "multiply.h"
#include "kernels.h"

#define EVERY_FOURTH_BIT ((gf_word)0x1111111111111111)

#if GF_WORD_BITS == 64
__extension__ typedef unsigned __int128 double_word;
#define integer_product(a, b) ((double_word)(a) * (b))
#else
typedef uint64_t double_word;
#define integer_product kpqc_multiply_unsigned
#endif

typedef union {
    uint64_t limbs[2 * GF_LIMBS];
    gf_word words[2 * GF_WORDS];
} unreduced;

typedef struct {
    uint64_t low, high;
} limb_product;

#if GF_WORD_BITS == 32 && defined(KPQC_SHORT_PRODUCTS)
#define EVERY_THIRD_BIT 0x49249249u

// A carry-less product of 16-bit values from integer ones. With only every third bit of each
// operand kept, a column sums to at most 6, and its carries stay in the two bits above it.
KPQC_INLINE uint32_t multiply_halves(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    KPQC_UNROLL
    for (unsigned column = 0; column < 3; column++) {
        uint32_t sum = 0;
        KPQC_UNROLL
        for (unsigned i = 0; i < 3; i++) {
            const unsigned j = (column + 3 - i) % 3;
            sum = gf_settle(sum ^ (a & EVERY_THIRD_BIT << i) * (b & EVERY_THIRD_BIT << j));
        }
        product = gf_settle(product | (sum & EVERY_THIRD_BIT << column));
    }
    return product;
}

KPQC_INLINE double_word multiply_spaced(uint32_t a, uint32_t b) {
    const uint32_t low = multiply_halves(a & 0xFFFF, b & 0xFFFF);
    const uint32_t high = multiply_halves(a >> 16, b >> 16);
    const uint32_t middle = multiply_halves((a ^ a << 16) >> 16, (b ^ b << 16) >> 16) ^ low ^ high;
    return (double_word)(high ^ middle >> 16) << 32 | (low ^ middle << 16);
}
#else
// A carry-less product from integer ones. With only every fourth bit of each operand kept, a column
// sums to at most 15, and its carries stay in the three bits above it. So `a` has at most 60 bits.
KPQC_INLINE double_word multiply_spaced(gf_word a, gf_word b) {
    gf_word low = 0, high = 0;
    KPQC_UNROLL
    for (unsigned column = 0; column < 4; column++) {
        gf_word column_low = 0, column_high = 0;
        KPQC_UNROLL
        for (unsigned i = 0; i < 4; i++) {
            const double_word term = integer_product(a & EVERY_FOURTH_BIT << i,
                                                     b & EVERY_FOURTH_BIT << ((column - i) & 3));
            column_low = gf_settle(column_low ^ (gf_word)term);
            column_high = gf_settle(column_high ^ (gf_word)(term >> GF_WORD_BITS));
        }
        low = gf_settle(low | (column_low & EVERY_FOURTH_BIT << column));
        high = gf_settle(high | (column_high & EVERY_FOURTH_BIT << column));
    }
    return (double_word)high << GF_WORD_BITS | low;
}
#endif

#if GF_WORD_BITS == 64
KPQC_INLINE limb_product multiply_limbs(uint64_t a, uint64_t b) {
    const uint64_t top = a & (uint64_t)15 << 60;
    double_word product = multiply_spaced(a ^ top, b);
    // Four adjacent bits times every fourth bit: no two terms meet.
    KPQC_UNROLL
    for (unsigned i = 0; i < 4; i++) {
        product ^= (double_word)top * (b & EVERY_FOURTH_BIT << i);
    }
    return (limb_product){(uint64_t)product, (uint64_t)(product >> 64)};
}
#else
static KPQC_NOINLINE uint64_t multiply_words(uint32_t a, uint32_t b) {
    return multiply_spaced(a, b);
}

KPQC_INLINE limb_product multiply_limbs(uint64_t a, uint64_t b) {
    const uint64_t low = multiply_words((uint32_t)a, (uint32_t)b);
    const uint64_t high = multiply_words((uint32_t)(a >> 32), (uint32_t)(b >> 32));
    const uint64_t middle =
        multiply_words((uint32_t)(a ^ a >> 32), (uint32_t)(b ^ b >> 32)) ^ low ^ high;
    return (limb_product){low ^ middle << 32, high ^ middle >> 32};
}
#endif

void PORTABLE(gf_multiply_limbs)(uint64_t pair[2]) {
    const limb_product product = multiply_limbs(pair[0], pair[1]);
    pair[0] = product.low;
    pair[1] = product.high;
}

KPQC_INLINE limb_product tuned_multiply_limbs(uint64_t a, uint64_t b, uint64_t pair[2]) {
#ifdef AIMER_CALLS_MULTIPLY_LIMBS
    pair[0] = a;
    pair[1] = b;
    gf_multiply_limbs(pair);
    return (limb_product){pair[0], pair[1]};
#else
    (void)pair;
    return multiply_limbs(a, b);
#endif
}

// What leaves a word when it is multiplied by the modulus's low terms.
KPQC_INLINE gf_word overflow(gf_word word) {
    return word >> (GF_WORD_BITS - GF_TAP_HIGH) ^ word >> (GF_WORD_BITS - GF_TAP_MIDDLE) ^
           word >> (GF_WORD_BITS - GF_TAP_LOW);
}

// Folds the high half into the low half. The top word's overflow is too short to overflow again.
KPQC_INLINE void reduce(unreduced *x) {
    gf_word carry = 0;
    x->words[GF_WORDS] ^= overflow(x->words[2 * GF_WORDS - 1]);
    KPQC_UNROLL
    for (size_t i = 0; i < GF_WORDS; i++) {
        const gf_word high = x->words[GF_WORDS + i];
        x->words[i] ^=
            carry ^ high ^ high << GF_TAP_LOW ^ high << GF_TAP_MIDDLE ^ high << GF_TAP_HIGH;
        carry = overflow(high);
    }
}

KPQC_INLINE void add_at(unreduced *sum, size_t limb, limb_product term) {
    sum->limbs[limb] ^= term.low;
    sum->limbs[limb + 1] ^= term.high;
}

// Karatsuba on every pair of limbs: a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) + a_i b_i + a_j b_j.
void PORTABLE(gf_mul_add)(gf *sum, const gf *a, const gf *b) {
    unreduced product;
    uint64_t pair[2];
    KPQC_UNROLL
    for (size_t i = 0; i < GF_LIMBS; i++) {
        product.limbs[i] = sum->limbs[i];
        product.limbs[GF_LIMBS + i] = 0;
    }
    KPQC_UNROLL
    for (size_t i = 0; i < GF_LIMBS; i++) {
        const limb_product diagonal = tuned_multiply_limbs(a->limbs[i], b->limbs[i], pair);
        KPQC_UNROLL
        for (size_t j = 0; j < GF_LIMBS; j++) {
            add_at(&product, i + j, diagonal);
        }
        KPQC_UNROLL
        for (size_t j = 0; j < i; j++) {
            add_at(
                &product, i + j,
                tuned_multiply_limbs(a->limbs[i] ^ a->limbs[j], b->limbs[i] ^ b->limbs[j], pair));
        }
    }
    reduce(&product);
    KPQC_UNROLL
    for (size_t i = 0; i < GF_WORDS; i++) {
        sum->words[i] = product.words[i];
    }
}

// Moves bit k of a half word to bit 2k.
KPQC_INLINE gf_word spread(gf_word half) {
#if GF_WORD_BITS == 64
    half = (half | half << 16) & 0x0000FFFF0000FFFF;
#endif
    half = (half | half << 8) & (gf_word)0x00FF00FF00FF00FF;
    half = (half | half << 4) & (gf_word)0x0F0F0F0F0F0F0F0F;
    half = (half | half << 2) & (gf_word)0x3333333333333333;
    return (half | half << 1) & (gf_word)0x5555555555555555;
}

void PORTABLE(gf_square)(gf *x, unsigned times) {
    for (; times > 0; times--) {
        unreduced square;
        KPQC_UNROLL
        for (size_t i = 0; i < GF_WORDS; i++) {
            square.words[2 * i] = spread(x->words[i] & (gf_word)-1 >> GF_WORD_BITS / 2);
            square.words[2 * i + 1] = spread(x->words[i] >> GF_WORD_BITS / 2);
        }
        reduce(&square);
        KPQC_UNROLL
        for (size_t i = 0; i < GF_WORDS; i++) {
            x->words[i] = square.words[i];
        }
    }
}
