// What every Cortex-M4 assembly file needs. Include it with #include, so that builds track it.
#include "back_end.h"

    .syntax unified
    .cpu cortex-m4
    .fpu fpv4-sp-d16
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
