// Written by common.generate; change that and run `make generate`.
#ifdef __APPLE__
#define NAME _kpqc_keccak_permute
#else
#define NAME kpqc_keccak_permute
#endif
    .intel_syntax noprefix
    .text
    .balign 32
    .global NAME
NAME:
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, 128
    add rdi, 96
    lea r13, [rip + .Lconstants]
    mov qword ptr [rsp + 120], r13
    mov rax, [rdi -96]
    mov rbx, [rdi -88]
    mov rcx, [rdi -80]
    mov rdx, [rdi -72]
    mov rbp, [rdi -64]
    xor rax, [rdi -56]
    xor rbx, [rdi -48]
    xor rcx, [rdi -40]
    xor rdx, [rdi -32]
    xor rbp, [rdi -24]
    xor rax, [rdi -16]
    xor rbx, [rdi -8]
    xor rcx, [rdi +0]
    xor rdx, [rdi +8]
    xor rbp, [rdi +16]
    xor rax, [rdi +24]
    xor rbx, [rdi +32]
    xor rcx, [rdi +40]
    xor rdx, [rdi +48]
    xor rbp, [rdi +56]
    xor rax, [rdi +64]
    xor rbx, [rdi +72]
    xor rcx, [rdi +80]
    xor rdx, [rdi +88]
    xor rbp, [rdi +96]
    .balign 32
