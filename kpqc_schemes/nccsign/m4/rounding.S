// High and low parts, as in rounding.c. The contract is in kernels.h.
#include "modular.inc"

at          .req r0
stop        .req r1
raise       .req r2     // GAMMA2 - 1
excess      .req r3     // of STEP over a power of two
step        .req r12    // what a high part takes from the word of parts
high        .req r10

.macro split x
    and.w   scratch, modulus, \x, asr #31
    add.w   \x, \x, scratch
    add.w   high, \x, raise
    asr.w   scratch, high, #STEP_BITS
    mls     high, scratch, excess, high
    asr.w   high, high, #STEP_BITS
    mul     scratch, high, step
    rsb     \x, scratch, \x, lsl #HIGH_BITS
    and.w   high, high, #HIGHS
    sub.w   \x, \x, high, lsl #1
.endm

begin_function KPQC_NAME(split_row_m4)
    push.w  {r4-r11, lr}
    constant modulus, Q
    constant raise, (GAMMA2 - 1)
    constant step, (STEP * HIGHS - 1)
    movw    excess, #STEP - (1 << STEP_BITS)
    add.w   stop, at, #4 * ROW
1:  ldm.w   at, {r4-r9}
    .irp x, r4, r5, r6, r7, r8, r9
    split   \x
    .endr
    stm.w   at!, {r4-r9}
    cmp.w   at, stop
    bne.w   1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(split_row_m4)
