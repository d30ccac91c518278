// The key score's transform, with the roundings of score.c. The contract is in kernels.h.
//
// Values are held times 4, below 2^28 in size, and twiddles times 2^14, so that the rounded high
// word of a product is the scheme's rounded product.
#include "m4.inc"
#include "namespace.h"

#include "generated/m4_score_tables.inc"

#define VALUE_BYTES 8
#define CLASS_BYTES (64 * VALUE_BYTES)
#define QUARTER_TURN_BYTES (128 * 4)
#define TWIDDLE_BYTES 16
#define SATURATED (1 << 27)     // the sticky Q flag

at          .req r1             // in the spectrum, whose end is in s1
twiddle_re  .req r12
twiddle_im  .req lr

// Loads eight fields as signed coefficients, given the constants of `fold` in r8 and r9.
.macro load_coefficients word, packed, offset, bits
    unaligned ldrh, \word, \packed, \offset
    .if \bits == 3
    ldrb    r10, [\packed, #\offset + 2]
    orr     \word, \word, r10, lsl #16
    sub     \word, r9, \word
    .endif
    eor     \word, \word, r8
.endm

.macro store_value
    str     r9, [at, #4]
    str     r8, [at], #VALUE_BYTES
.endm

// r8, r9 (+)= (first - i second) * twiddle, for the coefficients at `place` in two words. The value
// before is stored after the loads, where that costs least.
.macro twist first, second, table, place, bits, add
    ldr     twiddle_im, [\table, #QUARTER_TURN_BYTES]
    ldr     twiddle_re, [\table], #4
    .if \add == 0 && \place > 0
    store_value
    .endif
    sbfx    r10, \first, #\place * \bits, #\bits
    .if \add
    mla     r8, r10, twiddle_re, r8
    mla     r9, r10, twiddle_im, r9
    .else
    mul     r8, r10, twiddle_re
    mul     r9, r10, twiddle_im
    .endif
    sbfx    r10, \second, #\place * \bits, #\bits
    mla     r8, r10, twiddle_im, r8
    mls     r9, r10, twiddle_re, r9
.endm

// The twist and the two exact levels. Quarters 0 and 2 of the polynomial have twiddles a right angle
// apart, and so have 1 and 3; an odd residue swaps which comes first.
// In: r2 packed, r4 residue. r2, r3 the first and the second half; r0, r11 the twiddles of the even
// and the odd quarters; r4-r7 eight coefficients of each quarter; r8, r9 a value; r10 scratch.
.macro fold bits
    and     r5, r4, #1
    mov     r6, #16 * \bits
    add     r3, r2, r6
    mla     r2, r5, r6, r2
    mls     r3, r5, r6, r3
    ldr     r11, =cosines_times_4 + QUARTER_TURN_BYTES / 2
    sub     r0, r11, #QUARTER_TURN_BYTES / 2
    mov     r6, #3 * QUARTER_TURN_BYTES
    mla     r0, r5, r6, r0
    and     r5, r4, #2
    add     r11, r11, r5, lsl #9            // half a turn
1:  .if \bits == 3
    ldr     r8, =044444444                  // 2 - field = (6 - field) ^ 4 for fields up to 6
    ldr     r9, =066666666
    .else
    mov     r8, #0x55555555                 // 1 - field = field ^ 1
    .endif
    load_coefficients r4, r2, 0, \bits
    load_coefficients r5, r3, 0, \bits
    load_coefficients r6, r2, (8 * \bits), \bits
    load_coefficients r7, r3, (8 * \bits), \bits
    adds    r2, #\bits
    adds    r3, #\bits
    .irp place, 0, 1, 2, 3, 4, 5, 6, 7
    twist   r4, r5, r0, \place, \bits, 0
    twist   r6, r7, r11, \place, \bits, 1
    .endr
    store_value
    unpark  r10, s1
    cmp     at, r10
    bne     1b
.endm

.macro butterfly even_re, even_im, odd_re, odd_im, turn_re, turn_im
    smmulr  r2, \turn_re, \odd_re
    smmulr  r3, \turn_im, \odd_im
    sub.w   r2, r2, r3
    smmulr  r3, \turn_re, \odd_im
    smmlar  r3, \turn_im, \odd_re, r3
    sub     \odd_re, \even_re, r2, lsl #2
    add     \even_re, \even_re, r2, lsl #2
    sub     \odd_im, \even_im, r3, lsl #2
    add     \even_im, \even_im, r3, lsl #2
.endm

// Applies `operation` to the four values in r4-r11, which lie `step` apart in memory.
.macro transfer operation, step
    .set index, 0
    .irp word, r4, r5, r6, r7, r8, r9, r10, r11
    \operation \word, [at, #index / 2 * \step * VALUE_BYTES + index % 2 * 4]
    .set index, index + 1
    .endr
.endm

// Two levels on four values; r0 points at their twiddles. The last is a right angle further.
.macro two_levels step
    transfer ldr.w, \step
    ldr     twiddle_re, [r0]
    ldr     twiddle_im, [r0, #4]
    butterfly r4, r5, r8, r9, twiddle_re, twiddle_im
    butterfly r6, r7, r10, r11, twiddle_re, twiddle_im
    ldr     twiddle_re, [r0, #8]
    ldr     twiddle_im, [r0, #12]
    butterfly r4, r5, r6, r7, twiddle_re, twiddle_im
    rsb     twiddle_re, twiddle_re, #0
    butterfly r8, r9, r10, r11, twiddle_im, twiddle_re
.endm

// s3 is the end of a block's first quarter.
.macro pass step
    sub     at, #CLASS_BYTES
1:  add     r2, at, #\step * VALUE_BYTES
    park    s3, r2
2:  two_levels \step
    transfer str.w, \step
    unpark  r2, s3
    adds    at, #VALUE_BYTES
    cmp     at, r2
    bne     2b
    add     at, #3 * \step * VALUE_BYTES
    adds    r0, #TWIDDLE_BYTES
    unpark  r2, s1
    cmp     at, r2
    bne     1b
.endm

// Adds both rounded squares to the energy in r3, which is that of `index` from r12 on, and sets Q if
// it reaches 2^31. Leaves the next energy in r3. lr holds 2^19, half of the unit of a square.
.macro add_energy re, im, index
    orr     r2, lr, r3, lsl #20
    lsr     r3, r3, #12
    smlal   r2, r3, \re, \re
    bfi     r2, lr, #0, #20
    smlal   r2, r3, \im, \im
    usat    r3, #19, r3
    lsr     r2, r2, #20
    orr     r2, r2, r3, lsl #12
    .if \index < 3
    ldr     r3, [r12, #4 * \index + 4]
    .endif
    str     r2, [r12, #4 * \index]
.endm

// s0 the energies; s2 the residue.
begin_function KPQC_NAME(add_energies_m4)
    push    {r4-r11, lr}
    ldr     r4, [sp, #36]
    reserve_slots s0, s1, s2, s3
    add     r5, at, #CLASS_BYTES
    park_two s0, s1, r0, r5
    park    s2, r4
    cmp     r3, #3
    beq     3f
    fold    2
    b       4f
3:  fold    3
4:  unpark  r2, s2
    ldr     r0, =score_twiddles
    mov     r3, #(1 + 4 + 16) * TWIDDLE_BYTES
    mla     r0, r2, r3, r0
    pass    16
    pass    4

    movs    r2, #0
    msr     APSR_nzcvq, r2
    sub     at, #CLASS_BYTES
5:  two_levels 1
    unpark  r12, s0
    mov     lr, #1 << 19
    ldr     r3, [r12]
    add_energy r4, r5, 0
    add_energy r6, r7, 1
    add_energy r8, r9, 2
    add_energy r10, r11, 3
    add     r12, r12, #16
    park    s0, r12
    adds    r0, #TWIDDLE_BYTES
    adds    at, #4 * VALUE_BYTES
    unpark  r2, s1
    cmp     at, r2
    bne     5b
    mrs     r0, APSR
    and     r0, r0, #SATURATED
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(add_energies_m4)
