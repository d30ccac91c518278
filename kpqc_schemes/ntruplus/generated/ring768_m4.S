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
    addw    r1, r0, #1152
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
    addw    r3, r1, #384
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
    unaligned ldr, r9, r0, 96
    and     r10, r6, r7
    lsl     r10, r10, r2
    orr     r8, r8, r10
    unaligned str, r8, r0, 0
    and     r10, r6, r7, lsr #1
    lsl     r10, r10, r2
    orr     r9, r9, r10
    unaligned str, r9, r0, 96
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
    addw    r3, r0, #384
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
    strh    r11, [r0, #384]
    smultt  r11, r7, r9
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #768]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #1152]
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
    strh    r11, [r0, #386]
    smultt  r11, r7, r9
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    mul     r11, r11, r10
    smlabb  r11, r6, r9, r11
    smlatt  r11, r6, r8, r11
    smlabb  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #770]
    smuadx  r11, r6, r9
    smladx  r11, r7, r8, r11
    smmulr  r12, r11, r5
    mls     r11, r12, r4, r11
    strh    r11, [r0, #1154]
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
    addw    r3, r0, #384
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
    strh    r12, [r0, #384]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #768]
    smuadx  r12, r7, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #1152]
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
    strh    r12, [r0, #386]
    smultt  r12, r8, r10
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    mul     r12, r12, r11
    smlabb  r12, r7, r10, r12
    smlatt  r12, r7, r9, r12
    smlabb  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #770]
    smuadx  r12, r7, r10
    smladx  r12, r8, r9, r12
    smmulr  lr, r12, r5
    mls     r12, lr, r4, r12
    strh    r12, [r0, #1154]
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
    addw    r4, r0, #384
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
    .short 22, -22, 1709, -1709, -275, 275, 1108, -1108
    .short 354, -354, -1728, 1728, -968, 968, 858, -858
    .short 1221, -1221, -218, 218, 294, -294, -732, 732
    .short -1095, 1095, 892, -892, 1588, -1588, -779, 779
    .short 1022, -1022, -1063, 1063, 1053, -1053, 1188, -1188
    .short 417, -417, -1391, 1391, -27, 27, -1626, 1626
    .short 1409, -1409, 1501, -1501, 1401, -1401, 251, -251
    .short 673, -673, 582, -582, 230, -230, -361, 361
    .short -1550, 1550, 1531, -1531, -1367, 1367, -124, 124
    .short 1458, -1458, 1379, -1379, -940, 940, -1681, 1681
    .short 400, -400, 274, -274, -1543, 1543, 32, -32
    .short 1408, -1408, -1248, 1248, -315, 315, -1685, 1685
    .short -755, 755, -1295, 1295, 795, -795, 631, -631
    .short 108, -108, -410, 410, -1350, 1350, 1668, -1668
    .short 1310, -1310, -1004, 1004, 910, -910, -1278, 1278
    .short -920, 920, 1444, -1444, 1129, -1129, -765, 765
    .short -1446, 1446, 496, -496, 790, -790, 714, -714
    .short 303, -303, -190, 190, 1398, -1398, -1082, 1082
    .short -742, 742, -128, 128, -1096, 1096, 1600, -1600
    .short 1260, -1260, -174, 174, 1535, -1535, -1282, 1282
    .short -1176, 1176, -529, 529, 872, -872, 1427, -1427
    .short 562, -562, -341, 341, -111, 111, -923, 923
    .short 415, -415, 25, -25, -2, 2, 1416, -1416
    .short 78, -78, 88, -88, -975, 975, -1100, 1100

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
    addw    r2, r0, #256
    park    s7, r2
    movw    r2, #3
    movt    r2, #3
    // With the carry clear, sbc of 0xAAAAAAAA + minus adds 0x55555555 - minus.
    cmn     r0, #0
.Lfold_1:
    unpark  r12, s6
    unaligned ldrh, r4, r1, 0
    unaligned ldrh, lr, r1, 96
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
    unaligned ldrh, r4, r1, 16
    unaligned ldrh, lr, r1, 112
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
    unaligned ldrh, r4, r1, 32
    unaligned ldrh, lr, r1, 128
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
    unaligned ldrh, r4, r1, 48
    unaligned ldrh, lr, r1, 144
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
    unaligned ldrh, r4, r1, 64
    unaligned ldrh, lr, r1, 160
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
    unaligned ldrh, r4, r1, 80
    unaligned ldrh, lr, r1, 176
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
    addw    r2, r0, #256
    park    s7, r2
    movw    r2, #3
    movt    r2, #3
    // With the carry clear, sbc of 0xAAAAAAAA + minus adds 0x55555555 - minus.
    cmn     r0, #0
.Lfold_add_1:
    unpark  r12, s6
    unaligned ldrh, r4, r1, 0
    unaligned ldrh, lr, r1, 96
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
    unaligned ldrh, r4, r1, 16
    unaligned ldrh, lr, r1, 112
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
    unaligned ldrh, r4, r1, 32
    unaligned ldrh, lr, r1, 128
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
    unaligned ldrh, r4, r1, 48
    unaligned ldrh, lr, r1, 144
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
    unaligned ldrh, r4, r1, 64
    unaligned ldrh, lr, r1, 160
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
    unaligned ldrh, r4, r1, 80
    unaligned ldrh, lr, r1, 176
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
    .short -1571, -1520, -366, -1124, 257, 867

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
    movw    r3, #124
    mla     r2, r1, r3, r2
    movw    r1, #3457
    movw    r3, #0x8000
    // Radices (2, 2): 4 parts, 64 bytes apart.
    addw    r4, r0, #256
    park    s15, r4
.Ltransform_fold_1:
    take_constants r2, 2
    get_constant r6, r2, 0
    get_constant r7, r2, 1
    get_constant r8, r2, 2
    addw    r4, r0, #64
.Ltransform_fold_2:
    ldr     r9, [r0]
    ldr     r10, [r0, #64]
    ldr     r11, [r0, #128]
    ldr     r12, [r0, #192]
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
    str     r9, [r0, #64]
    str     lr, [r0, #128]
    str     r12, [r0, #192]
    add     r0, #4
    cmp     r0, r4
    blo     .Ltransform_fold_2
    addw    r0, r0, #192
    unpark  r9, s15
    cmp     r0, r9
    blo     .Ltransform_fold_1
    subw    r0, r0, #256
    // Radices (2, 2, 2): 8 parts, 8 bytes apart.
    addw    r4, r0, #256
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
    subw    r0, r0, #256
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(transform_fold_m4)

    .section .rodata.transform_fold_constants, "a"
    .balign 4
transform_fold_constants:
    .word 3447652371, 2164256011, 1010068965
    .word 3276201550, 601320269, 3761978875, 27332740, 2123256902, 3953308052, 1376576154
    .word 4026609490, 1073431225, 219904313, 439808627, 2148104847, 3092326757, 1065976841
    .word 4144637229, 1085855197, 13666370, 1516967043, 4024124695, 365264792, 3385532508
    .word 3354472577, 3606679219, 1976654026, 2934542306, 1108218348, 1972926834, 3327139838
    .word 1876019849, 135421300, 2905967170
    .word 3862613053, 583926708, 3191718537, 1269729990, 2974299018, 1308244305, 1475967934
    .word 1164126224, 1290850744, 905707596, 518079654, 2566792720, 4261422570, 2274829366
    .word 1109460745, 1196428553, 3332109427, 1750537726, 1864838273, 1740598548, 311841710
    .word 480807736, 77028630, 1298305127, 836133350, 723075200, 285751368, 3846461888
    .word 2723334774, 775255884, 874647665
    .word 3545801754, 4152091612, 2371736352, 2369251557, 1902110191, 2596610254, 4140910037
    .word 2128226491, 3933429696, 2565550323, 1811415192, 1713265809, 3127113880, 2206497517
    .word 2922118334, 1215064511, 3022752511, 496958900, 340416847, 2377948338, 39756712
    .word 1314456291, 1991562793, 3017782922, 1749295329, 2744455527, 3903612162, 2201527928
    .word 3011570936, 1567905331, 2319555667
    .word 3308503879, 3822856341, 3542074562, 3356957372, 2686062856, 987705814, 783952665
    .word 2631397377, 1606419645, 821224583, 134178903, 3785584423, 2617731007, 2072318614
    .word 3740858122, 1774143274, 2331979640, 1627540399, 3047600456, 1130581498, 2707183609
    .word 1467271153, 3593012849, 3062509223, 3151961825, 1794021630, 1402666496, 3344533399
    .word 3194203332, 2001501971, 275812190
    .word 2807817787, 3588043260, 2286010941, 2498460871, 616229036, 981493828, 887071637
    .word 634864995, 2394099502, 1489634304, 376446367, 4058911818, 1736871357, 2950693471
    .word 3556983329, 1119399923, 2033804300, 3373108536, 4135940448, 2933299909, 1987835601
    .word 2801605801, 1039886499, 2494733680, 1565420536, 4078790174, 1907079780, 2702214020
    .word 182632396, 1843717520, 318053696
    .word 4124758873, 218661916, 4101153325, 2833908129, 3637739150, 1083370403, 1772900877
    .word 248479450, 1561693344, 2422674639, 698227255, 3871309833, 4157061201, 3148234634
    .word 4275088940, 3518469014, 4969589, 515594859, 31059931, 4292482501, 1759234507
    .word 1188974169, 3263777578, 4232847433, 96906986, 109330958, 3083629976, 2928330320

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
    movw    r3, #124
    mla     r2, r1, r3, r2
    movw    r1, #3457
    movw    r3, #0xF51D
    movt    r3, #18
    // Radices (2, 2, 2): 8 parts, 8 bytes apart.
    addw    r4, r0, #256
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
    subw    r0, r0, #256
    // Radices (2, 2): 4 parts, 64 bytes apart.
    addw    r4, r0, #256
    park    s15, r4
.Luntransform_sixth_3:
    take_constants r2, 2
    get_constant r6, r2, 0
    get_constant r7, r2, 1
    get_constant r8, r2, 2
    addw    r4, r0, #64
.Luntransform_sixth_4:
    ldrsh   r9, [r0]
    ldrsh   r10, [r0, #64]
    ldrsh   r11, [r0, #128]
    ldrsh   r12, [r0, #192]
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
    mul     r9, r9, r3
    smmulr  r9, r9, r1
    strh    r9, [r0]
    strh    r10, [r0, #64]
    strh    r11, [r0, #128]
    strh    r12, [r0, #192]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_sixth_4
    addw    r0, r0, #192
    unpark  r9, s15
    cmp     r0, r9
    blo     .Luntransform_sixth_3
    subw    r0, r0, #256
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(untransform_sixth_m4)

    .section .rodata.untransform_sixth_constants, "a"
    .balign 4
untransform_sixth_constants:
    .word 3105993127, 62119863, 1031189718, 1366636976, 1211337320, 4185636338, 4198060310
    .word 19878356, 4289997707, 776498282, 2535732789, 2484795, 4263907365, 3779372437
    .word 4046487846, 1872292657, 2733273952, 1146732662, 137906095, 423657463, 3596740041
    .word 170208423, 193813971, 4076305380, 2522066419, 3211596893, 657228146, 1461059167
    .word 4112334900, 3976913600, 2451249776
    .word 1493361495, 1800233616, 3255080797, 1592753276, 2387887516, 216177122, 2729546760
    .word 737983967, 2261162996, 3175567373, 2307131695, 1361667387, 159026848, 921858760
    .word 3660102301, 2805332992, 1900867794, 1344273825, 2558095939, 236055478, 3918520929
    .word 1487149509, 2008956355, 706924036, 3407895659, 3313473468, 3678738260, 1796506425
    .word 1100763964, 4019155106, 2293465325
    .word 2827696143, 1232458073, 701954447, 950433897, 2892300800, 2500945666, 1143005471
    .word 554109174, 1962987656, 2520824022, 1587783687, 3164385798, 1247366840, 2667426897
    .word 1663569919, 3473742713, 2688547651, 2222648682, 1677236289, 509382873, 4160788393
    .word 986463417, 752892734, 472110955, 3511014631, 3307261482, 1608904440, 938009924
    .word 1283396360, 1975411629, 2727061965
    .word 2980511005, 1277184374, 2303404503, 2093439368, 391355134, 1550511769, 2545671967
    .word 1372848962, 1272214785, 3079902785, 4255210584, 1917018958, 3954550449, 3798008396
    .word 2166740805, 1729416973, 361537600, 2088469779, 1167853416, 2581701487, 2483552104
    .word 749165542, 1923230944, 142875684, 154057259, 1698357042, 2392857105, 1925715739
    .word 1571632522, 3420319631, 3519711412
    .word 3814159560, 2996662169, 4217938666, 448505408, 4009215928, 3571892096, 3458833946
    .word 3185506551, 962857869, 3098538743, 3983125586, 2554368748, 2430129023, 2544429570
    .word 3130841072, 3389259700, 3004116552, 2020137930, 33544726, 1728174576, 3776887642
    .word 432354243, 1103248759, 3711040588, 2818999362, 2986722991, 1320668278, 3025237306
    .word 2418947447, 1389000126, 4159545996
    .word 940494719, 2318313270, 688288077, 967827458, 2322040462, 3186748948, 1360424990
    .word 150330067, 4281300926, 3209112099, 909434788, 3929702504, 270842601, 2778000253
    .word 268357806, 4075062983, 3221536071, 3228990455, 1202640539, 2146862449, 3855158669
    .word 1018765746, 532988421, 3693647027, 2918391142, 341659244, 2171710394, 4267634556
    .word 847314925, 3284898331, 2130711285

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
    addw    r4, r0, #384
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
    subw    r0, r0, #384
    // Radices (2, 2): 4 parts, 16 bytes apart.
    addw    r4, r0, #384
    park    s15, r4
.Luntransform_lane_2:
    take_constants r1, 2
    get_constant r6, r1, 0
    get_constant r7, r1, 1
    get_constant r8, r1, 2
    addw    r4, r0, #16
.Luntransform_lane_3:
    ldrsh   r9, [r0]
    ldrsh   r10, [r0, #16]
    ldrsh   r11, [r0, #32]
    ldrsh   r12, [r0, #48]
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
    mul     r9, r9, r3
    smmulr  r9, r9, r2
    strh    r9, [r0]
    strh    r10, [r0, #16]
    strh    r11, [r0, #32]
    strh    r12, [r0, #48]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_lane_3
    addw    r0, r0, #48
    unpark  r9, s15
    cmp     r0, r9
    blo     .Luntransform_lane_2
    subw    r0, r0, #384
    // Radices (2, 3): 6 parts, 64 bytes apart.
    addw    r4, r0, #384
    park    s15, r4
.Luntransform_lane_4:
    take_constants r1, 8
    addw    r4, r0, #64
.Luntransform_lane_5:
    ldrsh   r6, [r0]
    ldrsh   r7, [r0, #64]
    ldrsh   r8, [r0, #128]
    ldrsh   r9, [r0, #192]
    ldrsh   r10, [r0, #256]
    ldrsh   r11, [r0, #320]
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
    strh    r7, [r0, #64]
    strh    r8, [r0, #128]
    strh    lr, [r0, #192]
    strh    r10, [r0, #256]
    strh    r11, [r0, #320]
    add     r0, #2
    cmp     r0, r4
    blo     .Luntransform_lane_5
    addw    r0, r0, #320
    unpark  r6, s15
    cmp     r0, r6
    blo     .Luntransform_lane_4
    subw    r0, r0, #384
    release_slots
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(untransform_lane_m4)

    .section .rodata.untransform_lane_constants, "a"
    .balign 4
untransform_lane_constants:
    .word 3105993127, 62119863, 1031189718, 1366636976, 1211337320, 4185636338, 4198060310
    .word 19878356, 4289997707, 776498282, 2535732789, 2484795, 4263907365, 3779372437
    .word 4046487846, 1872292657, 2733273952, 1146732662, 137906095, 423657463, 3596740041
    .word 170208423, 193813971, 4076305380, 2522066419, 3211596893, 657228146, 1461059167
    .word 1493361495, 1800233616, 3255080797, 1592753276, 2387887516, 216177122, 2729546760
    .word 737983967, 2261162996, 3175567373, 2307131695, 1361667387, 159026848, 921858760
    .word 3660102301, 2805332992, 1900867794, 1344273825, 2558095939, 236055478, 3918520929
    .word 1487149509, 2008956355, 706924036, 3407895659, 3313473468, 3678738260, 1796506425
    .word 2827696143, 1232458073, 701954447, 950433897, 2892300800, 2500945666, 1143005471
    .word 554109174, 1962987656, 2520824022, 1587783687, 3164385798, 1247366840, 2667426897
    .word 1663569919, 3473742713, 2688547651, 2222648682, 1677236289, 509382873, 4160788393
    .word 986463417, 752892734, 472110955, 3511014631, 3307261482, 1608904440, 938009924
    .word 2980511005, 1277184374, 2303404503, 2093439368, 391355134, 1550511769, 2545671967
    .word 1372848962, 1272214785, 3079902785, 4255210584, 1917018958, 3954550449, 3798008396
    .word 2166740805, 1729416973, 361537600, 2088469779, 1167853416, 2581701487, 2483552104
    .word 749165542, 1923230944, 142875684, 154057259, 1698357042, 2392857105, 1925715739
    .word 3814159560, 2996662169, 4217938666, 448505408, 4009215928, 3571892096, 3458833946
    .word 3185506551, 962857869, 3098538743, 3983125586, 2554368748, 2430129023, 2544429570
    .word 3130841072, 3389259700, 3004116552, 2020137930, 33544726, 1728174576, 3776887642
    .word 432354243, 1103248759, 3711040588, 2818999362, 2986722991, 1320668278, 3025237306
    .word 940494719, 2318313270, 688288077, 967827458, 2322040462, 3186748948, 1360424990
    .word 150330067, 4281300926, 3209112099, 909434788, 3929702504, 270842601, 2778000253
    .word 268357806, 4075062983, 3221536071, 3228990455, 1202640539, 2146862449, 3855158669
    .word 1018765746, 532988421, 3693647027, 2918391142, 341659244, 2171710394, 4267634556
    .word 4112334900, 3976913600, 2451249776
    .word 1100763964, 4019155106, 2293465325
    .word 1283396360, 1975411629, 2727061965
    .word 1571632522, 3420319631, 3519711412
    .word 2418947447, 1389000126, 4159545996
    .word 847314925, 3284898331, 2130711285
    .word 4250240995, 2204012723, 4226635447, 1077158416, 1888443821, 3396714084, 3840249902, 3217808880, 3396714084
