// One Gaussian candidate: a coarse part from a table, a uniform fraction, and a test that accepts
// it with probability exp(-(whole^2 - coarse^2) / 512).
#include "ct.h"
#include "gauss.h"
#include "multiply.h"

#include "generated/threshold_tables.h"

#define SCAN_UNROLL _Pragma("GCC unroll 8")

// 2^83 - 1 - u, in limbs of 31 bits, which leave the borrow of a subtraction in the top bit.
typedef struct {
    uint32_t low, middle, high;
} tail;

KPQC_INLINE tail read_tail(const uint8_t *u) {
    return (tail){.low = ~kpqc_load32(u) & INT32_MAX,
                  .middle = (uint32_t)(~kpqc_load64(u) >> 31) & INT32_MAX,
                  .high = (~kpqc_load32(u + 7) >> 6) & ((1u << 21) - 1)};
}

// Returns 1 if the lowest `limbs` limbs of t are below those of the tail whose low limb is given.
KPQC_INLINE uint32_t is_below(tail t, const uint32_t *low, size_t limbs) {
    uint32_t borrow = KPQC_CT_TOP_BIT(t.low - low[0]);
    if (limbs > 1) {
        borrow = KPQC_CT_TOP_BIT(t.middle - low[TAIL_LOW_LIMBS] - borrow);
    }
    if (limbs > 2) {
        borrow = KPQC_CT_TOP_BIT(t.high - low[TAIL_LOW_LIMBS + TAIL_MIDDLE_LIMBS] - borrow);
    }
    return borrow;
}

KPQC_INLINE uint32_t scan(tail t, size_t first, size_t end, size_t limbs) {
    uint32_t count = 0;
    SCAN_UNROLL
    for (size_t i = first; i < end; i++) {
        count += is_below(t, tail_limbs + i, limbs);
    }
    return count;
}

// A threshold is below u when its tail is above u's. The tails fall quickly, so half of them need
// fewer limbs; those count only if the higher limbs of u's tail are zero too.
void PORTABLE(gauss_search)(uint8_t *coarse, const uint8_t *candidates, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const tail t = read_tail(candidates + i * CANDIDATE_BYTES);
        uint32_t below = scan(t, TAIL_MIDDLE_LIMBS, TAIL_LOW_LIMBS, 1);
        below &= ~kpqc_ct_mask_nonzero(t.middle);
        below += scan(t, TAIL_HIGH_LIMBS, TAIL_MIDDLE_LIMBS, 2);
        below &= ~kpqc_ct_mask_nonzero(t.high);
        coarse[i] = (uint8_t)(below + scan(t, 0, TAIL_HIGH_LIMBS, 3));
    }
}

// Returns a * b / 2^64, rounded down for a `bias` of 0 and up for UINT32_MAX.
KPQC_INLINE uint64_t multiply_high(uint64_t a, uint64_t b, uint32_t bias) {
    const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32);
    const uint32_t b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
    const uint64_t low = kpqc_multiply_unsigned(a0, b0) + bias;
    const uint64_t inner = kpqc_multiply_unsigned(a0, b1) + bias + (low >> 32);
    const uint64_t outer = kpqc_multiply_unsigned(a1, b0) + (uint32_t)inner;
    return kpqc_multiply_unsigned(a1, b1) + (inner >> 32) + (outer >> 32);
}

// Returns about exp(-x), for x < 0.66; both have 48 fractional bits. This is Horner's rule with
// every product rounded up. The signs alternate, so it works on sizes and rounds them up and down
// in turn.
KPQC_INLINE uint64_t negative_exp(uint64_t x) {
    KPQC_ASSERT(x < (UINT64_C(333) << 39) + 1);
    uint64_t size = exp_sizes[0];
    KPQC_UNROLL
    for (size_t i = 1; i < EXP_TERMS; i++) {
        size = exp_sizes[i] - multiply_high(size, x << 16, i % 2 ? UINT32_MAX : 0);
    }
    return size;
}

// Returns a mask of ones if the candidate is accepted.
KPQC_INLINE uint32_t judge(wide *square, const uint8_t *candidate, uint8_t coarse) {
    const uint8_t *fraction = candidate + CANDIDATE_FRACTION;
    const wide whole = {
        {kpqc_load32(fraction), kpqc_load32(fraction + 4), fraction[8] | (uint32_t)coarse << 8}};
    *square = wide_product(whole, whole, (wide){{0}});

    // (square - coarse^2 * 2^68) / 2^29, halves upwards
    const uint32_t excess_top = square->limb[2] - ((uint32_t)coarse * coarse << 4);
    const uint64_t exponent = (((uint64_t)excess_top << 32 | square->limb[1]) << 3) +
                              (((square->limb[0] >> 28) + 1) >> 1);

    const uint64_t coin = kpqc_load64(candidate + CANDIDATE_COIN) & ((UINT64_C(1) << 48) - 1);
    const uint64_t margin = (coin & ~UINT64_C(1)) - negative_exp(exponent);
    // Zero comes with either sign, so the coin's last bit drops it half of the time.
    const uint64_t kept = candidate_magnitude(candidate, coarse) | (coin & 1);
    return kpqc_ct_mask_negative((int32_t)(margin >> 32)) &
           kpqc_ct_mask_nonzero((uint32_t)kept | (uint32_t)(kept >> 32));
}

uint32_t PORTABLE(gauss_judge)(wide *squares, const uint8_t *coarse, const uint8_t *candidates,
                               size_t count) {
    uint32_t accepted = 0;
    for (size_t i = 0; i < count; i++) {
        wide square;
        const uint32_t mask = judge(&square, candidates + i * CANDIDATE_BYTES, coarse[i]);
        const wide term = {{square.limb[0] & mask, square.limb[1] & mask, square.limb[2] & mask}};
        *squares = wide_add(*squares, term);
        accepted |= (mask & 1) << i;
    }
    return accepted;
}
