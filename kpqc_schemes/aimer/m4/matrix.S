// The chunks of a map, by masked row additions; the contracts are in kernels.h. Every bit pattern
// is in range. Rows may be unaligned, so LDM is not used.
#include "m4.inc"
#include "namespace.h"
#include "params.h"

    .set WORDS, AIMER_BITS / 32
    .set COLUMN_CODE_BYTES, 18 * 4 + 8 * UNALIGNED_LDR_W_BYTES

// Turns the byte in r11 into the masks r4-r11.
.macro make_masks
    .set bit, 0
    .irp mask, r4, r5, r6, r7, r8, r9, r10, r11
    sbfx    \mask, r11, #bit, #1
    .set bit, bit + 1
    .endr
.endm

.macro add_masked term, mask
    and.w   \term, \term, \mask
    eor.w   r2, r2, \term
.endm

.macro add_loaded_rows word, row, first_mask, second_mask, third_mask
    unaligned ldr.w, r3, r1, \row * AIMER_BYTES + 4 * \word
    unaligned ldr.w, r12, r1, (\row + 1) * AIMER_BYTES + 4 * \word
    .ifnb \third_mask
    unaligned ldr.w, lr, r1, (\row + 2) * AIMER_BYTES + 4 * \word
    add_masked lr, \third_mask
    .endif
    add_masked r3, \first_mask
    add_masked r12, \second_mask
.endm

// Adds one word of the eight rows at r1, under the masks, to that word of the sum at r0.
.macro add_column word
    ldr.w   r2, [r0, #4 * \word]
    add_loaded_rows \word, 0, r4, r5, r6
    add_loaded_rows \word, 3, r7, r8, r9
    add_loaded_rows \word, 6, r10, r11
    str.w   r2, [r0, #4 * \word]
.endm

.macro add_cut cut, mask
    unpark  r3, \cut
    add_masked r3, \mask
.endm

// In: r0 the first sum, r1 the rows, r2 stride, r3 count, r4 first, r5 the first x less r0.
// In the loop: r0 sum, r1 rows, r2 a word of the sum, r4-r11 masks, r3, r12, lr terms; s0-s7 the
// rows' diagonal words, cut; s8 the offset of that word, s9 that of the byte of x, s10 the first
// column's code, s11 the stride in bytes, s12 the end of the sums.
.macro add_chunk lower
    reserve_slots s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12
    lsr.w   r6, r4, #5
    lsl.w   r7, r6, #2
    add.w   r5, r5, r4, lsr #3
    park_two s8, s9, r7, r5
    .if \lower == 0
    rsb.w   r6, r6, #WORDS - 1
    .endif
    adr.w   r8, 2f + 1
    mov.w   r9, #COLUMN_CODE_BYTES
    mla     r8, r6, r9, r8
    mov.w   r9, #AIMER_BYTES
    mul     r2, r2, r9
    mla     r3, r3, r2, r0
    park_two s10, s11, r8, r2
    park    s12, r3
    // r4 is the first row's own bit, r5 has the bits below a row's own, and r8 is 1.
    and.w   r4, r4, #31
    mov.w   r8, #1
    lsl.w   r4, r8, r4
    add.w   r7, r7, r1
    .irp row, 0, 1, 2, 3, 4, 5, 6, 7
    unaligned ldr.w, r6, r7, \row * AIMER_BYTES
    rsb.w   r5, r8, r4, lsl #\row
    .if \lower
    orr.w   r6, r6, r4, lsl #\row
    bic.w   r6, r6, r5
    .else
    and.w   r6, r6, r5
    .endif
    park    s\row, r6
    .endr
    b.w     3f
1:  unpark_two r12, r11, s8, s9
    unpark  lr, s10
    ldrb.w  r11, [r0, r11]
    ldr.w   r2, [r0, r12]
    make_masks
    add_cut s0, r4
    add_cut s1, r5
    add_cut s2, r6
    add_cut s3, r7
    add_cut s4, r8
    add_cut s5, r9
    add_cut s6, r10
    add_cut s7, r11
    str.w   r2, [r0, r12]
    jump_ahead lr
    .balign 4
2:  .set column, 1
    .rept WORDS - 1
    .if \lower
    add_column column
    .else
    add_column (WORDS - 1 - column)
    .endif
    .set column, column + 1
    .endr
    .if . - 2b != (WORDS - 1) * COLUMN_CODE_BYTES
    .error "COLUMN_CODE_BYTES is wrong"
    .endif
    unpark_two r2, r3, s11, s12
    add.w   r0, r0, r2
3:  cmp.w   r0, r3
    bne.w   1b
    release_slots
    pop.w   {r4-r11, pc}
.endm

begin_function KPQC_NAME(aimer_upper_chunk_m4)
    push.w  {r4-r11, lr}
    ldr.w   r4, [sp, #36]
    mov.w   r5, #0
    mov.w   r12, r3
    mov.w   r3, r2
    mov.w   r2, r1
    mov.w   r1, r12
    add_chunk 0
end_function KPQC_NAME(aimer_upper_chunk_m4)

begin_function KPQC_NAME(aimer_lower_chunk_m4)
    push.w  {r4-r11, lr}
    sub.w   r5, r1, r0
    ldrd    r1, r4, [sp, #36]
    add_chunk 1
end_function KPQC_NAME(aimer_lower_chunk_m4)
