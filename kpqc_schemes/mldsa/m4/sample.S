// Rejection sampling with conditional stores. The contract is in kernels.h.
#include "modular.inc"

.macro keep draw
    cmp     \draw, r3
    it      lo
    strlo   \draw, [r0], #4
.endm

// r0 next output, r1 count, r2 draws, r3 q; r4 to r6 four draws, r7 one of them; r12 first output.
begin_function KPQC_NAME(keep_uniform_m4)
    push    {r4-r7}
    mov     r12, r0
    add.w   r2, r0, r1
    constant r3, Q
1:
    .rept 4
    ldm     r2!, {r4-r6}
    lsrs    r7, r4, #24
    bfc     r4, #23, #9
    keep    r4
    bfi     r7, r5, #8, #15
    keep    r7
    lsr.w   r5, r5, #16
    bfi     r5, r6, #16, #7
    keep    r5
    ubfx    r6, r6, #8, #23
    keep    r6
    .endr
    subs    r1, #16
    bne     1b
    sub     r0, r0, r12
    lsrs    r0, #2
    pop     {r4-r7}
    bx      lr
end_function KPQC_NAME(keep_uniform_m4)
