// Adds runs of packed fields onto sums. The contracts are in streaming/runs.h.
//
// r0 sums, r1 fields, r2 runs, r3 weight; r12 a word of fields, lr one value; r4 and up the sums.
#include "m4.inc"
#include "namespace.h"

#include "params.h"

// A value is the field, or offset - field if the offset is not 0.
.macro add_field sum, shift, bits, offset
    ubfx    lr, r12, #\shift, #\bits
.if \offset
    rsb     lr, lr, #\offset
.endif
    mla     \sum, lr, r3, \sum
.endm

// Fields of 11 to 13 bits come two to a word. The run's last word ends with the run.
.macro add_two_fields first_sum, second_sum, first, bits, offset
.if \first == 6
    .set    .Lbyte, \bits - 4
.else
    .set    .Lbyte, \first * \bits / 8
.endif
    unaligned ldr.w, r12, r1, .Lbyte
    add_field \first_sum, (\first * \bits - 8 * .Lbyte), \bits, \offset
    add_field \second_sum, ((\first + 1) * \bits - 8 * .Lbyte), \bits, \offset
.endm

.macro add_wide_runs bits, offset
    push.w  {r4-r11, lr}
1:  ldm.w   r0, {r4-r11}
    add_two_fields r4, r5, 0, \bits, \offset
    add_two_fields r6, r7, 2, \bits, \offset
    add_two_fields r8, r9, 4, \bits, \offset
    add_two_fields r10, r11, 6, \bits, \offset
    stm.w   r0!, {r4-r11}
    adds    r1, #\bits
    subs    r2, #1
    bne.w   1b
    pop     {r4-r11, pc}
.endm

begin_function KPQC_NAME(add_t0_runs_m4)
    add_wide_runs T0_BITS, (1 << (T0_BITS - 1))
end_function KPQC_NAME(add_t0_runs_m4)

begin_function KPQC_NAME(add_t1_runs_m4)
    add_wide_runs T1_BITS, 0
end_function KPQC_NAME(add_t1_runs_m4)

// r8 masks a pair of fields, and r9 is a pair of ones.
.macro add_pair sum, shift
    and.w   lr, r8, r12, lsr #\shift
    sub.w   lr, r9, lr
    mla     \sum, lr, r3, \sum
.endm

begin_function KPQC_NAME(add_secret_runs_m4)
    push.w  {r4-r9, lr}
    movw    r8, #0x7007
    movw    r9, #0x1001
    add.w   r2, r0, r2, lsl #5
1:  unaligned_post ldr, r12, r1, SECRET_BITS
    ldr     r4, [r0]
    ldr     r5, [r0, #4]
    ldr     r6, [r0, #8]
    ldr     r7, [r0, #12]
    add_pair r4, 0
    add_pair r5, 3
    add_pair r6, 6
    add_pair r7, 9
    str     r5, [r0, #4]
    str     r6, [r0, #8]
    str     r7, [r0, #12]
    str     r4, [r0], #32
    cmp     r0, r2
    bne.w   1b
    pop     {r4-r9, pc}
end_function KPQC_NAME(add_secret_runs_m4)
