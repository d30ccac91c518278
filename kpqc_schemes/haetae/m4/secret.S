// The secret's coefficients from bytes, and their fields. The contracts are in kernels.h.
#include "m4.inc"
#include "namespace.h"

#define POLY_BYTES 512
#define ONE_243RD 17674763

// r3 is the fraction of secret.c less a sixth, so that 3 times it rounds to the signed digit. The
// 40 is that sixth, less half a step for the errors of the constants.
.macro spell_byte count
    ldrb    r3, [r1], #1
    sub.w   r3, r3, #40
    mul     r3, r3, r4
    .irp place, 4, 3, 2, 1, 0
    .if \place < \count
    smmulr  r12, r3, r5
    strh.w  r12, [r0, #2 * \place]
    .endif
    .if \place > 0
    mla     r3, r3, r5, lr
    .endif
    .endr
.endm

// r2 the last byte; r4 1 / 243; r5 3; lr a third.
begin_function KPQC_NAME(spell_ternary_m4)
    push.w  {r4, r5, lr}
    add     r2, r1, #51
    ldr.w   r4, =ONE_243RD
    mov.w   r5, #3
    mov     lr, #0x55555555
1:  spell_byte 5
    add.w   r0, r0, #10
    cmp     r1, r2
    bne     1b
    spell_byte 1
    pop     {r4, r5, pc}
end_function KPQC_NAME(spell_ternary_m4)

// r2 the end; r3, r12 minus the weights of four fields; lr those fields for zeros.
.macro pack bits, zeros
    ldr.w   r3, =0x10000 * (0x10000 - (1 << \bits)) + 0x10000 - 1
    ldr.w   r12, =0x10000 * (0x10000 - (1 << (3 * \bits))) + 0x10000 - (1 << (2 * \bits))
    movw    lr, #\zeros
1:  ldm.w   r1!, {r4-r7}
    smlad   r4, r4, r3, lr
    smlad   r4, r5, r12, r4
    smlad   r6, r6, r3, lr
    smlad   r6, r7, r12, r6
    orr     r4, r4, r6, lsl #4 * \bits
    .if \bits == 3
    lsr.w   r6, r6, #4
    strb.w  r6, [r0, #2]
    .endif
    unaligned_post strh, r4, r0, \bits
    cmp     r1, r2
    bne     1b
.endm

begin_function KPQC_NAME(pack_secret_m4)
    push    {r4-r7, lr}
    cmp     r2, #3
    add     r2, r1, #POLY_BYTES
    beq.w   2f
    pack    2, 0x55
    pop.w   {r4-r7, pc}
2:  pack    3, 02222
    pop     {r4-r7, pc}
end_function KPQC_NAME(pack_secret_m4)
