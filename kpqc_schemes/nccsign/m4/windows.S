// Sums of windows, eight words at a time. The contract is in kernels.h.
#include "m4.inc"
#include "namespace.h"

#include "params.h"

// r4 to r11 the sums; r1 the windows; r2 the offset into each, in bytes; r12 one window's address,
// r0, r3 and lr its words; s0 the next output.

// Takes the address of this term's window in r12, and leaves the next one's.
.macro add_window term
    ldr.w   r0, [r12]
    ldr.w   r3, [r12, #4]
    ldr.w   lr, [r12, #8]
    add.w   r4, r4, r0
    add.w   r5, r5, r3
    add.w   r6, r6, lr
    ldr.w   r0, [r12, #12]
    ldr.w   r3, [r12, #16]
    ldr.w   lr, [r12, #20]
    add.w   r7, r7, r0
    add.w   r8, r8, r3
    add.w   r9, r9, lr
    ldr.w   r0, [r12, #24]
    ldr.w   r3, [r12, #28]
    next_window \term
    add.w   r10, r10, r0
    add.w   r11, r11, r3
.endm

.macro next_window term
.if \term + 1 < TAU
    ldr.w   r12, [r1, #4 * (\term + 1)]
    add.w   r12, r12, r2
.endif
.endm

begin_function KPQC_NAME(sum_windows_m4)
    push.w  {r4-r11, lr}
    reserve_slots s0
    park    s0, r0
    mov.w   r2, #0
1:  ldr.w   r0, [r1]
    add.w   r0, r0, r2
    next_window 0
    ldm.w   r0, {r4-r11}
    .set    .Lterm, 1
    .rept TAU - 1
    add_window .Lterm
    .set    .Lterm, .Lterm + 1
    .endr
    unpark  r0, s0
    add.w   r0, r0, r2
    add.w   r2, r2, #32
    stm.w   r0, {r4-r11}
    cmp.w   r2, #4 * ROW
    bne.w   1b
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(sum_windows_m4)
