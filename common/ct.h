// Constant-time helpers. A mask is 0 or 0xFFFFFFFF. Lengths are always public.
#ifndef KPQC_CT_H
#define KPQC_CT_H

#include <stddef.h>
#include <stdint.h>

#include "back_end.h"
#include "compiler.h"

#define kpqc_ct_mask_differ KPQC_SHARED(kpqc_ct_mask_differ)
#define kpqc_ct_copy_if KPQC_SHARED(kpqc_ct_copy_if)
#define kpqc_wipe KPQC_SHARED(kpqc_wipe)

// Marks secret-derived bytes as safe to branch on. Each use says why. It does nothing except
// with -DKPQC_VALGRIND, where Memcheck's "undefined" stands for "secret", and with
// -DKPQC_FOLLOW_SECRETS, where the simulator looks for PLI, a hint that the Cortex-M4 ignores.
#ifdef KPQC_VALGRIND
#include <valgrind/memcheck.h>
#define KPQC_DECLASSIFY(address, length) ((void)VALGRIND_MAKE_MEM_DEFINED(address, length))
#elif defined(KPQC_FOLLOW_SECRETS)
#define KPQC_DECLASSIFY(address, length)                                                           \
    __asm__ volatile("pli [%0, %1]" : : "r"(address), "r"((size_t)(length)) : "memory")
#else
#define KPQC_DECLASSIFY(address, length) ((void)(address), (void)(length))
#endif

// Hides a value from the optimiser, which would turn a known mask back into a branch.
KPQC_INLINE uint32_t kpqc_ct_barrier(uint32_t value) {
    __asm__("" : "+r"(value));
    return value;
}

KPQC_INLINE uint64_t kpqc_ct_barrier64(uint64_t value) {
    __asm__("" : "+r"(value));
    return value;
}

// 0 or 1: the top bit of a uint32_t, such as a borrow, and a < b for values below 2^31. Clang makes
// a comparison of either, which is a branch on a core that has only Thumb-1, like the Cortex-M0.
// Elsewhere a barrier would keep loops from vectorising.
#if defined(__thumb__) && __ARM_ARCH_ISA_THUMB == 1
#define KPQC_CT_TOP_BIT(value) kpqc_ct_barrier(kpqc_ct_barrier(value) >> 31)
#define KPQC_CT_BELOW(a, b) KPQC_CT_TOP_BIT((a) - (b))
#else
#define KPQC_CT_TOP_BIT(value) ((value) >> 31)
#define KPQC_CT_BELOW(a, b) ((a) < (b))
#endif

KPQC_INLINE uint32_t kpqc_ct_mask_negative(int32_t value) {
    return kpqc_ct_barrier(0u - (kpqc_ct_barrier((uint32_t)value) >> 31));
}

KPQC_INLINE uint32_t kpqc_ct_mask_nonzero(uint32_t value) {
    return kpqc_ct_mask_negative((int32_t)(value | (0u - value)));
}

// Returns `when_set` for a mask of ones, and `when_clear` for a mask of zeros.
KPQC_INLINE uint32_t kpqc_ct_select(uint32_t mask, uint32_t when_set, uint32_t when_clear) {
    return when_clear ^ (kpqc_ct_barrier(mask) & (when_set ^ when_clear));
}

// Returns a mask of ones when the strings differ.
uint32_t kpqc_ct_mask_differ(const uint8_t *a, const uint8_t *b, size_t length);

// Copies `in` to `out` for a mask of ones, and rewrites `out` unchanged for a mask of zeros.
void kpqc_ct_copy_if(uint32_t mask, uint8_t *out, const uint8_t *in, size_t length);

// Zeroes memory, even if it is never read again.
void kpqc_wipe(void *secret, size_t length);

#endif
