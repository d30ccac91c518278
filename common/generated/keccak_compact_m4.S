// Written by common.generate; change that and run `make generate`.
#include "m4.inc"

begin_function KPQC_SHARED(kpqc_keccak_permute)
    push.w {r4-r11, lr}
    sub.w sp, sp, #628
    str r0, [sp, #620]
    movw r1, #:lower16:.Lconstants
    movt r1, #:upper16:.Lconstants
    str r1, [sp, #616]
    adds r1, #192
    mov r8, sp
    mov.w r9, #5
.Lcolumn_in:
    movs r6, #0
    movs r7, #0
    add.w lr, r0, #200
.Llane_in:
    ldr r2, [r0]
    ldr r3, [r0, #4]
    ldrb r4, [r1]
    ldrb r5, [r1, #1]
    adds r1, #2
    add r4, sp
    eors r6, r2
    eors r7, r3
    rors r2, r5
    rors r3, r5
    str r2, [r4]
    str r3, [r4, #120]
    adds r0, #40
    cmp r0, lr
    bne .Llane_in
    subs r0, #192
    str.w r7, [r8, #120]
    str r6, [r8], #4
    subs.w r9, r9, #1
    bne .Lcolumn_in
    mov r6, sp
    add r7, sp, #308
    .balign 4
.Lround:
    ldr r0, [r6, #0]
    ldr r1, [r6, #4]
    ldr r2, [r6, #8]
    ldr r3, [r6, #12]
    ldr.w r4, [r6, #16]
    ldr.w r8, [r6, #120]
    ldr.w r9, [r6, #124]
    ldr.w r10, [r6, #128]
    ldr.w r11, [r6, #132]
    ldr.w r12, [r6, #136]
    eor.w r5, r4, r9, ror #31
    str.w r5, [r6, #0]
    ror.w r5, r5, #1
    str.w r5, [r6, #240]
    eor.w r5, r0, r10, ror #31
    str.w r5, [r6, #4]
    ror.w r5, r5, #1
    str.w r5, [r6, #244]
    eor.w r5, r1, r11, ror #31
    str.w r5, [r6, #8]
    ror.w r5, r5, #1
    str.w r5, [r6, #248]
    eor.w r5, r2, r12, ror #31
    str.w r5, [r6, #12]
    ror.w r5, r5, #1
    str.w r5, [r6, #252]
    eor.w r5, r3, r8, ror #31
    str.w r5, [r6, #16]
    ror.w r5, r5, #1
    str.w r5, [r6, #256]
    eor.w r5, r12, r1
    str r5, [r6, #120]
    eor.w r5, r8, r2
    str r5, [r6, #124]
    eor.w r5, r9, r3
    str.w r5, [r6, #128]
    eor.w r5, r10, r4
    str.w r5, [r6, #132]
    eor.w r5, r11, r0
    str.w r5, [r6, #136]
    ldr r0, [r6, #20]
    ldr r1, [r6, #24]
    ldr r2, [r6, #28]
    ldr r3, [r6, #32]
    ldr r4, [r6, #36]
    ldr r5, [r6, #40]
    ror.w r0, r0, #1
    str.w r0, [r6, #260]
    ror.w r1, r1, #1
    str.w r1, [r6, #264]
    ror.w r2, r2, #1
    str.w r2, [r6, #268]
    ror.w r3, r3, #1
    str.w r3, [r6, #272]
    ror.w r4, r4, #1
    str.w r4, [r6, #276]
    ror.w r5, r5, #1
    str.w r5, [r6, #280]
    ldr r0, [r6, #44]
    ldr r1, [r6, #48]
    ldr r2, [r6, #52]
    ldr r3, [r6, #56]
    ldr r4, [r6, #60]
    ldr r5, [r6, #64]
    ror.w r0, r0, #1
    str.w r0, [r6, #284]
    ror.w r1, r1, #1
    str.w r1, [r6, #288]
    ror.w r2, r2, #1
    str.w r2, [r6, #292]
    ror.w r3, r3, #1
    str.w r3, [r6, #296]
    ror.w r4, r4, #1
    str.w r4, [r6, #300]
    ror.w r5, r5, #1
    str.w r5, [r6, #304]
.Lpass:
    ldr r0, [r6, #68]
    ldr r1, [r6, #0]
    ldr r2, [r6, #84]
    ldr r3, [r6, #4]
    ldr.w r4, [r6, #156]
    ldr.w r5, [r6, #128]
    eors r0, r1
    eor.w r2, r3, r2, ror #22
    eor.w r4, r5, r4, ror #19
    ldr.w r1, [r6, #180]
    ldr.w r3, [r6, #132]
    ldr r5, [r6, #116]
    ldr.w lr, [r6, #16]
    eor.w r1, r3, r1, ror #24
    eor.w r5, lr, r5, ror #31
    ldr r3, [sp, #616]
    ldr r12, [r3], #4
    str r3, [sp, #616]
    bic.w r8, r4, r2
    eor.w r8, r0, r8, ror #10
    eor.w r8, r8, r12
    str.w r8, [r7, #68]
    bic.w r9, r1, r4, ror #21
    eor.w r9, r2, r9, ror #11
    str.w r9, [r7, #20]
    bic.w r10, r5, r1, ror #28
    eor.w r10, r4, r10, ror #15
    str.w r10, [r7, #72]
    bic.w r11, r0, r5, ror #25
    eor.w r11, r11, r1, ror #21
    str.w r11, [r7, #76]
    bic.w r12, r2, r0, ror #22
    eor.w r12, r5, r12, ror #17
    str.w r12, [r7, #24]
    ldr r0, [r6, #76]
    ldr r1, [r6, #12]
    ldr r2, [r6, #92]
    ldr r3, [r6, #16]
    ldr.w r4, [r6, #152]
    ldr r5, [r6, #120]
    eors r0, r1
    eor.w r2, r3, r2, ror #1
    eor.w r4, r5, r4, ror #31
    ldr.w r1, [r6, #172]
    ldr.w r3, [r6, #124]
    ldr.w r5, [r6, #184]
    ldr.w lr, [r6, #128]
    eor.w r1, r3, r1, ror #14
    eor.w r5, lr, r5, ror #12
    bic.w r3, r4, r2, ror #24
    eor.w r3, r0, r3, ror #12
    str.w r3, [r7, #80]
    eor.w r8, r8, r3, ror #18
    bic.w r3, r1, r4, ror #21
    eor.w r3, r2, r3, ror #19
    str.w r3, [r7, #84]
    eor.w r9, r9, r3, ror #12
    bic.w r3, r5, r1, ror #8
    eor.w r3, r4, r3, ror #3
    str.w r3, [r7, #88]
    eor.w r10, r10, r3, ror #20
    bic.w r3, r0, r5, ror #15
    eor.w r3, r1, r3, ror #9
    str.w r3, [r7, #28]
    eor.w r11, r11, r3, ror #9
    bic.w r3, r2, r0, ror #28
    eor.w r3, r5, r3, ror #21
    str r3, [r7, #92]
    eor.w r12, r12, r3, ror #8
    ldr.w r0, [r6, #140]
    ldr r1, [r6, #124]
    ldr r2, [r6, #88]
    ldr r3, [r6, #8]
    ldr.w r4, [r6, #160]
    ldr.w r5, [r6, #132]
    eor.w r0, r1, r0, ror #10
    eor.w r2, r3, r2, ror #30
    eor.w r4, r5, r4, ror #28
    ldr r1, [r6, #100]
    ldr r3, [r6, #16]
    ldr.w r5, [r6, #104]
    ldr.w lr, [r6, #0]
    eor.w r1, r3, r1, ror #4
    eor.w r5, lr, r5, ror #1
    bic.w r3, r4, r2, ror #10
    eor.w r3, r0, r3, ror #20
    str.w r3, [r7, #32]
    eor.w r8, r8, r3, ror #31
    bic.w r3, r1, r4, ror #23
    eor.w r3, r2, r3, ror #31
    str.w r3, [r7, #96]
    eor.w r9, r9, r3, ror #19
    bic.w r3, r5, r1, ror #5
    eor.w r3, r4, r3, ror #4
    str.w r3, [r7, #36]
    eor.w r10, r10, r3, ror #9
    bic.w r3, r0, r5, ror #24
    eor.w r3, r1, r3, ror #3
    str.w r3, [r7, #40]
    eor.w r11, r11, r3, ror #28
    bic.w r3, r2, r0, ror #2
    eor.w r3, r5, r3, ror #6
    str.w r3, [r7, #44]
    eor.w r12, r12, r3, ror #30
    ldr.w r0, [r6, #144]
    ldr.w r1, [r6, #136]
    ldr r2, [r6, #80]
    ldr r3, [r6, #0]
    ldr r4, [r6, #96]
    ldr r5, [r6, #4]
    eor.w r0, r1, r0, ror #25
    eor.w r2, r3, r2, ror #18
    eor.w r4, r5, r4, ror #29
    ldr.w r1, [r6, #176]
    ldr.w r3, [r6, #128]
    ldr.w r5, [r6, #112]
    ldr.w lr, [r6, #12]
    eor.w r1, r3, r1, ror #27
    eor.w r5, lr, r5, ror #11
    bic.w r3, r4, r2, ror #19
    eor.w r3, r0, r3, ror #9
    str.w r3, [r7, #48]
    eor.w r8, r8, r3, ror #18
    bic.w r3, r1, r4, ror #3
    eor.w r3, r2, r3, ror #10
    str.w r3, [r7, #52]
    eor.w r9, r9, r3, ror #4
    bic.w r3, r5, r1, ror #20
    eor.w r3, r4, r3, ror #9
    str.w r3, [r7, #56]
    eor.w r10, r10, r3, ror #17
    bic.w r3, r0, r5, ror #18
    eor.w r3, r1, r3, ror #26
    str.w r3, [r7, #60]
    eor.w r11, r11, r3, ror #24
    bic.w r3, r2, r0, ror #4
    eor.w r3, r5, r3, ror #10
    str r3, [r7, #100]
    eor.w r12, r12, r3, ror #11
    ldr r0, [r6, #72]
    ldr.w r1, [r6, #8]
    ldr.w r2, [r6, #148]
    ldr.w r3, [r6, #132]
    ldr.w r4, [r6, #164]
    ldr.w r5, [r6, #136]
    eor.w r0, r1, r0, ror #10
    eor.w r2, r3, r2, ror #9
    eor.w r4, r5, r4, ror #23
    ldr.w r1, [r6, #168]
    ldr r3, [r6, #120]
    ldr r5, [r6, #108]
    ldr.w lr, [r6, #4]
    eor.w r1, r3, r1, ror #18
    eor.w r5, lr, r5, ror #4
    bic.w r3, r4, r2, ror #24
    eor.w r3, r0, r3, ror #11
    str.w r3, [r7, #104]
    eor.w r8, r8, r3, ror #1
    bic.w r3, r1, r4, ror #1
    eor.w r3, r2, r3, ror #7
    str.w r3, [r7, #108]
    eor.w r9, r9, r3, ror #26
    bic.w r3, r5, r1, ror #12
    eor.w r3, r4, r3, ror #19
    str.w r3, [r7, #64]
    eor.w r10, r10, r3, ror #2
    bic.w r3, r0, r5, ror #30
    eor.w r3, r1, r3, ror #22
    str.w r3, [r7, #112]
    eor.w r11, r11, r3, ror #11
    bic.w r3, r2, r0, ror #29
    eor.w r3, r5, r3, ror #5
    str.w r3, [r7, #116]
    eor.w r12, r12, r3, ror #6
    str.w r8, [r7, #0]
    ror.w r0, r9, #10
    str r0, [r7, #4]
    ror.w r0, r10, #10
    str r0, [r7, #8]
    str.w r11, [r7, #12]
    ror.w r0, r12, #25
    str r0, [r7, #16]
    ldr r1, [sp, #616]
    adds r6, #120
    adds r7, #120
    lsls r0, r1, #30
    bcs.w .Lpass
    sub.w r0, r6, #240
    sub.w r6, r7, #240
    mov r7, r0
    movw r2, #:lower16:(.Lconstants + 192)
    uxth r0, r1
    cmp r0, r2
    bne.w .Lround
    ldr r0, [sp, #620]
    movs r6, #5
.Lcolumn_out:
    add.w r7, r0, #200
.Llane_out:
    ldrb r4, [r1]
    ldrb r5, [r1, #1]
    adds r1, #2
    add r4, sp
    negs r5, r5
    ldr r2, [r4]
    ldr r3, [r4, #120]
    rors r2, r5
    rors r3, r5
    str r2, [r0]
    str r3, [r0, #4]
    adds r0, #40
    cmp r0, r7
    bne .Llane_out
    subs r0, #192
    subs r6, #1
    bne .Lcolumn_out
    add.w sp, sp, #628
    pop.w {r4-r11, pc}
    .balign 8
.Lconstants:
    .word 0x00000001, 0x00000000
    .word 0x00000000, 0x00000089
    .word 0x00000000, 0x8000008B
    .word 0x00000000, 0x80008080
    .word 0x00000001, 0x0000008B
    .word 0x00000001, 0x00008000
    .word 0x00000001, 0x80008088
    .word 0x00000001, 0x80000082
    .word 0x00000000, 0x0000000B
    .word 0x00000000, 0x0000000A
    .word 0x00000001, 0x00008082
    .word 0x00000000, 0x00008003
    .word 0x00000001, 0x0000808B
    .word 0x00000001, 0x8000000B
    .word 0x00000001, 0x8000008A
    .word 0x00000001, 0x80000081
    .word 0x00000000, 0x80000081
    .word 0x00000000, 0x80000008
    .word 0x00000000, 0x00000083
    .word 0x00000000, 0x80008003
    .word 0x00000001, 0x80008088
    .word 0x00000000, 0x80000088
    .word 0x00000001, 0x00008000
    .word 0x00000000, 0x80008082
    .byte 68, 0
    .byte 80, 14
    .byte 32, 1
    .byte 48, 14
    .byte 104, 31
    .byte 20, 22
    .byte 84, 10
    .byte 96, 3
    .byte 52, 18
    .byte 108, 28
    .byte 72, 22
    .byte 88, 2
    .byte 36, 13
    .byte 56, 5
    .byte 64, 20
    .byte 76, 0
    .byte 28, 23
    .byte 40, 4
    .byte 60, 8
    .byte 112, 21
    .byte 24, 7
    .byte 92, 31
    .byte 44, 9
    .byte 100, 28
    .byte 116, 1
end_function KPQC_SHARED(kpqc_keccak_permute)
