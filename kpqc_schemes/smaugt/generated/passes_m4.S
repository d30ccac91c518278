// Written by kpqc_schemes.smaugt.generate; change that and run `make generate`.
// No function here touches a byte string with an instruction that needs alignment.
#include "m4.inc"
#include "namespace.h"
#include "params.h"

// In: r0 sums, r1 block, r2 codes, r3 end. Then r2-r5 four pairs of the secret, r6-r12 and
// lr pairs of the sums and the block, s0 end, s1 codes.
// Products are at most 1024 in magnitude. A lane of the sums is in [2^15, 2^15 + 2^11)
// once reduced, and takes 24 products before it is reduced again.
begin_function KPQC_NAME(add_passes_m4)
    push    {r4-r11, lr}
    reserve_slots s0, s1
    park_two s0, s1, r3, r2
    // Later words are reduced as they enter.
    ldr     r6, [r0]
    ldr     r7, [r0, #4]
    ldr     r8, [r0, #8]
    ldr     r9, [r0, #12]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    str     r6, [r0]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    str     r7, [r0, #4]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    str     r8, [r0, #8]
    bic     r9, r9, #0x78007800
    orr     r9, r9, #0x80008000
    str     r9, [r0, #12]
    ldr     r9, [r0, #16]
    ldr     r8, [r0, #20]
    ldr     r7, [r0, #24]
    ldr     r6, [r0, #28]
    bic     r9, r9, #0x78007800
    orr     r9, r9, #0x80008000
    str     r9, [r0, #16]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    str     r8, [r0, #20]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    str     r7, [r0, #24]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    str     r6, [r0, #28]
    ldr     r6, [r0, #32]
    ldr     r7, [r0, #36]
    ldr     r8, [r0, #40]
    ldr     r9, [r0, #44]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    str     r6, [r0, #32]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    str     r7, [r0, #36]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    str     r8, [r0, #40]
    bic     r9, r9, #0x78007800
    orr     r9, r9, #0x80008000
    str     r9, [r0, #44]
    ldr     r9, [r0, #48]
    ldr     r8, [r0, #52]
    ldr     r7, [r0, #56]
    ldr     r6, [r0, #60]
    bic     r9, r9, #0x78007800
    orr     r9, r9, #0x80008000
    str     r9, [r0, #48]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    str     r8, [r0, #52]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    str     r7, [r0, #56]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    str     r6, [r0, #60]
    ldr     r6, [r0, #64]
    ldr     r7, [r0, #68]
    ldr     r8, [r0, #72]
    ldr     r9, [r0, #76]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    str     r6, [r0, #64]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    str     r7, [r0, #68]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    str     r8, [r0, #72]
    bic     r9, r9, #0x78007800
    orr     r9, r9, #0x80008000
    str     r9, [r0, #76]
    ldr     r9, [r0, #80]
    ldr     r8, [r0, #84]
    ldr     r7, [r0, #88]
    ldr     r6, [r0, #92]
    bic     r9, r9, #0x78007800
    orr     r9, r9, #0x80008000
    str     r9, [r0, #80]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    str     r8, [r0, #84]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    str     r7, [r0, #88]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    str     r6, [r0, #92]
    ldr     r6, [r0, #96]
    ldr     r7, [r0, #100]
    ldr     r8, [r0, #104]
    ldr     r9, [r0, #108]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    str     r6, [r0, #96]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    str     r7, [r0, #100]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    str     r8, [r0, #104]
    bic     r9, r9, #0x78007800
    orr     r9, r9, #0x80008000
    str     r9, [r0, #108]
    ldr     r9, [r0, #112]
    ldr     r8, [r0, #116]
    ldr     r7, [r0, #120]
    ldr     r6, [r0, #124]
    bic     r9, r9, #0x78007800
    orr     r9, r9, #0x80008000
    str     r9, [r0, #112]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    str     r8, [r0, #116]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    str     r7, [r0, #120]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    str     r6, [r0, #124]
1:
    unpark  r6, s1
    unaligned_post ldrh, r7, r6, 2
    park    s1, r6
    // Odd codes go to the high lane.
    orr     r7, r7, r7, lsl #14
    mov     r6, #0x00030003
    and     r2, r6, r7
    rsb     r2, r2, #0x00010001
    and     r3, r6, r7, lsr #4
    rsb     r3, r3, #0x00010001
    and     r4, r6, r7, lsr #8
    rsb     r4, r4, #0x00010001
    and     r5, r6, r7, lsr #12
    rsb     r5, r5, #0x00010001
    ldr     r6, [r0]
    ldr     r7, [r0, #4]
    ldr     r8, [r0, #8]
    ldr     r9, [r0, #12]
    ldr     r10, [r1]
    ldr     r11, [r1, #4]
    ldr     r12, [r0, #16]
    ldr     lr, [r0, #20]
    smlal   r6, r7, r10, r2
    smlal   r7, r8, r10, r3
    smlal   r8, r9, r10, r4
    smlal   r9, r12, r10, r5
    str     r6, [r0]
    smlal   r7, r8, r11, r2
    smlal   r8, r9, r11, r3
    smlal   r9, r12, r11, r4
    smlal   r12, lr, r11, r5
    str     r7, [r0, #4]
    ldr     r11, [r1, #8]
    ldr     r7, [r1, #12]
    ldr     r10, [r0, #24]
    ldr     r6, [r0, #28]
    smlal   r8, r9, r11, r2
    smlal   r9, r12, r11, r3
    smlal   r12, lr, r11, r4
    smlal   lr, r10, r11, r5
    str     r8, [r0, #8]
    smlal   r9, r12, r7, r2
    smlal   r12, lr, r7, r3
    smlal   lr, r10, r7, r4
    smlal   r10, r6, r7, r5
    str     r9, [r0, #12]
    ldr     r7, [r1, #16]
    ldr     r9, [r1, #20]
    ldr     r11, [r0, #32]
    ldr     r8, [r0, #36]
    bic     r11, r11, #0x78007800
    orr     r11, r11, #0x80008000
    smlal   r12, lr, r7, r2
    smlal   lr, r10, r7, r3
    smlal   r10, r6, r7, r4
    smlal   r6, r11, r7, r5
    str     r12, [r0, #16]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    smlal   lr, r10, r9, r2
    smlal   r10, r6, r9, r3
    smlal   r6, r11, r9, r4
    smlal   r11, r8, r9, r5
    str     lr, [r0, #20]
    ldr     r9, [r1, #24]
    ldr     lr, [r1, #28]
    ldr     r7, [r0, #40]
    ldr     r12, [r0, #44]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    smlal   r10, r6, r9, r2
    smlal   r6, r11, r9, r3
    smlal   r11, r8, r9, r4
    smlal   r8, r7, r9, r5
    str     r10, [r0, #24]
    bic     r12, r12, #0x78007800
    orr     r12, r12, #0x80008000
    smlal   r6, r11, lr, r2
    smlal   r11, r8, lr, r3
    smlal   r8, r7, lr, r4
    smlal   r7, r12, lr, r5
    str     r6, [r0, #28]
    ldr     lr, [r1, #32]
    ldr     r6, [r1, #36]
    ldr     r9, [r0, #48]
    ldr     r10, [r0, #52]
    smlal   r11, r8, lr, r2
    smlal   r8, r7, lr, r3
    smlal   r7, r12, lr, r4
    smlal   r12, r9, lr, r5
    str     r11, [r0, #32]
    smlal   r8, r7, r6, r2
    smlal   r7, r12, r6, r3
    smlal   r12, r9, r6, r4
    smlal   r9, r10, r6, r5
    str     r8, [r0, #36]
    ldr     r6, [r1, #40]
    ldr     r8, [r1, #44]
    ldr     lr, [r0, #56]
    ldr     r11, [r0, #60]
    smlal   r7, r12, r6, r2
    smlal   r12, r9, r6, r3
    smlal   r9, r10, r6, r4
    smlal   r10, lr, r6, r5
    str     r7, [r0, #40]
    smlal   r12, r9, r8, r2
    smlal   r9, r10, r8, r3
    smlal   r10, lr, r8, r4
    smlal   lr, r11, r8, r5
    str     r12, [r0, #44]
    ldr     r8, [r1, #48]
    ldr     r12, [r1, #52]
    ldr     r6, [r0, #64]
    ldr     r7, [r0, #68]
    smlal   r9, r10, r8, r2
    smlal   r10, lr, r8, r3
    smlal   lr, r11, r8, r4
    smlal   r11, r6, r8, r5
    str     r9, [r0, #48]
    smlal   r10, lr, r12, r2
    smlal   lr, r11, r12, r3
    smlal   r11, r6, r12, r4
    smlal   r6, r7, r12, r5
    str     r10, [r0, #52]
    ldr     r12, [r1, #56]
    ldr     r10, [r1, #60]
    ldr     r8, [r0, #72]
    ldr     r9, [r0, #76]
    smlal   lr, r11, r12, r2
    smlal   r11, r6, r12, r3
    smlal   r6, r7, r12, r4
    smlal   r7, r8, r12, r5
    str     lr, [r0, #56]
    smlal   r11, r6, r10, r2
    smlal   r6, r7, r10, r3
    smlal   r7, r8, r10, r4
    smlal   r8, r9, r10, r5
    str     r11, [r0, #60]
    ldr     r10, [r1, #64]
    ldr     r11, [r1, #68]
    ldr     r12, [r0, #80]
    ldr     lr, [r0, #84]
    bic     r12, r12, #0x78007800
    orr     r12, r12, #0x80008000
    smlal   r6, r7, r10, r2
    smlal   r7, r8, r10, r3
    smlal   r8, r9, r10, r4
    smlal   r9, r12, r10, r5
    str     r6, [r0, #64]
    bic     lr, lr, #0x78007800
    orr     lr, lr, #0x80008000
    smlal   r7, r8, r11, r2
    smlal   r8, r9, r11, r3
    smlal   r9, r12, r11, r4
    smlal   r12, lr, r11, r5
    str     r7, [r0, #68]
    ldr     r11, [r1, #72]
    ldr     r7, [r1, #76]
    ldr     r10, [r0, #88]
    ldr     r6, [r0, #92]
    bic     r10, r10, #0x78007800
    orr     r10, r10, #0x80008000
    smlal   r8, r9, r11, r2
    smlal   r9, r12, r11, r3
    smlal   r12, lr, r11, r4
    smlal   lr, r10, r11, r5
    str     r8, [r0, #72]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    smlal   r9, r12, r7, r2
    smlal   r12, lr, r7, r3
    smlal   lr, r10, r7, r4
    smlal   r10, r6, r7, r5
    str     r9, [r0, #76]
    ldr     r7, [r1, #80]
    ldr     r9, [r1, #84]
    ldr     r11, [r0, #96]
    ldr     r8, [r0, #100]
    smlal   r12, lr, r7, r2
    smlal   lr, r10, r7, r3
    smlal   r10, r6, r7, r4
    smlal   r6, r11, r7, r5
    str     r12, [r0, #80]
    smlal   lr, r10, r9, r2
    smlal   r10, r6, r9, r3
    smlal   r6, r11, r9, r4
    smlal   r11, r8, r9, r5
    str     lr, [r0, #84]
    ldr     r9, [r1, #88]
    ldr     lr, [r1, #92]
    ldr     r7, [r0, #104]
    ldr     r12, [r0, #108]
    smlal   r10, r6, r9, r2
    smlal   r6, r11, r9, r3
    smlal   r11, r8, r9, r4
    smlal   r8, r7, r9, r5
    str     r10, [r0, #88]
    smlal   r6, r11, lr, r2
    smlal   r11, r8, lr, r3
    smlal   r8, r7, lr, r4
    smlal   r7, r12, lr, r5
    str     r6, [r0, #92]
    ldr     lr, [r1, #96]
    ldr     r6, [r1, #100]
    ldr     r9, [r0, #112]
    ldr     r10, [r0, #116]
    smlal   r11, r8, lr, r2
    smlal   r8, r7, lr, r3
    smlal   r7, r12, lr, r4
    smlal   r12, r9, lr, r5
    str     r11, [r0, #96]
    smlal   r8, r7, r6, r2
    smlal   r7, r12, r6, r3
    smlal   r12, r9, r6, r4
    smlal   r9, r10, r6, r5
    str     r8, [r0, #100]
    ldr     r6, [r1, #104]
    ldr     r8, [r1, #108]
    ldr     lr, [r0, #120]
    ldr     r11, [r0, #124]
    smlal   r7, r12, r6, r2
    smlal   r12, r9, r6, r3
    smlal   r9, r10, r6, r4
    smlal   r10, lr, r6, r5
    str     r7, [r0, #104]
    smlal   r12, r9, r8, r2
    smlal   r9, r10, r8, r3
    smlal   r10, lr, r8, r4
    smlal   lr, r11, r8, r5
    str     r12, [r0, #108]
    ldr     r8, [r1, #112]
    ldr     r12, [r1, #116]
    ldr     r6, [r0, #128]
    ldr     r7, [r0, #132]
    bic     r6, r6, #0x78007800
    orr     r6, r6, #0x80008000
    smlal   r9, r10, r8, r2
    smlal   r10, lr, r8, r3
    smlal   lr, r11, r8, r4
    smlal   r11, r6, r8, r5
    str     r9, [r0, #112]
    bic     r7, r7, #0x78007800
    orr     r7, r7, #0x80008000
    smlal   r10, lr, r12, r2
    smlal   lr, r11, r12, r3
    smlal   r11, r6, r12, r4
    smlal   r6, r7, r12, r5
    str     r10, [r0, #116]
    ldr     r12, [r1, #120]
    ldr     r10, [r1, #124]
    ldr     r8, [r0, #136]
    ldr     r9, [r0, #140]
    bic     r8, r8, #0x78007800
    orr     r8, r8, #0x80008000
    smlal   lr, r11, r12, r2
    smlal   r11, r6, r12, r3
    smlal   r6, r7, r12, r4
    smlal   r7, r8, r12, r5
    str     lr, [r0, #120]
    bic     r9, r9, #0x78007800
    orr     r9, r9, #0x80008000
    smlal   r11, r6, r10, r2
    smlal   r6, r7, r10, r3
    smlal   r7, r8, r10, r4
    smlal   r8, r9, r10, r5
    str     r11, [r0, #124]
    str     r6, [r0, #128]
    str     r7, [r0, #132]
    str     r8, [r0, #136]
    str     r9, [r0, #140]
    adds    r0, #16
    unpark  r2, s0
    cmp     r0, r2
    bne     1b
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(add_passes_m4)
