// Kernels of kernels.h. None touches a byte string with an instruction that needs alignment.
// No instruction is conditional but the branches on counts.
#include "m4.inc"
#include "namespace.h"
#include "params.h"

// r0: the draws. r1: the seed. r2: two divisors. r3: their reciprocals. r4-r6, r12: scratch. The low
// halves of the signed products are right, and each first remainder is below 2^14.
begin_function KPQC_NAME(reduce_seed_m4)
    push    {r4-r6}
    adds    r2, r2, #1
    add.w   r2, r2, r2, lsl #16
    add.w   r2, r2, #1 << 16
    .irp    k, 0, 2, 4, 6, 8, 10, 12, 14
    unaligned ldrh, r12, r1, 30 - 2 * \k
    unaligned ldrh, r6, r1, 28 - 2 * \k
    ldrh    r4, [r3, #2 * \k]
    ldrh    r5, [r3, #2 * \k + 2]
    muls    r5, r6, r5
    mul     r4, r12, r4
    smultb  r4, r4, r2
    smultt  r5, r5, r2
    pkhbt   r6, r12, r6, lsl #16
    pkhbt   r4, r4, r5, lsl #16
    usub16  r6, r6, r4
    usub16  r4, r6, r2
    sel     r6, r4, r6
    str.w   r6, [r0, #2 * \k]
    add.w   r2, r2, #0x00020002
    .endr
    pop     {r4-r6}
    bx      lr
end_function KPQC_NAME(reduce_seed_m4)

// r4-r11: 16 points. r2: the next rule. r3: the end of the rules. r0, r1: a rule's `from` and `to`.
// r12: scratch. lr: zero. USUB16 sets the GE flags of the halves that equal `from`, for SEL.
.macro apply_rule
    ldrd    r0, r1, [r2], #8
    .irp    points, r4, r5, r6, r7, r8, r9, r10, r11
    eor     r12, \points, r0
    usub16  r12, lr, r12
    sel     \points, r1, \points
    .endr
.endm

// s0: the next points. s1: their end. s2: the first rule.
begin_function KPQC_NAME(apply_rules_m4)
    push.w  {r4-r11, lr}
    reserve_slots s0, s1, s2
    add.w   r1, r0, r1, lsl #1
    add.w   r3, r2, r3, lsl #3
    park    s1, r1
    park    s2, r2
    mov.w   lr, #0
1:  park    s0, r0
    unpark  r2, s2
    ldm     r0, {r4-r11}
2:
    .rept   16
    apply_rule
    .endr
    cmp.w   r2, r3
    bne.w   2b
    unpark  r0, s0
    unpark  r1, s1
    stm     r0!, {r4-r11}
    cmp.w   r0, r1
    bne.w   1b
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(apply_rules_m4)

// One word of four columns. r0: the sum. r1: the columns. r2, r3, r10, r11: their masks. r4-r7:
// scratch. The word before is stored after the loads, where that costs no cycle.
.macro add_word sum, previous
    unaligned ldr.w, \sum, r0, .Loffset
    unaligned ldr.w, r4, r1, .Loffset
    unaligned ldr.w, r5, r1, .Loffset + PALOMA_COLUMN_BYTES
    unaligned ldr.w, r6, r1, .Loffset + 2 * PALOMA_COLUMN_BYTES
    unaligned ldr.w, r7, r1, .Loffset + 3 * PALOMA_COLUMN_BYTES
    .if     .Loffset
    unaligned str.w, \previous, r0, .Loffset - 4
    .endif
    ands    r4, r4, r2
    ands    r5, r5, r3
    and.w   r6, r6, r10
    and.w   r7, r7, r11
    eors    r4, r4, r5
    eors    r6, r6, r7
    eor.w   \sum, \sum, r4
    eor.w   \sum, \sum, r6
    .set    .Loffset, .Loffset + 4
.endm

// r8: the rest of the selection. r9: the columns left. r12, lr: words of the sum.
begin_function KPQC_NAME(add_columns_m4)
    push.w  {r4-r11, lr}
    mov     r8, r2
    mov     r9, r3
1:  sbfx    r2, r8, #0, #1
    sbfx    r3, r8, #1, #1
    sbfx    r10, r8, #2, #1
    sbfx    r11, r8, #3, #1
    .set    .Loffset, 0
    .rept   PALOMA_COLUMN_BYTES / 8
    add_word r12, lr
    add_word lr, r12
    .endr
    unaligned str.w, lr, r0, .Loffset - 4
    add.w   r1, r1, #4 * PALOMA_COLUMN_BYTES
    lsr.w   r8, r8, #4
    subs.w  r9, r9, #4
    bne.w   1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(add_columns_m4)

// r0: the sum. r1: the bytes. r2: the length left, less 16 in the first loop. r3: the mask.
begin_function KPQC_NAME(add_masked_m4)
    push.w  {r4-r9, lr}
    subs    r2, r2, #16
    bcc     2f
1:  unaligned ldr, r4, r0, 0
    unaligned ldr, r5, r0, 4
    unaligned ldr, r6, r0, 8
    unaligned ldr, r7, r0, 12
    unaligned ldr.w, r9, r1, 4
    unaligned ldr.w, r12, r1, 8
    unaligned ldr.w, lr, r1, 12
    unaligned_post ldr, r8, r1, 16
    .irp    word, r8, r9, r12, lr
    and.w   \word, \word, r3
    .endr
    eor.w   r4, r4, r8
    eor.w   r5, r5, r9
    eor.w   r6, r6, r12
    eor.w   r7, r7, lr
    unaligned str.w, r5, r0, 4
    unaligned str, r6, r0, 8
    unaligned str, r7, r0, 12
    unaligned_post str, r4, r0, 16
    subs    r2, r2, #16
    bcs     1b
2:  adds    r2, r2, #16
    beq.n   4f
3:  ldrb    r4, [r0]
    ldrb    r5, [r1], #1
    ands    r5, r5, r3
    eors    r4, r4, r5
    strb    r4, [r0], #1
    subs    r2, r2, #1
    bne.n   3b
4:  pop     {r4-r9, pc}
end_function KPQC_NAME(add_masked_m4)
