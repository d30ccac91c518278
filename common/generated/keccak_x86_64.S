// Written by common.generate; change that and run `make generate`.
#include "x86_64.inc"

begin_function KPQC_SHARED(kpqc_keccak_permute)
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
end_function KPQC_SHARED(kpqc_keccak_permute)

begin_function KPQC_SHARED(kpqc_keccak_permute_x4)
    push rbp
    mov rbp, rsp
    sub rsp, 800
    and rsp, -32
    mov rsi, rsp
    lea rax, [rip + .Lconstants_x4]
    lea rdx, [rip + .Lconstants_x4_end]
    vmovdqa ymm0, [rdi + 0]
    vmovdqa ymm1, [rdi + 32]
    vmovdqa ymm2, [rdi + 64]
    vmovdqa ymm3, [rdi + 96]
    vmovdqa ymm4, [rdi + 128]
    vpxor ymm0, ymm0, [rdi + 160]
    vpxor ymm1, ymm1, [rdi + 192]
    vpxor ymm2, ymm2, [rdi + 224]
    vpxor ymm3, ymm3, [rdi + 256]
    vpxor ymm4, ymm4, [rdi + 288]
    vpxor ymm0, ymm0, [rdi + 320]
    vpxor ymm1, ymm1, [rdi + 352]
    vpxor ymm2, ymm2, [rdi + 384]
    vpxor ymm3, ymm3, [rdi + 416]
    vpxor ymm4, ymm4, [rdi + 448]
    vpxor ymm0, ymm0, [rdi + 480]
    vpxor ymm1, ymm1, [rdi + 512]
    vpxor ymm2, ymm2, [rdi + 544]
    vpxor ymm3, ymm3, [rdi + 576]
    vpxor ymm4, ymm4, [rdi + 608]
    vpxor ymm0, ymm0, [rdi + 640]
    vpxor ymm1, ymm1, [rdi + 672]
    vpxor ymm2, ymm2, [rdi + 704]
    vpxor ymm3, ymm3, [rdi + 736]
    vpxor ymm4, ymm4, [rdi + 768]
    .balign 32
