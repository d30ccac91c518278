// The mask's kernels, as in gauss_kernels.c and scale.c. The contracts are in kernels.h.
// Candidates are read only by instructions that need no alignment.
#include "m4.inc"
#include "namespace.h"

#include "generated/m4_threshold_tables.inc"

#define CANDIDATE_BYTES 26
#define CANDIDATE_COIN 11
#define CANDIDATE_FRACTION 17

// 2^83 - 1 - u
.macro read_tail candidate, low, middle, high
    unaligned ldr, \low, \candidate, 0
    unaligned ldr, \middle, \candidate, 4
    unaligned ldr, \high, \candidate, 8
    mvn     \low, \low
    mvn     \middle, \middle
    mvn     \high, \high
    bfc     \high, #19, #13
.endm

// Sets all bits of the `lower` words unless `word` is zero, so that it can be left out.
.macro saturate word, lower:vararg
    cmp     \word, #1
    sbc     r12, r12, r12
    .irp target, \lower
    orn     \target, \target, r12
    .endr
.endm

// Counts whether a candidate's tail is at least a threshold's. Wide instructions keep a long run
// from straddling words; a short run is better served by the cache.
.macro count_one count, tail_low, tail_middle, tail_high, low, middle, high
    .ifnb \high
    cmp.w   \tail_low, \low
    sbcs    r12, \tail_middle, \middle
    sbcs    r12, \tail_high, \high
    .else
    cmp     \tail_low, \low
    .ifnb \middle
    sbcs    r12, \tail_middle, \middle
    .endif
    .endif
    adc     \count, \count, #0
.endm

.macro compare low, middle, high
    count_one r6, r0, r1, r2, \low, \middle, \high
    count_one r7, r3, r4, r5, \low, \middle, \high
.endm

.macro begin_turns counter, thresholds, each_turn
    .if \thresholds % \each_turn
    .error "the turns must be equal"
    .endif
    mov.w   \counter, #\thresholds / \each_turn
    .balign 4
3:
.endm

.macro end_turns counter
    subs    \counter, #1
    bne     3b
.endm

// Takes two candidates past every threshold; the last of an odd count is taken twice.
// r0-r2 and r3-r5 their tails; r6, r7 their counts; r8-r11 thresholds; r12 scratch; lr the table;
// s0-s2 the arguments. The loops count in registers that their thresholds leave free.
begin_function KPQC_NAME(gauss_scan_m4)
    push    {r4-r11, lr}
    reserve_slots s0, s1, s2
    mov     r8, r0
    mov     r9, r1
    mov     r10, r2
1:  park_two s0, s1, r8, r9
    park    s2, r10
    read_tail r9, r0, r1, r2
    cmp     r10, #1
    it      ne
    addne   r9, #CANDIDATE_BYTES
    read_tail r9, r3, r4, r5
    movw    lr, #:lower16:tails
    movt    lr, #:upper16:tails
    movs    r6, #0
    movs    r7, #0

    begin_turns r11, TAILS_OF_3_WORDS, 19
    .rept 19
    ldm     lr!, {r8-r10}
    compare r8, r9, r10
    .endr
    end_turns r11
    saturate r2, r0, r1
    saturate r5, r3, r4
    begin_turns r2, TAILS_OF_2_WORDS, 6
    .rept 3
    ldm     lr!, {r8-r11}
    compare r8, r9
    compare r10, r11
    .endr
    end_turns r2
    saturate r1, r0
    saturate r4, r3
    begin_turns r4, TAILS_OF_1_WORD, 6
    ldm     lr!, {r1, r2, r8-r11}
    .irp tail, r1, r2, r8, r9, r10, r11
    compare \tail
    .endr
    end_turns r4

    unpark_two r8, r9, s0, s1
    unpark  r10, s2
    rsb     r6, r6, #TAILS_OF_3_WORDS + TAILS_OF_2_WORDS + TAILS_OF_1_WORD
    rsb     r7, r7, #TAILS_OF_3_WORDS + TAILS_OF_2_WORDS + TAILS_OF_1_WORD
    strb    r6, [r8], #1
    subs    r10, #2
    bmi     2f
    strb    r7, [r8], #1
    add     r9, #2 * CANDIDATE_BYTES
    bne     1b
2:  release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(gauss_scan_m4)

// r7:r8 = coefficient - r7:r8 * r9:r10 / 2^64, low words first. Destroys r0, r11 and r12.
// The middle products fit 64 bits together, as r8 <= 2^16 and r10 < 0.66 * 2^32.
.macro horner_step coefficient, round_up
    .if \round_up
    mov     r0, #-1
    mov     r11, #0
    umlal   r0, r11, r7, r9
    mov     r12, #-1
    umaal   r11, r12, r7, r10
    .else
    umull   r0, r11, r7, r9
    mov     r12, #0
    umlal   r11, r12, r7, r10
    .endif
    umlal   r11, r12, r8, r9
    mov     r0, #0
    umlal   r12, r0, r8, r10
    ldrd    r7, r8, exp_sizes + 8 * \coefficient
    subs    r7, r7, r12
    sbc     r8, r8, r0
.endm

