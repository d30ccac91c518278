// What every x86-64 assembly file needs, for ELF and Mach-O alike. Include it with #include.
#include "back_end.h"
#include "elf_notes.inc"

    .intel_syntax noprefix

// No assembly function is public, so a shared library exports none.
.macro begin_function name
#ifdef __APPLE__
    .text
    .balign 32
    .global _\name
    .private_extern _\name
_\name:
#else
    .section .text.\name, "ax", @progbits
    .balign 32
    .global \name
    .hidden \name
    .type \name, @function
\name:
#endif
    endbr64
.endm

.macro end_function name
#ifndef __APPLE__
    .size \name, . - \name
#endif
.endm
