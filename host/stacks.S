// Runs the scheme on a stack of its own, and kpqc_randombytes back on the main one.
#ifdef __APPLE__
#define NAME(symbol) _##symbol
#define PAGE(symbol) symbol@PAGE
#define WITHIN_PAGE(symbol) symbol@PAGEOFF
#else
#define NAME(symbol) symbol
#define PAGE(symbol) symbol
#define WITHIN_PAGE(symbol) :lo12:symbol
    .section .note.GNU-stack, "", %progbits
#endif

    .data
    .balign 8
main_stack:
    .quad   0

    .text
    .balign 4
    .global NAME(hal_call_on_stack)
    .global NAME(kpqc_randombytes)

#if defined(__x86_64__)

    .intel_syntax noprefix
NAME(hal_call_on_stack):
    push    rbp
    mov     rbp, rsp
    mov     [rip + main_stack], rsp
    mov     rsp, rdx
    mov     rax, rdi
    mov     rdi, rsi
    call    rax
    leave
    ret

NAME(kpqc_randombytes):
    mov     rax, rsp
    mov     rsp, [rip + main_stack]
    push    rax
    push    rax                     // keeps the stack aligned to 16 bytes
    call    NAME(hal_on_randombytes)
    mov     rsp, [rsp]
    ret

#else

NAME(hal_call_on_stack):
    stp     x29, x30, [sp, #-16]!
    mov     x29, sp
    adrp    x9, PAGE(main_stack)
    str     x29, [x9, WITHIN_PAGE(main_stack)]
    mov     sp, x2
    mov     x9, x0
    mov     x0, x1
    blr     x9
    mov     sp, x29
    ldp     x29, x30, [sp], #16
    ret

NAME(kpqc_randombytes):
    mov     x10, sp
    adrp    x9, PAGE(main_stack)
    ldr     x9, [x9, WITHIN_PAGE(main_stack)]
    mov     sp, x9
    stp     x10, x30, [sp, #-16]!
    bl      NAME(hal_on_randombytes)
    ldp     x10, x30, [sp]
    mov     sp, x10
    ret

#endif
