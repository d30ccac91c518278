// What every Cortex-M4 assembly file needs. Include it with #include, so that builds track it.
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
