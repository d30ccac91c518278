// The NTT, two layers a pass, as in ntt.c. The contracts are in kernels.h.
//
// x times a factor is the high word of (x * fraction) * q, to nearest; see modular.h. That is at
// most 32257 in size, and needs |x| <= 66574, or |x| <= 2^17 for the factors 1 and 1/4.
#include "m4.inc"
#include "namespace.h"

#include "generated/m4_ntt_tables.inc"

at          .req r0
twiddles    .req r1
stop        .req r2
scratch     .req r3
va          .req r4
vb          .req r5
vc          .req r6
vd          .req r7
parent      .req r8     // the twiddles of a node and of its children
left        .req r9
right       .req r10
quarter     .req r11
one         .req r12
modulus     .req lr

.macro multiply out, in, fraction
    mul     \out, \in, \fraction
    smmulr  \out, \out, modulus
.endm

// In: 16 bits. The second layer multiplies at most 32768 + 32257. Out: reduced.
.macro forward_butterfly low, high, twiddle
    mul     scratch, \high, \twiddle
    smmlsr  \high, scratch, modulus, \low
    smmlar  \low, scratch, modulus, \low
.endm

.macro forward_layers
    forward_butterfly va, vc, parent
    forward_butterfly vb, vd, parent
    forward_butterfly va, vb, left
    forward_butterfly vc, vd, right
    .irp value, va, vb, vc, vd
    multiply \value, \value, one
    .endr
.endm

// In: 16 bits, so a sum of four is at most 2^17 in size. Out: reduced. Every result takes a factor
// 1/4, which the children's twiddles include.
.macro inverse_layers
    sub     scratch, va, vb
    add     va, vb
    multiply vb, scratch, left
    sub     scratch, vc, vd
    add     vc, vd
    multiply vd, scratch, right
    sub     scratch, va, vc
    add     va, vc
    multiply va, va, quarter
    multiply vc, scratch, quarter
    multiply vc, vc, parent
    sub     scratch, vb, vd
    add     vb, vd
    multiply vb, vb, one
    multiply vd, scratch, parent
.endm

// Four values that lie `step` apart; moves on by `advance` values.
.macro four_values layers, step, advance
    ldrsh   vb, [at, #2 * \step]
    ldrsh   vc, [at, #4 * \step]
    ldrsh   vd, [at, #6 * \step]
    ldrsh   va, [at]
    \layers
    strh    vb, [at, #2 * \step]
    strh    vc, [at, #4 * \step]
    strh    vd, [at, #6 * \step]
    strh    va, [at], #2 * \advance
.endm

// s0 holds the end of the polynomial.
.macro pass layers, step
    .if \step == 1
    unpark  stop, s0
1:  ldm     twiddles!, {parent, left, right}
    four_values \layers, 1, 4
    cmp     at, stop
    .else
1:  ldm     twiddles!, {parent, left, right}
    add     stop, at, #2 * \step
2:  four_values \layers, \step, 1
    four_values \layers, \step, 1
    cmp     at, stop
    bne     2b
    add     at, #6 * \step
    unpark  stop, s0
    cmp     at, stop
    .endif
    bne     1b
    sub     at, #512
.endm

.macro transform layers, table, steps:vararg
    push    {r4-r11, lr}
    reserve_slots s0
    add     stop, at, #512
    park    s0, stop
    ldr     twiddles, =\table
    ldm     twiddles!, {quarter, one, modulus}
    .irp step, \steps
    pass    \layers, \step
    .endr
    release_slots
    pop     {r4-r11, pc}
.endm

begin_function KPQC_NAME(ntt_m4)
    transform forward_layers, forward_table, 64, 16, 4, 1
end_function KPQC_NAME(ntt_m4)

begin_function KPQC_NAME(inverse_ntt_m4)
    transform inverse_layers, inverse_table, 1, 4, 16, 64
end_function KPQC_NAME(inverse_ntt_m4)
