// Input and output for bit-interleaved lanes: the first word of a lane holds its even bits and the
// second its odd bits. The contracts are in keccak.h.
#include "m4.inc"

// Exchanges the bits of `high` under the mask with the bits of `low` that lie `distance` above.
.macro exchange low, high, distance, mask, scratch
    eor     \scratch, \high, \low, lsr #\distance
    and     \scratch, \scratch, #\mask
    eor     \high, \high, \scratch
    eor     \low, \low, \scratch, lsl #\distance
.endm

// `lows` gets the low halves of `first` and `second`, and `second` the high ones. Destroys `first`.
.macro exchange_halves lows, first, second
#ifdef __ARM_FEATURE_DSP
    pkhbt   \lows, \first, \second, lsl #16
    pkhtb   \second, \second, \first, asr #16
#else
    mov.w   \lows, \first
    lsr.w   \first, \first, #16
    bfi     \lows, \second, #16, #16
    bfi     \second, \first, #0, #16
#endif
.endm

// Interleaving rotates the six bits of a bit's index. That is five exchanges with the index bit
// that selects the word. In: low, high. Out: even, high (the odd bits). Destroys low.
.macro interleave even, low, high
    exchange_halves \even, \low, \high
    exchange \even, \high, 8, 0x00FF00FF, \low
    exchange \even, \high, 4, 0x0F0F0F0F, \low
    exchange \even, \high, 2, 0x33333333, \low
    exchange \even, \high, 1, 0x55555555, \low
.endm

// In: even, odd. Out: low, odd (the high word). Destroys even.
.macro deinterleave low, even, odd
    exchange \even, \odd, 1, 0x55555555, \low
    exchange \even, \odd, 2, 0x33333333, \low
    exchange \even, \odd, 4, 0x0F0F0F0F, \low
    exchange \even, \odd, 8, 0x00FF00FF, \low
    exchange_halves \low, \even, \odd
.endm

begin_function KPQC_SHARED(kpqc_keccak_clear)
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, r1
    .rept 12
    stm     r0!, {r1-r3, r12}
    .endr
    stm     r0!, {r1, r2}
    bx      lr
end_function KPQC_SHARED(kpqc_keccak_clear)

// r0 lanes, r1 input, r2 count; r3, r4, r12 the new lane; r5, lr the old one.
begin_function KPQC_SHARED(kpqc_keccak_xor_lanes)
    push.w  {r4, r5, lr}
1:  ldr.w   r5, [r0]
    ldr.w   lr, [r0, #4]
    unaligned ldr.w, r4, r1, 4
    unaligned_post ldr, r3, r1, 8
    interleave r12, r3, r4
    eor     r5, r5, r12
    eor     lr, lr, r4
    str     lr, [r0, #4]
    str     r5, [r0], #8
    subs    r2, #1
    bne     1b
    pop     {r4, r5, pc}
end_function KPQC_SHARED(kpqc_keccak_xor_lanes)

// r0 lanes, r1 output, r2 count; r3, r12, lr the lane.
begin_function KPQC_SHARED(kpqc_keccak_read_lanes)
    push.w  {lr}
1:  ldr     lr, [r0, #4]
    ldr     r12, [r0], #8
    deinterleave r3, r12, lr
    unaligned str, lr, r1, 4
    unaligned_post str, r3, r1, 8
    subs    r2, #1
    bne     1b
    pop     {pc}
end_function KPQC_SHARED(kpqc_keccak_read_lanes)

// r0 lane, r1 input, r2 first, r3 length. The bytes are gathered in a lane on the stack.
begin_function KPQC_SHARED(kpqc_keccak_xor_part)
    mov     r12, #0
    strd    r12, r12, [sp, #-8]!
    add     r2, sp
1:  ldrb    r12, [r1], #1
    strb    r12, [r2], #1
    subs    r3, #1
    bne     1b
    pop     {r1, r2}
    interleave r12, r1, r2
    ldrd    r1, r3, [r0]
    eor     r1, r1, r12
    eors    r3, r2
    strd    r1, r3, [r0]
    bx      lr
end_function KPQC_SHARED(kpqc_keccak_xor_part)

// r0 lane, r1 output, r2 first, r3 length. The bytes are picked from a lane on the stack.
begin_function KPQC_SHARED(kpqc_keccak_read_part)
    push    {lr}
    ldrd    r12, lr, [r0]
    deinterleave r0, r12, lr
    push    {r0, lr}
    add     r2, sp
1:  ldrb    r0, [r2], #1
    strb    r0, [r1], #1
    subs    r3, #1
    bne     1b
    add     sp, #8
    pop     {pc}
end_function KPQC_SHARED(kpqc_keccak_read_part)
