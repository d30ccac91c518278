// Written by kpqc_schemes.ntruplus.generate; change that and run `make generate`.
// The contracts are in kernels.h. No kernel touches a byte string with an instruction that needs
// alignment.
#include "m4.inc"
#include "namespace.h"
#include "params.h"

#ifdef NTRUPLUS_ROUND_2

// In: b - a must fit in 16 bits. Out: any. Eight values a turn.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 b
//   r2 count, then the end of a
begin_function KPQC_NAME(subtract_from_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    movw    r3, #8
    mla     r2, r2, r3, r0
.Lsubtract_from_1:
    ldm     r0, {r3, r4, r5, r6}
    ldm     r1!, {r7, r8, r9, r10}
    ssub16  r3, r7, r3
    ssub16  r4, r8, r4
    ssub16  r5, r9, r5
    ssub16  r6, r10, r6
    stm     r0!, {r3, r4, r5, r6}
    cmp     r0, r2
    blo     .Lsubtract_from_1
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(subtract_from_m4)

#else

// Adds 2^12 - q to every value, as one long number. That constant is odd, so the lowest
// bit of each value flips unless the value before it carried.
// Registers, in the order they are taken; the others hold working values:
//   r0 packed
//   r1 end
//   r2 word 0 of the addend
//   r3 word 1 of the addend
//   r4 word 2 of the addend
//   r5 bits that always flipped in word 0
//   r6 bits that always flipped in word 1
//   r7 bits that always flipped in word 2
begin_function KPQC_NAME(out_of_range_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw    r2, #0xF27F
    movt    r2, #0x7F27
    movw    r3, #0x27F2
    movt    r3, #0xF27F
    movw    r4, #0x7F27
    movt    r4, #0x27F2
    movw    r5, #0xFFFF
    movt    r5, #0xFFFF
    movw    r6, #0xFFFF
    movt    r6, #0xFFFF
    movw    r7, #0xFFFF
    movt    r7, #0xFFFF
    addw    r1, r0, #1728
    cmn     r0, #0
.Lout_of_range_1:
    unaligned_post ldr, r8, r0, 4
    unaligned_post ldr, r9, r0, 4
    unaligned_post ldr, r10, r0, 4
    adcs    r11, r8, r2
    eor     r11, r11, r8
    and     r5, r5, r11
    adcs    r11, r9, r3
    eor     r11, r11, r9
    and     r6, r6, r11
    adcs    r11, r10, r4
    eor     r11, r11, r10
    and     r7, r7, r11
    unaligned_post ldr, r8, r0, 4
    unaligned_post ldr, r9, r0, 4
    unaligned_post ldr, r10, r0, 4
    adcs    r11, r8, r2
    eor     r11, r11, r8
    and     r5, r5, r11
    adcs    r11, r9, r3
    eor     r11, r11, r9
    and     r6, r6, r11
    adcs    r11, r10, r4
    eor     r11, r11, r10
    and     r7, r7, r11
    unaligned_post ldr, r8, r0, 4
    unaligned_post ldr, r9, r0, 4
    unaligned_post ldr, r10, r0, 4
    adcs    r11, r8, r2
    eor     r11, r11, r8
    and     r5, r5, r11
    adcs    r11, r9, r3
    eor     r11, r11, r9
    and     r6, r6, r11
    adcs    r11, r10, r4
    eor     r11, r11, r10
    and     r7, r7, r11
    unaligned_post ldr, r8, r0, 4
    unaligned_post ldr, r9, r0, 4
    unaligned_post ldr, r10, r0, 4
    adcs    r11, r8, r2
    eor     r11, r11, r8
    and     r5, r5, r11
    adcs    r11, r9, r3
    eor     r11, r11, r9
    and     r6, r6, r11
    adcs    r11, r10, r4
    eor     r11, r11, r10
    and     r7, r7, r11
    // Unlike cmp, teq keeps the carry.
    teq     r0, r1
    bne     .Lout_of_range_1
    mov     r0, #0
    adc     r0, r0, #0
    movw    r11, #0x1001
    movt    r11, #256
    bic     r11, r11, r5
    orr     r0, r0, r11
    movw    r11, #16
    movt    r11, #0x1001
    bic     r11, r11, r6
    orr     r0, r0, r11
    movw    r11, #256
    movt    r11, #16
    bic     r11, r11, r7
    orr     r0, r0, r11
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(out_of_range_m4)

// In: any. A value in [0, q) is q times the fractional part of x / q + 10.
// Registers, in the order they are taken; the others hold working values:
//   r0 packed
//   r1 a
//   r2 count, then the end of a
//   r3 q
//   r4 2^32 / q, rounded up
//   r5 10q times that
//   r6 the next word of output
begin_function KPQC_NAME(pack_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw    r3, #8
    mla     r2, r2, r3, r1
    movw    r3, #3457
    movw    r4, #0xF51E
    movt    r4, #18
    movw    r5, #0x652C
.Lpack_1:
    ldrsh   r7, [r1], #2
    ldrsh   r8, [r1], #2
    ldrsh   r9, [r1], #2
    ldrsh   r10, [r1], #2
    mla     r7, r7, r4, r5
    umull   r11, r6, r7, r3
    mla     r8, r8, r4, r5
    umull   r11, r8, r8, r3
    orr     r6, r6, r8, lsl #12
    mla     r9, r9, r4, r5
    umull   r11, r9, r9, r3
    orr     r6, r6, r9, lsl #24
    unaligned_post str, r6, r0, 4
    lsr     r6, r9, #8
    mla     r10, r10, r4, r5
    umull   r11, r10, r10, r3
    orr     r6, r6, r10, lsl #4
    ldrsh   r7, [r1], #2
    ldrsh   r8, [r1], #2
    ldrsh   r9, [r1], #2
    ldrsh   r10, [r1], #2
    mla     r7, r7, r4, r5
    umull   r11, r7, r7, r3
    orr     r6, r6, r7, lsl #16
    mla     r8, r8, r4, r5
    umull   r11, r8, r8, r3
    orr     r6, r6, r8, lsl #28
    unaligned_post str, r6, r0, 4
    lsr     r6, r8, #4
    mla     r9, r9, r4, r5
    umull   r11, r9, r9, r3
    orr     r6, r6, r9, lsl #8
    mla     r10, r10, r4, r5
    umull   r11, r10, r10, r3
    orr     r6, r6, r10, lsl #20
    unaligned_post str, r6, r0, 4
    ldrsh   r7, [r1], #2
    ldrsh   r8, [r1], #2
    ldrsh   r9, [r1], #2
    ldrsh   r10, [r1], #2
    mla     r7, r7, r4, r5
    umull   r11, r6, r7, r3
    mla     r8, r8, r4, r5
    umull   r11, r8, r8, r3
    orr     r6, r6, r8, lsl #12
    mla     r9, r9, r4, r5
    umull   r11, r9, r9, r3
    orr     r6, r6, r9, lsl #24
    unaligned_post str, r6, r0, 4
    lsr     r6, r9, #8
    mla     r10, r10, r4, r5
    umull   r11, r10, r10, r3
    orr     r6, r6, r10, lsl #4
    ldrsh   r7, [r1], #2
    ldrsh   r8, [r1], #2
    ldrsh   r9, [r1], #2
    ldrsh   r10, [r1], #2
    mla     r7, r7, r4, r5
    umull   r11, r7, r7, r3
    orr     r6, r6, r7, lsl #16
    mla     r8, r8, r4, r5
    umull   r11, r8, r8, r3
    orr     r6, r6, r8, lsl #28
    unaligned_post str, r6, r0, 4
    lsr     r6, r8, #4
    mla     r9, r9, r4, r5
    umull   r11, r9, r9, r3
    orr     r6, r6, r9, lsl #8
    mla     r10, r10, r4, r5
    umull   r11, r10, r10, r3
    orr     r6, r6, r10, lsl #20
    unaligned_post str, r6, r0, 4
    cmp     r1, r2
    blo     .Lpack_1
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(pack_m4)

// In: b - a must fit in 16 bits. Out: any. Eight values a turn.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 b
//   r2 count, then the end of a
//   r3 a mask for two values
begin_function KPQC_NAME(subtract_from_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw    r3, #8
    mla     r2, r2, r3, r0
    movw    r3, #0xFFF
    movt    r3, #0xFFF
.Lsubtract_from_1:
    ldm     r0, {r4, r5, r6, r7}
    unaligned ldr, r8, r1, 0
    unaligned ldr, r9, r1, 2
    unaligned ldr, r10, r1, 6
    unaligned ldr, r11, r1, 8
    pkhbt   r8, r8, r8, lsl #4
    and     r8, r8, r3
    pkhtb   r9, r9, r9, asr #4
    and     r9, r3, r9, lsr #4
    pkhbt   r10, r10, r10, lsl #4
    and     r10, r10, r3
    pkhtb   r11, r11, r11, asr #4
    and     r11, r3, r11, lsr #4
    add     r1, #12
    ssub16  r4, r8, r4
    ssub16  r5, r9, r5
    ssub16  r6, r10, r6
    ssub16  r7, r11, r7
    stm     r0!, {r4, r5, r6, r7}
    cmp     r0, r2
    blo     .Lsubtract_from_1
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(subtract_from_m4)

#endif

// In: any. The fractional part of x / q, in 16 bits, moves by 19 from one residue to the
// next. With 8 added it is below 16 for a multiple of q, and for nothing else.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 count, then the end of a
//   r2 2^32 / q
//   r3 8
//   r4 the OR of all fractions
begin_function KPQC_NAME(any_nonzero_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw    r2, #8
    mla     r1, r1, r2, r0
    movw    r2, #0xF51D
    movt    r2, #18
    movw    r3, #8
    movw    r4, #0
.Lany_nonzero_1:
    ldm     r0!, {r6, r7, r8, r9, r10, r11, r12, lr}
    smlawb  r5, r2, r6, r3
    orr     r4, r4, r5
    smlawt  r5, r2, r6, r3
    orr     r4, r4, r5
    smlawb  r5, r2, r7, r3
    orr     r4, r4, r5
    smlawt  r5, r2, r7, r3
    orr     r4, r4, r5
    smlawb  r5, r2, r8, r3
    orr     r4, r4, r5
    smlawt  r5, r2, r8, r3
    orr     r4, r4, r5
    smlawb  r5, r2, r9, r3
    orr     r4, r4, r5
    smlawt  r5, r2, r9, r3
    orr     r4, r4, r5
    smlawb  r5, r2, r10, r3
    orr     r4, r4, r5
    smlawt  r5, r2, r10, r3
    orr     r4, r4, r5
    smlawb  r5, r2, r11, r3
    orr     r4, r4, r5
    smlawt  r5, r2, r11, r3
    orr     r4, r4, r5
    smlawb  r5, r2, r12, r3
    orr     r4, r4, r5
    smlawt  r5, r2, r12, r3
    orr     r4, r4, r5
    smlawb  r5, r2, lr, r3
    orr     r4, r4, r5
    smlawt  r5, r2, lr, r3
    orr     r4, r4, r5
    cmp     r0, r1
    blo     .Lany_nonzero_1
    ubfx    r0, r4, #4, #12
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(any_nonzero_m4)

// In: (q-1)/2. The fractional part of x / 3 + 1/16 starts with the bits 00, 01 or 10: the
// minus and the plus bit. Eight values a turn.
// Registers, in the order they are taken; the others hold working values:
//   r0 ternary
//   r1 lane
//   r2 j
//   r3 end
//   r4 2^32 / 3
//   r5 2^16 / 16
//   r6 where lane 0 has its bits
//   r7 two bits for each value
begin_function KPQC_NAME(deposit_lane_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw    r4, #0x5555
    movt    r4, #0x5555
    movw    r5, #0x1000
    movw    r6, #0x1111
    movt    r6, #0x1111
    addw    r3, r1, #576
.Ldeposit_lane_1:
    ldm     r1!, {r8, r9, r10, r11}
    smlawb  r12, r4, r8, r5
    ubfx    r7, r12, #14, #2
    smlawt  r12, r4, r8, r5
    ubfx    r12, r12, #14, #2
    orr     r7, r7, r12, lsl #4
    smlawb  r12, r4, r9, r5
    ubfx    r12, r12, #14, #2
    orr     r7, r7, r12, lsl #8
    smlawt  r12, r4, r9, r5
    ubfx    r12, r12, #14, #2
    orr     r7, r7, r12, lsl #12
    smlawb  r12, r4, r10, r5
    ubfx    r12, r12, #14, #2
    orr     r7, r7, r12, lsl #16
    smlawt  r12, r4, r10, r5
    ubfx    r12, r12, #14, #2
    orr     r7, r7, r12, lsl #20
    smlawb  r12, r4, r11, r5
    ubfx    r12, r12, #14, #2
    orr     r7, r7, r12, lsl #24
    smlawt  r12, r4, r11, r5
    ubfx    r12, r12, #14, #2
    orr     r7, r7, r12, lsl #28
    unaligned ldr, r8, r0, 0
    unaligned ldr, r9, r0, 144
    and     r10, r6, r7
    lsl     r10, r10, r2
    orr     r8, r8, r10
    unaligned str, r8, r0, 0
    and     r10, r6, r7, lsr #1
    lsl     r10, r10, r2
    orr     r9, r9, r10
    unaligned str, r9, r0, 144
    add     r0, #4
    cmp     r1, r3
    blo     .Ldeposit_lane_1
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(deposit_lane_m4)

#ifdef NTRUPLUS_ROUND_2

// A sum of products is under 4 * 2^15 * 2^12. The terms that wrap round are reduced before
// they meet w. A product is under 2048. Two blocks a turn, as packed they fill whole bytes.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 b
//   r2 first
//   r3 count
//   s0 the end of a
//   r3 the next w
//   r2 q
//   r4 2^32 / q
//   r5 1 / KEY_SCALE, for Plantard's multiplication
begin_function KPQC_NAME(multiply_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0
    movw    r4, #8
    mla     r3, r3, r4, r0
    park    s0, r3
    ldr     r3, =block_roots
    movw    r4, #2
    mla     r3, r2, r4, r3
    movw    r2, #3457
    movw    r4, #0xF51D
    movt    r4, #18
    movw    r5, #19
    movt    r5, #0xCD7F
.Lmultiply_1:
    ldr     r6, [r0]
    ldr     r7, [r0, #4]
    ldr     r8, [r1]
    ldr     r9, [r1, #4]
    ldrsh   r10, [r3], #2
    smultt  r11, r6, r9
    smlabb  r11, r7, r9, r11
    smlatt  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    strh    r11, [r0]
    smuadx  r11, r7, r9
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smladx  r11, r6, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    strh    r11, [r0, #2]
    smultt  r11, r7, r9
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    strh    r11, [r0, #4]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    strh    r11, [r0, #6]
    ldr     r6, [r0, #8]
    ldr     r7, [r0, #12]
    ldr     r8, [r1, #8]
    ldr     r9, [r1, #12]
    ldrsh   r10, [r3], #2
    smultt  r11, r6, r9
    smlabb  r11, r7, r9, r11
    smlatt  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    strh    r11, [r0, #8]
    smuadx  r11, r7, r9
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smladx  r11, r6, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    strh    r11, [r0, #10]
    smultt  r11, r7, r9
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    strh    r11, [r0, #12]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    strh    r11, [r0, #14]
    add     r1, #16
    add     r0, #16
    unpark  r6, s0
    cmp     r0, r6
    blo     .Lmultiply_1
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(multiply_m4)

// A sum of products is under 4 * 2^15 * 2^12. The terms that wrap round are reduced before
// they meet w. A product is under 2048. Two blocks a turn, as packed they fill whole bytes.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 b
//   r2 c
//   r3 first
//   r12 count
//   s0 the end of a
//   r4 the next w
//   r3 q
//   r5 2^32 / q
//   r6 1 / KEY_SCALE, for Plantard's multiplication
begin_function KPQC_NAME(multiply_add_m4)
    ldr     r12, [sp]
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0
    movw    r4, #8
    mla     r12, r12, r4, r0
    park    s0, r12
    ldr     r4, =block_roots
    movw    r5, #2
    mla     r4, r3, r5, r4
    movw    r3, #3457
    movw    r5, #0xF51D
    movt    r5, #18
    movw    r6, #19
    movt    r6, #0xCD7F
.Lmultiply_add_1:
    ldr     r7, [r1]
    ldr     r8, [r1, #4]
    ldr     r9, [r2]
    ldr     r10, [r2, #4]
    ldrsh   r11, [r4], #2
    smultt  r12, r7, r10
    smlabb  r12, r8, r10, r12
    smlatt  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r6
    ldrsh   lr, [r0]
    smmlar  r12, r12, r3, lr
    strh    r12, [r0]
    smuadx  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r11
    smladx  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r6
    ldrsh   lr, [r0, #2]
    smmlar  r12, r12, r3, lr
    strh    r12, [r0, #2]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r6
    ldrsh   lr, [r0, #4]
    smmlar  r12, r12, r3, lr
    strh    r12, [r0, #4]
    smuadx  r12, r7, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r6
    ldrsh   lr, [r0, #6]
    smmlar  r12, r12, r3, lr
    strh    r12, [r0, #6]
    ldr     r7, [r1, #8]
    ldr     r8, [r1, #12]
    ldr     r9, [r2, #8]
    ldr     r10, [r2, #12]
    ldrsh   r11, [r4], #2
    smultt  r12, r7, r10
    smlabb  r12, r8, r10, r12
    smlatt  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r6
    ldrsh   lr, [r0, #8]
    smmlar  r12, r12, r3, lr
    strh    r12, [r0, #8]
    smuadx  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r11
    smladx  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r6
    ldrsh   lr, [r0, #10]
    smmlar  r12, r12, r3, lr
    strh    r12, [r0, #10]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r6
    ldrsh   lr, [r0, #12]
    smmlar  r12, r12, r3, lr
    strh    r12, [r0, #12]
    smuadx  r12, r7, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    mul     r12, r12, r6
    ldrsh   lr, [r0, #14]
    smmlar  r12, r12, r3, lr
    strh    r12, [r0, #14]
    add     r1, #16
    add     r2, #16
    add     r0, #16
    unpark  r7, s0
    cmp     r0, r7
    blo     .Lmultiply_add_1
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(multiply_add_m4)

// A sum of products is under 4 * 2^15 * 2^12. The terms that wrap round are reduced before
// they meet w. A product is under 2048. Two blocks a turn, as packed they fill whole bytes.
// Registers, in the order they are taken; the others hold working values:
//   r0 lanes
//   r1 b
//   r2 c
//   s0 the end of the first lane
//   r3 the next w
//   r4 q
//   r5 2^32 / q
begin_function KPQC_NAME(multiply_lanes_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0
    addw    r3, r0, #576
    park    s0, r3
    ldr     r3, =block_roots
    movw    r4, #3457
    movw    r5, #0xF51D
    movt    r5, #18
.Lmultiply_lanes_1:
    ldr     r6, [r1]
    ldr     r7, [r1, #4]
    ldr     r8, [r2]
    ldr     r9, [r2, #4]
    ldrsh   r10, [r3], #2
    smultt  r11, r6, r9
    smlabb  r11, r7, r9, r11
    smlatt  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0]
    smuadx  r11, r7, r9
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smladx  r11, r6, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #576]
    smultt  r11, r7, r9
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #1152]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #1728]
    ldr     r6, [r1, #8]
    ldr     r7, [r1, #12]
    ldr     r8, [r2, #8]
    ldr     r9, [r2, #12]
    ldrsh   r10, [r3], #2
    smultt  r11, r6, r9
    smlabb  r11, r7, r9, r11
    smlatt  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #2]
    smuadx  r11, r7, r9
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smladx  r11, r6, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #578]
    smultt  r11, r7, r9
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #1154]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #1730]
    add     r1, #16
    add     r2, #16
    add     r0, #4
    unpark  r6, s0
    cmp     r0, r6
    blo     .Lmultiply_lanes_1
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(multiply_lanes_m4)

// A sum of products is under 4 * 2^15 * 2^12. The terms that wrap round are reduced before
// they meet w. A product is under 2048. Two blocks a turn, as packed they fill whole bytes.
// Each lane has its own loop.
// Registers, in the order they are taken; the others hold working values:
//   r0 lane
//   r1 b
//   r2 c
//   r3 j, until the loop starts
//   r12 first
//   s0 the end of the lane
//   r4 the next w
//   r5 q
//   r6 2^32 / q
begin_function KPQC_NAME(multiply_lane_m4)
    ldr     r12, [sp]
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0
    addw    r4, r0, #16
    park    s0, r4
    ldr     r4, =block_roots
    movw    r5, #2
    mla     r4, r12, r5, r4
    movw    r5, #3457
    movw    r6, #0xF51D
    movt    r6, #18
    cmp     r3, #0
    bne     .Lmultiply_lane_2
.Lmultiply_lane_3:
    ldr     r3, [r1]
    ldr     r7, [r1, #4]
    ldr     r8, [r2]
    ldr     r9, [r2, #4]
    ldrsh   r10, [r4], #2
    smultt  r11, r3, r9
    smlabb  r11, r7, r9, r11
    smlatt  r11, r7, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    mul     r11, r11, r10
    smlabb  r11, r3, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    strh    r11, [r0]
    ldr     r3, [r1, #8]
    ldr     r7, [r1, #12]
    ldr     r8, [r2, #8]
    ldr     r9, [r2, #12]
    ldrsh   r10, [r4], #2
    smultt  r11, r3, r9
    smlabb  r11, r7, r9, r11
    smlatt  r11, r7, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    mul     r11, r11, r10
    smlabb  r11, r3, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    strh    r11, [r0, #2]
    add     r1, #16
    add     r2, #16
    add     r0, #4
    unpark  r3, s0
    cmp     r0, r3
    blo     .Lmultiply_lane_3
    b       .Lmultiply_lane_1
.Lmultiply_lane_2:
    cmp     r3, #1
    bne     .Lmultiply_lane_4
.Lmultiply_lane_5:
    ldr     r3, [r1]
    ldr     r7, [r1, #4]
    ldr     r8, [r2]
    ldr     r9, [r2, #4]
    ldrsh   r10, [r4], #2
    smuadx  r11, r7, r9
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    mul     r11, r11, r10
    smladx  r11, r3, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    strh    r11, [r0]
    ldr     r3, [r1, #8]
    ldr     r7, [r1, #12]
    ldr     r8, [r2, #8]
    ldr     r9, [r2, #12]
    ldrsh   r10, [r4], #2
    smuadx  r11, r7, r9
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    mul     r11, r11, r10
    smladx  r11, r3, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    strh    r11, [r0, #2]
    add     r1, #16
    add     r2, #16
    add     r0, #4
    unpark  r3, s0
    cmp     r0, r3
    blo     .Lmultiply_lane_5
    b       .Lmultiply_lane_1
.Lmultiply_lane_4:
    cmp     r3, #2
    bne     .Lmultiply_lane_6
.Lmultiply_lane_7:
    ldr     r3, [r1]
    ldr     r7, [r1, #4]
    ldr     r8, [r2]
    ldr     r9, [r2, #4]
    ldrsh   r10, [r4], #2
    smultt  r11, r7, r9
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    mul     r11, r11, r10
    smlabb  r11, r3, r9, r11
    smlatt  r11, r3, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    strh    r11, [r0]
    ldr     r3, [r1, #8]
    ldr     r7, [r1, #12]
    ldr     r8, [r2, #8]
    ldr     r9, [r2, #12]
    ldrsh   r10, [r4], #2
    smultt  r11, r7, r9
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    mul     r11, r11, r10
    smlabb  r11, r3, r9, r11
    smlatt  r11, r3, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    strh    r11, [r0, #2]
    add     r1, #16
    add     r2, #16
    add     r0, #4
    unpark  r3, s0
    cmp     r0, r3
    blo     .Lmultiply_lane_7
    b       .Lmultiply_lane_1
.Lmultiply_lane_6:
    cmp     r3, #3
    bne     .Lmultiply_lane_8
.Lmultiply_lane_9:
    ldr     r3, [r1]
    ldr     r7, [r1, #4]
    ldr     r8, [r2]
    ldr     r9, [r2, #4]
    ldrsh   r10, [r4], #2
    smuadx  r11, r3, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    strh    r11, [r0]
    ldr     r3, [r1, #8]
    ldr     r7, [r1, #12]
    ldr     r8, [r2, #8]
    ldr     r9, [r2, #12]
    ldrsh   r10, [r4], #2
    smuadx  r11, r3, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r6
    mls     r11, r12, r5, r11
    strh    r11, [r0, #2]
    add     r1, #16
    add     r2, #16
    add     r0, #4
    unpark  r3, s0
    cmp     r0, r3
    blo     .Lmultiply_lane_9
    b       .Lmultiply_lane_1
.Lmultiply_lane_8:
.Lmultiply_lane_1:
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(multiply_lane_m4)

#else

// A sum of products is under 4 * 2^15 * 2^12. The terms that wrap round are reduced before
// they meet w. A product is under 2048. Two blocks a turn, as packed they fill whole bytes.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 b
//   r2 first
//   r3 count
//   s0 the end of a
//   r3 the next w
//   r2 q
//   r4 2^32 / q
//   r5 a mask for two values
begin_function KPQC_NAME(multiply_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0
    movw    r4, #8
    mla     r3, r3, r4, r0
    park    s0, r3
    ldr     r3, =block_roots
    movw    r4, #2
    mla     r3, r2, r4, r3
    movw    r2, #3457
    movw    r4, #0xF51D
    movt    r4, #18
    movw    r5, #0xFFF
    movt    r5, #0xFFF
.Lmultiply_1:
    ldr     r6, [r0]
    ldr     r7, [r0, #4]
    unaligned ldr, r8, r1, 0
    unaligned ldr, r9, r1, 2
    ldrsh   r10, [r3], #2
    pkhbt   r8, r8, r8, lsl #4
    and     r8, r8, r5
    pkhtb   r9, r9, r9, asr #4
    and     r9, r5, r9, lsr #4
    smultt  r11, r6, r9
    smlabb  r11, r7, r9, r11
    smlatt  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    strh    r11, [r0]
    smuadx  r11, r7, r9
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smladx  r11, r6, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    strh    r11, [r0, #2]
    smultt  r11, r7, r9
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    strh    r11, [r0, #4]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    strh    r11, [r0, #6]
    ldr     r6, [r0, #8]
    ldr     r7, [r0, #12]
    unaligned ldr, r8, r1, 6
    unaligned ldr, r9, r1, 8
    ldrsh   r10, [r3], #2
    pkhbt   r8, r8, r8, lsl #4
    and     r8, r8, r5
    pkhtb   r9, r9, r9, asr #4
    and     r9, r5, r9, lsr #4
    smultt  r11, r6, r9
    smlabb  r11, r7, r9, r11
    smlatt  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    strh    r11, [r0, #8]
    smuadx  r11, r7, r9
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smladx  r11, r6, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    strh    r11, [r0, #10]
    smultt  r11, r7, r9
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    strh    r11, [r0, #12]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r4
    mls     r11, r12, r2, r11
    strh    r11, [r0, #14]
    add     r1, #12
    add     r0, #16
    unpark  r6, s0
    cmp     r0, r6
    blo     .Lmultiply_1
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(multiply_m4)

// A sum of products is under 4 * 2^15 * 2^12. The terms that wrap round are reduced before
// they meet w. A product is under 2048. Two blocks a turn, as packed they fill whole bytes.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 b
//   r2 c
//   r3 first
//   r12 count
//   s0 the end of a
//   r4 the next w
//   r3 q
//   r5 2^32 / q
//   r6 a mask for two values
begin_function KPQC_NAME(multiply_add_m4)
    ldr     r12, [sp]
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0
    movw    r4, #8
    mla     r12, r12, r4, r0
    park    s0, r12
    ldr     r4, =block_roots
    movw    r5, #2
    mla     r4, r3, r5, r4
    movw    r3, #3457
    movw    r5, #0xF51D
    movt    r5, #18
    movw    r6, #0xFFF
    movt    r6, #0xFFF
.Lmultiply_add_1:
    unaligned ldr, r7, r1, 0
    unaligned ldr, r8, r1, 2
    unaligned ldr, r9, r2, 0
    unaligned ldr, r10, r2, 2
    ldrsh   r11, [r4], #2
    pkhbt   r7, r7, r7, lsl #4
    and     r7, r7, r6
    pkhtb   r8, r8, r8, asr #4
    and     r8, r6, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r6
    pkhtb   r10, r10, r10, asr #4
    and     r10, r6, r10, lsr #4
    smultt  r12, r7, r10
    smlabb  r12, r8, r10, r12
    smlatt  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    ldrsh   lr, [r0]
    mla     r12, r12, r11, lr
    smlabb  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    strh    r12, [r0]
    smuadx  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    ldrsh   lr, [r0, #2]
    mla     r12, r12, r11, lr
    smladx  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    strh    r12, [r0, #2]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    ldrsh   lr, [r0, #4]
    mla     r12, r12, r11, lr
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    strh    r12, [r0, #4]
    ldrsh   r12, [r0, #6]
    smladx  r12, r7, r10, r12
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    strh    r12, [r0, #6]
    unaligned ldr, r7, r1, 6
    unaligned ldr, r8, r1, 8
    unaligned ldr, r9, r2, 6
    unaligned ldr, r10, r2, 8
    ldrsh   r11, [r4], #2
    pkhbt   r7, r7, r7, lsl #4
    and     r7, r7, r6
    pkhtb   r8, r8, r8, asr #4
    and     r8, r6, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r6
    pkhtb   r10, r10, r10, asr #4
    and     r10, r6, r10, lsr #4
    smultt  r12, r7, r10
    smlabb  r12, r8, r10, r12
    smlatt  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    ldrsh   lr, [r0, #8]
    mla     r12, r12, r11, lr
    smlabb  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    strh    r12, [r0, #8]
    smuadx  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    ldrsh   lr, [r0, #10]
    mla     r12, r12, r11, lr
    smladx  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    strh    r12, [r0, #10]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    ldrsh   lr, [r0, #12]
    mla     r12, r12, r11, lr
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    strh    r12, [r0, #12]
    ldrsh   r12, [r0, #14]
    smladx  r12, r7, r10, r12
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r3, r12
    strh    r12, [r0, #14]
    add     r1, #12
    add     r2, #12
    add     r0, #16
    unpark  r7, s0
    cmp     r0, r7
    blo     .Lmultiply_add_1
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(multiply_add_m4)

// A sum of products is under 4 * 2^15 * 2^12. The terms that wrap round are reduced before
// they meet w. A product is under 2048. Two blocks a turn, as packed they fill whole bytes.
// Registers, in the order they are taken; the others hold working values:
//   r0 lanes
//   r1 b
//   r2 c
//   s0 the end of the first lane
//   r3 the next w
//   r4 q
//   r5 2^32 / q
//   r6 a mask for two values
begin_function KPQC_NAME(multiply_lanes_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0
    addw    r3, r0, #576
    park    s0, r3
    ldr     r3, =block_roots
    movw    r4, #3457
    movw    r5, #0xF51D
    movt    r5, #18
    movw    r6, #0xFFF
    movt    r6, #0xFFF
.Lmultiply_lanes_1:
    unaligned ldr, r7, r1, 0
    unaligned ldr, r8, r1, 2
    unaligned ldr, r9, r2, 0
    unaligned ldr, r10, r2, 2
    ldrsh   r11, [r3], #2
    pkhbt   r7, r7, r7, lsl #4
    and     r7, r7, r6
    pkhtb   r8, r8, r8, asr #4
    and     r8, r6, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r6
    pkhtb   r10, r10, r10, asr #4
    and     r10, r6, r10, lsr #4
    smultt  r12, r7, r10
    smlabb  r12, r8, r10, r12
    smlatt  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0]
    smuadx  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smladx  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #576]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #1152]
    smuadx  r12, r7, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #1728]
    unaligned ldr, r7, r1, 6
    unaligned ldr, r8, r1, 8
    unaligned ldr, r9, r2, 6
    unaligned ldr, r10, r2, 8
    ldrsh   r11, [r3], #2
    pkhbt   r7, r7, r7, lsl #4
    and     r7, r7, r6
    pkhtb   r8, r8, r8, asr #4
    and     r8, r6, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r6
    pkhtb   r10, r10, r10, asr #4
    and     r10, r6, r10, lsr #4
    smultt  r12, r7, r10
    smlabb  r12, r8, r10, r12
    smlatt  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #2]
    smuadx  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smladx  r12, r7, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #578]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #1154]
    smuadx  r12, r7, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #1730]
    add     r1, #12
    add     r2, #12
    add     r0, #4
    unpark  r7, s0
    cmp     r0, r7
    blo     .Lmultiply_lanes_1
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(multiply_lanes_m4)

// A sum of products is under 4 * 2^15 * 2^12. The terms that wrap round are reduced before
// they meet w. A product is under 2048. Two blocks a turn, as packed they fill whole bytes.
// Each lane has its own loop.
// Registers, in the order they are taken; the others hold working values:
//   r0 lane
//   r1 b
//   r2 c
//   r3 j, until the loop starts
//   r12 first
//   s0 the end of the lane
//   r4 the next w
//   r5 q
//   r6 2^32 / q
//   r7 a mask for two values
begin_function KPQC_NAME(multiply_lane_m4)
    ldr     r12, [sp]
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0
    addw    r4, r0, #576
    park    s0, r4
    ldr     r4, =block_roots
    movw    r5, #2
    mla     r4, r12, r5, r4
    movw    r5, #3457
    movw    r6, #0xF51D
    movt    r6, #18
    movw    r7, #0xFFF
    movt    r7, #0xFFF
    cmp     r3, #0
    bne     .Lmultiply_lane_2
.Lmultiply_lane_3:
    unaligned ldr, r3, r1, 0
    unaligned ldr, r8, r1, 2
    unaligned ldr, r9, r2, 0
    unaligned ldr, r10, r2, 2
    ldrsh   r11, [r4], #2
    pkhbt   r3, r3, r3, lsl #4
    and     r3, r3, r7
    pkhtb   r8, r8, r8, asr #4
    and     r8, r7, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r7
    pkhtb   r10, r10, r10, asr #4
    and     r10, r7, r10, lsr #4
    smultt  r12, r3, r10
    smlabb  r12, r8, r10, r12
    smlatt  r12, r8, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    mul     r12, r12, r11
    smlabb  r12, r3, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    strh    r12, [r0]
    unaligned ldr, r3, r1, 6
    unaligned ldr, r8, r1, 8
    unaligned ldr, r9, r2, 6
    unaligned ldr, r10, r2, 8
    ldrsh   r11, [r4], #2
    pkhbt   r3, r3, r3, lsl #4
    and     r3, r3, r7
    pkhtb   r8, r8, r8, asr #4
    and     r8, r7, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r7
    pkhtb   r10, r10, r10, asr #4
    and     r10, r7, r10, lsr #4
    smultt  r12, r3, r10
    smlabb  r12, r8, r10, r12
    smlatt  r12, r8, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    mul     r12, r12, r11
    smlabb  r12, r3, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    strh    r12, [r0, #2]
    add     r1, #12
    add     r2, #12
    add     r0, #4
    unpark  r3, s0
    cmp     r0, r3
    blo     .Lmultiply_lane_3
    b       .Lmultiply_lane_1
.Lmultiply_lane_2:
    cmp     r3, #1
    bne     .Lmultiply_lane_4
.Lmultiply_lane_5:
    unaligned ldr, r3, r1, 0
    unaligned ldr, r8, r1, 2
    unaligned ldr, r9, r2, 0
    unaligned ldr, r10, r2, 2
    ldrsh   r11, [r4], #2
    pkhbt   r3, r3, r3, lsl #4
    and     r3, r3, r7
    pkhtb   r8, r8, r8, asr #4
    and     r8, r7, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r7
    pkhtb   r10, r10, r10, asr #4
    and     r10, r7, r10, lsr #4
    smuadx  r12, r8, r10
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    mul     r12, r12, r11
    smladx  r12, r3, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    strh    r12, [r0]
    unaligned ldr, r3, r1, 6
    unaligned ldr, r8, r1, 8
    unaligned ldr, r9, r2, 6
    unaligned ldr, r10, r2, 8
    ldrsh   r11, [r4], #2
    pkhbt   r3, r3, r3, lsl #4
    and     r3, r3, r7
    pkhtb   r8, r8, r8, asr #4
    and     r8, r7, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r7
    pkhtb   r10, r10, r10, asr #4
    and     r10, r7, r10, lsr #4
    smuadx  r12, r8, r10
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    mul     r12, r12, r11
    smladx  r12, r3, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    strh    r12, [r0, #2]
    add     r1, #12
    add     r2, #12
    add     r0, #4
    unpark  r3, s0
    cmp     r0, r3
    blo     .Lmultiply_lane_5
    b       .Lmultiply_lane_1
.Lmultiply_lane_4:
    cmp     r3, #2
    bne     .Lmultiply_lane_6
.Lmultiply_lane_7:
    unaligned ldr, r3, r1, 0
    unaligned ldr, r8, r1, 2
    unaligned ldr, r9, r2, 0
    unaligned ldr, r10, r2, 2
    ldrsh   r11, [r4], #2
    pkhbt   r3, r3, r3, lsl #4
    and     r3, r3, r7
    pkhtb   r8, r8, r8, asr #4
    and     r8, r7, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r7
    pkhtb   r10, r10, r10, asr #4
    and     r10, r7, r10, lsr #4
    smultt  r12, r8, r10
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    mul     r12, r12, r11
    smlabb  r12, r3, r10, r12
    smlatt  r12, r3, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    strh    r12, [r0]
    unaligned ldr, r3, r1, 6
    unaligned ldr, r8, r1, 8
    unaligned ldr, r9, r2, 6
    unaligned ldr, r10, r2, 8
    ldrsh   r11, [r4], #2
    pkhbt   r3, r3, r3, lsl #4
    and     r3, r3, r7
    pkhtb   r8, r8, r8, asr #4
    and     r8, r7, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r7
    pkhtb   r10, r10, r10, asr #4
    and     r10, r7, r10, lsr #4
    smultt  r12, r8, r10
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    mul     r12, r12, r11
    smlabb  r12, r3, r10, r12
    smlatt  r12, r3, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    strh    r12, [r0, #2]
    add     r1, #12
    add     r2, #12
    add     r0, #4
    unpark  r3, s0
    cmp     r0, r3
    blo     .Lmultiply_lane_7
    b       .Lmultiply_lane_1
.Lmultiply_lane_6:
    cmp     r3, #3
    bne     .Lmultiply_lane_8
.Lmultiply_lane_9:
    unaligned ldr, r3, r1, 0
    unaligned ldr, r8, r1, 2
    unaligned ldr, r9, r2, 0
    unaligned ldr, r10, r2, 2
    ldrsh   r11, [r4], #2
    pkhbt   r3, r3, r3, lsl #4
    and     r3, r3, r7
    pkhtb   r8, r8, r8, asr #4
    and     r8, r7, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r7
    pkhtb   r10, r10, r10, asr #4
    and     r10, r7, r10, lsr #4
    smuadx  r12, r3, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    strh    r12, [r0]
    unaligned ldr, r3, r1, 6
    unaligned ldr, r8, r1, 8
    unaligned ldr, r9, r2, 6
    unaligned ldr, r10, r2, 8
    ldrsh   r11, [r4], #2
    pkhbt   r3, r3, r3, lsl #4
    and     r3, r3, r7
    pkhtb   r8, r8, r8, asr #4
    and     r8, r7, r8, lsr #4
    pkhbt   r9, r9, r9, lsl #4
    and     r9, r9, r7
    pkhtb   r10, r10, r10, asr #4
    and     r10, r7, r10, lsr #4
    smuadx  r12, r3, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r6
    mls     r12, lr, r5, r12
    strh    r12, [r0, #2]
    add     r1, #12
    add     r2, #12
    add     r0, #4
    unpark  r3, s0
    cmp     r0, r3
    blo     .Lmultiply_lane_9
    b       .Lmultiply_lane_1
.Lmultiply_lane_8:
.Lmultiply_lane_1:
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(multiply_lane_m4)

#endif

    .section .rodata.block_roots, "a"
    .balign 4
block_roots:
    .short 9, -9, -542, 542, 139, -139, 1616, -1616
    .short -396, 396, -351, 351, 798, -798, 1493, -1493
    .short -365, 365, 855, -855, -1412, 1412, -623, 623
    .short -1225, 1225, 407, -407, -98, 98, -244, 244
    .short -1714, 1714, -105, 105, 416, -416, 683, -683
    .short -638, 638, 1163, -1163, -1019, 1019, 1061, -1061
    .short -1519, 1519, -325, 325, 1123, -1123, -26, 26
    .short 1153, -1153, 472, -472, -1014, 1014, 1144, -1144
    .short -238, 238, 889, -889, -987, 987, -482, 482
    .short 101, -101, -1089, 1089, -1513, 1513, 466, -466
    .short -1487, 1487, 1589, -1589, 849, -849, -426, 426
    .short -255, 255, -776, 776, 671, -671, 1459, -1459
    .short -981, 981, 309, -309, -1323, 1323, 163, -163
    .short 1680, -1680, 232, -232, -557, 557, -258, 258
    .short -1699, 1699, 144, -144, -1657, 1657, -1233, 1233
    .short -1298, 1298, 578, -578, 311, -311, -1060, 1060
    .short 148, -148, 1074, -1074, -403, 403, 1607, -1607
    .short 402, -402, 1142, -1142, 447, -447, -1568, 1568
    .short 280, -280, 1191, -1191, -669, 669, -43, 43
    .short 1508, -1508, -549, 549, -1677, 1677, -1565, 1565
    .short 936, -936, -1056, 1056, 628, -628, -1329, 1329
    .short 300, -300, 1523, -1523, 24, -24, -293, 293
    .short 67, -67, -962, 962, -1654, 1654, 891, -891
    .short 509, -509, 844, -844, 179, -179, -1177, 1177
    .short 372, -372, 644, -644, 1136, -1136, -1193, 1193
    .short 917, -917, -680, 680, -1586, 1586, 637, -637
    .short 1046, -1046, 770, -770, -746, 746, 753, -753
    .short -1083, 1083, 690, -690, 1711, -1711, 1438, -1438
    .short -553, 553, -883, 883, 1062, -1062, 1727, -1727
    .short 133, -133, 825, -825, 1670, -1670, 66, -66
    .short 593, -593, 1547, -1547, 324, -324, 1230, -1230
    .short 1564, -1564, 1072, -1072, -428, 428, 1192, -1192
    .short 1686, -1686, 1023, -1023, 688, -688, -333, 333
    .short -1587, 1587, -71, 71, 841, -841, 824, -824
    .short -389, 389, 1148, -1148, 522, -522, -323, 323
    .short -169, 169, 1343, -1343, 1231, -1231, 384, -384

// In: any. Every factor is reduced to under 2048 first, so sums stay under 2^24.
// For each block, `norms` gets its norm and the product of all the norms before it.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 norms
//   r2 first
//   r3 count
//   s0 the end of a
//   r3 the next w
//   r2 q
//   r4 2^32 / q
//   s1 the product of the norms so far
begin_function KPQC_NAME(adjugate_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0, s1
    movw    r4, #8
    mla     r3, r3, r4, r0
    park    s0, r3
    ldr     r3, =block_roots
    movw    r4, #2
    mla     r3, r2, r4, r3
    movw    r2, #3457
    movw    r4, #0xF51D
    movt    r4, #18
    mov     r5, #1
    park    s1, r5
.Ladjugate_1:
    ldrsh   r5, [r0]
    ldrsh   r6, [r0, #2]
    ldrsh   r7, [r0, #4]
    ldrsh   r8, [r0, #6]
    ldrsh   r9, [r3], #2
    smmulr  r10, r5, r4
    mls     r5, r10, r2, r5
    smmulr  r10, r6, r4
    mls     r6, r10, r2, r6
    smmulr  r10, r7, r4
    mls     r7, r10, r2, r7
    smmulr  r10, r8, r4
    mls     r8, r10, r2, r8
    // s = a0^2 + w (a2^2 - 2 a1 a3)
    mul     r10, r7, r7
    mul     r12, r6, r8
    sub     r10, r10, r12, lsl #1
    smmulr  lr, r10, r4
    mls     r10, lr, r2, r10
    mul     r10, r10, r9
    mla     r10, r5, r5, r10
    smmulr  lr, r10, r4
    mls     r10, lr, r2, r10
    // t = 2 a0 a2 - a1^2 - w a3^2
    mul     r11, r8, r8
    smmulr  lr, r11, r4
    mls     r11, lr, r2, r11
    mul     r11, r11, r9
    mla     r11, r6, r6, r11
    mul     r12, r5, r7
    rsb     r11, r11, r12, lsl #1
    smmulr  lr, r11, r4
    mls     r11, lr, r2, r11
    // The adjugate is a(-x) (s - t x^2), and the norm is s^2 - w t^2.
    mul     r9, r9, r11
    smmulr  lr, r9, r4
    mls     r9, lr, r2, r9
    mul     r12, r5, r10
    mls     r12, r7, r9, r12
    smmulr  lr, r12, r4
    mls     r12, lr, r2, r12
    strh    r12, [r0]
    mul     r12, r8, r9
    mls     r12, r6, r10, r12
    smmulr  lr, r12, r4
    mls     r12, lr, r2, r12
    strh    r12, [r0, #2]
    mul     r12, r7, r10
    mls     r12, r5, r11, r12
    smmulr  lr, r12, r4
    mls     r12, lr, r2, r12
    strh    r12, [r0, #4]
    mul     r12, r6, r11
    mls     r12, r8, r10, r12
    smmulr  lr, r12, r4
    mls     r12, lr, r2, r12
    strh    r12, [r0, #6]
    mul     r12, r10, r10
    mls     r9, r11, r9, r12
    smmulr  r10, r9, r4
    mls     r9, r10, r2, r9
    unpark  r5, s1
    strh    r5, [r1, #2]
    strh    r9, [r1], #4
    mul     r5, r5, r9
    smmulr  r10, r5, r4
    mls     r5, r10, r2, r5
    park    s1, r5
    add     r0, #8
    unpark  r10, s0
    cmp     r0, r10
    blo     .Ladjugate_1
    clz     r0, r5
    lsr     r0, r0, #5
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(adjugate_m4)

// Inverts the product of all norms, and peels one norm after another off it, from the last
// block back. In and out: under 2048.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 norms
//   r2 count, then the end of the current block
//   r3 q
//   r4 2^32 / q
//   r5 1 / the product of the norms up to this block
begin_function KPQC_NAME(divide_by_norms_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    add     r1, r1, r2, lsl #2
    movw    r3, #8
    mla     r2, r2, r3, r0
    movw    r3, #3457
    movw    r4, #0xF51D
    movt    r4, #18
    ldrsh   r6, [r1, #-4]
    ldrsh   r7, [r1, #-2]
    mul     r6, r6, r7
    smmulr  r8, r6, r4
    mls     r6, r8, r3, r6
    // The inverse is the power q - 2.
    mov     r5, r6
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r6
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r6
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r6
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r6
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r6
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r6
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r6
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r6
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r5
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    mul     r5, r5, r6
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
    movw    r7, #KEY_SCALE_SQUARED
    mul     r5, r5, r7
    smmulr  r8, r5, r4
    mls     r5, r8, r3, r5
.Ldivide_by_norms_1:
    ldrsh   r7, [r1, #-2]
    ldrsh   r6, [r1, #-4]!
    ldrsh   r11, [r2, #-2]!
    ldrsh   r10, [r2, #-2]!
    ldrsh   r9, [r2, #-2]!
    ldrsh   r8, [r2, #-2]!
    mul     r7, r7, r5
    smmulr  r12, r7, r4
    mls     r7, r12, r3, r7
    mul     r5, r5, r6
    smmulr  r12, r5, r4
    mls     r5, r12, r3, r5
    mul     r8, r8, r7
    smmulr  r12, r8, r4
    mls     r8, r12, r3, r8
    strh    r8, [r2]
    mul     r9, r9, r7
    smmulr  r12, r9, r4
    mls     r9, r12, r3, r9
    strh    r9, [r2, #2]
    mul     r10, r10, r7
    smmulr  r12, r10, r4
    mls     r10, r12, r3, r10
    strh    r10, [r2, #4]
    mul     r11, r11, r7
    smmulr  r12, r11, r4
    mls     r11, r12, r3, r11
    strh    r11, [r2, #6]
    cmp     r0, r2
    blo     .Ldivide_by_norms_1
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(divide_by_norms_m4)

// Sums six parts times their weights, sixteen values a turn and two to a multiplication.
// A bias of 3q keeps the sums in [0, 19064], so that no half borrows from the other.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 ternary
//   r2 which
//   r3 scale, then each weight
//   r4 v, at first
//   r2 q
//   r5 2^32 / q
//   s0-s6 the weights and the bias
//   s7 the end of a
//   r2 a mask for two digits
//   r4 coefficients plus one, 2 bits each: even ones below and odd ones above
begin_function KPQC_NAME(fold_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0, s1, s2, s3, s4, s5, s6, s7
    ldr     r4, =sixth_roots
    movw    r5, #2
    mla     r4, r2, r5, r4
    ldrsh   r4, [r4]
    movw    r2, #3457
    movw    r5, #0xF51D
    movt    r5, #18
    movw    r6, #0x2883
    park    s0, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s1, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s2, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s3, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s4, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s5, r3
    sub     r6, r6, r3
    add     r6, r6, r6, lsl #16
    park    s6, r6
    addw    r2, r0, #384
    park    s7, r2
    movw    r2, #3
    movt    r2, #3
    // With the carry clear, sbc of 0xAAAAAAAA + minus adds 0x55555555 - minus.
    cmn     r0, #0
.Lfold_1:
    unpark  r12, s6
    unaligned ldrh, r4, r1, 0
    unaligned ldrh, lr, r1, 144
    unpark  r3, s0
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r12
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r12
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r12
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r12
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r12
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r12
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r12
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 24
    unaligned ldrh, lr, r1, 168
    unpark  r3, s1
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 48
    unaligned ldrh, lr, r1, 192
    unpark  r3, s2
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 72
    unaligned ldrh, lr, r1, 216
    unpark  r3, s3
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 96
    unaligned ldrh, lr, r1, 240
    unpark  r3, s4
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 120
    unaligned ldrh, lr, r1, 264
    unpark  r3, s5
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    stm     r0!, {r5, r6, r7, r8, r9, r10, r11, r12}
    add     r1, #2
    unpark  lr, s7
    cmp     r0, lr
    blo     .Lfold_1
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(fold_m4)

// Sums six parts times their weights, sixteen values a turn and two to a multiplication.
// A bias of 3q keeps the sums in [0, 19064], so that no half borrows from the other.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 ternary
//   r2 which
//   r3 scale, then each weight
//   r4 v, at first
//   r2 q
//   r5 2^32 / q
//   s0-s6 the weights and the bias
//   s7 the end of a
//   r2 a mask for two digits
//   r4 coefficients plus one, 2 bits each: even ones below and odd ones above
begin_function KPQC_NAME(fold_add_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s0, s1, s2, s3, s4, s5, s6, s7
    ldr     r4, =sixth_roots
    movw    r5, #2
    mla     r4, r2, r5, r4
    ldrsh   r4, [r4]
    movw    r2, #3457
    movw    r5, #0xF51D
    movt    r5, #18
    movw    r6, #0x2883
    park    s0, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s1, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s2, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s3, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s4, r3
    sub     r6, r6, r3
    mul     r3, r3, r4
    smmulr  r7, r3, r5
    mls     r3, r7, r2, r3
    park    s5, r3
    sub     r6, r6, r3
    add     r6, r6, r6, lsl #16
    park    s6, r6
    addw    r2, r0, #384
    park    s7, r2
    movw    r2, #3
    movt    r2, #3
    // With the carry clear, sbc of 0xAAAAAAAA + minus adds 0x55555555 - minus.
    cmn     r0, #0
.Lfold_add_1:
    unpark  r12, s6
    unaligned ldrh, r4, r1, 0
    unaligned ldrh, lr, r1, 144
    unpark  r3, s0
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r12
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r12
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r12
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r12
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r12
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r12
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r12
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 24
    unaligned ldrh, lr, r1, 168
    unpark  r3, s1
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 48
    unaligned ldrh, lr, r1, 192
    unpark  r3, s2
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 72
    unaligned ldrh, lr, r1, 216
    unpark  r3, s3
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 96
    unaligned ldrh, lr, r1, 240
    unpark  r3, s4
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    unaligned ldrh, r4, r1, 120
    unaligned ldrh, lr, r1, 264
    unpark  r3, s5
    orr     r4, r4, r4, lsl #15
    orr     lr, lr, lr, lsl #15
    and     r4, r4, #0x55555555
    orr     lr, lr, #0xAAAAAAAA
    sbc     r4, r4, lr
    and     lr, r2, r4
    mla     r5, lr, r3, r5
    and     lr, r2, r4, lsr #2
    mla     r6, lr, r3, r6
    and     lr, r2, r4, lsr #4
    mla     r7, lr, r3, r7
    and     lr, r2, r4, lsr #6
    mla     r8, lr, r3, r8
    and     lr, r2, r4, lsr #8
    mla     r9, lr, r3, r9
    and     lr, r2, r4, lsr #10
    mla     r10, lr, r3, r10
    and     lr, r2, r4, lsr #12
    mla     r11, lr, r3, r11
    and     lr, r2, r4, lsr #14
    mla     r12, lr, r3, r12
    ldrd    lr, r4, [r0]
    sadd16  r5, r5, lr
    sadd16  r6, r6, r4
    ldrd    lr, r4, [r0, #8]
    sadd16  r7, r7, lr
    sadd16  r8, r8, r4
    ldrd    lr, r4, [r0, #16]
    sadd16  r9, r9, lr
    sadd16  r10, r10, r4
    ldrd    lr, r4, [r0, #24]
    sadd16  r11, r11, lr
    sadd16  r12, r12, r4
    stm     r0!, {r5, r6, r7, r8, r9, r10, r11, r12}
    add     r1, #2
    unpark  lr, s7
    cmp     r0, lr
    blo     .Lfold_add_1
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(fold_add_m4)

    .section .rodata.sixth_roots, "a"
    .balign 4
sixth_roots:
    .short -1520, -366, -1571, 867, -1124, 257

// In: 19100. At most six products add (q-1)/2 each. Out: 29468.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 which
//   r2 the next constants
//   r1 q
//   r3 2^15, for rounding
//   s0-s8 a node's constants
//   s14, s15 the ends of loops
begin_function KPQC_NAME(transform_fold_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s15
    ldr     r2, =transform_fold_constants
    movw    r3, #192
    mla     r2, r1, r3, r2
    movw    r1, #3457
    movw    r3, #0x8000
    // Radices (3, 2): 6 parts, 64 bytes apart.
    addw    r4, r0, #384
    park    s15, r4
.Ltransform_fold_1:
    take_constants r2, 5
    addw    r4, r0, #64
.Ltransform_fold_2:
    ldr     r6, [r0]
    ldr     r7, [r0, #64]
    ldr     r8, [r0, #128]
    ldr     r9, [r0, #192]
    ldr     r10, [r0, #256]
    ldr     r11, [r0, #320]
    get_constant r5, r2, 0
    smulwb  r12, r5, r8
    smulwt  r8, r5, r8
    smlabb  r12, r12, r1, r3
    smlabb  r8, r8, r1, r3
    pkhtb   r8, r8, r12, asr #16
    smulwb  r12, r5, r9
    smulwt  r9, r5, r9
    smlabb  r12, r12, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, r12, asr #16
    get_constant r5, r2, 1
    smulwb  r12, r5, r10
    smulwt  r10, r5, r10
    smlabb  r12, r12, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r12, asr #16
    smulwb  r12, r5, r11
    smulwt  r11, r5, r11
    smlabb  r12, r12, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, r12, asr #16
    get_constant r5, r2, 2
    ssub16  r12, r8, r10
    smulwb  lr, r5, r12
    smulwt  r12, r5, r12
    smlabb  lr, lr, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, lr, asr #16
    ssub16  lr, r6, r8
    ssub16  lr, lr, r12
    sadd16  r12, r12, r6
    ssub16  r12, r12, r10
    sadd16  r6, r6, r8
    sadd16  r6, r6, r10
    ssub16  r8, r9, r11
    smulwb  r10, r5, r8
    smulwt  r8, r5, r8
    smlabb  r10, r10, r1, r3
    smlabb  r8, r8, r1, r3
    pkhtb   r8, r8, r10, asr #16
    ssub16  r10, r7, r9
    ssub16  r10, r10, r8
    sadd16  r8, r8, r7
    ssub16  r8, r8, r11
    sadd16  r7, r7, r9
    sadd16  r7, r7, r11
    get_constant r5, r2, 3
    smulwb  r9, r5, r7
    smulwt  r7, r5, r7
    smlabb  r9, r9, r1, r3
    smlabb  r7, r7, r1, r3
    pkhtb   r7, r7, r9, asr #16
    sadd16  r9, r6, r7
    ssub16  r7, r6, r7
    get_constant r5, r2, 4
    smulwb  r6, r5, r8
    smulwt  r8, r5, r8
    smlabb  r6, r6, r1, r3
    smlabb  r8, r8, r1, r3
    pkhtb   r8, r8, r6, asr #16
    sadd16  r6, r12, r8
    ssub16  r8, r12, r8
    get_constant r5, r2, 5
    smulwb  r11, r5, r10
    smulwt  r10, r5, r10
    smlabb  r11, r11, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r11, asr #16
    sadd16  r11, lr, r10
    ssub16  r10, lr, r10
    str     r9, [r0]
    str     r7, [r0, #64]
    str     r6, [r0, #128]
    str     r8, [r0, #192]
    str     r11, [r0, #256]
    str     r10, [r0, #320]
    add     r0, #4
    cmp     r0, r4
    blo     .Ltransform_fold_2
    addw    r0, r0, #320
    unpark  r6, s15
    cmp     r0, r6
    blo     .Ltransform_fold_1
    subw    r0, r0, #384
    // Radices (2, 2, 2): 8 parts, 8 bytes apart.
    addw    r4, r0, #384
    park    s15, r4
.Ltransform_fold_3:
    take_constants r2, 6
    ldr     r5, [r0]
    ldr     r6, [r0, #8]
    ldr     r7, [r0, #16]
    ldr     r8, [r0, #24]
    ldr     r9, [r0, #32]
    ldr     r10, [r0, #40]
    ldr     r11, [r0, #48]
    ldr     r12, [r0, #56]
    get_constant r4, r2, 0
    smulwb  lr, r4, r9
    smulwt  r9, r4, r9
    smlabb  lr, lr, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, lr, asr #16
    sadd16  lr, r5, r9
    ssub16  r9, r5, r9
    smulwb  r5, r4, r10
    smulwt  r10, r4, r10
    smlabb  r5, r5, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r5, asr #16
    sadd16  r5, r6, r10
    ssub16  r10, r6, r10
    smulwb  r6, r4, r11
    smulwt  r11, r4, r11
    smlabb  r6, r6, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, r6, asr #16
    sadd16  r6, r7, r11
    ssub16  r11, r7, r11
    smulwb  r7, r4, r12
    smulwt  r12, r4, r12
    smlabb  r7, r7, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r7, asr #16
    sadd16  r7, r8, r12
    ssub16  r12, r8, r12
    get_constant r4, r2, 1
    smulwb  r8, r4, r6
    smulwt  r6, r4, r6
    smlabb  r8, r8, r1, r3
    smlabb  r6, r6, r1, r3
    pkhtb   r6, r6, r8, asr #16
    sadd16  r8, lr, r6
    ssub16  r6, lr, r6
    smulwb  lr, r4, r7
    smulwt  r7, r4, r7
    smlabb  lr, lr, r1, r3
    smlabb  r7, r7, r1, r3
    pkhtb   r7, r7, lr, asr #16
    sadd16  lr, r5, r7
    ssub16  r7, r5, r7
    get_constant r4, r2, 2
    smulwb  r5, r4, r11
    smulwt  r11, r4, r11
    smlabb  r5, r5, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, r5, asr #16
    sadd16  r5, r9, r11
    ssub16  r11, r9, r11
    smulwb  r9, r4, r12
    smulwt  r12, r4, r12
    smlabb  r9, r9, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r9, asr #16
    sadd16  r9, r10, r12
    ssub16  r12, r10, r12
    get_constant r4, r2, 3
    smulwb  r10, r4, lr
    smulwt  lr, r4, lr
    smlabb  r10, r10, r1, r3
    smlabb  lr, lr, r1, r3
    pkhtb   lr, lr, r10, asr #16
    sadd16  r10, r8, lr
    ssub16  lr, r8, lr
    get_constant r4, r2, 4
    smulwb  r8, r4, r7
    smulwt  r7, r4, r7
    smlabb  r8, r8, r1, r3
    smlabb  r7, r7, r1, r3
    pkhtb   r7, r7, r8, asr #16
    sadd16  r8, r6, r7
    ssub16  r7, r6, r7
    get_constant r4, r2, 5
    smulwb  r6, r4, r9
    smulwt  r9, r4, r9
    smlabb  r6, r6, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, r6, asr #16
    sadd16  r6, r5, r9
    ssub16  r9, r5, r9
    get_constant r4, r2, 6
    smulwb  r5, r4, r12
    smulwt  r12, r4, r12
    smlabb  r5, r5, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r5, asr #16
    sadd16  r5, r11, r12
    ssub16  r12, r11, r12
    str     r10, [r0]
    str     lr, [r0, #8]
    str     r8, [r0, #16]
    str     r7, [r0, #24]
    str     r6, [r0, #32]
    str     r9, [r0, #40]
    str     r5, [r0, #48]
    str     r12, [r0, #56]
    ldr     r5, [r0, #4]
    ldr     r6, [r0, #12]
    ldr     r7, [r0, #20]
    ldr     r8, [r0, #28]
    ldr     r9, [r0, #36]
    ldr     r10, [r0, #44]
    ldr     r11, [r0, #52]
    ldr     r12, [r0, #60]
    get_constant r4, r2, 0
    smulwb  lr, r4, r9
    smulwt  r9, r4, r9
    smlabb  lr, lr, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, lr, asr #16
    sadd16  lr, r5, r9
    ssub16  r9, r5, r9
    smulwb  r5, r4, r10
    smulwt  r10, r4, r10
    smlabb  r5, r5, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r5, asr #16
    sadd16  r5, r6, r10
    ssub16  r10, r6, r10
    smulwb  r6, r4, r11
    smulwt  r11, r4, r11
    smlabb  r6, r6, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, r6, asr #16
    sadd16  r6, r7, r11
    ssub16  r11, r7, r11
    smulwb  r7, r4, r12
    smulwt  r12, r4, r12
    smlabb  r7, r7, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r7, asr #16
    sadd16  r7, r8, r12
    ssub16  r12, r8, r12
    get_constant r4, r2, 1
    smulwb  r8, r4, r6
    smulwt  r6, r4, r6
    smlabb  r8, r8, r1, r3
    smlabb  r6, r6, r1, r3
    pkhtb   r6, r6, r8, asr #16
    sadd16  r8, lr, r6
    ssub16  r6, lr, r6
    smulwb  lr, r4, r7
    smulwt  r7, r4, r7
    smlabb  lr, lr, r1, r3
    smlabb  r7, r7, r1, r3
    pkhtb   r7, r7, lr, asr #16
    sadd16  lr, r5, r7
    ssub16  r7, r5, r7
    get_constant r4, r2, 2
    smulwb  r5, r4, r11
    smulwt  r11, r4, r11
    smlabb  r5, r5, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, r5, asr #16
    sadd16  r5, r9, r11
    ssub16  r11, r9, r11
    smulwb  r9, r4, r12
    smulwt  r12, r4, r12
    smlabb  r9, r9, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r9, asr #16
    sadd16  r9, r10, r12
    ssub16  r12, r10, r12
    get_constant r4, r2, 3
    smulwb  r10, r4, lr
    smulwt  lr, r4, lr
    smlabb  r10, r10, r1, r3
    smlabb  lr, lr, r1, r3
    pkhtb   lr, lr, r10, asr #16
    sadd16  r10, r8, lr
    ssub16  lr, r8, lr
    get_constant r4, r2, 4
    smulwb  r8, r4, r7
    smulwt  r7, r4, r7
    smlabb  r8, r8, r1, r3
    smlabb  r7, r7, r1, r3
    pkhtb   r7, r7, r8, asr #16
    sadd16  r8, r6, r7
    ssub16  r7, r6, r7
    get_constant r4, r2, 5
    smulwb  r6, r4, r9
    smulwt  r9, r4, r9
    smlabb  r6, r6, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, r6, asr #16
    sadd16  r6, r5, r9
    ssub16  r9, r5, r9
    get_constant r4, r2, 6
    smulwb  r5, r4, r12
    smulwt  r12, r4, r12
    smlabb  r5, r5, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r5, asr #16
    sadd16  r5, r11, r12
    ssub16  r12, r11, r12
    str     r10, [r0, #4]
    str     lr, [r0, #12]
    str     r8, [r0, #20]
    str     r7, [r0, #28]
    str     r6, [r0, #36]
    str     r9, [r0, #44]
    str     r5, [r0, #52]
    str     r12, [r0, #60]
    add     r0, #64
    unpark  r5, s15
    cmp     r0, r5
    blo     .Ltransform_fold_3
    subw    r0, r0, #384
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(transform_fold_m4)

    .section .rodata.transform_fold_constants, "a"
    .balign 4
transform_fold_constants:
    .word 559078763, 2477340118, 3396714084, 195056368, 903222801, 708166433
    .word 3856401066, 100634177, 2529520803, 11181575, 3621587986, 172693218, 2007713957
    .word 3027722100, 1554238961, 889556432, 3802977985, 3858885861, 991433006, 1854899095
    .word 2904724772, 2309616489, 3120901894, 3841492299, 1062249649, 2540702378, 3520953809
    .word 3550771343, 356568011, 3342048605, 2773030664, 505655681, 4173212365, 3991822367
    .word 3112205113, 3482439494, 255933834, 2165498408, 4164515585, 516837256, 848557322
    .word 122997328, 3199172921, 1566662933, 3502317850, 1444908003, 3028964497, 1318183483
    .word 1339304236, 660955337, 3396714084, 4162030790, 1490876701, 1623813207
    .word 3484924288, 1915776561, 3455106754, 2407765872, 3891188189, 1395212113, 4262664967
    .word 2015168341, 2386645119, 1822596767, 1432484030, 586411502, 3035176484, 1421302455
    .word 972797047, 1654873138, 3419077234, 3999276750, 1104491156, 3068721209, 3696131821
    .word 1545542180, 4083759763, 788922254, 125482122, 2941996690, 2415220256, 578957119
    .word 735499172, 2666184500, 2167983203, 2447522584, 1974169232, 1054795266, 3765706067
    .word 1042371293, 3477469905, 1032432115, 3978155997, 3330867029, 833648555, 1812657589
    .word 2139408066, 3273716756, 3396714084, 200025957, 1610146837, 1410120880
    .word 900738007, 1633752385, 1350485812, 3076175593, 383900750, 2651275733, 202510752
    .word 2067349025, 1848687109, 3200415318, 2087227381, 288236162, 3602952027, 3974428805
    .word 44726301, 7454384, 982736225, 2184134367, 178905204, 2236315051, 2763091486
    .word 1601450056, 1546784577, 4201787502, 2682335664, 718105611, 386385545, 2978026210
    .word 2502188063, 1443665605, 4207999488, 183874793, 1334334647, 3794281204, 1996532382
    .word 2022622724, 3207869702, 3429016412, 499443695, 1418817660, 555351571, 2346888407
    .word 1129339101, 72059041, 3396714084, 2395341900, 1434968825, 3334594221
    .word 213692327, 2914663950, 1997774779, 347871230, 1479695126, 3463803535, 4241544214
    .word 970312253, 3497348261, 2221406284, 1873535054, 3612891205, 2211467106, 2350615599
    .word 1456089578, 1832535945, 355325614, 1162883827, 2982995799, 780225473, 2643821350
    .word 119270136, 146602876, 715620816, 372719175, 1892171013, 29817534, 3930944902
    .word 332962463, 1282153963, 1526906221, 83240616, 3099781141, 2240042243, 1106975950
    .word 3809189971, 4053942229, 1152944649, 632380201, 1048583280, 222389108, 2832665732
    .word 2361797174, 1535603002, 3396714084, 1212579717, 690772871, 3773160451
    .word 552866777, 129209314, 1285881155, 462171777, 800103830, 1411363277, 2812787376
    .word 587653900, 1041128896, 2679850870, 1139278279, 3450137165, 2324525256, 791407049
    .word 3966974422, 2117044915, 4219181064, 1299547524, 956645883, 3368138947, 935525130
    .word 4004246339, 1200155744, 3601709630, 2949451073, 857254103, 2125741696, 1786567247
    .word 262145820, 1979138821, 1070946430, 3607921616, 3197930524, 1319425880, 2145620052
    .word 915646774, 501928489, 3178052168, 165238834, 1024977732, 2074803409, 81998219
    .word 370234381, 2955663060, 3396714084, 3714767780, 2292222928, 2872422444
    .word 1605177248, 3096053949, 1572874920, 736741570, 1921988547, 402536709, 1528148618
    .word 2594125460, 2481067310, 4248998598, 1943109300, 1331849853, 3763221273, 1480937523
    .word 2946966279, 1170338210, 3965732025, 2094681765, 1270972388, 854769309, 3881249011
    .word 3392986892, 2327010051, 2550641556, 2323282859, 4206757091, 1044856088, 1023735335
    .word 703196844, 3317200660, 3525923398, 3811674765, 1426272044, 648531365, 3893672984
    .word 3942126477, 1124369512, 1484664715, 4085002161, 1668539508, 1529391016, 477080544

// In: 2048. A sum that may pass 13000 is reduced before its store.
// Registers, in the order they are taken; the others hold working values:
//   r0 a
//   r1 which
//   r2 the next constants
//   r1 q
//   r3 the constant for w = 1
//   s0-s8 a node's constants
//   s14, s15 the ends of loops
begin_function KPQC_NAME(untransform_sixth_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s15, s14
    ldr     r2, =untransform_sixth_constants
    movw    r3, #192
    mla     r2, r1, r3, r2
    movw    r1, #3457
    movw    r3, #0xF51D
    movt    r3, #18
    // Radices (2, 2, 2): 8 parts, 8 bytes apart.
    addw    r4, r0, #384
    park    s15, r4
.Luntransform_sixth_1:
    take_constants r2, 6
    addw    r5, r0, #8
    park    s14, r5
.Luntransform_sixth_2:
    ldrsh   r5, [r0]
    ldrsh   r6, [r0, #8]
    ldrsh   r7, [r0, #16]
    ldrsh   r8, [r0, #24]
    ldrsh   r9, [r0, #32]
    ldrsh   r10, [r0, #40]
    ldrsh   r11, [r0, #48]
    ldrsh   r12, [r0, #56]
    get_constant r4, r2, 6
    add     r11, r11, r12
    sub     r12, r11, r12, lsl #1
    mul     r12, r12, r4
    smmulr  r12, r12, r1
    get_constant r4, r2, 5
    add     r9, r9, r10
    sub     r10, r9, r10, lsl #1
    mul     r10, r10, r4
    smmulr  r10, r10, r1
    get_constant r4, r2, 4
    add     r7, r7, r8
    sub     r8, r7, r8, lsl #1
    mul     r8, r8, r4
    smmulr  r8, r8, r1
    get_constant r4, r2, 3
    add     r5, r5, r6
    sub     r6, r5, r6, lsl #1
    mul     r6, r6, r4
    smmulr  r6, r6, r1
    get_constant r4, r2, 2
    add     r9, r9, r11
    sub     r11, r9, r11, lsl #1
    mul     r11, r11, r4
    smmulr  r11, r11, r1
    add     r10, r10, r12
    sub     r12, r10, r12, lsl #1
    mul     r12, r12, r4
    smmulr  r12, r12, r1
    get_constant r4, r2, 1
    add     r5, r5, r7
    sub     r7, r5, r7, lsl #1
    mul     r7, r7, r4
    smmulr  r7, r7, r1
    add     r6, r6, r8
    sub     r8, r6, r8, lsl #1
    mul     r8, r8, r4
    smmulr  r8, r8, r1
    get_constant r4, r2, 0
    add     r5, r5, r9
    sub     r9, r5, r9, lsl #1
    mul     r9, r9, r4
    smmulr  r9, r9, r1
    add     r6, r6, r10
    sub     r10, r6, r10, lsl #1
    mul     r10, r10, r4
    smmulr  r10, r10, r1
    add     r7, r7, r11
    sub     r11, r7, r11, lsl #1
    mul     r11, r11, r4
    smmulr  r11, r11, r1
    add     r8, r8, r12
    sub     r12, r8, r12, lsl #1
    mul     r12, r12, r4
    smmulr  r12, r12, r1
    mul     r5, r5, r3
    smmulr  r5, r5, r1
    strh    r5, [r0]
    strh    r6, [r0, #8]
    strh    r7, [r0, #16]
    strh    r8, [r0, #24]
    strh    r9, [r0, #32]
    strh    r10, [r0, #40]
    strh    r11, [r0, #48]
    strh    r12, [r0, #56]
    add     r0, #2
    unpark  r5, s14
    cmp     r0, r5
    blo     .Luntransform_sixth_2
    addw    r0, r0, #56
    unpark  r5, s15
    cmp     r0, r5
    blo     .Luntransform_sixth_1
    subw    r0, r0, #384
    // Radices (3, 2): 6 parts, 64 bytes apart.
    addw    r4, r0, #384
    park    s15, r4
.Luntransform_sixth_3:
    take_constants r2, 5
    addw    r4, r0, #64
.Luntransform_sixth_4:
    ldrsh   r6, [r0]
    ldrsh   r7, [r0, #64]
    ldrsh   r8, [r0, #128]
    ldrsh   r9, [r0, #192]
    ldrsh   r10, [r0, #256]
    ldrsh   r11, [r0, #320]
    get_constant r5, r2, 5
    add     r10, r10, r11
    sub     r11, r10, r11, lsl #1
    mul     r11, r11, r5
    smmulr  r11, r11, r1
    get_constant r5, r2, 4
    add     r8, r8, r9
    sub     r9, r8, r9, lsl #1
    mul     r9, r9, r5
    smmulr  r9, r9, r1
    get_constant r5, r2, 3
    add     r6, r6, r7
    sub     r7, r6, r7, lsl #1
    mul     r7, r7, r5
    smmulr  r7, r7, r1
    get_constant r5, r2, 2
    sub     r12, r10, r8
    mul     r12, r12, r5
    smmulr  r12, r12, r1
    add     lr, r6, r8
    add     lr, lr, r10
    sub     r8, r6, r8
    add     r8, r8, r12
    sub     r10, r6, r10
    sub     r10, r10, r12
    sub     r6, r11, r9
    mul     r6, r6, r5
    smmulr  r6, r6, r1
    add     r12, r7, r9
    add     r12, r12, r11
    sub     r9, r7, r9
    add     r9, r9, r6
    sub     r11, r7, r11
    sub     r11, r11, r6
    get_constant r5, r2, 0
    mul     r8, r8, r5
    smmulr  r8, r8, r1
    mul     r9, r9, r5
    smmulr  r9, r9, r1
    get_constant r5, r2, 1
    mul     r10, r10, r5
    smmulr  r10, r10, r1
    mul     r11, r11, r5
    smmulr  r11, r11, r1
    mul     lr, lr, r3
    smmulr  lr, lr, r1
    strh    lr, [r0]
    strh    r12, [r0, #64]
    strh    r8, [r0, #128]
    strh    r9, [r0, #192]
    strh    r10, [r0, #256]
    strh    r11, [r0, #320]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_sixth_4
    addw    r0, r0, #320
    unpark  r6, s15
    cmp     r0, r6
    blo     .Luntransform_sixth_3
    subw    r0, r0, #384
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(untransform_sixth_m4)

    .section .rodata.untransform_sixth_constants, "a"
    .balign 4
untransform_sixth_constants:
    .word 352840819, 2810302581, 3170597784, 3817886752, 2765576280, 2626427788, 209965135
    .word 3591770452, 769043898, 977766636, 401294312, 3646435931, 2868695252, 483292531
    .word 901980404, 1744325740, 1967957245, 3271231961, 3250111208, 88210205, 1971684437
    .word 1348001017, 329235271, 3124629086, 413718285, 3440197987, 3023994908, 2200285531
    .word 1700841836, 45968698, 1813899986, 2814029773, 531746023, 2963117443, 2351857996
    .word 2689790048, 2722092376, 1198913347, 2766818678, 3892430587, 2372978749, 3558225726
    .word 1021250540, 1949321286, 3396714084, 1422544852, 2002744368, 580199516
    .word 3379320522, 1116915128, 3793038807, 4212969077, 2220163887, 3269989564, 4129728462
    .word 4032821476, 3224020866, 2315828475, 2149347244, 2975541416, 1097036772, 687045680
    .word 290720957, 693257666, 3094811552, 2508400049, 2169225600, 3437713193, 1345516223
    .word 327992874, 75786232, 2177922381, 3359442166, 926828349, 3338321413, 2995419772
    .word 3707313396, 1615116426, 3253838400, 3503560247, 1970442040, 844830131, 3155689017
    .word 3742100519, 3009086141, 4165757982, 1482179920, 2883604019, 3494863466, 3832795519
    .word 115542944, 2155559230, 3396714084, 521806845, 3604194425, 3082387579
    .word 485777325, 3142022647, 241025067, 1462301564, 4072578188, 3246384016, 3662587095
    .word 3962004833, 2768061075, 3012813333, 3187991346, 2054925053, 1195186155, 4211726680
    .word 4175697160, 3579346480, 4148364420, 364022394, 4265149762, 2402796283, 3922248121
    .word 2838877718, 3939641682, 2462431351, 1651145946, 3514741823, 1311971497, 3132083469
    .word 3324655043, 2073561012, 797619035, 1944351697, 2083500190, 682076091, 2421432242
    .word 4081274969, 2297192517, 1380303346, 53423082, 831163761, 2815272170, 3947096066
    .word 3634011959, 3735888533, 3396714084, 960373075, 2859998471, 1899625396
    .word 2272344572, 865950884, 1087097594, 1948078889, 3739615725, 2876149636, 3795523601
    .word 1792779233, 86967808, 2851301691, 2298434914, 500686092, 2960632649, 4111092503
    .word 2693517240, 93179794, 2748182719, 1316941086, 3908581751, 3576861685, 1612631632
    .word 4250240995, 3312231071, 4287512912, 1531875810, 2058652245, 4116062092, 2110832929
    .word 2227618271, 1094551978, 2446280187, 320538491, 692015269, 4006731134, 2207739915
    .word 3394229289, 2944481484, 2661214911, 4092456544, 1643691563, 3911066546, 1218791703
    .word 2759364294, 3924732915, 3396714084, 2884846416, 2684820459, 4094941339
    .word 3252596003, 3262535181, 817497391, 2482309707, 3461318741, 964100267, 316811299
    .word 3559468124, 2126984093, 1628782796, 529261229, 3240172030, 2320798064, 1847444712
    .word 2749425116, 3506045042, 211207533, 3716010177, 1879747040, 1352970606, 4169485174
    .word 3322170249, 875890062, 2640094158, 598835475, 1226246087, 3190476140, 295690546
    .word 2279798955, 2472370529, 1908322177, 2873664841, 1259790812, 3708555794, 2862483266
    .word 810043008, 839860542, 2379190735, 32302329, 2899755183, 403779107, 1887201424
    .word 610017050, 3165628195, 3396714084, 2671154089, 2804090595, 132936506
    .word 4171969968, 2728304363, 1095794375, 2976783813, 1266002799, 2850059293, 792649446
    .word 1182762183, 4039033462, 812527802, 3446409974, 3778130040, 130451711, 2129468888
    .word 744195953, 952918691, 3938399285, 303144929, 121754931, 3789311615, 1521936632
    .word 1390242524, 1174065402, 1985350807, 774013487, 1754264918, 3232717647, 453474997
    .word 1267245196, 3405410864, 2740728335, 2440068201, 3303534290, 436081435, 491989311
    .word 438566230, 1765446493, 4194333119, 2287253339, 4122274078, 673379310, 4283785721
    .word 4222908255, 4179424352, 3396714084, 3586800863, 3391744495, 4099910928

// In: 2048. A sum that may pass 13000 is reduced before its store.
// Every result comes straight from a multiplication, so out: (q-1)/2.
// Registers, in the order they are taken; the others hold working values:
//   r0 lane
//   r1 the next constants
//   r2 q
//   r3 the constant for w = 1
//   s0-s8 a node's constants
//   s14, s15 the ends of loops
begin_function KPQC_NAME(untransform_lane_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    reserve_slots s15
    ldr     r1, =untransform_lane_constants
    movw    r2, #3457
    movw    r3, #0xF51D
    movt    r3, #18
    // Radices (2, 2, 2): 8 parts, 2 bytes apart.
    addw    r4, r0, #576
    park    s15, r4
.Luntransform_lane_1:
    take_constants r1, 6
    ldrsh   r5, [r0]
    ldrsh   r6, [r0, #2]
    ldrsh   r7, [r0, #4]
    ldrsh   r8, [r0, #6]
    ldrsh   r9, [r0, #8]
    ldrsh   r10, [r0, #10]
    ldrsh   r11, [r0, #12]
    ldrsh   r12, [r0, #14]
    get_constant r4, r1, 6
    add     r11, r11, r12
    sub     r12, r11, r12, lsl #1
    mul     r12, r12, r4
    smmulr  r12, r12, r2
    get_constant r4, r1, 5
    add     r9, r9, r10
    sub     r10, r9, r10, lsl #1
    mul     r10, r10, r4
    smmulr  r10, r10, r2
    get_constant r4, r1, 4
    add     r7, r7, r8
    sub     r8, r7, r8, lsl #1
    mul     r8, r8, r4
    smmulr  r8, r8, r2
    get_constant r4, r1, 3
    add     r5, r5, r6
    sub     r6, r5, r6, lsl #1
    mul     r6, r6, r4
    smmulr  r6, r6, r2
    get_constant r4, r1, 2
    add     r9, r9, r11
    sub     r11, r9, r11, lsl #1
    mul     r11, r11, r4
    smmulr  r11, r11, r2
    add     r10, r10, r12
    sub     r12, r10, r12, lsl #1
    mul     r12, r12, r4
    smmulr  r12, r12, r2
    get_constant r4, r1, 1
    add     r5, r5, r7
    sub     r7, r5, r7, lsl #1
    mul     r7, r7, r4
    smmulr  r7, r7, r2
    add     r6, r6, r8
    sub     r8, r6, r8, lsl #1
    mul     r8, r8, r4
    smmulr  r8, r8, r2
    get_constant r4, r1, 0
    add     r5, r5, r9
    sub     r9, r5, r9, lsl #1
    mul     r9, r9, r4
    smmulr  r9, r9, r2
    add     r6, r6, r10
    sub     r10, r6, r10, lsl #1
    mul     r10, r10, r4
    smmulr  r10, r10, r2
    add     r7, r7, r11
    sub     r11, r7, r11, lsl #1
    mul     r11, r11, r4
    smmulr  r11, r11, r2
    add     r8, r8, r12
    sub     r12, r8, r12, lsl #1
    mul     r12, r12, r4
    smmulr  r12, r12, r2
    mul     r5, r5, r3
    smmulr  r5, r5, r2
    strh    r5, [r0]
    strh    r6, [r0, #2]
    strh    r7, [r0, #4]
    strh    r8, [r0, #6]
    strh    r9, [r0, #8]
    strh    r10, [r0, #10]
    strh    r11, [r0, #12]
    strh    r12, [r0, #14]
    add     r0, #16
    unpark  r5, s15
    cmp     r0, r5
    blo     .Luntransform_lane_1
    subw    r0, r0, #576
    // Radices (3, 2): 6 parts, 16 bytes apart.
    addw    r4, r0, #576
    park    s15, r4
.Luntransform_lane_2:
    take_constants r1, 5
    addw    r4, r0, #16
.Luntransform_lane_3:
    ldrsh   r6, [r0]
    ldrsh   r7, [r0, #16]
    ldrsh   r8, [r0, #32]
    ldrsh   r9, [r0, #48]
    ldrsh   r10, [r0, #64]
    ldrsh   r11, [r0, #80]
    get_constant r5, r1, 5
    add     r10, r10, r11
    sub     r11, r10, r11, lsl #1
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    get_constant r5, r1, 4
    add     r8, r8, r9
    sub     r9, r8, r9, lsl #1
    mul     r9, r9, r5
    smmulr  r9, r9, r2
    get_constant r5, r1, 3
    add     r6, r6, r7
    sub     r7, r6, r7, lsl #1
    mul     r7, r7, r5
    smmulr  r7, r7, r2
    get_constant r5, r1, 2
    sub     r12, r10, r8
    mul     r12, r12, r5
    smmulr  r12, r12, r2
    add     lr, r6, r8
    add     lr, lr, r10
    sub     r8, r6, r8
    add     r8, r8, r12
    sub     r10, r6, r10
    sub     r10, r10, r12
    sub     r6, r11, r9
    mul     r6, r6, r5
    smmulr  r6, r6, r2
    add     r12, r7, r9
    add     r12, r12, r11
    sub     r9, r7, r9
    add     r9, r9, r6
    sub     r11, r7, r11
    sub     r11, r11, r6
    get_constant r5, r1, 0
    mul     r8, r8, r5
    smmulr  r8, r8, r2
    mul     r9, r9, r5
    smmulr  r9, r9, r2
    get_constant r5, r1, 1
    mul     r10, r10, r5
    smmulr  r10, r10, r2
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    mul     lr, lr, r3
    smmulr  lr, lr, r2
    strh    lr, [r0]
    strh    r12, [r0, #16]
    strh    r8, [r0, #32]
    strh    r9, [r0, #48]
    strh    r10, [r0, #64]
    strh    r11, [r0, #80]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_lane_3
    addw    r0, r0, #80
    unpark  r6, s15
    cmp     r0, r6
    blo     .Luntransform_lane_2
    subw    r0, r0, #576
    // Radices (2, 3): 6 parts, 96 bytes apart.
    addw    r4, r0, #576
    park    s15, r4
.Luntransform_lane_4:
    take_constants r1, 8
    addw    r4, r0, #96
.Luntransform_lane_5:
    ldrsh   r6, [r0]
    ldrsh   r7, [r0, #96]
    ldrsh   r8, [r0, #192]
    ldrsh   r9, [r0, #288]
    ldrsh   r10, [r0, #384]
    ldrsh   r11, [r0, #480]
    get_constant r5, r1, 8
    sub     r12, r11, r10
    mul     r12, r12, r5
    smmulr  r12, r12, r2
    add     lr, r9, r10
    add     lr, lr, r11
    sub     r10, r9, r10
    add     r10, r10, r12
    sub     r11, r9, r11
    sub     r11, r11, r12
    get_constant r5, r1, 6
    mul     r10, r10, r5
    smmulr  r10, r10, r2
    get_constant r5, r1, 7
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    get_constant r5, r1, 5
    sub     r9, r8, r7
    mul     r9, r9, r5
    smmulr  r9, r9, r2
    add     r12, r6, r7
    add     r12, r12, r8
    sub     r7, r6, r7
    add     r7, r7, r9
    sub     r8, r6, r8
    sub     r8, r8, r9
    get_constant r5, r1, 3
    mul     r7, r7, r5
    smmulr  r7, r7, r2
    get_constant r5, r1, 4
    mul     r8, r8, r5
    smmulr  r8, r8, r2
    get_constant r5, r1, 0
    sub     lr, r12, lr
    mul     r12, r12, r5
    sub     r10, r7, r10
    mul     r7, r7, r5
    sub     r11, r8, r11
    mul     r8, r8, r5
    get_constant r5, r1, 1
    mla     r12, lr, r5, r12
    smmulr  r12, r12, r2
    mla     r7, r10, r5, r7
    smmulr  r7, r7, r2
    mla     r8, r11, r5, r8
    smmulr  r8, r8, r2
    get_constant r5, r1, 2
    mul     lr, lr, r5
    smmulr  lr, lr, r2
    mul     r10, r10, r5
    smmulr  r10, r10, r2
    mul     r11, r11, r5
    smmulr  r11, r11, r2
    strh    r12, [r0]
    strh    r7, [r0, #96]
    strh    r8, [r0, #192]
    strh    lr, [r0, #288]
    strh    r10, [r0, #384]
    strh    r11, [r0, #480]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_lane_5
    addw    r0, r0, #480
    unpark  r6, s15
    cmp     r0, r6
    blo     .Luntransform_lane_4
    subw    r0, r0, #576
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(untransform_lane_m4)

    .section .rodata.untransform_lane_constants, "a"
    .balign 4
untransform_lane_constants:
    .word 352840819, 2810302581, 3170597784, 3817886752, 2765576280, 2626427788, 209965135
    .word 3591770452, 769043898, 977766636, 401294312, 3646435931, 2868695252, 483292531
    .word 901980404, 1744325740, 1967957245, 3271231961, 3250111208, 88210205, 1971684437
    .word 1348001017, 329235271, 3124629086, 413718285, 3440197987, 3023994908, 2200285531
    .word 1700841836, 45968698, 1813899986, 2814029773, 531746023, 2963117443, 2351857996
    .word 2689790048, 2722092376, 1198913347, 2766818678, 3892430587, 2372978749, 3558225726
    .word 3379320522, 1116915128, 3793038807, 4212969077, 2220163887, 3269989564, 4129728462
    .word 4032821476, 3224020866, 2315828475, 2149347244, 2975541416, 1097036772, 687045680
    .word 290720957, 693257666, 3094811552, 2508400049, 2169225600, 3437713193, 1345516223
    .word 327992874, 75786232, 2177922381, 3359442166, 926828349, 3338321413, 2995419772
    .word 3707313396, 1615116426, 3253838400, 3503560247, 1970442040, 844830131, 3155689017
    .word 3742100519, 3009086141, 4165757982, 1482179920, 2883604019, 3494863466, 3832795519
    .word 485777325, 3142022647, 241025067, 1462301564, 4072578188, 3246384016, 3662587095
    .word 3962004833, 2768061075, 3012813333, 3187991346, 2054925053, 1195186155, 4211726680
    .word 4175697160, 3579346480, 4148364420, 364022394, 4265149762, 2402796283, 3922248121
    .word 2838877718, 3939641682, 2462431351, 1651145946, 3514741823, 1311971497, 3132083469
    .word 3324655043, 2073561012, 797619035, 1944351697, 2083500190, 682076091, 2421432242
    .word 4081274969, 2297192517, 1380303346, 53423082, 831163761, 2815272170, 3947096066
    .word 2272344572, 865950884, 1087097594, 1948078889, 3739615725, 2876149636, 3795523601
    .word 1792779233, 86967808, 2851301691, 2298434914, 500686092, 2960632649, 4111092503
    .word 2693517240, 93179794, 2748182719, 1316941086, 3908581751, 3576861685, 1612631632
    .word 4250240995, 3312231071, 4287512912, 1531875810, 2058652245, 4116062092, 2110832929
    .word 2227618271, 1094551978, 2446280187, 320538491, 692015269, 4006731134, 2207739915
    .word 3394229289, 2944481484, 2661214911, 4092456544, 1643691563, 3911066546, 1218791703
    .word 3252596003, 3262535181, 817497391, 2482309707, 3461318741, 964100267, 316811299
    .word 3559468124, 2126984093, 1628782796, 529261229, 3240172030, 2320798064, 1847444712
    .word 2749425116, 3506045042, 211207533, 3716010177, 1879747040, 1352970606, 4169485174
    .word 3322170249, 875890062, 2640094158, 598835475, 1226246087, 3190476140, 295690546
    .word 2279798955, 2472370529, 1908322177, 2873664841, 1259790812, 3708555794, 2862483266
    .word 810043008, 839860542, 2379190735, 32302329, 2899755183, 403779107, 1887201424
    .word 4171969968, 2728304363, 1095794375, 2976783813, 1266002799, 2850059293, 792649446
    .word 1182762183, 4039033462, 812527802, 3446409974, 3778130040, 130451711, 2129468888
    .word 744195953, 952918691, 3938399285, 303144929, 121754931, 3789311615, 1521936632
    .word 1390242524, 1174065402, 1985350807, 774013487, 1754264918, 3232717647, 453474997
    .word 1267245196, 3405410864, 2740728335, 2440068201, 3303534290, 436081435, 491989311
    .word 438566230, 1765446493, 4194333119, 2287253339, 4122274078, 673379310, 4283785721
    .word 1021250540, 1949321286, 3396714084, 1422544852, 2002744368, 580199516
    .word 115542944, 2155559230, 3396714084, 521806845, 3604194425, 3082387579
    .word 3634011959, 3735888533, 3396714084, 960373075, 2859998471, 1899625396
    .word 2759364294, 3924732915, 3396714084, 2884846416, 2684820459, 4094941339
    .word 610017050, 3165628195, 3396714084, 2671154089, 2804090595, 132936506
    .word 4222908255, 4179424352, 3396714084, 3586800863, 3391744495, 4099910928
    .word 4265149762, 2900997581, 2817756965, 319296093, 454717394, 3396714084, 2343161215, 3975671203, 3396714084
