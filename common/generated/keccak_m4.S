// Written by common.generate; change that and run `make generate`.
#include "m4.inc"

begin_function KPQC_SHARED(kpqc_keccak_permute)
    push.w {r4-r11, lr}
    reserve_slots s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15
    movw r1, #:lower16:(.Lconstants + 0)
    movt r1, #:upper16:(.Lconstants + 0)
    park s15, r1
    ldr.w r6, [r0, #0]
    ldr.w r2, [r0, #40]
    ldr.w r3, [r0, #80]
    ldr.w r4, [r0, #120]
    ldr.w r5, [r0, #160]
    eor.w r6, r6, r2
    eor.w r6, r6, r3
    eor.w r6, r6, r4
    eor.w r6, r6, r5
    ldr.w r7, [r0, #8]
    ldr.w r2, [r0, #48]
    ldr.w r3, [r0, #88]
    ldr.w r4, [r0, #128]
    ldr.w r5, [r0, #168]
    eor.w r7, r7, r2
    eor.w r7, r7, r3
    eor.w r7, r7, r4
    eor.w r7, r7, r5
    ldr.w r8, [r0, #16]
    ldr.w r2, [r0, #56]
    ldr.w r3, [r0, #96]
    ldr.w r4, [r0, #136]
    ldr.w r5, [r0, #176]
    eor.w r8, r8, r2
    eor.w r8, r8, r3
    eor.w r8, r8, r4
    eor.w r8, r8, r5
    ldr.w r9, [r0, #24]
    ldr.w r2, [r0, #64]
    ldr.w r3, [r0, #104]
    ldr.w r4, [r0, #144]
    ldr.w r5, [r0, #184]
    eor.w r9, r9, r2
    eor.w r9, r9, r3
    eor.w r9, r9, r4
    eor.w r9, r9, r5
    ldr.w r10, [r0, #32]
    ldr.w r2, [r0, #72]
    ldr.w r3, [r0, #112]
    ldr.w r4, [r0, #152]
    ldr.w r5, [r0, #192]
    eor.w r10, r10, r2
    eor.w r10, r10, r3
    eor.w r10, r10, r4
    eor.w r10, r10, r5
    park s10, r6
    park s11, r7
    park s12, r8
    park s13, r9
    park s14, r10
    ldr.w r6, [r0, #4]
    ldr.w r2, [r0, #44]
    ldr.w r3, [r0, #84]
    ldr.w r4, [r0, #124]
    ldr.w r5, [r0, #164]
    eor.w r6, r6, r2
    eor.w r6, r6, r3
    eor.w r6, r6, r4
    eor.w r6, r6, r5
    ldr.w r7, [r0, #12]
    ldr.w r2, [r0, #52]
    ldr.w r3, [r0, #92]
    ldr.w r4, [r0, #132]
    ldr.w r5, [r0, #172]
    eor.w r7, r7, r2
    eor.w r7, r7, r3
    eor.w r7, r7, r4
    eor.w r7, r7, r5
    ldr.w r8, [r0, #20]
    ldr.w r2, [r0, #60]
    ldr.w r3, [r0, #100]
    ldr.w r4, [r0, #140]
    ldr.w r5, [r0, #180]
    eor.w r8, r8, r2
    eor.w r8, r8, r3
    eor.w r8, r8, r4
    eor.w r8, r8, r5
    ldr.w r9, [r0, #28]
    ldr.w r2, [r0, #68]
    ldr.w r3, [r0, #108]
    ldr.w r4, [r0, #148]
    ldr.w r5, [r0, #188]
    eor.w r9, r9, r2
    eor.w r9, r9, r3
    eor.w r9, r9, r4
    eor.w r9, r9, r5
    ldr.w r10, [r0, #36]
    ldr.w r2, [r0, #76]
    ldr.w r3, [r0, #116]
    ldr.w r4, [r0, #156]
    ldr.w r5, [r0, #196]
    eor.w r10, r10, r2
    eor.w r10, r10, r3
    eor.w r10, r10, r4
    eor.w r10, r10, r5
    unpark r1, s10
    unpark r2, s11
    unpark r3, s12
    unpark r4, s13
    unpark r5, s14
    eor.w r11, r9, r2, ror #1
    park s2, r11
    eor.w r11, r10, r3, ror #1
    park s3, r11
    eor.w r11, r4, r6, ror #31
    park s4, r11
    eor.w r11, r10, r2
    park s5, r11
    eor.w r11, r6, r3
    park s6, r11
    eor.w r11, r5, r8
    park s8, r11
    eor.w r11, r9, r1
    park s9, r11
    eor.w r11, r5, r7, ror #31
    park s0, r11
    eor.w r12, r1, r8, ror #31
    park s1, r12
    eor.w lr, r4, r7
    park s7, lr
    unpark r10, s15
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #48]
    ldr.w r3, [r0, #100]
    ldr.w r4, [r0, #148]
    ldr.w r5, [r0, #192]
    ldr.w r10, [r10, #0]
    eor.w r1, r11, r1
    eor.w r2, r12, r2
    eor.w r3, lr, r3
    unpark r12, s8
    eor.w r4, r12, r4
    unpark r11, s4
    eor.w r5, r11, r5
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #0]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #48]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #100]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #148]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #192]
    ldr.w r1, [r0, #24]
    ldr.w r2, [r0, #72]
    ldr.w r3, [r0, #84]
    ldr.w r4, [r0, #132]
    ldr.w r5, [r0, #180]
    eor.w r2, r11, r2
    eor.w r5, lr, r5
    unpark lr, s3
    eor.w r1, lr, r1, ror #1
    unpark lr, s5
    eor.w r3, lr, r3
    unpark lr, s6
    eor.w r4, lr, r4
    bic.w r11, r3, r2, ror #24
    eor.w r11, r1, r11, ror #13
    str.w r11, [r0, #84]
    eor.w r6, r6, r11, ror #17
    bic.w r11, r4, r3, ror #21
    eor.w r11, r2, r11, ror #19
    str.w r11, [r0, #132]
    eor.w r7, r7, r11, ror #12
    bic.w r11, r5, r4, ror #8
    eor.w r11, r3, r11, ror #3
    str.w r11, [r0, #180]
    eor.w r8, r8, r11, ror #20
    bic.w r11, r1, r5, ror #16
    eor.w r11, r4, r11, ror #8
    str.w r11, [r0, #24]
    eor.w r9, r9, r11, ror #9
    bic.w r11, r2, r1, ror #27
    eor.w r11, r5, r11, ror #21
    str.w r11, [r0, #72]
    eor.w r10, r10, r11, ror #8
    ldr.w r1, [r0, #12]
    ldr.w r2, [r0, #56]
    ldr.w r3, [r0, #108]
    ldr.w r4, [r0, #152]
    ldr.w r5, [r0, #160]
    eor.w r1, lr, r1
    eor.w r3, r12, r3
    unpark r11, s2
    eor.w r2, r11, r2, ror #1
    unpark lr, s4
    eor.w r4, lr, r4
    unpark lr, s0
    eor.w r5, lr, r5
    bic.w r12, r3, r2, ror #9
    eor.w r12, r1, r12, ror #20
    str.w r12, [r0, #160]
    eor.w r6, r6, r12, ror #31
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12
    str.w r12, [r0, #12]
    eor.w r7, r7, r12, ror #18
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #56]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #24
    eor.w r12, r4, r12, ror #3
    str.w r12, [r0, #108]
    eor.w r9, r9, r12, ror #28
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #152]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #36]
    ldr.w r2, [r0, #40]
    ldr.w r3, [r0, #88]
    ldr.w r4, [r0, #140]
    ldr.w r5, [r0, #184]
    eor.w r2, lr, r2
    unpark r12, s9
    eor.w r1, r12, r1
    unpark lr, s1
    eor.w r3, lr, r3
    unpark lr, s7
    eor.w r4, lr, r4
    unpark lr, s3
    eor.w r5, lr, r5, ror #1
    bic.w lr, r3, r2, ror #19
    eor.w lr, r1, lr, ror #9
    str.w lr, [r0, #40]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #3
    eor.w lr, r2, lr, ror #10
    str.w lr, [r0, #88]
    eor.w r7, r7, lr, ror #4
    bic.w lr, r5, r4, ror #21
    eor.w lr, r3, lr, ror #8
    str.w lr, [r0, #140]
    eor.w r8, r8, lr, ror #17
    bic.w lr, r1, r5, ror #17
    eor.w lr, r4, lr, ror #26
    str.w lr, [r0, #184]
    eor.w r9, r9, lr, ror #24
    bic.w lr, r2, r1, ror #4
    eor.w lr, r5, lr, ror #11
    str.w lr, [r0, #36]
    eor.w r10, r10, lr, ror #10
    ldr.w r1, [r0, #16]
    ldr.w r2, [r0, #68]
    ldr.w r3, [r0, #116]
    ldr.w r4, [r0, #124]
    ldr.w r5, [r0, #168]
    eor.w r1, r11, r1, ror #1
    eor.w r3, r12, r3
    unpark lr, s8
    eor.w r2, lr, r2
    unpark lr, s5
    eor.w r4, lr, r4
    unpark r12, s1
    eor.w r5, r12, r5
    bic.w r12, r3, r2, ror #24
    eor.w r12, r1, r12, ror #12
    str.w r12, [r0, #124]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #1
    eor.w r12, r2, r12, ror #7
    str.w r12, [r0, #168]
    eor.w r7, r7, r12, ror #26
    bic.w r12, r5, r4, ror #12
    eor.w r12, r3, r12, ror #19
    str.w r12, [r0, #16]
    eor.w r8, r8, r12, ror #2
    bic.w r12, r1, r5, ror #31
    eor.w r12, r12, r4, ror #11
    str.w r12, [r0, #68]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #28
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #116]
    eor.w r10, r10, r12, ror #6
    park s10, r6
    park s11, r7
    park s12, r8
    park s13, r9
    park s14, r10
    unpark r10, s15
    ldr.w r1, [r0, #4]
    ldr.w r2, [r0, #52]
    ldr.w r3, [r0, #96]
    ldr.w r4, [r0, #144]
    ldr.w r5, [r0, #196]
    ldr.w r10, [r10, #4]
    eor.w r1, lr, r1
    eor.w r3, r11, r3, ror #1
    unpark r12, s6
    eor.w r2, r12, r2
    unpark r12, s3
    eor.w r4, r12, r4, ror #1
    unpark lr, s9
    eor.w r5, lr, r5
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #4]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #52]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #96]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #144]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #196]
    ldr.w r1, [r0, #28]
    ldr.w r2, [r0, #76]
    ldr.w r3, [r0, #80]
    ldr.w r4, [r0, #128]
    ldr.w r5, [r0, #176]
    eor.w r2, lr, r2
    eor.w r5, r11, r5, ror #1
    unpark r11, s8
    eor.w r1, r11, r1
    unpark r11, s0
    eor.w r3, r11, r3
    unpark r11, s1
    eor.w r4, r11, r4
    bic.w lr, r3, r2, ror #23
    eor.w lr, r1, lr, ror #13
    str.w lr, [r0, #80]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #21
    eor.w lr, r2, lr, ror #20
    str.w lr, [r0, #128]
    eor.w r7, r7, lr, ror #12
    bic.w lr, r5, r4, ror #9
    eor.w lr, r3, lr, ror #2
    str.w lr, [r0, #176]
    eor.w r8, r8, lr, ror #21
    bic.w lr, r1, r5, ror #15
    eor.w lr, r4, lr, ror #8
    str.w lr, [r0, #28]
    eor.w r9, r9, lr, ror #10
    bic.w lr, r2, r1, ror #28
    eor.w lr, r5, lr, ror #21
    str.w lr, [r0, #76]
    eor.w r10, r10, lr, ror #8
    ldr.w r1, [r0, #8]
    ldr.w r2, [r0, #60]
    ldr.w r3, [r0, #104]
    ldr.w r4, [r0, #156]
    ldr.w r5, [r0, #164]
    eor.w r1, r11, r1
    eor.w r3, r12, r3, ror #1
    unpark lr, s7
    eor.w r2, lr, r2
    unpark r11, s9
    eor.w r4, r11, r4
    unpark r11, s5
    eor.w r5, r11, r5
    bic.w r12, r3, r2, ror #10
    eor.w r12, r1, r12, ror #19
    str.w r12, [r0, #164]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12, ror #31
    str.w r12, [r0, #8]
    eor.w r7, r7, r12, ror #19
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #60]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #23
    eor.w r12, r12, r4, ror #28
    str.w r12, [r0, #104]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #6
    str.w r12, [r0, #156]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #32]
    ldr.w r2, [r0, #44]
    ldr.w r3, [r0, #92]
    ldr.w r4, [r0, #136]
    ldr.w r5, [r0, #188]
    eor.w r2, r11, r2
    unpark r12, s4
    eor.w r1, r12, r1
    unpark r11, s6
    eor.w r3, r11, r3
    unpark r11, s2
    eor.w r4, r11, r4, ror #1
    unpark r11, s8
    eor.w r5, r11, r5
    bic.w r11, r3, r2, ror #19
    eor.w r11, r1, r11, ror #8
    str.w r11, [r0, #44]
    eor.w r6, r6, r11, ror #19
    bic.w r11, r4, r3, ror #3
    eor.w r11, r2, r11, ror #10
    str.w r11, [r0, #92]
    eor.w r7, r7, r11, ror #4
    bic.w r11, r5, r4, ror #20
    eor.w r11, r3, r11, ror #9
    str.w r11, [r0, #136]
    eor.w r8, r8, r11, ror #17
    bic.w r11, r1, r5, ror #17
    eor.w r11, r4, r11, ror #27
    str.w r11, [r0, #188]
    eor.w r9, r9, r11, ror #24
    bic.w r11, r2, r1, ror #5
    eor.w r11, r5, r11, ror #10
    str.w r11, [r0, #32]
    eor.w r10, r10, r11, ror #11
    ldr.w r1, [r0, #20]
    ldr.w r2, [r0, #64]
    ldr.w r3, [r0, #112]
    ldr.w r4, [r0, #120]
    ldr.w r5, [r0, #172]
    eor.w r1, lr, r1
    eor.w r3, r12, r3
    unpark r11, s3
    eor.w r2, r11, r2, ror #1
    unpark r11, s0
    eor.w r4, r11, r4
    unpark r11, s6
    eor.w r5, r11, r5
    bic.w r11, r3, r2, ror #23
    eor.w r11, r1, r11, ror #12
    str.w r11, [r0, #120]
    eor.w r6, r6, r11, ror #1
    bic.w r11, r4, r3, ror #1
    eor.w r11, r2, r11, ror #8
    str.w r11, [r0, #172]
    eor.w r7, r7, r11, ror #26
    bic.w r11, r5, r4, ror #13
    eor.w r11, r3, r11, ror #18
    str.w r11, [r0, #20]
    eor.w r8, r8, r11, ror #3
    bic.w r11, r1, r5, ror #30
    eor.w r11, r4, r11, ror #21
    str.w r11, [r0, #64]
    eor.w r9, r9, r11, ror #12
    bic.w r11, r2, r1, ror #29
    eor.w r11, r5, r11, ror #5
    str.w r11, [r0, #112]
    eor.w r10, r10, r11, ror #6
.Lfour_rounds:
    unpark r1, s10
    unpark r2, s11
    unpark r3, s12
    unpark r4, s13
    unpark r5, s14
    ror.w r5, r5, #25
    ror.w r10, r10, #25
    eor.w r11, r9, r2, ror #11
    park s2, r11
    eor.w r11, r10, r3, ror #11
    park s3, r11
    eor.w r11, r4, r6, ror #31
    park s4, r11
    eor.w r11, r10, r2, ror #10
    park s5, r11
    eor.w r11, r6, r3, ror #10
    park s6, r11
    eor.w r11, r5, r8, ror #10
    park s8, r11
    eor.w r11, r9, r1
    park s9, r11
    eor.w r11, r5, r7, ror #9
    park s0, r11
    eor.w r12, r1, r8, ror #9
    park s1, r12
    eor.w lr, r4, r7, ror #10
    park s7, lr
    unpark r10, s15
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #132]
    ldr.w r3, [r0, #60]
    ldr.w r4, [r0, #188]
    ldr.w r5, [r0, #116]
    ldr.w r10, [r10, #8]
    eor.w r1, r11, r1
    eor.w r2, r12, r2, ror #22
    eor.w r3, lr, r3, ror #19
    unpark r12, s8
    eor.w r4, r12, r4, ror #24
    unpark r11, s4
    eor.w r5, r11, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #0]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #132]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #60]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #188]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #116]
    ldr.w r1, [r0, #148]
    ldr.w r2, [r0, #72]
    ldr.w r3, [r0, #164]
    ldr.w r4, [r0, #92]
    ldr.w r5, [r0, #20]
    eor.w r2, r11, r2, ror #1
    eor.w r5, lr, r5, ror #13
    unpark lr, s3
    eor.w r1, lr, r1, ror #1
    unpark lr, s5
    eor.w r3, lr, r3
    unpark lr, s6
    eor.w r4, lr, r4, ror #14
    bic.w r11, r3, r2, ror #24
    eor.w r11, r1, r11, ror #13
    str.w r11, [r0, #164]
    eor.w r6, r6, r11, ror #17
    bic.w r11, r4, r3, ror #21
    eor.w r11, r2, r11, ror #19
    str.w r11, [r0, #92]
    eor.w r7, r7, r11, ror #12
    bic.w r11, r5, r4, ror #8
    eor.w r11, r3, r11, ror #3
    str.w r11, [r0, #20]
    eor.w r8, r8, r11, ror #20
    bic.w r11, r1, r5, ror #16
    eor.w r11, r4, r11, ror #8
    str.w r11, [r0, #148]
    eor.w r9, r9, r11, ror #9
    bic.w r11, r2, r1, ror #27
    eor.w r11, r5, r11, ror #21
    str.w r11, [r0, #72]
    eor.w r10, r10, r11, ror #8
    ldr.w r1, [r0, #52]
    ldr.w r2, [r0, #180]
    ldr.w r3, [r0, #104]
    ldr.w r4, [r0, #36]
    ldr.w r5, [r0, #124]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3
    unpark r11, s2
    eor.w r2, r11, r2, ror #31
    unpark lr, s4
    eor.w r4, lr, r4, ror #3
    unpark lr, s0
    eor.w r5, lr, r5
    bic.w r12, r3, r2, ror #9
    eor.w r12, r1, r12, ror #20
    str.w r12, [r0, #124]
    eor.w r6, r6, r12, ror #31
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12
    str.w r12, [r0, #52]
    eor.w r7, r7, r12, ror #18
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #180]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #24
    eor.w r12, r4, r12, ror #3
    str.w r12, [r0, #104]
    eor.w r9, r9, r12, ror #28
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #36]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #196]
    ldr.w r2, [r0, #84]
    ldr.w r3, [r0, #12]
    ldr.w r4, [r0, #136]
    ldr.w r5, [r0, #68]
    eor.w r2, lr, r2, ror #17
    unpark r12, s9
    eor.w r1, r12, r1, ror #25
    unpark lr, s1
    eor.w r3, lr, r3, ror #28
    unpark lr, s7
    eor.w r4, lr, r4, ror #27
    unpark lr, s3
    eor.w r5, lr, r5, ror #1
    bic.w lr, r3, r2, ror #19
    eor.w lr, r1, lr, ror #9
    str.w lr, [r0, #84]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #3
    eor.w lr, r2, lr, ror #10
    str.w lr, [r0, #12]
    eor.w r7, r7, lr, ror #4
    bic.w lr, r5, r4, ror #21
    eor.w lr, r3, lr, ror #8
    str.w lr, [r0, #136]
    eor.w r8, r8, lr, ror #17
    bic.w lr, r1, r5, ror #17
    eor.w lr, r4, lr, ror #26
    str.w lr, [r0, #68]
    eor.w r9, r9, lr, ror #24
    bic.w lr, r2, r1, ror #4
    eor.w lr, r5, lr, ror #11
    str.w lr, [r0, #196]
    eor.w r10, r10, lr, ror #10
    ldr.w r1, [r0, #100]
    ldr.w r2, [r0, #28]
    ldr.w r3, [r0, #156]
    ldr.w r4, [r0, #44]
    ldr.w r5, [r0, #168]
    eor.w r1, r11, r1, ror #11
    eor.w r3, r12, r3, ror #23
    unpark lr, s8
    eor.w r2, lr, r2, ror #10
    unpark lr, s5
    eor.w r4, lr, r4, ror #19
    unpark r12, s1
    eor.w r5, r12, r5, ror #4
    bic.w r12, r3, r2, ror #24
    eor.w r12, r1, r12, ror #12
    str.w r12, [r0, #44]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #1
    eor.w r12, r2, r12, ror #7
    str.w r12, [r0, #168]
    eor.w r7, r7, r12, ror #26
    bic.w r12, r5, r4, ror #12
    eor.w r12, r3, r12, ror #19
    str.w r12, [r0, #100]
    eor.w r8, r8, r12, ror #2
    bic.w r12, r1, r5, ror #31
    eor.w r12, r12, r4, ror #11
    str.w r12, [r0, #28]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #28
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #156]
    eor.w r10, r10, r12, ror #6
    park s10, r6
    park s11, r7
    park s12, r8
    park s13, r9
    park s14, r10
    unpark r10, s15
    ldr.w r1, [r0, #4]
    ldr.w r2, [r0, #128]
    ldr.w r3, [r0, #56]
    ldr.w r4, [r0, #184]
    ldr.w r5, [r0, #112]
    ldr.w r10, [r10, #12]
    eor.w r1, lr, r1
    eor.w r3, r11, r3, ror #20
    unpark r12, s6
    eor.w r2, r12, r2, ror #22
    unpark r12, s3
    eor.w r4, r12, r4, ror #25
    unpark lr, s9
    eor.w r5, lr, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #4]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #128]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #56]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #184]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #112]
    ldr.w r1, [r0, #144]
    ldr.w r2, [r0, #76]
    ldr.w r3, [r0, #160]
    ldr.w r4, [r0, #88]
    ldr.w r5, [r0, #16]
    eor.w r2, lr, r2, ror #1
    eor.w r5, r11, r5, ror #13
    unpark r11, s8
    eor.w r1, r11, r1
    unpark r11, s0
    eor.w r3, r11, r3, ror #31
    unpark r11, s1
    eor.w r4, r11, r4, ror #14
    bic.w lr, r3, r2, ror #23
    eor.w lr, r1, lr, ror #13
    str.w lr, [r0, #160]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #21
    eor.w lr, r2, lr, ror #20
    str.w lr, [r0, #88]
    eor.w r7, r7, lr, ror #12
    bic.w lr, r5, r4, ror #9
    eor.w lr, r3, lr, ror #2
    str.w lr, [r0, #16]
    eor.w r8, r8, lr, ror #21
    bic.w lr, r1, r5, ror #15
    eor.w lr, r4, lr, ror #8
    str.w lr, [r0, #144]
    eor.w r9, r9, lr, ror #10
    bic.w lr, r2, r1, ror #28
    eor.w lr, r5, lr, ror #21
    str.w lr, [r0, #76]
    eor.w r10, r10, lr, ror #8
    ldr.w r1, [r0, #48]
    ldr.w r2, [r0, #176]
    ldr.w r3, [r0, #108]
    ldr.w r4, [r0, #32]
    ldr.w r5, [r0, #120]
    eor.w r1, r11, r1, ror #10
    eor.w r3, r12, r3, ror #29
    unpark lr, s7
    eor.w r2, lr, r2, ror #31
    unpark r11, s9
    eor.w r4, r11, r4, ror #4
    unpark r11, s5
    eor.w r5, r11, r5, ror #1
    bic.w r12, r3, r2, ror #10
    eor.w r12, r1, r12, ror #19
    str.w r12, [r0, #120]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12, ror #31
    str.w r12, [r0, #48]
    eor.w r7, r7, r12, ror #19
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #176]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #23
    eor.w r12, r12, r4, ror #28
    str.w r12, [r0, #108]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #6
    str.w r12, [r0, #32]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #192]
    ldr.w r2, [r0, #80]
    ldr.w r3, [r0, #8]
    ldr.w r4, [r0, #140]
    ldr.w r5, [r0, #64]
    eor.w r2, r11, r2, ror #18
    unpark r12, s4
    eor.w r1, r12, r1, ror #25
    unpark r11, s6
    eor.w r3, r11, r3, ror #29
    unpark r11, s2
    eor.w r4, r11, r4, ror #28
    unpark r11, s8
    eor.w r5, r11, r5, ror #12
    bic.w r11, r3, r2, ror #19
    eor.w r11, r1, r11, ror #8
    str.w r11, [r0, #80]
    eor.w r6, r6, r11, ror #19
    bic.w r11, r4, r3, ror #3
    eor.w r11, r2, r11, ror #10
    str.w r11, [r0, #8]
    eor.w r7, r7, r11, ror #4
    bic.w r11, r5, r4, ror #20
    eor.w r11, r3, r11, ror #9
    str.w r11, [r0, #140]
    eor.w r8, r8, r11, ror #17
    bic.w r11, r1, r5, ror #17
    eor.w r11, r4, r11, ror #27
    str.w r11, [r0, #64]
    eor.w r9, r9, r11, ror #24
    bic.w r11, r2, r1, ror #5
    eor.w r11, r5, r11, ror #10
    str.w r11, [r0, #192]
    eor.w r10, r10, r11, ror #11
    ldr.w r1, [r0, #96]
    ldr.w r2, [r0, #24]
    ldr.w r3, [r0, #152]
    ldr.w r4, [r0, #40]
    ldr.w r5, [r0, #172]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3, ror #23
    unpark r11, s3
    eor.w r2, r11, r2, ror #10
    unpark r11, s0
    eor.w r4, r11, r4, ror #18
    unpark r11, s6
    eor.w r5, r11, r5, ror #4
    bic.w r11, r3, r2, ror #23
    eor.w r11, r1, r11, ror #12
    str.w r11, [r0, #40]
    eor.w r6, r6, r11, ror #1
    bic.w r11, r4, r3, ror #1
    eor.w r11, r2, r11, ror #8
    str.w r11, [r0, #172]
    eor.w r7, r7, r11, ror #26
    bic.w r11, r5, r4, ror #13
    eor.w r11, r3, r11, ror #18
    str.w r11, [r0, #96]
    eor.w r8, r8, r11, ror #3
    bic.w r11, r1, r5, ror #30
    eor.w r11, r4, r11, ror #21
    str.w r11, [r0, #24]
    eor.w r9, r9, r11, ror #12
    bic.w r11, r2, r1, ror #29
    eor.w r11, r5, r11, ror #5
    str.w r11, [r0, #152]
    eor.w r10, r10, r11, ror #6
    unpark r1, s10
    unpark r2, s11
    unpark r3, s12
    unpark r4, s13
    unpark r5, s14
    ror.w r5, r5, #25
    ror.w r10, r10, #25
    eor.w r11, r9, r2, ror #11
    park s2, r11
    eor.w r11, r10, r3, ror #11
    park s3, r11
    eor.w r11, r4, r6, ror #31
    park s4, r11
    eor.w r11, r10, r2, ror #10
    park s5, r11
    eor.w r11, r6, r3, ror #10
    park s6, r11
    eor.w r11, r5, r8, ror #10
    park s8, r11
    eor.w r11, r9, r1
    park s9, r11
    eor.w r11, r5, r7, ror #9
    park s0, r11
    eor.w r12, r1, r8, ror #9
    park s1, r12
    eor.w lr, r4, r7, ror #10
    park s7, lr
    unpark r10, s15
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #92]
    ldr.w r3, [r0, #176]
    ldr.w r4, [r0, #64]
    ldr.w r5, [r0, #156]
    ldr.w r10, [r10, #16]
    eor.w r1, r11, r1
    eor.w r2, r12, r2, ror #22
    eor.w r3, lr, r3, ror #19
    unpark r12, s8
    eor.w r4, r12, r4, ror #24
    unpark r11, s4
    eor.w r5, r11, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #0]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #92]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #176]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #64]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #156]
    ldr.w r1, [r0, #188]
    ldr.w r2, [r0, #72]
    ldr.w r3, [r0, #120]
    ldr.w r4, [r0, #8]
    ldr.w r5, [r0, #96]
    eor.w r2, r11, r2, ror #1
    eor.w r5, lr, r5, ror #13
    unpark lr, s3
    eor.w r1, lr, r1, ror #1
    unpark lr, s5
    eor.w r3, lr, r3
    unpark lr, s6
    eor.w r4, lr, r4, ror #14
    bic.w r11, r3, r2, ror #24
    eor.w r11, r1, r11, ror #13
    str.w r11, [r0, #120]
    eor.w r6, r6, r11, ror #17
    bic.w r11, r4, r3, ror #21
    eor.w r11, r2, r11, ror #19
    str.w r11, [r0, #8]
    eor.w r7, r7, r11, ror #12
    bic.w r11, r5, r4, ror #8
    eor.w r11, r3, r11, ror #3
    str.w r11, [r0, #96]
    eor.w r8, r8, r11, ror #20
    bic.w r11, r1, r5, ror #16
    eor.w r11, r4, r11, ror #8
    str.w r11, [r0, #188]
    eor.w r9, r9, r11, ror #9
    bic.w r11, r2, r1, ror #27
    eor.w r11, r5, r11, ror #21
    str.w r11, [r0, #72]
    eor.w r10, r10, r11, ror #8
    ldr.w r1, [r0, #128]
    ldr.w r2, [r0, #20]
    ldr.w r3, [r0, #108]
    ldr.w r4, [r0, #196]
    ldr.w r5, [r0, #44]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3
    unpark r11, s2
    eor.w r2, r11, r2, ror #31
    unpark lr, s4
    eor.w r4, lr, r4, ror #3
    unpark lr, s0
    eor.w r5, lr, r5
    bic.w r12, r3, r2, ror #9
    eor.w r12, r1, r12, ror #20
    str.w r12, [r0, #44]
    eor.w r6, r6, r12, ror #31
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12
    str.w r12, [r0, #128]
    eor.w r7, r7, r12, ror #18
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #20]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #24
    eor.w r12, r4, r12, ror #3
    str.w r12, [r0, #108]
    eor.w r9, r9, r12, ror #28
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #196]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #112]
    ldr.w r2, [r0, #164]
    ldr.w r3, [r0, #52]
    ldr.w r4, [r0, #140]
    ldr.w r5, [r0, #28]
    eor.w r2, lr, r2, ror #17
    unpark r12, s9
    eor.w r1, r12, r1, ror #25
    unpark lr, s1
    eor.w r3, lr, r3, ror #28
    unpark lr, s7
    eor.w r4, lr, r4, ror #27
    unpark lr, s3
    eor.w r5, lr, r5, ror #1
    bic.w lr, r3, r2, ror #19
    eor.w lr, r1, lr, ror #9
    str.w lr, [r0, #164]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #3
    eor.w lr, r2, lr, ror #10
    str.w lr, [r0, #52]
    eor.w r7, r7, lr, ror #4
    bic.w lr, r5, r4, ror #21
    eor.w lr, r3, lr, ror #8
    str.w lr, [r0, #140]
    eor.w r8, r8, lr, ror #17
    bic.w lr, r1, r5, ror #17
    eor.w lr, r4, lr, ror #26
    str.w lr, [r0, #28]
    eor.w r9, r9, lr, ror #24
    bic.w lr, r2, r1, ror #4
    eor.w lr, r5, lr, ror #11
    str.w lr, [r0, #112]
    eor.w r10, r10, lr, ror #10
    ldr.w r1, [r0, #60]
    ldr.w r2, [r0, #144]
    ldr.w r3, [r0, #32]
    ldr.w r4, [r0, #80]
    ldr.w r5, [r0, #168]
    eor.w r1, r11, r1, ror #11
    eor.w r3, r12, r3, ror #23
    unpark lr, s8
    eor.w r2, lr, r2, ror #10
    unpark lr, s5
    eor.w r4, lr, r4, ror #19
    unpark r12, s1
    eor.w r5, r12, r5, ror #4
    bic.w r12, r3, r2, ror #24
    eor.w r12, r1, r12, ror #12
    str.w r12, [r0, #80]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #1
    eor.w r12, r2, r12, ror #7
    str.w r12, [r0, #168]
    eor.w r7, r7, r12, ror #26
    bic.w r12, r5, r4, ror #12
    eor.w r12, r3, r12, ror #19
    str.w r12, [r0, #60]
    eor.w r8, r8, r12, ror #2
    bic.w r12, r1, r5, ror #31
    eor.w r12, r12, r4, ror #11
    str.w r12, [r0, #144]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #28
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #32]
    eor.w r10, r10, r12, ror #6
    park s10, r6
    park s11, r7
    park s12, r8
    park s13, r9
    park s14, r10
    unpark r10, s15
    ldr.w r1, [r0, #4]
    ldr.w r2, [r0, #88]
    ldr.w r3, [r0, #180]
    ldr.w r4, [r0, #68]
    ldr.w r5, [r0, #152]
    ldr.w r10, [r10, #20]
    eor.w r1, lr, r1
    eor.w r3, r11, r3, ror #20
    unpark r12, s6
    eor.w r2, r12, r2, ror #22
    unpark r12, s3
    eor.w r4, r12, r4, ror #25
    unpark lr, s9
    eor.w r5, lr, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #4]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #88]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #180]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #68]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #152]
    ldr.w r1, [r0, #184]
    ldr.w r2, [r0, #76]
    ldr.w r3, [r0, #124]
    ldr.w r4, [r0, #12]
    ldr.w r5, [r0, #100]
    eor.w r2, lr, r2, ror #1
    eor.w r5, r11, r5, ror #13
    unpark r11, s8
    eor.w r1, r11, r1
    unpark r11, s0
    eor.w r3, r11, r3, ror #31
    unpark r11, s1
    eor.w r4, r11, r4, ror #14
    bic.w lr, r3, r2, ror #23
    eor.w lr, r1, lr, ror #13
    str.w lr, [r0, #124]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #21
    eor.w lr, r2, lr, ror #20
    str.w lr, [r0, #12]
    eor.w r7, r7, lr, ror #12
    bic.w lr, r5, r4, ror #9
    eor.w lr, r3, lr, ror #2
    str.w lr, [r0, #100]
    eor.w r8, r8, lr, ror #21
    bic.w lr, r1, r5, ror #15
    eor.w lr, r4, lr, ror #8
    str.w lr, [r0, #184]
    eor.w r9, r9, lr, ror #10
    bic.w lr, r2, r1, ror #28
    eor.w lr, r5, lr, ror #21
    str.w lr, [r0, #76]
    eor.w r10, r10, lr, ror #8
    ldr.w r1, [r0, #132]
    ldr.w r2, [r0, #16]
    ldr.w r3, [r0, #104]
    ldr.w r4, [r0, #192]
    ldr.w r5, [r0, #40]
    eor.w r1, r11, r1, ror #10
    eor.w r3, r12, r3, ror #29
    unpark lr, s7
    eor.w r2, lr, r2, ror #31
    unpark r11, s9
    eor.w r4, r11, r4, ror #4
    unpark r11, s5
    eor.w r5, r11, r5, ror #1
    bic.w r12, r3, r2, ror #10
    eor.w r12, r1, r12, ror #19
    str.w r12, [r0, #40]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12, ror #31
    str.w r12, [r0, #132]
    eor.w r7, r7, r12, ror #19
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #16]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #23
    eor.w r12, r12, r4, ror #28
    str.w r12, [r0, #104]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #6
    str.w r12, [r0, #192]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #116]
    ldr.w r2, [r0, #160]
    ldr.w r3, [r0, #48]
    ldr.w r4, [r0, #136]
    ldr.w r5, [r0, #24]
    eor.w r2, r11, r2, ror #18
    unpark r12, s4
    eor.w r1, r12, r1, ror #25
    unpark r11, s6
    eor.w r3, r11, r3, ror #29
    unpark r11, s2
    eor.w r4, r11, r4, ror #28
    unpark r11, s8
    eor.w r5, r11, r5, ror #12
    bic.w r11, r3, r2, ror #19
    eor.w r11, r1, r11, ror #8
    str.w r11, [r0, #160]
    eor.w r6, r6, r11, ror #19
    bic.w r11, r4, r3, ror #3
    eor.w r11, r2, r11, ror #10
    str.w r11, [r0, #48]
    eor.w r7, r7, r11, ror #4
    bic.w r11, r5, r4, ror #20
    eor.w r11, r3, r11, ror #9
    str.w r11, [r0, #136]
    eor.w r8, r8, r11, ror #17
    bic.w r11, r1, r5, ror #17
    eor.w r11, r4, r11, ror #27
    str.w r11, [r0, #24]
    eor.w r9, r9, r11, ror #24
    bic.w r11, r2, r1, ror #5
    eor.w r11, r5, r11, ror #10
    str.w r11, [r0, #116]
    eor.w r10, r10, r11, ror #11
    ldr.w r1, [r0, #56]
    ldr.w r2, [r0, #148]
    ldr.w r3, [r0, #36]
    ldr.w r4, [r0, #84]
    ldr.w r5, [r0, #172]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3, ror #23
    unpark r11, s3
    eor.w r2, r11, r2, ror #10
    unpark r11, s0
    eor.w r4, r11, r4, ror #18
    unpark r11, s6
    eor.w r5, r11, r5, ror #4
    bic.w r11, r3, r2, ror #23
    eor.w r11, r1, r11, ror #12
    str.w r11, [r0, #84]
    eor.w r6, r6, r11, ror #1
    bic.w r11, r4, r3, ror #1
    eor.w r11, r2, r11, ror #8
    str.w r11, [r0, #172]
    eor.w r7, r7, r11, ror #26
    bic.w r11, r5, r4, ror #13
    eor.w r11, r3, r11, ror #18
    str.w r11, [r0, #56]
    eor.w r8, r8, r11, ror #3
    bic.w r11, r1, r5, ror #30
    eor.w r11, r4, r11, ror #21
    str.w r11, [r0, #148]
    eor.w r9, r9, r11, ror #12
    bic.w r11, r2, r1, ror #29
    eor.w r11, r5, r11, ror #5
    str.w r11, [r0, #36]
    eor.w r10, r10, r11, ror #6
    unpark r1, s15
    movw r2, #:lower16:(.Lconstants + 160)
    movt r2, #:upper16:(.Lconstants + 160)
    cmp.w r1, r2
    beq.w .Llast_round
    add.w r1, r1, #32
    park s15, r1
    unpark r1, s10
    unpark r2, s11
    unpark r3, s12
    unpark r4, s13
    unpark r5, s14
    ror.w r5, r5, #25
    ror.w r10, r10, #25
    eor.w r11, r9, r2, ror #11
    park s2, r11
    eor.w r11, r10, r3, ror #11
    park s3, r11
    eor.w r11, r4, r6, ror #31
    park s4, r11
    eor.w r11, r10, r2, ror #10
    park s5, r11
    eor.w r11, r6, r3, ror #10
    park s6, r11
    eor.w r11, r5, r8, ror #10
    park s8, r11
    eor.w r11, r9, r1
    park s9, r11
    eor.w r11, r5, r7, ror #9
    park s0, r11
    eor.w r12, r1, r8, ror #9
    park s1, r12
    eor.w lr, r4, r7, ror #10
    park s7, lr
    unpark r10, s15
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #8]
    ldr.w r3, [r0, #16]
    ldr.w r4, [r0, #24]
    ldr.w r5, [r0, #32]
    ldr r10, [r10, #-8]
    eor.w r1, r11, r1
    eor.w r2, r12, r2, ror #22
    eor.w r3, lr, r3, ror #19
    unpark r12, s8
    eor.w r4, r12, r4, ror #24
    unpark r11, s4
    eor.w r5, r11, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #0]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #8]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #16]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #24]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #32]
    ldr.w r1, [r0, #64]
    ldr.w r2, [r0, #72]
    ldr.w r3, [r0, #40]
    ldr.w r4, [r0, #48]
    ldr.w r5, [r0, #56]
    eor.w r2, r11, r2, ror #1
    eor.w r5, lr, r5, ror #13
    unpark lr, s3
    eor.w r1, lr, r1, ror #1
    unpark lr, s5
    eor.w r3, lr, r3
    unpark lr, s6
    eor.w r4, lr, r4, ror #14
    bic.w r11, r3, r2, ror #24
    eor.w r11, r1, r11, ror #13
    str.w r11, [r0, #40]
    eor.w r6, r6, r11, ror #17
    bic.w r11, r4, r3, ror #21
    eor.w r11, r2, r11, ror #19
    str.w r11, [r0, #48]
    eor.w r7, r7, r11, ror #12
    bic.w r11, r5, r4, ror #8
    eor.w r11, r3, r11, ror #3
    str.w r11, [r0, #56]
    eor.w r8, r8, r11, ror #20
    bic.w r11, r1, r5, ror #16
    eor.w r11, r4, r11, ror #8
    str.w r11, [r0, #64]
    eor.w r9, r9, r11, ror #9
    bic.w r11, r2, r1, ror #27
    eor.w r11, r5, r11, ror #21
    str.w r11, [r0, #72]
    eor.w r10, r10, r11, ror #8
    ldr.w r1, [r0, #88]
    ldr.w r2, [r0, #96]
    ldr.w r3, [r0, #104]
    ldr.w r4, [r0, #112]
    ldr.w r5, [r0, #80]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3
    unpark r11, s2
    eor.w r2, r11, r2, ror #31
    unpark lr, s4
    eor.w r4, lr, r4, ror #3
    unpark lr, s0
    eor.w r5, lr, r5
    bic.w r12, r3, r2, ror #9
    eor.w r12, r1, r12, ror #20
    str.w r12, [r0, #80]
    eor.w r6, r6, r12, ror #31
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12
    str.w r12, [r0, #88]
    eor.w r7, r7, r12, ror #18
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #96]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #24
    eor.w r12, r4, r12, ror #3
    str.w r12, [r0, #104]
    eor.w r9, r9, r12, ror #28
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #112]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #152]
    ldr.w r2, [r0, #120]
    ldr.w r3, [r0, #128]
    ldr.w r4, [r0, #136]
    ldr.w r5, [r0, #144]
    eor.w r2, lr, r2, ror #17
    unpark r12, s9
    eor.w r1, r12, r1, ror #25
    unpark lr, s1
    eor.w r3, lr, r3, ror #28
    unpark lr, s7
    eor.w r4, lr, r4, ror #27
    unpark lr, s3
    eor.w r5, lr, r5, ror #1
    bic.w lr, r3, r2, ror #19
    eor.w lr, r1, lr, ror #9
    str.w lr, [r0, #120]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #3
    eor.w lr, r2, lr, ror #10
    str.w lr, [r0, #128]
    eor.w r7, r7, lr, ror #4
    bic.w lr, r5, r4, ror #21
    eor.w lr, r3, lr, ror #8
    str.w lr, [r0, #136]
    eor.w r8, r8, lr, ror #17
    bic.w lr, r1, r5, ror #17
    eor.w lr, r4, lr, ror #26
    str.w lr, [r0, #144]
    eor.w r9, r9, lr, ror #24
    bic.w lr, r2, r1, ror #4
    eor.w lr, r5, lr, ror #11
    str.w lr, [r0, #152]
    eor.w r10, r10, lr, ror #10
    ldr.w r1, [r0, #176]
    ldr.w r2, [r0, #184]
    ldr.w r3, [r0, #192]
    ldr.w r4, [r0, #160]
    ldr.w r5, [r0, #168]
    eor.w r1, r11, r1, ror #11
    eor.w r3, r12, r3, ror #23
    unpark lr, s8
    eor.w r2, lr, r2, ror #10
    unpark lr, s5
    eor.w r4, lr, r4, ror #19
    unpark r12, s1
    eor.w r5, r12, r5, ror #4
    bic.w r12, r3, r2, ror #24
    eor.w r12, r1, r12, ror #12
    str.w r12, [r0, #160]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #1
    eor.w r12, r2, r12, ror #7
    str.w r12, [r0, #168]
    eor.w r7, r7, r12, ror #26
    bic.w r12, r5, r4, ror #12
    eor.w r12, r3, r12, ror #19
    str.w r12, [r0, #176]
    eor.w r8, r8, r12, ror #2
    bic.w r12, r1, r5, ror #31
    eor.w r12, r12, r4, ror #11
    str.w r12, [r0, #184]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #28
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #192]
    eor.w r10, r10, r12, ror #6
    park s10, r6
    park s11, r7
    park s12, r8
    park s13, r9
    park s14, r10
    unpark r10, s15
    ldr.w r1, [r0, #4]
    ldr.w r2, [r0, #12]
    ldr.w r3, [r0, #20]
    ldr.w r4, [r0, #28]
    ldr.w r5, [r0, #36]
    ldr r10, [r10, #-4]
    eor.w r1, lr, r1
    eor.w r3, r11, r3, ror #20
    unpark r12, s6
    eor.w r2, r12, r2, ror #22
    unpark r12, s3
    eor.w r4, r12, r4, ror #25
    unpark lr, s9
    eor.w r5, lr, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #4]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #12]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #20]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #28]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #36]
    ldr.w r1, [r0, #68]
    ldr.w r2, [r0, #76]
    ldr.w r3, [r0, #44]
    ldr.w r4, [r0, #52]
    ldr.w r5, [r0, #60]
    eor.w r2, lr, r2, ror #1
    eor.w r5, r11, r5, ror #13
    unpark r11, s8
    eor.w r1, r11, r1
    unpark r11, s0
    eor.w r3, r11, r3, ror #31
    unpark r11, s1
    eor.w r4, r11, r4, ror #14
    bic.w lr, r3, r2, ror #23
    eor.w lr, r1, lr, ror #13
    str.w lr, [r0, #44]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #21
    eor.w lr, r2, lr, ror #20
    str.w lr, [r0, #52]
    eor.w r7, r7, lr, ror #12
    bic.w lr, r5, r4, ror #9
    eor.w lr, r3, lr, ror #2
    str.w lr, [r0, #60]
    eor.w r8, r8, lr, ror #21
    bic.w lr, r1, r5, ror #15
    eor.w lr, r4, lr, ror #8
    str.w lr, [r0, #68]
    eor.w r9, r9, lr, ror #10
    bic.w lr, r2, r1, ror #28
    eor.w lr, r5, lr, ror #21
    str.w lr, [r0, #76]
    eor.w r10, r10, lr, ror #8
    ldr.w r1, [r0, #92]
    ldr.w r2, [r0, #100]
    ldr.w r3, [r0, #108]
    ldr.w r4, [r0, #116]
    ldr.w r5, [r0, #84]
    eor.w r1, r11, r1, ror #10
    eor.w r3, r12, r3, ror #29
    unpark lr, s7
    eor.w r2, lr, r2, ror #31
    unpark r11, s9
    eor.w r4, r11, r4, ror #4
    unpark r11, s5
    eor.w r5, r11, r5, ror #1
    bic.w r12, r3, r2, ror #10
    eor.w r12, r1, r12, ror #19
    str.w r12, [r0, #84]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12, ror #31
    str.w r12, [r0, #92]
    eor.w r7, r7, r12, ror #19
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #100]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #23
    eor.w r12, r12, r4, ror #28
    str.w r12, [r0, #108]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #6
    str.w r12, [r0, #116]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #156]
    ldr.w r2, [r0, #124]
    ldr.w r3, [r0, #132]
    ldr.w r4, [r0, #140]
    ldr.w r5, [r0, #148]
    eor.w r2, r11, r2, ror #18
    unpark r12, s4
    eor.w r1, r12, r1, ror #25
    unpark r11, s6
    eor.w r3, r11, r3, ror #29
    unpark r11, s2
    eor.w r4, r11, r4, ror #28
    unpark r11, s8
    eor.w r5, r11, r5, ror #12
    bic.w r11, r3, r2, ror #19
    eor.w r11, r1, r11, ror #8
    str.w r11, [r0, #124]
    eor.w r6, r6, r11, ror #19
    bic.w r11, r4, r3, ror #3
    eor.w r11, r2, r11, ror #10
    str.w r11, [r0, #132]
    eor.w r7, r7, r11, ror #4
    bic.w r11, r5, r4, ror #20
    eor.w r11, r3, r11, ror #9
    str.w r11, [r0, #140]
    eor.w r8, r8, r11, ror #17
    bic.w r11, r1, r5, ror #17
    eor.w r11, r4, r11, ror #27
    str.w r11, [r0, #148]
    eor.w r9, r9, r11, ror #24
    bic.w r11, r2, r1, ror #5
    eor.w r11, r5, r11, ror #10
    str.w r11, [r0, #156]
    eor.w r10, r10, r11, ror #11
    ldr.w r1, [r0, #180]
    ldr.w r2, [r0, #188]
    ldr.w r3, [r0, #196]
    ldr.w r4, [r0, #164]
    ldr.w r5, [r0, #172]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3, ror #23
    unpark r11, s3
    eor.w r2, r11, r2, ror #10
    unpark r11, s0
    eor.w r4, r11, r4, ror #18
    unpark r11, s6
    eor.w r5, r11, r5, ror #4
    bic.w r11, r3, r2, ror #23
    eor.w r11, r1, r11, ror #12
    str.w r11, [r0, #164]
    eor.w r6, r6, r11, ror #1
    bic.w r11, r4, r3, ror #1
    eor.w r11, r2, r11, ror #8
    str.w r11, [r0, #172]
    eor.w r7, r7, r11, ror #26
    bic.w r11, r5, r4, ror #13
    eor.w r11, r3, r11, ror #18
    str.w r11, [r0, #180]
    eor.w r8, r8, r11, ror #3
    bic.w r11, r1, r5, ror #30
    eor.w r11, r4, r11, ror #21
    str.w r11, [r0, #188]
    eor.w r9, r9, r11, ror #12
    bic.w r11, r2, r1, ror #29
    eor.w r11, r5, r11, ror #5
    str.w r11, [r0, #196]
    eor.w r10, r10, r11, ror #6
    unpark r1, s10
    unpark r2, s11
    unpark r3, s12
    unpark r4, s13
    unpark r5, s14
    ror.w r5, r5, #25
    ror.w r10, r10, #25
    eor.w r11, r9, r2, ror #11
    park s2, r11
    eor.w r11, r10, r3, ror #11
    park s3, r11
    eor.w r11, r4, r6, ror #31
    park s4, r11
    eor.w r11, r10, r2, ror #10
    park s5, r11
    eor.w r11, r6, r3, ror #10
    park s6, r11
    eor.w r11, r5, r8, ror #10
    park s8, r11
    eor.w r11, r9, r1
    park s9, r11
    eor.w r11, r5, r7, ror #9
    park s0, r11
    eor.w r12, r1, r8, ror #9
    park s1, r12
    eor.w lr, r4, r7, ror #10
    park s7, lr
    unpark r10, s15
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #48]
    ldr.w r3, [r0, #100]
    ldr.w r4, [r0, #148]
    ldr.w r5, [r0, #192]
    ldr.w r10, [r10, #0]
    eor.w r1, r11, r1
    eor.w r2, r12, r2, ror #22
    eor.w r3, lr, r3, ror #19
    unpark r12, s8
    eor.w r4, r12, r4, ror #24
    unpark r11, s4
    eor.w r5, r11, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #0]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #48]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #100]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #148]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #192]
    ldr.w r1, [r0, #24]
    ldr.w r2, [r0, #72]
    ldr.w r3, [r0, #84]
    ldr.w r4, [r0, #132]
    ldr.w r5, [r0, #180]
    eor.w r2, r11, r2, ror #1
    eor.w r5, lr, r5, ror #13
    unpark lr, s3
    eor.w r1, lr, r1, ror #1
    unpark lr, s5
    eor.w r3, lr, r3
    unpark lr, s6
    eor.w r4, lr, r4, ror #14
    bic.w r11, r3, r2, ror #24
    eor.w r11, r1, r11, ror #13
    str.w r11, [r0, #84]
    eor.w r6, r6, r11, ror #17
    bic.w r11, r4, r3, ror #21
    eor.w r11, r2, r11, ror #19
    str.w r11, [r0, #132]
    eor.w r7, r7, r11, ror #12
    bic.w r11, r5, r4, ror #8
    eor.w r11, r3, r11, ror #3
    str.w r11, [r0, #180]
    eor.w r8, r8, r11, ror #20
    bic.w r11, r1, r5, ror #16
    eor.w r11, r4, r11, ror #8
    str.w r11, [r0, #24]
    eor.w r9, r9, r11, ror #9
    bic.w r11, r2, r1, ror #27
    eor.w r11, r5, r11, ror #21
    str.w r11, [r0, #72]
    eor.w r10, r10, r11, ror #8
    ldr.w r1, [r0, #12]
    ldr.w r2, [r0, #56]
    ldr.w r3, [r0, #108]
    ldr.w r4, [r0, #152]
    ldr.w r5, [r0, #160]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3
    unpark r11, s2
    eor.w r2, r11, r2, ror #31
    unpark lr, s4
    eor.w r4, lr, r4, ror #3
    unpark lr, s0
    eor.w r5, lr, r5
    bic.w r12, r3, r2, ror #9
    eor.w r12, r1, r12, ror #20
    str.w r12, [r0, #160]
    eor.w r6, r6, r12, ror #31
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12
    str.w r12, [r0, #12]
    eor.w r7, r7, r12, ror #18
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #56]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #24
    eor.w r12, r4, r12, ror #3
    str.w r12, [r0, #108]
    eor.w r9, r9, r12, ror #28
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #152]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #36]
    ldr.w r2, [r0, #40]
    ldr.w r3, [r0, #88]
    ldr.w r4, [r0, #140]
    ldr.w r5, [r0, #184]
    eor.w r2, lr, r2, ror #17
    unpark r12, s9
    eor.w r1, r12, r1, ror #25
    unpark lr, s1
    eor.w r3, lr, r3, ror #28
    unpark lr, s7
    eor.w r4, lr, r4, ror #27
    unpark lr, s3
    eor.w r5, lr, r5, ror #1
    bic.w lr, r3, r2, ror #19
    eor.w lr, r1, lr, ror #9
    str.w lr, [r0, #40]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #3
    eor.w lr, r2, lr, ror #10
    str.w lr, [r0, #88]
    eor.w r7, r7, lr, ror #4
    bic.w lr, r5, r4, ror #21
    eor.w lr, r3, lr, ror #8
    str.w lr, [r0, #140]
    eor.w r8, r8, lr, ror #17
    bic.w lr, r1, r5, ror #17
    eor.w lr, r4, lr, ror #26
    str.w lr, [r0, #184]
    eor.w r9, r9, lr, ror #24
    bic.w lr, r2, r1, ror #4
    eor.w lr, r5, lr, ror #11
    str.w lr, [r0, #36]
    eor.w r10, r10, lr, ror #10
    ldr.w r1, [r0, #16]
    ldr.w r2, [r0, #68]
    ldr.w r3, [r0, #116]
    ldr.w r4, [r0, #124]
    ldr.w r5, [r0, #168]
    eor.w r1, r11, r1, ror #11
    eor.w r3, r12, r3, ror #23
    unpark lr, s8
    eor.w r2, lr, r2, ror #10
    unpark lr, s5
    eor.w r4, lr, r4, ror #19
    unpark r12, s1
    eor.w r5, r12, r5, ror #4
    bic.w r12, r3, r2, ror #24
    eor.w r12, r1, r12, ror #12
    str.w r12, [r0, #124]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #1
    eor.w r12, r2, r12, ror #7
    str.w r12, [r0, #168]
    eor.w r7, r7, r12, ror #26
    bic.w r12, r5, r4, ror #12
    eor.w r12, r3, r12, ror #19
    str.w r12, [r0, #16]
    eor.w r8, r8, r12, ror #2
    bic.w r12, r1, r5, ror #31
    eor.w r12, r12, r4, ror #11
    str.w r12, [r0, #68]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #28
    eor.w r12, r5, r12, ror #5
    str.w r12, [r0, #116]
    eor.w r10, r10, r12, ror #6
    park s10, r6
    park s11, r7
    park s12, r8
    park s13, r9
    park s14, r10
    unpark r10, s15
    ldr.w r1, [r0, #4]
    ldr.w r2, [r0, #52]
    ldr.w r3, [r0, #96]
    ldr.w r4, [r0, #144]
    ldr.w r5, [r0, #196]
    ldr.w r10, [r10, #4]
    eor.w r1, lr, r1
    eor.w r3, r11, r3, ror #20
    unpark r12, s6
    eor.w r2, r12, r2, ror #22
    unpark r12, s3
    eor.w r4, r12, r4, ror #25
    unpark lr, s9
    eor.w r5, lr, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #4]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    str.w r7, [r0, #52]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    str.w r8, [r0, #96]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #144]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    str.w r10, [r0, #196]
    ldr.w r1, [r0, #28]
    ldr.w r2, [r0, #76]
    ldr.w r3, [r0, #80]
    ldr.w r4, [r0, #128]
    ldr.w r5, [r0, #176]
    eor.w r2, lr, r2, ror #1
    eor.w r5, r11, r5, ror #13
    unpark r11, s8
    eor.w r1, r11, r1
    unpark r11, s0
    eor.w r3, r11, r3, ror #31
    unpark r11, s1
    eor.w r4, r11, r4, ror #14
    bic.w lr, r3, r2, ror #23
    eor.w lr, r1, lr, ror #13
    str.w lr, [r0, #80]
    eor.w r6, r6, lr, ror #18
    bic.w lr, r4, r3, ror #21
    eor.w lr, r2, lr, ror #20
    str.w lr, [r0, #128]
    eor.w r7, r7, lr, ror #12
    bic.w lr, r5, r4, ror #9
    eor.w lr, r3, lr, ror #2
    str.w lr, [r0, #176]
    eor.w r8, r8, lr, ror #21
    bic.w lr, r1, r5, ror #15
    eor.w lr, r4, lr, ror #8
    str.w lr, [r0, #28]
    eor.w r9, r9, lr, ror #10
    bic.w lr, r2, r1, ror #28
    eor.w lr, r5, lr, ror #21
    str.w lr, [r0, #76]
    eor.w r10, r10, lr, ror #8
    ldr.w r1, [r0, #8]
    ldr.w r2, [r0, #60]
    ldr.w r3, [r0, #104]
    ldr.w r4, [r0, #156]
    ldr.w r5, [r0, #164]
    eor.w r1, r11, r1, ror #10
    eor.w r3, r12, r3, ror #29
    unpark lr, s7
    eor.w r2, lr, r2, ror #31
    unpark r11, s9
    eor.w r4, r11, r4, ror #4
    unpark r11, s5
    eor.w r5, r11, r5, ror #1
    bic.w r12, r3, r2, ror #10
    eor.w r12, r1, r12, ror #19
    str.w r12, [r0, #164]
    eor.w r6, r6, r12
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12, ror #31
    str.w r12, [r0, #8]
    eor.w r7, r7, r12, ror #19
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    str.w r12, [r0, #60]
    eor.w r8, r8, r12, ror #9
    bic.w r12, r1, r5, ror #23
    eor.w r12, r12, r4, ror #28
    str.w r12, [r0, #104]
    eor.w r9, r9, r12
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #6
    str.w r12, [r0, #156]
    eor.w r10, r10, r12, ror #30
    ldr.w r1, [r0, #32]
    ldr.w r2, [r0, #44]
    ldr.w r3, [r0, #92]
    ldr.w r4, [r0, #136]
    ldr.w r5, [r0, #188]
    eor.w r2, r11, r2, ror #18
    unpark r12, s4
    eor.w r1, r12, r1, ror #25
    unpark r11, s6
    eor.w r3, r11, r3, ror #29
    unpark r11, s2
    eor.w r4, r11, r4, ror #28
    unpark r11, s8
    eor.w r5, r11, r5, ror #12
    bic.w r11, r3, r2, ror #19
    eor.w r11, r1, r11, ror #8
    str.w r11, [r0, #44]
    eor.w r6, r6, r11, ror #19
    bic.w r11, r4, r3, ror #3
    eor.w r11, r2, r11, ror #10
    str.w r11, [r0, #92]
    eor.w r7, r7, r11, ror #4
    bic.w r11, r5, r4, ror #20
    eor.w r11, r3, r11, ror #9
    str.w r11, [r0, #136]
    eor.w r8, r8, r11, ror #17
    bic.w r11, r1, r5, ror #17
    eor.w r11, r4, r11, ror #27
    str.w r11, [r0, #188]
    eor.w r9, r9, r11, ror #24
    bic.w r11, r2, r1, ror #5
    eor.w r11, r5, r11, ror #10
    str.w r11, [r0, #32]
    eor.w r10, r10, r11, ror #11
    ldr.w r1, [r0, #20]
    ldr.w r2, [r0, #64]
    ldr.w r3, [r0, #112]
    ldr.w r4, [r0, #120]
    ldr.w r5, [r0, #172]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3, ror #23
    unpark r11, s3
    eor.w r2, r11, r2, ror #10
    unpark r11, s0
    eor.w r4, r11, r4, ror #18
    unpark r11, s6
    eor.w r5, r11, r5, ror #4
    bic.w r11, r3, r2, ror #23
    eor.w r11, r1, r11, ror #12
    str.w r11, [r0, #120]
    eor.w r6, r6, r11, ror #1
    bic.w r11, r4, r3, ror #1
    eor.w r11, r2, r11, ror #8
    str.w r11, [r0, #172]
    eor.w r7, r7, r11, ror #26
    bic.w r11, r5, r4, ror #13
    eor.w r11, r3, r11, ror #18
    str.w r11, [r0, #20]
    eor.w r8, r8, r11, ror #3
    bic.w r11, r1, r5, ror #30
    eor.w r11, r4, r11, ror #21
    str.w r11, [r0, #64]
    eor.w r9, r9, r11, ror #12
    bic.w r11, r2, r1, ror #29
    eor.w r11, r5, r11, ror #5
    str.w r11, [r0, #112]
    eor.w r10, r10, r11, ror #6
    b.w .Lfour_rounds
.Llast_round:
    unpark r1, s10
    unpark r2, s11
    unpark r3, s12
    unpark r4, s13
    unpark r5, s14
    ror.w r5, r5, #25
    ror.w r10, r10, #25
    eor.w r11, r9, r2, ror #11
    park s2, r11
    eor.w r11, r10, r3, ror #11
    park s3, r11
    eor.w r11, r4, r6, ror #31
    park s4, r11
    eor.w r11, r10, r2, ror #10
    park s5, r11
    eor.w r11, r6, r3, ror #10
    park s6, r11
    eor.w r11, r5, r8, ror #10
    park s8, r11
    eor.w r11, r9, r1
    park s9, r11
    eor.w r11, r5, r7, ror #9
    park s0, r11
    eor.w r12, r1, r8, ror #9
    park s1, r12
    eor.w lr, r4, r7, ror #10
    park s7, lr
    unpark r10, s15
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #8]
    ldr.w r3, [r0, #16]
    ldr.w r4, [r0, #24]
    ldr.w r5, [r0, #32]
    ldr.w r10, [r10, #24]
    eor.w r1, r11, r1
    eor.w r2, r12, r2, ror #22
    eor.w r3, lr, r3, ror #19
    unpark r12, s8
    eor.w r4, r12, r4, ror #24
    unpark r11, s4
    eor.w r5, r11, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #0]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    ror.w r7, r7, #10
    str.w r7, [r0, #8]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    ror.w r8, r8, #10
    str.w r8, [r0, #16]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #24]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    ror.w r10, r10, #25
    str.w r10, [r0, #32]
    ldr.w r1, [r0, #64]
    ldr.w r2, [r0, #72]
    ldr.w r3, [r0, #40]
    ldr.w r4, [r0, #48]
    ldr.w r5, [r0, #56]
    eor.w r2, r11, r2, ror #1
    eor.w r5, lr, r5, ror #13
    unpark lr, s3
    eor.w r1, lr, r1, ror #1
    unpark lr, s5
    eor.w r3, lr, r3
    unpark lr, s6
    eor.w r4, lr, r4, ror #14
    bic.w r11, r3, r2, ror #24
    eor.w r11, r1, r11, ror #13
    ror.w r11, r11, #17
    str.w r11, [r0, #40]
    bic.w r11, r4, r3, ror #21
    eor.w r11, r2, r11, ror #19
    ror.w r11, r11, #22
    str.w r11, [r0, #48]
    bic.w r11, r5, r4, ror #8
    eor.w r11, r3, r11, ror #3
    ror.w r11, r11, #30
    str.w r11, [r0, #56]
    bic.w r11, r1, r5, ror #16
    eor.w r11, r4, r11, ror #8
    ror.w r11, r11, #9
    str.w r11, [r0, #64]
    bic.w r11, r2, r1, ror #27
    eor.w r11, r5, r11, ror #21
    ror.w r11, r11, #1
    str.w r11, [r0, #72]
    ldr.w r1, [r0, #88]
    ldr.w r2, [r0, #96]
    ldr.w r3, [r0, #104]
    ldr.w r4, [r0, #112]
    ldr.w r5, [r0, #80]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3
    unpark r11, s2
    eor.w r2, r11, r2, ror #31
    unpark lr, s4
    eor.w r4, lr, r4, ror #3
    unpark lr, s0
    eor.w r5, lr, r5
    bic.w r12, r3, r2, ror #9
    eor.w r12, r1, r12, ror #20
    ror.w r12, r12, #31
    str.w r12, [r0, #80]
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12
    ror.w r12, r12, #28
    str.w r12, [r0, #88]
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    ror.w r12, r12, #19
    str.w r12, [r0, #96]
    bic.w r12, r1, r5, ror #24
    eor.w r12, r4, r12, ror #3
    ror.w r12, r12, #28
    str.w r12, [r0, #104]
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #5
    ror.w r12, r12, #23
    str.w r12, [r0, #112]
    ldr.w r1, [r0, #152]
    ldr.w r2, [r0, #120]
    ldr.w r3, [r0, #128]
    ldr.w r4, [r0, #136]
    ldr.w r5, [r0, #144]
    eor.w r2, lr, r2, ror #17
    unpark r12, s9
    eor.w r1, r12, r1, ror #25
    unpark lr, s1
    eor.w r3, lr, r3, ror #28
    unpark lr, s7
    eor.w r4, lr, r4, ror #27
    unpark lr, s3
    eor.w r5, lr, r5, ror #1
    bic.w lr, r3, r2, ror #19
    eor.w lr, r1, lr, ror #9
    ror.w lr, lr, #18
    str.w lr, [r0, #120]
    bic.w lr, r4, r3, ror #3
    eor.w lr, r2, lr, ror #10
    ror.w lr, lr, #14
    str.w lr, [r0, #128]
    bic.w lr, r5, r4, ror #21
    eor.w lr, r3, lr, ror #8
    ror.w lr, lr, #27
    str.w lr, [r0, #136]
    bic.w lr, r1, r5, ror #17
    eor.w lr, r4, lr, ror #26
    ror.w lr, lr, #24
    str.w lr, [r0, #144]
    bic.w lr, r2, r1, ror #4
    eor.w lr, r5, lr, ror #11
    ror.w lr, lr, #3
    str.w lr, [r0, #152]
    ldr.w r1, [r0, #176]
    ldr.w r2, [r0, #184]
    ldr.w r3, [r0, #192]
    ldr.w r4, [r0, #160]
    ldr.w r5, [r0, #168]
    eor.w r1, r11, r1, ror #11
    eor.w r3, r12, r3, ror #23
    unpark lr, s8
    eor.w r2, lr, r2, ror #10
    unpark lr, s5
    eor.w r4, lr, r4, ror #19
    unpark r12, s1
    eor.w r5, r12, r5, ror #4
    bic.w r12, r3, r2, ror #24
    eor.w r12, r1, r12, ror #12
    str.w r12, [r0, #160]
    bic.w r12, r4, r3, ror #1
    eor.w r12, r2, r12, ror #7
    ror.w r12, r12, #4
    str.w r12, [r0, #168]
    bic.w r12, r5, r4, ror #12
    eor.w r12, r3, r12, ror #19
    ror.w r12, r12, #12
    str.w r12, [r0, #176]
    bic.w r12, r1, r5, ror #31
    eor.w r12, r12, r4, ror #11
    str.w r12, [r0, #184]
    bic.w r12, r2, r1, ror #28
    eor.w r12, r5, r12, ror #5
    ror.w r12, r12, #31
    str.w r12, [r0, #192]
    unpark r10, s15
    ldr.w r1, [r0, #4]
    ldr.w r2, [r0, #12]
    ldr.w r3, [r0, #20]
    ldr.w r4, [r0, #28]
    ldr.w r5, [r0, #36]
    ldr.w r10, [r10, #28]
    eor.w r1, lr, r1
    eor.w r3, r11, r3, ror #20
    unpark r12, s6
    eor.w r2, r12, r2, ror #22
    unpark r12, s3
    eor.w r4, r12, r4, ror #25
    unpark lr, s9
    eor.w r5, lr, r5, ror #31
    bic.w r6, r3, r2
    eor.w r6, r1, r6, ror #10
    eor.w r6, r6, r10
    str.w r6, [r0, #4]
    bic.w r7, r4, r3, ror #21
    eor.w r7, r2, r7, ror #11
    ror.w r7, r7, #10
    str.w r7, [r0, #12]
    bic.w r8, r5, r4, ror #28
    eor.w r8, r3, r8, ror #15
    ror.w r8, r8, #10
    str.w r8, [r0, #20]
    bic.w r9, r1, r5, ror #25
    eor.w r9, r9, r4, ror #21
    str.w r9, [r0, #28]
    bic.w r10, r2, r1, ror #22
    eor.w r10, r5, r10, ror #17
    ror.w r10, r10, #25
    str.w r10, [r0, #36]
    ldr.w r1, [r0, #68]
    ldr.w r2, [r0, #76]
    ldr.w r3, [r0, #44]
    ldr.w r4, [r0, #52]
    ldr.w r5, [r0, #60]
    eor.w r2, lr, r2, ror #1
    eor.w r5, r11, r5, ror #13
    unpark r11, s8
    eor.w r1, r11, r1
    unpark r11, s0
    eor.w r3, r11, r3, ror #31
    unpark r11, s1
    eor.w r4, r11, r4, ror #14
    bic.w lr, r3, r2, ror #23
    eor.w lr, r1, lr, ror #13
    ror.w lr, lr, #18
    str.w lr, [r0, #44]
    bic.w lr, r4, r3, ror #21
    eor.w lr, r2, lr, ror #20
    ror.w lr, lr, #22
    str.w lr, [r0, #52]
    bic.w lr, r5, r4, ror #9
    eor.w lr, r3, lr, ror #2
    ror.w lr, lr, #31
    str.w lr, [r0, #60]
    bic.w lr, r1, r5, ror #15
    eor.w lr, r4, lr, ror #8
    ror.w lr, lr, #10
    str.w lr, [r0, #68]
    bic.w lr, r2, r1, ror #28
    eor.w lr, r5, lr, ror #21
    ror.w lr, lr, #1
    str.w lr, [r0, #76]
    ldr.w r1, [r0, #92]
    ldr.w r2, [r0, #100]
    ldr.w r3, [r0, #108]
    ldr.w r4, [r0, #116]
    ldr.w r5, [r0, #84]
    eor.w r1, r11, r1, ror #10
    eor.w r3, r12, r3, ror #29
    unpark lr, s7
    eor.w r2, lr, r2, ror #31
    unpark r11, s9
    eor.w r4, r11, r4, ror #4
    unpark r11, s5
    eor.w r5, r11, r5, ror #1
    bic.w r12, r3, r2, ror #10
    eor.w r12, r1, r12, ror #19
    str.w r12, [r0, #84]
    bic.w r12, r4, r3, ror #23
    eor.w r12, r2, r12, ror #31
    ror.w r12, r12, #29
    str.w r12, [r0, #92]
    bic.w r12, r5, r4, ror #5
    eor.w r12, r3, r12, ror #4
    ror.w r12, r12, #19
    str.w r12, [r0, #100]
    bic.w r12, r1, r5, ror #23
    eor.w r12, r12, r4, ror #28
    str.w r12, [r0, #108]
    bic.w r12, r2, r1, ror #3
    eor.w r12, r5, r12, ror #6
    ror.w r12, r12, #23
    str.w r12, [r0, #116]
    ldr.w r1, [r0, #156]
    ldr.w r2, [r0, #124]
    ldr.w r3, [r0, #132]
    ldr.w r4, [r0, #140]
    ldr.w r5, [r0, #148]
    eor.w r2, r11, r2, ror #18
    unpark r12, s4
    eor.w r1, r12, r1, ror #25
    unpark r11, s6
    eor.w r3, r11, r3, ror #29
    unpark r11, s2
    eor.w r4, r11, r4, ror #28
    unpark r11, s8
    eor.w r5, r11, r5, ror #12
    bic.w r11, r3, r2, ror #19
    eor.w r11, r1, r11, ror #8
    ror.w r11, r11, #19
    str.w r11, [r0, #124]
    bic.w r11, r4, r3, ror #3
    eor.w r11, r2, r11, ror #10
    ror.w r11, r11, #14
    str.w r11, [r0, #132]
    bic.w r11, r5, r4, ror #20
    eor.w r11, r3, r11, ror #9
    ror.w r11, r11, #27
    str.w r11, [r0, #140]
    bic.w r11, r1, r5, ror #17
    eor.w r11, r4, r11, ror #27
    ror.w r11, r11, #24
    str.w r11, [r0, #148]
    bic.w r11, r2, r1, ror #5
    eor.w r11, r5, r11, ror #10
    ror.w r11, r11, #4
    str.w r11, [r0, #156]
    ldr.w r1, [r0, #180]
    ldr.w r2, [r0, #188]
    ldr.w r3, [r0, #196]
    ldr.w r4, [r0, #164]
    ldr.w r5, [r0, #172]
    eor.w r1, lr, r1, ror #10
    eor.w r3, r12, r3, ror #23
    unpark r11, s3
    eor.w r2, r11, r2, ror #10
    unpark r11, s0
    eor.w r4, r11, r4, ror #18
    unpark r11, s6
    eor.w r5, r11, r5, ror #4
    bic.w r11, r3, r2, ror #23
    eor.w r11, r1, r11, ror #12
    ror.w r11, r11, #1
    str.w r11, [r0, #164]
    bic.w r11, r4, r3, ror #1
    eor.w r11, r2, r11, ror #8
    ror.w r11, r11, #4
    str.w r11, [r0, #172]
    bic.w r11, r5, r4, ror #13
    eor.w r11, r3, r11, ror #18
    ror.w r11, r11, #13
    str.w r11, [r0, #180]
    bic.w r11, r1, r5, ror #30
    eor.w r11, r4, r11, ror #21
    ror.w r11, r11, #12
    str.w r11, [r0, #188]
    bic.w r11, r2, r1, ror #29
    eor.w r11, r5, r11, ror #5
    ror.w r11, r11, #31
    str.w r11, [r0, #196]
#ifndef __ARM_FP
    mov.w r1, #0
    park s0, r1
    park s1, r1
    park s2, r1
    park s3, r1
    park s4, r1
    park s5, r1
    park s6, r1
    park s7, r1
    park s8, r1
    park s9, r1
    park s10, r1
    park s11, r1
    park s12, r1
    park s13, r1
    park s14, r1
#endif
    release_slots
    pop.w {r4-r11, pc}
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
