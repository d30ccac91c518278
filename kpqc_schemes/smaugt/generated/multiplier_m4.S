// Written by kpqc_schemes.smaugt.generate; change that and run `make generate`.
// No function here touches a byte string with an instruction that needs alignment.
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
    ldr     r7, [r1, #8]
    ldr     r5, [r1, #136]
    ldr     r8, [r1, #264]
    ldr     r6, [r1, #392]
    ldr     r3, [r1, #12]
    ldr     r11, [r1, #140]
    ldr     r4, [r1, #268]
    ldr     r9, [r1, #396]
    str     r10, [r1, #1284]
    sadd16  r10, r7, r8
    ssub16  r8, r7, r8
    sadd16  r7, r5, r6
    ssub16  r6, r5, r6
    sadd16  r5, r10, r7
    ssub16  r7, r10, r7
    sasx    r10, r8, r6
    ssax    r6, r8, r6
    sadd16  r8, r3, r4
    ssub16  r4, r3, r4
    sadd16  r3, r11, r9
    ssub16  r9, r11, r9
    sadd16  r11, r8, r3
    ssub16  r3, r8, r3
    sasx    r8, r4, r9
    ssax    r9, r4, r9
    str     r5, [r1, #520]
    str     r10, [r1, #776]
    str     r7, [r1, #1032]
    str     r6, [r1, #1288]
    str     r11, [r1, #524]
    str     r8, [r1, #780]
    str     r3, [r1, #1036]
    ldr     r3, [r1, #16]
    ldr     r8, [r1, #144]
    ldr     r11, [r1, #272]
    ldr     r6, [r1, #400]
    ldr     r7, [r1, #20]
    ldr     r10, [r1, #148]
    ldr     r5, [r1, #276]
    ldr     r4, [r1, #404]
    str     r9, [r1, #1292]
    sadd16  r9, r3, r11
    ssub16  r11, r3, r11
    sadd16  r3, r8, r6
    ssub16  r6, r8, r6
    sadd16  r8, r9, r3
    ssub16  r3, r9, r3
    sasx    r9, r11, r6
    ssax    r6, r11, r6
    sadd16  r11, r7, r5
    ssub16  r5, r7, r5
    sadd16  r7, r10, r4
    ssub16  r4, r10, r4
    sadd16  r10, r11, r7
    ssub16  r7, r11, r7
    sasx    r11, r5, r4
    ssax    r4, r5, r4
    str     r8, [r1, #528]
    str     r9, [r1, #784]
    str     r3, [r1, #1040]
    str     r6, [r1, #1296]
    str     r10, [r1, #532]
    str     r11, [r1, #788]
    str     r7, [r1, #1044]
    ldr     r7, [r1, #24]
    ldr     r11, [r1, #152]
    ldr     r10, [r1, #280]
    ldr     r6, [r1, #408]
    ldr     r3, [r1, #28]
    ldr     r9, [r1, #156]
    ldr     r8, [r1, #284]
    ldr     r5, [r1, #412]
    str     r4, [r1, #1300]
    sadd16  r4, r7, r10
    ssub16  r10, r7, r10
    sadd16  r7, r11, r6
    ssub16  r6, r11, r6
    sadd16  r11, r4, r7
    ssub16  r7, r4, r7
    sasx    r4, r10, r6
    ssax    r6, r10, r6
    sadd16  r10, r3, r8
    ssub16  r8, r3, r8
    sadd16  r3, r9, r5
    ssub16  r5, r9, r5
    sadd16  r9, r10, r3
    ssub16  r3, r10, r3
    sasx    r10, r8, r5
    ssax    r5, r8, r5
    str     r11, [r1, #536]
    str     r4, [r1, #792]
    str     r7, [r1, #1048]
    str     r6, [r1, #1304]
    str     r9, [r1, #540]
    str     r10, [r1, #796]
    str     r3, [r1, #1052]
    ldr     r3, [r1]
    ldr     r10, [r1, #144]
    ldr     r9, [r1, #256]
    ldr     r6, [r1, #400]
    ldr     r7, [r1, #4]
    ldr     r4, [r1, #148]
    ldr     r11, [r1, #260]
    ldr     r8, [r1, #404]
    str     r5, [r1, #1308]
    sasx    r5, r3, r9
    ssax    r9, r3, r9
    sasx    r3, r10, r6
    ssax    r6, r10, r6
    sasx    r10, r5, r3
    ssax    r3, r5, r3
    ssub16  r5, r9, r6
    sadd16  r6, r9, r6
    sasx    r9, r7, r11
    ssax    r11, r7, r11
    sasx    r7, r4, r8
    ssax    r8, r4, r8
    sasx    r4, r9, r7
    ssax    r7, r9, r7
    ssub16  r9, r11, r8
    sadd16  r8, r11, r8
    str     r10, [r1, #640]
    str     r5, [r1, #896]
    str     r3, [r1, #1152]
    str     r6, [r1, #1408]
    str     r4, [r1, #644]
    str     r9, [r1, #900]
    str     r7, [r1, #1156]
    ldr     r7, [r1, #8]
    ldr     r9, [r1, #152]
    ldr     r4, [r1, #264]
    ldr     r6, [r1, #408]
    ldr     r3, [r1, #12]
    ldr     r5, [r1, #156]
    ldr     r10, [r1, #268]
    ldr     r11, [r1, #412]
    str     r8, [r1, #1412]
    sasx    r8, r7, r4
    ssax    r4, r7, r4
    sasx    r7, r9, r6
    ssax    r6, r9, r6
    sasx    r9, r8, r7
    ssax    r7, r8, r7
    ssub16  r8, r4, r6
    sadd16  r6, r4, r6
    sasx    r4, r3, r10
    ssax    r10, r3, r10
    sasx    r3, r5, r11
    ssax    r11, r5, r11
    sasx    r5, r4, r3
    ssax    r3, r4, r3
    ssub16  r4, r10, r11
    sadd16  r11, r10, r11
    str     r9, [r1, #648]
    str     r8, [r1, #904]
    str     r7, [r1, #1160]
    str     r6, [r1, #1416]
    str     r5, [r1, #652]
    str     r4, [r1, #908]
    str     r3, [r1, #1164]
    ldr     r3, [r1, #16]
    ldr     r4, [r1, #128]
    ldr     r5, [r1, #272]
    ldr     r6, [r1, #384]
    ldr     r7, [r1, #20]
    ldr     r8, [r1, #132]
    ldr     r9, [r1, #276]
    ldr     r10, [r1, #388]
    str     r11, [r1, #1420]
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
    ldr     r7, [r1, #24]
    ldr     r5, [r1, #136]
    ldr     r8, [r1, #280]
    ldr     r6, [r1, #392]
    ldr     r3, [r1, #28]
    ldr     r11, [r1, #140]
    ldr     r4, [r1, #284]
    ldr     r9, [r1, #396]
    str     r10, [r1, #1428]
    sasx    r10, r7, r8
    ssax    r8, r7, r8
    sasx    r7, r5, r6
    ssax    r6, r5, r6
    sadd16  r5, r10, r7
    ssub16  r7, r10, r7
    sasx    r10, r8, r6
    ssax    r6, r8, r6
    sasx    r8, r3, r4
    ssax    r4, r3, r4
    sasx    r3, r11, r9
    ssax    r9, r11, r9
    sadd16  r11, r8, r3
    ssub16  r3, r8, r3
    sasx    r8, r4, r9
    ssax    r9, r4, r9
    str     r5, [r1, #664]
    str     r10, [r1, #920]
    str     r7, [r1, #1176]
    str     r6, [r1, #1432]
    str     r11, [r1, #668]
    str     r8, [r1, #924]
    str     r3, [r1, #1180]
    str     r9, [r1, #1436]
    adds    r1, #32
    subs    r2, #1
    bne     1b
    add     r1, r1, #384
    // Group 0
    ldr     r9, [r1]
    ldr     r3, [r1, #32]
    ldr     r8, [r1, #64]
    ldr     r11, [r1, #96]
    ldr     r6, [r1, #4]
    ldr     r7, [r1, #36]
    ldr     r10, [r1, #68]
    ldr     r5, [r1, #100]
    sadd16  r4, r9, r8
    ssub16  r8, r9, r8
    sadd16  r9, r3, r11
    ssub16  r11, r3, r11
    sadd16  r3, r4, r9
    ssub16  r9, r4, r9
    sasx    r4, r8, r11
    ssax    r11, r8, r11
    sadd16  r8, r6, r10
    ssub16  r10, r6, r10
    sadd16  r6, r7, r5
    ssub16  r5, r7, r5
    sadd16  r7, r8, r6
    ssub16  r6, r8, r6
    sasx    r8, r10, r5
    ssax    r5, r10, r5
    str     r3, [r0, #0 * BLOCK + 0]
    sadd16  r3, r3, r7
    str     r7, [r0, #1 * BLOCK + 0]
    str     r3, [r0, #2 * BLOCK + 0]
    str     r4, [r0, #3 * BLOCK + 0]
    sadd16  r4, r4, r8
    str     r8, [r0, #4 * BLOCK + 0]
    str     r4, [r0, #5 * BLOCK + 0]
    str     r9, [r0, #6 * BLOCK + 0]
    sadd16  r9, r9, r6
    str     r6, [r0, #7 * BLOCK + 0]
    str     r9, [r0, #8 * BLOCK + 0]
    str     r11, [r0, #9 * BLOCK + 0]
    sadd16  r11, r11, r5
    ldr     r9, [r1, #8]
    ldr     r6, [r1, #40]
    ldr     r4, [r1, #72]
    ldr     r8, [r1, #104]
    ldr     r3, [r1, #12]
    ldr     r7, [r1, #44]
    ldr     r10, [r1, #76]
    ldr     r12, [r1, #108]
    str     r5, [r0, #10 * BLOCK + 0]
    str     r11, [r0, #11 * BLOCK + 0]
    sadd16  r11, r9, r4
    ssub16  r4, r9, r4
    sadd16  r9, r6, r8
    ssub16  r8, r6, r8
    sadd16  r6, r11, r9
    ssub16  r9, r11, r9
    sasx    r11, r4, r8
    ssax    r8, r4, r8
    sadd16  r4, r3, r10
    ssub16  r10, r3, r10
    sadd16  r3, r7, r12
    ssub16  r12, r7, r12
    sadd16  r7, r4, r3
    ssub16  r3, r4, r3
    sasx    r4, r10, r12
    ssax    r12, r10, r12
    str     r6, [r0, #0 * BLOCK + 4]
    sadd16  r6, r6, r7
    str     r7, [r0, #1 * BLOCK + 4]
    str     r6, [r0, #2 * BLOCK + 4]
    str     r11, [r0, #3 * BLOCK + 4]
    sadd16  r11, r11, r4
    str     r4, [r0, #4 * BLOCK + 4]
    str     r11, [r0, #5 * BLOCK + 4]
    str     r9, [r0, #6 * BLOCK + 4]
    sadd16  r9, r9, r3
    str     r3, [r0, #7 * BLOCK + 4]
    str     r9, [r0, #8 * BLOCK + 4]
    str     r8, [r0, #9 * BLOCK + 4]
    sadd16  r8, r8, r12
    ldr     r9, [r1, #16]
    ldr     r3, [r1, #48]
    ldr     r11, [r1, #80]
    ldr     r4, [r1, #112]
    ldr     r6, [r1, #20]
    ldr     r7, [r1, #52]
    ldr     r10, [r1, #84]
    ldr     r5, [r1, #116]
    str     r12, [r0, #10 * BLOCK + 4]
    str     r8, [r0, #11 * BLOCK + 4]
    sadd16  r8, r9, r11
    ssub16  r11, r9, r11
    sadd16  r9, r3, r4
    ssub16  r4, r3, r4
    sadd16  r3, r8, r9
    ssub16  r9, r8, r9
    sasx    r8, r11, r4
    ssax    r4, r11, r4
    sadd16  r11, r6, r10
    ssub16  r10, r6, r10
    sadd16  r6, r7, r5
    ssub16  r5, r7, r5
    sadd16  r7, r11, r6
    ssub16  r6, r11, r6
    sasx    r11, r10, r5
    ssax    r5, r10, r5
    str     r3, [r0, #0 * BLOCK + 8]
    sadd16  r3, r3, r7
    str     r7, [r0, #1 * BLOCK + 8]
    str     r3, [r0, #2 * BLOCK + 8]
    str     r8, [r0, #3 * BLOCK + 8]
    sadd16  r8, r8, r11
    str     r11, [r0, #4 * BLOCK + 8]
    str     r8, [r0, #5 * BLOCK + 8]
    str     r9, [r0, #6 * BLOCK + 8]
    sadd16  r9, r9, r6
    str     r6, [r0, #7 * BLOCK + 8]
    str     r9, [r0, #8 * BLOCK + 8]
    str     r4, [r0, #9 * BLOCK + 8]
    sadd16  r4, r4, r5
    ldr     r9, [r1, #24]
    ldr     r6, [r1, #56]
    ldr     r8, [r1, #88]
    ldr     r11, [r1, #120]
    ldr     r3, [r1, #28]
    ldr     r7, [r1, #60]
    ldr     r10, [r1, #92]
    ldr     r12, [r1, #124]
    str     r5, [r0, #10 * BLOCK + 8]
    str     r4, [r0, #11 * BLOCK + 8]
    sadd16  r4, r9, r8
    ssub16  r8, r9, r8
    sadd16  r9, r6, r11
    ssub16  r11, r6, r11
    sadd16  r6, r4, r9
    ssub16  r9, r4, r9
    sasx    r4, r8, r11
    ssax    r11, r8, r11
    sadd16  r8, r3, r10
    ssub16  r10, r3, r10
    sadd16  r3, r7, r12
    ssub16  r12, r7, r12
    sadd16  r7, r8, r3
    ssub16  r3, r8, r3
    sasx    r8, r10, r12
    ssax    r12, r10, r12
    str     r6, [r0, #0 * BLOCK + 12]
    sadd16  r6, r6, r7
    str     r7, [r0, #1 * BLOCK + 12]
    str     r6, [r0, #2 * BLOCK + 12]
    str     r4, [r0, #3 * BLOCK + 12]
    sadd16  r4, r4, r8
    str     r8, [r0, #4 * BLOCK + 12]
    str     r4, [r0, #5 * BLOCK + 12]
    str     r9, [r0, #6 * BLOCK + 12]
    sadd16  r9, r9, r3
    str     r3, [r0, #7 * BLOCK + 12]
    str     r9, [r0, #8 * BLOCK + 12]
    str     r11, [r0, #9 * BLOCK + 12]
    sadd16  r11, r11, r12
    str     r12, [r0, #10 * BLOCK + 12]
    str     r11, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 1
    ldr     r11, [r1]
    ldr     r12, [r1, #60]
    ldr     r9, [r1, #88]
    ldr     r3, [r1, #116]
    ldr     r4, [r1, #4]
    ldr     r8, [r1, #32]
    ldr     r6, [r1, #92]
    ldr     r7, [r1, #120]
    sasx    r10, r11, r9
    ssax    r9, r11, r9
    sadd16  r11, r12, r3
    ssub16  r3, r12, r3
    sasx    r12, r10, r11
    ssax    r11, r10, r11
    ssub16  r10, r9, r3
    sadd16  r3, r9, r3
    sasx    r9, r4, r6
    ssax    r6, r4, r6
    sasx    r4, r8, r7
    ssax    r7, r8, r7
    sadd16  r8, r9, r4
    ssub16  r4, r9, r4
    sasx    r9, r6, r7
    ssax    r7, r6, r7
    str     r12, [r0, #0 * BLOCK + 0]
    sadd16  r12, r12, r8
    str     r8, [r0, #1 * BLOCK + 0]
    str     r12, [r0, #2 * BLOCK + 0]
    str     r10, [r0, #3 * BLOCK + 0]
    sadd16  r10, r10, r9
    str     r9, [r0, #4 * BLOCK + 0]
    str     r10, [r0, #5 * BLOCK + 0]
    str     r11, [r0, #6 * BLOCK + 0]
    sadd16  r11, r11, r4
    str     r4, [r0, #7 * BLOCK + 0]
    str     r11, [r0, #8 * BLOCK + 0]
    str     r3, [r0, #9 * BLOCK + 0]
    sadd16  r3, r3, r7
    ldr     r11, [r1, #8]
    ldr     r4, [r1, #36]
    ldr     r10, [r1, #64]
    ldr     r9, [r1, #124]
    ldr     r12, [r1, #12]
    ldr     r8, [r1, #40]
    ldr     r6, [r1, #68]
    ldr     r5, [r1, #96]
    str     r7, [r0, #10 * BLOCK + 0]
    str     r3, [r0, #11 * BLOCK + 0]
    sadd16  r3, r11, r10
    ssub16  r10, r11, r10
    sasx    r11, r4, r9
    ssax    r9, r4, r9
    sadd16  r4, r3, r11
    ssub16  r11, r3, r11
    sasx    r3, r10, r9
    ssax    r9, r10, r9
    sadd16  r10, r12, r6
    ssub16  r6, r12, r6
    sadd16  r12, r8, r5
    ssub16  r5, r8, r5
    sadd16  r8, r10, r12
    ssub16  r12, r10, r12
    sasx    r10, r6, r5
    ssax    r5, r6, r5
    str     r4, [r0, #0 * BLOCK + 4]
    sadd16  r4, r4, r8
    str     r8, [r0, #1 * BLOCK + 4]
    str     r4, [r0, #2 * BLOCK + 4]
    str     r3, [r0, #3 * BLOCK + 4]
    sadd16  r3, r3, r10
    str     r10, [r0, #4 * BLOCK + 4]
    str     r3, [r0, #5 * BLOCK + 4]
    str     r11, [r0, #6 * BLOCK + 4]
    sadd16  r11, r11, r12
    str     r12, [r0, #7 * BLOCK + 4]
    str     r11, [r0, #8 * BLOCK + 4]
    str     r9, [r0, #9 * BLOCK + 4]
    sadd16  r9, r9, r5
    ldr     r11, [r1, #16]
    ldr     r12, [r1, #44]
    ldr     r3, [r1, #72]
    ldr     r10, [r1, #100]
    ldr     r4, [r1, #20]
    ldr     r8, [r1, #48]
    ldr     r6, [r1, #76]
    ldr     r7, [r1, #104]
    str     r5, [r0, #10 * BLOCK + 4]
    str     r9, [r0, #11 * BLOCK + 4]
    sadd16  r9, r11, r3
    ssub16  r3, r11, r3
    sadd16  r11, r12, r10
    ssub16  r10, r12, r10
    sadd16  r12, r9, r11
    ssub16  r11, r9, r11
    sasx    r9, r3, r10
    ssax    r10, r3, r10
    sadd16  r3, r4, r6
    ssub16  r6, r4, r6
    sadd16  r4, r8, r7
    ssub16  r7, r8, r7
    sadd16  r8, r3, r4
    ssub16  r4, r3, r4
    sasx    r3, r6, r7
    ssax    r7, r6, r7
    str     r12, [r0, #0 * BLOCK + 8]
    sadd16  r12, r12, r8
    str     r8, [r0, #1 * BLOCK + 8]
    str     r12, [r0, #2 * BLOCK + 8]
    str     r9, [r0, #3 * BLOCK + 8]
    sadd16  r9, r9, r3
    str     r3, [r0, #4 * BLOCK + 8]
    str     r9, [r0, #5 * BLOCK + 8]
    str     r11, [r0, #6 * BLOCK + 8]
    sadd16  r11, r11, r4
    str     r4, [r0, #7 * BLOCK + 8]
    str     r11, [r0, #8 * BLOCK + 8]
    str     r10, [r0, #9 * BLOCK + 8]
    sadd16  r10, r10, r7
    ldr     r11, [r1, #24]
    ldr     r4, [r1, #52]
    ldr     r9, [r1, #80]
    ldr     r3, [r1, #108]
    ldr     r12, [r1, #28]
    ldr     r8, [r1, #56]
    ldr     r6, [r1, #84]
    ldr     r5, [r1, #112]
    str     r7, [r0, #10 * BLOCK + 8]
    str     r10, [r0, #11 * BLOCK + 8]
    sadd16  r10, r11, r9
    ssub16  r9, r11, r9
    sadd16  r11, r4, r3
    ssub16  r3, r4, r3
    sadd16  r4, r10, r11
    ssub16  r11, r10, r11
    sasx    r10, r9, r3
    ssax    r3, r9, r3
    sadd16  r9, r12, r6
    ssub16  r6, r12, r6
    sadd16  r12, r8, r5
    ssub16  r5, r8, r5
    sadd16  r8, r9, r12
    ssub16  r12, r9, r12
    sasx    r9, r6, r5
    ssax    r5, r6, r5
    str     r4, [r0, #0 * BLOCK + 12]
    sadd16  r4, r4, r8
    str     r8, [r0, #1 * BLOCK + 12]
    str     r4, [r0, #2 * BLOCK + 12]
    str     r10, [r0, #3 * BLOCK + 12]
    sadd16  r10, r10, r9
    str     r9, [r0, #4 * BLOCK + 12]
    str     r10, [r0, #5 * BLOCK + 12]
    str     r11, [r0, #6 * BLOCK + 12]
    sadd16  r11, r11, r12
    str     r12, [r0, #7 * BLOCK + 12]
    str     r11, [r0, #8 * BLOCK + 12]
    str     r3, [r0, #9 * BLOCK + 12]
    sadd16  r3, r3, r5
    str     r5, [r0, #10 * BLOCK + 12]
    str     r3, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 2
    ldr     r3, [r1]
    ldr     r5, [r1, #56]
    ldr     r11, [r1, #80]
    ldr     r12, [r1, #104]
    ldr     r10, [r1, #4]
    ldr     r9, [r1, #60]
    ldr     r4, [r1, #84]
    ldr     r8, [r1, #108]
    sasx    r6, r3, r11
    ssax    r11, r3, r11
    sadd16  r3, r5, r12
    ssub16  r12, r5, r12
    sasx    r5, r6, r3
    ssax    r3, r6, r3
    ssub16  r6, r11, r12
    sadd16  r12, r11, r12
    sasx    r11, r10, r4
    ssax    r4, r10, r4
    sadd16  r10, r9, r8
    ssub16  r8, r9, r8
    sasx    r9, r11, r10
    ssax    r10, r11, r10
    ssub16  r11, r4, r8
    sadd16  r8, r4, r8
    str     r5, [r0, #0 * BLOCK + 0]
    sadd16  r5, r5, r9
    str     r9, [r0, #1 * BLOCK + 0]
    str     r5, [r0, #2 * BLOCK + 0]
    str     r6, [r0, #3 * BLOCK + 0]
    sadd16  r6, r6, r11
    str     r11, [r0, #4 * BLOCK + 0]
    str     r6, [r0, #5 * BLOCK + 0]
    str     r3, [r0, #6 * BLOCK + 0]
    sadd16  r3, r3, r10
    str     r10, [r0, #7 * BLOCK + 0]
    str     r3, [r0, #8 * BLOCK + 0]
    str     r12, [r0, #9 * BLOCK + 0]
    sadd16  r12, r12, r8
    ldr     r3, [r1, #8]
    ldr     r10, [r1, #32]
    ldr     r6, [r1, #88]
    ldr     r11, [r1, #112]
    ldr     r5, [r1, #12]
    ldr     r9, [r1, #36]
    ldr     r4, [r1, #92]
    ldr     r7, [r1, #116]
    str     r8, [r0, #10 * BLOCK + 0]
    str     r12, [r0, #11 * BLOCK + 0]
    sasx    r12, r3, r6
    ssax    r6, r3, r6
    sasx    r3, r10, r11
    ssax    r11, r10, r11
    sadd16  r10, r12, r3
    ssub16  r3, r12, r3
    sasx    r12, r6, r11
    ssax    r11, r6, r11
    sasx    r6, r5, r4
    ssax    r4, r5, r4
    sasx    r5, r9, r7
    ssax    r7, r9, r7
    sadd16  r9, r6, r5
    ssub16  r5, r6, r5
    sasx    r6, r4, r7
    ssax    r7, r4, r7
    str     r10, [r0, #0 * BLOCK + 4]
    sadd16  r10, r10, r9
    str     r9, [r0, #1 * BLOCK + 4]
    str     r10, [r0, #2 * BLOCK + 4]
    str     r12, [r0, #3 * BLOCK + 4]
    sadd16  r12, r12, r6
    str     r6, [r0, #4 * BLOCK + 4]
    str     r12, [r0, #5 * BLOCK + 4]
    str     r3, [r0, #6 * BLOCK + 4]
    sadd16  r3, r3, r5
    str     r5, [r0, #7 * BLOCK + 4]
    str     r3, [r0, #8 * BLOCK + 4]
    str     r11, [r0, #9 * BLOCK + 4]
    sadd16  r11, r11, r7
    ldr     r3, [r1, #16]
    ldr     r5, [r1, #40]
    ldr     r12, [r1, #64]
    ldr     r6, [r1, #120]
    ldr     r10, [r1, #20]
    ldr     r9, [r1, #44]
    ldr     r4, [r1, #68]
    ldr     r8, [r1, #124]
    str     r7, [r0, #10 * BLOCK + 4]
    str     r11, [r0, #11 * BLOCK + 4]
    sadd16  r11, r3, r12
    ssub16  r12, r3, r12
    sasx    r3, r5, r6
    ssax    r6, r5, r6
    sadd16  r5, r11, r3
    ssub16  r3, r11, r3
    sasx    r11, r12, r6
    ssax    r6, r12, r6
    sadd16  r12, r10, r4
    ssub16  r4, r10, r4
    sasx    r10, r9, r8
    ssax    r8, r9, r8
    sadd16  r9, r12, r10
    ssub16  r10, r12, r10
    sasx    r12, r4, r8
    ssax    r8, r4, r8
    str     r5, [r0, #0 * BLOCK + 8]
    sadd16  r5, r5, r9
    str     r9, [r0, #1 * BLOCK + 8]
    str     r5, [r0, #2 * BLOCK + 8]
    str     r11, [r0, #3 * BLOCK + 8]
    sadd16  r11, r11, r12
    str     r12, [r0, #4 * BLOCK + 8]
    str     r11, [r0, #5 * BLOCK + 8]
    str     r3, [r0, #6 * BLOCK + 8]
    sadd16  r3, r3, r10
    str     r10, [r0, #7 * BLOCK + 8]
    str     r3, [r0, #8 * BLOCK + 8]
    str     r6, [r0, #9 * BLOCK + 8]
    sadd16  r6, r6, r8
    ldr     r3, [r1, #24]
    ldr     r10, [r1, #48]
    ldr     r11, [r1, #72]
    ldr     r12, [r1, #96]
    ldr     r5, [r1, #28]
    ldr     r9, [r1, #52]
    ldr     r4, [r1, #76]
    ldr     r7, [r1, #100]
    str     r8, [r0, #10 * BLOCK + 8]
    str     r6, [r0, #11 * BLOCK + 8]
    sadd16  r6, r3, r11
    ssub16  r11, r3, r11
    sadd16  r3, r10, r12
    ssub16  r12, r10, r12
    sadd16  r10, r6, r3
    ssub16  r3, r6, r3
    sasx    r6, r11, r12
    ssax    r12, r11, r12
    sadd16  r11, r5, r4
    ssub16  r4, r5, r4
    sadd16  r5, r9, r7
    ssub16  r7, r9, r7
    sadd16  r9, r11, r5
    ssub16  r5, r11, r5
    sasx    r11, r4, r7
    ssax    r7, r4, r7
    str     r10, [r0, #0 * BLOCK + 12]
    sadd16  r10, r10, r9
    str     r9, [r0, #1 * BLOCK + 12]
    str     r10, [r0, #2 * BLOCK + 12]
    str     r6, [r0, #3 * BLOCK + 12]
    sadd16  r6, r6, r11
    str     r11, [r0, #4 * BLOCK + 12]
    str     r6, [r0, #5 * BLOCK + 12]
    str     r3, [r0, #6 * BLOCK + 12]
    sadd16  r3, r3, r5
    str     r5, [r0, #7 * BLOCK + 12]
    str     r3, [r0, #8 * BLOCK + 12]
    str     r12, [r0, #9 * BLOCK + 12]
    sadd16  r12, r12, r7
    str     r7, [r0, #10 * BLOCK + 12]
    str     r12, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 3
    ldr     r12, [r1]
    ldr     r7, [r1, #52]
    ldr     r3, [r1, #72]
    ldr     r5, [r1, #124]
    ldr     r6, [r1, #4]
    ldr     r11, [r1, #56]
    ldr     r10, [r1, #76]
    ldr     r9, [r1, #96]
    sasx    r4, r12, r3
    ssax    r3, r12, r3
    sasx    r12, r7, r5
    ssax    r5, r7, r5
    sasx    r7, r4, r12
    ssax    r12, r4, r12
    ssub16  r4, r3, r5
    sadd16  r5, r3, r5
    sasx    r3, r6, r10
    ssax    r10, r6, r10
    sadd16  r6, r11, r9
    ssub16  r9, r11, r9
    sasx    r11, r3, r6
    ssax    r6, r3, r6
    ssub16  r3, r10, r9
    sadd16  r9, r10, r9
    str     r7, [r0, #0 * BLOCK + 0]
    sadd16  r7, r7, r11
    str     r11, [r0, #1 * BLOCK + 0]
    str     r7, [r0, #2 * BLOCK + 0]
    str     r4, [r0, #3 * BLOCK + 0]
    sadd16  r4, r4, r3
    str     r3, [r0, #4 * BLOCK + 0]
    str     r4, [r0, #5 * BLOCK + 0]
    str     r12, [r0, #6 * BLOCK + 0]
    sadd16  r12, r12, r6
    str     r6, [r0, #7 * BLOCK + 0]
    str     r12, [r0, #8 * BLOCK + 0]
    str     r5, [r0, #9 * BLOCK + 0]
    sadd16  r5, r5, r9
    ldr     r12, [r1, #8]
    ldr     r6, [r1, #60]
    ldr     r4, [r1, #80]
    ldr     r3, [r1, #100]
    ldr     r7, [r1, #12]
    ldr     r11, [r1, #32]
    ldr     r10, [r1, #84]
    ldr     r8, [r1, #104]
    str     r9, [r0, #10 * BLOCK + 0]
    str     r5, [r0, #11 * BLOCK + 0]
    sasx    r5, r12, r4
    ssax    r4, r12, r4
    sadd16  r12, r6, r3
    ssub16  r3, r6, r3
    sasx    r6, r5, r12
    ssax    r12, r5, r12
    ssub16  r5, r4, r3
    sadd16  r3, r4, r3
    sasx    r4, r7, r10
    ssax    r10, r7, r10
    sasx    r7, r11, r8
    ssax    r8, r11, r8
    sadd16  r11, r4, r7
    ssub16  r7, r4, r7
    sasx    r4, r10, r8
    ssax    r8, r10, r8
    str     r6, [r0, #0 * BLOCK + 4]
    sadd16  r6, r6, r11
    str     r11, [r0, #1 * BLOCK + 4]
    str     r6, [r0, #2 * BLOCK + 4]
    str     r5, [r0, #3 * BLOCK + 4]
    sadd16  r5, r5, r4
    str     r4, [r0, #4 * BLOCK + 4]
    str     r5, [r0, #5 * BLOCK + 4]
    str     r12, [r0, #6 * BLOCK + 4]
    sadd16  r12, r12, r7
    str     r7, [r0, #7 * BLOCK + 4]
    str     r12, [r0, #8 * BLOCK + 4]
    str     r3, [r0, #9 * BLOCK + 4]
    sadd16  r3, r3, r8
    ldr     r12, [r1, #16]
    ldr     r7, [r1, #36]
    ldr     r5, [r1, #88]
    ldr     r4, [r1, #108]
    ldr     r6, [r1, #20]
    ldr     r11, [r1, #40]
    ldr     r10, [r1, #92]
    ldr     r9, [r1, #112]
    str     r8, [r0, #10 * BLOCK + 4]
    str     r3, [r0, #11 * BLOCK + 4]
    sasx    r3, r12, r5
    ssax    r5, r12, r5
    sasx    r12, r7, r4
    ssax    r4, r7, r4
    sadd16  r7, r3, r12
    ssub16  r12, r3, r12
    sasx    r3, r5, r4
    ssax    r4, r5, r4
    sasx    r5, r6, r10
    ssax    r10, r6, r10
    sasx    r6, r11, r9
    ssax    r9, r11, r9
    sadd16  r11, r5, r6
    ssub16  r6, r5, r6
    sasx    r5, r10, r9
    ssax    r9, r10, r9
    str     r7, [r0, #0 * BLOCK + 8]
    sadd16  r7, r7, r11
    str     r11, [r0, #1 * BLOCK + 8]
    str     r7, [r0, #2 * BLOCK + 8]
    str     r3, [r0, #3 * BLOCK + 8]
    sadd16  r3, r3, r5
    str     r5, [r0, #4 * BLOCK + 8]
    str     r3, [r0, #5 * BLOCK + 8]
    str     r12, [r0, #6 * BLOCK + 8]
    sadd16  r12, r12, r6
    str     r6, [r0, #7 * BLOCK + 8]
    str     r12, [r0, #8 * BLOCK + 8]
    str     r4, [r0, #9 * BLOCK + 8]
    sadd16  r4, r4, r9
    ldr     r12, [r1, #24]
    ldr     r6, [r1, #44]
    ldr     r3, [r1, #64]
    ldr     r5, [r1, #116]
    ldr     r7, [r1, #28]
    ldr     r11, [r1, #48]
    ldr     r10, [r1, #68]
    ldr     r8, [r1, #120]
    str     r9, [r0, #10 * BLOCK + 8]
    str     r4, [r0, #11 * BLOCK + 8]
    sadd16  r4, r12, r3
    ssub16  r3, r12, r3
    sasx    r12, r6, r5
    ssax    r5, r6, r5
    sadd16  r6, r4, r12
    ssub16  r12, r4, r12
    sasx    r4, r3, r5
    ssax    r5, r3, r5
    sadd16  r3, r7, r10
    ssub16  r10, r7, r10
    sasx    r7, r11, r8
    ssax    r8, r11, r8
    sadd16  r11, r3, r7
    ssub16  r7, r3, r7
    sasx    r3, r10, r8
    ssax    r8, r10, r8
    str     r6, [r0, #0 * BLOCK + 12]
    sadd16  r6, r6, r11
    str     r11, [r0, #1 * BLOCK + 12]
    str     r6, [r0, #2 * BLOCK + 12]
    str     r4, [r0, #3 * BLOCK + 12]
    sadd16  r4, r4, r3
    str     r3, [r0, #4 * BLOCK + 12]
    str     r4, [r0, #5 * BLOCK + 12]
    str     r12, [r0, #6 * BLOCK + 12]
    sadd16  r12, r12, r7
    str     r7, [r0, #7 * BLOCK + 12]
    str     r12, [r0, #8 * BLOCK + 12]
    str     r5, [r0, #9 * BLOCK + 12]
    sadd16  r5, r5, r8
    str     r8, [r0, #10 * BLOCK + 12]
    str     r5, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 4
    ldr     r5, [r1]
    ldr     r8, [r1, #48]
    ldr     r12, [r1, #64]
    ldr     r7, [r1, #112]
    ldr     r4, [r1, #4]
    ldr     r3, [r1, #52]
    ldr     r6, [r1, #68]
    ldr     r11, [r1, #116]
    sasx    r10, r5, r12
    ssax    r12, r5, r12
    sasx    r5, r8, r7
    ssax    r7, r8, r7
    sasx    r8, r10, r5
    ssax    r5, r10, r5
    ssub16  r10, r12, r7
    sadd16  r7, r12, r7
    sasx    r12, r4, r6
    ssax    r6, r4, r6
    sasx    r4, r3, r11
    ssax    r11, r3, r11
    sasx    r3, r12, r4
    ssax    r4, r12, r4
    ssub16  r12, r6, r11
    sadd16  r11, r6, r11
    str     r8, [r0, #0 * BLOCK + 0]
    sadd16  r8, r8, r3
    str     r3, [r0, #1 * BLOCK + 0]
    str     r8, [r0, #2 * BLOCK + 0]
    str     r10, [r0, #3 * BLOCK + 0]
    sadd16  r10, r10, r12
    str     r12, [r0, #4 * BLOCK + 0]
    str     r10, [r0, #5 * BLOCK + 0]
    str     r5, [r0, #6 * BLOCK + 0]
    sadd16  r5, r5, r4
    str     r4, [r0, #7 * BLOCK + 0]
    str     r5, [r0, #8 * BLOCK + 0]
    str     r7, [r0, #9 * BLOCK + 0]
    sadd16  r7, r7, r11
    ldr     r5, [r1, #8]
    ldr     r4, [r1, #56]
    ldr     r10, [r1, #72]
    ldr     r12, [r1, #120]
    ldr     r8, [r1, #12]
    ldr     r3, [r1, #60]
    ldr     r6, [r1, #76]
    ldr     r9, [r1, #124]
    str     r11, [r0, #10 * BLOCK + 0]
    str     r7, [r0, #11 * BLOCK + 0]
    sasx    r7, r5, r10
    ssax    r10, r5, r10
    sasx    r5, r4, r12
    ssax    r12, r4, r12
    sasx    r4, r7, r5
    ssax    r5, r7, r5
    ssub16  r7, r10, r12
    sadd16  r12, r10, r12
    sasx    r10, r8, r6
    ssax    r6, r8, r6
    sasx    r8, r3, r9
    ssax    r9, r3, r9
    sasx    r3, r10, r8
    ssax    r8, r10, r8
    ssub16  r10, r6, r9
    sadd16  r9, r6, r9
    str     r4, [r0, #0 * BLOCK + 4]
    sadd16  r4, r4, r3
    str     r3, [r0, #1 * BLOCK + 4]
    str     r4, [r0, #2 * BLOCK + 4]
    str     r7, [r0, #3 * BLOCK + 4]
    sadd16  r7, r7, r10
    str     r10, [r0, #4 * BLOCK + 4]
    str     r7, [r0, #5 * BLOCK + 4]
    str     r5, [r0, #6 * BLOCK + 4]
    sadd16  r5, r5, r8
    str     r8, [r0, #7 * BLOCK + 4]
    str     r5, [r0, #8 * BLOCK + 4]
    str     r12, [r0, #9 * BLOCK + 4]
    sadd16  r12, r12, r9
    ldr     r5, [r1, #16]
    ldr     r8, [r1, #32]
    ldr     r7, [r1, #80]
    ldr     r10, [r1, #96]
    ldr     r4, [r1, #20]
    ldr     r3, [r1, #36]
    ldr     r6, [r1, #84]
    ldr     r11, [r1, #100]
    str     r9, [r0, #10 * BLOCK + 4]
    str     r12, [r0, #11 * BLOCK + 4]
    sasx    r12, r5, r7
    ssax    r7, r5, r7
    sasx    r5, r8, r10
    ssax    r10, r8, r10
    sadd16  r8, r12, r5
    ssub16  r5, r12, r5
    sasx    r12, r7, r10
    ssax    r10, r7, r10
    sasx    r7, r4, r6
    ssax    r6, r4, r6
    sasx    r4, r3, r11
    ssax    r11, r3, r11
    sadd16  r3, r7, r4
    ssub16  r4, r7, r4
    sasx    r7, r6, r11
    ssax    r11, r6, r11
    str     r8, [r0, #0 * BLOCK + 8]
    sadd16  r8, r8, r3
    str     r3, [r0, #1 * BLOCK + 8]
    str     r8, [r0, #2 * BLOCK + 8]
    str     r12, [r0, #3 * BLOCK + 8]
    sadd16  r12, r12, r7
    str     r7, [r0, #4 * BLOCK + 8]
    str     r12, [r0, #5 * BLOCK + 8]
    str     r5, [r0, #6 * BLOCK + 8]
    sadd16  r5, r5, r4
    str     r4, [r0, #7 * BLOCK + 8]
    str     r5, [r0, #8 * BLOCK + 8]
    str     r10, [r0, #9 * BLOCK + 8]
    sadd16  r10, r10, r11
    ldr     r5, [r1, #24]
    ldr     r4, [r1, #40]
    ldr     r12, [r1, #88]
    ldr     r7, [r1, #104]
    ldr     r8, [r1, #28]
    ldr     r3, [r1, #44]
    ldr     r6, [r1, #92]
    ldr     r9, [r1, #108]
    str     r11, [r0, #10 * BLOCK + 8]
    str     r10, [r0, #11 * BLOCK + 8]
    sasx    r10, r5, r12
    ssax    r12, r5, r12
    sasx    r5, r4, r7
    ssax    r7, r4, r7
    sadd16  r4, r10, r5
    ssub16  r5, r10, r5
    sasx    r10, r12, r7
    ssax    r7, r12, r7
    sasx    r12, r8, r6
    ssax    r6, r8, r6
    sasx    r8, r3, r9
    ssax    r9, r3, r9
    sadd16  r3, r12, r8
    ssub16  r8, r12, r8
    sasx    r12, r6, r9
    ssax    r9, r6, r9
    str     r4, [r0, #0 * BLOCK + 12]
    sadd16  r4, r4, r3
    str     r3, [r0, #1 * BLOCK + 12]
    str     r4, [r0, #2 * BLOCK + 12]
    str     r10, [r0, #3 * BLOCK + 12]
    sadd16  r10, r10, r12
    str     r12, [r0, #4 * BLOCK + 12]
    str     r10, [r0, #5 * BLOCK + 12]
    str     r5, [r0, #6 * BLOCK + 12]
    sadd16  r5, r5, r8
    str     r8, [r0, #7 * BLOCK + 12]
    str     r5, [r0, #8 * BLOCK + 12]
    str     r7, [r0, #9 * BLOCK + 12]
    sadd16  r7, r7, r9
    str     r9, [r0, #10 * BLOCK + 12]
    str     r7, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 5
    ldr     r7, [r1]
    ldr     r9, [r1, #44]
    ldr     r5, [r1, #88]
    ldr     r8, [r1, #100]
    ldr     r10, [r1, #4]
    ldr     r12, [r1, #48]
    ldr     r4, [r1, #92]
    ldr     r3, [r1, #104]
    ssub16  r6, r7, r5
    sadd16  r5, r7, r5
    sasx    r7, r9, r8
    ssax    r8, r9, r8
    sasx    r9, r6, r7
    ssax    r7, r6, r7
    ssub16  r6, r5, r8
    sadd16  r8, r5, r8
    ssub16  r5, r10, r4
    sadd16  r4, r10, r4
    sasx    r10, r12, r3
    ssax    r3, r12, r3
    sasx    r12, r5, r10
    ssax    r10, r5, r10
    ssub16  r5, r4, r3
    sadd16  r3, r4, r3
    str     r9, [r0, #0 * BLOCK + 0]
    sadd16  r9, r9, r12
    str     r12, [r0, #1 * BLOCK + 0]
    str     r9, [r0, #2 * BLOCK + 0]
    str     r6, [r0, #3 * BLOCK + 0]
    sadd16  r6, r6, r5
    str     r5, [r0, #4 * BLOCK + 0]
    str     r6, [r0, #5 * BLOCK + 0]
    str     r7, [r0, #6 * BLOCK + 0]
    sadd16  r7, r7, r10
    str     r10, [r0, #7 * BLOCK + 0]
    str     r7, [r0, #8 * BLOCK + 0]
    str     r8, [r0, #9 * BLOCK + 0]
    sadd16  r8, r8, r3
    ldr     r7, [r1, #8]
    ldr     r10, [r1, #52]
    ldr     r6, [r1, #64]
    ldr     r5, [r1, #108]
    ldr     r9, [r1, #12]
    ldr     r12, [r1, #56]
    ldr     r4, [r1, #68]
    ldr     r11, [r1, #112]
    str     r3, [r0, #10 * BLOCK + 0]
    str     r8, [r0, #11 * BLOCK + 0]
    sasx    r8, r7, r6
    ssax    r6, r7, r6
    sasx    r7, r10, r5
    ssax    r5, r10, r5
    sasx    r10, r8, r7
    ssax    r7, r8, r7
    ssub16  r8, r6, r5
    sadd16  r5, r6, r5
    sasx    r6, r9, r4
    ssax    r4, r9, r4
    sasx    r9, r12, r11
    ssax    r11, r12, r11
    sasx    r12, r6, r9
    ssax    r9, r6, r9
    ssub16  r6, r4, r11
    sadd16  r11, r4, r11
    str     r10, [r0, #0 * BLOCK + 4]
    sadd16  r10, r10, r12
    str     r12, [r0, #1 * BLOCK + 4]
    str     r10, [r0, #2 * BLOCK + 4]
    str     r8, [r0, #3 * BLOCK + 4]
    sadd16  r8, r8, r6
    str     r6, [r0, #4 * BLOCK + 4]
    str     r8, [r0, #5 * BLOCK + 4]
    str     r7, [r0, #6 * BLOCK + 4]
    sadd16  r7, r7, r9
    str     r9, [r0, #7 * BLOCK + 4]
    str     r7, [r0, #8 * BLOCK + 4]
    str     r5, [r0, #9 * BLOCK + 4]
    sadd16  r5, r5, r11
    ldr     r7, [r1, #16]
    ldr     r9, [r1, #60]
    ldr     r8, [r1, #72]
    ldr     r6, [r1, #116]
    ldr     r10, [r1, #20]
    ldr     r12, [r1, #32]
    ldr     r4, [r1, #76]
    ldr     r3, [r1, #120]
    str     r11, [r0, #10 * BLOCK + 4]
    str     r5, [r0, #11 * BLOCK + 4]
    sasx    r5, r7, r8
    ssax    r8, r7, r8
    sasx    r7, r9, r6
    ssax    r6, r9, r6
    sasx    r9, r5, r7
    ssax    r7, r5, r7
    ssub16  r5, r8, r6
    sadd16  r6, r8, r6
    sasx    r8, r10, r4
    ssax    r4, r10, r4
    ssub16  r10, r12, r3
    sadd16  r3, r12, r3
    sadd16  r12, r8, r10
    ssub16  r10, r8, r10
    sasx    r8, r4, r3
    ssax    r3, r4, r3
    str     r9, [r0, #0 * BLOCK + 8]
    sadd16  r9, r9, r12
    str     r12, [r0, #1 * BLOCK + 8]
    str     r9, [r0, #2 * BLOCK + 8]
    str     r5, [r0, #3 * BLOCK + 8]
    sadd16  r5, r5, r8
    str     r8, [r0, #4 * BLOCK + 8]
    str     r5, [r0, #5 * BLOCK + 8]
    str     r7, [r0, #6 * BLOCK + 8]
    sadd16  r7, r7, r10
    str     r10, [r0, #7 * BLOCK + 8]
    str     r7, [r0, #8 * BLOCK + 8]
    str     r6, [r0, #9 * BLOCK + 8]
    sadd16  r6, r6, r3
    ldr     r7, [r1, #24]
    ldr     r10, [r1, #36]
    ldr     r5, [r1, #80]
    ldr     r8, [r1, #124]
    ldr     r9, [r1, #28]
    ldr     r12, [r1, #40]
    ldr     r4, [r1, #84]
    ldr     r11, [r1, #96]
    str     r3, [r0, #10 * BLOCK + 8]
    str     r6, [r0, #11 * BLOCK + 8]
    sasx    r6, r7, r5
    ssax    r5, r7, r5
    ssub16  r7, r10, r8
    sadd16  r8, r10, r8
    sadd16  r10, r6, r7
    ssub16  r7, r6, r7
    sasx    r6, r5, r8
    ssax    r8, r5, r8
    sasx    r5, r9, r4
    ssax    r4, r9, r4
    sasx    r9, r12, r11
    ssax    r11, r12, r11
    sadd16  r12, r5, r9
    ssub16  r9, r5, r9
    sasx    r5, r4, r11
    ssax    r11, r4, r11
    str     r10, [r0, #0 * BLOCK + 12]
    sadd16  r10, r10, r12
    str     r12, [r0, #1 * BLOCK + 12]
    str     r10, [r0, #2 * BLOCK + 12]
    str     r6, [r0, #3 * BLOCK + 12]
    sadd16  r6, r6, r5
    str     r5, [r0, #4 * BLOCK + 12]
    str     r6, [r0, #5 * BLOCK + 12]
    str     r7, [r0, #6 * BLOCK + 12]
    sadd16  r7, r7, r9
    str     r9, [r0, #7 * BLOCK + 12]
    str     r7, [r0, #8 * BLOCK + 12]
    str     r8, [r0, #9 * BLOCK + 12]
    sadd16  r8, r8, r11
    str     r11, [r0, #10 * BLOCK + 12]
    str     r8, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 6
    ldr     r8, [r1]
    ldr     r11, [r1, #40]
    ldr     r7, [r1, #80]
    ldr     r9, [r1, #120]
    ldr     r6, [r1, #4]
    ldr     r5, [r1, #44]
    ldr     r10, [r1, #84]
    ldr     r12, [r1, #124]
    ssub16  r4, r8, r7
    sadd16  r7, r8, r7
    ssub16  r8, r11, r9
    sadd16  r9, r11, r9
    sasx    r11, r4, r8
    ssax    r8, r4, r8
    ssub16  r4, r7, r9
    sadd16  r9, r7, r9
    ssub16  r7, r6, r10
    sadd16  r10, r6, r10
    ssub16  r6, r5, r12
    sadd16  r12, r5, r12
    sasx    r5, r7, r6
    ssax    r6, r7, r6
    ssub16  r7, r10, r12
    sadd16  r12, r10, r12
    str     r11, [r0, #0 * BLOCK + 0]
    sadd16  r11, r11, r5
    str     r5, [r0, #1 * BLOCK + 0]
    str     r11, [r0, #2 * BLOCK + 0]
    str     r4, [r0, #3 * BLOCK + 0]
    sadd16  r4, r4, r7
    str     r7, [r0, #4 * BLOCK + 0]
    str     r4, [r0, #5 * BLOCK + 0]
    str     r8, [r0, #6 * BLOCK + 0]
    sadd16  r8, r8, r6
    str     r6, [r0, #7 * BLOCK + 0]
    str     r8, [r0, #8 * BLOCK + 0]
    str     r9, [r0, #9 * BLOCK + 0]
    sadd16  r9, r9, r12
    ldr     r8, [r1, #8]
    ldr     r6, [r1, #48]
    ldr     r4, [r1, #88]
    ldr     r7, [r1, #96]
    ldr     r11, [r1, #12]
    ldr     r5, [r1, #52]
    ldr     r10, [r1, #92]
    ldr     r3, [r1, #100]
    str     r12, [r0, #10 * BLOCK + 0]
    str     r9, [r0, #11 * BLOCK + 0]
    ssub16  r9, r8, r4
    sadd16  r4, r8, r4
    sasx    r8, r6, r7
    ssax    r7, r6, r7
    sasx    r6, r9, r8
    ssax    r8, r9, r8
    ssub16  r9, r4, r7
    sadd16  r7, r4, r7
    ssub16  r4, r11, r10
    sadd16  r10, r11, r10
    sasx    r11, r5, r3
    ssax    r3, r5, r3
    sasx    r5, r4, r11
    ssax    r11, r4, r11
    ssub16  r4, r10, r3
    sadd16  r3, r10, r3
    str     r6, [r0, #0 * BLOCK + 4]
    sadd16  r6, r6, r5
    str     r5, [r0, #1 * BLOCK + 4]
    str     r6, [r0, #2 * BLOCK + 4]
    str     r9, [r0, #3 * BLOCK + 4]
    sadd16  r9, r9, r4
    str     r4, [r0, #4 * BLOCK + 4]
    str     r9, [r0, #5 * BLOCK + 4]
    str     r8, [r0, #6 * BLOCK + 4]
    sadd16  r8, r8, r11
    str     r11, [r0, #7 * BLOCK + 4]
    str     r8, [r0, #8 * BLOCK + 4]
    str     r7, [r0, #9 * BLOCK + 4]
    sadd16  r7, r7, r3
    ldr     r8, [r1, #16]
    ldr     r11, [r1, #56]
    ldr     r9, [r1, #64]
    ldr     r4, [r1, #104]
    ldr     r6, [r1, #20]
    ldr     r5, [r1, #60]
    ldr     r10, [r1, #68]
    ldr     r12, [r1, #108]
    str     r3, [r0, #10 * BLOCK + 4]
    str     r7, [r0, #11 * BLOCK + 4]
    sasx    r7, r8, r9
    ssax    r9, r8, r9
    sasx    r8, r11, r4
    ssax    r4, r11, r4
    sasx    r11, r7, r8
    ssax    r8, r7, r8
    ssub16  r7, r9, r4
    sadd16  r4, r9, r4
    sasx    r9, r6, r10
    ssax    r10, r6, r10
    sasx    r6, r5, r12
    ssax    r12, r5, r12
    sasx    r5, r9, r6
    ssax    r6, r9, r6
    ssub16  r9, r10, r12
    sadd16  r12, r10, r12
    str     r11, [r0, #0 * BLOCK + 8]
    sadd16  r11, r11, r5
    str     r5, [r0, #1 * BLOCK + 8]
    str     r11, [r0, #2 * BLOCK + 8]
    str     r7, [r0, #3 * BLOCK + 8]
    sadd16  r7, r7, r9
    str     r9, [r0, #4 * BLOCK + 8]
    str     r7, [r0, #5 * BLOCK + 8]
    str     r8, [r0, #6 * BLOCK + 8]
    sadd16  r8, r8, r6
    str     r6, [r0, #7 * BLOCK + 8]
    str     r8, [r0, #8 * BLOCK + 8]
    str     r4, [r0, #9 * BLOCK + 8]
    sadd16  r4, r4, r12
    ldr     r8, [r1, #24]
    ldr     r6, [r1, #32]
    ldr     r7, [r1, #72]
    ldr     r9, [r1, #112]
    ldr     r11, [r1, #28]
    ldr     r5, [r1, #36]
    ldr     r10, [r1, #76]
    ldr     r3, [r1, #116]
    str     r12, [r0, #10 * BLOCK + 8]
    str     r4, [r0, #11 * BLOCK + 8]
    sasx    r4, r8, r7
    ssax    r7, r8, r7
    ssub16  r8, r6, r9
    sadd16  r9, r6, r9
    sadd16  r6, r4, r8
    ssub16  r8, r4, r8
    sasx    r4, r7, r9
    ssax    r9, r7, r9
    sasx    r7, r11, r10
    ssax    r10, r11, r10
    ssub16  r11, r5, r3
    sadd16  r3, r5, r3
    sadd16  r5, r7, r11
    ssub16  r11, r7, r11
    sasx    r7, r10, r3
    ssax    r3, r10, r3
    str     r6, [r0, #0 * BLOCK + 12]
    sadd16  r6, r6, r5
    str     r5, [r0, #1 * BLOCK + 12]
    str     r6, [r0, #2 * BLOCK + 12]
    str     r4, [r0, #3 * BLOCK + 12]
    sadd16  r4, r4, r7
    str     r7, [r0, #4 * BLOCK + 12]
    str     r4, [r0, #5 * BLOCK + 12]
    str     r8, [r0, #6 * BLOCK + 12]
    sadd16  r8, r8, r11
    str     r11, [r0, #7 * BLOCK + 12]
    str     r8, [r0, #8 * BLOCK + 12]
    str     r9, [r0, #9 * BLOCK + 12]
    sadd16  r9, r9, r3
    str     r3, [r0, #10 * BLOCK + 12]
    str     r9, [r0, #11 * BLOCK + 12]
    adds    r1, #128
    add     r0, r0, #12 * BLOCK
    // Group 7
    ldr     r9, [r1]
    ldr     r3, [r1, #36]
    ldr     r8, [r1, #72]
    ldr     r11, [r1, #108]
    ldr     r4, [r1, #4]
    ldr     r7, [r1, #40]
    ldr     r6, [r1, #76]
    ldr     r5, [r1, #112]
    ssub16  r10, r9, r8
    sadd16  r8, r9, r8
    ssub16  r9, r3, r11
    sadd16  r11, r3, r11
    sasx    r3, r10, r9
    ssax    r9, r10, r9
    ssub16  r10, r8, r11
    sadd16  r11, r8, r11
    ssub16  r8, r4, r6
    sadd16  r6, r4, r6
    ssub16  r4, r7, r5
    sadd16  r5, r7, r5
    sasx    r7, r8, r4
    ssax    r4, r8, r4
    ssub16  r8, r6, r5
    sadd16  r5, r6, r5
    str     r3, [r0, #0 * BLOCK + 0]
    sadd16  r3, r3, r7
    str     r7, [r0, #1 * BLOCK + 0]
    str     r3, [r0, #2 * BLOCK + 0]
    str     r10, [r0, #3 * BLOCK + 0]
    sadd16  r10, r10, r8
    str     r8, [r0, #4 * BLOCK + 0]
    str     r10, [r0, #5 * BLOCK + 0]
    str     r9, [r0, #6 * BLOCK + 0]
    sadd16  r9, r9, r4
    str     r4, [r0, #7 * BLOCK + 0]
    str     r9, [r0, #8 * BLOCK + 0]
    str     r11, [r0, #9 * BLOCK + 0]
    sadd16  r11, r11, r5
    ldr     r9, [r1, #8]
    ldr     r4, [r1, #44]
    ldr     r10, [r1, #80]
    ldr     r8, [r1, #116]
    ldr     r3, [r1, #12]
    ldr     r7, [r1, #48]
    ldr     r6, [r1, #84]
    ldr     r12, [r1, #120]
    str     r5, [r0, #10 * BLOCK + 0]
    str     r11, [r0, #11 * BLOCK + 0]
    ssub16  r11, r9, r10
    sadd16  r10, r9, r10
    ssub16  r9, r4, r8
    sadd16  r8, r4, r8
    sasx    r4, r11, r9
    ssax    r9, r11, r9
    ssub16  r11, r10, r8
    sadd16  r8, r10, r8
    ssub16  r10, r3, r6
    sadd16  r6, r3, r6
    ssub16  r3, r7, r12
    sadd16  r12, r7, r12
    sasx    r7, r10, r3
    ssax    r3, r10, r3
    ssub16  r10, r6, r12
    sadd16  r12, r6, r12
    str     r4, [r0, #0 * BLOCK + 4]
    sadd16  r4, r4, r7
    str     r7, [r0, #1 * BLOCK + 4]
    str     r4, [r0, #2 * BLOCK + 4]
    str     r11, [r0, #3 * BLOCK + 4]
    sadd16  r11, r11, r10
    str     r10, [r0, #4 * BLOCK + 4]
    str     r11, [r0, #5 * BLOCK + 4]
    str     r9, [r0, #6 * BLOCK + 4]
    sadd16  r9, r9, r3
    str     r3, [r0, #7 * BLOCK + 4]
    str     r9, [r0, #8 * BLOCK + 4]
    str     r8, [r0, #9 * BLOCK + 4]
    sadd16  r8, r8, r12
    ldr     r9, [r1, #16]
    ldr     r3, [r1, #52]
    ldr     r11, [r1, #88]
    ldr     r10, [r1, #124]
    ldr     r4, [r1, #20]
    ldr     r7, [r1, #56]
    ldr     r6, [r1, #92]
    ldr     r5, [r1, #96]
    str     r12, [r0, #10 * BLOCK + 4]
    str     r8, [r0, #11 * BLOCK + 4]
    ssub16  r8, r9, r11
    sadd16  r11, r9, r11
    ssub16  r9, r3, r10
    sadd16  r10, r3, r10
    sasx    r3, r8, r9
    ssax    r9, r8, r9
    ssub16  r8, r11, r10
    sadd16  r10, r11, r10
    ssub16  r11, r4, r6
    sadd16  r6, r4, r6
    sasx    r4, r7, r5
    ssax    r5, r7, r5
    sasx    r7, r11, r4
    ssax    r4, r11, r4
    ssub16  r11, r6, r5
    sadd16  r5, r6, r5
    str     r3, [r0, #0 * BLOCK + 8]
    sadd16  r3, r3, r7
    str     r7, [r0, #1 * BLOCK + 8]
    str     r3, [r0, #2 * BLOCK + 8]
    str     r8, [r0, #3 * BLOCK + 8]
    sadd16  r8, r8, r11
    str     r11, [r0, #4 * BLOCK + 8]
    str     r8, [r0, #5 * BLOCK + 8]
    str     r9, [r0, #6 * BLOCK + 8]
    sadd16  r9, r9, r4
    str     r4, [r0, #7 * BLOCK + 8]
    str     r9, [r0, #8 * BLOCK + 8]
    str     r10, [r0, #9 * BLOCK + 8]
    sadd16  r10, r10, r5
    ldr     r9, [r1, #24]
    ldr     r4, [r1, #60]
    ldr     r8, [r1, #64]
    ldr     r11, [r1, #100]
    ldr     r3, [r1, #28]
    ldr     r7, [r1, #32]
    ldr     r6, [r1, #68]
    ldr     r12, [r1, #104]
    str     r5, [r0, #10 * BLOCK + 8]
    str     r10, [r0, #11 * BLOCK + 8]
    sasx    r10, r9, r8
    ssax    r8, r9, r8
    sasx    r9, r4, r11
    ssax    r11, r4, r11
    sasx    r4, r10, r9
    ssax    r9, r10, r9
    ssub16  r10, r8, r11
    sadd16  r11, r8, r11
    sasx    r8, r3, r6
    ssax    r6, r3, r6
    ssub16  r3, r7, r12
    sadd16  r12, r7, r12
    sadd16  r7, r8, r3
    ssub16  r3, r8, r3
    sasx    r8, r6, r12
    ssax    r12, r6, r12
    str     r4, [r0, #0 * BLOCK + 12]
    sadd16  r4, r4, r7
    str     r7, [r0, #1 * BLOCK + 12]
    str     r4, [r0, #2 * BLOCK + 12]
    str     r10, [r0, #3 * BLOCK + 12]
    sadd16  r10, r10, r8
    str     r8, [r0, #4 * BLOCK + 12]
    str     r10, [r0, #5 * BLOCK + 12]
    str     r9, [r0, #6 * BLOCK + 12]
    sadd16  r9, r9, r3
    str     r3, [r0, #7 * BLOCK + 12]
    str     r9, [r0, #8 * BLOCK + 12]
    str     r11, [r0, #9 * BLOCK + 12]
    sadd16  r11, r11, r12
    str     r12, [r0, #10 * BLOCK + 12]
    str     r11, [r0, #11 * BLOCK + 12]
    pop     {r4-r11, pc}
end_function KPQC_NAME(forward_m4)

// r0 blocks, r1 scratch, r2 polynomial, r3 turns left; the rest hold words of rows.
// Out: coefficients that are right modulo 2^11.
begin_function KPQC_NAME(add_inverse_m4)
    push    {r4-r11, lr}
    // Within each group, from the blocks to the scratch: the even groups, then the odd.
    adds    r1, #32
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
    add     r0, r0, #12 * BLOCK
    tst     r3, #1
    ite     eq
    addeq   r1, r1, #512
    subne   r1, r1, #384
    subs    r3, #1
    bne     1b
    sub     r1, r1, #512
    // Across the even groups, then across the odd ones.
    movs    r3, #2
1:
    ldr     r10, [r1]
    ldr     r12, [r1, #128]
    ldr     r7, [r1, #256]
    ldr     r5, [r1, #384]
    ldr     r6, [r1, #4]
    ldr     r8, [r1, #132]
    ldr     r9, [r1, #260]
    ldr     r4, [r1, #388]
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
    str     r11, [r1, #128]
    str     r10, [r1, #256]
    str     r5, [r1, #384]
    str     r8, [r1, #4]
    str     r7, [r1, #132]
    str     r6, [r1, #260]
    ldr     r6, [r1, #8]
    ldr     r7, [r1, #136]
    ldr     r8, [r1, #264]
    ldr     r5, [r1, #392]
    ldr     r10, [r1, #12]
    ldr     r11, [r1, #140]
    ldr     r12, [r1, #268]
    ldr     r9, [r1, #396]
    str     r4, [r1, #388]
    sadd16  r4, r6, r8
    ssub16  r8, r6, r8
    sadd16  r6, r7, r5
    ssub16  r5, r7, r5
    sadd16  r7, r4, r6
    ssub16  r6, r4, r6
    ssax    r4, r8, r5
    sasx    r5, r8, r5
    sadd16  r8, r10, r12
    ssub16  r12, r10, r12
    sadd16  r10, r11, r9
    ssub16  r9, r11, r9
    sadd16  r11, r8, r10
    ssub16  r10, r8, r10
    ssax    r8, r12, r9
    sasx    r9, r12, r9
    str     r7, [r1, #8]
    str     r4, [r1, #136]
    str     r6, [r1, #264]
    str     r5, [r1, #392]
    str     r11, [r1, #12]
    str     r8, [r1, #140]
    str     r10, [r1, #268]
    ldr     r10, [r1, #16]
    ldr     r8, [r1, #144]
    ldr     r11, [r1, #272]
    ldr     r5, [r1, #400]
    ldr     r6, [r1, #20]
    ldr     r4, [r1, #148]
    ldr     r7, [r1, #276]
    ldr     r12, [r1, #404]
    str     r9, [r1, #396]
    sadd16  r9, r10, r11
    ssub16  r11, r10, r11
    sadd16  r10, r8, r5
    ssub16  r5, r8, r5
    sadd16  r8, r9, r10
    ssub16  r10, r9, r10
    ssax    r9, r11, r5
    sasx    r5, r11, r5
    sadd16  r11, r6, r7
    ssub16  r7, r6, r7
    sadd16  r6, r4, r12
    ssub16  r12, r4, r12
    sadd16  r4, r11, r6
    ssub16  r6, r11, r6
    ssax    r11, r7, r12
    sasx    r12, r7, r12
    str     r8, [r1, #16]
    str     r9, [r1, #144]
    str     r10, [r1, #272]
    str     r5, [r1, #400]
    str     r4, [r1, #20]
    str     r11, [r1, #148]
    str     r6, [r1, #276]
    ldr     r6, [r1, #24]
    ldr     r11, [r1, #152]
    ldr     r4, [r1, #280]
    ldr     r5, [r1, #408]
    ldr     r10, [r1, #28]
    ldr     r9, [r1, #156]
    ldr     r8, [r1, #284]
    ldr     r7, [r1, #412]
    str     r12, [r1, #404]
    sadd16  r12, r6, r4
    ssub16  r4, r6, r4
    sadd16  r6, r11, r5
    ssub16  r5, r11, r5
    sadd16  r11, r12, r6
    ssub16  r6, r12, r6
    ssax    r12, r4, r5
    sasx    r5, r4, r5
    sadd16  r4, r10, r8
    ssub16  r8, r10, r8
    sadd16  r10, r9, r7
    ssub16  r7, r9, r7
    sadd16  r9, r4, r10
    ssub16  r10, r4, r10
    ssax    r4, r8, r7
    sasx    r7, r8, r7
    str     r11, [r1, #24]
    str     r12, [r1, #152]
    str     r6, [r1, #280]
    str     r5, [r1, #408]
    str     r9, [r1, #28]
    str     r4, [r1, #156]
    str     r10, [r1, #284]
    ldr     r10, [r1, #32]
    ldr     r4, [r1, #168]
    ldr     r9, [r1, #304]
    ldr     r5, [r1, #440]
    ldr     r6, [r1, #36]
    ldr     r12, [r1, #172]
    ldr     r11, [r1, #308]
    ldr     r8, [r1, #444]
    str     r7, [r1, #412]
    sadd16  r7, r10, r9
    ssub16  r9, r10, r9
    sadd16  r10, r4, r5
    ssub16  r5, r4, r5
    sadd16  r4, r7, r10
    ssub16  r10, r7, r10
    ssax    r7, r9, r5
    sasx    r5, r9, r5
    sadd16  r9, r6, r11
    ssub16  r11, r6, r11
    sadd16  r6, r12, r8
    ssub16  r8, r12, r8
    sadd16  r12, r9, r6
    ssub16  r6, r9, r6
    ssax    r9, r11, r8
    sasx    r8, r11, r8
    str     r4, [r1, #32]
    str     r7, [r1, #168]
    str     r10, [r1, #304]
    str     r5, [r1, #440]
    str     r12, [r1, #36]
    str     r9, [r1, #172]
    str     r6, [r1, #308]
    ldr     r6, [r1, #40]
    ldr     r9, [r1, #176]
    ldr     r12, [r1, #312]
    ldr     r5, [r1, #416]
    ldr     r10, [r1, #44]
    ldr     r7, [r1, #180]
    ldr     r4, [r1, #316]
    ldr     r11, [r1, #420]
    str     r8, [r1, #444]
    sadd16  r8, r6, r12
    ssub16  r12, r6, r12
    ssax    r6, r9, r5
    sasx    r5, r9, r5
    sadd16  r9, r8, r6
    ssub16  r6, r8, r6
    ssax    r8, r12, r5
    sasx    r5, r12, r5
    sadd16  r12, r10, r4
    ssub16  r4, r10, r4
    ssax    r10, r7, r11
    sasx    r11, r7, r11
    sadd16  r7, r12, r10
    ssub16  r10, r12, r10
    ssax    r12, r4, r11
    sasx    r11, r4, r11
    str     r9, [r1, #40]
    str     r8, [r1, #176]
    str     r6, [r1, #312]
    str     r5, [r1, #416]
    str     r7, [r1, #44]
    str     r12, [r1, #180]
    str     r10, [r1, #316]
    ldr     r10, [r1, #48]
    ldr     r12, [r1, #184]
    ldr     r7, [r1, #288]
    ldr     r5, [r1, #424]
    ldr     r6, [r1, #52]
    ldr     r8, [r1, #188]
    ldr     r9, [r1, #292]
    ldr     r4, [r1, #428]
    str     r11, [r1, #420]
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
    str     r11, [r1, #184]
    str     r10, [r1, #288]
    str     r5, [r1, #424]
    str     r8, [r1, #52]
    str     r7, [r1, #188]
    str     r6, [r1, #292]
    ldr     r6, [r1, #56]
    ldr     r7, [r1, #160]
    ldr     r8, [r1, #296]
    ldr     r5, [r1, #432]
    ldr     r10, [r1, #60]
    ldr     r11, [r1, #164]
    ldr     r12, [r1, #300]
    ldr     r9, [r1, #436]
    str     r4, [r1, #428]
    ssax    r4, r6, r8
    sasx    r8, r6, r8
    sadd16  r6, r7, r5
    ssub16  r5, r7, r5
    ssax    r7, r4, r6
    sasx    r6, r4, r6
    ssub16  r4, r8, r5
    sadd16  r5, r8, r5
    ssax    r8, r10, r12
    sasx    r12, r10, r12
    sadd16  r10, r11, r9
    ssub16  r9, r11, r9
    ssax    r11, r8, r10
    sasx    r10, r8, r10
    ssub16  r8, r12, r9
    sadd16  r9, r12, r9
    str     r7, [r1, #56]
    str     r4, [r1, #160]
    str     r6, [r1, #296]
    str     r5, [r1, #432]
    str     r11, [r1, #60]
    str     r8, [r1, #164]
    str     r10, [r1, #300]
    ldr     r10, [r1, #64]
    ldr     r8, [r1, #208]
    ldr     r11, [r1, #320]
    ldr     r5, [r1, #464]
    ldr     r6, [r1, #68]
    ldr     r4, [r1, #212]
    ldr     r7, [r1, #324]
    ldr     r12, [r1, #468]
    str     r9, [r1, #436]
    ssax    r9, r10, r11
    sasx    r11, r10, r11
    ssax    r10, r8, r5
    sasx    r5, r8, r5
    sadd16  r8, r9, r10
    ssub16  r10, r9, r10
    ssax    r9, r11, r5
    sasx    r5, r11, r5
    ssax    r11, r6, r7
    sasx    r7, r6, r7
    ssax    r6, r4, r12
    sasx    r12, r4, r12
    sadd16  r4, r11, r6
    ssub16  r6, r11, r6
    ssax    r11, r7, r12
    sasx    r12, r7, r12
    str     r8, [r1, #64]
    str     r9, [r1, #208]
    str     r10, [r1, #320]
    str     r5, [r1, #464]
    str     r4, [r1, #68]
    str     r11, [r1, #212]
    str     r6, [r1, #324]
    ldr     r6, [r1, #72]
    ldr     r11, [r1, #216]
    ldr     r4, [r1, #328]
    ldr     r5, [r1, #472]
    ldr     r10, [r1, #76]
    ldr     r9, [r1, #220]
    ldr     r8, [r1, #332]
    ldr     r7, [r1, #476]
    str     r12, [r1, #468]
    ssax    r12, r6, r4
    sasx    r4, r6, r4
    ssax    r6, r11, r5
    sasx    r5, r11, r5
    sadd16  r11, r12, r6
    ssub16  r6, r12, r6
    ssax    r12, r4, r5
    sasx    r5, r4, r5
    ssax    r4, r10, r8
    sasx    r8, r10, r8
    ssax    r10, r9, r7
    sasx    r7, r9, r7
    sadd16  r9, r4, r10
    ssub16  r10, r4, r10
    ssax    r4, r8, r7
    sasx    r7, r8, r7
    str     r11, [r1, #72]
    str     r12, [r1, #216]
    str     r6, [r1, #328]
    str     r5, [r1, #472]
    str     r9, [r1, #76]
    str     r4, [r1, #220]
    str     r10, [r1, #332]
    ldr     r10, [r1, #80]
    ldr     r4, [r1, #192]
    ldr     r9, [r1, #336]
    ldr     r5, [r1, #448]
    ldr     r6, [r1, #84]
    ldr     r12, [r1, #196]
    ldr     r11, [r1, #340]
    ldr     r8, [r1, #452]
    str     r7, [r1, #476]
    ssax    r7, r10, r9
    sasx    r9, r10, r9
    ssax    r10, r4, r5
    sasx    r5, r4, r5
    ssax    r4, r7, r10
    sasx    r10, r7, r10
    ssub16  r7, r9, r5
    sadd16  r5, r9, r5
    ssax    r9, r6, r11
    sasx    r11, r6, r11
    ssax    r6, r12, r8
    sasx    r8, r12, r8
    ssax    r12, r9, r6
    sasx    r6, r9, r6
    ssub16  r9, r11, r8
    sadd16  r8, r11, r8
    str     r4, [r1, #80]
    str     r7, [r1, #192]
    str     r10, [r1, #336]
    str     r5, [r1, #448]
    str     r12, [r1, #84]
    str     r9, [r1, #196]
    str     r6, [r1, #340]
    ldr     r6, [r1, #88]
    ldr     r9, [r1, #200]
    ldr     r12, [r1, #344]
    ldr     r5, [r1, #456]
    ldr     r10, [r1, #92]
    ldr     r7, [r1, #204]
    ldr     r4, [r1, #348]
    ldr     r11, [r1, #460]
    str     r8, [r1, #452]
    ssax    r8, r6, r12
    sasx    r12, r6, r12
    ssax    r6, r9, r5
    sasx    r5, r9, r5
    ssax    r9, r8, r6
    sasx    r6, r8, r6
    ssub16  r8, r12, r5
    sadd16  r5, r12, r5
    ssax    r12, r10, r4
    sasx    r4, r10, r4
    ssax    r10, r7, r11
    sasx    r11, r7, r11
    ssax    r7, r12, r10
    sasx    r10, r12, r10
    ssub16  r12, r4, r11
    sadd16  r11, r4, r11
    str     r9, [r1, #88]
    str     r8, [r1, #200]
    str     r6, [r1, #344]
    str     r5, [r1, #456]
    str     r7, [r1, #92]
    str     r12, [r1, #204]
    str     r10, [r1, #348]
    ldr     r10, [r1, #96]
    ldr     r12, [r1, #248]
    ldr     r7, [r1, #368]
    ldr     r5, [r1, #488]
    ldr     r6, [r1, #100]
    ldr     r8, [r1, #252]
    ldr     r9, [r1, #372]
    ldr     r4, [r1, #492]
    str     r11, [r1, #460]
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
    str     r11, [r1, #248]
    str     r10, [r1, #368]
    str     r5, [r1, #488]
    str     r8, [r1, #100]
    str     r7, [r1, #252]
    str     r6, [r1, #372]
    ldr     r6, [r1, #104]
    ldr     r7, [r1, #224]
    ldr     r8, [r1, #376]
    ldr     r5, [r1, #496]
    ldr     r10, [r1, #108]
    ldr     r11, [r1, #228]
    ldr     r12, [r1, #380]
    ldr     r9, [r1, #500]
    str     r4, [r1, #492]
    ssax    r4, r6, r8
    sasx    r8, r6, r8
    ssax    r6, r7, r5
    sasx    r5, r7, r5
    ssax    r7, r4, r6
    sasx    r6, r4, r6
    ssub16  r4, r8, r5
    sadd16  r5, r8, r5
    ssax    r8, r10, r12
    sasx    r12, r10, r12
    ssax    r10, r11, r9
    sasx    r9, r11, r9
    ssax    r11, r8, r10
    sasx    r10, r8, r10
    ssub16  r8, r12, r9
    sadd16  r9, r12, r9
    str     r7, [r1, #104]
    str     r4, [r1, #224]
    str     r6, [r1, #376]
    str     r5, [r1, #496]
    str     r11, [r1, #108]
    str     r8, [r1, #228]
    str     r10, [r1, #380]
    ldr     r10, [r1, #112]
    ldr     r8, [r1, #232]
    ldr     r11, [r1, #352]
    ldr     r5, [r1, #504]
    ldr     r6, [r1, #116]
    ldr     r4, [r1, #236]
    ldr     r7, [r1, #356]
    ldr     r12, [r1, #508]
    str     r9, [r1, #500]
    ssub16  r9, r10, r11
    sadd16  r11, r10, r11
    ssax    r10, r8, r5
    sasx    r5, r8, r5
    ssax    r8, r9, r10
    sasx    r10, r9, r10
    ssub16  r9, r11, r5
    sadd16  r5, r11, r5
    ssub16  r11, r6, r7
    sadd16  r7, r6, r7
    ssax    r6, r4, r12
    sasx    r12, r4, r12
    ssax    r4, r11, r6
    sasx    r6, r11, r6
    ssub16  r11, r7, r12
    sadd16  r12, r7, r12
    str     r8, [r1, #112]
    str     r9, [r1, #232]
    str     r10, [r1, #352]
    str     r5, [r1, #504]
    str     r4, [r1, #116]
    str     r11, [r1, #236]
    str     r6, [r1, #356]
    ldr     r6, [r1, #120]
    ldr     r11, [r1, #240]
    ldr     r4, [r1, #360]
    ldr     r5, [r1, #480]
    ldr     r10, [r1, #124]
    ldr     r9, [r1, #244]
    ldr     r8, [r1, #364]
    ldr     r7, [r1, #484]
    str     r12, [r1, #508]
    ssub16  r12, r6, r4
    sadd16  r4, r6, r4
    ssub16  r6, r11, r5
    sadd16  r5, r11, r5
    ssax    r11, r12, r6
    sasx    r6, r12, r6
    ssub16  r12, r4, r5
    sadd16  r5, r4, r5
    ssub16  r4, r10, r8
    sadd16  r8, r10, r8
    ssub16  r10, r9, r7
    sadd16  r7, r9, r7
    ssax    r9, r4, r10
    sasx    r10, r4, r10
    ssub16  r4, r8, r7
    sadd16  r7, r8, r7
    str     r11, [r1, #120]
    str     r12, [r1, #240]
    str     r6, [r1, #360]
    str     r5, [r1, #480]
    str     r9, [r1, #124]
    str     r4, [r1, #244]
    str     r10, [r1, #364]
    str     r7, [r1, #484]
    add     r1, r1, #512
    subs    r3, #1
    bne     1b
    mov     r12, r2
    // The halves together.
    sub     r0, r1, #512
    sub     r1, r1, #1088
    .balign 4
    ldr     r4, [r1, #92]
    ldr     r5, [r0, #28]
    ldr     r6, [r1, #64]
    ldr     r7, [r0]
    sadd16  r9, r4, r5
    ssub16  r8, r4, r5
    sasx    r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #68]
    ldr     r5, [r0, #4]
    ldr     r6, [r1, #72]
    ldr     r7, [r0, #8]
    str     r3, [r1, #32]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #76]
    ldr     r5, [r0, #12]
    ldr     r6, [r1, #80]
    ldr     r7, [r0, #16]
    str     r2, [r1, #36]
    str     r3, [r1, #40]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #84]
    ldr     r5, [r0, #20]
    ldr     r6, [r1, #88]
    ldr     r7, [r0, #24]
    str     r2, [r1, #44]
    str     r3, [r1, #48]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #124]
    ldr     r5, [r0, #32]
    ldr     r6, [r1, #96]
    ldr     r7, [r0, #36]
    str     r2, [r1, #52]
    str     r3, [r1, #56]
    sadd16  r2, r9, r8
    ssax    r9, r4, r5
    sasx    r8, r4, r5
    sasx    r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #100]
    ldr     r5, [r0, #40]
    ldr     r6, [r1, #104]
    ldr     r7, [r0, #44]
    str     r2, [r1, #60]
    str     r3, [r1, #64]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #108]
    ldr     r5, [r0, #48]
    ldr     r6, [r1, #112]
    ldr     r7, [r0, #52]
    str     r2, [r1, #68]
    str     r3, [r1, #72]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #116]
    ldr     r5, [r0, #56]
    ldr     r6, [r1, #120]
    ldr     r7, [r0, #60]
    str     r2, [r1, #76]
    str     r3, [r1, #80]
    adds    r0, #64
    adds    r1, #64
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #92]
    ldr     r5, [r0, #4]
    ldr     r6, [r1, #64]
    ldr     r7, [r0, #8]
    str     r2, [r1, #20]
    str     r3, [r1, #24]
    sadd16  r2, r9, r8
    ssax    r9, r4, r5
    sasx    r8, r4, r5
    sasx    r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #68]
    ldr     r5, [r0, #12]
    ldr     r6, [r1, #72]
    ldr     r7, [r0, #16]
    str     r2, [r1, #28]
    str     r3, [r1, #32]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #76]
    ldr     r5, [r0, #20]
    ldr     r6, [r1, #80]
    ldr     r7, [r0, #24]
    str     r2, [r1, #36]
    str     r3, [r1, #40]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #84]
    ldr     r5, [r0, #28]
    ldr     r6, [r1, #88]
    ldr     r7, [r0]
    str     r2, [r1, #44]
    str     r3, [r1, #48]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #124]
    ldr     r5, [r0, #40]
    ldr     r6, [r1, #96]
    ldr     r7, [r0, #44]
    str     r2, [r1, #52]
    str     r3, [r1, #56]
    sadd16  r2, r9, r8
    ssax    r9, r4, r5
    sasx    r8, r4, r5
    sasx    r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #100]
    ldr     r5, [r0, #48]
    ldr     r6, [r1, #104]
    ldr     r7, [r0, #52]
    str     r2, [r1, #60]
    str     r3, [r1, #64]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #108]
    ldr     r5, [r0, #56]
    ldr     r6, [r1, #112]
    ldr     r7, [r0, #60]
    str     r2, [r1, #68]
    str     r3, [r1, #72]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #116]
    ldr     r5, [r0, #32]
    ldr     r6, [r1, #120]
    ldr     r7, [r0, #36]
    str     r2, [r1, #76]
    str     r3, [r1, #80]
    adds    r0, #64
    adds    r1, #64
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #92]
    ldr     r5, [r0, #12]
    ldr     r6, [r1, #64]
    ldr     r7, [r0, #16]
    str     r2, [r1, #20]
    str     r3, [r1, #24]
    sadd16  r2, r9, r8
    ssax    r9, r4, r5
    sasx    r8, r4, r5
    sasx    r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #68]
    ldr     r5, [r0, #20]
    ldr     r6, [r1, #72]
    ldr     r7, [r0, #24]
    str     r2, [r1, #28]
    str     r3, [r1, #32]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #76]
    ldr     r5, [r0, #28]
    ldr     r6, [r1, #80]
    ldr     r7, [r0]
    str     r2, [r1, #36]
    str     r3, [r1, #40]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #84]
    ldr     r5, [r0, #4]
    ldr     r6, [r1, #88]
    ldr     r7, [r0, #8]
    str     r2, [r1, #44]
    str     r3, [r1, #48]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #100]
    ldr     r5, [r0, #56]
    ldr     r6, [r1, #104]
    ldr     r7, [r0, #60]
    str     r2, [r1, #52]
    str     r3, [r1, #56]
    sadd16  r2, r9, r8
    ssax    r9, r4, r5
    sasx    r8, r4, r5
    sasx    r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #108]
    ldr     r5, [r0, #32]
    ldr     r6, [r1, #112]
    ldr     r7, [r0, #36]
    str     r2, [r1, #60]
    str     r3, [r1, #64]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #116]
    ldr     r5, [r0, #40]
    ldr     r6, [r1, #120]
    ldr     r7, [r0, #44]
    str     r2, [r1, #68]
    str     r3, [r1, #72]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #124]
    ldr     r5, [r0, #48]
    ldr     r6, [r1, #96]
    ldr     r7, [r0, #52]
    str     r2, [r1, #76]
    str     r3, [r1, #80]
    adds    r0, #64
    adds    r1, #64
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #76]
    ldr     r5, [r0, #4]
    ldr     r6, [r1, #80]
    ldr     r7, [r0, #8]
    str     r2, [r1, #20]
    str     r3, [r1, #24]
    sadd16  r2, r9, r8
    ssax    r9, r4, r5
    sasx    r8, r4, r5
    sasx    r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #84]
    ldr     r5, [r0, #12]
    ldr     r6, [r1, #88]
    ldr     r7, [r0, #16]
    str     r2, [r1, #28]
    str     r3, [r1, #32]
    sadd16  r2, r4, r8
    sadd16  r2, r2, r5
    ssub16  r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #92]
    ldr     r5, [r0, #20]
    ldr     r6, [r1, #64]
    ldr     r7, [r0, #24]
    str     r2, [r1, #36]
    str     r3, [r1, #40]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #68]
    ldr     r5, [r0, #28]
    ldr     r6, [r1, #72]
    ldr     r7, [r0]
    str     r2, [r1, #44]
    str     r3, [r1, #48]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #116]
    ldr     r5, [r0, #48]
    ldr     r6, [r1, #120]
    ldr     r7, [r0, #52]
    str     r2, [r1, #52]
    str     r3, [r1, #56]
    sadd16  r2, r9, r8
    ssax    r9, r4, r5
    sasx    r8, r4, r5
    sasx    r3, r6, r8
    sadd16  r3, r3, r7
    ssub16  r8, r6, r7
    ldr     r4, [r1, #124]
    ldr     r5, [r0, #56]
    ldr     r6, [r1, #96]
    ldr     r7, [r0, #60]
    str     r2, [r1, #60]
    str     r3, [r1, #64]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #100]
    ldr     r5, [r0, #32]
    ldr     r6, [r1, #104]
    ldr     r7, [r0, #36]
    str     r2, [r1, #68]
    str     r3, [r1, #72]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #108]
    ldr     r5, [r0, #40]
    ldr     r6, [r1, #112]
    ldr     r7, [r0, #44]
    str     r2, [r1, #76]
    str     r3, [r1, #80]
    adds    r0, #64
    adds    r1, #64
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #92]
    ldr     r5, [r0, #28]
    ldr     r6, [r1, #64]
    ldr     r7, [r0]
    str     r2, [r1, #20]
    str     r3, [r1, #24]
    sadd16  r2, r9, r8
    ssax    r9, r4, r5
    sasx    r8, r4, r5
    sasx    r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #68]
    ldr     r5, [r0, #4]
    ldr     r6, [r1, #72]
    ldr     r7, [r0, #8]
    str     r2, [r1, #28]
    str     r3, [r1, #32]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #76]
    ldr     r5, [r0, #12]
    ldr     r6, [r1, #80]
    ldr     r7, [r0, #16]
    str     r2, [r1, #36]
    str     r3, [r1, #40]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #84]
    ldr     r5, [r0, #20]
    ldr     r6, [r1, #88]
    ldr     r7, [r0, #24]
    str     r2, [r1, #44]
    str     r3, [r1, #48]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #108]
    ldr     r5, [r0, #48]
    ldr     r6, [r1, #112]
    ldr     r7, [r0, #52]
    str     r2, [r1, #52]
    str     r3, [r1, #56]
    sadd16  r2, r9, r8
    ssub16  r9, r4, r5
    sadd16  r8, r4, r5
    sasx    r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #116]
    ldr     r5, [r0, #56]
    ldr     r6, [r1, #120]
    ldr     r7, [r0, #60]
    str     r2, [r1, #60]
    str     r3, [r1, #64]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #124]
    ldr     r5, [r0, #32]
    ldr     r6, [r1, #96]
    ldr     r7, [r0, #36]
    str     r2, [r1, #68]
    str     r3, [r1, #72]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #100]
    ldr     r5, [r0, #40]
    ldr     r6, [r1, #104]
    ldr     r7, [r0, #44]
    str     r2, [r1, #76]
    str     r3, [r1, #80]
    adds    r0, #64
    adds    r1, #64
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #92]
    ldr     r5, [r0, #4]
    ldr     r6, [r1, #64]
    ldr     r7, [r0, #8]
    str     r2, [r1, #20]
    str     r3, [r1, #24]
    sadd16  r2, r9, r8
    ssub16  r9, r4, r5
    sadd16  r8, r4, r5
    sasx    r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #68]
    ldr     r5, [r0, #12]
    ldr     r6, [r1, #72]
    ldr     r7, [r0, #16]
    str     r2, [r1, #28]
    str     r3, [r1, #32]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #76]
    ldr     r5, [r0, #20]
    ldr     r6, [r1, #80]
    ldr     r7, [r0, #24]
    str     r2, [r1, #36]
    str     r3, [r1, #40]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #84]
    ldr     r5, [r0, #28]
    ldr     r6, [r1, #88]
    ldr     r7, [r0]
    str     r2, [r1, #44]
    str     r3, [r1, #48]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #108]
    ldr     r5, [r0, #56]
    ldr     r6, [r1, #112]
    ldr     r7, [r0, #60]
    str     r2, [r1, #52]
    str     r3, [r1, #56]
    sadd16  r2, r9, r8
    ssub16  r9, r4, r5
    sadd16  r8, r4, r5
    sasx    r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #116]
    ldr     r5, [r0, #32]
    ldr     r6, [r1, #120]
    ldr     r7, [r0, #36]
    str     r2, [r1, #60]
    str     r3, [r1, #64]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #124]
    ldr     r5, [r0, #40]
    ldr     r6, [r1, #96]
    ldr     r7, [r0, #44]
    str     r2, [r1, #68]
    str     r3, [r1, #72]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #100]
    ldr     r5, [r0, #48]
    ldr     r6, [r1, #104]
    ldr     r7, [r0, #52]
    str     r2, [r1, #76]
    str     r3, [r1, #80]
    adds    r0, #64
    adds    r1, #64
    sadd16  r2, r4, r8
    ssub16  r2, r2, r5
    sadd16  r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #92]
    ldr     r5, [r0, #12]
    ldr     r6, [r1, #64]
    ldr     r7, [r0, #16]
    str     r2, [r1, #20]
    str     r3, [r1, #24]
    sadd16  r2, r9, r8
    ssub16  r9, r4, r5
    sadd16  r8, r4, r5
    sasx    r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #68]
    ldr     r5, [r0, #20]
    ldr     r6, [r1, #72]
    ldr     r7, [r0, #24]
    str     r2, [r1, #28]
    str     r3, [r1, #32]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #76]
    ldr     r5, [r0, #28]
    ldr     r6, [r1, #80]
    ldr     r7, [r0]
    str     r2, [r1, #36]
    str     r3, [r1, #40]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #84]
    ldr     r5, [r0, #4]
    ldr     r6, [r1, #88]
    ldr     r7, [r0, #8]
    str     r2, [r1, #44]
    str     r3, [r1, #48]
    sadd16  r2, r4, r8
    ssub16  r2, r2, r5
    sadd16  r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #116]
    ldr     r5, [r0, #40]
    ldr     r6, [r1, #120]
    ldr     r7, [r0, #44]
    str     r2, [r1, #52]
    str     r3, [r1, #56]
    sadd16  r2, r9, r8
    ssub16  r9, r4, r5
    sadd16  r8, r4, r5
    sasx    r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #124]
    ldr     r5, [r0, #48]
    ldr     r6, [r1, #96]
    ldr     r7, [r0, #52]
    str     r2, [r1, #60]
    str     r3, [r1, #64]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #100]
    ldr     r5, [r0, #56]
    ldr     r6, [r1, #104]
    ldr     r7, [r0, #60]
    str     r2, [r1, #68]
    str     r3, [r1, #72]
    sadd16  r2, r4, r8
    ssub16  r2, r2, r5
    sadd16  r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #108]
    ldr     r5, [r0, #32]
    ldr     r6, [r1, #112]
    ldr     r7, [r0, #36]
    str     r2, [r1, #76]
    str     r3, [r1, #80]
    adds    r0, #64
    adds    r1, #64
    sadd16  r2, r4, r8
    ssub16  r2, r2, r5
    sadd16  r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #76]
    ldr     r5, [r0, #4]
    ldr     r6, [r1, #80]
    ldr     r7, [r0, #8]
    str     r2, [r1, #20]
    str     r3, [r1, #24]
    sadd16  r2, r9, r8
    ssub16  r9, r4, r5
    sadd16  r8, r4, r5
    sasx    r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #84]
    ldr     r5, [r0, #12]
    ldr     r6, [r1, #88]
    ldr     r7, [r0, #16]
    str     r2, [r1, #28]
    str     r3, [r1, #32]
    sadd16  r2, r4, r8
    ssax    r2, r2, r5
    sasx    r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #92]
    ldr     r5, [r0, #20]
    ldr     r6, [r1, #64]
    ldr     r7, [r0, #24]
    str     r2, [r1, #36]
    str     r3, [r1, #40]
    sadd16  r2, r4, r8
    ssub16  r2, r2, r5
    sadd16  r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #68]
    ldr     r5, [r0, #28]
    ldr     r6, [r1, #72]
    ldr     r7, [r0]
    str     r2, [r1, #44]
    str     r3, [r1, #48]
    sadd16  r2, r4, r8
    ssub16  r2, r2, r5
    sadd16  r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #100]
    ldr     r5, [r0, #32]
    ldr     r6, [r1, #104]
    ldr     r7, [r0, #36]
    str     r2, [r1, #52]
    str     r3, [r1, #56]
    sadd16  r2, r9, r8
    ssub16  r9, r4, r5
    sadd16  r8, r4, r5
    sasx    r3, r6, r8
    ssax    r3, r3, r7
    sasx    r8, r6, r7
    ldr     r4, [r1, #108]
    ldr     r5, [r0, #40]
    ldr     r6, [r1, #112]
    ldr     r7, [r0, #44]
    str     r2, [r1, #60]
    str     r3, [r1, #64]
    sadd16  r2, r4, r8
    ssub16  r2, r2, r5
    sadd16  r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #116]
    ldr     r5, [r0, #48]
    ldr     r6, [r1, #120]
    ldr     r7, [r0, #52]
    str     r2, [r1, #68]
    str     r3, [r1, #72]
    sadd16  r2, r4, r8
    ssub16  r2, r2, r5
    sadd16  r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    ldr     r4, [r1, #124]
    ldr     r5, [r0, #56]
    ldr     r6, [r1, #96]
    ldr     r7, [r0, #60]
    str     r2, [r1, #76]
    str     r3, [r1, #80]
    adds    r0, #64
    adds    r1, #64
    sadd16  r2, r4, r8
    ssub16  r2, r2, r5
    sadd16  r8, r4, r5
    sadd16  r3, r6, r8
    ssub16  r3, r3, r7
    sadd16  r8, r6, r7
    sadd16  r4, r9, r8
    str     r2, [r1, #20]
    str     r3, [r1, #24]
    str     r4, [r1, #28]
    sub     r1, r1, #480
    // Two rows a turn.
    movs    r0, #8
1:
    ldr     r2, [r1]
    ldr     r3, [r1, #32]
    ldr     r4, [r12]
    ldr     r5, [r12, #256]
    lsrs    r6, r2, #5
    lsrs    r7, r3, #5
    pkhbt   r6, r6, r3, lsl #11
    pkhtb   r7, r7, r2, asr #21
    uadd16  r6, r6, r4
    uadd16  r7, r7, r5
    ldr     r2, [r1, #4]
    ldr     r3, [r1, #36]
    ldr     r4, [r12, #32]
    ldr     r5, [r12, #288]
    str     r6, [r12]
    str     r7, [r12, #256]
    lsrs    r6, r2, #5
    lsrs    r7, r3, #5
    pkhbt   r6, r6, r3, lsl #11
    pkhtb   r7, r7, r2, asr #21
    uadd16  r6, r6, r4
    uadd16  r7, r7, r5
    ldr     r2, [r1, #8]
    ldr     r3, [r1, #40]
    ldr     r4, [r12, #64]
    ldr     r5, [r12, #320]
    str     r6, [r12, #32]
    str     r7, [r12, #288]
    lsrs    r6, r2, #5
    lsrs    r7, r3, #5
    pkhbt   r6, r6, r3, lsl #11
    pkhtb   r7, r7, r2, asr #21
    uadd16  r6, r6, r4
    uadd16  r7, r7, r5
    ldr     r2, [r1, #12]
    ldr     r3, [r1, #44]
    ldr     r4, [r12, #96]
    ldr     r5, [r12, #352]
    str     r6, [r12, #64]
    str     r7, [r12, #320]
    lsrs    r6, r2, #5
    lsrs    r7, r3, #5
    pkhbt   r6, r6, r3, lsl #11
    pkhtb   r7, r7, r2, asr #21
    uadd16  r6, r6, r4
    uadd16  r7, r7, r5
    ldr     r2, [r1, #16]
    ldr     r3, [r1, #48]
    ldr     r4, [r12, #128]
    ldr     r5, [r12, #384]
    str     r6, [r12, #96]
    str     r7, [r12, #352]
    lsrs    r6, r2, #5
    lsrs    r7, r3, #5
    pkhbt   r6, r6, r3, lsl #11
    pkhtb   r7, r7, r2, asr #21
    uadd16  r6, r6, r4
    uadd16  r7, r7, r5
    ldr     r2, [r1, #20]
    ldr     r3, [r1, #52]
    ldr     r4, [r12, #160]
    ldr     r5, [r12, #416]
    str     r6, [r12, #128]
    str     r7, [r12, #384]
    lsrs    r6, r2, #5
    lsrs    r7, r3, #5
    pkhbt   r6, r6, r3, lsl #11
    pkhtb   r7, r7, r2, asr #21
    uadd16  r6, r6, r4
    uadd16  r7, r7, r5
    ldr     r2, [r1, #24]
    ldr     r3, [r1, #56]
    ldr     r4, [r12, #192]
    ldr     r5, [r12, #448]
    str     r6, [r12, #160]
    str     r7, [r12, #416]
    lsrs    r6, r2, #5
    lsrs    r7, r3, #5
    pkhbt   r6, r6, r3, lsl #11
    pkhtb   r7, r7, r2, asr #21
    uadd16  r6, r6, r4
    uadd16  r7, r7, r5
    ldr     r2, [r1, #28]
    ldr     r3, [r1, #60]
    ldr     r4, [r12, #224]
    ldr     r5, [r12, #480]
    str     r6, [r12, #192]
    str     r7, [r12, #448]
    lsrs    r6, r2, #5
    lsrs    r7, r3, #5
    pkhbt   r6, r6, r3, lsl #11
    pkhtb   r7, r7, r2, asr #21
    uadd16  r6, r6, r4
    uadd16  r7, r7, r5
    str     r6, [r12, #224]
    str     r7, [r12, #480]
    add     r12, r12, #4
    adds    r1, #64
    subs    r0, #1
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(add_inverse_m4)

#if SMAUGT_RANK == 2
// r0 block, r1-r4 operand, r5 a word of the secret, r6-r9 real sums, r10-r12 and lr
// imaginary sums, s0 end. Only the low halves of the sums count.
begin_function KPQC_NAME(multiply_m4)
    push    {r4-r11, lr}
    reserve_slots s0
    add     r1, r0, #96 * BLOCK
    park    s0, r1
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
    unpark  r1, s0
    cmp     r0, r1
    bne     1b
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(multiply_m4)
#endif

#if SMAUGT_RANK == 3
// r0 block, r1-r4 operand, r5 a word of the secret, r6-r9 real sums, r10-r12 and lr
// imaginary sums, s0 end. Only the low halves of the sums count.
begin_function KPQC_NAME(multiply_m4)
    push    {r4-r11, lr}
    reserve_slots s0
    add     r1, r0, #96 * BLOCK
    park    s0, r1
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
    unpark  r1, s0
    cmp     r0, r1
    bne     1b
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(multiply_m4)
#endif

#if SMAUGT_RANK == 4
// r0 block, r1-r4 operand, r5 a word of the secret, r6-r9 real sums, r10-r12 and lr
// imaginary sums, s0 end. Only the low halves of the sums count.
begin_function KPQC_NAME(multiply_m4)
    push    {r4-r11, lr}
    reserve_slots s0
    add     r1, r0, #96 * BLOCK
    park    s0, r1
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
    unpark  r1, s0
    cmp     r0, r1
    bne     1b
    release_slots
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
