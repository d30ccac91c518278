// The streaming strategy's sums. The contracts are in streaming/sums.h.
#include "modular.inc"

lowers      .req r0
f           .req r1
a           .req r2
uppers      .req r3
sum         .req r4
low_word    .req r5
factor      .req r6
residue     .req r7
modulus     .req r8
inverse     .req r12
radix       .req lr

begin_function KPQC_NAME(add_products_m4)
    push.w  {r4-r8, lr}
    add.w   f, f, r3, lsl #2
    add.w   r4, r0, r3
    add.w   lowers, r4, r3
    add.w   uppers, r4, #2 * QUARTER
    constant modulus, Q
    constant inverse, MINUS_Q_INVERSE
    constant radix, RADIX_MOD_Q
    .irp    i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ldrsb.w sum, [uppers, #\i]
    unaligned ldrh, low_word, lowers, 2 * \i
    ldr     factor, [f, #4 * \i]
    ldr     residue, [a, #4 * \i]
    add.w   sum, low_word, sum, lsl #16
    smull   low_word, sum, sum, radix
    smlal   low_word, sum, factor, residue
    montgomery low_word, sum, factor, inverse, modulus
    unaligned strh, sum, lowers, 2 * \i
    asrs    sum, #16
    strb    sum, [uppers, #\i]
    .endr
    pop     {r4-r8, pc}
end_function KPQC_NAME(add_products_m4)

// r0 the output, r1 the fields, r2 to r4 the weights, r5 the offset, r6 and r7 the sum,
// r8 to r11 a field of each quarter; r12 and lr hold the constants of the reduction.
// Each field is in the word that starts at the halfword where it does.
.macro fold_one i, bits, sign
    .set    .Lbyte, \i * \bits / 16 * 2
    .set    .Lshift, \i * \bits % 16
    .if     .Lshift + \bits <= 16 && .Lbyte % 4
    .set    .Lbyte, .Lbyte - 2
    .set    .Lshift, .Lshift + 16
    .endif
    unaligned ldr.w, r8, r1, .Lbyte
    unaligned ldr.w, r9, r1, .Lbyte + QUARTER_BYTES(\bits)
    unaligned ldr.w, r10, r1, .Lbyte + 2 * QUARTER_BYTES(\bits)
    unaligned ldr.w, r11, r1, .Lbyte + 3 * QUARTER_BYTES(\bits)
    .if     \i > 0
    str.w   r7, [r0, #4 * (\i - 1)]
    .endif
    .irp    field, r8, r9, r10, r11
    ubfx    \field, \field, #.Lshift, #\bits
    .endr
    smull   r6, r7, r9, r2
    smlal   r6, r7, r10, r3
    smlal   r6, r7, r11, r4
    montgomery r6, r7, r9, r12, lr
    add.w   r7, r7, r8
    .if     \sign < 0
    sub.w   r7, r5, r7
    .endif
.endm

// A value is offset + sign * field, and the offset is 0 if the sign is 1. The end of the output
// lies on the stack.
.macro fold bits, offset, sign
    add.w   r3, r0, #4 * QUARTER
    push    {r3-r11, lr}
    adds    r2, #4
    ldm     r2, {r2-r4}
    constant r12, MINUS_Q_INVERSE
    constant lr, Q
    .if     \sign < 0
    mov.w   r5, #\offset
    adds    r7, r2, r3
    adds    r7, r4
    smull   r6, r7, r7, r5
    montgomery r6, r7, r9, r12, lr
    adds    r5, r7
    .endif
    .balign 4
1:
    .irp    i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    fold_one \i, \bits, \sign
    .endr
    ldr     r6, [sp]
    str     r7, [r0, #60]
    adds    r0, #64
    adds    r1, #2 * \bits
    cmp     r0, r6
    bne     1b
    pop     {r3-r11, pc}
.endm

begin_function KPQC_NAME(fold_mask_m4)
    fold    MASK_BITS, (GAMMA1), -1
end_function KPQC_NAME(fold_mask_m4)

begin_function KPQC_NAME(fold_t1_m4)
    fold    T1_BITS, 0, 1
end_function KPQC_NAME(fold_t1_m4)
