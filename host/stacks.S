// Runs the scheme on a stack of its own, and randombytes back on the main one.
    .local  main_stack
    .comm   main_stack, 8, 8

    .text
    .global hal_call_on_stack
    .type   hal_call_on_stack, %function
    .global randombytes
    .type   randombytes, %function

#if defined(__x86_64__)

    .intel_syntax noprefix
hal_call_on_stack:
    push    rbp
    mov     rbp, rsp
    mov     [rip + main_stack], rsp
    mov     rsp, rdx
    mov     rax, rdi
    mov     rdi, rsi
    call    rax
    leave
    ret

randombytes:
    mov     rax, rsp
    mov     rsp, [rip + main_stack]
    push    rax
    push    rax                     // keeps the stack aligned to 16 bytes
    call    hal_on_randombytes
    mov     rsp, [rsp]
    ret

#else

hal_call_on_stack:
    stp     x29, x30, [sp, #-16]!
    mov     x29, sp
    adrp    x9, main_stack
    str     x29, [x9, :lo12:main_stack]
    mov     sp, x2
    mov     x9, x0
    mov     x0, x1
    blr     x9
    mov     sp, x29
    ldp     x29, x30, [sp], #16
    ret

randombytes:
    mov     x10, sp
    adrp    x9, main_stack
    ldr     x9, [x9, :lo12:main_stack]
    mov     sp, x9
    stp     x10, x30, [sp, #-16]!
    bl      hal_on_randombytes
    ldp     x10, x30, [sp]
    mov     sp, x10
    ret

#endif

    .section .note.GNU-stack, "", %progbits
