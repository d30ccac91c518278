// add_to_buckets of kernels.h. Single loads in a row overlap, and unlike LDM take any alignment.
//
// r0 the buckets, r1 the next label, r2 the end of the labels, r3 the next column, r12 its bucket,
// lr the size of a bucket, and r4-r11 four words of each.
#include "m4.inc"
#include "namespace.h"

#define BUCKET_BYTES ((MQSIGN_O + 3) / 4 * 4)

// A column may end with half a word.
.macro load_term register, at
    .if \at + 4 <= MQSIGN_O
    unaligned ldr, \register, r3, \at
    .else
    unaligned ldrh, \register, r3, \at
    .endif
.endm

// Runs `step` for those of the four words from `at` that the column has.
.macro for_words step, at
    \step   r4, r8, \at
    \step   r5, r9, \at + 4
    .if \at + 8 < MQSIGN_O
    \step   r6, r10, \at + 8
    \step   r7, r11, \at + 12
    .endif
.endm

.macro load_both sum, term, at:vararg
    load_term \term, (\at)
    ldr     \sum, [r12, #\at]
.endm

.macro add_and_store sum, term, at:vararg
    eor     \sum, \term
    str     \sum, [r12, #\at]
.endm

begin_function KPQC_NAME(add_to_buckets_m4)
    push    {r4-r11, lr}
    add     r2, r1
    mov     lr, #BUCKET_BYTES
    .balign 4
1:  ldrb    r12, [r1], #1
    mla     r12, r12, lr, r0
    .set at, 0
    .rept (MQSIGN_O + 15) / 16
    for_words load_both, at
    for_words add_and_store, at
    .set at, at + 16
    .endr
    adds    r3, #MQSIGN_O
    cmp     r1, r2
    bne     1b
    pop     {r4-r11, pc}
end_function KPQC_NAME(add_to_buckets_m4)
