// clear.h for aarch64.
#ifndef KPQC_CLEAR_AARCH64_H
#define KPQC_CLEAR_AARCH64_H

#include <stddef.h>
#include <stdint.h>

#include "../compiler.h"

// What a call may change, though it may also be the caller's: the sticky flags of FPSR, and x18,
// which is a scratch register or the pointer of a shadow stack. Both get their old values back.
typedef struct {
    uint64_t fpsr, x18;
} kpqc_kept_registers;

// These systems own x18.
#if defined(__APPLE__) || defined(_WIN32)
#define KPQC_RESTORE_X18 ""
#else
#define KPQC_RESTORE_X18 "mov x18, x3\n"
#endif

KPQC_INLINE kpqc_kept_registers kpqc_keep_registers(void) {
    kpqc_kept_registers kept;
    __asm__ volatile("mov %1, x18\n mrs %0, fpsr" : "=r"(kept.fpsr), "=r"(kept.x18) : : "memory");
    return kept;
}

// A write to a vector register zeroes the rest of it, that of SVE included. Only the lower halves
// of v8 to v15 are the caller's.
KPQC_INLINE int kpqc_clear_after(int status, size_t bytes, kpqc_kept_registers kept) {
    register int result __asm__("x0") = status;
    register uint64_t left __asm__("x1") = bytes;
    register uint64_t fpsr __asm__("x2") = kept.fpsr;
    register uint64_t x18 __asm__("x3") = kept.x18;
    __asm__ volatile(".irp n, 0,1,2,3,4,5,6,7, 16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
                     "movi v\\n\\().16b, #0\n"
                     ".endr\n"
                     ".irp n, 8, 9, 10, 11, 12, 13, 14, 15\n"
                     "fmov d\\n, d\\n\n"
                     ".endr\n"
#if defined(__ARM_FEATURE_SVE) && defined(__linux__)
                     ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
                     "pfalse p\\n\\().b\n"
                     ".endr\n"
#endif
                     "msr fpsr, x2\n" KPQC_RESTORE_X18 "mov x4, sp\n"
                     "b 2f\n"
                     "1: stp q0, q0, [sp, #-64]!\n"
                     "stp q0, q0, [sp, #32]\n"
                     "2: subs x1, x1, #64\n"
                     "b.gt 1b\n"
                     "add x1, x1, #64\n"
                     "3: str q0, [sp, #-16]!\n"
                     "subs x1, x1, #16\n"
                     "b.gt 3b\n"
                     "mov sp, x4\n"
                     "mov w0, w0\n" // an int leaves the upper half open
                     ".irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17\n"
                     "mov x\\n, #0\n"
                     ".endr"
                     : "+r"(result), "+r"(left), "+r"(fpsr), "+r"(x18)
                     :
                     : "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15",
                       "x16", "x17", "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v16", "v17",
                       "v18", "v19", "v20", "v21", "v22", "v23", "v24", "v25", "v26", "v27", "v28",
                       "v29", "v30", "v31", "cc", "memory");
    return result;
}

#define KPQC_CALL_AND_CLEAR(status, call, bytes)                                                   \
    do {                                                                                           \
        const kpqc_kept_registers kpqc_kept = kpqc_keep_registers();                               \
        (status) = kpqc_clear_after(call, bytes, kpqc_kept);                                       \
    } while (0)

#endif