// Goes from the last candidate to the first. r1 coarse parts; r2 the candidate; r3 its index;
// r4-r6 its square; lr the verdicts; s0 the address of the sum; s1 zero if the magnitude is.
begin_function KPQC_NAME(gauss_judge_m4)
    push    {r4-r11, lr}
    reserve_slots s0, s1
    park    s0, r0
    movs    r0, #CANDIDATE_BYTES
    subs    r3, #1
    mla     r2, r3, r0, r2
    mov     lr, #0

    // r7-r9 = coarse * 2^72 + fraction, and r10 = coarse
1:  unaligned ldr, r7, r2, CANDIDATE_FRACTION
    unaligned ldr, r8, r2, CANDIDATE_FRACTION + 4
    ldrb    r9, [r2, #CANDIDATE_FRACTION + 8]
    ldrb    r10, [r1, r3]
    orr     r9, r9, r10, lsl #8
    orr     r0, r8, r7, lsr #15
    orr     r0, r0, r9
    park    s1, r0

    // Words 2 to 4 of its square go to r11, r12 and r6, and bits 76 and up to r4-r6.
    umull   r0, r4, r7, r7
    umull   r6, r11, r7, r8
    umaal   r4, r6, r7, r8
    umaal   r11, r6, r8, r8
    lsl     r0, r9, #1
    mov     r12, #0
    umlal   r11, r12, r7, r0
    umaal   r12, r6, r8, r0
    mla     r6, r9, r9, r6
    lsr     r4, r11, #12
    orr     r4, r4, r12, lsl #20
    lsr     r5, r12, #12
    orr     r5, r5, r6, lsl #20
    lsr     r6, r6, #12

    // r9:r10 = 2^16 times the exponent, (square - coarse^2 * 2^68) / 2^29 to nearest
    mul     r10, r10, r10
    adds    r7, r4, #1 << 28
    adcs    r8, r5, #0
    adc     r0, r6, #0
    sub     r0, r0, r10, lsl #4
    and     r7, r7, #7 << 29
    lsl     r9, r8, #19
    orr     r9, r9, r7, lsr #13
    lsl     r10, r0, #19
    orr     r10, r10, r8, lsr #13

    ldrd    r7, r8, exp_sizes
    .irp coefficient, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
    horner_step \coefficient, (\coefficient & 1)
    .endr

    // r0 = a mask of ones if the even coin is below that, and the magnitude or the odd bit is set
    unaligned ldr, r9, r2, CANDIDATE_COIN
    unaligned ldrh, r10, r2, CANDIDATE_COIN + 4
    bic     r0, r9, #1
    subs.w  r0, r0, r7
    sbcs    r10, r10, r8
    sbc     r0, r0, r0
    unpark  r10, s1
    orrs    r10, r10, r9, lsl #31
    cmp     r10, #1
    sbc     r10, r10, r10
    bic     r0, r0, r10
    unpark  r12, s0
    rsb     lr, r0, lr, lsl #1

    ands    r4, r0
    ands    r5, r0
    ldm     r12, {r7-r9}
    ands    r6, r0
    adds    r4, r7
    adcs    r5, r5, r8
    adc     r6, r6, r9
    str     r4, [r12]
    str     r5, [r12, #4]
    str     r6, [r12, #8]
    subs    r2, #CANDIDATE_BYTES
    subs    r3, #1
    bpl     1b
    mov     r0, lr
    release_slots
    pop     {r4-r11, pc}

    .balign 4
exp_sizes:
    .quad   55868746, 743564434, 6953427278, 55833338892, 390932311155, 2345623661771
    .quad   11728123872951, 46912496106200, 140737488354861, 281474976710650, 281474976710657
end_function KPQC_NAME(gauss_judge_m4)

// r0 y; r1 magnitudes; r2 signs; r3 count; r4-r6 the scale, below 2^86; r7 a word of a magnitude;
// r8-r11 words 1 to 4 of the product; r12:lr the norm, low word first.
begin_function KPQC_NAME(scale_samples_m4)
    push    {r4-r11, lr}
    ldr     r4, [sp, #36]
    ldm     r4, {r4-r6}
    mov     r12, #0
    mov     lr, #0
1:  ldr     r7, [r1], #4
    mov     r8, #1 << 31
    mov     r9, #0
    umlal   r8, r9, r7, r4
    mov     r8, #1 << 27
    umaal   r8, r9, r7, r5
    mov     r10, #1 << 26
    umlal   r9, r10, r7, r6
    ldr     r7, [r1], #4
    mov     r11, #0
    umlal   r8, r11, r7, r4
    umaal   r9, r11, r7, r5
    umaal   r10, r11, r7, r6
    lsl     r11, r11, #5
    orr     r11, r11, r10, lsr #27
    umlal   r12, lr, r11, r11
    lsrs    r2, #1
    sbcs    r7, r7                          // ones for a positive sample
    eor     r11, r11, r7
    sub     r11, r7, r11
    str     r11, [r0], #4
    subs    r3, #1
    bne     1b
    mov     r0, r12
    mov     r1, lr
    pop     {r4-r11, pc}
end_function KPQC_NAME(scale_samples_m4)
