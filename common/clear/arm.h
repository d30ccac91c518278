// clear.h for 32-bit Arm. The instructions are those of a Cortex-M0, which every other core has.
#ifndef KPQC_CLEAR_ARM_H
#define KPQC_CLEAR_ARM_H

#include <stddef.h>

#include "../compiler.h"

// Besides N, Z, C and V, saturation and the SIMD instructions set flags.
#if defined(__ARM_FEATURE_SIMD32) || (defined(__ARM_FEATURE_DSP) && __ARM_ARCH_PROFILE == 'M')
#define KPQC_CLEAR_FLAGS "msr APSR_nzcvqg, r1"
#elif defined(__ARM_FEATURE_QBIT)
#define KPQC_CLEAR_FLAGS "msr APSR_nzcvq, r1"
#else
#define KPQC_CLEAR_FLAGS "cmp r1, r1"
#endif

KPQC_INLINE void kpqc_clear_fpu(void) {
#if defined(__ARM_FP) || defined(__ARM_FEATURE_MVE)
    __asm__ volatile(".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
                     "vmov d\\n, %0, %0\n"
                     ".endr\n"
#ifdef __ARM_FEATURE_MVE
                     "vmsr p0, %0\n"
#endif
#ifdef __ARM_NEON
                     ".irp n, 8, 9, 10, 11, 12, 13, 14, 15\n"
                     "vmov.i32 q\\n, #0\n"
                     ".endr\n"
#endif
                     :
                     : "r"(0)
                     : "d0", "d1", "d2", "d3", "d4", "d5", "d6", "d7",
#ifdef __ARM_NEON
                       "q8", "q9", "q10", "q11", "q12", "q13", "q14", "q15",
#endif
                       "memory");
#endif
}

// The result passes through r0, so that no other register has to hold it.
KPQC_INLINE int kpqc_clear_after(int status, size_t bytes) {
    kpqc_clear_fpu();
    register int result __asm__("r0") = status;
    __asm__ volatile(".syntax unified\n"
                     "movs r1, #0\n"
                     "movs r2, #0\n"
                     "movs r3, #0\n"
                     "mov lr, r1\n"
                     "mov r12, sp\n"
                     "b 2f\n"
                     "1:\n"
                     ".rept 8\n"
                     "push {r1, r2, r3, lr}\n"
                     ".endr\n"
                     "2: subs %1, #128\n"
                     "bgt 1b\n"
                     "adds %1, #128\n"
                     "3: push {r1, r2, r3, lr}\n"
                     "subs %1, #16\n"
                     "bgt 3b\n"
                     "mov sp, r12\n"
                     "mov r12, r1\n" KPQC_CLEAR_FLAGS
                     : "+r"(result), "+l"(bytes)
                     :
                     : "r1", "r2", "r3", "r12", "lr", "cc", "memory");
    return result;
}

#define KPQC_CALL_AND_CLEAR(status, call, bytes) ((status) = kpqc_clear_after(call, bytes))

#endif
