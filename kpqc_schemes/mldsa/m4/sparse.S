// The streaming strategy's products with the challenge. The contract is in streaming/sparse.h.
#include "modular.inc"

// r0 the window, r1 the next term, r2 to r9 the sums, r10 to r12 and lr words of the window.
// The stack has the arguments, and then the term at which the present sign ends.
#define SUMS 0
#define CHALLENGE 4
#define TABLE 8
#define FIRST 12
#define STOP 16

.macro take_window operation
    ldrsh.w r10, [r0]
    ldrsh.w r11, [r0, #2]
    ldrsh.w r12, [r0, #4]
    ldrsh.w lr, [r0, #6]
    \operation r2, r2, r10
    \operation r3, r3, r11
    \operation r4, r4, r12
    \operation r5, r5, lr
    ldrsh.w r10, [r0, #8]
    ldrsh.w r11, [r0, #10]
    ldrsh.w r12, [r0, #12]
    ldrsh.w lr, [r0, #14]
    ldr.w   r0, [sp, #STOP]
    \operation r6, r6, r10
    \operation r7, r7, r11
    \operation r8, r8, r12
    \operation r9, r9, lr
    cmp     r1, r0
    bne.n   1b
.endm

// A window that starts before the table wraps round, and changes its sign.
.macro take_terms operation, opposite
    str     r0, [sp, #STOP]
    cmp     r1, r0
    beq     3f
    .balign 4
1:  ldr.w   r10, [sp, #FIRST]
    ldr.w   r11, [sp, #TABLE]
    ldrb    r0, [r1], #1
    subs    r0, r10, r0
    uxtb    r0, r0
    add.w   r0, r11, r0, lsl #1
    bcc.n   2f
    take_window \operation
    b.w     3f
2:  take_window \opposite
3:
.endm

begin_function KPQC_NAME(multiply_run_m4)
    push    {r3-r11, lr}
    push    {r0-r3}
    .irp    sum, r2, r3, r4, r5, r6, r7, r8, r9
    movs    \sum, #0
    .endr
    ldrb    r0, [r1, #TAU]
    adds    r0, r1
    take_terms add.w, sub.w
    ldr     r0, [sp, #CHALLENGE]
    adds    r0, #TAU
    take_terms sub.w, add.w
    ldr     r0, [sp, #SUMS]
    stm     r0, {r2-r9}
    add     sp, #STOP + 4
    pop     {r4-r11, pc}
end_function KPQC_NAME(multiply_run_m4)
