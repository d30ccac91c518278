// Tells at run time whether this back end may run. An export that chooses includes it in a file
// without the back end's flags. For a target that cannot have the back end, it defines nothing.
#ifndef KPQC_AVX2_CHOICE_H
#define KPQC_AVX2_CHOICE_H

#if defined(__x86_64__) && __SIZEOF_POINTER__ == 8 && (defined(__ELF__) || defined(__APPLE__))
#define KPQC_HAS_CHOICE

#include <cpuid.h>
#include <stdbool.h>
#include <stdint.h>

// A word of features has ECX of CPUID's leaf 1 in its lower half, and EBX of leaf 7 in its upper.
#define KPQC_LEAF_1(bits) ((uint64_t)(bits))
#define KPQC_LEAF_7(bits) ((uint64_t)(bits) << 32)
#define KPQC_CPU_KNOWN KPQC_LEAF_1(1 << 16) // a reserved bit

// By their names in back_end.toml. -mavx2 lets the compiler use the older extensions too.
#define KPQC_CPU_AVX2                                                                              \
    (KPQC_LEAF_7(bit_AVX2) |                                                                       \
     KPQC_LEAF_1(bit_AVX | bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT))
#define KPQC_CPU_BMI1 KPQC_LEAF_7(bit_BMI)
#define KPQC_CPU_BMI2 KPQC_LEAF_7(bit_BMI2)
#define KPQC_CPU_AES KPQC_LEAF_1(bit_AES)
#define KPQC_CPU_PCLMULQDQ KPQC_LEAF_1(bit_PCLMUL)

// None, unless the system saves the vector registers. XGETBV itself faults without OSXSAVE.
__attribute__((noinline, unused)) static uint64_t kpqc_cpu_features(void) {
    const uint32_t xmm_and_ymm = 0x06;
    uint32_t leaf_1, leaf_7, saved, a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &leaf_1, &d) || !(leaf_1 & bit_OSXSAVE) ||
        !__get_cpuid_count(7, 0, &a, &leaf_7, &c, &d)) {
        return 0;
    }
    __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "rdx");
    return (saved & xmm_and_ymm) == xmm_and_ymm ? KPQC_LEAF_1(leaf_1) | KPQC_LEAF_7(leaf_7) : 0;
}

// The answer is kept, as CPUID takes microseconds in a virtual machine. Threads that race to ask
// first all store the same word.
__attribute__((unused)) static inline bool kpqc_cpu_has(uint64_t wanted) {
    static uint64_t kept;
    uint64_t features = __atomic_load_n(&kept, __ATOMIC_RELAXED);
    if (features == 0) {
        features = kpqc_cpu_features() | KPQC_CPU_KNOWN;
        __atomic_store_n(&kept, features, __ATOMIC_RELAXED);
    }
    return (features & wanted) == wanted;
}

#endif
#endif
