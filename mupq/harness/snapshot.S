// Makes the call that snapshot.c has prepared, and saves every register that it may have changed.
// The registers that a callee preserves go in as zeros, so that what it pushes never varies.
#ifdef __APPLE__
#define NAME(symbol) _##symbol
#else
#define NAME(symbol) symbol
    .section .note.GNU-stack, "", %progbits
#endif

#define ARGUMENTS 8
#define VECTOR_BYTES 16
#define SCALARS 32
#define VECTORS (SCALARS + 32 * 8)
// After the vectors, and so in no snapshot.
#define PRESERVED (VECTORS + 32 * 64)

    .text
    .balign 4
    .global NAME(snapshot_call_and_save_registers)
NAME(snapshot_call_and_save_registers):

#if defined(__x86_64__)

    mov     %rbx, PRESERVED(%rdi)
    mov     %rdi, %rbx
    .irp n, 12, 13, 14, 15
    mov     %r\n, PRESERVED + 8 * (\n - 11)(%rbx)
    xor     %r\n, %r\n
    .endr
    push    %rbx                    // keeps the stack aligned to 16 bytes
    mov     ARGUMENTS(%rbx), %rdi
    call    *(%rbx)

    pushfq
    popq    SCALARS(%rbx)
    mov     %rax, SCALARS + 8(%rbx)
    mov     %rcx, SCALARS + 16(%rbx)
    mov     %rdx, SCALARS + 24(%rbx)
    mov     %rsi, SCALARS + 32(%rbx)
    mov     %rdi, SCALARS + 40(%rbx)
    .irp n, 8, 9, 10, 11
    mov     %r\n, SCALARS + 8 * (\n - 2)(%rbx)
    .endr
    movq    $0, -8(%rsp)            // where the flags were
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    movups  %xmm\n, VECTORS + 64 * \n(%rbx)
    .endr
    cmpq    $32, VECTOR_BYTES(%rbx)
    jb      1f
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    vmovups %ymm\n, VECTORS + 64 * \n(%rbx)
    .endr
    je      1f
    .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    vmovups %zmm\n, VECTORS + 64 * \n(%rbx)
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    kmovq   %k\n, SCALARS + 8 * (\n + 10)(%rbx)
    .endr

1:  .irp n, 12, 13, 14, 15
    mov     PRESERVED + 8 * (\n - 11)(%rbx), %r\n
    .endr
    pop     %rbx
    mov     PRESERVED(%rbx), %rbx
    ret

#else

    .irp n, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 30
    str     x\n, [x0, #PRESERVED + 8 * (\n - 19)]
    mov     x\n, #0
    .endr
    mov     x19, x0
    ldp     x9, x0, [x19]
    blr     x9

    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18
    str     x\n, [x19, #SCALARS + 8 * (\n + 2)]
    .endr
    mrs     x1, nzcv
    mrs     x2, fpsr
    stp     x1, x2, [x19, #SCALARS]
    .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    str     q\n, [x19, #VECTORS + 64 * \n]
    .endr

    .irp n, 30, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19
    ldr     x\n, [x19, #PRESERVED + 8 * (\n - 19)]
    .endr
    ret

#endif
