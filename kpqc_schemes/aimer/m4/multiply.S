// Products and squares; the contracts are in kernels.h. Every bit pattern is in range.
#include "m4.inc"
#include "namespace.h"
#include "params.h"

#define EVERY_FOURTH_BIT 0x11111111

.macro keep_column low, high, column
    and     \low, \low, #EVERY_FOURTH_BIT << \column
    and     \high, \high, #EVERY_FOURTH_BIT << \column
.endm

// One column of the product of r4-r7 and r8-r11, which hold every fourth bit of a word. Each
// product adds at most 8 to a digit, so carries are cleared after each. But in columns 0 to 2 the
// first two peak at different digits, and reach only 15 together.
.macro column_product low, high, column, with_r4, with_r5, with_r6, with_r7
    umull   \low, \high, r4, \with_r4
    .if \column == 3
    keep_column \low, \high, \column
    .endif
    umlal   \low, \high, r7, \with_r7
    keep_column \low, \high, \column
    umlal   \low, \high, r5, \with_r5
    keep_column \low, \high, \column
    umlal   \low, \high, r6, \with_r6
    keep_column \low, \high, \column
.endm

.macro add_column column, others:vararg
    column_product r12, lr, \column, \others
    eor.w   r2, r2, r12
    eor.w   r3, r3, lr
.endm

// Replaces r2 and r3 with their carry-less product.
.macro multiply_words
    and     r4, r2, #EVERY_FOURTH_BIT
    and     r5, r2, #EVERY_FOURTH_BIT << 1
    and     r6, r2, #EVERY_FOURTH_BIT << 2
    and     r7, r2, #EVERY_FOURTH_BIT << 3
    and     r8, r3, #EVERY_FOURTH_BIT
    and     r9, r3, #EVERY_FOURTH_BIT << 1
    and     r10, r3, #EVERY_FOURTH_BIT << 2
    and     r11, r3, #EVERY_FOURTH_BIT << 3
    column_product r2, r3, 0, r8, r11, r10, r9
    add_column 1, r9, r8, r11, r10
    add_column 2, r10, r9, r8, r11
    add_column 3, r11, r10, r9, r8
.endm

