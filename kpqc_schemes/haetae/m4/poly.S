// Sums of polynomials, two coefficients at a time. The contracts are in kernels.h.
#include "m4.inc"
#include "namespace.h"

#define Q 64513
#define POLY_BYTES 512

// As `reduce` in modular.h. r2 the end; r3, r4 a pair of each; r5 FRACTION(1); r6 HALF_SPAN; r7 q.
begin_function KPQC_NAME(poly_add_m4)
    push.w  {r4-r7, lr}
    add     r2, r0, #POLY_BYTES
    ldr.w   r5, =66575
    movw    r6, #33287
    movw    r7, #Q
1:  .rept 4
    ldr     r4, [r1], #4
    ldr.w   r3, [r0]
    sxth.w  r12, r3
    sxtah   r12, r12, r4
    asr.w   r3, r3, #16
    add     r3, r3, r4, asr #16
    mla     r12, r12, r5, r6
    mla     r3, r3, r5, r6
    smmul   r12, r12, r7
    smmul   r3, r3, r7
    pkhbt   r3, r12, r3, lsl #16
    str     r3, [r0], #4
    .endr
    cmp     r0, r2
    bne     1b
    pop     {r4-r7, pc}
end_function KPQC_NAME(poly_add_m4)

// r2 the end; r3 a pair of the row; r4 of s2; r5, r12 scratch; lr q in both lanes.
begin_function KPQC_NAME(round_key_row_m4)
    push.w  {r4, r5, lr}
    add     r2, r0, #POLY_BYTES
    ldr.w   lr, =Q * 0x10001
1:  .rept 4
    ldr     r3, [r0]
    ldr     r4, [r1]
    uadd16  r5, r3, r4
    uadd16  r5, r5, lr
    sadd16  r3, r3, r4
    sel     r3, r3, r5                      // the sum, in 0..q - 1
    and     r5, r3, #0x00010001             // odd
    and     r12, r5, r3, lsr #1             // 3 mod 4, and so rounded up
    ssub16  r4, r4, r5
    sub.w   r3, r3, r5
    add     r3, r12, r3, lsr #1
    lsl     r12, r12, #1
    sadd16  r4, r4, r12
    str     r3, [r0], #4
    str     r4, [r1], #4
    .endr
    cmp     r0, r2
    bne     1b
    pop     {r4, r5, pc}
end_function KPQC_NAME(round_key_row_m4)
