// Products of NTT slots. The contracts are in kernels.h.
//
// The fractional part of x / q, to 32 bits, is the residue over q. With 2^64 / q in two words it is
// off by a few units of the 66575 that a residue spans, so every result is reduced.
#include "m4.inc"
#include "namespace.h"

#define Q 64513
#define RECIPROCAL_HIGH 66575
#define RECIPROCAL_LOW 0x38D4178A
#define POLY_BYTES 512
#define MAX_TERMS 7

out         .req r0
factor_a    .req r1
factor_b    .req r2
modulus     .req r4
high        .req r12    // 2^64 / q
low         .req lr

.macro load_constants
    movw    modulus, #Q
    ldr     high, =RECIPROCAL_HIGH
    ldr     low, =RECIPROCAL_LOW
.endm

// For any signed word.
.macro reduce x, scratch
    mul     \scratch, \x, high
    smmla   \x, \x, low, \scratch
    smmulr  \x, \x, modulus
.endm

// For |x| < 2^33. The result replaces the high word.
.macro reduce_long x_low, x_high
    mul     \x_high, \x_high, low
    mla     \x_high, \x_low, high, \x_high
    umlal   \x_low, \x_high, \x_low, low    // what the low word held is at most one unit more
    smmulr  \x_high, \x_high, modulus
.endm

// r3 the end of the product; r5-r7 a pair of slots.
begin_function KPQC_NAME(slots_multiply_m4)
    push    {r4-r7, lr}
    load_constants
    add     r3, out, #POLY_BYTES
1:  .rept 2
    ldr     r5, [factor_a], #4
    ldr     r6, [factor_b], #4
    smultt  r7, r5, r6
    smulbb  r5, r5, r6
    reduce  r5, r6
    reduce  r7, r6
    pkhbt   r5, r5, r7, lsl #16
    str     r5, [out], #4
    .endr
    cmp     out, r3
    bne     1b
    pop     {r4-r7, pc}
end_function KPQC_NAME(slots_multiply_m4)

.macro multiply_add_slot
    ldrsh   r5, [factor_a], #2
    ldrsh   r7, [out]
    ldrsh   r6, [factor_b], #2
    mla     r5, r5, r6, r7
    reduce  r5, r6
    strh    r5, [out], #2
.endm

// r3 the count; r5-r7 a slot. An odd count enters the loop in the middle.
begin_function KPQC_NAME(slots_multiply_add_m4)
    push    {r4-r7, lr}
    cbz     r3, 3f
    load_constants
    lsrs    r5, r3, #1
    bcs     2f
1:  multiply_add_slot
2:  multiply_add_slot
    subs    r3, #2
    bgt     1b
3:  pop     {r4-r7, pc}
end_function KPQC_NAME(slots_multiply_add_m4)

// r3 the count, then where to enter the run of terms; r5, r6 a pair of slots of each factor;
// r7:r8 and r9:r10 the two sums, low word first; r11 the end of the result.
begin_function KPQC_NAME(slots_dot_m4)
    push    {r4-r11, lr}
    load_constants
    add     r11, out, #POLY_BYTES
    adr.w   r5, 2f + 1
    sub     r3, r5, r3, lsl #4              // a term takes 16 bytes
1:  .irp word, r7, r8, r9, r10
    mov     \word, #0
    .endr
    jump_ahead r3
    .balign 4
    .set term, MAX_TERMS
    .rept MAX_TERMS
    .set term, term - 1
    ldr.w   r5, [factor_a, #term * POLY_BYTES]
    ldr.w   r6, [factor_b, #term * POLY_BYTES]
    smlalbb r7, r8, r5, r6
    smlaltt r9, r10, r5, r6
    .endr
2:  adds    factor_a, #4
    adds    factor_b, #4
    reduce_long r7, r8
    reduce_long r9, r10
    pkhbt   r8, r8, r10, lsl #16
    str     r8, [out], #4
    cmp     out, r11
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(slots_dot_m4)