.Ltwo_rounds:
    rorx r14, rbx, 63
    xor r14, rbp
    rorx r15, rcx, 63
    xor r15, rax
    rorx rsi, rdx, 63
    xor rsi, rbx
    rorx r11, rbp, 63
    xor r11, rcx
    mov [rsp + 104], r11
    rorx r12, rax, 63
    xor r12, rdx
    mov [rsp + 112], r12
    mov r8, [rdi -96]
    xor r8, r14
    mov r9, [rdi -48]
    xor r9, r15
    rol r9, 44
    mov r10, [rdi +0]
    xor r10, rsi
    rol r10, 43
    mov r11, [rdi +48]
    xor r11, [rsp + 104]
    rol r11, 21
    mov r12, [rdi +96]
    xor r12, [rsp + 112]
    rol r12, 14
    andn rax, r9, r10
    xor rax, r8
    mov r13, qword ptr [rsp + 120]
    xor rax, [r13 + 0]
    mov [rsp -96], rax
    andn rbx, r10, r11
    xor rbx, r9
    mov [rsp -88], rbx
    andn rcx, r11, r12
    xor rcx, r10
    mov [rsp -80], rcx
    andn rdx, r12, r8
    xor rdx, r11
    mov [rsp -72], rdx
    andn rbp, r8, r9
    xor rbp, r12
    mov [rsp -64], rbp
    mov r8, [rdi -72]
    xor r8, [rsp + 104]
    rol r8, 28
    mov r9, [rdi -24]
    xor r9, [rsp + 112]
    rol r9, 20
    mov r10, [rdi -16]
    xor r10, r14
    rol r10, 3
    mov r11, [rdi +32]
    xor r11, r15
    rol r11, 45
    mov r12, [rdi +80]
    xor r12, rsi
    rol r12, 61
    andn r13, r9, r10
    xor r13, r8
    mov [rsp -56], r13
    xor rax, r13
    andn r13, r10, r11
    xor r13, r9
    mov [rsp -48], r13
    xor rbx, r13
    andn r13, r11, r12
    xor r13, r10
    mov [rsp -40], r13
    xor rcx, r13
    andn r13, r12, r8
    xor r13, r11
    mov [rsp -32], r13
    xor rdx, r13
    andn r13, r8, r9
    xor r13, r12
    mov [rsp -24], r13
    xor rbp, r13
    mov r8, [rdi -88]
    xor r8, r15
    rol r8, 1
    mov r9, [rdi -40]
    xor r9, rsi
    rol r9, 6
    mov r10, [rdi +8]
    xor r10, [rsp + 104]
    rol r10, 25
    mov r11, [rdi +56]
    xor r11, [rsp + 112]
    rol r11, 8
    mov r12, [rdi +64]
    xor r12, r14
    rol r12, 18
    andn r13, r9, r10
    xor r13, r8
    mov [rsp -16], r13
    xor rax, r13
    andn r13, r10, r11
    xor r13, r9
    mov [rsp -8], r13
    xor rbx, r13
    andn r13, r11, r12
    xor r13, r10
    mov [rsp +0], r13
    xor rcx, r13
    andn r13, r12, r8
    xor r13, r11
    mov [rsp +8], r13
    xor rdx, r13
    andn r13, r8, r9
    xor r13, r12
    mov [rsp +16], r13
    xor rbp, r13
    mov r8, [rdi -64]
    xor r8, [rsp + 112]
    rol r8, 27
    mov r9, [rdi -56]
    xor r9, r14
    rol r9, 36
    mov r10, [rdi -8]
    xor r10, r15
    rol r10, 10
    mov r11, [rdi +40]
    xor r11, rsi
    rol r11, 15
    mov r12, [rdi +88]
    xor r12, [rsp + 104]
    rol r12, 56
    andn r13, r9, r10
    xor r13, r8
    mov [rsp +24], r13
    xor rax, r13
    andn r13, r10, r11
    xor r13, r9
    mov [rsp +32], r13
    xor rbx, r13
    andn r13, r11, r12
    xor r13, r10
    mov [rsp +40], r13
    xor rcx, r13
    andn r13, r12, r8
    xor r13, r11
    mov [rsp +48], r13
    xor rdx, r13
    andn r13, r8, r9
    xor r13, r12
    mov [rsp +56], r13
    xor rbp, r13
    mov r8, [rdi -80]
    xor r8, rsi
    rol r8, 62
    mov r9, [rdi -32]
    xor r9, [rsp + 104]
    rol r9, 55
    mov r10, [rdi +16]
    xor r10, [rsp + 112]
    rol r10, 39
    mov r11, [rdi +24]
    xor r11, r14
    rol r11, 41
    mov r12, [rdi +72]
    xor r12, r15
    rol r12, 2
    andn r13, r9, r10
    xor r13, r8
    mov [rsp +64], r13
    xor rax, r13
    andn r13, r10, r11
    xor r13, r9
    mov [rsp +72], r13
    xor rbx, r13
    andn r13, r11, r12
    xor r13, r10
    mov [rsp +80], r13
    xor rcx, r13
    andn r13, r12, r8
    xor r13, r11
    mov [rsp +88], r13
    xor rdx, r13
    andn r13, r8, r9
    xor r13, r12
    mov [rsp +96], r13
    xor rbp, r13
    rorx r14, rbx, 63
    xor r14, rbp
    rorx r15, rcx, 63
    xor r15, rax
    rorx rsi, rdx, 63
    xor rsi, rbx
    rorx r11, rbp, 63
    xor r11, rcx
    mov [rsp + 104], r11
    rorx r12, rax, 63
    xor r12, rdx
    mov [rsp + 112], r12
    mov r8, [rsp -96]
    xor r8, r14
    mov r9, [rsp -48]
    xor r9, r15
    rol r9, 44
    mov r10, [rsp +0]
    xor r10, rsi
    rol r10, 43
    mov r11, [rsp +48]
    xor r11, [rsp + 104]
    rol r11, 21
    mov r12, [rsp +96]
    xor r12, [rsp + 112]
    rol r12, 14
    andn rax, r9, r10
    xor rax, r8
    mov r13, qword ptr [rsp + 120]
    xor rax, [r13 + 8]
    mov [rdi -96], rax
    andn rbx, r10, r11
    xor rbx, r9
    mov [rdi -88], rbx
    andn rcx, r11, r12
    xor rcx, r10
    mov [rdi -80], rcx
    andn rdx, r12, r8
    xor rdx, r11
    mov [rdi -72], rdx
    andn rbp, r8, r9
    xor rbp, r12
    mov [rdi -64], rbp
    mov r8, [rsp -72]
    xor r8, [rsp + 104]
    rol r8, 28
    mov r9, [rsp -24]
    xor r9, [rsp + 112]
    rol r9, 20
    mov r10, [rsp -16]
    xor r10, r14
    rol r10, 3
    mov r11, [rsp +32]
    xor r11, r15
    rol r11, 45
    mov r12, [rsp +80]
    xor r12, rsi
    rol r12, 61
    andn r13, r9, r10
    xor r13, r8
    mov [rdi -56], r13
    xor rax, r13
    andn r13, r10, r11
    xor r13, r9
    mov [rdi -48], r13
    xor rbx, r13
    andn r13, r11, r12
    xor r13, r10
    mov [rdi -40], r13
    xor rcx, r13
    andn r13, r12, r8
    xor r13, r11
    mov [rdi -32], r13
    xor rdx, r13
    andn r13, r8, r9
    xor r13, r12
    mov [rdi -24], r13
    xor rbp, r13
    mov r8, [rsp -88]
    xor r8, r15
    rol r8, 1
    mov r9, [rsp -40]
    xor r9, rsi
    rol r9, 6
    mov r10, [rsp +8]
    xor r10, [rsp + 104]
    rol r10, 25
    mov r11, [rsp +56]
    xor r11, [rsp + 112]
    rol r11, 8
    mov r12, [rsp +64]
    xor r12, r14
    rol r12, 18
    andn r13, r9, r10
    xor r13, r8
    mov [rdi -16], r13
    xor rax, r13
    andn r13, r10, r11
    xor r13, r9
    mov [rdi -8], r13
    xor rbx, r13
    andn r13, r11, r12
    xor r13, r10
    mov [rdi +0], r13
    xor rcx, r13
    andn r13, r12, r8
    xor r13, r11
    mov [rdi +8], r13
    xor rdx, r13
    andn r13, r8, r9
    xor r13, r12
    mov [rdi +16], r13
    xor rbp, r13
    mov r8, [rsp -64]
    xor r8, [rsp + 112]
    rol r8, 27
    mov r9, [rsp -56]
    xor r9, r14
    rol r9, 36
    mov r10, [rsp -8]
    xor r10, r15
    rol r10, 10
    mov r11, [rsp +40]
    xor r11, rsi
    rol r11, 15
    mov r12, [rsp +88]
    xor r12, [rsp + 104]
    rol r12, 56
    andn r13, r9, r10
    xor r13, r8
    mov [rdi +24], r13
    xor rax, r13
    andn r13, r10, r11
    xor r13, r9
    mov [rdi +32], r13
    xor rbx, r13
    andn r13, r11, r12
    xor r13, r10
    mov [rdi +40], r13
    xor rcx, r13
    andn r13, r12, r8
    xor r13, r11
    mov [rdi +48], r13
    xor rdx, r13
    andn r13, r8, r9
    xor r13, r12
    mov [rdi +56], r13
    xor rbp, r13
    mov r8, [rsp -80]
    xor r8, rsi
    rol r8, 62
    mov r9, [rsp -32]
    xor r9, [rsp + 104]
    rol r9, 55
    mov r10, [rsp +16]
    xor r10, [rsp + 112]
    rol r10, 39
    mov r11, [rsp +24]
    xor r11, r14
    rol r11, 41
    mov r12, [rsp +72]
    xor r12, r15
    rol r12, 2
    andn r13, r9, r10
    xor r13, r8
    mov [rdi +64], r13
    xor rax, r13
    andn r13, r10, r11
    xor r13, r9
    mov [rdi +72], r13
    xor rbx, r13
    andn r13, r11, r12
    xor r13, r10
    mov [rdi +80], r13
    xor rcx, r13
    andn r13, r12, r8
    xor r13, r11
    mov [rdi +88], r13
    xor rdx, r13
    andn r13, r8, r9
    xor r13, r12
    mov [rdi +96], r13
    xor rbp, r13
    add qword ptr [rsp + 120], 16
    lea r13, [rip + .Lconstants_end]
    cmp qword ptr [rsp + 120], r13
    jne .Ltwo_rounds
    // The copy is as secret as the state.
    xorps xmm0, xmm0
    movups [rsp -96], xmm0
    movups [rsp -80], xmm0
    movups [rsp -64], xmm0
    movups [rsp -48], xmm0
    movups [rsp -32], xmm0
    movups [rsp -16], xmm0
    movups [rsp +0], xmm0
    movups [rsp +16], xmm0
    movups [rsp +32], xmm0
    movups [rsp +48], xmm0
    movups [rsp +64], xmm0
    movups [rsp +80], xmm0
    movups [rsp +96], xmm0
    movups [rsp +112], xmm0
    add rsp, 128
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
    .balign 8
.Lconstants:
    .quad 0x0000000000000001
    .quad 0x0000000000008082
    .quad 0x800000000000808A
    .quad 0x8000000080008000
    .quad 0x000000000000808B
    .quad 0x0000000080000001
    .quad 0x8000000080008081
    .quad 0x8000000000008009
    .quad 0x000000000000008A
    .quad 0x0000000000000088
    .quad 0x0000000080008009
    .quad 0x000000008000000A
    .quad 0x000000008000808B
    .quad 0x800000000000008B
    .quad 0x8000000000008089
    .quad 0x8000000000008003
    .quad 0x8000000000008002
    .quad 0x8000000000000080
    .quad 0x000000000000800A
    .quad 0x800000008000000A
    .quad 0x8000000080008081
    .quad 0x8000000000008080
    .quad 0x0000000080000001
    .quad 0x8000000080008008
.Lconstants_end:
#ifdef __ELF__
    .type NAME, @function
    .size NAME, . - NAME
    .section .note.GNU-stack, "", @progbits
#endif