.Ltwo_rounds_x4:
    vpsrlq ymm15, ymm1, 63
    vpaddq ymm5, ymm1, ymm1
    vpor ymm5, ymm5, ymm15
    vpxor ymm5, ymm5, ymm4
    vpsrlq ymm15, ymm2, 63
    vpaddq ymm6, ymm2, ymm2
    vpor ymm6, ymm6, ymm15
    vpxor ymm6, ymm6, ymm0
    vpsrlq ymm15, ymm3, 63
    vpaddq ymm7, ymm3, ymm3
    vpor ymm7, ymm7, ymm15
    vpxor ymm7, ymm7, ymm1
    vpsrlq ymm15, ymm4, 63
    vpaddq ymm8, ymm4, ymm4
    vpor ymm8, ymm8, ymm15
    vpxor ymm8, ymm8, ymm2
    vpsrlq ymm15, ymm0, 63
    vpaddq ymm9, ymm0, ymm0
    vpor ymm9, ymm9, ymm15
    vpxor ymm9, ymm9, ymm3
    vpxor ymm10, ymm5, [rdi + 0]
    vpxor ymm11, ymm6, [rdi + 192]
    vpsrlq ymm15, ymm11, 20
    vpsllq ymm11, ymm11, 44
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm7, [rdi + 384]
    vpsrlq ymm15, ymm12, 21
    vpsllq ymm12, ymm12, 43
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm8, [rdi + 576]
    vpsrlq ymm15, ymm13, 43
    vpsllq ymm13, ymm13, 21
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm9, [rdi + 768]
    vpsrlq ymm15, ymm14, 50
    vpsllq ymm14, ymm14, 14
    vpor ymm14, ymm14, ymm15
    vpandn ymm0, ymm11, ymm12
    vpxor ymm0, ymm0, ymm10
    vpbroadcastq ymm15, qword ptr [rax + 0]
    vpxor ymm0, ymm0, ymm15
    vmovdqa [rsi + 0], ymm0
    vpandn ymm1, ymm12, ymm13
    vpxor ymm1, ymm1, ymm11
    vmovdqa [rsi + 32], ymm1
    vpandn ymm2, ymm13, ymm14
    vpxor ymm2, ymm2, ymm12
    vmovdqa [rsi + 64], ymm2
    vpandn ymm3, ymm14, ymm10
    vpxor ymm3, ymm3, ymm13
    vmovdqa [rsi + 96], ymm3
    vpandn ymm4, ymm10, ymm11
    vpxor ymm4, ymm4, ymm14
    vmovdqa [rsi + 128], ymm4
    vpxor ymm10, ymm8, [rdi + 96]
    vpsrlq ymm15, ymm10, 36
    vpsllq ymm10, ymm10, 28
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm9, [rdi + 288]
    vpsrlq ymm15, ymm11, 44
    vpsllq ymm11, ymm11, 20
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm5, [rdi + 320]
    vpsrlq ymm15, ymm12, 61
    vpsllq ymm12, ymm12, 3
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm6, [rdi + 512]
    vpsrlq ymm15, ymm13, 19
    vpsllq ymm13, ymm13, 45
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm7, [rdi + 704]
    vpsrlq ymm15, ymm14, 3
    vpsllq ymm14, ymm14, 61
    vpor ymm14, ymm14, ymm15
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rsi + 160], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rsi + 192], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rsi + 224], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rsi + 256], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rsi + 288], ymm15
    vpxor ymm4, ymm4, ymm15
    vpxor ymm10, ymm6, [rdi + 32]
    vpsrlq ymm15, ymm10, 63
    vpaddq ymm10, ymm10, ymm10
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm7, [rdi + 224]
    vpsrlq ymm15, ymm11, 58
    vpsllq ymm11, ymm11, 6
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm8, [rdi + 416]
    vpsrlq ymm15, ymm12, 39
    vpsllq ymm12, ymm12, 25
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm9, [rdi + 608]
    vpshufb ymm13, ymm13, [rip + .Lrotate_8]
    vpxor ymm14, ymm5, [rdi + 640]
    vpsrlq ymm15, ymm14, 46
    vpsllq ymm14, ymm14, 18
    vpor ymm14, ymm14, ymm15
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rsi + 320], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rsi + 352], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rsi + 384], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rsi + 416], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rsi + 448], ymm15
    vpxor ymm4, ymm4, ymm15
    vpxor ymm10, ymm9, [rdi + 128]
    vpsrlq ymm15, ymm10, 37
    vpsllq ymm10, ymm10, 27
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm5, [rdi + 160]
    vpsrlq ymm15, ymm11, 28
    vpsllq ymm11, ymm11, 36
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm6, [rdi + 352]
    vpsrlq ymm15, ymm12, 54
    vpsllq ymm12, ymm12, 10
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm7, [rdi + 544]
    vpsrlq ymm15, ymm13, 49
    vpsllq ymm13, ymm13, 15
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm8, [rdi + 736]
    vpshufb ymm14, ymm14, [rip + .Lrotate_56]
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rsi + 480], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rsi + 512], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rsi + 544], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rsi + 576], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rsi + 608], ymm15
    vpxor ymm4, ymm4, ymm15
    vpxor ymm10, ymm7, [rdi + 64]
    vpsrlq ymm15, ymm10, 2
    vpsllq ymm10, ymm10, 62
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm8, [rdi + 256]
    vpsrlq ymm15, ymm11, 9
    vpsllq ymm11, ymm11, 55
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm9, [rdi + 448]
    vpsrlq ymm15, ymm12, 25
    vpsllq ymm12, ymm12, 39
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm5, [rdi + 480]
    vpsrlq ymm15, ymm13, 23
    vpsllq ymm13, ymm13, 41
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm6, [rdi + 672]
    vpsrlq ymm15, ymm14, 62
    vpsllq ymm14, ymm14, 2
    vpor ymm14, ymm14, ymm15
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rsi + 640], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rsi + 672], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rsi + 704], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rsi + 736], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rsi + 768], ymm15
    vpxor ymm4, ymm4, ymm15
    vpsrlq ymm15, ymm1, 63
    vpaddq ymm5, ymm1, ymm1
    vpor ymm5, ymm5, ymm15
    vpxor ymm5, ymm5, ymm4
    vpsrlq ymm15, ymm2, 63
    vpaddq ymm6, ymm2, ymm2
    vpor ymm6, ymm6, ymm15
    vpxor ymm6, ymm6, ymm0
    vpsrlq ymm15, ymm3, 63
    vpaddq ymm7, ymm3, ymm3
    vpor ymm7, ymm7, ymm15
    vpxor ymm7, ymm7, ymm1
    vpsrlq ymm15, ymm4, 63
    vpaddq ymm8, ymm4, ymm4
    vpor ymm8, ymm8, ymm15
    vpxor ymm8, ymm8, ymm2
    vpsrlq ymm15, ymm0, 63
    vpaddq ymm9, ymm0, ymm0
    vpor ymm9, ymm9, ymm15
    vpxor ymm9, ymm9, ymm3
    vpxor ymm10, ymm5, [rsi + 0]
    vpxor ymm11, ymm6, [rsi + 192]
    vpsrlq ymm15, ymm11, 20
    vpsllq ymm11, ymm11, 44
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm7, [rsi + 384]
    vpsrlq ymm15, ymm12, 21
    vpsllq ymm12, ymm12, 43
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm8, [rsi + 576]
    vpsrlq ymm15, ymm13, 43
    vpsllq ymm13, ymm13, 21
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm9, [rsi + 768]
    vpsrlq ymm15, ymm14, 50
    vpsllq ymm14, ymm14, 14
    vpor ymm14, ymm14, ymm15
    vpandn ymm0, ymm11, ymm12
    vpxor ymm0, ymm0, ymm10
    vpbroadcastq ymm15, qword ptr [rax + 8]
    vpxor ymm0, ymm0, ymm15
    vmovdqa [rdi + 0], ymm0
    vpandn ymm1, ymm12, ymm13
    vpxor ymm1, ymm1, ymm11
    vmovdqa [rdi + 32], ymm1
    vpandn ymm2, ymm13, ymm14
    vpxor ymm2, ymm2, ymm12
    vmovdqa [rdi + 64], ymm2
    vpandn ymm3, ymm14, ymm10
    vpxor ymm3, ymm3, ymm13
    vmovdqa [rdi + 96], ymm3
    vpandn ymm4, ymm10, ymm11
    vpxor ymm4, ymm4, ymm14
    vmovdqa [rdi + 128], ymm4
    vpxor ymm10, ymm8, [rsi + 96]
    vpsrlq ymm15, ymm10, 36
    vpsllq ymm10, ymm10, 28
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm9, [rsi + 288]
    vpsrlq ymm15, ymm11, 44
    vpsllq ymm11, ymm11, 20
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm5, [rsi + 320]
    vpsrlq ymm15, ymm12, 61
    vpsllq ymm12, ymm12, 3
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm6, [rsi + 512]
    vpsrlq ymm15, ymm13, 19
    vpsllq ymm13, ymm13, 45
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm7, [rsi + 704]
    vpsrlq ymm15, ymm14, 3
    vpsllq ymm14, ymm14, 61
    vpor ymm14, ymm14, ymm15
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rdi + 160], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rdi + 192], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rdi + 224], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rdi + 256], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rdi + 288], ymm15
    vpxor ymm4, ymm4, ymm15
    vpxor ymm10, ymm6, [rsi + 32]
    vpsrlq ymm15, ymm10, 63
    vpaddq ymm10, ymm10, ymm10
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm7, [rsi + 224]
    vpsrlq ymm15, ymm11, 58
    vpsllq ymm11, ymm11, 6
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm8, [rsi + 416]
    vpsrlq ymm15, ymm12, 39
    vpsllq ymm12, ymm12, 25
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm9, [rsi + 608]
    vpshufb ymm13, ymm13, [rip + .Lrotate_8]
    vpxor ymm14, ymm5, [rsi + 640]
    vpsrlq ymm15, ymm14, 46
    vpsllq ymm14, ymm14, 18
    vpor ymm14, ymm14, ymm15
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rdi + 320], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rdi + 352], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rdi + 384], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rdi + 416], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rdi + 448], ymm15
    vpxor ymm4, ymm4, ymm15
    vpxor ymm10, ymm9, [rsi + 128]
    vpsrlq ymm15, ymm10, 37
    vpsllq ymm10, ymm10, 27
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm5, [rsi + 160]
    vpsrlq ymm15, ymm11, 28
    vpsllq ymm11, ymm11, 36
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm6, [rsi + 352]
    vpsrlq ymm15, ymm12, 54
    vpsllq ymm12, ymm12, 10
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm7, [rsi + 544]
    vpsrlq ymm15, ymm13, 49
    vpsllq ymm13, ymm13, 15
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm8, [rsi + 736]
    vpshufb ymm14, ymm14, [rip + .Lrotate_56]
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rdi + 480], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rdi + 512], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rdi + 544], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rdi + 576], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rdi + 608], ymm15
    vpxor ymm4, ymm4, ymm15
    vpxor ymm10, ymm7, [rsi + 64]
    vpsrlq ymm15, ymm10, 2
    vpsllq ymm10, ymm10, 62
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm8, [rsi + 256]
    vpsrlq ymm15, ymm11, 9
    vpsllq ymm11, ymm11, 55
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm9, [rsi + 448]
    vpsrlq ymm15, ymm12, 25
    vpsllq ymm12, ymm12, 39
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm5, [rsi + 480]
    vpsrlq ymm15, ymm13, 23
    vpsllq ymm13, ymm13, 41
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm6, [rsi + 672]
    vpsrlq ymm15, ymm14, 62
    vpsllq ymm14, ymm14, 2
    vpor ymm14, ymm14, ymm15
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rdi + 640], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rdi + 672], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rdi + 704], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rdi + 736], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rdi + 768], ymm15
    vpxor ymm4, ymm4, ymm15
    add rax, 16
    cmp rax, rdx
    jne .Ltwo_rounds_x4
    // The copy is as secret as the state.
    vpxor xmm0, xmm0, xmm0
    vmovdqa [rsi + 0], ymm0
    vmovdqa [rsi + 32], ymm0
    vmovdqa [rsi + 64], ymm0
    vmovdqa [rsi + 96], ymm0
    vmovdqa [rsi + 128], ymm0
    vmovdqa [rsi + 160], ymm0
    vmovdqa [rsi + 192], ymm0
    vmovdqa [rsi + 224], ymm0
    vmovdqa [rsi + 256], ymm0
    vmovdqa [rsi + 288], ymm0
    vmovdqa [rsi + 320], ymm0
    vmovdqa [rsi + 352], ymm0
    vmovdqa [rsi + 384], ymm0
    vmovdqa [rsi + 416], ymm0
    vmovdqa [rsi + 448], ymm0
    vmovdqa [rsi + 480], ymm0
    vmovdqa [rsi + 512], ymm0
    vmovdqa [rsi + 544], ymm0
    vmovdqa [rsi + 576], ymm0
    vmovdqa [rsi + 608], ymm0
    vmovdqa [rsi + 640], ymm0
    vmovdqa [rsi + 672], ymm0
    vmovdqa [rsi + 704], ymm0
    vmovdqa [rsi + 736], ymm0
    vmovdqa [rsi + 768], ymm0
    vzeroupper
    leave
    ret
    .balign 32
.Lrotate_8:
    .byte 7, 0, 1, 2, 3, 4, 5, 6, 15, 8, 9, 10, 11, 12, 13, 14, 7, 0, 1, 2, 3, 4, 5, 6, 15, 8, 9, 10, 11, 12, 13, 14
.Lrotate_56:
    .byte 1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8, 1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8
    .balign 8
.Lconstants_x4:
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
.Lconstants_x4_end:
end_function KPQC_SHARED(kpqc_keccak_permute_x4)
