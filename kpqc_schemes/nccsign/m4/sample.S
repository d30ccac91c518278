// Rejection sampling with conditional stores. The contract is in kernels.h.
#include "m4.inc"
#include "namespace.h"

#include "params.h"

.macro keep draw
    cmp     \draw, r3
    it      lo
    strlo   \draw, [r0], #4
.endm

// r0 next output, r1 draws, r2 count; r3 q; r4 to r6 four draws, r7 one of them; r12 first output.
begin_function KPQC_NAME(keep_uniform_m4)
    push    {r4-r7}
    mov     r12, r0
    movw    r3, #:lower16:Q
    movt    r3, #:upper16:Q
1:  .rept 2
    unaligned ldr, r6, r1, 8
    unaligned ldr, r5, r1, 4
    unaligned_post ldr, r4, r1, 12
    ubfx    r7, r4, #0, #24
    keep    r7
    lsrs    r7, r4, #24
    bfi     r7, r5, #8, #16
    keep    r7
    lsrs    r7, r5, #16
    bfi     r7, r6, #16, #8
    keep    r7
    lsrs    r7, r6, #8
    keep    r7
    .endr
    subs    r2, #8
    bne     1b
    sub     r0, r0, r12
    lsrs    r0, #2
    pop     {r4-r7}
    bx      lr
end_function KPQC_NAME(keep_uniform_m4)
