// What every Cortex-M assembly file needs. Include it with #include, so that builds track it. The
// compiler's flags choose the core and the FPU.
#include "back_end.h"

    .syntax unified
    .thumb

// Each function gets a section, so that the linker drops unused ones. It starts on a word
// boundary: 32-bit instructions are then fetched in one access.
.macro begin_function name
    .section .text.\name, "ax", %progbits
    .balign 4
    .global \name
    .type \name, %function
\name:
.endm

.macro end_function name
    .ltorg
    .size \name, . - \name
.endm

// A computed jump to a later instruction of this function, at most as far as the next that moves
// sp. The label tells that to the proof of the stack's depth.
.macro jump_ahead register
kpqc_jump_ahead_\@:
    bx      \register
.endm

// A value for which there is no core register waits in a slot, s0 to s15. That is the FPU register
// of that name or, without an FPU, a word of stack. A function names its slots after its PUSH, and
// releases them before its POP. In between it must not move sp, and it finds what else it has on
// the stack .Lslot_bytes higher. These macros change no flag, and take whole words of code.
.macro reserve_slots slots:vararg
    .irp    number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    .set    .Lplace_of_s\number, -1
    .endr
    .set    .Lslot_bytes, 0
    .irp    slot, \slots
    .set    .Lplace_of_\slot, .Lslot_bytes
#ifndef __ARM_FP
    .set    .Lslot_bytes, .Lslot_bytes + 4
#endif
    .endr
    .if     .Lslot_bytes
    sub.w   sp, sp, #.Lslot_bytes
    .endif
.endm

.macro release_slots
    .if     .Lslot_bytes
    add.w   sp, sp, #.Lslot_bytes
    .endif
.endm

// So that a build with an FPU notices the mistake too.
.macro require_slots slots:vararg
    .irp    slot, \slots
    .if     .Lplace_of_\slot < 0
    .error  "reserve_slots does not name this slot"
    .endif
    .endr
.endm

.macro park slot, value
    require_slots \slot
#ifdef __ARM_FP
    vmov    \slot, \value
#else
    str.w   \value, [sp, #.Lplace_of_\slot]
#endif
.endm

.macro unpark value, slot
    require_slots \slot
#ifdef __ARM_FP
    vmov    \value, \slot
#else
    ldr.w   \value, [sp, #.Lplace_of_\slot]
#endif
.endm

// For slots with consecutive numbers.
.macro park_two slot, next_slot, value, next_value
#ifdef __ARM_FP
    require_slots \slot, \next_slot
    vmov    \slot, \next_slot, \value, \next_value
#else
    park    \slot, \value
    park    \next_slot, \next_value
#endif
.endm

.macro unpark_two value, next_value, slot, next_slot
#ifdef __ARM_FP
    require_slots \slot, \next_slot
    vmov    \value, \next_value, \slot, \next_slot
#else
    unpark  \value, \slot
    unpark  \next_value, \next_slot
#endif
.endm

// Takes words 0 to `last` > 0 of a table, and moves the pointer past them. They wait in s0 and up,
// which are not to be reserved. Without an FPU they stay in the table: keep the pointer as it is.
.macro take_constants pointer, last
#ifdef __ARM_FP
    vldm    \pointer!, {s0-s\last}
#else
    .set    .Lconstant_bytes, 4 * (\last + 1)
    add.w   \pointer, \pointer, #.Lconstant_bytes
#endif
.endm

.macro get_constant value, pointer, index
#ifdef __ARM_FP
    vmov    \value, s\index
#else
    ldr     \value, [\pointer, #4 * \index - .Lconstant_bytes]
#endif
.endm

// Every LDR, LDRH, STR and STRH of a byte string goes through the next three macros. With
// -mno-unaligned-access they move single bytes, so that the code runs with CCR.UNALIGN_TRP set. A
// load then passes through a word of stack. They change no flag, and `value` must not be `base`.
#ifdef __ARM_FEATURE_UNALIGNED
#define UNALIGNED_LDR_W_BYTES 4

// mnemonic value, [base, #offset]
.macro unaligned mnemonic, value, base, offset:vararg
    \mnemonic \value, [\base, #\offset]
.endm

// mnemonic value, [base], #step
.macro unaligned_post mnemonic, value, base, step:vararg
    \mnemonic \value, [\base], #\step
.endm

// mnemonic value, [base, index]
.macro unaligned_indexed mnemonic, value, base, index
    \mnemonic \value, [\base, \index]
.endm

#else
#define UNALIGNED_LDR_W_BYTES 40

.macro load_bytes count, load, value, base, offset:vararg
    sub.w   sp, sp, #4
    .set    .Lnext_byte, 0
    .rept   \count
    ldrb.w  \value, [\base, #.Lnext_byte + \offset]
    strb.w  \value, [sp, #.Lnext_byte]
    .set    .Lnext_byte, .Lnext_byte + 1
    .endr
    \load   \value, [sp], #4
.endm

// The rotations add up to a whole turn.
.macro store_bytes count, value, base, offset:vararg
    .set    .Lnext_byte, 0
    .rept   \count - 1
    strb.w  \value, [\base, #.Lnext_byte + \offset]
    ror.w   \value, \value, #8
    .set    .Lnext_byte, .Lnext_byte + 1
    .endr
    strb.w  \value, [\base, #.Lnext_byte + \offset]
    ror.w   \value, \value, #32 - 8 * .Lnext_byte
.endm

.macro bytewise_ldr operands:vararg
    load_bytes 4, ldr, \operands
.endm

.macro bytewise_ldr.w operands:vararg
    load_bytes 4, ldr, \operands
.endm

.macro bytewise_ldrh operands:vararg
    load_bytes 2, ldrh, \operands
.endm

.macro bytewise_str operands:vararg
    store_bytes 4, \operands
.endm

.macro bytewise_str.w operands:vararg
    store_bytes 4, \operands
.endm

.macro bytewise_strh operands:vararg
    store_bytes 2, \operands
.endm

.macro unaligned mnemonic, value, base, offset:vararg
    bytewise_\mnemonic \value, \base, \offset
.endm

.macro unaligned_post mnemonic, value, base, step:vararg
    bytewise_\mnemonic \value, \base, 0
    add.w   \base, \base, #\step
.endm

.macro unaligned_indexed mnemonic, value, base, index
    add.w   \base, \base, \index
    bytewise_\mnemonic \value, \base, 0
    sub.w   \base, \base, \index
.endm
#endif
