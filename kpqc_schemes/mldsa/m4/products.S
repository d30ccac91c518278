// The fast strategy's products. The contracts are in kernels.h and fast/products.h.
#include "modular.inc"

out         .req r0
a_near      .req r1
b_near      .req r2
stop        .req r3
a_far       .req r4     // four polynomials on, beyond the reach of an offset
b_far       .req r5
lower       .req r6
upper       .req r7
modulus     .req r12
inverse     .req lr

.macro load_term a, b, term, place
    .if     \term < 4
    ldr.w   \a, [a_near, #4 * (N * \term + \place)]
    ldr.w   \b, [b_near, #4 * (N * \term + \place)]
    .else
    ldr.w   \a, [a_far, #4 * (N * (\term - 4) + \place)]
    ldr.w   \b, [b_far, #4 * (N * (\term - 4) + \place)]
    .endif
.endm

// Up to two terms, from this one on. Loads are cheaper in a row, and so is a store after them: the
// last place's result is still in `upper`.
.macro two_terms term, terms, place
    .if     \term < \terms
    load_term r8, r9, \term, \place
    .if     \term + 1 < \terms
    load_term r10, r11, (\term+1), \place
    .endif
    .if     \term == 0
    .if     \place > 0
    str.w   upper, [out, #4 * (\place - 1)]
    .endif
    smull   lower, upper, r8, r9
    .else
    smlal   lower, upper, r8, r9
    .endif
    .if     \term + 1 < \terms
    smlal   lower, upper, r10, r11
    .endif
    .endif
.endm

.macro sum_terms terms
    .balign 4
1:
    .irp    place, 0, 1, 2, 3, 4, 5, 6, 7
    .irp    term, 0, 2, 4, 6
    two_terms \term, \terms, \place
    .endr
    montgomery lower, upper, r8, inverse, modulus
    .endr
    str     upper, [out, #28]
    adds    a_near, #32
    adds    b_near, #32
    .if     \terms > 4
    adds    a_far, #32
    adds    b_far, #32
    .endif
    adds    out, #32
    cmp     out, stop
    bne     1b
    pop     {r4-r11, pc}
.endm

begin_function KPQC_NAME(multiply_sum_m4)
    push    {r4-r11, lr}
    constant modulus, Q
    constant inverse, MINUS_Q_INVERSE
    add     a_far, a_near, #16 * N
    add     b_far, b_near, #16 * N
    cmp     r3, #COLUMNS
    add     stop, out, #4 * N
    blo     2f
    bhi     3f
    sum_terms COLUMNS
2:  sum_terms 1
3:  sum_terms (COLUMNS+1)
end_function KPQC_NAME(multiply_sum_m4)

// r0 the window, r1 the list, r2 to r9 eight sums, r10 to r12 and lr four words of the window.
// The next window's address is loaded with the last words of this one.
.macro take_windows operation, offset
    ldr     r0, [r1], #4
    cmp     r0, #0
    beq.n   2f
1:  ldr.w   r10, [r0, #\offset]
    ldr.w   r11, [r0, #\offset + 4]
    ldr.w   r12, [r0, #\offset + 8]
    ldr.w   lr, [r0, #\offset + 12]
    \operation r2, r2, r10
    \operation r3, r3, r11
    \operation r4, r4, r12
    \operation r5, r5, lr
    ldr.w   r10, [r0, #\offset + 16]
    ldr.w   r11, [r0, #\offset + 20]
    ldr.w   r12, [r0, #\offset + 24]
    ldr.w   lr, [r0, #\offset + 28]
    ldr     r0, [r1], #4
    \operation r6, r6, r10
    \operation r7, r7, r11
    \operation r8, r8, r12
    \operation r9, r9, lr
    cmp     r0, #0
    bne.n   1b
2:
.endm

begin_function KPQC_NAME(sum_windows_m4)
    push.w  {r0, r1, r4-r11, lr}
    .irp    offset, 0, 32, 64, 96, 128, 160, 192, 224
    ldr.w   r1, [sp, #4]
    .irp    sum, r2, r3, r4, r5, r6, r7, r8, r9
    mov.w   \sum, #0x80808080
    .endr
    take_windows add.w, \offset
    take_windows sub.w, \offset
    ldr     r0, [sp]
    adds    r0, #\offset
    stm.w   r0, {r2-r9}
    .endr
    add     sp, #8
    pop     {r4-r11, pc}
end_function KPQC_NAME(sum_windows_m4)
