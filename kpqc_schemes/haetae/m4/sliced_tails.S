// The inner loop of sliced_search.c, which has the contract.
#include "m4.inc"
#include "namespace.h"

#define PLACE_SETS 256

.macro fetch_two bit, tail, next_tail
    ldrb.w  r12, [r2, #\bit]
    ldrb.w  lr, [r2, #\bit + 1]
    ldr.w   r12, [r1, r12, lsl #2]
    ldr.w   lr, [r1, lr, lsl #2]
    and.w   r12, r12, r0
    and.w   lr, lr, r0
    orr.w   \tail, \tail, r12
    orr.w   \next_tail, \next_tail, lr
.endm

// r0 the candidates in the group; r1 the sets; r2 the columns; r3 the group's place among the sets;
// r4-r11 the slices.
begin_function KPQC_NAME(fetch_tails_m4)
    push    {r0, r4-r11, lr}
    add.w   r3, r3, #PLACE_SETS - 1
    .irp tail, r4, r5, r6, r7, r8, r9, r10, r11
    mov.w   \tail, #0
    .endr
1:  ldr.w   r0, [r1, r3, lsl #2]
    fetch_two 0, r4, r5
    fetch_two 2, r6, r7
    fetch_two 4, r8, r9
    fetch_two 6, r10, r11
    adds    r2, #8
    subs    r3, #1
    cmp     r3, #PLACE_SETS - 1
    bne     1b
    pop     {r0}
    stm     r0, {r4-r11}
    pop     {r4-r11, pc}
end_function KPQC_NAME(fetch_tails_m4)
