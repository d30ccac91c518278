// Written by kpqc_schemes.smaugt.generate; change that and run `make generate`.
// No function here keeps data on the stack, and none touches a byte string with an instruction that
// needs alignment.
#include "m4.inc"
#include "namespace.h"
#include "params.h"

// m4/multiplier.c describes the method and the arguments. Lanes wrap, so any value is in range.
#define BLOCK (32 * SMAUGT_RANK)

// r0 rows, r1 packed, r2 turns left; the rest hold fields.
// Out: lanes that are right modulo 2^8.
begin_function KPQC_NAME(rows_of_8_bits_m4)
    push    {r4-r11, lr}
    movs    r2, #8
1:
    unaligned ldr, r3, r1, 0
    unaligned ldr, r4, r1, 128
    pkhbt   r5, r3, r4, lsl #16
    str     r5, [r0]
    lsl     r5, r4, #8
    pkhtb   r5, r5, r3, asr #8
    str     r5, [r0, #32]
    pkhtb   r5, r4, r3, asr #16
    str     r5, [r0, #64]
    lsr     r5, r4, #8
    pkhtb   r5, r5, r3, asr #24
    str     r5, [r0, #96]
    unaligned ldr, r3, r1, 4
    unaligned ldr, r4, r1, 132
    pkhbt   r5, r3, r4, lsl #16
    str     r5, [r0, #128]
    lsl     r5, r4, #8
    pkhtb   r5, r5, r3, asr #8
    str     r5, [r0, #160]
    pkhtb   r5, r4, r3, asr #16
    str     r5, [r0, #192]
    lsr     r5, r4, #8
    pkhtb   r5, r5, r3, asr #24
    str     r5, [r0, #224]
    unaligned ldr, r3, r1, 8
    unaligned ldr, r4, r1, 136
    pkhbt   r5, r3, r4, lsl #16
    str     r5, [r0, #256]
    lsl     r5, r4, #8
    pkhtb   r5, r5, r3, asr #8
    str     r5, [r0, #288]
    pkhtb   r5, r4, r3, asr #16
    str     r5, [r0, #320]
    lsr     r5, r4, #8
    pkhtb   r5, r5, r3, asr #24
    str     r5, [r0, #352]
    unaligned ldr, r3, r1, 12
    unaligned ldr, r4, r1, 140
    pkhbt   r5, r3, r4, lsl #16
    str     r5, [r0, #384]
    lsl     r5, r4, #8
    pkhtb   r5, r5, r3, asr #8
    str     r5, [r0, #416]
    pkhtb   r5, r4, r3, asr #16
    str     r5, [r0, #448]
    lsr     r5, r4, #8
    pkhtb   r5, r5, r3, asr #24
    str     r5, [r0, #480]
    adds    r0, #4
    adds    r1, #16
    subs    r2, #1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(rows_of_8_bits_m4)

// r0 rows, r1 packed, r2 turns left; the rest hold fields.
// Out: lanes that are right modulo 2^9.
begin_function KPQC_NAME(rows_of_9_bits_m4)
    push    {r4-r11, lr}
    movs    r2, #8
1:
    unaligned ldr, r3, r1, 0
    unaligned ldr, r4, r1, 144
    pkhbt   r5, r3, r4, lsl #16
    str     r5, [r0]
    lsl     r5, r4, #7
    pkhtb   r5, r5, r3, asr #9
    str     r5, [r0, #32]
    lsr     r5, r4, #2
    pkhtb   r5, r5, r3, asr #18
    str     r5, [r0, #64]
    unaligned ldr, r5, r1, 4
    unaligned ldr, r6, r1, 148
    lsr     r7, r3, #27
    orr     r7, r7, r5, lsl #5
    lsr     r8, r4, #27
    orr     r8, r8, r6, lsl #5
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #96]
    lsl     r3, r6, #12
    pkhtb   r3, r3, r5, asr #4
    str     r3, [r0, #128]
    lsl     r3, r6, #3
    pkhtb   r3, r3, r5, asr #13
    str     r3, [r0, #160]
    lsr     r3, r6, #6
    pkhtb   r3, r3, r5, asr #22
    str     r3, [r0, #192]
    unaligned ldr, r3, r1, 8
    unaligned ldr, r4, r1, 152
    lsr     r7, r5, #31
    orr     r7, r7, r3, lsl #1
    lsr     r8, r6, #31
    orr     r8, r8, r4, lsl #1
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #224]
    lsl     r5, r4, #8
    pkhtb   r5, r5, r3, asr #8
    str     r5, [r0, #256]
    lsr     r5, r4, #1
    pkhtb   r5, r5, r3, asr #17
    str     r5, [r0, #288]
    unaligned ldr, r5, r1, 12
    unaligned ldr, r6, r1, 156
    lsr     r7, r3, #26
    orr     r7, r7, r5, lsl #6
    lsr     r8, r4, #26
    orr     r8, r8, r6, lsl #6
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #320]
    lsl     r3, r6, #13
    pkhtb   r3, r3, r5, asr #3
    str     r3, [r0, #352]
    lsl     r3, r6, #4
    pkhtb   r3, r3, r5, asr #12
    str     r3, [r0, #384]
    lsr     r3, r6, #5
    pkhtb   r3, r3, r5, asr #21
    str     r3, [r0, #416]
    unaligned ldrh, r3, r1, 16
    unaligned ldrh, r4, r1, 160
    lsr     r7, r5, #30
    orr     r7, r7, r3, lsl #2
    lsr     r8, r6, #30
    orr     r8, r8, r4, lsl #2
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #448]
    lsl     r5, r4, #9
    pkhtb   r5, r5, r3, asr #7
    str     r5, [r0, #480]
    adds    r0, #4
    adds    r1, #18
    subs    r2, #1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(rows_of_9_bits_m4)

// r0 rows, r1 packed, r2 turns left; the rest hold fields.
// Out: lanes that are right modulo 2^10.
begin_function KPQC_NAME(rows_of_10_bits_m4)
    push    {r4-r11, lr}
    movs    r2, #8
1:
    unaligned ldr, r3, r1, 0
    unaligned ldr, r4, r1, 160
    pkhbt   r5, r3, r4, lsl #16
    str     r5, [r0]
    lsl     r5, r4, #6
    pkhtb   r5, r5, r3, asr #10
    str     r5, [r0, #32]
    lsr     r5, r4, #4
    pkhtb   r5, r5, r3, asr #20
    str     r5, [r0, #64]
    unaligned ldr, r5, r1, 4
    unaligned ldr, r6, r1, 164
    lsr     r7, r3, #30
    orr     r7, r7, r5, lsl #2
    lsr     r8, r4, #30
    orr     r8, r8, r6, lsl #2
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #96]
    lsl     r3, r6, #8
    pkhtb   r3, r3, r5, asr #8
    str     r3, [r0, #128]
    lsr     r3, r6, #2
    pkhtb   r3, r3, r5, asr #18
    str     r3, [r0, #160]
    unaligned ldr, r3, r1, 8
    unaligned ldr, r4, r1, 168
    lsr     r7, r5, #28
    orr     r7, r7, r3, lsl #4
    lsr     r8, r6, #28
    orr     r8, r8, r4, lsl #4
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #192]
    lsl     r5, r4, #10
    pkhtb   r5, r5, r3, asr #6
    str     r5, [r0, #224]
    pkhtb   r5, r4, r3, asr #16
    str     r5, [r0, #256]
    unaligned ldr, r5, r1, 12
    unaligned ldr, r6, r1, 172
    lsr     r7, r3, #26
    orr     r7, r7, r5, lsl #6
    lsr     r8, r4, #26
    orr     r8, r8, r6, lsl #6
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #288]
    lsl     r3, r6, #12
    pkhtb   r3, r3, r5, asr #4
    str     r3, [r0, #320]
    lsl     r3, r6, #2
    pkhtb   r3, r3, r5, asr #14
    str     r3, [r0, #352]
    unaligned ldr, r3, r1, 16
    unaligned ldr, r4, r1, 176
    lsr     r7, r5, #24
    orr     r7, r7, r3, lsl #8
    lsr     r8, r6, #24
    orr     r8, r8, r4, lsl #8
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #384]
    lsl     r5, r4, #14
    pkhtb   r5, r5, r3, asr #2
    str     r5, [r0, #416]
    lsl     r5, r4, #4
    pkhtb   r5, r5, r3, asr #12
    str     r5, [r0, #448]
    lsr     r5, r4, #6
    pkhtb   r5, r5, r3, asr #22
    str     r5, [r0, #480]
    adds    r0, #4
    adds    r1, #20
    subs    r2, #1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(rows_of_10_bits_m4)

// r0 rows, r1 packed, r2 turns left; the rest hold fields.
// Out: lanes that are right modulo 2^11.
begin_function KPQC_NAME(rows_of_11_bits_m4)
    push    {r4-r11, lr}
    movs    r2, #8
1:
    unaligned ldr, r3, r1, 0
    unaligned ldr, r4, r1, 176
    pkhbt   r5, r3, r4, lsl #16
    str     r5, [r0]
    lsl     r5, r4, #5
    pkhtb   r5, r5, r3, asr #11
    str     r5, [r0, #32]
    unaligned ldr, r5, r1, 4
    unaligned ldr, r6, r1, 180
    lsr     r7, r3, #22
    orr     r7, r7, r5, lsl #10
    lsr     r8, r4, #22
    orr     r8, r8, r6, lsl #10
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #64]
    lsl     r3, r6, #15
    pkhtb   r3, r3, r5, asr #1
    str     r3, [r0, #96]
    lsl     r3, r6, #4
    pkhtb   r3, r3, r5, asr #12
    str     r3, [r0, #128]
    unaligned ldr, r3, r1, 8
    unaligned ldr, r4, r1, 184
    lsr     r7, r5, #23
    orr     r7, r7, r3, lsl #9
    lsr     r8, r6, #23
    orr     r8, r8, r4, lsl #9
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #160]
    lsl     r5, r4, #14
    pkhtb   r5, r5, r3, asr #2
    str     r5, [r0, #192]
    lsl     r5, r4, #3
    pkhtb   r5, r5, r3, asr #13
    str     r5, [r0, #224]
    unaligned ldr, r5, r1, 12
    unaligned ldr, r6, r1, 188
    lsr     r7, r3, #24
    orr     r7, r7, r5, lsl #8
    lsr     r8, r4, #24
    orr     r8, r8, r6, lsl #8
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #256]
    lsl     r3, r6, #13
    pkhtb   r3, r3, r5, asr #3
    str     r3, [r0, #288]
    lsl     r3, r6, #2
    pkhtb   r3, r3, r5, asr #14
    str     r3, [r0, #320]
    unaligned ldr, r3, r1, 16
    unaligned ldr, r4, r1, 192
    lsr     r7, r5, #25
    orr     r7, r7, r3, lsl #7
    lsr     r8, r6, #25
    orr     r8, r8, r4, lsl #7
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #352]
    lsl     r5, r4, #12
    pkhtb   r5, r5, r3, asr #4
    str     r5, [r0, #384]
    lsl     r5, r4, #1
    pkhtb   r5, r5, r3, asr #15
    str     r5, [r0, #416]
    unaligned ldrh, r5, r1, 20
    unaligned ldrh, r6, r1, 196
    lsr     r7, r3, #26
    orr     r7, r7, r5, lsl #6
    lsr     r8, r4, #26
    orr     r8, r8, r6, lsl #6
    pkhbt   r7, r7, r8, lsl #16
    str     r7, [r0, #448]
    lsl     r3, r6, #11
    pkhtb   r3, r3, r5, asr #5
    str     r3, [r0, #480]
    adds    r0, #4
    adds    r1, #22
    subs    r2, #1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(rows_of_11_bits_m4)

// r0 rows, r1 codes, r2 turns left, r3-r5 codes, r6 ones, r7 threes. Out: [-2, 1].
begin_function KPQC_NAME(rows_of_codes_m4)
    push    {r4-r11, lr}
    mov     r6, #0x00010001
    mov     r7, #0x00030003
    movs    r2, #8
1:
    unaligned ldr, r4, r1, 32
    unaligned_post ldr, r5, r1, 4
    pkhbt   r3, r5, r4, lsl #16
    pkhtb   r4, r4, r5, asr #16
    and     r5, r7, r3
    ssub16  r5, r6, r5
    str     r5, [r0]
    and     r5, r7, r3, lsr #2
    ssub16  r5, r6, r5
    str     r5, [r0, #32]
    and     r5, r7, r3, lsr #4
    ssub16  r5, r6, r5
    str     r5, [r0, #64]
    and     r5, r7, r3, lsr #6
    ssub16  r5, r6, r5
    str     r5, [r0, #96]
    and     r5, r7, r3, lsr #8
    ssub16  r5, r6, r5
    str     r5, [r0, #128]
    and     r5, r7, r3, lsr #10
    ssub16  r5, r6, r5
    str     r5, [r0, #160]
    and     r5, r7, r3, lsr #12
    ssub16  r5, r6, r5
    str     r5, [r0, #192]
    and     r5, r7, r3, lsr #14
    ssub16  r5, r6, r5
    str     r5, [r0, #224]
    and     r5, r7, r4
    ssub16  r5, r6, r5
    str     r5, [r0, #256]
    and     r5, r7, r4, lsr #2
    ssub16  r5, r6, r5
    str     r5, [r0, #288]
    and     r5, r7, r4, lsr #4
    ssub16  r5, r6, r5
    str     r5, [r0, #320]
    and     r5, r7, r4, lsr #6
    ssub16  r5, r6, r5
    str     r5, [r0, #352]
    and     r5, r7, r4, lsr #8
    ssub16  r5, r6, r5
    str     r5, [r0, #384]
    and     r5, r7, r4, lsr #10
    ssub16  r5, r6, r5
    str     r5, [r0, #416]
    and     r5, r7, r4, lsr #12
    ssub16  r5, r6, r5
    str     r5, [r0, #448]
    and     r5, r7, r4, lsr #14
    ssub16  r5, r6, r5
    str     r5, [r0, #480]
    adds    r0, #4
    subs    r2, #1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(rows_of_codes_m4)

// r0 the polynomial's place in the first block, r1 scratch, r2 turns left;
// the rest hold words of rows.
begin_function KPQC_NAME(forward_m4)
    push    {r4-r11, lr}
    // Row j of group g is the sum over r of input row j + 4 r times Y^(4 r g).
    movs    r2, #4
1:
    ldr     r3, [r1]
    ldr     r4, [r1, #128]
    ldr     r5, [r1, #256]
    ldr     r6, [r1, #384]
    ldr     r7, [r1, #4]
    ldr     r8, [r1, #132]
    ldr     r9, [r1, #260]
    ldr     r10, [r1, #388]
    sadd16  r11, r3, r5
    ssub16  r5, r3, r5
    sadd16  r3, r4, r6
    ssub16  r6, r4, r6
    sadd16  r4, r11, r3
    ssub16  r3, r11, r3
    sasx    r11, r5, r6
    ssax    r6, r5, r6
    sadd16  r5, r7, r9
    ssub16  r9, r7, r9
    sadd16  r7, r8, r10
    ssub16  r10, r8, r10
    sadd16  r8, r5, r7
    ssub16  r7, r5, r7
    sasx    r5, r9, r10
    ssax    r10, r9, r10
    str     r4, [r1, #512]
    str     r11, [r1, #768]
    str     r3, [r1, #1024]
    str     r6, [r1, #1280]
    str     r8, [r1, #516]
    str     r5, [r1, #772]
    str     r7, [r1, #1028]
    str     r10, [r1, #1284]
    ldr     r10, [r1, #8]
    ldr     r7, [r1, #136]
    ldr     r5, [r1, #264]
    ldr     r8, [r1, #392]
    ldr     r6, [r1, #12]
    ldr     r3, [r1, #140]
    ldr     r11, [r1, #268]
    ldr     r4, [r1, #396]
    sadd16  r9, r10, r5
    ssub16  r5, r10, r5
    sadd16  r10, r7, r8
    ssub16  r8, r7, r8
    sadd16  r7, r9, r10
    ssub16  r10, r9, r10
    sasx    r9, r5, r8
    ssax    r8, r5, r8
    sadd16  r5, r6, r11
    ssub16  r11, r6, r11
    sadd16  r6, r3, r4
    ssub16  r4, r3, r4
    sadd16  r3, r5, r6
    ssub16  r6, r5, r6
    sasx    r5, r11, r4
    ssax    r4, r11, r4
    str     r7, [r1, #520]
    str     r9, [r1, #776]
    str     r10, [r1, #1032]
    str     r8, [r1, #1288]
    str     r3, [r1, #524]
    str     r5, [r1, #780]
    str     r6, [r1, #1036]
    str     r4, [r1, #1292]
    ldr     r4, [r1, #16]
    ldr     r6, [r1, #144]
    ldr     r5, [r1, #272]
    ldr     r3, [r1, #400]
    ldr     r8, [r1, #20]
    ldr     r10, [r1, #148]
    ldr     r9, [r1, #276]
    ldr     r7, [r1, #404]
    sadd16  r11, r4, r5
    ssub16  r5, r4, r5
    sadd16  r4, r6, r3
    ssub16  r3, r6, r3
    sadd16  r6, r11, r4
    ssub16  r4, r11, r4
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    sadd16  r5, r8, r9
    ssub16  r9, r8, r9
    sadd16  r8, r10, r7
    ssub16  r7, r10, r7
    sadd16  r10, r5, r8
    ssub16  r8, r5, r8
    sasx    r5, r9, r7
    ssax    r7, r9, r7
    str     r6, [r1, #528]
    str     r11, [r1, #784]
    str     r4, [r1, #1040]
    str     r3, [r1, #1296]
    str     r10, [r1, #532]
    str     r5, [r1, #788]
    str     r8, [r1, #1044]
    str     r7, [r1, #1300]
    ldr     r7, [r1, #24]
    ldr     r8, [r1, #152]
    ldr     r5, [r1, #280]
    ldr     r10, [r1, #408]
    ldr     r3, [r1, #28]
    ldr     r4, [r1, #156]
    ldr     r11, [r1, #284]
    ldr     r6, [r1, #412]
    sadd16  r9, r7, r5
    ssub16  r5, r7, r5
    sadd16  r7, r8, r10
    ssub16  r10, r8, r10
    sadd16  r8, r9, r7
    ssub16  r7, r9, r7
    sasx    r9, r5, r10
    ssax    r10, r5, r10
    sadd16  r5, r3, r11
    ssub16  r11, r3, r11
    sadd16  r3, r4, r6
    ssub16  r6, r4, r6
    sadd16  r4, r5, r3
    ssub16  r3, r5, r3
    sasx    r5, r11, r6
    ssax    r6, r11, r6
    str     r8, [r1, #536]
    str     r9, [r1, #792]
    str     r7, [r1, #1048]
    str     r10, [r1, #1304]
    str     r4, [r1, #540]
    str     r5, [r1, #796]
    str     r3, [r1, #1052]
    str     r6, [r1, #1308]
    ldr     r6, [r1]
    ldr     r3, [r1, #144]
    ldr     r5, [r1, #256]
    ldr     r4, [r1, #400]
    ldr     r10, [r1, #4]
    ldr     r7, [r1, #148]
    ldr     r9, [r1, #260]
    ldr     r8, [r1, #404]
    sasx    r11, r6, r5
    ssax    r5, r6, r5
    sasx    r6, r3, r4
    ssax    r4, r3, r4
    sasx    r3, r11, r6
    ssax    r6, r11, r6
    ssub16  r11, r5, r4
    sadd16  r4, r5, r4
    sasx    r5, r10, r9
    ssax    r9, r10, r9
    sasx    r10, r7, r8
    ssax    r8, r7, r8
    sasx    r7, r5, r10
    ssax    r10, r5, r10
    ssub16  r5, r9, r8
    sadd16  r8, r9, r8
    str     r3, [r1, #640]
    str     r11, [r1, #896]
    str     r6, [r1, #1152]
    str     r4, [r1, #1408]
    str     r7, [r1, #644]
    str     r5, [r1, #900]
    str     r10, [r1, #1156]
    str     r8, [r1, #1412]
    ldr     r8, [r1, #8]
    ldr     r10, [r1, #152]
    ldr     r5, [r1, #264]
    ldr     r7, [r1, #408]
    ldr     r4, [r1, #12]
    ldr     r6, [r1, #156]
    ldr     r11, [r1, #268]
    ldr     r3, [r1, #412]
    sasx    r9, r8, r5
    ssax    r5, r8, r5
    sasx    r8, r10, r7
    ssax    r7, r10, r7
    sasx    r10, r9, r8
    ssax    r8, r9, r8
    ssub16  r9, r5, r7
    sadd16  r7, r5, r7
    sasx    r5, r4, r11
    ssax    r11, r4, r11
    sasx    r4, r6, r3
    ssax    r3, r6, r3
    sasx    r6, r5, r4
    ssax    r4, r5, r4
    ssub16  r5, r11, r3
    sadd16  r3, r11, r3
    str     r10, [r1, #648]
    str     r9, [r1, #904]
    str     r8, [r1, #1160]
    str     r7, [r1, #1416]
    str     r6, [r1, #652]
    str     r5, [r1, #908]
    str     r4, [r1, #1164]
    str     r3, [r1, #1420]
    ldr     r3, [r1, #16]
    ldr     r4, [r1, #128]
    ldr     r5, [r1, #272]
    ldr     r6, [r1, #384]
    ldr     r7, [r1, #20]
    ldr     r8, [r1, #132]
    ldr     r9, [r1, #276]
    ldr     r10, [r1, #388]
    sasx    r11, r3, r5
    ssax    r5, r3, r5
    sasx    r3, r4, r6
    ssax    r6, r4, r6
    sadd16  r4, r11, r3
    ssub16  r3, r11, r3
    sasx    r11, r5, r6
    ssax    r6, r5, r6
    sasx    r5, r7, r9
    ssax    r9, r7, r9
    sasx    r7, r8, r10
    ssax    r10, r8, r10
    sadd16  r8, r5, r7
    ssub16  r7, r5, r7
    sasx    r5, r9, r10
    ssax    r10, r9, r10
    str     r4, [r1, #656]
    str     r11, [r1, #912]
    str     r3, [r1, #1168]
    str     r6, [r1, #1424]
    str     r8, [r1, #660]
    str     r5, [r1, #916]
    str     r7, [r1, #1172]
    str     r10, [r1, #1428]
    ldr     r10, [r1, #24]
    ldr     r7, [r1, #136]
    ldr     r5, [r1, #280]
    ldr     r8, [r1, #392]
    ldr     r6, [r1, #28]
    ldr     r3, [r1, #140]
    ldr     r11, [r1, #284]
    ldr     r4, [r1, #396]
    sasx    r9, r10, r5
    ssax    r5, r10, r5
    sasx    r10, r7, r8
    ssax    r8, r7, r8
    sadd16  r7, r9, r10
    ssub16  r10, r9, r10
    sasx    r9, r5, r8
    ssax    r8, r5, r8
    sasx    r5, r6, r11
    ssax    r11, r6, r11
    sasx    r6, r3, r4
    ssax    r4, r3, r4
    sadd16  r3, r5, r6
    ssub16  r6, r5, r6
    sasx    r5, r11, r4
    ssax    r4, r11, r4
    str     r7, [r1, #664]
    str     r9, [r1, #920]
    str     r10, [r1, #1176]
    str     r8, [r1, #1432]
    str     r3, [r1, #668]
    str     r5, [r1, #924]
    str     r6, [r1, #1180]
    str     r4, [r1, #1436]
    adds    r1, #32
    subs    r2, #1
    bne     1b
    add     r1, r1, #384
    // Group 0
    ldr     r4, [r1]
    ldr     r6, [r1, #32]
    ldr     r5, [r1, #64]
    ldr     r3, [r1, #96]
    ldr     r8, [r1, #4]
    ldr     r10, [r1, #36]
    ldr     r9, [r1, #68]
    ldr     r7, [r1, #100]
    sadd16  r11, r4, r5
    ssub16  r5, r4, r5
    sadd16  r4, r6, r3
    ssub16  r3, r6, r3
    sadd16  r6, r11, r4
    ssub16  r4, r11, r4
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    sadd16  r5, r8, r9
    ssub16  r9, r8, r9
    sadd16  r8, r10, r7
    ssub16  r7, r10, r7
    sadd16  r10, r5, r8
    ssub16  r8, r5, r8
    sasx    r5, r9, r7
    ssax    r7, r9, r7
    str     r6, [r0, #0 * BLOCK + 0]
    sadd16  r6, r6, r10
    str     r10, [r0, #1 * BLOCK + 0]
    str     r6, [r0, #2 * BLOCK + 0]
    str     r11, [r0, #3 * BLOCK + 0]
    sadd16  r11, r11, r5
    str     r5, [r0, #4 * BLOCK + 0]
    str     r11, [r0, #5 * BLOCK + 0]
    str     r4, [r0, #6 * BLOCK + 0]
    sadd16  r4, r4, r8
    str     r8, [r0, #7 * BLOCK + 0]
    str     r4, [r0, #8 * BLOCK + 0]
    str     r3, [r0, #9 * BLOCK + 0]
    sadd16  r3, r3, r7
    str     r7, [r0, #10 * BLOCK + 0]
    str     r3, [r0, #11 * BLOCK + 0]
    ldr     r3, [r1, #8]
    ldr     r7, [r1, #40]
    ldr     r4, [r1, #72]
    ldr     r8, [r1, #104]
    ldr     r11, [r1, #12]
    ldr     r5, [r1, #44]
    ldr     r6, [r1, #76]
    ldr     r10, [r1, #108]
    sadd16  r9, r3, r4
    ssub16  r4, r3, r4
    sadd16  r3, r7, r8
    ssub16  r8, r7, r8
    sadd16  r7, r9, r3
    ssub16  r3, r9, r3
    sasx    r9, r4, r8
    ssax    r8, r4, r8
    sadd16  r4, r11, r6
    ssub16  r6, r11, r6
    sadd16  r11, r5, r10
    ssub16  r10, r5, r10
    sadd16  r5, r4, r11
    ssub16  r11, r4, r11
    sasx    r4, r6, r10
    ssax    r10, r6, r10
    str     r7, [r0, #0 * BLOCK + 4]
    sadd16  r7, r7, r5
    str     r5, [r0, #1 * BLOCK + 4]
    str     r7, [r0, #2 * BLOCK + 4]
    str     r9, [r0, #3 * BLOCK + 4]
    sadd16  r9, r9, r4
    str     r4, [r0, #4 * BLOCK + 4]
    str     r9, [r0, #5 * BLOCK + 4]
    str     r3, [r0, #6 * BLOCK + 4]
    sadd16  r3, r3, r11
    str     r11, [r0, #7 * BLOCK + 4]
    str     r3, [r0, #8 * BLOCK + 4]
    str     r8, [r0, #9 * BLOCK + 4]
    sadd16  r8, r8, r10
    str     r10, [r0, #10 * BLOCK + 4]
    str     r8, [r0, #11 * BLOCK + 4]
    ldr     r8, [r1, #16]
    ldr     r10, [r1, #48]
    ldr     r3, [r1, #80]
    ldr     r11, [r1, #112]
    ldr     r9, [r1, #20]
    ldr     r4, [r1, #52]
    ldr     r7, [r1, #84]
    ldr     r5, [r1, #116]
    sadd16  r6, r8, r3
    ssub16  r3, r8, r3
    sadd16  r8, r10, r11
    ssub16  r11, r10, r11
    sadd16  r10, r6, r8
    ssub16  r8, r6, r8
    sasx    r6, r3, r11
    ssax    r11, r3, r11
    sadd16  r3, r9, r7
    ssub16  r7, r9, r7
    sadd16  r9, r4, r5
    ssub16  r5, r4, r5
    sadd16  r4, r3, r9
    ssub16  r9, r3, r9
    sasx    r3, r7, r5
    ssax    r5, r7, r5
    str     r10, [r0, #0 * BLOCK + 8]
    sadd16  r10, r10, r4
    str     r4, [r0, #1 * BLOCK + 8]
    str     r10, [r0, #2 * BLOCK + 8]
    str     r6, [r0, #3 * BLOCK + 8]
    sadd16  r6, r6, r3
    str     r3, [r0, #4 * BLOCK + 8]
    str     r6, [r0, #5 * BLOCK + 8]
    str     r8, [r0, #6 * BLOCK + 8]
    sadd16  r8, r8, r9
    str     r9, [r0, #7 * BLOCK + 8]
    str     r8, [r0, #8 * BLOCK + 8]
    str     r11, [r0, #9 * BLOCK + 8]
    sadd16  r11, r11, r5
    str     r5, [r0, #10 * BLOCK + 8]
    str     r11, [r0, #11 * BLOCK + 8]
    ldr     r11, [r1, #24]
    ldr     r5, [r1, #56]
    ldr     r8, [r1, #88]
    ldr     r9, [r1, #120]
    ldr     r6, [r1, #28]
    ldr     r3, [r1, #60]
    ldr     r10, [r1, #92]
    ldr     r4, [r1, #124]
    sadd16  r7, r11, r8
    ssub16  r8, r11, r8
    sadd16  r11, r5, r9
    ssub16  r9, r5, r9
    sadd16  r5, r7, r11
    ssub16  r11, r7, r11
    sasx    r7, r8, r9
    ssax    r9, r8, r9
    sadd16  r8, r6, r10
    ssub16  r10, r6, r10
    sadd16  r6, r3, r4
    ssub16  r4, r3, r4
    sadd16  r3, r8, r6
    ssub16  r6, r8, r6
    sasx    r8, r10, r4
    ssax    r4, r10, r4
    str     r5, [r0, #0 * BLOCK + 12]
    sadd16  r5, r5, r3
    str     r3, [r0, #1 * BLOCK + 12]
    str     r5, [r0, #2 * BLOCK + 12]
    str     r7, [r0, #3 * BLOCK + 12]
    sadd16  r7, r7, r8
    str     r8, [r0, #4 * BLOCK + 12]
    str     r7, [r0, #5 * BLOCK + 12]
    str     r11, [r0, #6 * BLOCK + 12]
    sadd16  r11, r11, r6
    str     r6, [r0, #7 * BLOCK + 12]
    str     r11, [r0, #8 * BLOCK + 12]
    str     r9, [r0, #9 * BLOCK + 12]
    sadd16  r9, r9, r4
    str     r4, [r0, #10 * BLOCK + 12]
    str     r9, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 1
    ldr     r9, [r1]
    ldr     r4, [r1, #60]
    ldr     r11, [r1, #88]
    ldr     r6, [r1, #116]
    ldr     r7, [r1, #4]
    ldr     r8, [r1, #32]
    ldr     r5, [r1, #92]
    ldr     r3, [r1, #120]
    sasx    r10, r9, r11
    ssax    r11, r9, r11
    sadd16  r9, r4, r6
    ssub16  r6, r4, r6
    sasx    r4, r10, r9
    ssax    r9, r10, r9
    ssub16  r10, r11, r6
    sadd16  r6, r11, r6
    sasx    r11, r7, r5
    ssax    r5, r7, r5
    sasx    r7, r8, r3
    ssax    r3, r8, r3
    sadd16  r8, r11, r7
    ssub16  r7, r11, r7
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    str     r4, [r0, #0 * BLOCK + 0]
    sadd16  r4, r4, r8
    str     r8, [r0, #1 * BLOCK + 0]
    str     r4, [r0, #2 * BLOCK + 0]
    str     r10, [r0, #3 * BLOCK + 0]
    sadd16  r10, r10, r11
    str     r11, [r0, #4 * BLOCK + 0]
    str     r10, [r0, #5 * BLOCK + 0]
    str     r9, [r0, #6 * BLOCK + 0]
    sadd16  r9, r9, r7
    str     r7, [r0, #7 * BLOCK + 0]
    str     r9, [r0, #8 * BLOCK + 0]
    str     r6, [r0, #9 * BLOCK + 0]
    sadd16  r6, r6, r3
    str     r3, [r0, #10 * BLOCK + 0]
    str     r6, [r0, #11 * BLOCK + 0]
    ldr     r6, [r1, #8]
    ldr     r3, [r1, #36]
    ldr     r9, [r1, #64]
    ldr     r7, [r1, #124]
    ldr     r10, [r1, #12]
    ldr     r11, [r1, #40]
    ldr     r4, [r1, #68]
    ldr     r8, [r1, #96]
    sadd16  r5, r6, r9
    ssub16  r9, r6, r9
    sasx    r6, r3, r7
    ssax    r7, r3, r7
    sadd16  r3, r5, r6
    ssub16  r6, r5, r6
    sasx    r5, r9, r7
    ssax    r7, r9, r7
    sadd16  r9, r10, r4
    ssub16  r4, r10, r4
    sadd16  r10, r11, r8
    ssub16  r8, r11, r8
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    sasx    r9, r4, r8
    ssax    r8, r4, r8
    str     r3, [r0, #0 * BLOCK + 4]
    sadd16  r3, r3, r11
    str     r11, [r0, #1 * BLOCK + 4]
    str     r3, [r0, #2 * BLOCK + 4]
    str     r5, [r0, #3 * BLOCK + 4]
    sadd16  r5, r5, r9
    str     r9, [r0, #4 * BLOCK + 4]
    str     r5, [r0, #5 * BLOCK + 4]
    str     r6, [r0, #6 * BLOCK + 4]
    sadd16  r6, r6, r10
    str     r10, [r0, #7 * BLOCK + 4]
    str     r6, [r0, #8 * BLOCK + 4]
    str     r7, [r0, #9 * BLOCK + 4]
    sadd16  r7, r7, r8
    str     r8, [r0, #10 * BLOCK + 4]
    str     r7, [r0, #11 * BLOCK + 4]
    ldr     r7, [r1, #16]
    ldr     r8, [r1, #44]
    ldr     r6, [r1, #72]
    ldr     r10, [r1, #100]
    ldr     r5, [r1, #20]
    ldr     r9, [r1, #48]
    ldr     r3, [r1, #76]
    ldr     r11, [r1, #104]
    sadd16  r4, r7, r6
    ssub16  r6, r7, r6
    sadd16  r7, r8, r10
    ssub16  r10, r8, r10
    sadd16  r8, r4, r7
    ssub16  r7, r4, r7
    sasx    r4, r6, r10
    ssax    r10, r6, r10
    sadd16  r6, r5, r3
    ssub16  r3, r5, r3
    sadd16  r5, r9, r11
    ssub16  r11, r9, r11
    sadd16  r9, r6, r5
    ssub16  r5, r6, r5
    sasx    r6, r3, r11
    ssax    r11, r3, r11
    str     r8, [r0, #0 * BLOCK + 8]
    sadd16  r8, r8, r9
    str     r9, [r0, #1 * BLOCK + 8]
    str     r8, [r0, #2 * BLOCK + 8]
    str     r4, [r0, #3 * BLOCK + 8]
    sadd16  r4, r4, r6
    str     r6, [r0, #4 * BLOCK + 8]
    str     r4, [r0, #5 * BLOCK + 8]
    str     r7, [r0, #6 * BLOCK + 8]
    sadd16  r7, r7, r5
    str     r5, [r0, #7 * BLOCK + 8]
    str     r7, [r0, #8 * BLOCK + 8]
    str     r10, [r0, #9 * BLOCK + 8]
    sadd16  r10, r10, r11
    str     r11, [r0, #10 * BLOCK + 8]
    str     r10, [r0, #11 * BLOCK + 8]
    ldr     r10, [r1, #24]
    ldr     r11, [r1, #52]
    ldr     r7, [r1, #80]
    ldr     r5, [r1, #108]
    ldr     r4, [r1, #28]
    ldr     r6, [r1, #56]
    ldr     r8, [r1, #84]
    ldr     r9, [r1, #112]
    sadd16  r3, r10, r7
    ssub16  r7, r10, r7
    sadd16  r10, r11, r5
    ssub16  r5, r11, r5
    sadd16  r11, r3, r10
    ssub16  r10, r3, r10
    sasx    r3, r7, r5
    ssax    r5, r7, r5
    sadd16  r7, r4, r8
    ssub16  r8, r4, r8
    sadd16  r4, r6, r9
    ssub16  r9, r6, r9
    sadd16  r6, r7, r4
    ssub16  r4, r7, r4
    sasx    r7, r8, r9
    ssax    r9, r8, r9
    str     r11, [r0, #0 * BLOCK + 12]
    sadd16  r11, r11, r6
    str     r6, [r0, #1 * BLOCK + 12]
    str     r11, [r0, #2 * BLOCK + 12]
    str     r3, [r0, #3 * BLOCK + 12]
    sadd16  r3, r3, r7
    str     r7, [r0, #4 * BLOCK + 12]
    str     r3, [r0, #5 * BLOCK + 12]
    str     r10, [r0, #6 * BLOCK + 12]
    sadd16  r10, r10, r4
    str     r4, [r0, #7 * BLOCK + 12]
    str     r10, [r0, #8 * BLOCK + 12]
    str     r5, [r0, #9 * BLOCK + 12]
    sadd16  r5, r5, r9
    str     r9, [r0, #10 * BLOCK + 12]
    str     r5, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 2
    ldr     r5, [r1]
    ldr     r9, [r1, #56]
    ldr     r10, [r1, #80]
    ldr     r4, [r1, #104]
    ldr     r3, [r1, #4]
    ldr     r7, [r1, #60]
    ldr     r11, [r1, #84]
    ldr     r6, [r1, #108]
    sasx    r8, r5, r10
    ssax    r10, r5, r10
    sadd16  r5, r9, r4
    ssub16  r4, r9, r4
    sasx    r9, r8, r5
    ssax    r5, r8, r5
    ssub16  r8, r10, r4
    sadd16  r4, r10, r4
    sasx    r10, r3, r11
    ssax    r11, r3, r11
    sadd16  r3, r7, r6
    ssub16  r6, r7, r6
    sasx    r7, r10, r3
    ssax    r3, r10, r3
    ssub16  r10, r11, r6
    sadd16  r6, r11, r6
    str     r9, [r0, #0 * BLOCK + 0]
    sadd16  r9, r9, r7
    str     r7, [r0, #1 * BLOCK + 0]
    str     r9, [r0, #2 * BLOCK + 0]
    str     r8, [r0, #3 * BLOCK + 0]
    sadd16  r8, r8, r10
    str     r10, [r0, #4 * BLOCK + 0]
    str     r8, [r0, #5 * BLOCK + 0]
    str     r5, [r0, #6 * BLOCK + 0]
    sadd16  r5, r5, r3
    str     r3, [r0, #7 * BLOCK + 0]
    str     r5, [r0, #8 * BLOCK + 0]
    str     r4, [r0, #9 * BLOCK + 0]
    sadd16  r4, r4, r6
    str     r6, [r0, #10 * BLOCK + 0]
    str     r4, [r0, #11 * BLOCK + 0]
    ldr     r4, [r1, #8]
    ldr     r6, [r1, #32]
    ldr     r5, [r1, #88]
    ldr     r3, [r1, #112]
    ldr     r8, [r1, #12]
    ldr     r10, [r1, #36]
    ldr     r9, [r1, #92]
    ldr     r7, [r1, #116]
    sasx    r11, r4, r5
    ssax    r5, r4, r5
    sasx    r4, r6, r3
    ssax    r3, r6, r3
    sadd16  r6, r11, r4
    ssub16  r4, r11, r4
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    sasx    r5, r8, r9
    ssax    r9, r8, r9
    sasx    r8, r10, r7
    ssax    r7, r10, r7
    sadd16  r10, r5, r8
    ssub16  r8, r5, r8
    sasx    r5, r9, r7
    ssax    r7, r9, r7
    str     r6, [r0, #0 * BLOCK + 4]
    sadd16  r6, r6, r10
    str     r10, [r0, #1 * BLOCK + 4]
    str     r6, [r0, #2 * BLOCK + 4]
    str     r11, [r0, #3 * BLOCK + 4]
    sadd16  r11, r11, r5
    str     r5, [r0, #4 * BLOCK + 4]
    str     r11, [r0, #5 * BLOCK + 4]
    str     r4, [r0, #6 * BLOCK + 4]
    sadd16  r4, r4, r8
    str     r8, [r0, #7 * BLOCK + 4]
    str     r4, [r0, #8 * BLOCK + 4]
    str     r3, [r0, #9 * BLOCK + 4]
    sadd16  r3, r3, r7
    str     r7, [r0, #10 * BLOCK + 4]
    str     r3, [r0, #11 * BLOCK + 4]
    ldr     r3, [r1, #16]
    ldr     r7, [r1, #40]
    ldr     r4, [r1, #64]
    ldr     r8, [r1, #120]
    ldr     r11, [r1, #20]
    ldr     r5, [r1, #44]
    ldr     r6, [r1, #68]
    ldr     r10, [r1, #124]
    sadd16  r9, r3, r4
    ssub16  r4, r3, r4
    sasx    r3, r7, r8
    ssax    r8, r7, r8
    sadd16  r7, r9, r3
    ssub16  r3, r9, r3
    sasx    r9, r4, r8
    ssax    r8, r4, r8
    sadd16  r4, r11, r6
    ssub16  r6, r11, r6
    sasx    r11, r5, r10
    ssax    r10, r5, r10
    sadd16  r5, r4, r11
    ssub16  r11, r4, r11
    sasx    r4, r6, r10
    ssax    r10, r6, r10
    str     r7, [r0, #0 * BLOCK + 8]
    sadd16  r7, r7, r5
    str     r5, [r0, #1 * BLOCK + 8]
    str     r7, [r0, #2 * BLOCK + 8]
    str     r9, [r0, #3 * BLOCK + 8]
    sadd16  r9, r9, r4
    str     r4, [r0, #4 * BLOCK + 8]
    str     r9, [r0, #5 * BLOCK + 8]
    str     r3, [r0, #6 * BLOCK + 8]
    sadd16  r3, r3, r11
    str     r11, [r0, #7 * BLOCK + 8]
    str     r3, [r0, #8 * BLOCK + 8]
    str     r8, [r0, #9 * BLOCK + 8]
    sadd16  r8, r8, r10
    str     r10, [r0, #10 * BLOCK + 8]
    str     r8, [r0, #11 * BLOCK + 8]
    ldr     r8, [r1, #24]
    ldr     r10, [r1, #48]
    ldr     r3, [r1, #72]
    ldr     r11, [r1, #96]
    ldr     r9, [r1, #28]
    ldr     r4, [r1, #52]
    ldr     r7, [r1, #76]
    ldr     r5, [r1, #100]
    sadd16  r6, r8, r3
    ssub16  r3, r8, r3
    sadd16  r8, r10, r11
    ssub16  r11, r10, r11
    sadd16  r10, r6, r8
    ssub16  r8, r6, r8
    sasx    r6, r3, r11
    ssax    r11, r3, r11
    sadd16  r3, r9, r7
    ssub16  r7, r9, r7
    sadd16  r9, r4, r5
    ssub16  r5, r4, r5
    sadd16  r4, r3, r9
    ssub16  r9, r3, r9
    sasx    r3, r7, r5
    ssax    r5, r7, r5
    str     r10, [r0, #0 * BLOCK + 12]
    sadd16  r10, r10, r4
    str     r4, [r0, #1 * BLOCK + 12]
    str     r10, [r0, #2 * BLOCK + 12]
    str     r6, [r0, #3 * BLOCK + 12]
    sadd16  r6, r6, r3
    str     r3, [r0, #4 * BLOCK + 12]
    str     r6, [r0, #5 * BLOCK + 12]
    str     r8, [r0, #6 * BLOCK + 12]
    sadd16  r8, r8, r9
    str     r9, [r0, #7 * BLOCK + 12]
    str     r8, [r0, #8 * BLOCK + 12]
    str     r11, [r0, #9 * BLOCK + 12]
    sadd16  r11, r11, r5
    str     r5, [r0, #10 * BLOCK + 12]
    str     r11, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 3
    ldr     r11, [r1]
    ldr     r5, [r1, #52]
    ldr     r8, [r1, #72]
    ldr     r9, [r1, #124]
    ldr     r6, [r1, #4]
    ldr     r3, [r1, #56]
    ldr     r10, [r1, #76]
    ldr     r4, [r1, #96]
    sasx    r7, r11, r8
    ssax    r8, r11, r8
    sasx    r11, r5, r9
    ssax    r9, r5, r9
    sasx    r5, r7, r11
    ssax    r11, r7, r11
    ssub16  r7, r8, r9
    sadd16  r9, r8, r9
    sasx    r8, r6, r10
    ssax    r10, r6, r10
    sadd16  r6, r3, r4
    ssub16  r4, r3, r4
    sasx    r3, r8, r6
    ssax    r6, r8, r6
    ssub16  r8, r10, r4
    sadd16  r4, r10, r4
    str     r5, [r0, #0 * BLOCK + 0]
    sadd16  r5, r5, r3
    str     r3, [r0, #1 * BLOCK + 0]
    str     r5, [r0, #2 * BLOCK + 0]
    str     r7, [r0, #3 * BLOCK + 0]
    sadd16  r7, r7, r8
    str     r8, [r0, #4 * BLOCK + 0]
    str     r7, [r0, #5 * BLOCK + 0]
    str     r11, [r0, #6 * BLOCK + 0]
    sadd16  r11, r11, r6
    str     r6, [r0, #7 * BLOCK + 0]
    str     r11, [r0, #8 * BLOCK + 0]
    str     r9, [r0, #9 * BLOCK + 0]
    sadd16  r9, r9, r4
    str     r4, [r0, #10 * BLOCK + 0]
    str     r9, [r0, #11 * BLOCK + 0]
    ldr     r9, [r1, #8]
    ldr     r4, [r1, #60]
    ldr     r11, [r1, #80]
    ldr     r6, [r1, #100]
    ldr     r7, [r1, #12]
    ldr     r8, [r1, #32]
    ldr     r5, [r1, #84]
    ldr     r3, [r1, #104]
    sasx    r10, r9, r11
    ssax    r11, r9, r11
    sadd16  r9, r4, r6
    ssub16  r6, r4, r6
    sasx    r4, r10, r9
    ssax    r9, r10, r9
    ssub16  r10, r11, r6
    sadd16  r6, r11, r6
    sasx    r11, r7, r5
    ssax    r5, r7, r5
    sasx    r7, r8, r3
    ssax    r3, r8, r3
    sadd16  r8, r11, r7
    ssub16  r7, r11, r7
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    str     r4, [r0, #0 * BLOCK + 4]
    sadd16  r4, r4, r8
    str     r8, [r0, #1 * BLOCK + 4]
    str     r4, [r0, #2 * BLOCK + 4]
    str     r10, [r0, #3 * BLOCK + 4]
    sadd16  r10, r10, r11
    str     r11, [r0, #4 * BLOCK + 4]
    str     r10, [r0, #5 * BLOCK + 4]
    str     r9, [r0, #6 * BLOCK + 4]
    sadd16  r9, r9, r7
    str     r7, [r0, #7 * BLOCK + 4]
    str     r9, [r0, #8 * BLOCK + 4]
    str     r6, [r0, #9 * BLOCK + 4]
    sadd16  r6, r6, r3
    str     r3, [r0, #10 * BLOCK + 4]
    str     r6, [r0, #11 * BLOCK + 4]
    ldr     r6, [r1, #16]
    ldr     r3, [r1, #36]
    ldr     r9, [r1, #88]
    ldr     r7, [r1, #108]
    ldr     r10, [r1, #20]
    ldr     r11, [r1, #40]
    ldr     r4, [r1, #92]
    ldr     r8, [r1, #112]
    sasx    r5, r6, r9
    ssax    r9, r6, r9
    sasx    r6, r3, r7
    ssax    r7, r3, r7
    sadd16  r3, r5, r6
    ssub16  r6, r5, r6
    sasx    r5, r9, r7
    ssax    r7, r9, r7
    sasx    r9, r10, r4
    ssax    r4, r10, r4
    sasx    r10, r11, r8
    ssax    r8, r11, r8
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    sasx    r9, r4, r8
    ssax    r8, r4, r8
    str     r3, [r0, #0 * BLOCK + 8]
    sadd16  r3, r3, r11
    str     r11, [r0, #1 * BLOCK + 8]
    str     r3, [r0, #2 * BLOCK + 8]
    str     r5, [r0, #3 * BLOCK + 8]
    sadd16  r5, r5, r9
    str     r9, [r0, #4 * BLOCK + 8]
    str     r5, [r0, #5 * BLOCK + 8]
    str     r6, [r0, #6 * BLOCK + 8]
    sadd16  r6, r6, r10
    str     r10, [r0, #7 * BLOCK + 8]
    str     r6, [r0, #8 * BLOCK + 8]
    str     r7, [r0, #9 * BLOCK + 8]
    sadd16  r7, r7, r8
    str     r8, [r0, #10 * BLOCK + 8]
    str     r7, [r0, #11 * BLOCK + 8]
    ldr     r7, [r1, #24]
    ldr     r8, [r1, #44]
    ldr     r6, [r1, #64]
    ldr     r10, [r1, #116]
    ldr     r5, [r1, #28]
    ldr     r9, [r1, #48]
    ldr     r3, [r1, #68]
    ldr     r11, [r1, #120]
    sadd16  r4, r7, r6
    ssub16  r6, r7, r6
    sasx    r7, r8, r10
    ssax    r10, r8, r10
    sadd16  r8, r4, r7
    ssub16  r7, r4, r7
    sasx    r4, r6, r10
    ssax    r10, r6, r10
    sadd16  r6, r5, r3
    ssub16  r3, r5, r3
    sasx    r5, r9, r11
    ssax    r11, r9, r11
    sadd16  r9, r6, r5
    ssub16  r5, r6, r5
    sasx    r6, r3, r11
    ssax    r11, r3, r11
    str     r8, [r0, #0 * BLOCK + 12]
    sadd16  r8, r8, r9
    str     r9, [r0, #1 * BLOCK + 12]
    str     r8, [r0, #2 * BLOCK + 12]
    str     r4, [r0, #3 * BLOCK + 12]
    sadd16  r4, r4, r6
    str     r6, [r0, #4 * BLOCK + 12]
    str     r4, [r0, #5 * BLOCK + 12]
    str     r7, [r0, #6 * BLOCK + 12]
    sadd16  r7, r7, r5
    str     r5, [r0, #7 * BLOCK + 12]
    str     r7, [r0, #8 * BLOCK + 12]
    str     r10, [r0, #9 * BLOCK + 12]
    sadd16  r10, r10, r11
    str     r11, [r0, #10 * BLOCK + 12]
    str     r10, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 4
    ldr     r10, [r1]
    ldr     r11, [r1, #48]
    ldr     r7, [r1, #64]
    ldr     r5, [r1, #112]
    ldr     r4, [r1, #4]
    ldr     r6, [r1, #52]
    ldr     r8, [r1, #68]
    ldr     r9, [r1, #116]
    sasx    r3, r10, r7
    ssax    r7, r10, r7
    sasx    r10, r11, r5
    ssax    r5, r11, r5
    sasx    r11, r3, r10
    ssax    r10, r3, r10
    ssub16  r3, r7, r5
    sadd16  r5, r7, r5
    sasx    r7, r4, r8
    ssax    r8, r4, r8
    sasx    r4, r6, r9
    ssax    r9, r6, r9
    sasx    r6, r7, r4
    ssax    r4, r7, r4
    ssub16  r7, r8, r9
    sadd16  r9, r8, r9
    str     r11, [r0, #0 * BLOCK + 0]
    sadd16  r11, r11, r6
    str     r6, [r0, #1 * BLOCK + 0]
    str     r11, [r0, #2 * BLOCK + 0]
    str     r3, [r0, #3 * BLOCK + 0]
    sadd16  r3, r3, r7
    str     r7, [r0, #4 * BLOCK + 0]
    str     r3, [r0, #5 * BLOCK + 0]
    str     r10, [r0, #6 * BLOCK + 0]
    sadd16  r10, r10, r4
    str     r4, [r0, #7 * BLOCK + 0]
    str     r10, [r0, #8 * BLOCK + 0]
    str     r5, [r0, #9 * BLOCK + 0]
    sadd16  r5, r5, r9
    str     r9, [r0, #10 * BLOCK + 0]
    str     r5, [r0, #11 * BLOCK + 0]
    ldr     r5, [r1, #8]
    ldr     r9, [r1, #56]
    ldr     r10, [r1, #72]
    ldr     r4, [r1, #120]
    ldr     r3, [r1, #12]
    ldr     r7, [r1, #60]
    ldr     r11, [r1, #76]
    ldr     r6, [r1, #124]
    sasx    r8, r5, r10
    ssax    r10, r5, r10
    sasx    r5, r9, r4
    ssax    r4, r9, r4
    sasx    r9, r8, r5
    ssax    r5, r8, r5
    ssub16  r8, r10, r4
    sadd16  r4, r10, r4
    sasx    r10, r3, r11
    ssax    r11, r3, r11
    sasx    r3, r7, r6
    ssax    r6, r7, r6
    sasx    r7, r10, r3
    ssax    r3, r10, r3
    ssub16  r10, r11, r6
    sadd16  r6, r11, r6
    str     r9, [r0, #0 * BLOCK + 4]
    sadd16  r9, r9, r7
    str     r7, [r0, #1 * BLOCK + 4]
    str     r9, [r0, #2 * BLOCK + 4]
    str     r8, [r0, #3 * BLOCK + 4]
    sadd16  r8, r8, r10
    str     r10, [r0, #4 * BLOCK + 4]
    str     r8, [r0, #5 * BLOCK + 4]
    str     r5, [r0, #6 * BLOCK + 4]
    sadd16  r5, r5, r3
    str     r3, [r0, #7 * BLOCK + 4]
    str     r5, [r0, #8 * BLOCK + 4]
    str     r4, [r0, #9 * BLOCK + 4]
    sadd16  r4, r4, r6
    str     r6, [r0, #10 * BLOCK + 4]
    str     r4, [r0, #11 * BLOCK + 4]
    ldr     r4, [r1, #16]
    ldr     r6, [r1, #32]
    ldr     r5, [r1, #80]
    ldr     r3, [r1, #96]
    ldr     r8, [r1, #20]
    ldr     r10, [r1, #36]
    ldr     r9, [r1, #84]
    ldr     r7, [r1, #100]
    sasx    r11, r4, r5
    ssax    r5, r4, r5
    sasx    r4, r6, r3
    ssax    r3, r6, r3
    sadd16  r6, r11, r4
    ssub16  r4, r11, r4
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    sasx    r5, r8, r9
    ssax    r9, r8, r9
    sasx    r8, r10, r7
    ssax    r7, r10, r7
    sadd16  r10, r5, r8
    ssub16  r8, r5, r8
    sasx    r5, r9, r7
    ssax    r7, r9, r7
    str     r6, [r0, #0 * BLOCK + 8]
    sadd16  r6, r6, r10
    str     r10, [r0, #1 * BLOCK + 8]
    str     r6, [r0, #2 * BLOCK + 8]
    str     r11, [r0, #3 * BLOCK + 8]
    sadd16  r11, r11, r5
    str     r5, [r0, #4 * BLOCK + 8]
    str     r11, [r0, #5 * BLOCK + 8]
    str     r4, [r0, #6 * BLOCK + 8]
    sadd16  r4, r4, r8
    str     r8, [r0, #7 * BLOCK + 8]
    str     r4, [r0, #8 * BLOCK + 8]
    str     r3, [r0, #9 * BLOCK + 8]
    sadd16  r3, r3, r7
    str     r7, [r0, #10 * BLOCK + 8]
    str     r3, [r0, #11 * BLOCK + 8]
    ldr     r3, [r1, #24]
    ldr     r7, [r1, #40]
    ldr     r4, [r1, #88]
    ldr     r8, [r1, #104]
    ldr     r11, [r1, #28]
    ldr     r5, [r1, #44]
    ldr     r6, [r1, #92]
    ldr     r10, [r1, #108]
    sasx    r9, r3, r4
    ssax    r4, r3, r4
    sasx    r3, r7, r8
    ssax    r8, r7, r8
    sadd16  r7, r9, r3
    ssub16  r3, r9, r3
    sasx    r9, r4, r8
    ssax    r8, r4, r8
    sasx    r4, r11, r6
    ssax    r6, r11, r6
    sasx    r11, r5, r10
    ssax    r10, r5, r10
    sadd16  r5, r4, r11
    ssub16  r11, r4, r11
    sasx    r4, r6, r10
    ssax    r10, r6, r10
    str     r7, [r0, #0 * BLOCK + 12]
    sadd16  r7, r7, r5
    str     r5, [r0, #1 * BLOCK + 12]
    str     r7, [r0, #2 * BLOCK + 12]
    str     r9, [r0, #3 * BLOCK + 12]
    sadd16  r9, r9, r4
    str     r4, [r0, #4 * BLOCK + 12]
    str     r9, [r0, #5 * BLOCK + 12]
    str     r3, [r0, #6 * BLOCK + 12]
    sadd16  r3, r3, r11
    str     r11, [r0, #7 * BLOCK + 12]
    str     r3, [r0, #8 * BLOCK + 12]
    str     r8, [r0, #9 * BLOCK + 12]
    sadd16  r8, r8, r10
    str     r10, [r0, #10 * BLOCK + 12]
    str     r8, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 5
    ldr     r8, [r1]
    ldr     r10, [r1, #44]
    ldr     r3, [r1, #88]
    ldr     r11, [r1, #100]
    ldr     r9, [r1, #4]
    ldr     r4, [r1, #48]
    ldr     r7, [r1, #92]
    ldr     r5, [r1, #104]
    ssub16  r6, r8, r3
    sadd16  r3, r8, r3
    sasx    r8, r10, r11
    ssax    r11, r10, r11
    sasx    r10, r6, r8
    ssax    r8, r6, r8
    ssub16  r6, r3, r11
    sadd16  r11, r3, r11
    ssub16  r3, r9, r7
    sadd16  r7, r9, r7
    sasx    r9, r4, r5
    ssax    r5, r4, r5
    sasx    r4, r3, r9
    ssax    r9, r3, r9
    ssub16  r3, r7, r5
    sadd16  r5, r7, r5
    str     r10, [r0, #0 * BLOCK + 0]
    sadd16  r10, r10, r4
    str     r4, [r0, #1 * BLOCK + 0]
    str     r10, [r0, #2 * BLOCK + 0]
    str     r6, [r0, #3 * BLOCK + 0]
    sadd16  r6, r6, r3
    str     r3, [r0, #4 * BLOCK + 0]
    str     r6, [r0, #5 * BLOCK + 0]
    str     r8, [r0, #6 * BLOCK + 0]
    sadd16  r8, r8, r9
    str     r9, [r0, #7 * BLOCK + 0]
    str     r8, [r0, #8 * BLOCK + 0]
    str     r11, [r0, #9 * BLOCK + 0]
    sadd16  r11, r11, r5
    str     r5, [r0, #10 * BLOCK + 0]
    str     r11, [r0, #11 * BLOCK + 0]
    ldr     r11, [r1, #8]
    ldr     r5, [r1, #52]
    ldr     r8, [r1, #64]
    ldr     r9, [r1, #108]
    ldr     r6, [r1, #12]
    ldr     r3, [r1, #56]
    ldr     r10, [r1, #68]
    ldr     r4, [r1, #112]
    sasx    r7, r11, r8
    ssax    r8, r11, r8
    sasx    r11, r5, r9
    ssax    r9, r5, r9
    sasx    r5, r7, r11
    ssax    r11, r7, r11
    ssub16  r7, r8, r9
    sadd16  r9, r8, r9
    sasx    r8, r6, r10
    ssax    r10, r6, r10
    sasx    r6, r3, r4
    ssax    r4, r3, r4
    sasx    r3, r8, r6
    ssax    r6, r8, r6
    ssub16  r8, r10, r4
    sadd16  r4, r10, r4
    str     r5, [r0, #0 * BLOCK + 4]
    sadd16  r5, r5, r3
    str     r3, [r0, #1 * BLOCK + 4]
    str     r5, [r0, #2 * BLOCK + 4]
    str     r7, [r0, #3 * BLOCK + 4]
    sadd16  r7, r7, r8
    str     r8, [r0, #4 * BLOCK + 4]
    str     r7, [r0, #5 * BLOCK + 4]
    str     r11, [r0, #6 * BLOCK + 4]
    sadd16  r11, r11, r6
    str     r6, [r0, #7 * BLOCK + 4]
    str     r11, [r0, #8 * BLOCK + 4]
    str     r9, [r0, #9 * BLOCK + 4]
    sadd16  r9, r9, r4
    str     r4, [r0, #10 * BLOCK + 4]
    str     r9, [r0, #11 * BLOCK + 4]
    ldr     r9, [r1, #16]
    ldr     r4, [r1, #60]
    ldr     r11, [r1, #72]
    ldr     r6, [r1, #116]
    ldr     r7, [r1, #20]
    ldr     r8, [r1, #32]
    ldr     r5, [r1, #76]
    ldr     r3, [r1, #120]
    sasx    r10, r9, r11
    ssax    r11, r9, r11
    sasx    r9, r4, r6
    ssax    r6, r4, r6
    sasx    r4, r10, r9
    ssax    r9, r10, r9
    ssub16  r10, r11, r6
    sadd16  r6, r11, r6
    sasx    r11, r7, r5
    ssax    r5, r7, r5
    ssub16  r7, r8, r3
    sadd16  r3, r8, r3
    sadd16  r8, r11, r7
    ssub16  r7, r11, r7
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    str     r4, [r0, #0 * BLOCK + 8]
    sadd16  r4, r4, r8
    str     r8, [r0, #1 * BLOCK + 8]
    str     r4, [r0, #2 * BLOCK + 8]
    str     r10, [r0, #3 * BLOCK + 8]
    sadd16  r10, r10, r11
    str     r11, [r0, #4 * BLOCK + 8]
    str     r10, [r0, #5 * BLOCK + 8]
    str     r9, [r0, #6 * BLOCK + 8]
    sadd16  r9, r9, r7
    str     r7, [r0, #7 * BLOCK + 8]
    str     r9, [r0, #8 * BLOCK + 8]
    str     r6, [r0, #9 * BLOCK + 8]
    sadd16  r6, r6, r3
    str     r3, [r0, #10 * BLOCK + 8]
    str     r6, [r0, #11 * BLOCK + 8]
    ldr     r6, [r1, #24]
    ldr     r3, [r1, #36]
    ldr     r9, [r1, #80]
    ldr     r7, [r1, #124]
    ldr     r10, [r1, #28]
    ldr     r11, [r1, #40]
    ldr     r4, [r1, #84]
    ldr     r8, [r1, #96]
    sasx    r5, r6, r9
    ssax    r9, r6, r9
    ssub16  r6, r3, r7
    sadd16  r7, r3, r7
    sadd16  r3, r5, r6
    ssub16  r6, r5, r6
    sasx    r5, r9, r7
    ssax    r7, r9, r7
    sasx    r9, r10, r4
    ssax    r4, r10, r4
    sasx    r10, r11, r8
    ssax    r8, r11, r8
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    sasx    r9, r4, r8
    ssax    r8, r4, r8
    str     r3, [r0, #0 * BLOCK + 12]
    sadd16  r3, r3, r11
    str     r11, [r0, #1 * BLOCK + 12]
    str     r3, [r0, #2 * BLOCK + 12]
    str     r5, [r0, #3 * BLOCK + 12]
    sadd16  r5, r5, r9
    str     r9, [r0, #4 * BLOCK + 12]
    str     r5, [r0, #5 * BLOCK + 12]
    str     r6, [r0, #6 * BLOCK + 12]
    sadd16  r6, r6, r10
    str     r10, [r0, #7 * BLOCK + 12]
    str     r6, [r0, #8 * BLOCK + 12]
    str     r7, [r0, #9 * BLOCK + 12]
    sadd16  r7, r7, r8
    str     r8, [r0, #10 * BLOCK + 12]
    str     r7, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 6
    ldr     r7, [r1]
    ldr     r8, [r1, #40]
    ldr     r6, [r1, #80]
    ldr     r10, [r1, #120]
    ldr     r5, [r1, #4]
    ldr     r9, [r1, #44]
    ldr     r3, [r1, #84]
    ldr     r11, [r1, #124]
    ssub16  r4, r7, r6
    sadd16  r6, r7, r6
    ssub16  r7, r8, r10
    sadd16  r10, r8, r10
    sasx    r8, r4, r7
    ssax    r7, r4, r7
    ssub16  r4, r6, r10
    sadd16  r10, r6, r10
    ssub16  r6, r5, r3
    sadd16  r3, r5, r3
    ssub16  r5, r9, r11
    sadd16  r11, r9, r11
    sasx    r9, r6, r5
    ssax    r5, r6, r5
    ssub16  r6, r3, r11
    sadd16  r11, r3, r11
    str     r8, [r0, #0 * BLOCK + 0]
    sadd16  r8, r8, r9
    str     r9, [r0, #1 * BLOCK + 0]
    str     r8, [r0, #2 * BLOCK + 0]
    str     r4, [r0, #3 * BLOCK + 0]
    sadd16  r4, r4, r6
    str     r6, [r0, #4 * BLOCK + 0]
    str     r4, [r0, #5 * BLOCK + 0]
    str     r7, [r0, #6 * BLOCK + 0]
    sadd16  r7, r7, r5
    str     r5, [r0, #7 * BLOCK + 0]
    str     r7, [r0, #8 * BLOCK + 0]
    str     r10, [r0, #9 * BLOCK + 0]
    sadd16  r10, r10, r11
    str     r11, [r0, #10 * BLOCK + 0]
    str     r10, [r0, #11 * BLOCK + 0]
    ldr     r10, [r1, #8]
    ldr     r11, [r1, #48]
    ldr     r7, [r1, #88]
    ldr     r5, [r1, #96]
    ldr     r4, [r1, #12]
    ldr     r6, [r1, #52]
    ldr     r8, [r1, #92]
    ldr     r9, [r1, #100]
    ssub16  r3, r10, r7
    sadd16  r7, r10, r7
    sasx    r10, r11, r5
    ssax    r5, r11, r5
    sasx    r11, r3, r10
    ssax    r10, r3, r10
    ssub16  r3, r7, r5
    sadd16  r5, r7, r5
    ssub16  r7, r4, r8
    sadd16  r8, r4, r8
    sasx    r4, r6, r9
    ssax    r9, r6, r9
    sasx    r6, r7, r4
    ssax    r4, r7, r4
    ssub16  r7, r8, r9
    sadd16  r9, r8, r9
    str     r11, [r0, #0 * BLOCK + 4]
    sadd16  r11, r11, r6
    str     r6, [r0, #1 * BLOCK + 4]
    str     r11, [r0, #2 * BLOCK + 4]
    str     r3, [r0, #3 * BLOCK + 4]
    sadd16  r3, r3, r7
    str     r7, [r0, #4 * BLOCK + 4]
    str     r3, [r0, #5 * BLOCK + 4]
    str     r10, [r0, #6 * BLOCK + 4]
    sadd16  r10, r10, r4
    str     r4, [r0, #7 * BLOCK + 4]
    str     r10, [r0, #8 * BLOCK + 4]
    str     r5, [r0, #9 * BLOCK + 4]
    sadd16  r5, r5, r9
    str     r9, [r0, #10 * BLOCK + 4]
    str     r5, [r0, #11 * BLOCK + 4]
    ldr     r5, [r1, #16]
    ldr     r9, [r1, #56]
    ldr     r10, [r1, #64]
    ldr     r4, [r1, #104]
    ldr     r3, [r1, #20]
    ldr     r7, [r1, #60]
    ldr     r11, [r1, #68]
    ldr     r6, [r1, #108]
    sasx    r8, r5, r10
    ssax    r10, r5, r10
    sasx    r5, r9, r4
    ssax    r4, r9, r4
    sasx    r9, r8, r5
    ssax    r5, r8, r5
    ssub16  r8, r10, r4
    sadd16  r4, r10, r4
    sasx    r10, r3, r11
    ssax    r11, r3, r11
    sasx    r3, r7, r6
    ssax    r6, r7, r6
    sasx    r7, r10, r3
    ssax    r3, r10, r3
    ssub16  r10, r11, r6
    sadd16  r6, r11, r6
    str     r9, [r0, #0 * BLOCK + 8]
    sadd16  r9, r9, r7
    str     r7, [r0, #1 * BLOCK + 8]
    str     r9, [r0, #2 * BLOCK + 8]
    str     r8, [r0, #3 * BLOCK + 8]
    sadd16  r8, r8, r10
    str     r10, [r0, #4 * BLOCK + 8]
    str     r8, [r0, #5 * BLOCK + 8]
    str     r5, [r0, #6 * BLOCK + 8]
    sadd16  r5, r5, r3
    str     r3, [r0, #7 * BLOCK + 8]
    str     r5, [r0, #8 * BLOCK + 8]
    str     r4, [r0, #9 * BLOCK + 8]
    sadd16  r4, r4, r6
    str     r6, [r0, #10 * BLOCK + 8]
    str     r4, [r0, #11 * BLOCK + 8]
    ldr     r4, [r1, #24]
    ldr     r6, [r1, #32]
    ldr     r5, [r1, #72]
    ldr     r3, [r1, #112]
    ldr     r8, [r1, #28]
    ldr     r10, [r1, #36]
    ldr     r9, [r1, #76]
    ldr     r7, [r1, #116]
    sasx    r11, r4, r5
    ssax    r5, r4, r5
    ssub16  r4, r6, r3
    sadd16  r3, r6, r3
    sadd16  r6, r11, r4
    ssub16  r4, r11, r4
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    sasx    r5, r8, r9
    ssax    r9, r8, r9
    ssub16  r8, r10, r7
    sadd16  r7, r10, r7
    sadd16  r10, r5, r8
    ssub16  r8, r5, r8
    sasx    r5, r9, r7
    ssax    r7, r9, r7
    str     r6, [r0, #0 * BLOCK + 12]
    sadd16  r6, r6, r10
    str     r10, [r0, #1 * BLOCK + 12]
    str     r6, [r0, #2 * BLOCK + 12]
    str     r11, [r0, #3 * BLOCK + 12]
    sadd16  r11, r11, r5
    str     r5, [r0, #4 * BLOCK + 12]
    str     r11, [r0, #5 * BLOCK + 12]
    str     r4, [r0, #6 * BLOCK + 12]
    sadd16  r4, r4, r8
    str     r8, [r0, #7 * BLOCK + 12]
    str     r4, [r0, #8 * BLOCK + 12]
    str     r3, [r0, #9 * BLOCK + 12]
    sadd16  r3, r3, r7
    str     r7, [r0, #10 * BLOCK + 12]
    str     r3, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 7
    ldr     r3, [r1]
    ldr     r7, [r1, #36]
    ldr     r4, [r1, #72]
    ldr     r8, [r1, #108]
    ldr     r11, [r1, #4]
    ldr     r5, [r1, #40]
    ldr     r6, [r1, #76]
    ldr     r10, [r1, #112]
    ssub16  r9, r3, r4
    sadd16  r4, r3, r4
    ssub16  r3, r7, r8
    sadd16  r8, r7, r8
    sasx    r7, r9, r3
    ssax    r3, r9, r3
    ssub16  r9, r4, r8
    sadd16  r8, r4, r8
    ssub16  r4, r11, r6
    sadd16  r6, r11, r6
    ssub16  r11, r5, r10
    sadd16  r10, r5, r10
    sasx    r5, r4, r11
    ssax    r11, r4, r11
    ssub16  r4, r6, r10
    sadd16  r10, r6, r10
    str     r7, [r0, #0 * BLOCK + 0]
    sadd16  r7, r7, r5
    str     r5, [r0, #1 * BLOCK + 0]
    str     r7, [r0, #2 * BLOCK + 0]
    str     r9, [r0, #3 * BLOCK + 0]
    sadd16  r9, r9, r4
    str     r4, [r0, #4 * BLOCK + 0]
    str     r9, [r0, #5 * BLOCK + 0]
    str     r3, [r0, #6 * BLOCK + 0]
    sadd16  r3, r3, r11
    str     r11, [r0, #7 * BLOCK + 0]
    str     r3, [r0, #8 * BLOCK + 0]
    str     r8, [r0, #9 * BLOCK + 0]
    sadd16  r8, r8, r10
    str     r10, [r0, #10 * BLOCK + 0]
    str     r8, [r0, #11 * BLOCK + 0]
    ldr     r8, [r1, #8]
    ldr     r10, [r1, #44]
    ldr     r3, [r1, #80]
    ldr     r11, [r1, #116]
    ldr     r9, [r1, #12]
    ldr     r4, [r1, #48]
    ldr     r7, [r1, #84]
    ldr     r5, [r1, #120]
    ssub16  r6, r8, r3
    sadd16  r3, r8, r3
    ssub16  r8, r10, r11
    sadd16  r11, r10, r11
    sasx    r10, r6, r8
    ssax    r8, r6, r8
    ssub16  r6, r3, r11
    sadd16  r11, r3, r11
    ssub16  r3, r9, r7
    sadd16  r7, r9, r7
    ssub16  r9, r4, r5
    sadd16  r5, r4, r5
    sasx    r4, r3, r9
    ssax    r9, r3, r9
    ssub16  r3, r7, r5
    sadd16  r5, r7, r5
    str     r10, [r0, #0 * BLOCK + 4]
    sadd16  r10, r10, r4
    str     r4, [r0, #1 * BLOCK + 4]
    str     r10, [r0, #2 * BLOCK + 4]
    str     r6, [r0, #3 * BLOCK + 4]
    sadd16  r6, r6, r3
    str     r3, [r0, #4 * BLOCK + 4]
    str     r6, [r0, #5 * BLOCK + 4]
    str     r8, [r0, #6 * BLOCK + 4]
    sadd16  r8, r8, r9
    str     r9, [r0, #7 * BLOCK + 4]
    str     r8, [r0, #8 * BLOCK + 4]
    str     r11, [r0, #9 * BLOCK + 4]
    sadd16  r11, r11, r5
    str     r5, [r0, #10 * BLOCK + 4]
    str     r11, [r0, #11 * BLOCK + 4]
    ldr     r11, [r1, #16]
    ldr     r5, [r1, #52]
    ldr     r8, [r1, #88]
    ldr     r9, [r1, #124]
    ldr     r6, [r1, #20]
    ldr     r3, [r1, #56]
    ldr     r10, [r1, #92]
    ldr     r4, [r1, #96]
    ssub16  r7, r11, r8
    sadd16  r8, r11, r8
    ssub16  r11, r5, r9
    sadd16  r9, r5, r9
    sasx    r5, r7, r11
    ssax    r11, r7, r11
    ssub16  r7, r8, r9
    sadd16  r9, r8, r9
    ssub16  r8, r6, r10
    sadd16  r10, r6, r10
    sasx    r6, r3, r4
    ssax    r4, r3, r4
    sasx    r3, r8, r6
    ssax    r6, r8, r6
    ssub16  r8, r10, r4
    sadd16  r4, r10, r4
    str     r5, [r0, #0 * BLOCK + 8]
    sadd16  r5, r5, r3
    str     r3, [r0, #1 * BLOCK + 8]
    str     r5, [r0, #2 * BLOCK + 8]
    str     r7, [r0, #3 * BLOCK + 8]
    sadd16  r7, r7, r8
    str     r8, [r0, #4 * BLOCK + 8]
    str     r7, [r0, #5 * BLOCK + 8]
    str     r11, [r0, #6 * BLOCK + 8]
    sadd16  r11, r11, r6
    str     r6, [r0, #7 * BLOCK + 8]
    str     r11, [r0, #8 * BLOCK + 8]
    str     r9, [r0, #9 * BLOCK + 8]
    sadd16  r9, r9, r4
    str     r4, [r0, #10 * BLOCK + 8]
    str     r9, [r0, #11 * BLOCK + 8]
    ldr     r9, [r1, #24]
    ldr     r4, [r1, #60]
    ldr     r11, [r1, #64]
    ldr     r6, [r1, #100]
    ldr     r7, [r1, #28]
    ldr     r8, [r1, #32]
    ldr     r5, [r1, #68]
    ldr     r3, [r1, #104]
    sasx    r10, r9, r11
    ssax    r11, r9, r11
    sasx    r9, r4, r6
    ssax    r6, r4, r6
    sasx    r4, r10, r9
    ssax    r9, r10, r9
    ssub16  r10, r11, r6
    sadd16  r6, r11, r6
    sasx    r11, r7, r5
    ssax    r5, r7, r5
    ssub16  r7, r8, r3
    sadd16  r3, r8, r3
    sadd16  r8, r11, r7
    ssub16  r7, r11, r7
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    str     r4, [r0, #0 * BLOCK + 12]
    sadd16  r4, r4, r8
    str     r8, [r0, #1 * BLOCK + 12]
    str     r4, [r0, #2 * BLOCK + 12]
    str     r10, [r0, #3 * BLOCK + 12]
    sadd16  r10, r10, r11
    str     r11, [r0, #4 * BLOCK + 12]
    str     r10, [r0, #5 * BLOCK + 12]
    str     r9, [r0, #6 * BLOCK + 12]
    sadd16  r9, r9, r7
    str     r7, [r0, #7 * BLOCK + 12]
    str     r9, [r0, #8 * BLOCK + 12]
    str     r6, [r0, #9 * BLOCK + 12]
    sadd16  r6, r6, r3
    str     r3, [r0, #10 * BLOCK + 12]
    str     r6, [r0, #11 * BLOCK + 12]
    pop     {r4-r11, pc}
end_function KPQC_NAME(forward_m4)

// r0 blocks, r1 scratch, r2 polynomial, r3 turns left; the rest hold words of rows.
// Out: coefficients that are right modulo 2^11.
begin_function KPQC_NAME(add_inverse_m4)
    push    {r4-r11, lr}
    // Within each group, from the blocks to the scratch.
    movs    r3, #8
1:
    ldr     r4, [r0, #0 * BLOCK + 0]
    ldr     r5, [r0, #1 * BLOCK + 0]
    ldr     r6, [r0, #2 * BLOCK + 0]
    ldr     r7, [r0, #1 * BLOCK + 12]
    ssub16  r6, r6, r4
    ssub16  r6, r6, r5
    sasx    r4, r4, r7
    ldr     r5, [r0, #3 * BLOCK + 0]
    ldr     r7, [r0, #4 * BLOCK + 0]
    ldr     r8, [r0, #5 * BLOCK + 0]
    ldr     r9, [r0, #4 * BLOCK + 12]
    ssub16  r8, r8, r5
    ssub16  r8, r8, r7
    sasx    r5, r5, r9
    ldr     r7, [r0, #6 * BLOCK + 0]
    ldr     r9, [r0, #7 * BLOCK + 0]
    ldr     r10, [r0, #8 * BLOCK + 0]
    ldr     r11, [r0, #7 * BLOCK + 12]
    ssub16  r10, r10, r7
    ssub16  r10, r10, r9
    sasx    r7, r7, r11
    ldr     r9, [r0, #9 * BLOCK + 0]
    ldr     r11, [r0, #10 * BLOCK + 0]
    ldr     r12, [r0, #11 * BLOCK + 0]
    ldr     lr, [r0, #10 * BLOCK + 12]
    ssub16  r12, r12, r9
    ssub16  r12, r12, r11
    sasx    r9, r9, lr
    sadd16  r11, r4, r7
    ssub16  r7, r4, r7
    sadd16  r4, r5, r9
    ssub16  r9, r5, r9
    sadd16  r5, r11, r4
    ssub16  r4, r11, r4
    ssax    r11, r7, r9
    sasx    r9, r7, r9
    str     r5, [r1]
    str     r11, [r1, #32]
    str     r4, [r1, #64]
    str     r9, [r1, #96]
    sadd16  r9, r6, r10
    ssub16  r10, r6, r10
    sadd16  r6, r8, r12
    ssub16  r12, r8, r12
    sadd16  r8, r9, r6
    ssub16  r6, r9, r6
    ssax    r9, r10, r12
    sasx    r12, r10, r12
    str     r8, [r1, #4]
    str     r9, [r1, #36]
    str     r6, [r1, #68]
    str     r12, [r1, #100]
    ldr     r12, [r0, #0 * BLOCK + 4]
    ldr     r6, [r0, #1 * BLOCK + 4]
    ldr     r9, [r0, #2 * BLOCK + 4]
    ldr     r8, [r0, #1 * BLOCK + 0]
    ssub16  r9, r9, r12
    ssub16  r9, r9, r6
    sadd16  r12, r12, r8
    ldr     r6, [r0, #3 * BLOCK + 4]
    ldr     r8, [r0, #4 * BLOCK + 4]
    ldr     r10, [r0, #5 * BLOCK + 4]
    ldr     r4, [r0, #4 * BLOCK + 0]
    ssub16  r10, r10, r6
    ssub16  r10, r10, r8
    sadd16  r6, r6, r4
    ldr     r8, [r0, #6 * BLOCK + 4]
    ldr     r4, [r0, #7 * BLOCK + 4]
    ldr     r11, [r0, #8 * BLOCK + 4]
    ldr     r5, [r0, #7 * BLOCK + 0]
    ssub16  r11, r11, r8
    ssub16  r11, r11, r4
    sadd16  r8, r8, r5
    ldr     r4, [r0, #9 * BLOCK + 4]
    ldr     r5, [r0, #10 * BLOCK + 4]
    ldr     r7, [r0, #11 * BLOCK + 4]
    ldr     lr, [r0, #10 * BLOCK + 0]
    ssub16  r7, r7, r4
    ssub16  r7, r7, r5
    sadd16  r4, r4, lr
    sadd16  r5, r12, r8
    ssub16  r8, r12, r8
    sadd16  r12, r6, r4
    ssub16  r4, r6, r4
    sadd16  r6, r5, r12
    ssub16  r12, r5, r12
    ssax    r5, r8, r4
    sasx    r4, r8, r4
    str     r6, [r1, #8]
    str     r5, [r1, #40]
    str     r12, [r1, #72]
    str     r4, [r1, #104]
    sadd16  r4, r9, r11
    ssub16  r11, r9, r11
    sadd16  r9, r10, r7
    ssub16  r7, r10, r7
    sadd16  r10, r4, r9
    ssub16  r9, r4, r9
    ssax    r4, r11, r7
    sasx    r7, r11, r7
    str     r10, [r1, #12]
    str     r4, [r1, #44]
    str     r9, [r1, #76]
    str     r7, [r1, #108]
    ldr     r7, [r0, #0 * BLOCK + 8]
    ldr     r9, [r0, #1 * BLOCK + 8]
    ldr     r4, [r0, #2 * BLOCK + 8]
    ldr     r10, [r0, #1 * BLOCK + 4]
    ssub16  r4, r4, r7
    ssub16  r4, r4, r9
    sadd16  r7, r7, r10
    ldr     r9, [r0, #3 * BLOCK + 8]
    ldr     r10, [r0, #4 * BLOCK + 8]
    ldr     r11, [r0, #5 * BLOCK + 8]
    ldr     r12, [r0, #4 * BLOCK + 4]
    ssub16  r11, r11, r9
    ssub16  r11, r11, r10
    sadd16  r9, r9, r12
    ldr     r10, [r0, #6 * BLOCK + 8]
    ldr     r12, [r0, #7 * BLOCK + 8]
    ldr     r5, [r0, #8 * BLOCK + 8]
    ldr     r6, [r0, #7 * BLOCK + 4]
    ssub16  r5, r5, r10
    ssub16  r5, r5, r12
    sadd16  r10, r10, r6
    ldr     r12, [r0, #9 * BLOCK + 8]
    ldr     r6, [r0, #10 * BLOCK + 8]
    ldr     r8, [r0, #11 * BLOCK + 8]
    ldr     lr, [r0, #10 * BLOCK + 4]
    ssub16  r8, r8, r12
    ssub16  r8, r8, r6
    sadd16  r12, r12, lr
    sadd16  r6, r7, r10
    ssub16  r10, r7, r10
    sadd16  r7, r9, r12
    ssub16  r12, r9, r12
    sadd16  r9, r6, r7
    ssub16  r7, r6, r7
    ssax    r6, r10, r12
    sasx    r12, r10, r12
    str     r9, [r1, #16]
    str     r6, [r1, #48]
    str     r7, [r1, #80]
    str     r12, [r1, #112]
    sadd16  r12, r4, r5
    ssub16  r5, r4, r5
    sadd16  r4, r11, r8
    ssub16  r8, r11, r8
    sadd16  r11, r12, r4
    ssub16  r4, r12, r4
    ssax    r12, r5, r8
    sasx    r8, r5, r8
    str     r11, [r1, #20]
    str     r12, [r1, #52]
    str     r4, [r1, #84]
    str     r8, [r1, #116]
    ldr     r8, [r0, #0 * BLOCK + 12]
    ldr     r4, [r0, #1 * BLOCK + 12]
    ldr     r12, [r0, #2 * BLOCK + 12]
    ldr     r11, [r0, #1 * BLOCK + 8]
    ssub16  r12, r12, r8
    ssub16  r12, r12, r4
    sadd16  r8, r8, r11
    ldr     r4, [r0, #3 * BLOCK + 12]
    ldr     r11, [r0, #4 * BLOCK + 12]
    ldr     r5, [r0, #5 * BLOCK + 12]
    ldr     r7, [r0, #4 * BLOCK + 8]
    ssub16  r5, r5, r4
    ssub16  r5, r5, r11
    sadd16  r4, r4, r7
    ldr     r11, [r0, #6 * BLOCK + 12]
    ldr     r7, [r0, #7 * BLOCK + 12]
    ldr     r6, [r0, #8 * BLOCK + 12]
    ldr     r9, [r0, #7 * BLOCK + 8]
    ssub16  r6, r6, r11
    ssub16  r6, r6, r7
    sadd16  r11, r11, r9
    ldr     r7, [r0, #9 * BLOCK + 12]
    ldr     r9, [r0, #10 * BLOCK + 12]
    ldr     r10, [r0, #11 * BLOCK + 12]
    ldr     lr, [r0, #10 * BLOCK + 8]
    ssub16  r10, r10, r7
    ssub16  r10, r10, r9
    sadd16  r7, r7, lr
    sadd16  r9, r8, r11
    ssub16  r11, r8, r11
    sadd16  r8, r4, r7
    ssub16  r7, r4, r7
    sadd16  r4, r9, r8
    ssub16  r8, r9, r8
    ssax    r9, r11, r7
    sasx    r7, r11, r7
    str     r4, [r1, #24]
    str     r9, [r1, #56]
    str     r8, [r1, #88]
    str     r7, [r1, #120]
    sadd16  r7, r12, r6
    ssub16  r6, r12, r6
    sadd16  r12, r5, r10
    ssub16  r10, r5, r10
    sadd16  r5, r7, r12
    ssub16  r12, r7, r12
    ssax    r7, r6, r10
    sasx    r10, r6, r10
    str     r5, [r1, #28]
    str     r7, [r1, #60]
    str     r12, [r1, #92]
    str     r10, [r1, #124]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    subs    r3, #1
    bne     1b
    sub     r1, r1, #1024
    // Across the even groups, then across the odd ones.
    movs    r3, #2
1:
    ldr     r10, [r1]
    ldr     r12, [r1, #256]
    ldr     r7, [r1, #512]
    ldr     r5, [r1, #768]
    ldr     r6, [r1, #4]
    ldr     r8, [r1, #260]
    ldr     r9, [r1, #516]
    ldr     r4, [r1, #772]
    sadd16  r11, r10, r7
    ssub16  r7, r10, r7
    sadd16  r10, r12, r5
    ssub16  r5, r12, r5
    sadd16  r12, r11, r10
    ssub16  r10, r11, r10
    ssax    r11, r7, r5
    sasx    r5, r7, r5
    sadd16  r7, r6, r9
    ssub16  r9, r6, r9
    sadd16  r6, r8, r4
    ssub16  r4, r8, r4
    sadd16  r8, r7, r6
    ssub16  r6, r7, r6
    ssax    r7, r9, r4
    sasx    r4, r9, r4
    str     r12, [r1]
    str     r11, [r1, #256]
    str     r10, [r1, #512]
    str     r5, [r1, #768]
    str     r8, [r1, #4]
    str     r7, [r1, #260]
    str     r6, [r1, #516]
    str     r4, [r1, #772]
    ldr     r4, [r1, #8]
    ldr     r6, [r1, #264]
    ldr     r7, [r1, #520]
    ldr     r8, [r1, #776]
    ldr     r5, [r1, #12]
    ldr     r10, [r1, #268]
    ldr     r11, [r1, #524]
    ldr     r12, [r1, #780]
    sadd16  r9, r4, r7
    ssub16  r7, r4, r7
    sadd16  r4, r6, r8
    ssub16  r8, r6, r8
    sadd16  r6, r9, r4
    ssub16  r4, r9, r4
    ssax    r9, r7, r8
    sasx    r8, r7, r8
    sadd16  r7, r5, r11
    ssub16  r11, r5, r11
    sadd16  r5, r10, r12
    ssub16  r12, r10, r12
    sadd16  r10, r7, r5
    ssub16  r5, r7, r5
    ssax    r7, r11, r12
    sasx    r12, r11, r12
    str     r6, [r1, #8]
    str     r9, [r1, #264]
    str     r4, [r1, #520]
    str     r8, [r1, #776]
    str     r10, [r1, #12]
    str     r7, [r1, #268]
    str     r5, [r1, #524]
    str     r12, [r1, #780]
    ldr     r12, [r1, #16]
    ldr     r5, [r1, #272]
    ldr     r7, [r1, #528]
    ldr     r10, [r1, #784]
    ldr     r8, [r1, #20]
    ldr     r4, [r1, #276]
    ldr     r9, [r1, #532]
    ldr     r6, [r1, #788]
    sadd16  r11, r12, r7
    ssub16  r7, r12, r7
    sadd16  r12, r5, r10
    ssub16  r10, r5, r10
    sadd16  r5, r11, r12
    ssub16  r12, r11, r12
    ssax    r11, r7, r10
    sasx    r10, r7, r10
    sadd16  r7, r8, r9
    ssub16  r9, r8, r9
    sadd16  r8, r4, r6
    ssub16  r6, r4, r6
    sadd16  r4, r7, r8
    ssub16  r8, r7, r8
    ssax    r7, r9, r6
    sasx    r6, r9, r6
    str     r5, [r1, #16]
    str     r11, [r1, #272]
    str     r12, [r1, #528]
    str     r10, [r1, #784]
    str     r4, [r1, #20]
    str     r7, [r1, #276]
    str     r8, [r1, #532]
    str     r6, [r1, #788]
    ldr     r6, [r1, #24]
    ldr     r8, [r1, #280]
    ldr     r7, [r1, #536]
    ldr     r4, [r1, #792]
    ldr     r10, [r1, #28]
    ldr     r12, [r1, #284]
    ldr     r11, [r1, #540]
    ldr     r5, [r1, #796]
    sadd16  r9, r6, r7
    ssub16  r7, r6, r7
    sadd16  r6, r8, r4
    ssub16  r4, r8, r4
    sadd16  r8, r9, r6
    ssub16  r6, r9, r6
    ssax    r9, r7, r4
    sasx    r4, r7, r4
    sadd16  r7, r10, r11
    ssub16  r11, r10, r11
    sadd16  r10, r12, r5
    ssub16  r5, r12, r5
    sadd16  r12, r7, r10
    ssub16  r10, r7, r10
    ssax    r7, r11, r5
    sasx    r5, r11, r5
    str     r8, [r1, #24]
    str     r9, [r1, #280]
    str     r6, [r1, #536]
    str     r4, [r1, #792]
    str     r12, [r1, #28]
    str     r7, [r1, #284]
    str     r10, [r1, #540]
    str     r5, [r1, #796]
    ldr     r5, [r1, #32]
    ldr     r10, [r1, #296]
    ldr     r7, [r1, #560]
    ldr     r12, [r1, #824]
    ldr     r4, [r1, #36]
    ldr     r6, [r1, #300]
    ldr     r9, [r1, #564]
    ldr     r8, [r1, #828]
    sadd16  r11, r5, r7
    ssub16  r7, r5, r7
    sadd16  r5, r10, r12
    ssub16  r12, r10, r12
    sadd16  r10, r11, r5
    ssub16  r5, r11, r5
    ssax    r11, r7, r12
    sasx    r12, r7, r12
    sadd16  r7, r4, r9
    ssub16  r9, r4, r9
    sadd16  r4, r6, r8
    ssub16  r8, r6, r8
    sadd16  r6, r7, r4
    ssub16  r4, r7, r4
    ssax    r7, r9, r8
    sasx    r8, r9, r8
    str     r10, [r1, #32]
    str     r11, [r1, #296]
    str     r5, [r1, #560]
    str     r12, [r1, #824]
    str     r6, [r1, #36]
    str     r7, [r1, #300]
    str     r4, [r1, #564]
    str     r8, [r1, #828]
    ldr     r8, [r1, #40]
    ldr     r4, [r1, #304]
    ldr     r7, [r1, #568]
    ldr     r6, [r1, #800]
    ldr     r12, [r1, #44]
    ldr     r5, [r1, #308]
    ldr     r11, [r1, #572]
    ldr     r10, [r1, #804]
    sadd16  r9, r8, r7
    ssub16  r7, r8, r7
    ssax    r8, r4, r6
    sasx    r6, r4, r6
    sadd16  r4, r9, r8
    ssub16  r8, r9, r8
    ssax    r9, r7, r6
    sasx    r6, r7, r6
    sadd16  r7, r12, r11
    ssub16  r11, r12, r11
    ssax    r12, r5, r10
    sasx    r10, r5, r10
    sadd16  r5, r7, r12
    ssub16  r12, r7, r12
    ssax    r7, r11, r10
    sasx    r10, r11, r10
    str     r4, [r1, #40]
    str     r9, [r1, #304]
    str     r8, [r1, #568]
    str     r6, [r1, #800]
    str     r5, [r1, #44]
    str     r7, [r1, #308]
    str     r12, [r1, #572]
    str     r10, [r1, #804]
    ldr     r10, [r1, #48]
    ldr     r12, [r1, #312]
    ldr     r7, [r1, #544]
    ldr     r5, [r1, #808]
    ldr     r6, [r1, #52]
    ldr     r8, [r1, #316]
    ldr     r9, [r1, #548]
    ldr     r4, [r1, #812]
    ssax    r11, r10, r7
    sasx    r7, r10, r7
    ssax    r10, r12, r5
    sasx    r5, r12, r5
    sadd16  r12, r11, r10
    ssub16  r10, r11, r10
    ssax    r11, r7, r5
    sasx    r5, r7, r5
    ssax    r7, r6, r9
    sasx    r9, r6, r9
    ssax    r6, r8, r4
    sasx    r4, r8, r4
    sadd16  r8, r7, r6
    ssub16  r6, r7, r6
    ssax    r7, r9, r4
    sasx    r4, r9, r4
    str     r12, [r1, #48]
    str     r11, [r1, #312]
    str     r10, [r1, #544]
    str     r5, [r1, #808]
    str     r8, [r1, #52]
    str     r7, [r1, #316]
    str     r6, [r1, #548]
    str     r4, [r1, #812]
    ldr     r4, [r1, #56]
    ldr     r6, [r1, #288]
    ldr     r7, [r1, #552]
    ldr     r8, [r1, #816]
    ldr     r5, [r1, #60]
    ldr     r10, [r1, #292]
    ldr     r11, [r1, #556]
    ldr     r12, [r1, #820]
    ssax    r9, r4, r7
    sasx    r7, r4, r7
    sadd16  r4, r6, r8
    ssub16  r8, r6, r8
    ssax    r6, r9, r4
    sasx    r4, r9, r4
    ssub16  r9, r7, r8
    sadd16  r8, r7, r8
    ssax    r7, r5, r11
    sasx    r11, r5, r11
    sadd16  r5, r10, r12
    ssub16  r12, r10, r12
    ssax    r10, r7, r5
    sasx    r5, r7, r5
    ssub16  r7, r11, r12
    sadd16  r12, r11, r12
    str     r6, [r1, #56]
    str     r9, [r1, #288]
    str     r4, [r1, #552]
    str     r8, [r1, #816]
    str     r10, [r1, #60]
    str     r7, [r1, #292]
    str     r5, [r1, #556]
    str     r12, [r1, #820]
    ldr     r12, [r1, #64]
    ldr     r5, [r1, #336]
    ldr     r7, [r1, #576]
    ldr     r10, [r1, #848]
    ldr     r8, [r1, #68]
    ldr     r4, [r1, #340]
    ldr     r9, [r1, #580]
    ldr     r6, [r1, #852]
    ssax    r11, r12, r7
    sasx    r7, r12, r7
    ssax    r12, r5, r10
    sasx    r10, r5, r10
    sadd16  r5, r11, r12
    ssub16  r12, r11, r12
    ssax    r11, r7, r10
    sasx    r10, r7, r10
    ssax    r7, r8, r9
    sasx    r9, r8, r9
    ssax    r8, r4, r6
    sasx    r6, r4, r6
    sadd16  r4, r7, r8
    ssub16  r8, r7, r8
    ssax    r7, r9, r6
    sasx    r6, r9, r6
    str     r5, [r1, #64]
    str     r11, [r1, #336]
    str     r12, [r1, #576]
    str     r10, [r1, #848]
    str     r4, [r1, #68]
    str     r7, [r1, #340]
    str     r8, [r1, #580]
    str     r6, [r1, #852]
    ldr     r6, [r1, #72]
    ldr     r8, [r1, #344]
    ldr     r7, [r1, #584]
    ldr     r4, [r1, #856]
    ldr     r10, [r1, #76]
    ldr     r12, [r1, #348]
    ldr     r11, [r1, #588]
    ldr     r5, [r1, #860]
    ssax    r9, r6, r7
    sasx    r7, r6, r7
    ssax    r6, r8, r4
    sasx    r4, r8, r4
    sadd16  r8, r9, r6
    ssub16  r6, r9, r6
    ssax    r9, r7, r4
    sasx    r4, r7, r4
    ssax    r7, r10, r11
    sasx    r11, r10, r11
    ssax    r10, r12, r5
    sasx    r5, r12, r5
    sadd16  r12, r7, r10
    ssub16  r10, r7, r10
    ssax    r7, r11, r5
    sasx    r5, r11, r5
    str     r8, [r1, #72]
    str     r9, [r1, #344]
    str     r6, [r1, #584]
    str     r4, [r1, #856]
    str     r12, [r1, #76]
    str     r7, [r1, #348]
    str     r10, [r1, #588]
    str     r5, [r1, #860]
    ldr     r5, [r1, #80]
    ldr     r10, [r1, #320]
    ldr     r7, [r1, #592]
    ldr     r12, [r1, #832]
    ldr     r4, [r1, #84]
    ldr     r6, [r1, #324]
    ldr     r9, [r1, #596]
    ldr     r8, [r1, #836]
    ssax    r11, r5, r7
    sasx    r7, r5, r7
    ssax    r5, r10, r12
    sasx    r12, r10, r12
    ssax    r10, r11, r5
    sasx    r5, r11, r5
    ssub16  r11, r7, r12
    sadd16  r12, r7, r12
    ssax    r7, r4, r9
    sasx    r9, r4, r9
    ssax    r4, r6, r8
    sasx    r8, r6, r8
    ssax    r6, r7, r4
    sasx    r4, r7, r4
    ssub16  r7, r9, r8
    sadd16  r8, r9, r8
    str     r10, [r1, #80]
    str     r11, [r1, #320]
    str     r5, [r1, #592]
    str     r12, [r1, #832]
    str     r6, [r1, #84]
    str     r7, [r1, #324]
    str     r4, [r1, #596]
    str     r8, [r1, #836]
    ldr     r8, [r1, #88]
    ldr     r4, [r1, #328]
    ldr     r7, [r1, #600]
    ldr     r6, [r1, #840]
    ldr     r12, [r1, #92]
    ldr     r5, [r1, #332]
    ldr     r11, [r1, #604]
    ldr     r10, [r1, #844]
    ssax    r9, r8, r7
    sasx    r7, r8, r7
    ssax    r8, r4, r6
    sasx    r6, r4, r6
    ssax    r4, r9, r8
    sasx    r8, r9, r8
    ssub16  r9, r7, r6
    sadd16  r6, r7, r6
    ssax    r7, r12, r11
    sasx    r11, r12, r11
    ssax    r12, r5, r10
    sasx    r10, r5, r10
    ssax    r5, r7, r12
    sasx    r12, r7, r12
    ssub16  r7, r11, r10
    sadd16  r10, r11, r10
    str     r4, [r1, #88]
    str     r9, [r1, #328]
    str     r8, [r1, #600]
    str     r6, [r1, #840]
    str     r5, [r1, #92]
    str     r7, [r1, #332]
    str     r12, [r1, #604]
    str     r10, [r1, #844]
    ldr     r10, [r1, #96]
    ldr     r12, [r1, #376]
    ldr     r7, [r1, #624]
    ldr     r5, [r1, #872]
    ldr     r6, [r1, #100]
    ldr     r8, [r1, #380]
    ldr     r9, [r1, #628]
    ldr     r4, [r1, #876]
    ssax    r11, r10, r7
    sasx    r7, r10, r7
    ssub16  r10, r12, r5
    sadd16  r5, r12, r5
    sadd16  r12, r11, r10
    ssub16  r10, r11, r10
    ssax    r11, r7, r5
    sasx    r5, r7, r5
    ssax    r7, r6, r9
    sasx    r9, r6, r9
    ssub16  r6, r8, r4
    sadd16  r4, r8, r4
    sadd16  r8, r7, r6
    ssub16  r6, r7, r6
    ssax    r7, r9, r4
    sasx    r4, r9, r4
    str     r12, [r1, #96]
    str     r11, [r1, #376]
    str     r10, [r1, #624]
    str     r5, [r1, #872]
    str     r8, [r1, #100]
    str     r7, [r1, #380]
    str     r6, [r1, #628]
    str     r4, [r1, #876]
    ldr     r4, [r1, #104]
    ldr     r6, [r1, #352]
    ldr     r7, [r1, #632]
    ldr     r8, [r1, #880]
    ldr     r5, [r1, #108]
    ldr     r10, [r1, #356]
    ldr     r11, [r1, #636]
    ldr     r12, [r1, #884]
    ssax    r9, r4, r7
    sasx    r7, r4, r7
    ssax    r4, r6, r8
    sasx    r8, r6, r8
    ssax    r6, r9, r4
    sasx    r4, r9, r4
    ssub16  r9, r7, r8
    sadd16  r8, r7, r8
    ssax    r7, r5, r11
    sasx    r11, r5, r11
    ssax    r5, r10, r12
    sasx    r12, r10, r12
    ssax    r10, r7, r5
    sasx    r5, r7, r5
    ssub16  r7, r11, r12
    sadd16  r12, r11, r12
    str     r6, [r1, #104]
    str     r9, [r1, #352]
    str     r4, [r1, #632]
    str     r8, [r1, #880]
    str     r10, [r1, #108]
    str     r7, [r1, #356]
    str     r5, [r1, #636]
    str     r12, [r1, #884]
    ldr     r12, [r1, #112]
    ldr     r5, [r1, #360]
    ldr     r7, [r1, #608]
    ldr     r10, [r1, #888]
    ldr     r8, [r1, #116]
    ldr     r4, [r1, #364]
    ldr     r9, [r1, #612]
    ldr     r6, [r1, #892]
    ssub16  r11, r12, r7
    sadd16  r7, r12, r7
    ssax    r12, r5, r10
    sasx    r10, r5, r10
    ssax    r5, r11, r12
    sasx    r12, r11, r12
    ssub16  r11, r7, r10
    sadd16  r10, r7, r10
    ssub16  r7, r8, r9
    sadd16  r9, r8, r9
    ssax    r8, r4, r6
    sasx    r6, r4, r6
    ssax    r4, r7, r8
    sasx    r8, r7, r8
    ssub16  r7, r9, r6
    sadd16  r6, r9, r6
    str     r5, [r1, #112]
    str     r11, [r1, #360]
    str     r12, [r1, #608]
    str     r10, [r1, #888]
    str     r4, [r1, #116]
    str     r7, [r1, #364]
    str     r8, [r1, #612]
    str     r6, [r1, #892]
    ldr     r6, [r1, #120]
    ldr     r8, [r1, #368]
    ldr     r7, [r1, #616]
    ldr     r4, [r1, #864]
    ldr     r10, [r1, #124]
    ldr     r12, [r1, #372]
    ldr     r11, [r1, #620]
    ldr     r5, [r1, #868]
    ssub16  r9, r6, r7
    sadd16  r7, r6, r7
    ssub16  r6, r8, r4
    sadd16  r4, r8, r4
    ssax    r8, r9, r6
    sasx    r6, r9, r6
    ssub16  r9, r7, r4
    sadd16  r4, r7, r4
    ssub16  r7, r10, r11
    sadd16  r11, r10, r11
    ssub16  r10, r12, r5
    sadd16  r5, r12, r5
    ssax    r12, r7, r10
    sasx    r10, r7, r10
    ssub16  r7, r11, r5
    sadd16  r5, r11, r5
    str     r8, [r1, #120]
    str     r9, [r1, #368]
    str     r6, [r1, #616]
    str     r4, [r1, #864]
    str     r12, [r1, #124]
    str     r7, [r1, #372]
    str     r10, [r1, #620]
    str     r5, [r1, #868]
    adds    r1, #128
    subs    r3, #1
    bne     1b
    sub     r1, r1, #256
    // Row 0
    ldr     r5, [r1, #28]
    ldr     r10, [r1, #156]
    sadd16  r7, r5, r10
    ssub16  r10, r5, r10
    ldrh    r5, [r2]
    ldrh    r12, [r2, #256]
    ldr     r4, [r1]
    ldr     r6, [r1, #128]
    sadd16  r9, r4, r6
    ssub16  r6, r4, r6
    sasx    r9, r9, r10
    add     r5, r5, r9, lsr #5
    strh    r5, [r2]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #256]
    ldrh    r10, [r2, #32]
    ldrh    r9, [r2, #288]
    ldr     r12, [r1, #4]
    ldr     r5, [r1, #132]
    sadd16  r4, r12, r5
    ssub16  r5, r12, r5
    sadd16  r4, r4, r6
    add     r10, r10, r4, lsr #5
    strh    r10, [r2, #32]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #288]
    ldrh    r6, [r2, #64]
    ldrh    r4, [r2, #320]
    ldr     r9, [r1, #8]
    ldr     r10, [r1, #136]
    sadd16  r12, r9, r10
    ssub16  r10, r9, r10
    sadd16  r12, r12, r5
    add     r6, r6, r12, lsr #5
    strh    r6, [r2, #64]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #320]
    ldrh    r5, [r2, #96]
    ldrh    r12, [r2, #352]
    ldr     r4, [r1, #12]
    ldr     r6, [r1, #140]
    sadd16  r9, r4, r6
    ssub16  r6, r4, r6
    sadd16  r9, r9, r10
    add     r5, r5, r9, lsr #5
    strh    r5, [r2, #96]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #352]
    ldrh    r10, [r2, #128]
    ldrh    r9, [r2, #384]
    ldr     r12, [r1, #16]
    ldr     r5, [r1, #144]
    sadd16  r4, r12, r5
    ssub16  r5, r12, r5
    sadd16  r4, r4, r6
    add     r10, r10, r4, lsr #5
    strh    r10, [r2, #128]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #384]
    ldrh    r6, [r2, #160]
    ldrh    r4, [r2, #416]
    ldr     r9, [r1, #20]
    ldr     r10, [r1, #148]
    sadd16  r12, r9, r10
    ssub16  r10, r9, r10
    sadd16  r12, r12, r5
    add     r6, r6, r12, lsr #5
    strh    r6, [r2, #160]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #416]
    ldrh    r5, [r2, #192]
    ldrh    r12, [r2, #448]
    ldr     r4, [r1, #24]
    ldr     r6, [r1, #152]
    sadd16  r9, r4, r6
    ssub16  r6, r4, r6
    sadd16  r9, r9, r10
    add     r5, r5, r9, lsr #5
    strh    r5, [r2, #192]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #448]
    ldrh    r10, [r2, #224]
    ldrh    r9, [r2, #480]
    sadd16  r7, r7, r6
    add     r10, r10, r7, lsr #5
    strh    r10, [r2, #224]
    add     r9, r9, r7, lsr #21
    strh    r9, [r2, #480]
    // Row 1
    ldr     r6, [r1, #60]
    ldr     r7, [r1, #160]
    ssax    r9, r6, r7
    sasx    r7, r6, r7
    ldrh    r6, [r2, #2]
    ldrh    r10, [r2, #258]
    ldr     r12, [r1, #32]
    ldr     r5, [r1, #164]
    sadd16  r4, r12, r5
    ssub16  r5, r12, r5
    sasx    r4, r4, r7
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #2]
    add     r10, r10, r4, lsr #21
    strh    r10, [r2, #258]
    ldrh    r7, [r2, #34]
    ldrh    r4, [r2, #290]
    ldr     r10, [r1, #36]
    ldr     r6, [r1, #168]
    sadd16  r12, r10, r6
    ssub16  r6, r10, r6
    sadd16  r12, r12, r5
    add     r7, r7, r12, lsr #5
    strh    r7, [r2, #34]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #290]
    ldrh    r5, [r2, #66]
    ldrh    r12, [r2, #322]
    ldr     r4, [r1, #40]
    ldr     r7, [r1, #172]
    sadd16  r10, r4, r7
    ssub16  r7, r4, r7
    sadd16  r10, r10, r6
    add     r5, r5, r10, lsr #5
    strh    r5, [r2, #66]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #322]
    ldrh    r6, [r2, #98]
    ldrh    r10, [r2, #354]
    ldr     r12, [r1, #44]
    ldr     r5, [r1, #176]
    sadd16  r4, r12, r5
    ssub16  r5, r12, r5
    sadd16  r4, r4, r7
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #98]
    add     r10, r10, r4, lsr #21
    strh    r10, [r2, #354]
    ldrh    r7, [r2, #130]
    ldrh    r4, [r2, #386]
    ldr     r10, [r1, #48]
    ldr     r6, [r1, #180]
    sadd16  r12, r10, r6
    ssub16  r6, r10, r6
    sadd16  r12, r12, r5
    add     r7, r7, r12, lsr #5
    strh    r7, [r2, #130]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #386]
    ldrh    r5, [r2, #162]
    ldrh    r12, [r2, #418]
    ldr     r4, [r1, #52]
    ldr     r7, [r1, #184]
    sadd16  r10, r4, r7
    ssub16  r7, r4, r7
    sadd16  r10, r10, r6
    add     r5, r5, r10, lsr #5
    strh    r5, [r2, #162]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #418]
    ldrh    r6, [r2, #194]
    ldrh    r10, [r2, #450]
    ldr     r12, [r1, #56]
    ldr     r5, [r1, #188]
    sadd16  r4, r12, r5
    ssub16  r5, r12, r5
    sadd16  r4, r4, r7
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #194]
    add     r10, r10, r4, lsr #21
    strh    r10, [r2, #450]
    ldrh    r7, [r2, #226]
    ldrh    r4, [r2, #482]
    sadd16  r9, r9, r5
    add     r7, r7, r9, lsr #5
    strh    r7, [r2, #226]
    add     r4, r4, r9, lsr #21
    strh    r4, [r2, #482]
    // Row 2
    ldr     r5, [r1, #92]
    ldr     r9, [r1, #196]
    ssax    r4, r5, r9
    sasx    r9, r5, r9
    ldrh    r5, [r2, #4]
    ldrh    r7, [r2, #260]
    ldr     r10, [r1, #64]
    ldr     r6, [r1, #200]
    sadd16  r12, r10, r6
    ssub16  r6, r10, r6
    sasx    r12, r12, r9
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #4]
    add     r7, r7, r12, lsr #21
    strh    r7, [r2, #260]
    ldrh    r9, [r2, #36]
    ldrh    r12, [r2, #292]
    ldr     r7, [r1, #68]
    ldr     r5, [r1, #204]
    sadd16  r10, r7, r5
    ssub16  r5, r7, r5
    sadd16  r10, r10, r6
    add     r9, r9, r10, lsr #5
    strh    r9, [r2, #36]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #292]
    ldrh    r6, [r2, #68]
    ldrh    r10, [r2, #324]
    ldr     r12, [r1, #72]
    ldr     r9, [r1, #208]
    sadd16  r7, r12, r9
    ssub16  r9, r12, r9
    sadd16  r7, r7, r5
    add     r6, r6, r7, lsr #5
    strh    r6, [r2, #68]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #324]
    ldrh    r5, [r2, #100]
    ldrh    r7, [r2, #356]
    ldr     r10, [r1, #76]
    ldr     r6, [r1, #212]
    sadd16  r12, r10, r6
    ssub16  r6, r10, r6
    sadd16  r12, r12, r9
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #100]
    add     r7, r7, r12, lsr #21
    strh    r7, [r2, #356]
    ldrh    r9, [r2, #132]
    ldrh    r12, [r2, #388]
    ldr     r7, [r1, #80]
    ldr     r5, [r1, #216]
    sadd16  r10, r7, r5
    ssub16  r5, r7, r5
    sadd16  r10, r10, r6
    add     r9, r9, r10, lsr #5
    strh    r9, [r2, #132]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #388]
    ldrh    r6, [r2, #164]
    ldrh    r10, [r2, #420]
    ldr     r12, [r1, #84]
    ldr     r9, [r1, #220]
    sadd16  r7, r12, r9
    ssub16  r9, r12, r9
    sadd16  r7, r7, r5
    add     r6, r6, r7, lsr #5
    strh    r6, [r2, #164]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #420]
    ldrh    r5, [r2, #196]
    ldrh    r7, [r2, #452]
    ldr     r10, [r1, #88]
    ldr     r6, [r1, #192]
    ssax    r12, r10, r6
    sasx    r6, r10, r6
    sadd16  r12, r12, r9
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #196]
    add     r7, r7, r12, lsr #21
    strh    r7, [r2, #452]
    ldrh    r9, [r2, #228]
    ldrh    r12, [r2, #484]
    sadd16  r4, r4, r6
    add     r9, r9, r4, lsr #5
    strh    r9, [r2, #228]
    add     r12, r12, r4, lsr #21
    strh    r12, [r2, #484]
    // Row 3
    ldr     r6, [r1, #124]
    ldr     r4, [r1, #232]
    ssax    r12, r6, r4
    sasx    r4, r6, r4
    ldrh    r6, [r2, #6]
    ldrh    r9, [r2, #262]
    ldr     r7, [r1, #96]
    ldr     r5, [r1, #236]
    sadd16  r10, r7, r5
    ssub16  r5, r7, r5
    sasx    r10, r10, r4
    add     r6, r6, r10, lsr #5
    strh    r6, [r2, #6]
    add     r9, r9, r10, lsr #21
    strh    r9, [r2, #262]
    ldrh    r4, [r2, #38]
    ldrh    r10, [r2, #294]
    ldr     r9, [r1, #100]
    ldr     r6, [r1, #240]
    sadd16  r7, r9, r6
    ssub16  r6, r9, r6
    sadd16  r7, r7, r5
    add     r4, r4, r7, lsr #5
    strh    r4, [r2, #38]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #294]
    ldrh    r5, [r2, #70]
    ldrh    r7, [r2, #326]
    ldr     r10, [r1, #104]
    ldr     r4, [r1, #244]
    sadd16  r9, r10, r4
    ssub16  r4, r10, r4
    sadd16  r9, r9, r6
    add     r5, r5, r9, lsr #5
    strh    r5, [r2, #70]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #326]
    ldrh    r6, [r2, #102]
    ldrh    r9, [r2, #358]
    ldr     r7, [r1, #108]
    ldr     r5, [r1, #248]
    sadd16  r10, r7, r5
    ssub16  r5, r7, r5
    sadd16  r10, r10, r4
    add     r6, r6, r10, lsr #5
    strh    r6, [r2, #102]
    add     r9, r9, r10, lsr #21
    strh    r9, [r2, #358]
    ldrh    r4, [r2, #134]
    ldrh    r10, [r2, #390]
    ldr     r9, [r1, #112]
    ldr     r6, [r1, #252]
    sadd16  r7, r9, r6
    ssub16  r6, r9, r6
    sadd16  r7, r7, r5
    add     r4, r4, r7, lsr #5
    strh    r4, [r2, #134]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #390]
    ldrh    r5, [r2, #166]
    ldrh    r7, [r2, #422]
    ldr     r10, [r1, #116]
    ldr     r4, [r1, #224]
    ssax    r9, r10, r4
    sasx    r4, r10, r4
    sadd16  r9, r9, r6
    add     r5, r5, r9, lsr #5
    strh    r5, [r2, #166]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #422]
    ldrh    r6, [r2, #198]
    ldrh    r9, [r2, #454]
    ldr     r7, [r1, #120]
    ldr     r5, [r1, #228]
    ssax    r10, r7, r5
    sasx    r5, r7, r5
    sadd16  r10, r10, r4
    add     r6, r6, r10, lsr #5
    strh    r6, [r2, #198]
    add     r9, r9, r10, lsr #21
    strh    r9, [r2, #454]
    ldrh    r4, [r2, #230]
    ldrh    r10, [r2, #486]
    sadd16  r12, r12, r5
    add     r4, r4, r12, lsr #5
    strh    r4, [r2, #230]
    add     r10, r10, r12, lsr #21
    strh    r10, [r2, #486]
    // Row 4
    ldr     r5, [r1, #284]
    ldr     r12, [r1, #396]
    ssax    r10, r5, r12
    sasx    r12, r5, r12
    ldrh    r5, [r2, #8]
    ldrh    r4, [r2, #264]
    ldr     r9, [r1, #256]
    ldr     r6, [r1, #400]
    sadd16  r7, r9, r6
    ssub16  r6, r9, r6
    sasx    r7, r7, r12
    add     r5, r5, r7, lsr #5
    strh    r5, [r2, #8]
    add     r4, r4, r7, lsr #21
    strh    r4, [r2, #264]
    ldrh    r12, [r2, #40]
    ldrh    r7, [r2, #296]
    ldr     r4, [r1, #260]
    ldr     r5, [r1, #404]
    sadd16  r9, r4, r5
    ssub16  r5, r4, r5
    sadd16  r9, r9, r6
    add     r12, r12, r9, lsr #5
    strh    r12, [r2, #40]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #296]
    ldrh    r6, [r2, #72]
    ldrh    r9, [r2, #328]
    ldr     r7, [r1, #264]
    ldr     r12, [r1, #408]
    sadd16  r4, r7, r12
    ssub16  r12, r7, r12
    sadd16  r4, r4, r5
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #72]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #328]
    ldrh    r5, [r2, #104]
    ldrh    r4, [r2, #360]
    ldr     r9, [r1, #268]
    ldr     r6, [r1, #412]
    sadd16  r7, r9, r6
    ssub16  r6, r9, r6
    sadd16  r7, r7, r12
    add     r5, r5, r7, lsr #5
    strh    r5, [r2, #104]
    add     r4, r4, r7, lsr #21
    strh    r4, [r2, #360]
    ldrh    r12, [r2, #136]
    ldrh    r7, [r2, #392]
    ldr     r4, [r1, #272]
    ldr     r5, [r1, #384]
    ssax    r9, r4, r5
    sasx    r5, r4, r5
    sadd16  r9, r9, r6
    add     r12, r12, r9, lsr #5
    strh    r12, [r2, #136]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #392]
    ldrh    r6, [r2, #168]
    ldrh    r9, [r2, #424]
    ldr     r7, [r1, #276]
    ldr     r12, [r1, #388]
    ssax    r4, r7, r12
    sasx    r12, r7, r12
    sadd16  r4, r4, r5
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #168]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #424]
    ldrh    r5, [r2, #200]
    ldrh    r4, [r2, #456]
    ldr     r9, [r1, #280]
    ldr     r6, [r1, #392]
    ssax    r7, r9, r6
    sasx    r6, r9, r6
    sadd16  r7, r7, r12
    add     r5, r5, r7, lsr #5
    strh    r5, [r2, #200]
    add     r4, r4, r7, lsr #21
    strh    r4, [r2, #456]
    ldrh    r12, [r2, #232]
    ldrh    r7, [r2, #488]
    sadd16  r10, r10, r6
    add     r12, r12, r10, lsr #5
    strh    r12, [r2, #232]
    add     r7, r7, r10, lsr #21
    strh    r7, [r2, #488]
    // Row 5
    ldr     r6, [r1, #292]
    ldr     r10, [r1, #440]
    ssax    r7, r6, r10
    sasx    r10, r6, r10
    ldrh    r6, [r2, #10]
    ldrh    r12, [r2, #266]
    ldr     r4, [r1, #296]
    ldr     r5, [r1, #444]
    sadd16  r9, r4, r5
    ssub16  r5, r4, r5
    sasx    r9, r9, r10
    add     r6, r6, r9, lsr #5
    strh    r6, [r2, #10]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #266]
    ldrh    r10, [r2, #42]
    ldrh    r9, [r2, #298]
    ldr     r12, [r1, #300]
    ldr     r6, [r1, #416]
    sadd16  r4, r12, r6
    ssub16  r6, r12, r6
    sadd16  r4, r4, r5
    add     r10, r10, r4, lsr #5
    strh    r10, [r2, #42]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #298]
    ldrh    r5, [r2, #74]
    ldrh    r4, [r2, #330]
    ldr     r9, [r1, #304]
    ldr     r10, [r1, #420]
    sadd16  r12, r9, r10
    ssub16  r10, r9, r10
    sadd16  r12, r12, r6
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #74]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #330]
    ldrh    r6, [r2, #106]
    ldrh    r12, [r2, #362]
    ldr     r4, [r1, #308]
    ldr     r5, [r1, #424]
    ssax    r9, r4, r5
    sasx    r5, r4, r5
    sadd16  r9, r9, r10
    add     r6, r6, r9, lsr #5
    strh    r6, [r2, #106]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #362]
    ldrh    r10, [r2, #138]
    ldrh    r9, [r2, #394]
    ldr     r12, [r1, #312]
    ldr     r6, [r1, #428]
    ssax    r4, r12, r6
    sasx    r6, r12, r6
    sadd16  r4, r4, r5
    add     r10, r10, r4, lsr #5
    strh    r10, [r2, #138]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #394]
    ldrh    r5, [r2, #170]
    ldrh    r4, [r2, #426]
    ldr     r9, [r1, #316]
    ldr     r10, [r1, #432]
    ssax    r12, r9, r10
    sasx    r10, r9, r10
    sadd16  r12, r12, r6
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #170]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #426]
    ldrh    r6, [r2, #202]
    ldrh    r12, [r2, #458]
    ldr     r4, [r1, #288]
    ldr     r5, [r1, #436]
    ssax    r9, r4, r5
    sasx    r5, r4, r5
    sadd16  r9, r9, r10
    add     r6, r6, r9, lsr #5
    strh    r6, [r2, #202]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #458]
    ldrh    r10, [r2, #234]
    ldrh    r9, [r2, #490]
    sadd16  r7, r7, r5
    add     r10, r10, r7, lsr #5
    strh    r10, [r2, #234]
    add     r9, r9, r7, lsr #21
    strh    r9, [r2, #490]
    // Row 6
    ldr     r5, [r1, #332]
    ldr     r7, [r1, #452]
    ssax    r9, r5, r7
    sasx    r7, r5, r7
    ldrh    r5, [r2, #12]
    ldrh    r10, [r2, #268]
    ldr     r12, [r1, #336]
    ldr     r6, [r1, #456]
    sadd16  r4, r12, r6
    ssub16  r6, r12, r6
    sasx    r4, r4, r7
    add     r5, r5, r4, lsr #5
    strh    r5, [r2, #12]
    add     r10, r10, r4, lsr #21
    strh    r10, [r2, #268]
    ldrh    r7, [r2, #44]
    ldrh    r4, [r2, #300]
    ldr     r10, [r1, #340]
    ldr     r5, [r1, #460]
    sadd16  r12, r10, r5
    ssub16  r5, r10, r5
    sadd16  r12, r12, r6
    add     r7, r7, r12, lsr #5
    strh    r7, [r2, #44]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #300]
    ldrh    r6, [r2, #76]
    ldrh    r12, [r2, #332]
    ldr     r4, [r1, #344]
    ldr     r7, [r1, #464]
    ssax    r10, r4, r7
    sasx    r7, r4, r7
    sadd16  r10, r10, r5
    add     r6, r6, r10, lsr #5
    strh    r6, [r2, #76]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #332]
    ldrh    r5, [r2, #108]
    ldrh    r10, [r2, #364]
    ldr     r12, [r1, #348]
    ldr     r6, [r1, #468]
    ssax    r4, r12, r6
    sasx    r6, r12, r6
    sadd16  r4, r4, r7
    add     r5, r5, r4, lsr #5
    strh    r5, [r2, #108]
    add     r10, r10, r4, lsr #21
    strh    r10, [r2, #364]
    ldrh    r7, [r2, #140]
    ldrh    r4, [r2, #396]
    ldr     r10, [r1, #320]
    ldr     r5, [r1, #472]
    ssax    r12, r10, r5
    sasx    r5, r10, r5
    sadd16  r12, r12, r6
    add     r7, r7, r12, lsr #5
    strh    r7, [r2, #140]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #396]
    ldrh    r6, [r2, #172]
    ldrh    r12, [r2, #428]
    ldr     r4, [r1, #324]
    ldr     r7, [r1, #476]
    ssax    r10, r4, r7
    sasx    r7, r4, r7
    sadd16  r10, r10, r5
    add     r6, r6, r10, lsr #5
    strh    r6, [r2, #172]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #428]
    ldrh    r5, [r2, #204]
    ldrh    r10, [r2, #460]
    ldr     r12, [r1, #328]
    ldr     r6, [r1, #448]
    ssax    r4, r12, r6
    sasx    r6, r12, r6
    sadd16  r4, r4, r7
    add     r5, r5, r4, lsr #5
    strh    r5, [r2, #204]
    add     r10, r10, r4, lsr #21
    strh    r10, [r2, #460]
    ldrh    r7, [r2, #236]
    ldrh    r4, [r2, #492]
    sadd16  r9, r9, r6
    add     r7, r7, r9, lsr #5
    strh    r7, [r2, #236]
    add     r4, r4, r9, lsr #21
    strh    r4, [r2, #492]
    // Row 7
    ldr     r6, [r1, #372]
    ldr     r9, [r1, #496]
    ssax    r4, r6, r9
    sasx    r9, r6, r9
    ldrh    r6, [r2, #14]
    ldrh    r7, [r2, #270]
    ldr     r10, [r1, #376]
    ldr     r5, [r1, #500]
    sadd16  r12, r10, r5
    ssub16  r5, r10, r5
    sasx    r12, r12, r9
    add     r6, r6, r12, lsr #5
    strh    r6, [r2, #14]
    add     r7, r7, r12, lsr #21
    strh    r7, [r2, #270]
    ldrh    r9, [r2, #46]
    ldrh    r12, [r2, #302]
    ldr     r7, [r1, #380]
    ldr     r6, [r1, #504]
    ssax    r10, r7, r6
    sasx    r6, r7, r6
    sadd16  r10, r10, r5
    add     r9, r9, r10, lsr #5
    strh    r9, [r2, #46]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #302]
    ldrh    r5, [r2, #78]
    ldrh    r10, [r2, #334]
    ldr     r12, [r1, #352]
    ldr     r9, [r1, #508]
    ssax    r7, r12, r9
    sasx    r9, r12, r9
    sadd16  r7, r7, r6
    add     r5, r5, r7, lsr #5
    strh    r5, [r2, #78]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #334]
    ldrh    r6, [r2, #110]
    ldrh    r7, [r2, #366]
    ldr     r10, [r1, #356]
    ldr     r5, [r1, #480]
    ssax    r12, r10, r5
    sasx    r5, r10, r5
    sadd16  r12, r12, r9
    add     r6, r6, r12, lsr #5
    strh    r6, [r2, #110]
    add     r7, r7, r12, lsr #21
    strh    r7, [r2, #366]
    ldrh    r9, [r2, #142]
    ldrh    r12, [r2, #398]
    ldr     r7, [r1, #360]
    ldr     r6, [r1, #484]
    ssax    r10, r7, r6
    sasx    r6, r7, r6
    sadd16  r10, r10, r5
    add     r9, r9, r10, lsr #5
    strh    r9, [r2, #142]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #398]
    ldrh    r5, [r2, #174]
    ldrh    r10, [r2, #430]
    ldr     r12, [r1, #364]
    ldr     r9, [r1, #488]
    ssax    r7, r12, r9
    sasx    r9, r12, r9
    sadd16  r7, r7, r6
    add     r5, r5, r7, lsr #5
    strh    r5, [r2, #174]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #430]
    ldrh    r6, [r2, #206]
    ldrh    r7, [r2, #462]
    ldr     r10, [r1, #368]
    ldr     r5, [r1, #492]
    ssax    r12, r10, r5
    sasx    r5, r10, r5
    sadd16  r12, r12, r9
    add     r6, r6, r12, lsr #5
    strh    r6, [r2, #206]
    add     r7, r7, r12, lsr #21
    strh    r7, [r2, #462]
    ldrh    r9, [r2, #238]
    ldrh    r12, [r2, #494]
    sadd16  r4, r4, r5
    add     r9, r9, r4, lsr #5
    strh    r9, [r2, #238]
    add     r12, r12, r4, lsr #21
    strh    r12, [r2, #494]
    // Row 8
    ldr     r5, [r1, #540]
    ldr     r4, [r1, #668]
    ssax    r12, r5, r4
    sasx    r4, r5, r4
    ldrh    r5, [r2, #16]
    ldrh    r9, [r2, #272]
    ldr     r7, [r1, #512]
    ldr     r6, [r1, #640]
    ssax    r10, r7, r6
    sasx    r6, r7, r6
    sasx    r10, r10, r4
    add     r5, r5, r10, lsr #5
    strh    r5, [r2, #16]
    add     r9, r9, r10, lsr #21
    strh    r9, [r2, #272]
    ldrh    r4, [r2, #48]
    ldrh    r10, [r2, #304]
    ldr     r9, [r1, #516]
    ldr     r5, [r1, #644]
    ssax    r7, r9, r5
    sasx    r5, r9, r5
    sadd16  r7, r7, r6
    add     r4, r4, r7, lsr #5
    strh    r4, [r2, #48]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #304]
    ldrh    r6, [r2, #80]
    ldrh    r7, [r2, #336]
    ldr     r10, [r1, #520]
    ldr     r4, [r1, #648]
    ssax    r9, r10, r4
    sasx    r4, r10, r4
    sadd16  r9, r9, r5
    add     r6, r6, r9, lsr #5
    strh    r6, [r2, #80]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #336]
    ldrh    r5, [r2, #112]
    ldrh    r9, [r2, #368]
    ldr     r7, [r1, #524]
    ldr     r6, [r1, #652]
    ssax    r10, r7, r6
    sasx    r6, r7, r6
    sadd16  r10, r10, r4
    add     r5, r5, r10, lsr #5
    strh    r5, [r2, #112]
    add     r9, r9, r10, lsr #21
    strh    r9, [r2, #368]
    ldrh    r4, [r2, #144]
    ldrh    r10, [r2, #400]
    ldr     r9, [r1, #528]
    ldr     r5, [r1, #656]
    ssax    r7, r9, r5
    sasx    r5, r9, r5
    sadd16  r7, r7, r6
    add     r4, r4, r7, lsr #5
    strh    r4, [r2, #144]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #400]
    ldrh    r6, [r2, #176]
    ldrh    r7, [r2, #432]
    ldr     r10, [r1, #532]
    ldr     r4, [r1, #660]
    ssax    r9, r10, r4
    sasx    r4, r10, r4
    sadd16  r9, r9, r5
    add     r6, r6, r9, lsr #5
    strh    r6, [r2, #176]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #432]
    ldrh    r5, [r2, #208]
    ldrh    r9, [r2, #464]
    ldr     r7, [r1, #536]
    ldr     r6, [r1, #664]
    ssax    r10, r7, r6
    sasx    r6, r7, r6
    sadd16  r10, r10, r4
    add     r5, r5, r10, lsr #5
    strh    r5, [r2, #208]
    add     r9, r9, r10, lsr #21
    strh    r9, [r2, #464]
    ldrh    r4, [r2, #240]
    ldrh    r10, [r2, #496]
    sadd16  r12, r12, r6
    add     r4, r4, r12, lsr #5
    strh    r4, [r2, #240]
    add     r10, r10, r12, lsr #21
    strh    r10, [r2, #496]
    // Row 9
    ldr     r6, [r1, #556]
    ldr     r12, [r1, #688]
    ssub16  r10, r6, r12
    sadd16  r12, r6, r12
    ldrh    r6, [r2, #18]
    ldrh    r4, [r2, #274]
    ldr     r9, [r1, #560]
    ldr     r5, [r1, #692]
    ssax    r7, r9, r5
    sasx    r5, r9, r5
    sasx    r7, r7, r12
    add     r6, r6, r7, lsr #5
    strh    r6, [r2, #18]
    add     r4, r4, r7, lsr #21
    strh    r4, [r2, #274]
    ldrh    r12, [r2, #50]
    ldrh    r7, [r2, #306]
    ldr     r4, [r1, #564]
    ldr     r6, [r1, #696]
    ssax    r9, r4, r6
    sasx    r6, r4, r6
    sadd16  r9, r9, r5
    add     r12, r12, r9, lsr #5
    strh    r12, [r2, #50]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #306]
    ldrh    r5, [r2, #82]
    ldrh    r9, [r2, #338]
    ldr     r7, [r1, #568]
    ldr     r12, [r1, #700]
    ssax    r4, r7, r12
    sasx    r12, r7, r12
    sadd16  r4, r4, r6
    add     r5, r5, r4, lsr #5
    strh    r5, [r2, #82]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #338]
    ldrh    r6, [r2, #114]
    ldrh    r4, [r2, #370]
    ldr     r9, [r1, #572]
    ldr     r5, [r1, #672]
    ssax    r7, r9, r5
    sasx    r5, r9, r5
    sadd16  r7, r7, r12
    add     r6, r6, r7, lsr #5
    strh    r6, [r2, #114]
    add     r4, r4, r7, lsr #21
    strh    r4, [r2, #370]
    ldrh    r12, [r2, #146]
    ldrh    r7, [r2, #402]
    ldr     r4, [r1, #544]
    ldr     r6, [r1, #676]
    ssax    r9, r4, r6
    sasx    r6, r4, r6
    sadd16  r9, r9, r5
    add     r12, r12, r9, lsr #5
    strh    r12, [r2, #146]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #402]
    ldrh    r5, [r2, #178]
    ldrh    r9, [r2, #434]
    ldr     r7, [r1, #548]
    ldr     r12, [r1, #680]
    ssax    r4, r7, r12
    sasx    r12, r7, r12
    sadd16  r4, r4, r6
    add     r5, r5, r4, lsr #5
    strh    r5, [r2, #178]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #434]
    ldrh    r6, [r2, #210]
    ldrh    r4, [r2, #466]
    ldr     r9, [r1, #552]
    ldr     r5, [r1, #684]
    ssax    r7, r9, r5
    sasx    r5, r9, r5
    sadd16  r7, r7, r12
    add     r6, r6, r7, lsr #5
    strh    r6, [r2, #210]
    add     r4, r4, r7, lsr #21
    strh    r4, [r2, #466]
    ldrh    r12, [r2, #242]
    ldrh    r7, [r2, #498]
    sadd16  r10, r10, r5
    add     r12, r12, r10, lsr #5
    strh    r12, [r2, #242]
    add     r7, r7, r10, lsr #21
    strh    r7, [r2, #498]
    // Row 10
    ldr     r5, [r1, #604]
    ldr     r10, [r1, #708]
    ssub16  r7, r5, r10
    sadd16  r10, r5, r10
    ldrh    r5, [r2, #20]
    ldrh    r12, [r2, #276]
    ldr     r4, [r1, #576]
    ldr     r6, [r1, #712]
    ssax    r9, r4, r6
    sasx    r6, r4, r6
    sasx    r9, r9, r10
    add     r5, r5, r9, lsr #5
    strh    r5, [r2, #20]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #276]
    ldrh    r10, [r2, #52]
    ldrh    r9, [r2, #308]
    ldr     r12, [r1, #580]
    ldr     r5, [r1, #716]
    ssax    r4, r12, r5
    sasx    r5, r12, r5
    sadd16  r4, r4, r6
    add     r10, r10, r4, lsr #5
    strh    r10, [r2, #52]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #308]
    ldrh    r6, [r2, #84]
    ldrh    r4, [r2, #340]
    ldr     r9, [r1, #584]
    ldr     r10, [r1, #720]
    ssax    r12, r9, r10
    sasx    r10, r9, r10
    sadd16  r12, r12, r5
    add     r6, r6, r12, lsr #5
    strh    r6, [r2, #84]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #340]
    ldrh    r5, [r2, #116]
    ldrh    r12, [r2, #372]
    ldr     r4, [r1, #588]
    ldr     r6, [r1, #724]
    ssax    r9, r4, r6
    sasx    r6, r4, r6
    sadd16  r9, r9, r10
    add     r5, r5, r9, lsr #5
    strh    r5, [r2, #116]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #372]
    ldrh    r10, [r2, #148]
    ldrh    r9, [r2, #404]
    ldr     r12, [r1, #592]
    ldr     r5, [r1, #728]
    ssax    r4, r12, r5
    sasx    r5, r12, r5
    sadd16  r4, r4, r6
    add     r10, r10, r4, lsr #5
    strh    r10, [r2, #148]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #404]
    ldrh    r6, [r2, #180]
    ldrh    r4, [r2, #436]
    ldr     r9, [r1, #596]
    ldr     r10, [r1, #732]
    ssax    r12, r9, r10
    sasx    r10, r9, r10
    sadd16  r12, r12, r5
    add     r6, r6, r12, lsr #5
    strh    r6, [r2, #180]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #436]
    ldrh    r5, [r2, #212]
    ldrh    r12, [r2, #468]
    ldr     r4, [r1, #600]
    ldr     r6, [r1, #704]
    ssub16  r9, r4, r6
    sadd16  r6, r4, r6
    sadd16  r9, r9, r10
    add     r5, r5, r9, lsr #5
    strh    r5, [r2, #212]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #468]
    ldrh    r10, [r2, #244]
    ldrh    r9, [r2, #500]
    sadd16  r7, r7, r6
    add     r10, r10, r7, lsr #5
    strh    r10, [r2, #244]
    add     r9, r9, r7, lsr #21
    strh    r9, [r2, #500]
    // Row 11
    ldr     r6, [r1, #620]
    ldr     r7, [r1, #760]
    ssub16  r9, r6, r7
    sadd16  r7, r6, r7
    ldrh    r6, [r2, #22]
    ldrh    r10, [r2, #278]
    ldr     r12, [r1, #624]
    ldr     r5, [r1, #764]
    ssax    r4, r12, r5
    sasx    r5, r12, r5
    sasx    r4, r4, r7
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #22]
    add     r10, r10, r4, lsr #21
    strh    r10, [r2, #278]
    ldrh    r7, [r2, #54]
    ldrh    r4, [r2, #310]
    ldr     r10, [r1, #628]
    ldr     r6, [r1, #736]
    ssax    r12, r10, r6
    sasx    r6, r10, r6
    sadd16  r12, r12, r5
    add     r7, r7, r12, lsr #5
    strh    r7, [r2, #54]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #310]
    ldrh    r5, [r2, #86]
    ldrh    r12, [r2, #342]
    ldr     r4, [r1, #632]
    ldr     r7, [r1, #740]
    ssax    r10, r4, r7
    sasx    r7, r4, r7
    sadd16  r10, r10, r6
    add     r5, r5, r10, lsr #5
    strh    r5, [r2, #86]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #342]
    ldrh    r6, [r2, #118]
    ldrh    r10, [r2, #374]
    ldr     r12, [r1, #636]
    ldr     r5, [r1, #744]
    ssax    r4, r12, r5
    sasx    r5, r12, r5
    sadd16  r4, r4, r7
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #118]
    add     r10, r10, r4, lsr #21
    strh    r10, [r2, #374]
    ldrh    r7, [r2, #150]
    ldrh    r4, [r2, #406]
    ldr     r10, [r1, #608]
    ldr     r6, [r1, #748]
    ssax    r12, r10, r6
    sasx    r6, r10, r6
    sadd16  r12, r12, r5
    add     r7, r7, r12, lsr #5
    strh    r7, [r2, #150]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #406]
    ldrh    r5, [r2, #182]
    ldrh    r12, [r2, #438]
    ldr     r4, [r1, #612]
    ldr     r7, [r1, #752]
    ssub16  r10, r4, r7
    sadd16  r7, r4, r7
    sadd16  r10, r10, r6
    add     r5, r5, r10, lsr #5
    strh    r5, [r2, #182]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #438]
    ldrh    r6, [r2, #214]
    ldrh    r10, [r2, #470]
    ldr     r12, [r1, #616]
    ldr     r5, [r1, #756]
    ssub16  r4, r12, r5
    sadd16  r5, r12, r5
    sadd16  r4, r4, r7
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #214]
    add     r10, r10, r4, lsr #21
    strh    r10, [r2, #470]
    ldrh    r7, [r2, #246]
    ldrh    r4, [r2, #502]
    sadd16  r9, r9, r5
    add     r7, r7, r9, lsr #5
    strh    r7, [r2, #246]
    add     r4, r4, r9, lsr #21
    strh    r4, [r2, #502]
    // Row 12
    ldr     r5, [r1, #796]
    ldr     r9, [r1, #908]
    ssub16  r4, r5, r9
    sadd16  r9, r5, r9
    ldrh    r5, [r2, #24]
    ldrh    r7, [r2, #280]
    ldr     r10, [r1, #768]
    ldr     r6, [r1, #912]
    ssax    r12, r10, r6
    sasx    r6, r10, r6
    sasx    r12, r12, r9
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #24]
    add     r7, r7, r12, lsr #21
    strh    r7, [r2, #280]
    ldrh    r9, [r2, #56]
    ldrh    r12, [r2, #312]
    ldr     r7, [r1, #772]
    ldr     r5, [r1, #916]
    ssax    r10, r7, r5
    sasx    r5, r7, r5
    sadd16  r10, r10, r6
    add     r9, r9, r10, lsr #5
    strh    r9, [r2, #56]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #312]
    ldrh    r6, [r2, #88]
    ldrh    r10, [r2, #344]
    ldr     r12, [r1, #776]
    ldr     r9, [r1, #920]
    ssax    r7, r12, r9
    sasx    r9, r12, r9
    sadd16  r7, r7, r5
    add     r6, r6, r7, lsr #5
    strh    r6, [r2, #88]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #344]
    ldrh    r5, [r2, #120]
    ldrh    r7, [r2, #376]
    ldr     r10, [r1, #780]
    ldr     r6, [r1, #924]
    ssax    r12, r10, r6
    sasx    r6, r10, r6
    sadd16  r12, r12, r9
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #120]
    add     r7, r7, r12, lsr #21
    strh    r7, [r2, #376]
    ldrh    r9, [r2, #152]
    ldrh    r12, [r2, #408]
    ldr     r7, [r1, #784]
    ldr     r5, [r1, #896]
    ssub16  r10, r7, r5
    sadd16  r5, r7, r5
    sadd16  r10, r10, r6
    add     r9, r9, r10, lsr #5
    strh    r9, [r2, #152]
    add     r12, r12, r10, lsr #21
    strh    r12, [r2, #408]
    ldrh    r6, [r2, #184]
    ldrh    r10, [r2, #440]
    ldr     r12, [r1, #788]
    ldr     r9, [r1, #900]
    ssub16  r7, r12, r9
    sadd16  r9, r12, r9
    sadd16  r7, r7, r5
    add     r6, r6, r7, lsr #5
    strh    r6, [r2, #184]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #440]
    ldrh    r5, [r2, #216]
    ldrh    r7, [r2, #472]
    ldr     r10, [r1, #792]
    ldr     r6, [r1, #904]
    ssub16  r12, r10, r6
    sadd16  r6, r10, r6
    sadd16  r12, r12, r9
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #216]
    add     r7, r7, r12, lsr #21
    strh    r7, [r2, #472]
    ldrh    r9, [r2, #248]
    ldrh    r12, [r2, #504]
    sadd16  r4, r4, r6
    add     r9, r9, r4, lsr #5
    strh    r9, [r2, #248]
    add     r12, r12, r4, lsr #21
    strh    r12, [r2, #504]
    // Row 13
    ldr     r6, [r1, #820]
    ldr     r4, [r1, #936]
    ssub16  r12, r6, r4
    sadd16  r4, r6, r4
    ldrh    r6, [r2, #26]
    ldrh    r9, [r2, #282]
    ldr     r7, [r1, #824]
    ldr     r5, [r1, #940]
    ssax    r10, r7, r5
    sasx    r5, r7, r5
    sasx    r10, r10, r4
    add     r6, r6, r10, lsr #5
    strh    r6, [r2, #26]
    add     r9, r9, r10, lsr #21
    strh    r9, [r2, #282]
    ldrh    r4, [r2, #58]
    ldrh    r10, [r2, #314]
    ldr     r9, [r1, #828]
    ldr     r6, [r1, #944]
    ssax    r7, r9, r6
    sasx    r6, r9, r6
    sadd16  r7, r7, r5
    add     r4, r4, r7, lsr #5
    strh    r4, [r2, #58]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #314]
    ldrh    r5, [r2, #90]
    ldrh    r7, [r2, #346]
    ldr     r10, [r1, #800]
    ldr     r4, [r1, #948]
    ssax    r9, r10, r4
    sasx    r4, r10, r4
    sadd16  r9, r9, r6
    add     r5, r5, r9, lsr #5
    strh    r5, [r2, #90]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #346]
    ldrh    r6, [r2, #122]
    ldrh    r9, [r2, #378]
    ldr     r7, [r1, #804]
    ldr     r5, [r1, #952]
    ssub16  r10, r7, r5
    sadd16  r5, r7, r5
    sadd16  r10, r10, r4
    add     r6, r6, r10, lsr #5
    strh    r6, [r2, #122]
    add     r9, r9, r10, lsr #21
    strh    r9, [r2, #378]
    ldrh    r4, [r2, #154]
    ldrh    r10, [r2, #410]
    ldr     r9, [r1, #808]
    ldr     r6, [r1, #956]
    ssub16  r7, r9, r6
    sadd16  r6, r9, r6
    sadd16  r7, r7, r5
    add     r4, r4, r7, lsr #5
    strh    r4, [r2, #154]
    add     r10, r10, r7, lsr #21
    strh    r10, [r2, #410]
    ldrh    r5, [r2, #186]
    ldrh    r7, [r2, #442]
    ldr     r10, [r1, #812]
    ldr     r4, [r1, #928]
    ssub16  r9, r10, r4
    sadd16  r4, r10, r4
    sadd16  r9, r9, r6
    add     r5, r5, r9, lsr #5
    strh    r5, [r2, #186]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #442]
    ldrh    r6, [r2, #218]
    ldrh    r9, [r2, #474]
    ldr     r7, [r1, #816]
    ldr     r5, [r1, #932]
    ssub16  r10, r7, r5
    sadd16  r5, r7, r5
    sadd16  r10, r10, r4
    add     r6, r6, r10, lsr #5
    strh    r6, [r2, #218]
    add     r9, r9, r10, lsr #21
    strh    r9, [r2, #474]
    ldrh    r4, [r2, #250]
    ldrh    r10, [r2, #506]
    sadd16  r12, r12, r5
    add     r4, r4, r12, lsr #5
    strh    r4, [r2, #250]
    add     r10, r10, r12, lsr #21
    strh    r10, [r2, #506]
    // Row 14
    ldr     r5, [r1, #844]
    ldr     r12, [r1, #964]
    ssub16  r10, r5, r12
    sadd16  r12, r5, r12
    ldrh    r5, [r2, #28]
    ldrh    r4, [r2, #284]
    ldr     r9, [r1, #848]
    ldr     r6, [r1, #968]
    ssax    r7, r9, r6
    sasx    r6, r9, r6
    sasx    r7, r7, r12
    add     r5, r5, r7, lsr #5
    strh    r5, [r2, #28]
    add     r4, r4, r7, lsr #21
    strh    r4, [r2, #284]
    ldrh    r12, [r2, #60]
    ldrh    r7, [r2, #316]
    ldr     r4, [r1, #852]
    ldr     r5, [r1, #972]
    ssax    r9, r4, r5
    sasx    r5, r4, r5
    sadd16  r9, r9, r6
    add     r12, r12, r9, lsr #5
    strh    r12, [r2, #60]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #316]
    ldrh    r6, [r2, #92]
    ldrh    r9, [r2, #348]
    ldr     r7, [r1, #856]
    ldr     r12, [r1, #976]
    ssub16  r4, r7, r12
    sadd16  r12, r7, r12
    sadd16  r4, r4, r5
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #92]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #348]
    ldrh    r5, [r2, #124]
    ldrh    r4, [r2, #380]
    ldr     r9, [r1, #860]
    ldr     r6, [r1, #980]
    ssub16  r7, r9, r6
    sadd16  r6, r9, r6
    sadd16  r7, r7, r12
    add     r5, r5, r7, lsr #5
    strh    r5, [r2, #124]
    add     r4, r4, r7, lsr #21
    strh    r4, [r2, #380]
    ldrh    r12, [r2, #156]
    ldrh    r7, [r2, #412]
    ldr     r4, [r1, #832]
    ldr     r5, [r1, #984]
    ssub16  r9, r4, r5
    sadd16  r5, r4, r5
    sadd16  r9, r9, r6
    add     r12, r12, r9, lsr #5
    strh    r12, [r2, #156]
    add     r7, r7, r9, lsr #21
    strh    r7, [r2, #412]
    ldrh    r6, [r2, #188]
    ldrh    r9, [r2, #444]
    ldr     r7, [r1, #836]
    ldr     r12, [r1, #988]
    ssub16  r4, r7, r12
    sadd16  r12, r7, r12
    sadd16  r4, r4, r5
    add     r6, r6, r4, lsr #5
    strh    r6, [r2, #188]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #444]
    ldrh    r5, [r2, #220]
    ldrh    r4, [r2, #476]
    ldr     r9, [r1, #840]
    ldr     r6, [r1, #960]
    ssub16  r7, r9, r6
    sadd16  r6, r9, r6
    sadd16  r7, r7, r12
    add     r5, r5, r7, lsr #5
    strh    r5, [r2, #220]
    add     r4, r4, r7, lsr #21
    strh    r4, [r2, #476]
    ldrh    r12, [r2, #252]
    ldrh    r7, [r2, #508]
    sadd16  r10, r10, r6
    add     r12, r12, r10, lsr #5
    strh    r12, [r2, #252]
    add     r7, r7, r10, lsr #21
    strh    r7, [r2, #508]
    // Row 15
    ldr     r6, [r1, #868]
    ldr     r10, [r1, #992]
    ssub16  r7, r6, r10
    sadd16  r10, r6, r10
    ldrh    r6, [r2, #30]
    ldrh    r12, [r2, #286]
    ldr     r4, [r1, #872]
    ldr     r5, [r1, #996]
    ssax    r9, r4, r5
    sasx    r5, r4, r5
    sasx    r9, r9, r10
    add     r6, r6, r9, lsr #5
    strh    r6, [r2, #30]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #286]
    ldrh    r10, [r2, #62]
    ldrh    r9, [r2, #318]
    ldr     r12, [r1, #876]
    ldr     r6, [r1, #1000]
    ssub16  r4, r12, r6
    sadd16  r6, r12, r6
    sadd16  r4, r4, r5
    add     r10, r10, r4, lsr #5
    strh    r10, [r2, #62]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #318]
    ldrh    r5, [r2, #94]
    ldrh    r4, [r2, #350]
    ldr     r9, [r1, #880]
    ldr     r10, [r1, #1004]
    ssub16  r12, r9, r10
    sadd16  r10, r9, r10
    sadd16  r12, r12, r6
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #94]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #350]
    ldrh    r6, [r2, #126]
    ldrh    r12, [r2, #382]
    ldr     r4, [r1, #884]
    ldr     r5, [r1, #1008]
    ssub16  r9, r4, r5
    sadd16  r5, r4, r5
    sadd16  r9, r9, r10
    add     r6, r6, r9, lsr #5
    strh    r6, [r2, #126]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #382]
    ldrh    r10, [r2, #158]
    ldrh    r9, [r2, #414]
    ldr     r12, [r1, #888]
    ldr     r6, [r1, #1012]
    ssub16  r4, r12, r6
    sadd16  r6, r12, r6
    sadd16  r4, r4, r5
    add     r10, r10, r4, lsr #5
    strh    r10, [r2, #158]
    add     r9, r9, r4, lsr #21
    strh    r9, [r2, #414]
    ldrh    r5, [r2, #190]
    ldrh    r4, [r2, #446]
    ldr     r9, [r1, #892]
    ldr     r10, [r1, #1016]
    ssub16  r12, r9, r10
    sadd16  r10, r9, r10
    sadd16  r12, r12, r6
    add     r5, r5, r12, lsr #5
    strh    r5, [r2, #190]
    add     r4, r4, r12, lsr #21
    strh    r4, [r2, #446]
    ldrh    r6, [r2, #222]
    ldrh    r12, [r2, #478]
    ldr     r4, [r1, #864]
    ldr     r5, [r1, #1020]
    ssub16  r9, r4, r5
    sadd16  r5, r4, r5
    sadd16  r9, r9, r10
    add     r6, r6, r9, lsr #5
    strh    r6, [r2, #222]
    add     r12, r12, r9, lsr #21
    strh    r12, [r2, #478]
    ldrh    r10, [r2, #254]
    ldrh    r9, [r2, #510]
    sadd16  r7, r7, r5
    add     r10, r10, r7, lsr #5
    strh    r10, [r2, #254]
    add     r9, r9, r7, lsr #21
    strh    r9, [r2, #510]
    pop     {r4-r11, pc}
end_function KPQC_NAME(add_inverse_m4)

#if SMAUGT_RANK == 2
// r0 block, r1-r4 operand, r5 a word of the secret, r6-r9 real sums, r10-r12 and lr
// imaginary sums, s0 end. Only the low halves of the sums count.
begin_function KPQC_NAME(multiply_m4)
    push    {r4-r11, lr}
    add     r1, r0, #96 * BLOCK
    vmov    s0, r1
1:
    ldr     r1, [r0]
    ldr     r2, [r0, #4]
    ldr     r3, [r0, #8]
    ldr     r4, [r0, #12]
    ldr     r5, [r0, #32]
    smusd   r6, r1, r5
    smuadx  r10, r1, r5
    smusd   r7, r2, r5
    smuadx  r11, r2, r5
    smusd   r8, r3, r5
    smuadx  r12, r3, r5
    smusd   r9, r4, r5
    smuadx  lr, r4, r5
    ldr     r5, [r0, #36]
    rsb     r6, r6, #0
    smladx  r6, r4, r5, r6
    smlsd   r10, r4, r5, r10
    smlsd   r7, r1, r5, r7
    smladx  r11, r1, r5, r11
    smlsd   r8, r2, r5, r8
    smladx  r12, r2, r5, r12
    smlsd   r9, r3, r5, r9
    smladx  lr, r3, r5, lr
    ldr     r5, [r0, #40]
    smladx  r6, r3, r5, r6
    smlsd   r10, r3, r5, r10
    rsb     r7, r7, #0
    smladx  r7, r4, r5, r7
    smlsd   r11, r4, r5, r11
    smlsd   r8, r1, r5, r8
    smladx  r12, r1, r5, r12
    smlsd   r9, r2, r5, r9
    smladx  lr, r2, r5, lr
    ldr     r5, [r0, #44]
    smladx  r6, r2, r5, r6
    smlsd   r10, r2, r5, r10
    smladx  r7, r3, r5, r7
    smlsd   r11, r3, r5, r11
    rsb     r8, r8, #0
    smladx  r8, r4, r5, r8
    smlsd   r12, r4, r5, r12
    smlsd   r9, r1, r5, r9
    smladx  lr, r1, r5, lr
    ldr     r1, [r0, #16]
    ldr     r2, [r0, #20]
    ldr     r3, [r0, #24]
    ldr     r4, [r0, #28]
    ldr     r5, [r0, #60]
    smladx  r6, r2, r5, r6
    smlsd   r10, r2, r5, r10
    smladx  r7, r3, r5, r7
    smlsd   r11, r3, r5, r11
    smladx  r8, r4, r5, r8
    smlsd   r12, r4, r5, r12
    smlsd   r9, r1, r5, r9
    smladx  lr, r1, r5, lr
    ldr     r5, [r0, #56]
    smladx  r6, r3, r5, r6
    smlsd   r10, r3, r5, r10
    smladx  r7, r4, r5, r7
    smlsd   r11, r4, r5, r11
    rsb     r8, r8, #0
    smlsd   r8, r1, r5, r8
    smladx  r12, r1, r5, r12
    smlsd   r9, r2, r5, r9
    smladx  lr, r2, r5, lr
    ldr     r5, [r0, #52]
    smladx  r6, r4, r5, r6
    smlsd   r10, r4, r5, r10
    rsb     r7, r7, #0
    smlsd   r7, r1, r5, r7
    smladx  r11, r1, r5, r11
    smlsd   r8, r2, r5, r8
    smladx  r12, r2, r5, r12
    smlsd   r9, r3, r5, r9
    smladx  lr, r3, r5, lr
    ldr     r5, [r0, #48]
    rsb     r6, r6, #0
    smlsd   r6, r1, r5, r6
    smladx  r10, r1, r5, r10
    smlsd   r7, r2, r5, r7
    smladx  r11, r2, r5, r11
    smlsd   r8, r3, r5, r8
    smladx  r12, r3, r5, r12
    smlsd   r9, r4, r5, r9
    smladx  lr, r4, r5, lr
    strh    lr, [r0, #14]
    strh    r9, [r0, #12]
    strh    r12, [r0, #10]
    strh    r8, [r0, #8]
    strh    r11, [r0, #6]
    strh    r7, [r0, #4]
    strh    r10, [r0, #2]
    strh    r6, [r0], #BLOCK
    vmov    r1, s0
    cmp     r0, r1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(multiply_m4)
#endif

#if SMAUGT_RANK == 3
// r0 block, r1-r4 operand, r5 a word of the secret, r6-r9 real sums, r10-r12 and lr
// imaginary sums, s0 end. Only the low halves of the sums count.
begin_function KPQC_NAME(multiply_m4)
    push    {r4-r11, lr}
    add     r1, r0, #96 * BLOCK
    vmov    s0, r1
1:
    ldr     r1, [r0]
    ldr     r2, [r0, #4]
    ldr     r3, [r0, #8]
    ldr     r4, [r0, #12]
    ldr     r5, [r0, #60]
    smuadx  r6, r2, r5
    smusd   r10, r2, r5
    smuadx  r7, r3, r5
    smusd   r11, r3, r5
    smuadx  r8, r4, r5
    smusd   r12, r4, r5
    smusd   r9, r1, r5
    smuadx  lr, r1, r5
    ldr     r5, [r0, #56]
    smladx  r6, r3, r5, r6
    smlsd   r10, r3, r5, r10
    smladx  r7, r4, r5, r7
    smlsd   r11, r4, r5, r11
    rsb     r8, r8, #0
    smlsd   r8, r1, r5, r8
    smladx  r12, r1, r5, r12
    smlsd   r9, r2, r5, r9
    smladx  lr, r2, r5, lr
    ldr     r5, [r0, #52]
    smladx  r6, r4, r5, r6
    smlsd   r10, r4, r5, r10
    rsb     r7, r7, #0
    smlsd   r7, r1, r5, r7
    smladx  r11, r1, r5, r11
    smlsd   r8, r2, r5, r8
    smladx  r12, r2, r5, r12
    smlsd   r9, r3, r5, r9
    smladx  lr, r3, r5, lr
    ldr     r5, [r0, #48]
    rsb     r6, r6, #0
    smlsd   r6, r1, r5, r6
    smladx  r10, r1, r5, r10
    smlsd   r7, r2, r5, r7
    smladx  r11, r2, r5, r11
    smlsd   r8, r3, r5, r8
    smladx  r12, r3, r5, r12
    smlsd   r9, r4, r5, r9
    smladx  lr, r4, r5, lr
    ldr     r1, [r0, #16]
    ldr     r2, [r0, #20]
    ldr     r3, [r0, #24]
    ldr     r4, [r0, #28]
    ldr     r5, [r0, #64]
    smlsd   r6, r1, r5, r6
    smladx  r10, r1, r5, r10
    smlsd   r7, r2, r5, r7
    smladx  r11, r2, r5, r11
    smlsd   r8, r3, r5, r8
    smladx  r12, r3, r5, r12
    smlsd   r9, r4, r5, r9
    smladx  lr, r4, r5, lr
    ldr     r5, [r0, #68]
    rsb     r6, r6, #0
    smladx  r6, r4, r5, r6
    smlsd   r10, r4, r5, r10
    smlsd   r7, r1, r5, r7
    smladx  r11, r1, r5, r11
    smlsd   r8, r2, r5, r8
    smladx  r12, r2, r5, r12
    smlsd   r9, r3, r5, r9
    smladx  lr, r3, r5, lr
    ldr     r5, [r0, #72]
    smladx  r6, r3, r5, r6
    smlsd   r10, r3, r5, r10
    rsb     r7, r7, #0
    smladx  r7, r4, r5, r7
    smlsd   r11, r4, r5, r11
    smlsd   r8, r1, r5, r8
    smladx  r12, r1, r5, r12
    smlsd   r9, r2, r5, r9
    smladx  lr, r2, r5, lr
    ldr     r5, [r0, #76]
    smladx  r6, r2, r5, r6
    smlsd   r10, r2, r5, r10
    smladx  r7, r3, r5, r7
    smlsd   r11, r3, r5, r11
    rsb     r8, r8, #0
    smladx  r8, r4, r5, r8
    smlsd   r12, r4, r5, r12
    smlsd   r9, r1, r5, r9
    smladx  lr, r1, r5, lr
    ldr     r1, [r0, #32]
    ldr     r2, [r0, #36]
    ldr     r3, [r0, #40]
    ldr     r4, [r0, #44]
    ldr     r5, [r0, #92]
    smladx  r6, r2, r5, r6
    smlsd   r10, r2, r5, r10
    smladx  r7, r3, r5, r7
    smlsd   r11, r3, r5, r11
    smladx  r8, r4, r5, r8
    smlsd   r12, r4, r5, r12
    smlsd   r9, r1, r5, r9
    smladx  lr, r1, r5, lr
    ldr     r5, [r0, #88]
    smladx  r6, r3, r5, r6
    smlsd   r10, r3, r5, r10
    smladx  r7, r4, r5, r7
    smlsd   r11, r4, r5, r11
    rsb     r8, r8, #0
    smlsd   r8, r1, r5, r8
    smladx  r12, r1, r5, r12
    smlsd   r9, r2, r5, r9
    smladx  lr, r2, r5, lr
    ldr     r5, [r0, #84]
    smladx  r6, r4, r5, r6
    smlsd   r10, r4, r5, r10
    rsb     r7, r7, #0
    smlsd   r7, r1, r5, r7
    smladx  r11, r1, r5, r11
    smlsd   r8, r2, r5, r8
    smladx  r12, r2, r5, r12
    smlsd   r9, r3, r5, r9
    smladx  lr, r3, r5, lr
    ldr     r5, [r0, #80]
    rsb     r6, r6, #0
    smlsd   r6, r1, r5, r6
    smladx  r10, r1, r5, r10
    smlsd   r7, r2, r5, r7
    smladx  r11, r2, r5, r11
    smlsd   r8, r3, r5, r8
    smladx  r12, r3, r5, r12
    smlsd   r9, r4, r5, r9
    smladx  lr, r4, r5, lr
    strh    lr, [r0, #14]
    strh    r9, [r0, #12]
    strh    r12, [r0, #10]
    strh    r8, [r0, #8]
    strh    r11, [r0, #6]
    strh    r7, [r0, #4]
    strh    r10, [r0, #2]
    strh    r6, [r0], #BLOCK
    vmov    r1, s0
    cmp     r0, r1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(multiply_m4)
#endif

#if SMAUGT_RANK == 4
// r0 block, r1-r4 operand, r5 a word of the secret, r6-r9 real sums, r10-r12 and lr
// imaginary sums, s0 end. Only the low halves of the sums count.
begin_function KPQC_NAME(multiply_m4)
    push    {r4-r11, lr}
    add     r1, r0, #96 * BLOCK
    vmov    s0, r1
1:
    ldr     r1, [r0]
    ldr     r2, [r0, #4]
    ldr     r3, [r0, #8]
    ldr     r4, [r0, #12]
    ldr     r5, [r0, #64]
    smusd   r6, r1, r5
    smuadx  r10, r1, r5
    smusd   r7, r2, r5
    smuadx  r11, r2, r5
    smusd   r8, r3, r5
    smuadx  r12, r3, r5
    smusd   r9, r4, r5
    smuadx  lr, r4, r5
    ldr     r5, [r0, #68]
    rsb     r6, r6, #0
    smladx  r6, r4, r5, r6
    smlsd   r10, r4, r5, r10
    smlsd   r7, r1, r5, r7
    smladx  r11, r1, r5, r11
    smlsd   r8, r2, r5, r8
    smladx  r12, r2, r5, r12
    smlsd   r9, r3, r5, r9
    smladx  lr, r3, r5, lr
    ldr     r5, [r0, #72]
    smladx  r6, r3, r5, r6
    smlsd   r10, r3, r5, r10
    rsb     r7, r7, #0
    smladx  r7, r4, r5, r7
    smlsd   r11, r4, r5, r11
    smlsd   r8, r1, r5, r8
    smladx  r12, r1, r5, r12
    smlsd   r9, r2, r5, r9
    smladx  lr, r2, r5, lr
    ldr     r5, [r0, #76]
    smladx  r6, r2, r5, r6
    smlsd   r10, r2, r5, r10
    smladx  r7, r3, r5, r7
    smlsd   r11, r3, r5, r11
    rsb     r8, r8, #0
    smladx  r8, r4, r5, r8
    smlsd   r12, r4, r5, r12
    smlsd   r9, r1, r5, r9
    smladx  lr, r1, r5, lr
    ldr     r1, [r0, #16]
    ldr     r2, [r0, #20]
    ldr     r3, [r0, #24]
    ldr     r4, [r0, #28]
    ldr     r5, [r0, #92]
    smladx  r6, r2, r5, r6
    smlsd   r10, r2, r5, r10
    smladx  r7, r3, r5, r7
    smlsd   r11, r3, r5, r11
    smladx  r8, r4, r5, r8
    smlsd   r12, r4, r5, r12
    smlsd   r9, r1, r5, r9
    smladx  lr, r1, r5, lr
    ldr     r5, [r0, #88]
    smladx  r6, r3, r5, r6
    smlsd   r10, r3, r5, r10
    smladx  r7, r4, r5, r7
    smlsd   r11, r4, r5, r11
    rsb     r8, r8, #0
    smlsd   r8, r1, r5, r8
    smladx  r12, r1, r5, r12
    smlsd   r9, r2, r5, r9
    smladx  lr, r2, r5, lr
    ldr     r5, [r0, #84]
    smladx  r6, r4, r5, r6
    smlsd   r10, r4, r5, r10
    rsb     r7, r7, #0
    smlsd   r7, r1, r5, r7
    smladx  r11, r1, r5, r11
    smlsd   r8, r2, r5, r8
    smladx  r12, r2, r5, r12
    smlsd   r9, r3, r5, r9
    smladx  lr, r3, r5, lr
    ldr     r5, [r0, #80]
    rsb     r6, r6, #0
    smlsd   r6, r1, r5, r6
    smladx  r10, r1, r5, r10
    smlsd   r7, r2, r5, r7
    smladx  r11, r2, r5, r11
    smlsd   r8, r3, r5, r8
    smladx  r12, r3, r5, r12
    smlsd   r9, r4, r5, r9
    smladx  lr, r4, r5, lr
    ldr     r1, [r0, #32]
    ldr     r2, [r0, #36]
    ldr     r3, [r0, #40]
    ldr     r4, [r0, #44]
    ldr     r5, [r0, #96]
    smlsd   r6, r1, r5, r6
    smladx  r10, r1, r5, r10
    smlsd   r7, r2, r5, r7
    smladx  r11, r2, r5, r11
    smlsd   r8, r3, r5, r8
    smladx  r12, r3, r5, r12
    smlsd   r9, r4, r5, r9
    smladx  lr, r4, r5, lr
    ldr     r5, [r0, #100]
    rsb     r6, r6, #0
    smladx  r6, r4, r5, r6
    smlsd   r10, r4, r5, r10
    smlsd   r7, r1, r5, r7
    smladx  r11, r1, r5, r11
    smlsd   r8, r2, r5, r8
    smladx  r12, r2, r5, r12
    smlsd   r9, r3, r5, r9
    smladx  lr, r3, r5, lr
    ldr     r5, [r0, #104]
    smladx  r6, r3, r5, r6
    smlsd   r10, r3, r5, r10
    rsb     r7, r7, #0
    smladx  r7, r4, r5, r7
    smlsd   r11, r4, r5, r11
    smlsd   r8, r1, r5, r8
    smladx  r12, r1, r5, r12
    smlsd   r9, r2, r5, r9
    smladx  lr, r2, r5, lr
    ldr     r5, [r0, #108]
    smladx  r6, r2, r5, r6
    smlsd   r10, r2, r5, r10
    smladx  r7, r3, r5, r7
    smlsd   r11, r3, r5, r11
    rsb     r8, r8, #0
    smladx  r8, r4, r5, r8
    smlsd   r12, r4, r5, r12
    smlsd   r9, r1, r5, r9
    smladx  lr, r1, r5, lr
    ldr     r1, [r0, #48]
    ldr     r2, [r0, #52]
    ldr     r3, [r0, #56]
    ldr     r4, [r0, #60]
    ldr     r5, [r0, #124]
    smladx  r6, r2, r5, r6
    smlsd   r10, r2, r5, r10
    smladx  r7, r3, r5, r7
    smlsd   r11, r3, r5, r11
    smladx  r8, r4, r5, r8
    smlsd   r12, r4, r5, r12
    smlsd   r9, r1, r5, r9
    smladx  lr, r1, r5, lr
    ldr     r5, [r0, #120]
    smladx  r6, r3, r5, r6
    smlsd   r10, r3, r5, r10
    smladx  r7, r4, r5, r7
    smlsd   r11, r4, r5, r11
    rsb     r8, r8, #0
    smlsd   r8, r1, r5, r8
    smladx  r12, r1, r5, r12
    smlsd   r9, r2, r5, r9
    smladx  lr, r2, r5, lr
    ldr     r5, [r0, #116]
    smladx  r6, r4, r5, r6
    smlsd   r10, r4, r5, r10
    rsb     r7, r7, #0
    smlsd   r7, r1, r5, r7
    smladx  r11, r1, r5, r11
    smlsd   r8, r2, r5, r8
    smladx  r12, r2, r5, r12
    smlsd   r9, r3, r5, r9
    smladx  lr, r3, r5, lr
    ldr     r5, [r0, #112]
    rsb     r6, r6, #0
    smlsd   r6, r1, r5, r6
    smladx  r10, r1, r5, r10
    smlsd   r7, r2, r5, r7
    smladx  r11, r2, r5, r11
    smlsd   r8, r3, r5, r8
    smladx  r12, r3, r5, r12
    smlsd   r9, r4, r5, r9
    smladx  lr, r4, r5, lr
    strh    lr, [r0, #14]
    strh    r9, [r0, #12]
    strh    r12, [r0, #10]
    strh    r8, [r0, #8]
    strh    r11, [r0, #6]
    strh    r7, [r0, #4]
    strh    r10, [r0, #2]
    strh    r6, [r0], #BLOCK
    vmov    r1, s0
    cmp     r0, r1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(multiply_m4)
#endif

// r0 multiplier, r1 turns left, r2-r9 zero.
begin_function KPQC_NAME(wipe_multiplier_m4)
    push    {r4-r11, lr}
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    movs    r8, #0
    movs    r9, #0
    // The blocks and the 1,536 bytes of scratch, 384 bytes a turn.
    movs    r1, #(96 * BLOCK + 1536) / 384
1:
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    stm     r0!, {r2-r9}
    subs    r1, #1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(wipe_multiplier_m4)
