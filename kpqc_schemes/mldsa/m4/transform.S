// The transform, two layers a pass, as in transform.c. The contracts are in kernels.h.
//
// Every register is in use, so a loop's end may lie on the stack. A store that follows a load is
// free, so the last result of each column waits in `scratch` until the next one is loaded.
#include "modular.inc"

#define NODE_BYTES 24

at          .req r0
other       .req r1     // the next node, a loop's end, or a constant
va          .req r2
vb          .req r3
vc          .req r4
vd          .req r5
both        .req r6     // a node, in the order of ring.h
both_by_q   .req r7
low         .req r8
low_by_q    .req r9
high        .req r10
high_by_q   .req r11
modulus     .req r12
scratch     .req lr

// Barrett's product takes in the addition, and the other result is twice `a` less that one.
.macro forward_butterfly a, b, root, new_a
    smmulr  scratch, \b, \root\()_by_q
    mla     \b, \b, \root, \a
    mls     \b, scratch, modulus, \b
    rsb     \new_a, \b, \a, lsl #1
.endm

.macro inverse_butterfly a, b, root, new_b
    sub.w   scratch, \a, \b
    add.w   \a, \a, \b
    smmulr  \b, scratch, \root\()_by_q
    mul     scratch, scratch, \root
    mls     \new_b, \b, modulus, scratch
.endm

// Each takes a column, and stores all but the result of this number.
.set forward_waiting, 2
.macro forward_column first, step
    forward_butterfly va, vc, both, va
    forward_butterfly vb, vd, both, vb
    forward_butterfly va, vb, low, va
    forward_butterfly vc, vd, high, scratch
    str.w   va, [at, #4 * (\first)]
    str.w   vb, [at, #4 * (\first + \step)]
    str.w   vd, [at, #4 * (\first + 3 * \step)]
.endm

.set inverse_waiting, 3
.macro inverse_column first, step
    inverse_butterfly va, vb, high, vb
    inverse_butterfly vc, vd, low, vd
    inverse_butterfly va, vc, both, vc
    str.w   va, [at, #4 * (\first)]
    str.w   vc, [at, #4 * (\first + 2 * \step)]
    sub.w   scratch, vb, vd
    add.w   vb, vb, vd
    str.w   vb, [at, #4 * (\first + \step)]
    smmulr  vd, scratch, both_by_q
    mul     scratch, scratch, both
    mls     scratch, vd, modulus, scratch
.endm

// `both` is the scaled root, and `other` the quotient of the scale.
.set last_waiting, 1
.macro last_column first, step
    inverse_butterfly va, vb, low, vb
    inverse_butterfly vc, vd, high, vd
    inverse_butterfly va, vc, both, vc
    inverse_butterfly vb, vd, both, vd
    str.w   vc, [at, #4 * (\first + 2 * \step)]
    str.w   vd, [at, #4 * (\first + 3 * \step)]
    movw    vc, #INVERSE_SCALE
    smmulr  vd, va, other
    mul     va, va, vc
    mls     va, vd, modulus, va
    str.w   va, [at, #4 * (\first)]
    smmulr  vd, vb, other
    mul     scratch, vb, vc
    mls     scratch, vd, modulus, scratch
.endm

.macro load_node kind
    .ifc    \kind, forward
    ldm     other!, {r6-r11}
    .else
    ldmdb   other!, {r6-r11}
    .endif
.endm

.macro load_column first, step
    ldr.w   va, [at, #4 * (\first)]
    ldr.w   vb, [at, #4 * (\first + \step)]
    ldr.w   vc, [at, #4 * (\first + 2 * \step)]
    ldr.w   vd, [at, #4 * (\first + 3 * \step)]
.endm

// Four columns, each `apart` values after the last. Adjacent values have a node for each column.
.macro four_columns kind, step, apart
    .irp    column, 0, 1, 2, 3
    .if     \step == 1
    load_node \kind
    .endif
    load_column \column*\apart, \step
    .if     \column > 0
    str.w   scratch, [at, #4 * ((\column - 1) * \apart + \kind\()_waiting * \step)]
    .endif
    \kind\()_column \column*\apart, \step
    .endr
.endm

// Ends four columns, moves on by `advance` values and compares with the end on the stack.
.macro next_columns kind, step, apart, advance
    ldr.w   va, [sp]
    str.w   scratch, [at, #4 * (3 * \apart + \kind\()_waiting * \step)]
    add.w   at, at, #4 * \advance
    cmp.w   at, va
.endm

// The columns of one node, `step` of them.
.macro wide_pass kind, step
    add.w   va, at, #4 * \step
    str.w   va, [sp]
1:  four_columns \kind, \step, 1
    next_columns \kind, \step, 1, 4
    bne.w   1b
    sub.w   at, at, #4 * \step
.endm

// A quarter's nodes at the level where each has this step. The quarter's number is on the stack.
.macro quarter_pass kind, step, first_node
    .set    .Lnodes, 16 / \step
    ldr.w   va, [sp, #4]
    .ifc    \kind, forward
    movw    other, #:lower16:(KPQC_NAME(roots) + NODE_BYTES * \first_node)
    movt    other, #:upper16:(KPQC_NAME(roots) + NODE_BYTES * \first_node)
    movw    vb, #NODE_BYTES * .Lnodes
    mla     other, va, vb, other
    .else
    movw    other, #:lower16:(KPQC_NAME(roots) + NODE_BYTES * (\first_node + 4 * 16 / \step))
    movt    other, #:upper16:(KPQC_NAME(roots) + NODE_BYTES * (\first_node + 4 * 16 / \step))
    movw    vb, #NODE_BYTES * .Lnodes
    mls     other, va, vb, other
    .endif
    .if     \step == 16
    load_node \kind
    wide_pass \kind, 16
    .else
    add.w   va, at, #4 * QUARTER
    str.w   va, [sp]
1:
    .if     \step == 4
    load_node \kind
    .endif
    four_columns \kind, \step, (4/\step)
    next_columns \kind, \step, (4/\step), 16
    bne.w   1b
    sub.w   at, at, #4 * QUARTER
    .endif
.endm

// The two lowest words of the frame are a loop's end and the second argument.
.macro enter
    push.w  {r0, r1, r4-r11, lr}
    constant modulus, Q
.endm

.macro leave
    add     sp, #8
    pop.w   {r4-r11, pc}
.endm

begin_function KPQC_NAME(forward_top_m4)
    enter
    movw    other, #:lower16:KPQC_NAME(roots)
    movt    other, #:upper16:KPQC_NAME(roots)
    load_node forward
    wide_pass forward, QUARTER
    leave
end_function KPQC_NAME(forward_top_m4)

begin_function KPQC_NAME(forward_quarter_m4)
    enter
    quarter_pass forward, 16, 1
    quarter_pass forward, 4, 5
    quarter_pass forward, 1, 21
    leave
end_function KPQC_NAME(forward_quarter_m4)

begin_function KPQC_NAME(inverse_quarter_m4)
    enter
    quarter_pass inverse, 1, 21
    quarter_pass inverse, 4, 5
    quarter_pass inverse, 16, 1
    leave
end_function KPQC_NAME(inverse_quarter_m4)

begin_function KPQC_NAME(inverse_top_m4)
    enter
    movw    other, #:lower16:KPQC_NAME(last_roots)
    movt    other, #:upper16:KPQC_NAME(last_roots)
    ldm     other!, {r6-r11}
    ldr.w   other, [other, #4]
    wide_pass last, QUARTER
    leave
end_function KPQC_NAME(inverse_top_m4)
