// The kernels on bit slices; the contracts are in kernels.h. Every bit pattern is in range, and no
// kernel keeps data on the stack. Loads come in runs, which overlap, and each store waits for the
// end of the next run, where it is free. All instructions are wide, and so stay aligned.
#include "m4.inc"
#include "namespace.h"
#include "params.h"

#if AIMER_LANES == 16
#define LOAD_SLICE ldrh.w
#define STORE_SLICE strh.w
#define SLICE_SHIFT 1
#else
#define LOAD_SLICE ldr.w
#define STORE_SLICE str.w
#define SLICE_SHIFT 2
#endif

    .set SLICE_BYTES, 1 << SLICE_SHIFT
    .set SUBSETS_BYTES, 256 * SLICE_BYTES
    .set SEGMENT_WORDS, AIMER_BITS / 2
    .set MULTIPLE_WORDS, SEGMENT_WORDS + SLICE_SHIFT + 1
    .set NIBBLE_WORDS, SLICE_BYTES              // the length of four slices
    .set ROW_BYTES, 16 * 4                      // one word of every multiple

// Stores all sums of r3 and the given terms at r0, in Gray-code order: one XOR a word. `place` is
// the offset of the last store, and `distance` is what the first term adds to an offset.
.macro store_sums distance, term, others:vararg
    .ifnb \others
    store_sums (\distance / 2), \others
    .endif
    .set place, place ^ \distance
    eor.w   r3, r3, \term
    str.w   r3, [r0, #place]
    .ifnb \others
    store_sums (\distance / 2), \others
    .endif
.endm

// r0 table, r1 slices, r2 tables left, r3 the running sum, r4-r11 eight slices. With 16 lanes a
// word holds two entries, which differ by the first slice, and the others fill both halves.
begin_function KPQC_NAME(aimer_tabulate_subsets_m4)
    push.w  {r4-r11, lr}
    mov.w   r2, #4
    .set place, 0
#if AIMER_LANES == 16
1:  ldm.w   r1!, {r4, r6, r8, r10}
    lsl.w   r3, r4, #16
    pkhtb   r5, r4, r4, asr #16
    pkhtb   r7, r6, r6, asr #16
    pkhbt   r6, r6, r6, lsl #16
    pkhtb   r9, r8, r8, asr #16
    pkhbt   r8, r8, r8, lsl #16
    pkhtb   r11, r10, r10, asr #16
    pkhbt   r10, r10, r10, lsl #16
    str.w   r3, [r0]
    store_sums 256, r11, r10, r9, r8, r7, r6, r5
#else
1:  ldm.w   r1!, {r4-r11}
    mov.w   r3, #0
    str.w   r3, [r0]
    store_sums 512, r11, r10, r9, r8, r7, r6, r5, r4
#endif
    add.w   r0, r0, #SUBSETS_BYTES
    subs.w  r2, r2, #1
    bne.w   1b
    pop.w   {r4-r11, pc}
end_function KPQC_NAME(aimer_tabulate_subsets_m4)

    .set ROWS_A_TURN, 32

// Leaves slice `row` in `sum`, and stores the one before from `previous`.
.macro add_four_subsets sum, previous
    ldrb.w  r8, [r2, #row * AIMER_BYTES]
    ldrb.w  r9, [r2, #row * AIMER_BYTES + 1]
    ldrb.w  r10, [r2, #row * AIMER_BYTES + 2]
    ldrb.w  r11, [r2, #row * AIMER_BYTES + 3]
    LOAD_SLICE r8, [r1, r8, lsl #SLICE_SHIFT]
    LOAD_SLICE r9, [r4, r9, lsl #SLICE_SHIFT]
    LOAD_SLICE r10, [r5, r10, lsl #SLICE_SHIFT]
    LOAD_SLICE r11, [r6, r11, lsl #SLICE_SHIFT]
    LOAD_SLICE \sum, [r0, #row * SLICE_BYTES]
    .if row > 0
    STORE_SLICE \previous, [r0, #(row - 1) * SLICE_BYTES]
    .endif
    .irp term, r8, r9, r10, r11
    eor.w   \sum, \sum, \term
    .endr
    .set row, row + 1
.endm

// r0 sum, r1 and r4-r6 the tables, r2 picks, r3 turns left, r8-r11 terms, r12 and lr sums.
begin_function KPQC_NAME(aimer_add_subsets_m4)
    push.w  {r4-r6, r8-r11, lr}
    add.w   r4, r1, #SUBSETS_BYTES
    add.w   r5, r4, #SUBSETS_BYTES
    add.w   r6, r5, #SUBSETS_BYTES
    mov.w   r3, #AIMER_BITS / ROWS_A_TURN
1:  .set row, 0
    .rept ROWS_A_TURN / 2
    add_four_subsets r12, lr
    add_four_subsets lr, r12
    .endr
    STORE_SLICE lr, [r0, #(row - 1) * SLICE_BYTES]
    add.w   r2, r2, #ROWS_A_TURN * AIMER_BYTES
    add.w   r0, r0, #ROWS_A_TURN * SLICE_BYTES
    subs.w  r3, r3, #1
    bne.w   1b
    pop.w   {r4-r6, r8-r11, pc}
end_function KPQC_NAME(aimer_add_subsets_m4)

// Stores the multiples `first` + 1 to `first` + 3, given the multiples `first`, 1, 2 and 3 (r8).
.macro store_three first, base, x1, x2
    eor.w   r10, \base, \x1
    str.w   r10, [r0, #place + 4 * (\first + 1)]
    eor.w   r10, \base, \x2
    str.w   r10, [r0, #place + 4 * (\first + 2)]
    eor.w   r10, \base, r8
    str.w   r10, [r0, #place + 4 * (\first + 3)]
.endm

// One word of all 16 multiples, from that word of the segment times 1, X, X^2 and X^3.
.macro store_row x1, x2, x4, x8
    str.w   r3, [r0, #place]
    str.w   \x1, [r0, #place + 4 * 1]
    str.w   \x2, [r0, #place + 4 * 2]
    str.w   \x4, [r0, #place + 4 * 4]
    str.w   \x8, [r0, #place + 4 * 8]
    eor.w   r8, \x1, \x2
    str.w   r8, [r0, #place + 4 * 3]
    eor.w   r9, \x4, \x8
    str.w   r9, [r0, #place + 4 * 12]
    store_three 4, \x4, \x1, \x2
    store_three 8, \x8, \x1, \x2
    store_three 12, r9, \x1, \x2
    .set place, place + ROW_BYTES
.endm

// Past the segment's end the words are zero.
.macro next_word word, inside
    .if \inside
    ldr     \word, [r1], #4
    .else
    mov.w   \word, #0
    .endif
.endm

// Four rows inside the segment, or all rows after it. r4-r7 take turns as the four shifted words.
#if AIMER_LANES == 16
.macro two_slices word, shifted, last_word, last_shifted, inside
    lsr.w   \shifted, \last_word, #16
    next_word \word, \inside
    orr.w   \shifted, \shifted, \word, lsl #16
    store_row \word, \shifted, \last_word, \last_shifted
.endm

.macro store_rows inside
    .set place, 0
    .rept 1 + \inside
    two_slices r4, r5, r6, r7, \inside
    two_slices r6, r7, r4, r5, \inside
    .endr
.endm
#else
.macro store_rows inside
    .set place, 0
    next_word r4, \inside
    store_row r4, r7, r6, r5
    next_word r5, \inside
    store_row r5, r4, r7, r6
    next_word r6, \inside
    store_row r6, r5, r4, r7
    .if \inside
    next_word r7, \inside
    store_row r7, r6, r5, r4
    .endif
.endm
#endif

// r0 table, r1 segment, r2 its end, r3 zero, r4-r7 shifted words, r8-r10 their sums.
begin_function KPQC_NAME(aimer_tabulate_multiples_m4)
    push.w  {r4-r10, lr}
    add.w   r2, r1, #4 * SEGMENT_WORDS
    .irp word, r3, r5, r6, r7
    mov.w   \word, #0
    .endr
1:  store_rows 1
    add.w   r0, r0, #4 * ROW_BYTES
    cmp.w   r1, r2
    bne.w   1b
    store_rows 0
    pop.w   {r4-r10, pc}
end_function KPQC_NAME(aimer_tabulate_multiples_m4)

// The multiple for nibble k of a halfword starts 4k slices late. Offsets reach only ROWS_IN_REACH
// rows, after which its pointer moves on.
    .set ROWS_IN_REACH, 4096 / ROW_BYTES

.macro load_term term, pointer, k
    .set row, word - \k * NIBBLE_WORDS
    .if row >= 0 && row < MULTIPLE_WORDS
    ldr.w   \term, [\pointer, #(row % ROWS_IN_REACH) * ROW_BYTES]
    .endif
.endm

.macro add_term sum, term, pointer, k
    .set row, word - \k * NIBBLE_WORDS
    .if row >= 0 && row < MULTIPLE_WORDS
    .if (row + 1) % ROWS_IN_REACH == 0
    add.w   \pointer, \pointer, #ROWS_IN_REACH * ROW_BYTES
    .endif
    eor.w   \sum, \sum, \term
    .endif
.endm

// Leaves word `word` in `sum`, and stores the one before from `previous`.
.macro add_four_multiples sum, previous
    load_term r8, r4, 0
    load_term r9, r5, 1
    load_term r10, r6, 2
    load_term r11, r7, 3
    ldr.w   \sum, [r0, #4 * word]
    .if word > 0
    str.w   \previous, [r0, #4 * (word - 1)]
    .endif
    add_term \sum, r8, r4, 0
    add_term \sum, r9, r5, 1
    add_term \sum, r10, r6, 2
    add_term \sum, r11, r7, 3
    .set word, word + 1
    .if word == MULTIPLE_WORDS + 3 * NIBBLE_WORDS
    str.w   \sum, [r0, #4 * (word - 1)]
    .endif
.endm

.macro point_at_multiple pointer, k
    ubfx    \pointer, r8, #4 * \k, #4
    add.w   \pointer, r1, \pointer, lsl #2
.endm

// r0 sum, r1 table, r2 factor, r3 its end, r4-r7 the multiples that a halfword of it picks, r8-r11
// terms, r12 and lr sums.
begin_function KPQC_NAME(aimer_add_multiples_m4)
    push.w  {r4-r11, lr}
    add.w   r3, r2, #AIMER_BYTES
1:  ldrh    r8, [r2], #2
    point_at_multiple r4, 0
    point_at_multiple r5, 1
    point_at_multiple r6, 2
    point_at_multiple r7, 3
    .set word, 0
    .rept MULTIPLE_WORDS + 3 * NIBBLE_WORDS
    .if word % 2 == 0
    add_four_multiples r12, lr
    .else
    add_four_multiples lr, r12
    .endif
    .endr
    add.w   r0, r0, #16 * SLICE_BYTES
    cmp.w   r2, r3
    bne.w   1b
    pop.w   {r4-r11, pc}
end_function KPQC_NAME(aimer_add_multiples_m4)
