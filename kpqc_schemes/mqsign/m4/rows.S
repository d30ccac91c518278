// combine and spread of kernels.h, a word of each row at a time.
//
// A factor's bits go into the flags two at a time, and each decides one EOR. An IT block with a
// data instruction takes the same time whether that runs or not. Every IT here follows a 16-bit
// instruction, so that it takes no cycle of its own.
//
// Both keep one word for each bit of a factor, 7 to 0, in r2, r8, r3, r9, r4, r10, r5 and r11.
#include "m4.inc"
#include "namespace.h"

// Shifts two bits of r0 into C and N. The first bit's registers must be low ones.
.macro add_under_bits shift, sum_1, term_1, sum_2, term_2
    lsls    r0, r0, #\shift
    it      cs
    eorcs   \sum_1, \term_1
    it      mi
    eormi   \sum_2, \term_2
.endm

// The products of field.h: out = in * a, b or c. `out` may be `in`; the others are scratch.
.macro times_a out, in, high
    and     \high, \in, #0xAAAAAAAA
    and     \out, \in, #0x55555555
    eor     \out, \high, \out, lsl #1
    eor     \out, \out, \high, lsr #1
.endm

// (low + high * u) * u in the field of 2 * bits, without the term high * k. Leaves high * u.
.macro times_root out, in, high, bits, low_mask
    bic     \high, \in, #\low_mask
    and     \out, \in, #\low_mask
    eor     \out, \high, \out, lsl #\bits
.endm

.macro times_b out, in, high, scratch
    times_root \out, \in, \high, 2, 0x33333333
    times_a \high, \high, \scratch
    eor     \out, \out, \high, lsr #2
.endm

.macro times_c out, in, high, scratch_1, scratch_2
    times_root \out, \in, \high, 4, 0x0F0F0F0F
    times_b \high, \high, \scratch_1, \scratch_2
    times_a \high, \high, \scratch_1
    eor     \out, \out, \high, lsr #4
.endm

// From the bytes done and the length: `at` becomes the offset of the next word, which reaches back
// if fewer than four bytes are left, and `done` the number of its bits that are done already.
.macro next_word at, done, length
    sub     \at, \length, #4
    cmp     \at, \done
    it      hi
    movhi   \at, \done
    sub     \done, \done, \at
    lsl     \done, \done, #3
.endm

.macro clear_low_bits word, bits
    lsr     \word, \word, \bits
    lsl     \word, \word, \bits
.endm

// Adds the next row's word to the sums that the next factor in r0 names.
.macro take_row first_shift
    unaligned ldr, r1, r6, 0
    add     r6, r12
    add_under_bits \first_shift, r2, r1, r8, r1
    add_under_bits 2, r3, r1, r9, r1
    add_under_bits 2, r4, r1, r10, r1
    add_under_bits 2, r5, r1, r11, r1
.endm

// r0 factors' bits, r1 a row's word, r6 its address, r7 the next factor's, r12 the stride, and lr
// the end of the factors. The frame has the arguments, and the bytes done.
#define SUM 0
#define FACTORS 4
#define COUNT 8
#define ROWS 12
#define DONE 16
#define STRIDE 56
#define LENGTH 60

begin_function KPQC_NAME(combine_m4)
    push    {r4-r11, lr}
    movs    r4, #0
    push    {r0-r4}
    ldr     r12, [sp, #STRIDE]
    add     lr, r1, r2
1:  ldr     r1, [sp, #LENGTH]
    ldr     r6, [sp, #ROWS]
    ldr     r7, [sp, #FACTORS]
    next_word r0, r4, r1
    add     r6, r0
    .irp sum, r2, r3, r4, r5
    movs    \sum, #0
    .endr
    .irp sum, r8, r9, r10, r11
    mov     \sum, r2
    .endr
    b       3f

    // Single rows, until the rest come in fours.
2:  ldrb    r0, [r7], #1
    take_row 25
3:  sub     r0, lr, r7
    lsls    r1, r0, #30
    bne     2b
    cmp     r0, #0
    beq     5f

    .balign 4
4:  unaligned_post ldr, r0, r7, 4
    rev     r0, r0
    take_row 1
    take_row 2
    take_row 2
    take_row 2
    cmp     r7, lr
    bne     4b

    // join_planes, into r11.
5:  times_a r2, r2, r0
    times_a r3, r3, r0
    times_a r4, r4, r0
    times_a r5, r5, r0
    eor     r8, r2
    eor     r9, r3
    eor     r10, r4
    eor     r11, r5
    times_b r8, r8, r0, r1
    times_b r10, r10, r0, r1
    eor     r9, r8
    eor     r11, r10
    times_c r9, r9, r0, r1, r2
    eor     r11, r9

    ldr     r2, [sp, #DONE]
    ldr     r1, [sp, #LENGTH]
    ldr     r3, [sp, #SUM]
    adds    r4, r2, #4
    next_word r0, r2, r1
    clear_low_bits r11, r2
    unaligned_indexed ldr, r2, r3, r0
    eor     r2, r11
    unaligned_indexed str, r2, r3, r0
    str     r4, [sp, #DONE]
    cmp     r4, r1
    blo     1b
    add     sp, #20
    pop     {r4-r11, pc}
end_function KPQC_NAME(combine_m4)

// r0 a factor's bits, r1 a row's word, r6 its address, r7 the next factor's, r12 the length, and lr
// the end of the factors.
#define SPREAD_ROWS 0
#define TERM 12
#define SPREAD_LENGTH 56

begin_function KPQC_NAME(spread_m4)
    push    {r4-r11, lr}
    movs    r4, #0
    push    {r0-r4}
    ldr     r12, [sp, #SPREAD_LENGTH]
    add     lr, r1, r2
1:  ldr     r1, [sp, #TERM]
    ldr     r6, [sp, #SPREAD_ROWS]
    ldr     r7, [sp, #FACTORS]
    next_word r0, r4, r12
    add     r6, r0
    unaligned_indexed ldr, r11, r1, r0
    clear_low_bits r11, r4

    // basis_multiples
    times_c r9, r11, r0, r1, r2
    times_b r10, r11, r0, r1
    times_b r8, r9, r0, r1
    times_a r5, r11, r0
    times_a r4, r10, r0
    times_a r3, r9, r0
    times_a r2, r8, r0

    .balign 4
2:  ldrb    r0, [r7], #1
    unaligned ldr, r1, r6, 0
    add_under_bits 25, r1, r2, r1, r8
    add_under_bits 2, r1, r3, r1, r9
    add_under_bits 2, r1, r4, r1, r10
    add_under_bits 2, r1, r5, r1, r11
    unaligned str, r1, r6, 0
    add     r6, r12
    cmp     r7, lr
    bne     2b

    ldr     r4, [sp, #DONE]
    adds    r4, #4
    str     r4, [sp, #DONE]
    cmp     r4, r12
    blo     1b
    add     sp, #20
    pop     {r4-r11, pc}
end_function KPQC_NAME(spread_m4)