// Karatsuba. r0 the words a0, a1, b0, b1; r2, r3 operands and their product; r4-r11 their bits;
// r12, lr a column; r1 and s0 the sums a0 + a1 and b0 + b1.
begin_function KPQC_NAME(gf_multiply_limbs_m4)
    push.w  {r4-r11, lr}
    reserve_slots s0
    ldm.w   r0, {r2-r5}
    eor.w   r1, r2, r3
    eor.w   r5, r5, r4
    park    s0, r5
    mov.w   r3, r4
    multiply_words
    str.w   r2, [r0]
    str.w   r3, [r0, #8]
    ldr.w   r2, [r0, #4]
    ldr.w   r3, [r0, #12]
    multiply_words
    ldr.w   r4, [r0, #8]
    str.w   r3, [r0, #12]
    eor.w   r4, r4, r2
    str.w   r4, [r0, #8]            // both middle words need this sum
    mov.w   r2, r1
    unpark  r3, s0
    multiply_words
    ldr.w   r4, [r0]
    ldr.w   r5, [r0, #8]
    ldr.w   r6, [r0, #12]
    eor.w   r2, r2, r4
    eor.w   r2, r2, r5
    eor.w   r3, r3, r5
    eor.w   r3, r3, r6
    str.w   r2, [r0, #4]
    str.w   r3, [r0, #8]
    release_slots
    pop.w   {r4-r11, pc}
end_function KPQC_NAME(gf_multiply_limbs_m4)

// The modulus's low terms are E^2 + X * O^2. So the square of low + X^(n/2) * high has the even
// bits low + E * high and the odd bits O * high: it is reduced first, and spread afterwards.
// E is 1 plus the powers EVEN_TAPS of X, and O is ODD_HAS_ONE plus the power ODD_TAP.
#if AIMER_BITS == 256
#define EVEN_TAPS 1, 5
#define ODD_TAP 2
#define ODD_HAS_ONE 0
#else
#define EVEN_TAPS 1
#define ODD_TAP 3
#define ODD_HAS_ONE 1
#endif

// One word of each, from a word of high and the one below it, if any.
.macro fold_word even, odd, high, below
    eor.w   \even, \even, \high
    .irp tap, EVEN_TAPS
    eor.w   \even, \even, \high, lsl #\tap
    .ifnb \below
    eor.w   \even, \even, \below, lsr #32 - \tap
    .endif
    .endr
#if ODD_HAS_ONE
    eor.w   \odd, \high, \high, lsl #ODD_TAP
#else
    lsl.w   \odd, \high, #ODD_TAP
#endif
    .ifnb \below
    eor.w   \odd, \odd, \below, lsr #32 - ODD_TAP
    .endif
.endm

// The lowest word also takes what spills from the `top` one. An even spill is just more of high.
// An odd spill s stands for X * s^2, and adds X * O * s to the even bits and E * s to the odd.
.macro fold_first_word even, odd, high, top
    .irp tap, EVEN_TAPS
    eor.w   \high, \high, \top, lsr #32 - \tap
    .endr
    fold_word \even, \odd, \high
    lsr.w   r0, \top, #32 - ODD_TAP
#if ODD_HAS_ONE
    eor.w   \even, \even, r0, lsl #1
#endif
    eor.w   \even, \even, r0, lsl #ODD_TAP + 1
    .irp tap, 0, EVEN_TAPS
    eor.w   \odd, \odd, r0, lsl #\tap
    .endr
.endm

.macro exchange even, odd, distance, mask
    eor.w   r0, \odd, \even, lsr #\distance
    and     r0, r0, #\mask
    eor.w   \odd, \odd, r0
    eor.w   \even, \even, r0, lsl #\distance
.endm

// Shuffles two words together. `low` may be `even`.
.macro spread low, high, even, odd
    exchange \even, \odd, 1, 0x55555555
    exchange \even, \odd, 2, 0x33333333
    exchange \even, \odd, 4, 0x0F0F0F0F
    exchange \even, \odd, 8, 0x00FF00FF
    pkhtb   \high, \odd, \even, asr #16
    pkhbt   \low, \even, \odd, lsl #16
.endm

#if AIMER_BITS == 128
#define ELEMENT {r2-r5}
#elif AIMER_BITS == 192
#define ELEMENT {r2-r7}
#else
#define ELEMENT {r2-r9}
#endif

// r0 scratch, with the pointer in s0; r1 squarings left; from r2 on the element; r10-r12 and lr its
// odd bits.
begin_function KPQC_NAME(gf_square_m4)
    push.w  {r4-r11, lr}
    reserve_slots s0
    park    s0, r0
    ldm.w   r0, ELEMENT
    b.w     2f
1:
#if AIMER_BITS == 128
    fold_first_word r2, r10, r4, r5
    fold_word r3, r11, r5, r4
#elif AIMER_BITS == 192
    fold_first_word r2, r10, r5, r7
    fold_word r3, r11, r6, r5
    fold_word r4, r12, r7, r6
    spread  r6, r7, r4, r12
#else
    fold_first_word r2, r10, r6, r9
    fold_word r3, r11, r7, r6
    fold_word r4, r12, r8, r7
    fold_word r5, lr, r9, r8
    spread  r8, r9, r5, lr
    spread  r6, r7, r4, r12
#endif
    spread  r4, r5, r3, r11
    spread  r2, r3, r2, r10
2:  subs.w  r1, r1, #1
    bcs.w   1b
    unpark  r0, s0
    stm.w   r0, ELEMENT
    release_slots
    pop.w   {r4-r11, pc}
end_function KPQC_NAME(gf_square_m4)
