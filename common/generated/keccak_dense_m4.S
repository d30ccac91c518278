// Written by common.generate; change that and run `make generate`.
#include "m4.inc"

begin_function KPQC_SHARED(kpqc_keccak_permute)
    push.w {r4-r11, lr}
    sub sp, #468
    str r0, [sp, #464]
    movw r1, #:lower16:.Lconstants
    movt r1, #:upper16:.Lconstants
    str r1, [sp, #460]
    ldr r1, [r0, #0]
    ldr r2, [r0, #40]
    ldr r3, [r0, #80]
    ldr r4, [r0, #120]
    ldr.w r5, [r0, #160]
    str r1, [sp, #60]
    ror.w r6, r2, #14
    str r6, [sp, #100]
    ror.w r6, r3, #1
    str r6, [sp, #140]
    ror.w r6, r4, #14
    str r6, [sp, #180]
    ror.w r6, r5, #31
    str r6, [sp, #220]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    mov r8, r1
    ldr r1, [r0, #8]
    ldr r2, [r0, #48]
    ldr r3, [r0, #88]
    ldr.w r4, [r0, #128]
    ldr.w r5, [r0, #168]
    ror.w r6, r1, #22
    str r6, [sp, #68]
    ror.w r6, r2, #10
    str r6, [sp, #108]
    ror.w r6, r3, #3
    str r6, [sp, #148]
    ror.w r6, r4, #18
    str r6, [sp, #188]
    ror.w r6, r5, #28
    str r6, [sp, #228]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    ror.w r9, r1, #22
    ldr r1, [r0, #16]
    ldr r2, [r0, #56]
    ldr r3, [r0, #96]
    ldr.w r4, [r0, #136]
    ldr.w r5, [r0, #176]
    ror.w r6, r1, #22
    str r6, [sp, #76]
    ror.w r6, r2, #2
    str r6, [sp, #116]
    ror.w r6, r3, #13
    str r6, [sp, #156]
    ror.w r6, r4, #5
    str r6, [sp, #196]
    ror.w r6, r5, #20
    str r6, [sp, #236]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    ror.w r10, r1, #22
    ldr r1, [r0, #24]
    ldr r2, [r0, #64]
    ldr r3, [r0, #104]
    ldr.w r4, [r0, #144]
    ldr.w r5, [r0, #184]
    str r1, [sp, #84]
    ror.w r6, r2, #23
    str r6, [sp, #124]
    ror.w r6, r3, #4
    str r6, [sp, #164]
    ror.w r6, r4, #8
    str r6, [sp, #204]
    ror.w r6, r5, #21
    str r6, [sp, #244]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    mov r11, r1
    ldr r1, [r0, #32]
    ldr r2, [r0, #72]
    ldr r3, [r0, #112]
    ldr.w r4, [r0, #152]
    ldr.w r5, [r0, #192]
    ror.w r6, r1, #7
    str r6, [sp, #92]
    ror.w r6, r2, #31
    str r6, [sp, #132]
    ror.w r6, r3, #9
    str r6, [sp, #172]
    ror.w r6, r4, #28
    str r6, [sp, #212]
    ror.w r6, r5, #1
    str r6, [sp, #252]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    mov r12, r1
    stm.w sp, {r8-r12}
    ldr r1, [r0, #4]
    ldr r2, [r0, #44]
    ldr r3, [r0, #84]
    ldr r4, [r0, #124]
    ldr.w r5, [r0, #164]
    str r1, [sp, #64]
    ror.w r6, r2, #14
    str r6, [sp, #104]
    str r3, [sp, #144]
    ror.w r6, r4, #13
    str r6, [sp, #184]
    ror.w r6, r5, #31
    str r6, [sp, #224]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    mov r8, r1
    ldr r1, [r0, #12]
    ldr r2, [r0, #52]
    ldr r3, [r0, #92]
    ldr.w r4, [r0, #132]
    ldr.w r5, [r0, #172]
    ror.w r6, r1, #22
    str r6, [sp, #72]
    ror.w r6, r2, #10
    str r6, [sp, #112]
    ror.w r6, r3, #3
    str r6, [sp, #152]
    ror.w r6, r4, #18
    str r6, [sp, #192]
    ror.w r6, r5, #27
    str r6, [sp, #232]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    ror.w r9, r1, #22
    ldr r1, [r0, #20]
    ldr r2, [r0, #60]
    ldr r3, [r0, #100]
    ldr.w r4, [r0, #140]
    ldr.w r5, [r0, #180]
    ror.w r6, r1, #21
    str r6, [sp, #80]
    ror.w r6, r2, #1
    str r6, [sp, #120]
    ror.w r6, r3, #12
    str r6, [sp, #160]
    ror.w r6, r4, #5
    str r6, [sp, #200]
    ror.w r6, r5, #19
    str r6, [sp, #240]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    ror.w r10, r1, #21
    ldr r1, [r0, #28]
    ldr r2, [r0, #68]
    ldr r3, [r0, #108]
    ldr.w r4, [r0, #148]
    ldr.w r5, [r0, #188]
    str r1, [sp, #88]
    ror.w r6, r2, #22
    str r6, [sp, #128]
    str r3, [sp, #168]
    ror.w r6, r4, #7
    str r6, [sp, #208]
    ror.w r6, r5, #20
    str r6, [sp, #248]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    mov r11, r1
    ldr r1, [r0, #36]
    ldr r2, [r0, #76]
    ldr r3, [r0, #116]
    ldr.w r4, [r0, #156]
    ldr.w r5, [r0, #196]
    ror.w r6, r1, #7
    str r6, [sp, #96]
    ror.w r6, r2, #30
    str r6, [sp, #136]
    ror.w r6, r3, #9
    str r6, [sp, #176]
    ror.w r6, r4, #28
    str r6, [sp, #216]
    ror.w r6, r5, #1
    str r6, [sp, #256]
    eors r1, r2
    eors r1, r3
    eors r1, r4
    eors r1, r5
    mov r12, r1
    .balign 4
.Ltwo_rounds:
    ldm.w sp, {r0-r4}
    eor.w r5, r4, r9, ror #9
    eor.w r6, r12, r1, ror #10
    str r5, [sp, #20]
    str r6, [sp, #40]
    eor.w r5, r0, r10, ror #10
    eor.w r6, r8, r2, ror #10
    str r5, [sp, #24]
    str r6, [sp, #44]
    eor.w r5, r11, r1, ror #11
    ror.w r5, r5, #31
    eor.w r6, r3, r9, ror #10
    str r5, [sp, #28]
    str r6, [sp, #48]
    eor.w r5, r12, r2, ror #11
    ror.w r5, r5, #31
    eor.w r6, r4, r10, ror #11
    str r5, [sp, #32]
    str r6, [sp, #52]
    eor.w r5, r3, r8, ror #31
    eor.w r6, r11, r0
    str r5, [sp, #36]
    str r6, [sp, #56]
    ldr r0, [sp, #60]
    ldr r1, [sp, #20]
    ldr r2, [sp, #108]
    ldr r3, [sp, #24]
    ldr r4, [sp, #208]
    ldr r5, [sp, #52]
    ldr r6, [sp, #160]
    ldr r7, [sp, #48]
    eors r0, r1
    eor.w r2, r3, r2, ror #22
    eor.w r4, r5, r4, ror #25
    eor.w r6, r7, r6, ror #20
    ldr r1, [sp, #252]
    ldr r3, [sp, #36]
    eor.w r1, r3, r1, ror #31
    ldr r5, [sp, #460]
    ldr.w r12, [r5, #0]
    bic.w r8, r6, r2
    eor.w r8, r0, r8, ror #10
    eor.w r8, r8, r12
    str.w r8, [sp, #260]
    bic.w r9, r4, r6, ror #21
    eor.w r9, r2, r9, ror #11
    str.w r9, [sp, #268]
    bic.w r10, r1, r4, ror #28
    eor.w r10, r6, r10, ror #15
    str.w r10, [sp, #276]
    bic.w r11, r0, r1, ror #25
    eor.w r11, r11, r4, ror #21
    str.w r11, [sp, #284]
    bic.w r12, r2, r0, ror #22
    eor.w r12, r1, r12, ror #17
    str.w r12, [sp, #292]
    ldr r0, [sp, #240]
    ldr r1, [sp, #84]
    ldr r2, [sp, #32]
    ldr r4, [sp, #144]
    ldr r5, [sp, #40]
    ldr r6, [sp, #132]
    eor.w r0, r7, r0, ror #13
    eors r1, r2
    eors r4, r5
    eor.w r6, r3, r6, ror #1
    ldr r2, [sp, #192]
    ldr r5, [sp, #44]
    eor.w r2, r5, r2, ror #14
    bic.w r7, r4, r6, ror #24
    eor.w r7, r1, r7, ror #12
    str r7, [sp, #300]
    eor.w r8, r8, r7, ror #18
    bic.w r7, r2, r4, ror #21
    eor.w r7, r6, r7, ror #19
    str r7, [sp, #308]
    eor.w r9, r9, r7, ror #12
    bic.w r7, r0, r2, ror #8
    eor.w r7, r4, r7, ror #3
    str r7, [sp, #316]
    eor.w r10, r10, r7, ror #20
    bic.w r7, r1, r0, ror #15
    eor.w r7, r2, r7, ror #9
    str r7, [sp, #324]
    eor.w r11, r11, r7, ror #9
    bic.w r7, r6, r1, ror #28
    eor.w r7, r0, r7, ror #21
    str r7, [sp, #332]
    eor.w r12, r12, r7, ror #8
    ldr r0, [sp, #72]
    ldr r1, [sp, #212]
    ldr r2, [sp, #116]
    ldr r4, [sp, #28]
    ldr r6, [sp, #168]
    ldr r7, [sp, #52]
    eor.w r0, r5, r0, ror #10
    eor.w r1, r3, r1, ror #4
    eor.w r2, r4, r2, ror #30
    eors r6, r7
    ldr r3, [sp, #220]
    ldr r4, [sp, #20]
    eor.w r3, r4, r3, ror #1
    bic.w r5, r6, r2, ror #10
    eor.w r5, r0, r5, ror #20
    bic.w r7, r1, r6, ror #23
    eor.w r7, r2, r7, ror #31
    str r5, [sp, #340]
    str r7, [sp, #348]
    eor.w r8, r8, r5, ror #31
    eor.w r9, r9, r7, ror #19
    bic.w r5, r3, r1, ror #5
    eor.w r5, r6, r5, ror #4
    bic.w r7, r0, r3, ror #24
    eor.w r7, r1, r7, ror #3
    str r5, [sp, #356]
    str r7, [sp, #364]
    eor.w r10, r10, r5, ror #9
    eor.w r11, r11, r7, ror #28
    bic.w r5, r2, r0, ror #2
    eor.w r5, r3, r5, ror #6
    str r5, [sp, #372]
    eor.w r12, r12, r5, ror #30
    ldr r0, [sp, #100]
    ldr r1, [sp, #200]
    ldr r2, [sp, #48]
    ldr r3, [sp, #244]
    ldr r5, [sp, #32]
    ldr r6, [sp, #96]
    ldr r7, [sp, #56]
    eor.w r0, r4, r0, ror #18
    eor.w r1, r2, r1, ror #27
    eor.w r3, r5, r3, ror #11
    eor.w r6, r7, r6, ror #25
    ldr r2, [sp, #148]
    ldr r4, [sp, #24]
    eor.w r2, r4, r2, ror #29
    bic.w r5, r2, r0, ror #19
    eor.w r5, r6, r5, ror #9
    str r5, [sp, #380]
    eor.w r8, r8, r5, ror #18
    bic.w r5, r1, r2, ror #3
    eor.w r5, r0, r5, ror #10
    str r5, [sp, #388]
    eor.w r9, r9, r5, ror #4
    bic.w r5, r3, r1, ror #20
    eor.w r5, r2, r5, ror #9
    str r5, [sp, #396]
    eor.w r10, r10, r5, ror #17
    bic.w r5, r6, r3, ror #18
    eor.w r5, r1, r5, ror #26
    str r5, [sp, #404]
    eor.w r11, r11, r5, ror #24
    bic.w r5, r0, r6, ror #4
    eor.w r5, r3, r5, ror #10
    str r5, [sp, #412]
    eor.w r12, r12, r5, ror #11
    ldr r0, [sp, #176]
    ldr r1, [sp, #228]
    ldr r2, [sp, #76]
    ldr r3, [sp, #28]
    ldr r5, [sp, #128]
    ldr r6, [sp, #52]
    eor.w r0, r7, r0, ror #23
    eor.w r1, r4, r1, ror #4
    eor.w r2, r3, r2, ror #10
    eor.w r5, r6, r5, ror #10
    ldr r3, [sp, #184]
    ldr r4, [sp, #40]
    eor.w r3, r4, r3, ror #19
    bic.w r4, r0, r5, ror #24
    eor.w r4, r2, r4, ror #11
    bic.w r6, r3, r0, ror #1
    eor.w r6, r5, r6, ror #7
    str r4, [sp, #420]
    str r6, [sp, #428]
    eor.w r8, r8, r4, ror #1
    eor.w r9, r9, r6, ror #26
    bic.w r4, r1, r3, ror #12
    eor.w r4, r0, r4, ror #19
    bic.w r6, r2, r1, ror #30
    eor.w r6, r3, r6, ror #22
    str r4, [sp, #436]
    str r6, [sp, #444]
    eor.w r10, r10, r4, ror #2
    eor.w r11, r11, r6, ror #11
    bic.w r4, r5, r2, ror #29
    eor.w r4, r1, r4, ror #5
    str r4, [sp, #452]
    eor.w r12, r12, r4, ror #6
    ror.w r12, r12, #25
    stm.w sp, {r8-r12}
    ldr r0, [sp, #64]
    ldr r1, [sp, #40]
    ldr r2, [sp, #112]
    ldr r3, [sp, #44]
    ldr r4, [sp, #204]
    ldr r5, [sp, #32]
    ldr r6, [sp, #156]
    ldr r7, [sp, #28]
    eors r0, r1
    eor.w r2, r3, r2, ror #22
    eor.w r4, r5, r4, ror #24
    eor.w r6, r7, r6, ror #19
    ldr r1, [sp, #256]
    ldr r3, [sp, #56]
    eor.w r1, r3, r1, ror #31
    ldr r5, [sp, #460]
    ldr.w r12, [r5, #4]
    bic.w r8, r6, r2, ror #31
    eor.w r8, r0, r8, ror #11
    eor.w r8, r8, r12
    str.w r8, [sp, #264]
    bic.w r9, r4, r6, ror #21
    eor.w r9, r2, r9, ror #12
    str.w r9, [sp, #272]
    bic.w r10, r1, r4, ror #29
    eor.w r10, r6, r10, ror #14
    str.w r10, [sp, #280]
    bic.w r11, r0, r1, ror #25
    eor.w r11, r11, r4, ror #22
    str.w r11, [sp, #288]
    bic.w r12, r2, r0, ror #22
    eor.w r12, r1, r12, ror #17
    str.w r12, [sp, #296]
    ldr r0, [sp, #236]
    ldr r1, [sp, #88]
    ldr r2, [sp, #52]
    ldr r4, [sp, #140]
    ldr r5, [sp, #20]
    ldr r6, [sp, #136]
    eor.w r0, r7, r0, ror #12
    eors r1, r2
    eor.w r4, r5, r4, ror #31
    eor.w r6, r3, r6, ror #2
    ldr r2, [sp, #188]
    ldr r5, [sp, #24]
    eor.w r2, r5, r2, ror #14
    bic.w r7, r4, r6, ror #23
    eor.w r7, r1, r7, ror #13
    str r7, [sp, #304]
    eor.w r8, r8, r7, ror #18
    bic.w r7, r2, r4, ror #21
    eor.w r7, r6, r7, ror #20
    str r7, [sp, #312]
    eor.w r9, r9, r7, ror #12
    bic.w r7, r0, r2, ror #8
    eor.w r7, r4, r7, ror #3
    str r7, [sp, #320]
    eor.w r10, r10, r7, ror #20
    bic.w r7, r1, r0, ror #16
    eor.w r7, r2, r7, ror #8
    str r7, [sp, #328]
    eor.w r11, r11, r7, ror #10
    bic.w r7, r6, r1, ror #28
    eor.w r7, r0, r7, ror #20
    str r7, [sp, #336]
    eor.w r12, r12, r7, ror #9
    ldr r0, [sp, #68]
    ldr r1, [sp, #216]
    ldr r2, [sp, #120]
    ldr r4, [sp, #48]
    ldr r6, [sp, #164]
    ldr r7, [sp, #32]
    eor.w r0, r5, r0, ror #10
    eor.w r1, r3, r1, ror #4
    eor.w r2, r4, r2, ror #31
    eor.w r6, r7, r6, ror #28
    ldr r3, [sp, #224]
    ldr r4, [sp, #40]
    eor.w r3, r4, r3, ror #1
    bic.w r5, r6, r2, ror #9
    eor.w r5, r0, r5, ror #20
    bic.w r7, r1, r6, ror #24
    eor.w r7, r2, r7, ror #31
    str r5, [sp, #344]
    str r7, [sp, #352]
    eor.w r8, r8, r5
    eor.w r9, r9, r7, ror #19
    bic.w r5, r3, r1, ror #5
    eor.w r5, r6, r5, ror #3
    bic.w r7, r0, r3, ror #23
    eor.w r7, r7, r1, ror #28
    str r5, [sp, #360]
    str r7, [sp, #368]
    eor.w r10, r10, r5, ror #9
    eor.w r11, r11, r7
    bic.w r5, r2, r0, ror #3
    eor.w r5, r3, r5, ror #6
    str r5, [sp, #376]
    eor.w r12, r12, r5, ror #30
    ldr r0, [sp, #104]
    ldr r1, [sp, #196]
    ldr r2, [sp, #28]
    ldr r3, [sp, #248]
    ldr r5, [sp, #52]
    ldr r6, [sp, #92]
    ldr r7, [sp, #36]
    eor.w r0, r4, r0, ror #18
    eor.w r1, r2, r1, ror #27
    eor.w r3, r5, r3, ror #12
    eor.w r6, r7, r6, ror #25
    ldr r2, [sp, #152]
    ldr r4, [sp, #44]
    eor.w r2, r4, r2, ror #29
    bic.w r5, r2, r0, ror #19
    eor.w r5, r6, r5, ror #8
    str r5, [sp, #384]
    eor.w r8, r8, r5, ror #19
    bic.w r5, r1, r2, ror #2
    eor.w r5, r0, r5, ror #11
    str r5, [sp, #392]
    eor.w r9, r9, r5, ror #4
    bic.w r5, r3, r1, ror #21
    eor.w r5, r2, r5, ror #9
    str r5, [sp, #400]
    eor.w r10, r10, r5, ror #16
    bic.w r5, r6, r3, ror #17
    eor.w r5, r1, r5, ror #26
    str r5, [sp, #408]
    eor.w r11, r11, r5, ror #25
    bic.w r5, r0, r6, ror #5
    eor.w r5, r3, r5, ror #10
    str r5, [sp, #416]
    eor.w r12, r12, r5, ror #11
    ldr r0, [sp, #172]
    ldr r1, [sp, #232]
    ldr r2, [sp, #80]
    ldr r3, [sp, #48]
    ldr r5, [sp, #124]
    ldr r6, [sp, #32]
    eor.w r0, r7, r0, ror #23
    eor.w r1, r4, r1, ror #5
    eor.w r2, r3, r2, ror #11
    eor.w r5, r6, r5, ror #9
    ldr r3, [sp, #180]
    ldr r4, [sp, #20]
    eor.w r3, r4, r3, ror #18
    bic.w r4, r0, r5, ror #24
    eor.w r4, r2, r4, ror #12
    bic.w r6, r3, r0, ror #1
    eor.w r6, r5, r6, ror #7
    str r4, [sp, #424]
    str r6, [sp, #432]
    eor.w r8, r8, r4, ror #1
    eor.w r9, r9, r6, ror #27
    bic.w r4, r1, r3, ror #13
    eor.w r4, r0, r4, ror #18
    bic.w r6, r2, r1, ror #30
    eor.w r6, r3, r6, ror #21
    str r4, [sp, #440]
    str r6, [sp, #448]
    eor.w r10, r10, r4, ror #2
    eor.w r11, r11, r6, ror #12
    bic.w r4, r5, r2, ror #28
    eor.w r4, r1, r4, ror #6
    str r4, [sp, #456]
    eor.w r12, r12, r4, ror #6
    ror.w r12, r12, #25
    ldm.w sp, {r0-r4}
    eor.w r5, r4, r9, ror #9
    eor.w r6, r12, r1, ror #10
    str r5, [sp, #20]
    str r6, [sp, #40]
    eor.w r5, r0, r10, ror #10
    eor.w r6, r8, r2, ror #10
    str r5, [sp, #24]
    str r6, [sp, #44]
    eor.w r5, r11, r1, ror #11
    ror.w r5, r5, #31
    eor.w r6, r3, r9, ror #10
    str r5, [sp, #28]
    str r6, [sp, #48]
    eor.w r5, r12, r2, ror #11
    ror.w r5, r5, #31
    eor.w r6, r4, r10, ror #11
    str r5, [sp, #32]
    str r6, [sp, #52]
    eor.w r5, r3, r8, ror #31
    eor.w r6, r11, r0
    str r5, [sp, #36]
    str r6, [sp, #56]
    ldr r0, [sp, #260]
    ldr r1, [sp, #20]
    ldr r2, [sp, #308]
    ldr r3, [sp, #24]
    ldr r4, [sp, #408]
    ldr r5, [sp, #52]
    ldr r6, [sp, #360]
    ldr r7, [sp, #48]
    eors r0, r1
    eor.w r2, r3, r2, ror #22
    eor.w r4, r5, r4, ror #25
    eor.w r6, r7, r6, ror #20
    ldr r1, [sp, #452]
    ldr r3, [sp, #36]
    eor.w r1, r3, r1, ror #31
    ldr r5, [sp, #460]
    ldr.w r12, [r5, #8]
    bic.w r8, r6, r2
    eor.w r8, r0, r8, ror #10
    eor.w r8, r8, r12
    str.w r8, [sp, #60]
    bic.w r9, r4, r6, ror #21
    eor.w r9, r2, r9, ror #11
    str.w r9, [sp, #68]
    bic.w r10, r1, r4, ror #28
    eor.w r10, r6, r10, ror #15
    str.w r10, [sp, #76]
    bic.w r11, r0, r1, ror #25
    eor.w r11, r11, r4, ror #21
    str.w r11, [sp, #84]
    bic.w r12, r2, r0, ror #22
    eor.w r12, r1, r12, ror #17
    str.w r12, [sp, #92]
    ldr r0, [sp, #440]
    ldr r1, [sp, #284]
    ldr r2, [sp, #32]
    ldr r4, [sp, #344]
    ldr r5, [sp, #40]
    ldr r6, [sp, #332]
    eor.w r0, r7, r0, ror #13
    eors r1, r2
    eors r4, r5
    eor.w r6, r3, r6, ror #1
    ldr r2, [sp, #392]
    ldr r5, [sp, #44]
    eor.w r2, r5, r2, ror #14
    bic.w r7, r4, r6, ror #24
    eor.w r7, r1, r7, ror #12
    str r7, [sp, #100]
    eor.w r8, r8, r7, ror #18
    bic.w r7, r2, r4, ror #21
    eor.w r7, r6, r7, ror #19
    str r7, [sp, #108]
    eor.w r9, r9, r7, ror #12
    bic.w r7, r0, r2, ror #8
    eor.w r7, r4, r7, ror #3
    str r7, [sp, #116]
    eor.w r10, r10, r7, ror #20
    bic.w r7, r1, r0, ror #15
    eor.w r7, r2, r7, ror #9
    str r7, [sp, #124]
    eor.w r11, r11, r7, ror #9
    bic.w r7, r6, r1, ror #28
    eor.w r7, r0, r7, ror #21
    str r7, [sp, #132]
    eor.w r12, r12, r7, ror #8
    ldr r0, [sp, #272]
    ldr r1, [sp, #412]
    ldr r2, [sp, #316]
    ldr r4, [sp, #28]
    ldr r6, [sp, #368]
    ldr r7, [sp, #52]
    eor.w r0, r5, r0, ror #10
    eor.w r1, r3, r1, ror #4
    eor.w r2, r4, r2, ror #30
    eors r6, r7
    ldr r3, [sp, #420]
    ldr r4, [sp, #20]
    eor.w r3, r4, r3, ror #1
    bic.w r5, r6, r2, ror #10
    eor.w r5, r0, r5, ror #20
    bic.w r7, r1, r6, ror #23
    eor.w r7, r2, r7, ror #31
    str r5, [sp, #140]
    str r7, [sp, #148]
    eor.w r8, r8, r5, ror #31
    eor.w r9, r9, r7, ror #19
    bic.w r5, r3, r1, ror #5
    eor.w r5, r6, r5, ror #4
    bic.w r7, r0, r3, ror #24
    eor.w r7, r1, r7, ror #3
    str r5, [sp, #156]
    str r7, [sp, #164]
    eor.w r10, r10, r5, ror #9
    eor.w r11, r11, r7, ror #28
    bic.w r5, r2, r0, ror #2
    eor.w r5, r3, r5, ror #6
    str r5, [sp, #172]
    eor.w r12, r12, r5, ror #30
    ldr r0, [sp, #300]
    ldr r1, [sp, #400]
    ldr r2, [sp, #48]
    ldr r3, [sp, #444]
    ldr r5, [sp, #32]
    ldr r6, [sp, #296]
    ldr r7, [sp, #56]
    eor.w r0, r4, r0, ror #18
    eor.w r1, r2, r1, ror #27
    eor.w r3, r5, r3, ror #11
    eor.w r6, r7, r6, ror #25
    ldr r2, [sp, #348]
    ldr r4, [sp, #24]
    eor.w r2, r4, r2, ror #29
    bic.w r5, r2, r0, ror #19
    eor.w r5, r6, r5, ror #9
    str r5, [sp, #180]
    eor.w r8, r8, r5, ror #18
    bic.w r5, r1, r2, ror #3
    eor.w r5, r0, r5, ror #10
    str r5, [sp, #188]
    eor.w r9, r9, r5, ror #4
    bic.w r5, r3, r1, ror #20
    eor.w r5, r2, r5, ror #9
    str r5, [sp, #196]
    eor.w r10, r10, r5, ror #17
    bic.w r5, r6, r3, ror #18
    eor.w r5, r1, r5, ror #26
    str r5, [sp, #204]
    eor.w r11, r11, r5, ror #24
    bic.w r5, r0, r6, ror #4
    eor.w r5, r3, r5, ror #10
    str r5, [sp, #212]
    eor.w r12, r12, r5, ror #11
    ldr r0, [sp, #376]
    ldr r1, [sp, #428]
    ldr r2, [sp, #276]
    ldr r3, [sp, #28]
    ldr r5, [sp, #328]
    ldr r6, [sp, #52]
    eor.w r0, r7, r0, ror #23
    eor.w r1, r4, r1, ror #4
    eor.w r2, r3, r2, ror #10
    eor.w r5, r6, r5, ror #10
    ldr r3, [sp, #384]
    ldr r4, [sp, #40]
    eor.w r3, r4, r3, ror #19
    bic.w r4, r0, r5, ror #24
    eor.w r4, r2, r4, ror #11
    bic.w r6, r3, r0, ror #1
    eor.w r6, r5, r6, ror #7
    str r4, [sp, #220]
    str r6, [sp, #228]
    eor.w r8, r8, r4, ror #1
    eor.w r9, r9, r6, ror #26
    bic.w r4, r1, r3, ror #12
    eor.w r4, r0, r4, ror #19
    bic.w r6, r2, r1, ror #30
    eor.w r6, r3, r6, ror #22
    str r4, [sp, #236]
    str r6, [sp, #244]
    eor.w r10, r10, r4, ror #2
    eor.w r11, r11, r6, ror #11
    bic.w r4, r5, r2, ror #29
    eor.w r4, r1, r4, ror #5
    str r4, [sp, #252]
    eor.w r12, r12, r4, ror #6
    ror.w r12, r12, #25
    stm.w sp, {r8-r12}
    ldr r0, [sp, #264]
    ldr r1, [sp, #40]
    ldr r2, [sp, #312]
    ldr r3, [sp, #44]
    ldr r4, [sp, #404]
    ldr r5, [sp, #32]
    ldr r6, [sp, #356]
    ldr r7, [sp, #28]
    eors r0, r1
    eor.w r2, r3, r2, ror #22
    eor.w r4, r5, r4, ror #24
    eor.w r6, r7, r6, ror #19
    ldr r1, [sp, #456]
    ldr r3, [sp, #56]
    eor.w r1, r3, r1, ror #31
    ldr r5, [sp, #460]
    ldr.w r12, [r5, #12]
    bic.w r8, r6, r2, ror #31
    eor.w r8, r0, r8, ror #11
    eor.w r8, r8, r12
    str.w r8, [sp, #64]
    bic.w r9, r4, r6, ror #21
    eor.w r9, r2, r9, ror #12
    str.w r9, [sp, #72]
    bic.w r10, r1, r4, ror #29
    eor.w r10, r6, r10, ror #14
    str.w r10, [sp, #80]
    bic.w r11, r0, r1, ror #25
    eor.w r11, r11, r4, ror #22
    str.w r11, [sp, #88]
    bic.w r12, r2, r0, ror #22
    eor.w r12, r1, r12, ror #17
    str.w r12, [sp, #96]
    ldr r0, [sp, #436]
    ldr r1, [sp, #288]
    ldr r2, [sp, #52]
    ldr r4, [sp, #340]
    ldr r5, [sp, #20]
    ldr r6, [sp, #336]
    eor.w r0, r7, r0, ror #12
    eors r1, r2
    eor.w r4, r5, r4, ror #31
    eor.w r6, r3, r6, ror #2
    ldr r2, [sp, #388]
    ldr r5, [sp, #24]
    eor.w r2, r5, r2, ror #14
    bic.w r7, r4, r6, ror #23
    eor.w r7, r1, r7, ror #13
    str r7, [sp, #104]
    eor.w r8, r8, r7, ror #18
    bic.w r7, r2, r4, ror #21
    eor.w r7, r6, r7, ror #20
    str r7, [sp, #112]
    eor.w r9, r9, r7, ror #12
    bic.w r7, r0, r2, ror #8
    eor.w r7, r4, r7, ror #3
    str r7, [sp, #120]
    eor.w r10, r10, r7, ror #20
    bic.w r7, r1, r0, ror #16
    eor.w r7, r2, r7, ror #8
    str r7, [sp, #128]
    eor.w r11, r11, r7, ror #10
    bic.w r7, r6, r1, ror #28
    eor.w r7, r0, r7, ror #20
    str r7, [sp, #136]
    eor.w r12, r12, r7, ror #9
    ldr r0, [sp, #268]
    ldr r1, [sp, #416]
    ldr r2, [sp, #320]
    ldr r4, [sp, #48]
    ldr r6, [sp, #364]
    ldr r7, [sp, #32]
    eor.w r0, r5, r0, ror #10
    eor.w r1, r3, r1, ror #4
    eor.w r2, r4, r2, ror #31
    eor.w r6, r7, r6, ror #28
    ldr r3, [sp, #424]
    ldr r4, [sp, #40]
    eor.w r3, r4, r3, ror #1
    bic.w r5, r6, r2, ror #9
    eor.w r5, r0, r5, ror #20
    bic.w r7, r1, r6, ror #24
    eor.w r7, r2, r7, ror #31
    str r5, [sp, #144]
    str r7, [sp, #152]
    eor.w r8, r8, r5
    eor.w r9, r9, r7, ror #19
    bic.w r5, r3, r1, ror #5
    eor.w r5, r6, r5, ror #3
    bic.w r7, r0, r3, ror #23
    eor.w r7, r7, r1, ror #28
    str r5, [sp, #160]
    str r7, [sp, #168]
    eor.w r10, r10, r5, ror #9
    eor.w r11, r11, r7
    bic.w r5, r2, r0, ror #3
    eor.w r5, r3, r5, ror #6
    str r5, [sp, #176]
    eor.w r12, r12, r5, ror #30
    ldr r0, [sp, #304]
    ldr r1, [sp, #396]
    ldr r2, [sp, #28]
    ldr r3, [sp, #448]
    ldr r5, [sp, #52]
    ldr r6, [sp, #292]
    ldr r7, [sp, #36]
    eor.w r0, r4, r0, ror #18
    eor.w r1, r2, r1, ror #27
    eor.w r3, r5, r3, ror #12
    eor.w r6, r7, r6, ror #25
    ldr r2, [sp, #352]
    ldr r4, [sp, #44]
    eor.w r2, r4, r2, ror #29
    bic.w r5, r2, r0, ror #19
    eor.w r5, r6, r5, ror #8
    str r5, [sp, #184]
    eor.w r8, r8, r5, ror #19
    bic.w r5, r1, r2, ror #2
    eor.w r5, r0, r5, ror #11
    str r5, [sp, #192]
    eor.w r9, r9, r5, ror #4
    bic.w r5, r3, r1, ror #21
    eor.w r5, r2, r5, ror #9
    str r5, [sp, #200]
    eor.w r10, r10, r5, ror #16
    bic.w r5, r6, r3, ror #17
    eor.w r5, r1, r5, ror #26
    str r5, [sp, #208]
    eor.w r11, r11, r5, ror #25
    bic.w r5, r0, r6, ror #5
    eor.w r5, r3, r5, ror #10
    str r5, [sp, #216]
    eor.w r12, r12, r5, ror #11
    ldr r0, [sp, #372]
    ldr r1, [sp, #432]
    ldr r2, [sp, #280]
    ldr r3, [sp, #48]
    ldr r5, [sp, #324]
    ldr r6, [sp, #32]
    eor.w r0, r7, r0, ror #23
    eor.w r1, r4, r1, ror #5
    eor.w r2, r3, r2, ror #11
    eor.w r5, r6, r5, ror #9
    ldr r3, [sp, #380]
    ldr r4, [sp, #20]
    eor.w r3, r4, r3, ror #18
    bic.w r4, r0, r5, ror #24
    eor.w r4, r2, r4, ror #12
    bic.w r6, r3, r0, ror #1
    eor.w r6, r5, r6, ror #7
    str r4, [sp, #224]
    str r6, [sp, #232]
    eor.w r8, r8, r4, ror #1
    eor.w r9, r9, r6, ror #27
    bic.w r4, r1, r3, ror #13
    eor.w r4, r0, r4, ror #18
    bic.w r6, r2, r1, ror #30
    eor.w r6, r3, r6, ror #21
    str r4, [sp, #240]
    str r6, [sp, #248]
    eor.w r10, r10, r4, ror #2
    eor.w r11, r11, r6, ror #12
    bic.w r4, r5, r2, ror #28
    eor.w r4, r1, r4, ror #6
    str r4, [sp, #256]
    eor.w r12, r12, r4, ror #6
    ror.w r12, r12, #25
    ldr r1, [sp, #460]
    adds r1, #16
    str r1, [sp, #460]
    movw r2, #:lower16:(.Lconstants + 192)
    uxth r0, r1
    cmp r0, r2
    bne.w .Ltwo_rounds
    ldr r0, [sp, #464]
    ldr r1, [sp, #60]
    ldr r2, [sp, #64]
    ldr r3, [sp, #68]
    ldr r4, [sp, #72]
    ldr r5, [sp, #76]
    ldr r6, [sp, #80]
    ldr r7, [sp, #84]
    ror.w r3, r3, #10
    ror.w r4, r4, #10
    ror.w r5, r5, #10
    ror.w r6, r6, #11
    stm r0!, {r1, r2, r3, r4, r5, r6, r7}
    ldr r1, [sp, #88]
    ldr r2, [sp, #92]
    ldr r3, [sp, #96]
    ldr r4, [sp, #100]
    ldr r5, [sp, #104]
    ldr r6, [sp, #108]
    ldr r7, [sp, #112]
    ror.w r2, r2, #25
    ror.w r3, r3, #25
    ror.w r4, r4, #18
    ror.w r5, r5, #18
    ror.w r6, r6, #22
    ror.w r7, r7, #22
    stm r0!, {r1, r2, r3, r4, r5, r6, r7}
    ldr r1, [sp, #116]
    ldr r2, [sp, #120]
    ldr r3, [sp, #124]
    ldr r4, [sp, #128]
    ldr r5, [sp, #132]
    ldr r6, [sp, #136]
    ldr r7, [sp, #140]
    ror.w r1, r1, #30
    ror.w r2, r2, #31
    ror.w r3, r3, #9
    ror.w r4, r4, #10
    ror.w r5, r5, #1
    ror.w r6, r6, #2
    ror.w r7, r7, #31
    stm r0!, {r1, r2, r3, r4, r5, r6, r7}
    ldr r1, [sp, #144]
    ldr r2, [sp, #148]
    ldr r3, [sp, #152]
    ldr r4, [sp, #156]
    ldr r5, [sp, #160]
    ldr r6, [sp, #164]
    ldr r7, [sp, #168]
    ror.w r2, r2, #29
    ror.w r3, r3, #29
    ror.w r4, r4, #19
    ror.w r5, r5, #20
    ror.w r6, r6, #28
    stm r0!, {r1, r2, r3, r4, r5, r6, r7}
    ldr r1, [sp, #172]
    ldr r2, [sp, #176]
    ldr r3, [sp, #180]
    ldr r4, [sp, #184]
    ldr r5, [sp, #188]
    ldr r6, [sp, #192]
    ldr r7, [sp, #196]
    ror.w r1, r1, #23
    ror.w r2, r2, #23
    ror.w r3, r3, #18
    ror.w r4, r4, #19
    ror.w r5, r5, #14
    ror.w r6, r6, #14
    ror.w r7, r7, #27
    stm r0!, {r1, r2, r3, r4, r5, r6, r7}
    ldr r1, [sp, #200]
    ldr r2, [sp, #204]
    ldr r3, [sp, #208]
    ldr r4, [sp, #212]
    ldr r5, [sp, #216]
    ldr r6, [sp, #220]
    ldr r7, [sp, #224]
    ror.w r1, r1, #27
    ror.w r2, r2, #24
    ror.w r3, r3, #25
    ror.w r4, r4, #4
    ror.w r5, r5, #4
    ror.w r6, r6, #1
    ror.w r7, r7, #1
    stm r0!, {r1, r2, r3, r4, r5, r6, r7}
    ldr r1, [sp, #228]
    ldr r2, [sp, #232]
    ldr r3, [sp, #236]
    ldr r4, [sp, #240]
    ldr r5, [sp, #244]
    ldr r6, [sp, #248]
    ldr r7, [sp, #252]
    ror.w r1, r1, #4
    ror.w r2, r2, #5
    ror.w r3, r3, #12
    ror.w r4, r4, #13
    ror.w r5, r5, #11
    ror.w r6, r6, #12
    ror.w r7, r7, #31
    stm r0!, {r1, r2, r3, r4, r5, r6, r7}
    ldr r1, [sp, #256]
    ror.w r1, r1, #31
    stm r0!, {r1}
    add sp, #468
    pop.w {r4-r11, pc}
    .balign 4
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
end_function KPQC_SHARED(kpqc_keccak_permute)
