// Decompose, as `split` of rounding.h, with the packing. The contract is in kernels.h.
#include "modular.inc"

// A little under 2^48 / STEP.
#define RECIPROCAL ((1 << 48) / STEP)

highs       .req r0
at          .req r1
count       .req r2
pending     .req r3
high        .req r8
modulus     .req r9
reciprocal  .req r10
step        .req r11
half_step   .req r12

.macro split w, number
    .set    .Lheld, (\number) * HIGH_BITS % 32
    add.w   \w, \w, half_step
    and.w   high, modulus, \w, asr #31
    add.w   \w, \w, high
    smmul   high, \w, reciprocal
    .if     .Lheld == 0
    lsr.w   pending, high, #16
    mls     \w, pending, step, \w
    .else
    lsr.w   high, high, #16
    mls     \w, high, step, \w
    orr.w   pending, pending, high, lsl #.Lheld
    .endif
    .if     .Lheld + HIGH_BITS >= 32
    unaligned_post str, pending, highs, 4
    .endif
    .if     .Lheld + HIGH_BITS > 32
    lsr.w   pending, high, #32 - .Lheld
    .endif
    str.w   \w, [at, #4 * (\number)]
.endm

begin_function KPQC_NAME(split_commitment_m4)
    push.w  {r4-r11}
    constant modulus, Q
    constant reciprocal, RECIPROCAL
    constant step, STEP
    lsr.w   half_step, step, #1
1:
    .irp    first, 0, 4, 8, 12
    ldr.w   r4, [at, #4 * \first]
    ldr.w   r5, [at, #4 * \first + 4]
    ldr.w   r6, [at, #4 * \first + 8]
    ldr.w   r7, [at, #4 * \first + 12]
    split   r4, \first
    split   r5, \first+1
    split   r6, \first+2
    split   r7, \first+3
    .endr
    adds    at, #64
    subs    count, #16
    bne     1b
    pop     {r4-r11}
    bx      lr
end_function KPQC_NAME(split_commitment_m4)
