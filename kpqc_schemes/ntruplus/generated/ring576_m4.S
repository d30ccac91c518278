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
    addw    r1, r0, #864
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
    addw    r3, r1, #288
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
    unaligned ldr, r9, r0, 72
    and     r10, r6, r7
    lsl     r10, r10, r2
    orr     r8, r8, r10
    unaligned str, r8, r0, 0
    and     r10, r6, r7, lsr #1
    lsl     r10, r10, r2
    orr     r9, r9, r10
    unaligned str, r9, r0, 72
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
    addw    r3, r0, #288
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
    strh    r11, [r0, #288]
    smultt  r11, r7, r9
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #576]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #864]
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
    strh    r11, [r0, #290]
    smultt  r11, r7, r9
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #578]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #866]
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
    addw    r3, r0, #288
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
    strh    r12, [r0, #288]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #576]
    smuadx  r12, r7, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #864]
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
    strh    r12, [r0, #290]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #578]
    smuadx  r12, r7, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #866]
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
    addw    r4, r0, #288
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
    .short 81, -81, -1421, 1421, 1251, -1251, 716, -716
    .short -1598, 1598, -945, 945, 287, -287, -767, 767
    .short -654, 654, 206, -206, -882, 882, 1261, -1261
    .short 1542, -1542, -676, 676, -1536, 1536, 1467, -1467
    .short 1332, -1332, -705, 705, -170, 170, 635, -635
    .short -1311, 1311, -1712, 1712, -658, 658, 831, -831
    .short 1315, -1315, 1087, -1087, 1488, -1488, -881, 881
    .short 6, -6, 791, -791, 1245, -1245, -75, 75
    .short 1162, -1162, -70, 70, -875, 875, -697, 697
    .short -1111, 1111, 1608, -1608, -642, 642, -1669, 1669
    .short 1475, -1475, 286, -286, 118, -118, 576, -576
    .short 1032, -1032, 1229, -1229, -194, 194, 928, -928
    .short 104, -104, 1035, -1035, 838, -838, -1300, 1300
    .short 1704, -1704, -61, 61, 966, -966, -558, 558
    .short 1593, -1593, 862, -862, 404, -404, -899, 899
    .short -965, 965, 1266, -1266, -1460, 1460, -37, 37
    .short 942, -942, -265, 265, -1584, 1584, -1404, 1404
    .short -787, 787, -619, 619, 905, -905, 1195, -1195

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
    addw    r2, r0, #192
    park    s7, r2
    movw    r2, #3
    movt    r2, #3
    // With the carry clear, sbc of 0xAAAAAAAA + minus adds 0x55555555 - minus.
    cmn     r0, #0
.Lfold_1:
    unpark  r12, s6
    unaligned ldrh, r4, r1, 0
    unaligned ldrh, lr, r1, 72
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
    unaligned ldrh, r4, r1, 12
    unaligned ldrh, lr, r1, 84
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
    unaligned ldrh, r4, r1, 24
    unaligned ldrh, lr, r1, 96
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
    unaligned ldrh, r4, r1, 36
    unaligned ldrh, lr, r1, 108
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
    unaligned ldrh, r4, r1, 48
    unaligned ldrh, lr, r1, 120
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
    unaligned ldrh, r4, r1, 60
    unaligned ldrh, lr, r1, 132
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
    addw    r2, r0, #192
    park    s7, r2
    movw    r2, #3
    movt    r2, #3
    // With the carry clear, sbc of 0xAAAAAAAA + minus adds 0x55555555 - minus.
    cmn     r0, #0
.Lfold_add_1:
    unpark  r12, s6
    unaligned ldrh, r4, r1, 0
    unaligned ldrh, lr, r1, 72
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
    unaligned ldrh, r4, r1, 12
    unaligned ldrh, lr, r1, 84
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
    unaligned ldrh, r4, r1, 24
    unaligned ldrh, lr, r1, 96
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
    unaligned ldrh, r4, r1, 36
    unaligned ldrh, lr, r1, 108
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
    unaligned ldrh, r4, r1, 48
    unaligned ldrh, lr, r1, 120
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
    unaligned ldrh, r4, r1, 60
    unaligned ldrh, lr, r1, 132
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
    movw    r3, #96
    mla     r2, r1, r3, r2
    movw    r1, #3457
    movw    r3, #0x8000
    // Radices (3, 2): 6 parts, 32 bytes apart.
    addw    r4, r0, #192
    park    s15, r4
.Ltransform_fold_1:
    take_constants r2, 5
    addw    r4, r0, #32
.Ltransform_fold_2:
    ldr     r6, [r0]
    ldr     r7, [r0, #32]
    ldr     r8, [r0, #64]
    ldr     r9, [r0, #96]
    ldr     r10, [r0, #128]
    ldr     r11, [r0, #160]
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
    str     r7, [r0, #32]
    str     r6, [r0, #64]
    str     r8, [r0, #96]
    str     r11, [r0, #128]
    str     r10, [r0, #160]
    add     r0, #4
    cmp     r0, r4
    blo     .Ltransform_fold_2
    addw    r0, r0, #160
    unpark  r6, s15
    cmp     r0, r6
    blo     .Ltransform_fold_1
    subw    r0, r0, #192
    // Radices (2, 2): 4 parts, 8 bytes apart.
    addw    r4, r0, #192
    park    s15, r4
.Ltransform_fold_3:
    take_constants r2, 2
    get_constant r6, r2, 0
    get_constant r7, r2, 1
    get_constant r8, r2, 2
    ldr     r9, [r0]
    ldr     r10, [r0, #8]
    ldr     r11, [r0, #16]
    ldr     r12, [r0, #24]
    smulwb  lr, r6, r11
    smulwt  r11, r6, r11
    smlabb  lr, lr, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, lr, asr #16
    sadd16  lr, r9, r11
    ssub16  r11, r9, r11
    smulwb  r9, r6, r12
    smulwt  r12, r6, r12
    smlabb  r9, r9, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r9, asr #16
    sadd16  r9, r10, r12
    ssub16  r12, r10, r12
    smulwb  r10, r7, r9
    smulwt  r9, r7, r9
    smlabb  r10, r10, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, r10, asr #16
    sadd16  r10, lr, r9
    ssub16  r9, lr, r9
    smulwb  lr, r8, r12
    smulwt  r12, r8, r12
    smlabb  lr, lr, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, lr, asr #16
    sadd16  lr, r11, r12
    ssub16  r12, r11, r12
    str     r10, [r0]
    str     r9, [r0, #8]
    str     lr, [r0, #16]
    str     r12, [r0, #24]
    ldr     r9, [r0, #4]
    ldr     r10, [r0, #12]
    ldr     r11, [r0, #20]
    ldr     r12, [r0, #28]
    smulwb  lr, r6, r11
    smulwt  r11, r6, r11
    smlabb  lr, lr, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, lr, asr #16
    sadd16  lr, r9, r11
    ssub16  r11, r9, r11
    smulwb  r9, r6, r12
    smulwt  r12, r6, r12
    smlabb  r9, r9, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r9, asr #16
    sadd16  r9, r10, r12
    ssub16  r12, r10, r12
    smulwb  r10, r7, r9
    smulwt  r9, r7, r9
    smlabb  r10, r10, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, r10, asr #16
    sadd16  r10, lr, r9
    ssub16  r9, lr, r9
    smulwb  lr, r8, r12
    smulwt  r12, r8, r12
    smlabb  lr, lr, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, lr, asr #16
    sadd16  lr, r11, r12
    ssub16  r12, r11, r12
    str     r10, [r0, #4]
    str     r9, [r0, #12]
    str     lr, [r0, #20]
    str     r12, [r0, #28]
    add     r0, #32
    unpark  r9, s15
    cmp     r0, r9
    blo     .Ltransform_fold_3
    subw    r0, r0, #192
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(transform_fold_m4)

    .section .rodata.transform_fold_constants, "a"
    .balign 4
transform_fold_constants:
    .word 559078763, 2477340118, 3396714084, 195056368, 903222801, 708166433
    .word 3856401066, 100634177, 2529520803
    .word 3027722100, 1554238961, 889556432
    .word 2904724772, 2309616489, 3120901894
    .word 3550771343, 356568011, 3342048605
    .word 3112205113, 3482439494, 255933834
    .word 122997328, 3199172921, 1566662933
    .word 1339304236, 660955337, 3396714084, 4162030790, 1490876701, 1623813207
    .word 3484924288, 1915776561, 3455106754
    .word 2015168341, 2386645119, 1822596767
    .word 972797047, 1654873138, 3419077234
    .word 1545542180, 4083759763, 788922254
    .word 735499172, 2666184500, 2167983203
    .word 1042371293, 3477469905, 1032432115
    .word 2139408066, 3273716756, 3396714084, 200025957, 1610146837, 1410120880
    .word 900738007, 1633752385, 1350485812
    .word 2067349025, 1848687109, 3200415318
    .word 44726301, 7454384, 982736225
    .word 1601450056, 1546784577, 4201787502
    .word 2502188063, 1443665605, 4207999488
    .word 2022622724, 3207869702, 3429016412
    .word 1129339101, 72059041, 3396714084, 2395341900, 1434968825, 3334594221
    .word 213692327, 2914663950, 1997774779
    .word 970312253, 3497348261, 2221406284
    .word 1456089578, 1832535945, 355325614
    .word 119270136, 146602876, 715620816
    .word 332962463, 1282153963, 1526906221
    .word 3809189971, 4053942229, 1152944649
    .word 2361797174, 1535603002, 3396714084, 1212579717, 690772871, 3773160451
    .word 552866777, 129209314, 1285881155
    .word 587653900, 1041128896, 2679850870
    .word 3966974422, 2117044915, 4219181064
    .word 4004246339, 1200155744, 3601709630
    .word 262145820, 1979138821, 1070946430
    .word 915646774, 501928489, 3178052168
    .word 370234381, 2955663060, 3396714084, 3714767780, 2292222928, 2872422444
    .word 1605177248, 3096053949, 1572874920
    .word 2594125460, 2481067310, 4248998598
    .word 2946966279, 1170338210, 3965732025
    .word 3392986892, 2327010051, 2550641556
    .word 703196844, 3317200660, 3525923398
    .word 3942126477, 1124369512, 1484664715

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
    reserve_slots s15
    ldr     r2, =untransform_sixth_constants
    movw    r3, #96
    mla     r2, r1, r3, r2
    movw    r1, #3457
    movw    r3, #0xF51D
    movt    r3, #18
    // Radices (2, 2): 4 parts, 8 bytes apart.
    addw    r4, r0, #192
    park    s15, r4
.Luntransform_sixth_1:
    take_constants r2, 2
    get_constant r6, r2, 0
    get_constant r7, r2, 1
    get_constant r8, r2, 2
    addw    r4, r0, #8
.Luntransform_sixth_2:
    ldrsh   r9, [r0]
    ldrsh   r10, [r0, #8]
    ldrsh   r11, [r0, #16]
    ldrsh   r12, [r0, #24]
    add     r11, r11, r12
    sub     r12, r11, r12, lsl #1
    mul     r12, r12, r8
    smmulr  r12, r12, r1
    add     r9, r9, r10
    sub     r10, r9, r10, lsl #1
    mul     r10, r10, r7
    smmulr  r10, r10, r1
    add     r9, r9, r11
    sub     r11, r9, r11, lsl #1
    mul     r11, r11, r6
    smmulr  r11, r11, r1
    add     r10, r10, r12
    sub     r12, r10, r12, lsl #1
    mul     r12, r12, r6
    smmulr  r12, r12, r1
    strh    r9, [r0]
    strh    r10, [r0, #8]
    strh    r11, [r0, #16]
    strh    r12, [r0, #24]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_sixth_2
    addw    r0, r0, #24
    unpark  r9, s15
    cmp     r0, r9
    blo     .Luntransform_sixth_1
    subw    r0, r0, #192
    // Radices (3, 2): 6 parts, 32 bytes apart.
    addw    r4, r0, #192
    park    s15, r4
.Luntransform_sixth_3:
    take_constants r2, 5
    addw    r4, r0, #32
.Luntransform_sixth_4:
    ldrsh   r6, [r0]
    ldrsh   r7, [r0, #32]
    ldrsh   r8, [r0, #64]
    ldrsh   r9, [r0, #96]
    ldrsh   r10, [r0, #128]
    ldrsh   r11, [r0, #160]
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
    strh    r12, [r0, #32]
    strh    r8, [r0, #64]
    strh    r9, [r0, #96]
    strh    r10, [r0, #128]
    strh    r11, [r0, #160]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_sixth_4
    addw    r0, r0, #160
    unpark  r6, s15
    cmp     r0, r6
    blo     .Luntransform_sixth_3
    subw    r0, r0, #192
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(untransform_sixth_m4)

    .section .rodata.untransform_sixth_constants, "a"
    .balign 4
untransform_sixth_constants:
    .word 352840819, 2810302581, 3170597784
    .word 3591770452, 769043898, 977766636
    .word 901980404, 1744325740, 1967957245
    .word 1348001017, 329235271, 3124629086
    .word 1700841836, 45968698, 1813899986
    .word 2689790048, 2722092376, 1198913347
    .word 1021250540, 1949321286, 3396714084, 1422544852, 2002744368, 580199516
    .word 3379320522, 1116915128, 3793038807
    .word 4032821476, 3224020866, 2315828475
    .word 290720957, 693257666, 3094811552
    .word 327992874, 75786232, 2177922381
    .word 3707313396, 1615116426, 3253838400
    .word 3742100519, 3009086141, 4165757982
    .word 115542944, 2155559230, 3396714084, 521806845, 3604194425, 3082387579
    .word 485777325, 3142022647, 241025067
    .word 3962004833, 2768061075, 3012813333
    .word 4175697160, 3579346480, 4148364420
    .word 2838877718, 3939641682, 2462431351
    .word 3324655043, 2073561012, 797619035
    .word 4081274969, 2297192517, 1380303346
    .word 3634011959, 3735888533, 3396714084, 960373075, 2859998471, 1899625396
    .word 2272344572, 865950884, 1087097594
    .word 1792779233, 86967808, 2851301691
    .word 2693517240, 93179794, 2748182719
    .word 4250240995, 3312231071, 4287512912
    .word 2227618271, 1094551978, 2446280187
    .word 3394229289, 2944481484, 2661214911
    .word 2759364294, 3924732915, 3396714084, 2884846416, 2684820459, 4094941339
    .word 3252596003, 3262535181, 817497391
    .word 3559468124, 2126984093, 1628782796
    .word 2749425116, 3506045042, 211207533
    .word 3322170249, 875890062, 2640094158
    .word 2279798955, 2472370529, 1908322177
    .word 810043008, 839860542, 2379190735
    .word 610017050, 3165628195, 3396714084, 2671154089, 2804090595, 132936506
    .word 4171969968, 2728304363, 1095794375
    .word 1182762183, 4039033462, 812527802
    .word 744195953, 952918691, 3938399285
    .word 1390242524, 1174065402, 1985350807
    .word 1267245196, 3405410864, 2740728335
    .word 438566230, 1765446493, 4194333119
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
    // Radices (2, 2): 4 parts, 2 bytes apart.
    addw    r4, r0, #288
    park    s15, r4
.Luntransform_lane_1:
    take_constants r1, 2
    get_constant r6, r1, 0
    get_constant r7, r1, 1
    get_constant r8, r1, 2
    ldrsh   r9, [r0]
    ldrsh   r10, [r0, #2]
    ldrsh   r11, [r0, #4]
    ldrsh   r12, [r0, #6]
    add     r11, r11, r12
    sub     r12, r11, r12, lsl #1
    mul     r12, r12, r8
    smmulr  r12, r12, r2
    add     r9, r9, r10
    sub     r10, r9, r10, lsl #1
    mul     r10, r10, r7
    smmulr  r10, r10, r2
    add     r9, r9, r11
    sub     r11, r9, r11, lsl #1
    mul     r11, r11, r6
    smmulr  r11, r11, r2
    add     r10, r10, r12
    sub     r12, r10, r12, lsl #1
    mul     r12, r12, r6
    smmulr  r12, r12, r2
    strh    r9, [r0]
    strh    r10, [r0, #2]
    strh    r11, [r0, #4]
    strh    r12, [r0, #6]
    add     r0, #8
    unpark  r9, s15
    cmp     r0, r9
    blo     .Luntransform_lane_1
    subw    r0, r0, #288
    // Radices (3, 2): 6 parts, 8 bytes apart.
    addw    r4, r0, #288
    park    s15, r4
.Luntransform_lane_2:
    take_constants r1, 5
    addw    r4, r0, #8
.Luntransform_lane_3:
    ldrsh   r6, [r0]
    ldrsh   r7, [r0, #8]
    ldrsh   r8, [r0, #16]
    ldrsh   r9, [r0, #24]
    ldrsh   r10, [r0, #32]
    ldrsh   r11, [r0, #40]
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
    strh    r12, [r0, #8]
    strh    r8, [r0, #16]
    strh    r9, [r0, #24]
    strh    r10, [r0, #32]
    strh    r11, [r0, #40]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_lane_3
    addw    r0, r0, #40
    unpark  r6, s15
    cmp     r0, r6
    blo     .Luntransform_lane_2
    subw    r0, r0, #288
    // Radices (2, 3): 6 parts, 48 bytes apart.
    addw    r4, r0, #288
    park    s15, r4
.Luntransform_lane_4:
    take_constants r1, 8
    addw    r4, r0, #48
.Luntransform_lane_5:
    ldrsh   r6, [r0]
    ldrsh   r7, [r0, #48]
    ldrsh   r8, [r0, #96]
    ldrsh   r9, [r0, #144]
    ldrsh   r10, [r0, #192]
    ldrsh   r11, [r0, #240]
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
    strh    r7, [r0, #48]
    strh    r8, [r0, #96]
    strh    lr, [r0, #144]
    strh    r10, [r0, #192]
    strh    r11, [r0, #240]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_lane_5
    addw    r0, r0, #240
    unpark  r6, s15
    cmp     r0, r6
    blo     .Luntransform_lane_4
    subw    r0, r0, #288
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(untransform_lane_m4)

    .section .rodata.untransform_lane_constants, "a"
    .balign 4
untransform_lane_constants:
    .word 352840819, 2810302581, 3170597784
    .word 3591770452, 769043898, 977766636
    .word 901980404, 1744325740, 1967957245
    .word 1348001017, 329235271, 3124629086
    .word 1700841836, 45968698, 1813899986
    .word 2689790048, 2722092376, 1198913347
    .word 3379320522, 1116915128, 3793038807
    .word 4032821476, 3224020866, 2315828475
    .word 290720957, 693257666, 3094811552
    .word 327992874, 75786232, 2177922381
    .word 3707313396, 1615116426, 3253838400
    .word 3742100519, 3009086141, 4165757982
    .word 485777325, 3142022647, 241025067
    .word 3962004833, 2768061075, 3012813333
    .word 4175697160, 3579346480, 4148364420
    .word 2838877718, 3939641682, 2462431351
    .word 3324655043, 2073561012, 797619035
    .word 4081274969, 2297192517, 1380303346
    .word 2272344572, 865950884, 1087097594
    .word 1792779233, 86967808, 2851301691
    .word 2693517240, 93179794, 2748182719
    .word 4250240995, 3312231071, 4287512912
    .word 2227618271, 1094551978, 2446280187
    .word 3394229289, 2944481484, 2661214911
    .word 3252596003, 3262535181, 817497391
    .word 3559468124, 2126984093, 1628782796
    .word 2749425116, 3506045042, 211207533
    .word 3322170249, 875890062, 2640094158
    .word 2279798955, 2472370529, 1908322177
    .word 810043008, 839860542, 2379190735
    .word 4171969968, 2728304363, 1095794375
    .word 1182762183, 4039033462, 812527802
    .word 744195953, 952918691, 3938399285
    .word 1390242524, 1174065402, 1985350807
    .word 1267245196, 3405410864, 2740728335
    .word 438566230, 1765446493, 4194333119
    .word 1021250540, 1949321286, 3396714084, 1422544852, 2002744368, 580199516
    .word 115542944, 2155559230, 3396714084, 521806845, 3604194425, 3082387579
    .word 3634011959, 3735888533, 3396714084, 960373075, 2859998471, 1899625396
    .word 2759364294, 3924732915, 3396714084, 2884846416, 2684820459, 4094941339
    .word 610017050, 3165628195, 3396714084, 2671154089, 2804090595, 132936506
    .word 4222908255, 4179424352, 3396714084, 3586800863, 3391744495, 4099910928
    .word 4235332228, 1507027865, 1340546634, 319296093, 454717394, 3396714084, 2343161215, 3975671203, 3396714084
