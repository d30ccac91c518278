// Written by kpqc_schemes.mlkem.generate; change that and run `make generate`.
// The contracts are in kernels.h. No kernel uses the FPU or keeps data on the stack, and none
// touches a byte string with an instruction that needs alignment.
#include "m4.inc"
#include "namespace.h"
#include "params.h"

// Registers; the others hold working values:
// r0 the values
// r1 q
// r2 2^15 for rounding, plus the turns that are left
// r3 root 1
// r4 root 2
// r5 root 3
begin_function KPQC_NAME(split_poly_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    movw    r1, #3329
    movw    r3, #0xC5B6
    movt    r3, #0x84F5
    movw    r4, #0xE465
    movt    r4, #0xC666
    movw    r5, #0x8B58
    movt    r5, #0xFCEC
    movw    r2, #0x8010
    .balign 4
1:
    ldr     r6, [r0]
    ldr     r7, [r0, #128]
    ldr     r8, [r0, #256]
    ldr     r9, [r0, #384]
    smulwb  r10, r3, r8
    smulwt  r8, r3, r8
    smlabb  r10, r10, r1, r2
    smlabb  r8, r8, r1, r2
    pkhtb   r8, r8, r10, asr #16
    sadd16  r10, r6, r8
    ssub16  r8, r6, r8
    smulwb  r6, r3, r9
    smulwt  r9, r3, r9
    smlabb  r6, r6, r1, r2
    smlabb  r9, r9, r1, r2
    pkhtb   r9, r9, r6, asr #16
    sadd16  r6, r7, r9
    ssub16  r9, r7, r9
    smulwb  r7, r4, r6
    smulwt  r6, r4, r6
    smlabb  r7, r7, r1, r2
    smlabb  r6, r6, r1, r2
    pkhtb   r6, r6, r7, asr #16
    sadd16  r7, r10, r6
    ssub16  r6, r10, r6
    smulwb  r10, r5, r9
    smulwt  r9, r5, r9
    smlabb  r10, r10, r1, r2
    smlabb  r9, r9, r1, r2
    pkhtb   r9, r9, r10, asr #16
    sadd16  r10, r8, r9
    ssub16  r9, r8, r9
    str     r6, [r0, #128]
    str     r10, [r0, #256]
    str     r9, [r0, #384]
    str     r7, [r0], #4
    ldr     r6, [r0]
    ldr     r7, [r0, #128]
    ldr     r8, [r0, #256]
    ldr     r9, [r0, #384]
    smulwb  r10, r3, r8
    smulwt  r8, r3, r8
    smlabb  r10, r10, r1, r2
    smlabb  r8, r8, r1, r2
    pkhtb   r8, r8, r10, asr #16
    sadd16  r10, r6, r8
    ssub16  r8, r6, r8
    smulwb  r6, r3, r9
    smulwt  r9, r3, r9
    smlabb  r6, r6, r1, r2
    smlabb  r9, r9, r1, r2
    pkhtb   r9, r9, r6, asr #16
    sadd16  r6, r7, r9
    ssub16  r9, r7, r9
    smulwb  r7, r4, r6
    smulwt  r6, r4, r6
    smlabb  r7, r7, r1, r2
    smlabb  r6, r6, r1, r2
    pkhtb   r6, r6, r7, asr #16
    sadd16  r7, r10, r6
    ssub16  r6, r10, r6
    smulwb  r10, r5, r9
    smulwt  r9, r5, r9
    smlabb  r10, r10, r1, r2
    smlabb  r9, r9, r1, r2
    pkhtb   r9, r9, r10, asr #16
    sadd16  r10, r8, r9
    ssub16  r9, r8, r9
    str     r6, [r0, #128]
    str     r10, [r0, #256]
    str     r9, [r0, #384]
    str     r7, [r0], #4
    sub     r2, r2, #1
    cmp     r2, #0x8000
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(split_poly_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the index
// r2 the quarter's roots
// r1 q
// r3 2^15 for rounding, plus the turns that are left
begin_function KPQC_NAME(split_quarter_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr     r2, =.Lsplit_quarter
    add     r2, r2, r1, lsl #7
    movw    r1, #3329
    movw    r3, #0x8004
    .balign 4
1:
    ldr     r5, [r0]
    ldr     r6, [r0, #16]
    ldr     r7, [r0, #32]
    ldr     r8, [r0, #48]
    ldr     r9, [r0, #64]
    ldr     r10, [r0, #80]
    ldr     r11, [r0, #96]
    ldr     r12, [r0, #112]
    ldr     r4, [r2, #4]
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
    ldr     r4, [r2, #8]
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
    ldr     r4, [r2, #12]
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
    ldr     r4, [r2, #16]
    smulwb  r10, r4, lr
    smulwt  lr, r4, lr
    smlabb  r10, r10, r1, r3
    smlabb  lr, lr, r1, r3
    pkhtb   lr, lr, r10, asr #16
    sadd16  r10, r8, lr
    ssub16  lr, r8, lr
    ldr     r4, [r2, #20]
    smulwb  r8, r4, r7
    smulwt  r7, r4, r7
    smlabb  r8, r8, r1, r3
    smlabb  r7, r7, r1, r3
    pkhtb   r7, r7, r8, asr #16
    sadd16  r8, r6, r7
    ssub16  r7, r6, r7
    ldr     r4, [r2, #24]
    smulwb  r6, r4, r9
    smulwt  r9, r4, r9
    smlabb  r6, r6, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, r6, asr #16
    sadd16  r6, r5, r9
    ssub16  r9, r5, r9
    ldr     r4, [r2, #28]
    smulwb  r5, r4, r12
    smulwt  r12, r4, r12
    smlabb  r5, r5, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r5, asr #16
    sadd16  r5, r11, r12
    ssub16  r12, r11, r12
    str     lr, [r0, #16]
    str     r8, [r0, #32]
    str     r7, [r0, #48]
    str     r6, [r0, #64]
    str     r9, [r0, #80]
    str     r5, [r0, #96]
    str     r12, [r0, #112]
    str     r10, [r0], #4
    sub     r3, r3, #1
    cmp     r3, #0x8000
    bne     1b
    sub     r0, r0, #16
    add     r2, r2, #32
    movw    r3, #0x8004
    .balign 4
1:
    ldr     r4, [r2, #4]
    ldr     r5, [r2, #8]
    ldr     r6, [r2], #12
    ldr     r7, [r0]
    ldr     r8, [r0, #4]
    ldr     r9, [r0, #8]
    ldr     r10, [r0, #12]
    smulwb  r11, r6, r9
    smulwt  r9, r6, r9
    smlabb  r11, r11, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, r11, asr #16
    sadd16  r11, r7, r9
    ssub16  r9, r7, r9
    smulwb  r7, r6, r10
    smulwt  r10, r6, r10
    smlabb  r7, r7, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r7, asr #16
    sadd16  r7, r8, r10
    ssub16  r10, r8, r10
    smulwb  r8, r4, r7
    smulwt  r7, r4, r7
    smlabb  r8, r8, r1, r3
    smlabb  r7, r7, r1, r3
    pkhtb   r7, r7, r8, asr #16
    sadd16  r8, r11, r7
    ssub16  r7, r11, r7
    smulwb  r11, r5, r10
    smulwt  r10, r5, r10
    smlabb  r11, r11, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r11, asr #16
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    str     r7, [r0, #4]
    str     r11, [r0, #8]
    str     r10, [r0, #12]
    str     r8, [r0], #16
    ldr     r4, [r2, #4]
    ldr     r5, [r2, #8]
    ldr     r6, [r2], #12
    ldr     r7, [r0]
    ldr     r8, [r0, #4]
    ldr     r9, [r0, #8]
    ldr     r10, [r0, #12]
    smulwb  r11, r6, r9
    smulwt  r9, r6, r9
    smlabb  r11, r11, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, r11, asr #16
    sadd16  r11, r7, r9
    ssub16  r9, r7, r9
    smulwb  r7, r6, r10
    smulwt  r10, r6, r10
    smlabb  r7, r7, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r7, asr #16
    sadd16  r7, r8, r10
    ssub16  r10, r8, r10
    smulwb  r8, r4, r7
    smulwt  r7, r4, r7
    smlabb  r8, r8, r1, r3
    smlabb  r7, r7, r1, r3
    pkhtb   r7, r7, r8, asr #16
    sadd16  r8, r11, r7
    ssub16  r7, r11, r7
    smulwb  r11, r5, r10
    smulwt  r10, r5, r10
    smlabb  r11, r11, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r11, asr #16
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    str     r7, [r0, #4]
    str     r11, [r0, #8]
    str     r10, [r0, #12]
    str     r8, [r0], #16
    sub     r3, r3, #1
    cmp     r3, #0x8000
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(split_quarter_m4)

    .section .rodata.Lsplit_quarter, "a"
    .balign 4
.Lsplit_quarter:
    .word 0x0013afb7, 0xcb2b72d0, 0x51aaf2da, 0x93922fd5, 0x16c32c10, 0xbc2c9a1c, 0x66f8144d, 0x71811d74
    .word 0x16395e0c, 0x014eab2e, 0xd4522111, 0x19743224, 0x2cd52aae, 0xcbb540d4, 0xfa27d58d, 0x7de29fcc
    .word 0x379942fb, 0x87094e0e, 0xaff27732, 0x54970813, 0x5c0c9c91, 0x6c5a2074, 0xccb52d24, 0xb12d72a8
    .word 0xfc4f0d9c, 0x11eaedee, 0xaf19ea50, 0x3a22e99f, 0xa5cbdca0, 0x9e078944, 0xe7da790a, 0xea8b7f1e
    .word 0x0013afb7, 0x30726d5a, 0x0ed77945, 0x3d4a0dff, 0xea3cc040, 0x044e701f, 0xac4184ce, 0x6681f601
    .word 0x31fc27ae, 0x82f5ed15, 0x7ef63bd4, 0x9807ff63, 0xd6795921, 0x8992f4b2, 0xc13fe764, 0x8e08c440
    .word 0x4935720b, 0x3099ccc9, 0x7059d1b5, 0xcea1560d, 0xdc518393, 0x483585bb, 0xb17c3186, 0x0289a6a4
    .word 0xbb67bcf1, 0xb7a31ad7, 0x658209b0, 0x385e2025, 0xb3b7194d, 0x934370f7, 0x149bf401, 0x314afa3c
    .word 0x0013afb7, 0x91e11612, 0xd63e49fa, 0xfab1a391, 0x6da8cba2, 0xa1074e35, 0x2924384a, 0xdda02ec1
    .word 0xb254be68, 0x79cf3ed4, 0xb0b7545c, 0x6e59f914, 0x9ca52e5f, 0xf79e2ee9, 0x3e0eeb29, 0x1cd665a9
    .word 0xc4049d2f, 0x22c23fd4, 0xa0b88f57, 0x7e801d88, 0x6e95083a, 0x51bea291, 0x1887f58b, 0xdc8c92ba
    .word 0xd53e5daa, 0x3a369957, 0x75f6ed01, 0xa169bcca, 0x2b2410eb, 0xb8b6b6de, 0xbda2a4b8, 0xc77a806c
    .word 0x0013afb7, 0x41360f89, 0x2bc18ea6, 0x864470e4, 0xb805896c, 0xdd651f9b, 0x97ccf03c, 0x3f228731
    .word 0xcb8de165, 0xd7a0a4e0, 0x53f98a58, 0xc93f49e7, 0x1efd9db9, 0x4ee63d0f, 0x71e38c09, 0x57e58be2
    .word 0xa555be54, 0x31d4c83f, 0xd565bd19, 0x442224c2, 0xbe402274, 0x846bf7b2, 0x5d33e851, 0xef28ae1a
    .word 0x901c4c98, 0x4f214c35, 0x5e5b3410, 0xa24249ac, 0xe1b38fba, 0x45fa9df4, 0x440e750b, 0xa5a47d31

// Registers; the others hold working values:
// r0 the values
// r1 the index
// r2 the quarter's roots
// r1 q
// r3 2^15 for rounding, plus the turns that are left
begin_function KPQC_NAME(join_quarter_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr     r2, =.Ljoin_quarter
    add     r2, r2, r1, lsl #7
    movw    r1, #3329
    movw    r3, #0x8004
    .balign 4
1:
    ldr     r4, [r2, #4]
    ldr     r5, [r2, #8]
    ldr     r6, [r2], #12
    ldr     r7, [r0]
    ldr     r8, [r0, #4]
    ldr     r9, [r0, #8]
    ldr     r10, [r0, #12]
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    smulwb  r9, r5, r10
    smulwt  r10, r5, r10
    smlabb  r9, r9, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r9, asr #16
    sadd16  r9, r7, r8
    ssub16  r8, r7, r8
    smulwb  r7, r4, r8
    smulwt  r8, r4, r8
    smlabb  r7, r7, r1, r3
    smlabb  r8, r8, r1, r3
    pkhtb   r8, r8, r7, asr #16
    sadd16  r7, r9, r11
    ssub16  r11, r9, r11
    smulwb  r9, r6, r11
    smulwt  r11, r6, r11
    smlabb  r9, r9, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, r9, asr #16
    sadd16  r9, r8, r10
    ssub16  r10, r8, r10
    smulwb  r8, r6, r10
    smulwt  r10, r6, r10
    smlabb  r8, r8, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r8, asr #16
    str     r9, [r0, #4]
    str     r11, [r0, #8]
    str     r10, [r0, #12]
    str     r7, [r0], #16
    ldr     r4, [r2, #4]
    ldr     r5, [r2, #8]
    ldr     r6, [r2], #12
    ldr     r7, [r0]
    ldr     r8, [r0, #4]
    ldr     r9, [r0, #8]
    ldr     r10, [r0, #12]
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    smulwb  r9, r5, r10
    smulwt  r10, r5, r10
    smlabb  r9, r9, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r9, asr #16
    sadd16  r9, r7, r8
    ssub16  r8, r7, r8
    smulwb  r7, r4, r8
    smulwt  r8, r4, r8
    smlabb  r7, r7, r1, r3
    smlabb  r8, r8, r1, r3
    pkhtb   r8, r8, r7, asr #16
    sadd16  r7, r9, r11
    ssub16  r11, r9, r11
    smulwb  r9, r6, r11
    smulwt  r11, r6, r11
    smlabb  r9, r9, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, r9, asr #16
    sadd16  r9, r8, r10
    ssub16  r10, r8, r10
    smulwb  r8, r6, r10
    smulwt  r10, r6, r10
    smlabb  r8, r8, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r8, asr #16
    str     r9, [r0, #4]
    str     r11, [r0, #8]
    str     r10, [r0, #12]
    str     r7, [r0], #16
    sub     r3, r3, #1
    cmp     r3, #0x8000
    bne     1b
    sub     r0, r0, #128
    movw    r3, #0x8004
    .balign 4
1:
    ldr     r5, [r0]
    ldr     r6, [r0, #16]
    ldr     r7, [r0, #32]
    ldr     r8, [r0, #48]
    ldr     r9, [r0, #64]
    ldr     r10, [r0, #80]
    ldr     r11, [r0, #96]
    ldr     r12, [r0, #112]
    ldr     r4, [r2, #28]
    sadd16  lr, r11, r12
    ssub16  r12, r11, r12
    smulwb  r11, r4, r12
    smulwt  r12, r4, r12
    smlabb  r11, r11, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r11, asr #16
    ldr     r4, [r2, #24]
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    smulwb  r9, r4, r10
    smulwt  r10, r4, r10
    smlabb  r9, r9, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r9, asr #16
    ldr     r4, [r2, #20]
    sadd16  r9, r7, r8
    ssub16  r8, r7, r8
    smulwb  r7, r4, r8
    smulwt  r8, r4, r8
    smlabb  r7, r7, r1, r3
    smlabb  r8, r8, r1, r3
    pkhtb   r8, r8, r7, asr #16
    ldr     r4, [r2, #16]
    sadd16  r7, r5, r6
    ssub16  r6, r5, r6
    smulwb  r5, r4, r6
    smulwt  r6, r4, r6
    smlabb  r5, r5, r1, r3
    smlabb  r6, r6, r1, r3
    pkhtb   r6, r6, r5, asr #16
    ldr     r4, [r2, #12]
    sadd16  r5, r11, lr
    ssub16  lr, r11, lr
    smulwb  r11, r4, lr
    smulwt  lr, r4, lr
    smlabb  r11, r11, r1, r3
    smlabb  lr, lr, r1, r3
    pkhtb   lr, lr, r11, asr #16
    sadd16  r11, r10, r12
    ssub16  r12, r10, r12
    smulwb  r10, r4, r12
    smulwt  r12, r4, r12
    smlabb  r10, r10, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r10, asr #16
    ldr     r4, [r2, #8]
    sadd16  r10, r7, r9
    ssub16  r9, r7, r9
    smulwb  r7, r4, r9
    smulwt  r9, r4, r9
    smlabb  r7, r7, r1, r3
    smlabb  r9, r9, r1, r3
    pkhtb   r9, r9, r7, asr #16
    sadd16  r7, r6, r8
    ssub16  r8, r6, r8
    smulwb  r6, r4, r8
    smulwt  r8, r4, r8
    smlabb  r6, r6, r1, r3
    smlabb  r8, r8, r1, r3
    pkhtb   r8, r8, r6, asr #16
    ldr     r4, [r2]
    smulwb  r6, r4, r10
    smulwt  r10, r4, r10
    smlabb  r6, r6, r1, r3
    smlabb  r10, r10, r1, r3
    pkhtb   r10, r10, r6, asr #16
    smulwb  r6, r4, r5
    smulwt  r5, r4, r5
    smlabb  r6, r6, r1, r3
    smlabb  r5, r5, r1, r3
    pkhtb   r5, r5, r6, asr #16
    ldr     r4, [r2, #4]
    sadd16  r6, r10, r5
    ssub16  r5, r10, r5
    smulwb  r10, r4, r5
    smulwt  r5, r4, r5
    smlabb  r10, r10, r1, r3
    smlabb  r5, r5, r1, r3
    pkhtb   r5, r5, r10, asr #16
    sadd16  r10, r7, r11
    ssub16  r11, r7, r11
    smulwb  r7, r4, r11
    smulwt  r11, r4, r11
    smlabb  r7, r7, r1, r3
    smlabb  r11, r11, r1, r3
    pkhtb   r11, r11, r7, asr #16
    sadd16  r7, r9, lr
    ssub16  lr, r9, lr
    smulwb  r9, r4, lr
    smulwt  lr, r4, lr
    smlabb  r9, r9, r1, r3
    smlabb  lr, lr, r1, r3
    pkhtb   lr, lr, r9, asr #16
    sadd16  r9, r8, r12
    ssub16  r12, r8, r12
    smulwb  r8, r4, r12
    smulwt  r12, r4, r12
    smlabb  r8, r8, r1, r3
    smlabb  r12, r12, r1, r3
    pkhtb   r12, r12, r8, asr #16
    str     r10, [r0, #16]
    str     r7, [r0, #32]
    str     r9, [r0, #48]
    str     r5, [r0, #64]
    str     r11, [r0, #80]
    str     lr, [r0, #96]
    str     r12, [r0, #112]
    str     r6, [r0], #4
    sub     r3, r3, #1
    cmp     r3, #0x8000
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(join_quarter_m4)

    .section .rodata.Ljoin_quarter, "a"
    .balign 4
.Ljoin_quarter:
    .word 0xba05620c, 0x5a5b82cf, 0xbbf18af5, 0xa1a4cbf0, 0x1e4c7046, 0x5dbdb654, 0x10d751e6, 0xb0deb3cb
    .word 0x6fe3b368, 0x41bfdd8c, 0xa2cc17af, 0x7b94084e, 0xce2b37c1, 0xbbdddb3e, 0x2a9a42e7, 0x8e1c73f7
    .word 0x5aaa41ac, 0xa81a741e, 0x36c0b619, 0xb119c2f1, 0xe1026247, 0x34721e9b, 0xac0675a8, 0x285f5b20
    .word 0x0013afb7, 0xbec9f077, 0x79bb8f1c, 0xd43e715a, 0xc0dd78cf, 0x68330fc4, 0x229ae065, 0x47fa7694
    .word 0x47494922, 0x38857f94, 0x425d5b48, 0x8a0912ff, 0xd4dbef15, 0x5e964336, 0x23736d46, 0xc5c966a9
    .word 0x2ac1a256, 0x916af7c6, 0xe7780a75, 0xae415d6f, 0xdd3dc02c, 0x817fe278, 0x5f4770a9, 0xc1f114d7
    .word 0x3bfb62d1, 0xe3299a57, 0x91a606ec, 0x0861d117, 0x635ad1a1, 0x4dab4198, 0x4f48aba4, 0x8630c12c
    .word 0x0013afb7, 0x6e1ee9ee, 0x054e5c6f, 0x29c1b606, 0x225fd13f, 0xd6dbc7b6, 0x5ef8b1cb, 0x9257345e
    .word 0x6cbc8f09, 0xceb505c4, 0xeb640bff, 0x9a7df650, 0x4c48e6b3, 0xc7a1dfdb, 0xfd76595c, 0x485ce529
    .word 0x4498430f, 0x23ae7c6d, 0x4e83ce7a, 0xb7ca7a45, 0xcf663337, 0x315ea9f3, 0x8fa62e4b, 0x3ec0189c
    .word 0xb6ca8df5, 0x71f73bc0, 0x67f8009d, 0x766d0b4e, 0x2986a6df, 0xce03d852, 0x8109c42c, 0x7d0a12eb
    .word 0x0013afb7, 0xcf8d92a6, 0xc2b5f201, 0xf12886bb, 0x997e09ff, 0x53be7b32, 0xfbb18fe1, 0x15c33fc0
    .word 0x61f876bc, 0x157480e2, 0x182586f6, 0x50e615b0, 0x5a342360, 0xc5dd1661, 0x4ed28d58, 0xee151212
    .word 0x03b0f264, 0xa3f3636f, 0x334ad2dc, 0x93a5df8c, 0x78f6b1f2, 0xab68f7ed, 0x500d88ce, 0x05d82a73
    .word 0xc866bd05, 0x821d6034, 0xe68bcddc, 0x344abf2c, 0xd32ad552, 0xe9c6a1f4, 0x2baddeef, 0xfeb154d2
    .word 0x0013afb7, 0x34d48d30, 0x6c6dd02b, 0xae550d26, 0x8e7ee28c, 0x9907ebb3, 0x43d365e4, 0xe93cd3f0

// Registers; the others hold working values:
// r0 the values
// r1 q
// r2 2^15 for rounding, plus the turns that are left
// r3 the factor of node 1
// r4 the factor of node 2
// r5 the factor of node 3
// r6 1 / 128
begin_function KPQC_NAME(join_poly_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw    r1, #3329
    movw    r3, #0x1475
    movt    r3, #0x80F6
    movw    r4, #0x74A8
    movt    r4, #787
    movw    r5, #0x1B9B
    movt    r5, #0x3999
    movw    r6, #0x275F
    movt    r6, #0xFE00
    movw    r2, #0x8010
    .balign 4
1:
    ldr     r7, [r0]
    ldr     r8, [r0, #128]
    ldr     r9, [r0, #256]
    ldr     r10, [r0, #384]
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    smulwb  r9, r5, r10
    smulwt  r10, r5, r10
    smlabb  r9, r9, r1, r2
    smlabb  r10, r10, r1, r2
    pkhtb   r10, r10, r9, asr #16
    sadd16  r9, r7, r8
    ssub16  r8, r7, r8
    smulwb  r7, r4, r8
    smulwt  r8, r4, r8
    smlabb  r7, r7, r1, r2
    smlabb  r8, r8, r1, r2
    pkhtb   r8, r8, r7, asr #16
    sadd16  r7, r9, r11
    ssub16  r11, r9, r11
    smulwb  r9, r3, r11
    smulwt  r11, r3, r11
    smlabb  r9, r9, r1, r2
    smlabb  r11, r11, r1, r2
    pkhtb   r11, r11, r9, asr #16
    sadd16  r9, r8, r10
    ssub16  r10, r8, r10
    smulwb  r8, r3, r10
    smulwt  r10, r3, r10
    smlabb  r8, r8, r1, r2
    smlabb  r10, r10, r1, r2
    pkhtb   r10, r10, r8, asr #16
    smulwb  r8, r6, r7
    smulwt  r7, r6, r7
    smlabb  r8, r8, r1, r2
    smlabb  r7, r7, r1, r2
    pkhtb   r7, r7, r8, asr #16
    smulwb  r8, r6, r9
    smulwt  r9, r6, r9
    smlabb  r8, r8, r1, r2
    smlabb  r9, r9, r1, r2
    pkhtb   r9, r9, r8, asr #16
    str     r9, [r0, #128]
    str     r11, [r0, #256]
    str     r10, [r0, #384]
    str     r7, [r0], #4
    ldr     r7, [r0]
    ldr     r8, [r0, #128]
    ldr     r9, [r0, #256]
    ldr     r10, [r0, #384]
    sadd16  r11, r9, r10
    ssub16  r10, r9, r10
    smulwb  r9, r5, r10
    smulwt  r10, r5, r10
    smlabb  r9, r9, r1, r2
    smlabb  r10, r10, r1, r2
    pkhtb   r10, r10, r9, asr #16
    sadd16  r9, r7, r8
    ssub16  r8, r7, r8
    smulwb  r7, r4, r8
    smulwt  r8, r4, r8
    smlabb  r7, r7, r1, r2
    smlabb  r8, r8, r1, r2
    pkhtb   r8, r8, r7, asr #16
    sadd16  r7, r9, r11
    ssub16  r11, r9, r11
    smulwb  r9, r3, r11
    smulwt  r11, r3, r11
    smlabb  r9, r9, r1, r2
    smlabb  r11, r11, r1, r2
    pkhtb   r11, r11, r9, asr #16
    sadd16  r9, r8, r10
    ssub16  r10, r8, r10
    smulwb  r8, r3, r10
    smulwt  r10, r3, r10
    smlabb  r8, r8, r1, r2
    smlabb  r10, r10, r1, r2
    pkhtb   r10, r10, r8, asr #16
    smulwb  r8, r6, r7
    smulwt  r7, r6, r7
    smlabb  r8, r8, r1, r2
    smlabb  r7, r7, r1, r2
    pkhtb   r7, r7, r8, asr #16
    smulwb  r8, r6, r9
    smulwt  r9, r6, r9
    smlabb  r8, r8, r1, r2
    smlabb  r9, r9, r1, r2
    pkhtb   r9, r9, r8, asr #16
    str     r9, [r0, #128]
    str     r11, [r0, #256]
    str     r10, [r0, #384]
    str     r7, [r0], #4
    sub     r2, r2, #1
    cmp     r2, #0x8000
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(join_poly_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the packed noise
// r2 the index, then the offset
// r3 the weight of quarter 1
// r4 the weight of quarter 2
// r5 the weight of quarter 3
// r6 the mask of a pair
// r7 the end of r1
begin_function KPQC_NAME(fold_quarter_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr     r6, =KPQC_NAME(fold_weights)
    add     r2, r2, r2, lsl #1
    add     r6, r6, r2, lsl #1
    ldrsh   r3, [r6]
    ldrsh   r4, [r6, #2]
    ldrsh   r5, [r6, #4]
    add     r2, r3, r4
    add     r2, r2, r5
    mov     r6, #MLKEM_ETA1
    mla     r2, r2, r6, r6
    movw    r6, #0x2703
    sub     r2, r6, r2
    add     r2, r2, r2, lsl #16
    movw    r6, #7
    movt    r6, #7
    add     r7, r1, #96
    .balign 4
1:
    unaligned ldr, r9, r1, 4
    unaligned ldr, r10, r1, 8
    unaligned_post ldr, r8, r1, 12
    and     r11, r10, #0x88888888
    and     r12, r9, #0x88888888
    orr     r11, r12, r11, lsr #1
    and     r12, r8, #0x88888888
    orr     r11, r12, r11, lsr #1
    lsr     r11, r11, #1
    and     r12, r6, r11
    add     r12, r12, r2
    and     lr, r6, r8
    mla     r12, lr, r3, r12
    and     lr, r6, r9
    mla     r12, lr, r4, r12
    and     lr, r6, r10
    mla     r12, lr, r5, r12
    str     r12, [r0], #4
    and     r12, r6, r11, lsr #8
    add     r12, r12, r2
    and     lr, r6, r8, lsr #8
    mla     r12, lr, r3, r12
    and     lr, r6, r9, lsr #8
    mla     r12, lr, r4, r12
    and     lr, r6, r10, lsr #8
    mla     r12, lr, r5, r12
    str     r12, [r0], #4
    and     r12, r6, r11, lsr #4
    add     r12, r12, r2
    and     lr, r6, r8, lsr #4
    mla     r12, lr, r3, r12
    and     lr, r6, r9, lsr #4
    mla     r12, lr, r4, r12
    and     lr, r6, r10, lsr #4
    mla     r12, lr, r5, r12
    str     r12, [r0], #4
    and     r12, r6, r11, lsr #12
    add     r12, r12, r2
    and     lr, r6, r8, lsr #12
    mla     r12, lr, r3, r12
    and     lr, r6, r9, lsr #12
    mla     r12, lr, r4, r12
    and     lr, r6, r10, lsr #12
    mla     r12, lr, r5, r12
    str     r12, [r0], #4
    cmp     r1, r7
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(fold_quarter_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the packed noise
// r2 w2
// r3 w3
// r4 the mask of a pair
// r5 the end of r1
begin_function KPQC_NAME(fold_poly_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw    r2, #0xFD13
    movt    r2, #0xFFFF
    movw    r3, #0xFFD8
    movt    r3, #0xFFFF
    movw    r4, #7
    movt    r4, #7
    add     r5, r1, #96
    .balign 4
1:
    unaligned ldr, r7, r1, 4
    unaligned ldr, r8, r1, 8
    unaligned_post ldr, r6, r1, 12
    and     r9, r8, #0x88888888
    and     r10, r7, #0x88888888
    orr     r9, r10, r9, lsr #1
    and     r10, r6, #0x88888888
    orr     r9, r10, r9, lsr #1
    lsr     r9, r9, #1
    and     r10, r4, r6
    sub     r10, r10, #MLKEM_ETA1 * 0x10001
    and     r11, r4, r8
    sub     r11, r11, #MLKEM_ETA1 * 0x10001
    mul     r12, r10, r2
    mla     r12, r11, r3, r12
    mul     r10, r10, r3
    mla     r10, r11, r2, r10
    and     r11, r4, r7
    sub     r11, r11, #MLKEM_ETA1 * 0x10001
    and     lr, r4, r9
    add     lr, lr, #9984 * 0x10001
    add     lr, lr, #(3 - MLKEM_ETA1) * 0x10001
    mul     r11, r11, r3
    mla     r11, r11, r3, lr
    rsb     lr, r11, lr, lsl #1
    add     lr, lr, r12
    str     lr, [r0]
    sub     lr, lr, r12, lsl #1
    str     lr, [r0, #128]
    add     r11, r11, r10
    str     r11, [r0, #256]
    sub     r11, r11, r10, lsl #1
    str     r11, [r0, #384]
    and     r10, r4, r6, lsr #8
    sub     r10, r10, #MLKEM_ETA1 * 0x10001
    and     r11, r4, r8, lsr #8
    sub     r11, r11, #MLKEM_ETA1 * 0x10001
    mul     r12, r10, r2
    mla     r12, r11, r3, r12
    mul     r10, r10, r3
    mla     r10, r11, r2, r10
    and     r11, r4, r7, lsr #8
    sub     r11, r11, #MLKEM_ETA1 * 0x10001
    and     lr, r4, r9, lsr #8
    add     lr, lr, #9984 * 0x10001
    add     lr, lr, #(3 - MLKEM_ETA1) * 0x10001
    mul     r11, r11, r3
    mla     r11, r11, r3, lr
    rsb     lr, r11, lr, lsl #1
    add     lr, lr, r12
    str     lr, [r0, #4]
    sub     lr, lr, r12, lsl #1
    str     lr, [r0, #132]
    add     r11, r11, r10
    str     r11, [r0, #260]
    sub     r11, r11, r10, lsl #1
    str     r11, [r0, #388]
    and     r10, r4, r6, lsr #4
    sub     r10, r10, #MLKEM_ETA1 * 0x10001
    and     r11, r4, r8, lsr #4
    sub     r11, r11, #MLKEM_ETA1 * 0x10001
    mul     r12, r10, r2
    mla     r12, r11, r3, r12
    mul     r10, r10, r3
    mla     r10, r11, r2, r10
    and     r11, r4, r7, lsr #4
    sub     r11, r11, #MLKEM_ETA1 * 0x10001
    and     lr, r4, r9, lsr #4
    add     lr, lr, #9984 * 0x10001
    add     lr, lr, #(3 - MLKEM_ETA1) * 0x10001
    mul     r11, r11, r3
    mla     r11, r11, r3, lr
    rsb     lr, r11, lr, lsl #1
    add     lr, lr, r12
    str     lr, [r0, #8]
    sub     lr, lr, r12, lsl #1
    str     lr, [r0, #136]
    add     r11, r11, r10
    str     r11, [r0, #264]
    sub     r11, r11, r10, lsl #1
    str     r11, [r0, #392]
    and     r10, r4, r6, lsr #12
    sub     r10, r10, #MLKEM_ETA1 * 0x10001
    and     r11, r4, r8, lsr #12
    sub     r11, r11, #MLKEM_ETA1 * 0x10001
    mul     r12, r10, r2
    mla     r12, r11, r3, r12
    mul     r10, r10, r3
    mla     r10, r11, r2, r10
    and     r11, r4, r7, lsr #12
    sub     r11, r11, #MLKEM_ETA1 * 0x10001
    and     lr, r4, r9, lsr #12
    add     lr, lr, #9984 * 0x10001
    add     lr, lr, #(3 - MLKEM_ETA1) * 0x10001
    mul     r11, r11, r3
    mla     r11, r11, r3, lr
    rsb     lr, r11, lr, lsl #1
    add     lr, lr, r12
    str     lr, [r0, #12]
    sub     lr, lr, r12, lsl #1
    str     lr, [r0, #140]
    add     r11, r11, r10
    str     r11, [r0, #268]
    sub     r11, r11, r10, lsl #1
    str     r11, [r0, #396]
    add     r0, r0, #16
    cmp     r1, r5
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(fold_poly_m4)

// Registers; the others hold working values:
// r0 p
// r1 a
// r2 b
// r3 first
// r4 the blocks' roots
// r5 q
// r6 2^32 / q
begin_function KPQC_NAME(add_products_m4)
    ldr     r12, [sp]
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    ldr     r4, =KPQC_NAME(block_roots)
    movw    r5, #3329
    movw    r6, #0xAFB7
    movt    r6, #19
    add     r4, r4, r3
    add     r0, r0, r3, lsl #1
    add     r12, r0, r12, lsl #1
    .balign 4
1:
    ldr     r3, [r0]
    ldr     r7, [r1], #4
    ldr     r8, [r2], #4
    ldrh    r9, [r4], #2
    sxth    r10, r3
    asr     r3, r3, #16
    smlabb  r10, r7, r8, r10
    smladx  r3, r7, r8, r3
    smultt  r7, r7, r8
    smmulr  r8, r7, r6
    mls     r7, r8, r5, r7
    smlabb  r10, r7, r9, r10
    smmulr  r8, r10, r6
    mls     r10, r8, r5, r10
    smmulr  r8, r3, r6
    mls     r3, r8, r5, r3
    pkhbt   r10, r10, r3, lsl #16
    str     r10, [r0], #4
    cmp     r0, r12
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(add_products_m4)

#if MLKEM_RANK <= 2

// Registers; the others hold working values:
// r0 p
// r1 a
// r2 b
// r3 the blocks' roots
// r4 q
// r5 2^32 / q
// r6 the end of r0
begin_function KPQC_NAME(inner_product_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr     r3, =KPQC_NAME(block_roots)
    movw    r4, #3329
    movw    r5, #0xAFB7
    movt    r5, #19
    add     r6, r0, #512
    .balign 4
1:
    ldr     r7, [r1, #512]
    ldr     r8, [r2, #512]
    ldr     r9, [r1], #4
    ldr     r10, [r2], #4
    ldrh    r11, [r3], #2
    smulbb  r12, r7, r8
    smuadx  lr, r7, r8
    smultt  r7, r7, r8
    smlabb  r12, r9, r10, r12
    smladx  lr, r9, r10, lr
    smlatt  r7, r9, r10, r7
    smmulr  r8, r7, r5
    mls     r7, r8, r4, r7
    smlabb  r12, r7, r11, r12
    smmulr  r8, r12, r5
    mls     r12, r8, r4, r12
    smmulr  r8, lr, r5
    mls     lr, r8, r4, lr
    pkhbt   r12, r12, lr, lsl #16
    str     r12, [r0], #4
    ldr     r7, [r1, #512]
    ldr     r8, [r2, #512]
    ldr     r9, [r1], #4
    ldr     r10, [r2], #4
    ldrh    r11, [r3], #2
    smulbb  r12, r7, r8
    smuadx  lr, r7, r8
    smultt  r7, r7, r8
    smlabb  r12, r9, r10, r12
    smladx  lr, r9, r10, lr
    smlatt  r7, r9, r10, r7
    smmulr  r8, r7, r5
    mls     r7, r8, r4, r7
    smlabb  r12, r7, r11, r12
    smmulr  r8, r12, r5
    mls     r12, r8, r4, r12
    smmulr  r8, lr, r5
    mls     lr, r8, r4, lr
    pkhbt   r12, r12, lr, lsl #16
    str     r12, [r0], #4
    cmp     r0, r6
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(inner_product_m4)

// Registers; the others hold working values:
// r0 p
// r1 a
// r2 b
// r3 the blocks' roots
// r4 q
// r5 2^32 / q
// r6 the end of r0
begin_function KPQC_NAME(add_inner_product_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr     r3, =KPQC_NAME(block_roots)
    movw    r4, #3329
    movw    r5, #0xAFB7
    movt    r5, #19
    add     r6, r0, #512
    .balign 4
1:
    ldr     r7, [r1, #512]
    ldr     r8, [r2, #512]
    ldr     r9, [r1], #4
    ldr     r10, [r2], #4
    ldrh    r11, [r3], #2
    smulbb  r12, r7, r8
    smuadx  lr, r7, r8
    smultt  r7, r7, r8
    smlabb  r12, r9, r10, r12
    smladx  lr, r9, r10, lr
    smlatt  r7, r9, r10, r7
    ldr     r8, [r0]
    smmulr  r9, r7, r5
    mls     r7, r9, r4, r7
    smlabb  r12, r7, r11, r12
    smmulr  r9, r12, r5
    mls     r12, r9, r4, r12
    smmulr  r9, lr, r5
    mls     lr, r9, r4, lr
    pkhbt   r12, r12, lr, lsl #16
    sadd16  r12, r12, r8
    str     r12, [r0], #4
    ldr     r7, [r1, #512]
    ldr     r8, [r2, #512]
    ldr     r9, [r1], #4
    ldr     r10, [r2], #4
    ldrh    r11, [r3], #2
    smulbb  r12, r7, r8
    smuadx  lr, r7, r8
    smultt  r7, r7, r8
    smlabb  r12, r9, r10, r12
    smladx  lr, r9, r10, lr
    smlatt  r7, r9, r10, r7
    ldr     r8, [r0]
    smmulr  r9, r7, r5
    mls     r7, r9, r4, r7
    smlabb  r12, r7, r11, r12
    smmulr  r9, r12, r5
    mls     r12, r9, r4, r12
    smmulr  r9, lr, r5
    mls     lr, r9, r4, lr
    pkhbt   r12, r12, lr, lsl #16
    sadd16  r12, r12, r8
    str     r12, [r0], #4
    cmp     r0, r6
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(add_inner_product_m4)

#elif MLKEM_RANK <= 3

// Registers; the others hold working values:
// r0 p
// r1 a
// r2 b
// r3 the blocks' roots
// r4 q
// r5 2^32 / q
// r6 the end of r0
begin_function KPQC_NAME(inner_product_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr     r3, =KPQC_NAME(block_roots)
    movw    r4, #3329
    movw    r5, #0xAFB7
    movt    r5, #19
    add     r6, r0, #512
    .balign 4
1:
    ldr     r7, [r1, #1024]
    ldr     r8, [r2, #1024]
    ldr     r9, [r1, #512]
    ldr     r10, [r2, #512]
    smulbb  r11, r7, r8
    smuadx  r12, r7, r8
    smultt  r7, r7, r8
    smlabb  r11, r9, r10, r11
    smladx  r12, r9, r10, r12
    smlatt  r7, r9, r10, r7
    ldr     r8, [r1], #4
    ldr     r9, [r2], #4
    ldrh    r10, [r3], #2
    smlabb  r11, r8, r9, r11
    smladx  r12, r8, r9, r12
    smlatt  r7, r8, r9, r7
    smmulr  r8, r7, r5
    mls     r7, r8, r4, r7
    smlabb  r11, r7, r10, r11
    smmulr  r8, r11, r5
    mls     r11, r8, r4, r11
    smmulr  r8, r12, r5
    mls     r12, r8, r4, r12
    pkhbt   r11, r11, r12, lsl #16
    str     r11, [r0], #4
    ldr     r7, [r1, #1024]
    ldr     r8, [r2, #1024]
    ldr     r9, [r1, #512]
    ldr     r10, [r2, #512]
    smulbb  r11, r7, r8
    smuadx  r12, r7, r8
    smultt  r7, r7, r8
    smlabb  r11, r9, r10, r11
    smladx  r12, r9, r10, r12
    smlatt  r7, r9, r10, r7
    ldr     r8, [r1], #4
    ldr     r9, [r2], #4
    ldrh    r10, [r3], #2
    smlabb  r11, r8, r9, r11
    smladx  r12, r8, r9, r12
    smlatt  r7, r8, r9, r7
    smmulr  r8, r7, r5
    mls     r7, r8, r4, r7
    smlabb  r11, r7, r10, r11
    smmulr  r8, r11, r5
    mls     r11, r8, r4, r11
    smmulr  r8, r12, r5
    mls     r12, r8, r4, r12
    pkhbt   r11, r11, r12, lsl #16
    str     r11, [r0], #4
    cmp     r0, r6
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(inner_product_m4)

// Registers; the others hold working values:
// r0 p
// r1 a
// r2 b
// r3 the blocks' roots
// r4 q
// r5 2^32 / q
// r6 the end of r0
begin_function KPQC_NAME(add_inner_product_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr     r3, =KPQC_NAME(block_roots)
    movw    r4, #3329
    movw    r5, #0xAFB7
    movt    r5, #19
    add     r6, r0, #512
    .balign 4
1:
    ldr     r7, [r1, #1024]
    ldr     r8, [r2, #1024]
    ldr     r9, [r1, #512]
    ldr     r10, [r2, #512]
    smulbb  r11, r7, r8
    smuadx  r12, r7, r8
    smultt  r7, r7, r8
    smlabb  r11, r9, r10, r11
    smladx  r12, r9, r10, r12
    smlatt  r7, r9, r10, r7
    ldr     r8, [r1], #4
    ldr     r9, [r2], #4
    ldrh    r10, [r3], #2
    smlabb  r11, r8, r9, r11
    smladx  r12, r8, r9, r12
    smlatt  r7, r8, r9, r7
    ldr     r8, [r0]
    smmulr  r9, r7, r5
    mls     r7, r9, r4, r7
    smlabb  r11, r7, r10, r11
    smmulr  r9, r11, r5
    mls     r11, r9, r4, r11
    smmulr  r9, r12, r5
    mls     r12, r9, r4, r12
    pkhbt   r11, r11, r12, lsl #16
    sadd16  r11, r11, r8
    str     r11, [r0], #4
    ldr     r7, [r1, #1024]
    ldr     r8, [r2, #1024]
    ldr     r9, [r1, #512]
    ldr     r10, [r2, #512]
    smulbb  r11, r7, r8
    smuadx  r12, r7, r8
    smultt  r7, r7, r8
    smlabb  r11, r9, r10, r11
    smladx  r12, r9, r10, r12
    smlatt  r7, r9, r10, r7
    ldr     r8, [r1], #4
    ldr     r9, [r2], #4
    ldrh    r10, [r3], #2
    smlabb  r11, r8, r9, r11
    smladx  r12, r8, r9, r12
    smlatt  r7, r8, r9, r7
    ldr     r8, [r0]
    smmulr  r9, r7, r5
    mls     r7, r9, r4, r7
    smlabb  r11, r7, r10, r11
    smmulr  r9, r11, r5
    mls     r11, r9, r4, r11
    smmulr  r9, r12, r5
    mls     r12, r9, r4, r12
    pkhbt   r11, r11, r12, lsl #16
    sadd16  r11, r11, r8
    str     r11, [r0], #4
    cmp     r0, r6
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(add_inner_product_m4)

#elif MLKEM_RANK <= 4

// Registers; the others hold working values:
// r0 p
// r1 a
// r2 b
// r3 the blocks' roots
// r4 q
// r5 2^32 / q
// r6 the end of r0
begin_function KPQC_NAME(inner_product_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr     r3, =KPQC_NAME(block_roots)
    movw    r4, #3329
    movw    r5, #0xAFB7
    movt    r5, #19
    add     r6, r0, #512
    .balign 4
1:
    ldr     r7, [r1, #1536]
    ldr     r8, [r2, #1536]
    ldr     r9, [r1, #1024]
    ldr     r10, [r2, #1024]
    smulbb  r11, r7, r8
    smuadx  r12, r7, r8
    smultt  r7, r7, r8
    smlabb  r11, r9, r10, r11
    smladx  r12, r9, r10, r12
    smlatt  r7, r9, r10, r7
    ldr     r8, [r1, #512]
    ldr     r9, [r2, #512]
    ldr     r10, [r1], #4
    ldr     lr, [r2], #4
    smlabb  r11, r8, r9, r11
    smladx  r12, r8, r9, r12
    smlatt  r7, r8, r9, r7
    smlabb  r11, r10, lr, r11
    smladx  r12, r10, lr, r12
    smlatt  r7, r10, lr, r7
    ldrh    r8, [r3], #2
    smmulr  r9, r7, r5
    mls     r7, r9, r4, r7
    smlabb  r11, r7, r8, r11
    smmulr  r9, r11, r5
    mls     r11, r9, r4, r11
    smmulr  r9, r12, r5
    mls     r12, r9, r4, r12
    pkhbt   r11, r11, r12, lsl #16
    str     r11, [r0], #4
    ldr     r7, [r1, #1536]
    ldr     r8, [r2, #1536]
    ldr     r9, [r1, #1024]
    ldr     r10, [r2, #1024]
    smulbb  r11, r7, r8
    smuadx  r12, r7, r8
    smultt  r7, r7, r8
    smlabb  r11, r9, r10, r11
    smladx  r12, r9, r10, r12
    smlatt  r7, r9, r10, r7
    ldr     r8, [r1, #512]
    ldr     r9, [r2, #512]
    ldr     r10, [r1], #4
    ldr     lr, [r2], #4
    smlabb  r11, r8, r9, r11
    smladx  r12, r8, r9, r12
    smlatt  r7, r8, r9, r7
    smlabb  r11, r10, lr, r11
    smladx  r12, r10, lr, r12
    smlatt  r7, r10, lr, r7
    ldrh    r8, [r3], #2
    smmulr  r9, r7, r5
    mls     r7, r9, r4, r7
    smlabb  r11, r7, r8, r11
    smmulr  r9, r11, r5
    mls     r11, r9, r4, r11
    smmulr  r9, r12, r5
    mls     r12, r9, r4, r12
    pkhbt   r11, r11, r12, lsl #16
    str     r11, [r0], #4
    cmp     r0, r6
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(inner_product_m4)

// Registers; the others hold working values:
// r0 p
// r1 a
// r2 b
// r3 the blocks' roots
// r4 q
// r5 2^32 / q
// r6 the end of r0
begin_function KPQC_NAME(add_inner_product_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr     r3, =KPQC_NAME(block_roots)
    movw    r4, #3329
    movw    r5, #0xAFB7
    movt    r5, #19
    add     r6, r0, #512
    .balign 4
1:
    ldr     r7, [r1, #1536]
    ldr     r8, [r2, #1536]
    ldr     r9, [r1, #1024]
    ldr     r10, [r2, #1024]
    smulbb  r11, r7, r8
    smuadx  r12, r7, r8
    smultt  r7, r7, r8
    smlabb  r11, r9, r10, r11
    smladx  r12, r9, r10, r12
    smlatt  r7, r9, r10, r7
    ldr     r8, [r1, #512]
    ldr     r9, [r2, #512]
    ldr     r10, [r1], #4
    ldr     lr, [r2], #4
    smlabb  r11, r8, r9, r11
    smladx  r12, r8, r9, r12
    smlatt  r7, r8, r9, r7
    smlabb  r11, r10, lr, r11
    smladx  r12, r10, lr, r12
    smlatt  r7, r10, lr, r7
    ldrh    r8, [r3], #2
    ldr     r9, [r0]
    smmulr  r10, r7, r5
    mls     r7, r10, r4, r7
    smlabb  r11, r7, r8, r11
    smmulr  r10, r11, r5
    mls     r11, r10, r4, r11
    smmulr  r10, r12, r5
    mls     r12, r10, r4, r12
    pkhbt   r11, r11, r12, lsl #16
    sadd16  r11, r11, r9
    str     r11, [r0], #4
    ldr     r7, [r1, #1536]
    ldr     r8, [r2, #1536]
    ldr     r9, [r1, #1024]
    ldr     r10, [r2, #1024]
    smulbb  r11, r7, r8
    smuadx  r12, r7, r8
    smultt  r7, r7, r8
    smlabb  r11, r9, r10, r11
    smladx  r12, r9, r10, r12
    smlatt  r7, r9, r10, r7
    ldr     r8, [r1, #512]
    ldr     r9, [r2, #512]
    ldr     r10, [r1], #4
    ldr     lr, [r2], #4
    smlabb  r11, r8, r9, r11
    smladx  r12, r8, r9, r12
    smlatt  r7, r8, r9, r7
    smlabb  r11, r10, lr, r11
    smladx  r12, r10, lr, r12
    smlatt  r7, r10, lr, r7
    ldrh    r8, [r3], #2
    ldr     r9, [r0]
    smmulr  r10, r7, r5
    mls     r7, r10, r4, r7
    smlabb  r11, r7, r8, r11
    smmulr  r10, r11, r5
    mls     r11, r10, r4, r11
    smmulr  r10, r12, r5
    mls     r12, r10, r4, r12
    pkhbt   r11, r11, r12, lsl #16
    sadd16  r11, r11, r9
    str     r11, [r0], #4
    cmp     r0, r6
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(add_inner_product_m4)

#endif

// Registers; the others hold working values:
// r0 the next value
// r1 the bytes
// r2 the length
// r2 q
begin_function KPQC_NAME(sample_uniform_m4)
    push    {r4, r5, r6, lr}
    mov     lr, r0
    add     r12, r1, r2
    movw    r2, #3329
    .balign 4
1:
    unaligned ldr, r4, r1, 4
    unaligned ldr, r5, r1, 8
    unaligned_post ldr, r3, r1, 12
    ubfx    r6, r3, #0, #12
    cmp     r6, r2
    it      lo
    strhlo  r6, [r0], #2
    ubfx    r6, r3, #12, #12
    cmp     r6, r2
    it      lo
    strhlo  r6, [r0], #2
    ubfx    r6, r3, #24, #8
    bfi     r6, r4, #8, #4
    cmp     r6, r2
    it      lo
    strhlo  r6, [r0], #2
    ubfx    r3, r4, #4, #12
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    ubfx    r3, r4, #16, #12
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    ubfx    r3, r4, #28, #4
    bfi     r3, r5, #4, #8
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    ubfx    r3, r5, #8, #12
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    ubfx    r3, r5, #20, #12
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    unaligned ldr, r4, r1, 4
    unaligned ldr, r5, r1, 8
    unaligned_post ldr, r3, r1, 12
    ubfx    r6, r3, #0, #12
    cmp     r6, r2
    it      lo
    strhlo  r6, [r0], #2
    ubfx    r6, r3, #12, #12
    cmp     r6, r2
    it      lo
    strhlo  r6, [r0], #2
    ubfx    r6, r3, #24, #8
    bfi     r6, r4, #8, #4
    cmp     r6, r2
    it      lo
    strhlo  r6, [r0], #2
    ubfx    r3, r4, #4, #12
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    ubfx    r3, r4, #16, #12
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    ubfx    r3, r4, #28, #4
    bfi     r3, r5, #4, #8
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    ubfx    r3, r5, #8, #12
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    ubfx    r3, r5, #20, #12
    cmp     r3, r2
    it      lo
    strhlo  r3, [r0], #2
    cmp     r1, r12
    bne     1b
    sub     r0, r0, lr
    lsr     r0, r0, #1
    pop     {r4, r5, r6, pc}
end_function KPQC_NAME(sample_uniform_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the stream
// r2 even bits
// r3 two bits a byte
// r4 the end of r0
begin_function KPQC_NAME(add_error_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw    r2, #0x5555
    movt    r2, #0x5555
    movw    r3, #771
    movt    r3, #771
    add     r4, r0, #512
    .balign 4
1:
    unaligned_post ldr, r5, r1, 4
    ldr     r8, [r0]
    ldr     r9, [r0, #4]
    ldr     r10, [r0, #8]
    ldr     r11, [r0, #12]
    and     r6, r2, r5, lsr #1
    sub     r5, r5, r6
    and     r6, r3, r5
    and     r7, r3, r5, lsr #2
    ssub8   r6, r6, r7
    and     r7, r3, r5, lsr #4
    and     r5, r3, r5, lsr #6
    ssub8   r7, r7, r5
    pkhbt   r5, r6, r7, lsl #16
    pkhtb   r7, r7, r6, asr #16
    sxtab16 r11, r11, r7, ror #8
    str     r11, [r0, #12]
    sxtab16 r10, r10, r7
    str     r10, [r0, #8]
    sxtab16 r9, r9, r5, ror #8
    str     r9, [r0, #4]
    sxtab16 r8, r8, r5
    str     r8, [r0], #16
    cmp     r0, r4
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(add_error_m4)

// Registers; the others hold working values:
// r0 the bytes
// r1 the values
// r2 2^32 / q
// r3 q
// r4 the fraction of -(q - 1) / 2
// r5 what undoes that, and rounds
// r6 bits that wait for a whole word
// r7 the end of r1
begin_function KPQC_NAME(pack_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw    r2, #0xAFB7
    movt    r2, #19
    movw    r3, #3329
    movw    r4, #0x800A
    movt    r4, #0xFFFF
    movw    r5, #0x7DF6
    movt    r5, #1664
    add     r7, r1, #512
    .balign 4
1:
    ldm     r1!, {r9, r10, r11, r12}
    smlawb  r8, r2, r9, r4
    smlabb  r8, r8, r3, r5
    ubfx    r6, r8, #16, #12
    smlawt  r8, r2, r9, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #12
    smlawb  r8, r2, r10, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #24
    unaligned_post str, r6, r0, 4
    lsr     r6, r8, #8
    smlawt  r8, r2, r10, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #4
    smlawb  r8, r2, r11, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #16
    smlawt  r8, r2, r11, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #28
    unaligned_post str, r6, r0, 4
    lsr     r6, r8, #4
    smlawb  r8, r2, r12, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #8
    smlawt  r8, r2, r12, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #20
    unaligned_post str, r6, r0, 4
    ldm     r1!, {r9, r10, r11, r12}
    smlawb  r8, r2, r9, r4
    smlabb  r8, r8, r3, r5
    ubfx    r6, r8, #16, #12
    smlawt  r8, r2, r9, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #12
    smlawb  r8, r2, r10, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #24
    unaligned_post str, r6, r0, 4
    lsr     r6, r8, #8
    smlawt  r8, r2, r10, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #4
    smlawb  r8, r2, r11, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #16
    smlawt  r8, r2, r11, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #28
    unaligned_post str, r6, r0, 4
    lsr     r6, r8, #4
    smlawb  r8, r2, r12, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #8
    smlawt  r8, r2, r12, r4
    smlabb  r8, r8, r3, r5
    ubfx    r8, r8, #16, #12
    orr     r6, r6, r8, lsl #20
    unaligned_post str, r6, r0, 4
    cmp     r1, r7
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function KPQC_NAME(pack_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the bytes
// r2 the count, then the end of r0
begin_function KPQC_NAME(unpack_m4)
    push    {r4, r5, r6, r7, lr}
    add     r2, r0, r2, lsl #1
    .balign 4
1:
    unaligned ldr, r4, r1, 4
    unaligned ldr, r5, r1, 8
    unaligned_post ldr, r3, r1, 12
    ubfx    r6, r3, #0, #12
    ubfx    r7, r3, #12, #12
    pkhbt   r6, r6, r7, lsl #16
    str     r6, [r0], #4
    ubfx    r6, r3, #24, #8
    bfi     r6, r4, #8, #4
    ubfx    r3, r4, #4, #12
    pkhbt   r6, r6, r3, lsl #16
    str     r6, [r0], #4
    ubfx    r3, r4, #16, #12
    ubfx    r6, r4, #28, #4
    bfi     r6, r5, #4, #8
    pkhbt   r3, r3, r6, lsl #16
    str     r3, [r0], #4
    ubfx    r3, r5, #8, #12
    ubfx    r4, r5, #20, #12
    pkhbt   r3, r3, r4, lsl #16
    str     r3, [r0], #4
    unaligned ldr, r4, r1, 4
    unaligned ldr, r5, r1, 8
    unaligned_post ldr, r3, r1, 12
    ubfx    r6, r3, #0, #12
    ubfx    r7, r3, #12, #12
    pkhbt   r6, r6, r7, lsl #16
    str     r6, [r0], #4
    ubfx    r6, r3, #24, #8
    bfi     r6, r4, #8, #4
    ubfx    r3, r4, #4, #12
    pkhbt   r6, r6, r3, lsl #16
    str     r6, [r0], #4
    ubfx    r3, r4, #16, #12
    ubfx    r6, r4, #28, #4
    bfi     r6, r5, #4, #8
    pkhbt   r3, r3, r6, lsl #16
    str     r3, [r0], #4
    ubfx    r3, r5, #8, #12
    ubfx    r4, r5, #20, #12
    pkhbt   r3, r3, r4, lsl #16
    str     r3, [r0], #4
    cmp     r0, r2
    bne     1b
    pop     {r4, r5, r6, r7, pc}
end_function KPQC_NAME(unpack_m4)

// Registers; the others hold working values:
// r0 the bytes
// r1 the values
// r2 2^37 / q
// r3 half a step
// r4 bits that wait for a whole word
// r5 the end of r1
begin_function KPQC_NAME(compress_message_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    movw    r2, #0xF6ED
    movt    r2, #629
    movw    r3, #0
    movt    r3, #8
    add     r5, r1, #512
    .balign 4
1:
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r4, r6, #20, #1
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #1
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #2
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #3
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #4
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #5
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #6
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #7
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #8
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #9
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #10
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #11
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #12
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #13
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #14
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #15
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #16
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #17
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #18
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #19
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #20
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #21
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #22
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #23
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #24
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #25
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #26
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #27
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #28
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #29
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #30
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #20, #1
    orr     r4, r4, r6, lsl #31
    unaligned_post str, r4, r0, 4
    cmp     r1, r5
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(compress_message_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the bytes
// r2 a step, with 16 fractional bits
// r3 a half
// r4 the end of r0
begin_function KPQC_NAME(add_message_m4)
    push    {r4, r5, r6, r7, r8, lr}
    movw    r2, #0x8000
    movt    r2, #1664
    movw    r3, #0x8000
    add     r4, r0, #512
    .balign 4
1:
    unaligned_post ldr, r5, r1, 4
    ubfx    r6, r5, #0, #1
    ubfx    r7, r5, #1, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #2, #1
    ubfx    r7, r5, #3, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #4, #1
    ubfx    r7, r5, #5, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #6, #1
    ubfx    r7, r5, #7, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #8, #1
    ubfx    r7, r5, #9, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #10, #1
    ubfx    r7, r5, #11, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #12, #1
    ubfx    r7, r5, #13, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #14, #1
    ubfx    r7, r5, #15, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #16, #1
    ubfx    r7, r5, #17, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #18, #1
    ubfx    r7, r5, #19, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #20, #1
    ubfx    r7, r5, #21, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #22, #1
    ubfx    r7, r5, #23, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #24, #1
    ubfx    r7, r5, #25, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #26, #1
    ubfx    r7, r5, #27, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #28, #1
    ubfx    r7, r5, #29, #1
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #30, #1
    ubfx    r7, r5, #31, #1
    ldr     r5, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    sadd16  r6, r5, r6
    str     r6, [r0], #4
    cmp     r0, r4
    bne     1b
    pop     {r4, r5, r6, r7, r8, pc}
end_function KPQC_NAME(add_message_m4)

#if MLKEM_RANK <= 3

// Registers; the others hold working values:
// r0 the bytes
// r1 the values
// r2 2^37 / q
// r3 half a step
// r4 bits that wait for a whole word
// r5 the end of r1
begin_function KPQC_NAME(compress_u_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    movw    r2, #0xF6ED
    movt    r2, #629
    movw    r3, #1024
    add     r5, r1, #512
    .balign 4
1:
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r4, r6, #11, #10
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #10
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #20
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #30
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #2
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #8
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #18
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #28
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #4
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #6
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #16
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #26
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #6
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #4
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #14
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #24
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #8
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #2
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #12
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #11, #10
    orr     r4, r4, r6, lsl #22
    unaligned_post str, r4, r0, 4
    cmp     r1, r5
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(compress_u_m4)

// Registers; the others hold working values:
// r0 the bytes
// r1 the values
// r2 2^37 / q
// r3 half a step
// r4 bits that wait for a whole word
// r5 the end of r1
begin_function KPQC_NAME(compress_v_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    movw    r2, #0xF6ED
    movt    r2, #629
    movw    r3, #0
    movt    r3, #1
    add     r5, r1, #512
    .balign 4
1:
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r4, r6, #17, #4
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #4
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #8
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #12
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #16
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #20
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #24
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #28
    unaligned_post str, r4, r0, 4
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r4, r6, #17, #4
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #4
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #8
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #12
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #16
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #20
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #24
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #17, #4
    orr     r4, r4, r6, lsl #28
    unaligned_post str, r4, r0, 4
    cmp     r1, r5
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(compress_v_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the bytes
// r2 a step, with 16 fractional bits
// r3 a half
// r4 the end of r0
begin_function KPQC_NAME(decompress_u_m4)
    push    {r4, r5, r6, r7, r8, r9, lr}
    movw    r2, #0x4040
    movt    r2, #3
    movw    r3, #0x8000
    add     r4, r0, #512
    .balign 4
1:
    unaligned ldr, r6, r1, 4
    unaligned ldr, r7, r1, 8
    unaligned_post ldr, r5, r1, 12
    ubfx    r8, r5, #0, #10
    ubfx    r9, r5, #10, #10
    mla     r8, r8, r2, r3
    mla     r9, r9, r2, r3
    pkhtb   r8, r9, r8, asr #16
    str     r8, [r0], #4
    ubfx    r8, r5, #20, #10
    ubfx    r9, r5, #30, #2
    bfi     r9, r6, #2, #8
    mla     r8, r8, r2, r3
    mla     r9, r9, r2, r3
    pkhtb   r8, r9, r8, asr #16
    str     r8, [r0], #4
    ubfx    r5, r6, #8, #10
    ubfx    r8, r6, #18, #10
    mla     r5, r5, r2, r3
    mla     r8, r8, r2, r3
    pkhtb   r5, r8, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r6, #28, #4
    bfi     r5, r7, #4, #6
    ubfx    r6, r7, #6, #10
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r7, #16, #10
    unaligned ldr, r8, r1, 4
    unaligned_post ldr, r6, r1, 8
    ubfx    r9, r7, #26, #6
    bfi     r9, r6, #6, #4
    mla     r5, r5, r2, r3
    mla     r9, r9, r2, r3
    pkhtb   r5, r9, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r6, #4, #10
    ubfx    r7, r6, #14, #10
    mla     r5, r5, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r5, r7, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r6, #24, #8
    bfi     r5, r8, #8, #2
    ubfx    r6, r8, #2, #10
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r8, #12, #10
    ubfx    r6, r8, #22, #10
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    str     r5, [r0], #4
    cmp     r0, r4
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, pc}
end_function KPQC_NAME(decompress_u_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the bytes
// r2 a step, with 16 fractional bits
// r3 a half
// r4 the end of r0
begin_function KPQC_NAME(subtract_v_m4)
    push    {r4, r5, r6, r7, r8, lr}
    movw    r2, #0x1000
    movt    r2, #208
    movw    r3, #0x8000
    add     r4, r0, #512
    .balign 4
1:
    unaligned_post ldr, r5, r1, 4
    ubfx    r6, r5, #0, #4
    ubfx    r7, r5, #4, #4
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    ssub16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #8, #4
    ubfx    r7, r5, #12, #4
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    ssub16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #16, #4
    ubfx    r7, r5, #20, #4
    ldr     r8, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    ssub16  r6, r8, r6
    str     r6, [r0], #4
    ubfx    r6, r5, #24, #4
    ubfx    r7, r5, #28, #4
    ldr     r5, [r0]
    mla     r6, r6, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r6, r7, r6, asr #16
    ssub16  r6, r5, r6
    str     r6, [r0], #4
    cmp     r0, r4
    bne     1b
    pop     {r4, r5, r6, r7, r8, pc}
end_function KPQC_NAME(subtract_v_m4)

#elif MLKEM_RANK <= 4

// Registers; the others hold working values:
// r0 the bytes
// r1 the values
// r2 2^37 / q
// r3 half a step
// r4 bits that wait for a whole word
// r5 the end of r1
begin_function KPQC_NAME(compress_u_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    movw    r2, #0xF6ED
    movt    r2, #629
    movw    r3, #512
    add     r5, r1, #512
    .balign 4
1:
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r4, r6, #10, #11
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #11
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #22
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #10
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #1
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #12
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #23
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #9
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #2
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #13
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #24
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #8
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #3
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #14
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #25
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #7
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #4
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #15
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #26
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #6
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #5
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #16
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #27
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #5
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #6
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #17
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #28
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #4
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #7
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #18
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #29
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #3
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #8
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #19
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #30
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #2
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #9
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #20
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #31
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #1
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #10
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #10, #11
    orr     r4, r4, r6, lsl #21
    unaligned_post str, r4, r0, 4
    cmp     r1, r5
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(compress_u_m4)

// Registers; the others hold working values:
// r0 the bytes
// r1 the values
// r2 2^37 / q
// r3 half a step
// r4 bits that wait for a whole word
// r5 the end of r1
begin_function KPQC_NAME(compress_v_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    movw    r2, #0xF6ED
    movt    r2, #629
    movw    r3, #0x8000
    add     r5, r1, #512
    .balign 4
1:
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r4, r6, #16, #5
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #5
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #10
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #15
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #20
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #25
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #30
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #2
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #3
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #8
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #13
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #18
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #23
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #28
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #4
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #1
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #6
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #11
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #16
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #21
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #26
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #31
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #1
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #4
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #9
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #14
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #19
    ldm     r1!, {r7, r8, r9, r10}
    smlawb  r6, r2, r7, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #24
    smlawt  r6, r2, r7, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #29
    unaligned_post str, r4, r0, 4
    lsr     r4, r6, #3
    smlawb  r6, r2, r8, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #2
    smlawt  r6, r2, r8, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #7
    smlawb  r6, r2, r9, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #12
    smlawt  r6, r2, r9, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #17
    smlawb  r6, r2, r10, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #22
    smlawt  r6, r2, r10, r3
    ubfx    r6, r6, #16, #5
    orr     r4, r4, r6, lsl #27
    unaligned_post str, r4, r0, 4
    cmp     r1, r5
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(compress_v_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the bytes
// r2 a step, with 16 fractional bits
// r3 a half
// r4 the end of r0
begin_function KPQC_NAME(decompress_u_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    movw    r2, #0xA020
    movt    r2, #1
    movw    r3, #0x8000
    add     r4, r0, #512
    .balign 4
1:
    unaligned ldr, r6, r1, 4
    unaligned ldr, r7, r1, 8
    unaligned_post ldr, r5, r1, 12
    ubfx    r8, r5, #0, #11
    ubfx    r9, r5, #11, #11
    mla     r8, r8, r2, r3
    mla     r9, r9, r2, r3
    pkhtb   r8, r9, r8, asr #16
    str     r8, [r0], #4
    ubfx    r8, r5, #22, #10
    bfi     r8, r6, #10, #1
    ubfx    r5, r6, #1, #11
    mla     r8, r8, r2, r3
    mla     r5, r5, r2, r3
    pkhtb   r8, r5, r8, asr #16
    str     r8, [r0], #4
    ubfx    r5, r6, #12, #11
    ubfx    r8, r6, #23, #9
    bfi     r8, r7, #9, #2
    mla     r5, r5, r2, r3
    mla     r8, r8, r2, r3
    pkhtb   r5, r8, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r7, #2, #11
    ubfx    r6, r7, #13, #11
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    str     r5, [r0], #4
    unaligned ldr, r6, r1, 4
    unaligned ldr, r8, r1, 8
    unaligned_post ldr, r5, r1, 12
    ubfx    r9, r7, #24, #8
    bfi     r9, r5, #8, #3
    ubfx    r7, r5, #3, #11
    mla     r9, r9, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r9, r7, r9, asr #16
    str     r9, [r0], #4
    ubfx    r7, r5, #14, #11
    ubfx    r9, r5, #25, #7
    bfi     r9, r6, #7, #4
    mla     r7, r7, r2, r3
    mla     r9, r9, r2, r3
    pkhtb   r7, r9, r7, asr #16
    str     r7, [r0], #4
    ubfx    r5, r6, #4, #11
    ubfx    r7, r6, #15, #11
    mla     r5, r5, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r5, r7, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r6, #26, #6
    bfi     r5, r8, #6, #5
    ubfx    r6, r8, #5, #11
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r8, #16, #11
    unaligned ldr, r7, r1, 4
    unaligned ldr, r9, r1, 8
    unaligned_post ldr, r6, r1, 12
    ubfx    r10, r8, #27, #5
    bfi     r10, r6, #5, #6
    mla     r5, r5, r2, r3
    mla     r10, r10, r2, r3
    pkhtb   r5, r10, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r6, #6, #11
    ubfx    r8, r6, #17, #11
    mla     r5, r5, r2, r3
    mla     r8, r8, r2, r3
    pkhtb   r5, r8, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r6, #28, #4
    bfi     r5, r7, #4, #7
    ubfx    r6, r7, #7, #11
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r7, #18, #11
    ubfx    r6, r7, #29, #3
    bfi     r6, r9, #3, #8
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    str     r5, [r0], #4
    ubfx    r5, r9, #8, #11
    ubfx    r6, r9, #19, #11
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    str     r5, [r0], #4
    unaligned ldr, r6, r1, 4
    unaligned_post ldr, r5, r1, 8
    ubfx    r7, r9, #30, #2
    bfi     r7, r5, #2, #9
    ubfx    r8, r5, #9, #11
    mla     r7, r7, r2, r3
    mla     r8, r8, r2, r3
    pkhtb   r7, r8, r7, asr #16
    str     r7, [r0], #4
    ubfx    r7, r5, #20, #11
    ubfx    r8, r5, #31, #1
    bfi     r8, r6, #1, #10
    mla     r7, r7, r2, r3
    mla     r8, r8, r2, r3
    pkhtb   r7, r8, r7, asr #16
    str     r7, [r0], #4
    ubfx    r5, r6, #10, #11
    ubfx    r7, r6, #21, #11
    mla     r5, r5, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r5, r7, r5, asr #16
    str     r5, [r0], #4
    cmp     r0, r4
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(decompress_u_m4)

// Registers; the others hold working values:
// r0 the values
// r1 the bytes
// r2 a step, with 16 fractional bits
// r3 a half
// r4 the end of r0
begin_function KPQC_NAME(subtract_v_m4)
    push    {r4, r5, r6, r7, r8, r9, r10, lr}
    movw    r2, #2048
    movt    r2, #104
    movw    r3, #0x8000
    add     r4, r0, #512
    .balign 4
1:
    unaligned ldr, r6, r1, 4
    unaligned ldr, r7, r1, 8
    unaligned_post ldr, r5, r1, 12
    ubfx    r8, r5, #0, #5
    ubfx    r9, r5, #5, #5
    ldr     r10, [r0]
    mla     r8, r8, r2, r3
    mla     r9, r9, r2, r3
    pkhtb   r8, r9, r8, asr #16
    ssub16  r8, r10, r8
    str     r8, [r0], #4
    ubfx    r8, r5, #10, #5
    ubfx    r9, r5, #15, #5
    ldr     r10, [r0]
    mla     r8, r8, r2, r3
    mla     r9, r9, r2, r3
    pkhtb   r8, r9, r8, asr #16
    ssub16  r8, r10, r8
    str     r8, [r0], #4
    ubfx    r8, r5, #20, #5
    ubfx    r9, r5, #25, #5
    ldr     r10, [r0]
    mla     r8, r8, r2, r3
    mla     r9, r9, r2, r3
    pkhtb   r8, r9, r8, asr #16
    ssub16  r8, r10, r8
    str     r8, [r0], #4
    ubfx    r8, r5, #30, #2
    bfi     r8, r6, #2, #3
    ubfx    r5, r6, #3, #5
    ldr     r9, [r0]
    mla     r8, r8, r2, r3
    mla     r5, r5, r2, r3
    pkhtb   r8, r5, r8, asr #16
    ssub16  r8, r9, r8
    str     r8, [r0], #4
    ubfx    r5, r6, #8, #5
    ubfx    r8, r6, #13, #5
    ldr     r9, [r0]
    mla     r5, r5, r2, r3
    mla     r8, r8, r2, r3
    pkhtb   r5, r8, r5, asr #16
    ssub16  r5, r9, r5
    str     r5, [r0], #4
    ubfx    r5, r6, #18, #5
    ubfx    r8, r6, #23, #5
    ldr     r9, [r0]
    mla     r5, r5, r2, r3
    mla     r8, r8, r2, r3
    pkhtb   r5, r8, r5, asr #16
    ssub16  r5, r9, r5
    str     r5, [r0], #4
    ubfx    r5, r6, #28, #4
    bfi     r5, r7, #4, #1
    ubfx    r6, r7, #1, #5
    ldr     r8, [r0]
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    ssub16  r5, r8, r5
    str     r5, [r0], #4
    ubfx    r5, r7, #6, #5
    ubfx    r6, r7, #11, #5
    ldr     r8, [r0]
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    ssub16  r5, r8, r5
    str     r5, [r0], #4
    ubfx    r5, r7, #16, #5
    ubfx    r6, r7, #21, #5
    ldr     r8, [r0]
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    ssub16  r5, r8, r5
    str     r5, [r0], #4
    ubfx    r5, r7, #26, #5
    unaligned ldr, r8, r1, 4
    unaligned_post ldr, r6, r1, 8
    ubfx    r9, r7, #31, #1
    bfi     r9, r6, #1, #4
    ldr     r7, [r0]
    mla     r5, r5, r2, r3
    mla     r9, r9, r2, r3
    pkhtb   r5, r9, r5, asr #16
    ssub16  r5, r7, r5
    str     r5, [r0], #4
    ubfx    r5, r6, #4, #5
    ubfx    r7, r6, #9, #5
    ldr     r9, [r0]
    mla     r5, r5, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r5, r7, r5, asr #16
    ssub16  r5, r9, r5
    str     r5, [r0], #4
    ubfx    r5, r6, #14, #5
    ubfx    r7, r6, #19, #5
    ldr     r9, [r0]
    mla     r5, r5, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r5, r7, r5, asr #16
    ssub16  r5, r9, r5
    str     r5, [r0], #4
    ubfx    r5, r6, #24, #5
    ubfx    r7, r6, #29, #3
    bfi     r7, r8, #3, #2
    ldr     r6, [r0]
    mla     r5, r5, r2, r3
    mla     r7, r7, r2, r3
    pkhtb   r5, r7, r5, asr #16
    ssub16  r5, r6, r5
    str     r5, [r0], #4
    ubfx    r5, r8, #2, #5
    ubfx    r6, r8, #7, #5
    ldr     r7, [r0]
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    ssub16  r5, r7, r5
    str     r5, [r0], #4
    ubfx    r5, r8, #12, #5
    ubfx    r6, r8, #17, #5
    ldr     r7, [r0]
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    ssub16  r5, r7, r5
    str     r5, [r0], #4
    ubfx    r5, r8, #22, #5
    ubfx    r6, r8, #27, #5
    ldr     r7, [r0]
    mla     r5, r5, r2, r3
    mla     r6, r6, r2, r3
    pkhtb   r5, r6, r5, asr #16
    ssub16  r5, r7, r5
    str     r5, [r0], #4
    cmp     r0, r4
    bne     1b
    pop     {r4, r5, r6, r7, r8, r9, r10, pc}
end_function KPQC_NAME(subtract_v_m4)

#endif
