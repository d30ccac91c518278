// clear.h for x86-64. The C library picks its memcpy by the processor, not by our flags, so the
// registers to clear are all that the system has switched on.
#ifndef KPQC_CLEAR_X86_64_H
#define KPQC_CLEAR_X86_64_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "../compiler.h"

// Bits of the register XCR0.
#define KPQC_STATE_AVX 0x04
#define KPQC_STATE_AVX512 0x80

#define KPQC_XMM_REGISTERS                                                                         \
    "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10",       \
        "xmm11", "xmm12", "xmm13", "xmm14", "xmm15"

#ifdef __AVX512F__
#define KPQC_AVX512_REGISTERS                                                                      \
    "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",      \
        "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5",  \
        "k6", "k7"
#else
#define KPQC_AVX512_REGISTERS "memory" // the compiler neither knows nor uses them
#endif

#ifdef __AVX__
#define KPQC_ZERO_VECTOR "vpxor %%xmm0, %%xmm0, %%xmm0\n"
#define KPQC_STORE_128_ZEROS ".irp at, 96, 64, 32, 0\n vmovdqa %%ymm0, \\at(%%rsp)\n .endr\n"

KPQC_INLINE bool kpqc_has_xcr0(void) {
    return true;
}
#else
#define KPQC_ZERO_VECTOR "xorps %%xmm0, %%xmm0\n"
#define KPQC_STORE_128_ZEROS                                                                       \
    ".irp at, 112, 96, 80, 64, 48, 32, 16, 0\n movaps %%xmm0, \\at(%%rsp)\n .endr\n"

// The answer is kept, as CPUID takes microseconds in a virtual machine.
KPQC_INLINE bool kpqc_has_xcr0(void) {
    enum { UNKNOWN, ABSENT, PRESENT, OSXSAVE = 1 << 27 };
    static uint8_t kept;
    uint8_t answer = __atomic_load_n(&kept, __ATOMIC_RELAXED);
    if (answer == UNKNOWN) {
        uint32_t leaf = 1, features;
        __asm__("cpuid" : "+a"(leaf), "=c"(features) : : "rbx", "rdx");
        answer = features & OSXSAVE ? PRESENT : ABSENT;
        __atomic_store_n(&kept, answer, __ATOMIC_RELAXED);
    }
    return answer == PRESENT;
}
#endif

KPQC_INLINE void kpqc_clear_vectors(void) {
    uint32_t state = 0;
    if (kpqc_has_xcr0()) {
        __asm__ volatile("xgetbv" : "=a"(state) : "c"(0) : "rdx");
    }
    if (state & KPQC_STATE_AVX) {
        __asm__ volatile("vzeroall" : : : KPQC_XMM_REGISTERS);
    } else {
        __asm__ volatile(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
                         "xorps %%xmm\\n, %%xmm\\n\n"
                         ".endr"
                         :
                         :
                         : KPQC_XMM_REGISTERS);
    }
    if (state & KPQC_STATE_AVX512) {
        // VMOVQ zeroes all 512 bits, and unlike a wide instruction it slows no clock.
        __asm__ volatile(".irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                         "vmovq %%xmm0, %%xmm\\n\n"
                         ".endr\n"
                         ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
                         "kxorw %%k\\n, %%k\\n, %%k\\n\n"
                         ".endr"
                         :
                         :
                         : KPQC_AVX512_REGISTERS);
    }
}

// The caller has made a call, so it keeps nothing in the red zone. Naming its frame makes it keep
// a frame pointer, by which a debugger can unwind while the stack pointer is away.
KPQC_INLINE int kpqc_clear_after(int status, size_t bytes) {
    kpqc_clear_vectors();
    uint64_t end = bytes;
    __asm__ volatile("" : : "r"(__builtin_frame_address(0)));
    __asm__ volatile(KPQC_ZERO_VECTOR
                     "mov %%rsp, %%rdx\n"
                     "neg %1\n"
                     "add %%rsp, %1\n"
                     "lea 128(%1), %%rsi\n"
                     "1: pushq $0\n" // to a multiple of 32
                     "test $31, %%spl\n"
                     "jnz 1b\n"
                     "jmp 3f\n"
                     "2: add $-128, %%rsp\n" KPQC_STORE_128_ZEROS "3: cmp %%rsi, %%rsp\n"
                     "jae 2b\n"
                     "jmp 5f\n"
                     "4: pushq $0\n"
                     "5: cmp %1, %%rsp\n"
                     "ja 4b\n"
                     "mov %%rdx, %%rsp\n"
                     "mov %%eax, %%eax\n" // an int leaves the upper half open
                     ".irp name, ecx, edx, esi, edi, r8d, r9d, r10d, r11d\n"
                     "sub %%\\name, %%\\name\n" // which, unlike XOR, sets every flag
                     ".endr"
                     : "+a"(status), "+c"(end)
                     :
                     : "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "xmm0", "cc", "memory");
    return status;
}

#define KPQC_CALL_AND_CLEAR(status, call, bytes) ((status) = kpqc_clear_after(call, bytes))

#endif
