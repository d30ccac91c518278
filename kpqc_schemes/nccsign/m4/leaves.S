// Products at the leaves of the transform. The contract is in kernels.h.
#include "modular.inc"

f           .req r0
a           .req r1

#if LEAF == 1

// r2 counts down. r4 and r5 are two values of f, and r6 and r7 those of a.
begin_function KPQC_NAME(multiply_leaves_m4)
    enter
    lsrs    r2, r3, #1
    bcc     1f
    ldr     r4, [f]
    ldr     r6, [a], #4
    times   r4, r6
    str     r4, [f], #4
1:  cbz     r2, 3f
    .balign 4
2:  ldr     r4, [f]
    ldr     r5, [f, #4]
    ldr.w   r7, [a, #4]
    ldr     r6, [a], #8
    times   r4, r6
    times   r5, r7
    str     r5, [f, #4]
    subs    r2, #1
    str     r4, [f], #8
    bne.w   2b
3:  pop     {r4-r11, pc}
end_function KPQC_NAME(multiply_leaves_m4)

#else

constants   .req r2     // the address of the leaf's r; s0 has that of the end
f_0         .req r4
f_1         .req r5
f_2         .req r6
a_0         .req r7
a_1         .req r8
a_2         .req r9
sum         .req r10

begin_function KPQC_NAME(multiply_leaves_m4)
    enter
    reserve_slots s0
    constant scratch, KPQC_NAME(leaf_constants)
    add.w   constants, scratch, r2, lsl #2
    add.w   scratch, constants, r3, lsl #2
    park    s0, scratch
1:  ldm.w   f, {f_0, f_1, f_2}
    ldm.w   a!, {a_0, a_1, a_2}

    smull   low_word, sum, f_2, a_0
    smlal   low_word, sum, f_1, a_1
    smlal   low_word, sum, f_0, a_2
    montgomery sum
    str.w   sum, [f, #8]

    // X^4 is r X.
    smull   low_word, sum, f_2, a_2
    montgomery sum
    ldr.w   scratch, [constants]
    smull   low_word, sum, sum, scratch
    smlal   low_word, sum, f_1, a_0
    smlal   low_word, sum, f_0, a_1
    montgomery sum
    str.w   sum, [f, #4]

    // X^3 is r.
    smull   low_word, sum, f_2, a_1
    smlal   low_word, sum, f_1, a_2
    montgomery sum
    ldr     scratch, [constants], #4
    smull   low_word, sum, sum, scratch
    smlal   low_word, sum, f_0, a_0
    montgomery sum
    str     sum, [f], #12

    unpark  scratch, s0
    cmp.w   constants, scratch
    bne.w   1b
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(multiply_leaves_m4)

#endif
