// Picks a kernel's version for a family's kernels.h, by the processors that have a tuned one:
//
//     #define ntt ON_BOTH(ntt)    is ntt_m4, ntt_avx2 or ntt_portable, under the set's prefix
#ifndef KPQC_KERNEL_CHOICE_H
#define KPQC_KERNEL_CHOICE_H

#include "namespace.h"

#define PORTABLE(name) KPQC_NAME(name##_portable)

#if defined(KPQC_KERNELS_M4)
#define ON_M4(name) KPQC_NAME(name##_m4)
#define ON_AVX2(name) KPQC_NAME(name##_portable)
#define ON_BOTH(name) KPQC_NAME(name##_m4)
#elif defined(KPQC_KERNELS_AVX2)
#define ON_M4(name) KPQC_NAME(name##_portable)
#define ON_AVX2(name) KPQC_NAME(name##_avx2)
#define ON_BOTH(name) KPQC_NAME(name##_avx2)
#else
#define ON_M4(name) KPQC_NAME(name##_portable)
#define ON_AVX2(name) KPQC_NAME(name##_portable)
#define ON_BOTH(name) KPQC_NAME(name##_portable)
#endif

#endif
