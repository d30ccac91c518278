// Chooses the back end of the shared code, and puts it into every symbol of common/. Objects that
// disagree about it then fail to link, and several back ends can share a program. Even plain C has
// the suffix, because the compiler may use the back end's instructions in it.
//
// A header names each function so:   #define kpqc_wipe KPQC_SHARED(kpqc_wipe)
#ifndef KPQC_BACK_END_H
#define KPQC_BACK_END_H

#define KPQC_JOIN_SUFFIX(name, suffix) name##_##suffix
#define KPQC_WITH_SUFFIX(name, suffix) KPQC_JOIN_SUFFIX(name, suffix)

// An export adds its version and its Keccak. With another export's shared code, its types might
// not fit, and its clearing might not go deep enough.
#ifdef KPQC_EXPORT_TAG
#define KPQC_TAGGED(name) KPQC_WITH_SUFFIX(name, KPQC_EXPORT_TAG)
#else
#define KPQC_TAGGED(name) name
#endif

// Armv7-M and the Main Extension of Armv8-M: a Cortex-M3, M4, M7, M33 or later.
#if defined(__ARM_ARCH_PROFILE) && defined(__thumb2__)
#if __ARM_ARCH_PROFILE == 'M'
#define KPQC_THUMB2_CORTEX_M
#endif
#endif

#if defined(KPQC_SHARED)
// A program has its own copy of the portable code, under a suffix of its choice.
#elif defined(KPQC_SUFFIX)
// From back_end.toml.
#ifdef KPQC_KERNELS_AVX2
#define KPQC_BACK_END_AVX2
#endif
#define KPQC_SHARED(name) KPQC_TAGGED(KPQC_WITH_SUFFIX(name, KPQC_SUFFIX))
#elif defined(KPQC_THUMB2_CORTEX_M) && !defined(KPQC_PORTABLE_KECCAK)
#define KPQC_BACK_END_M4
// See `unaligned` and `park` in m4.inc. Code for no FPU would not clear another's FPU registers.
#if defined(__ARM_FEATURE_UNALIGNED) && defined(__ARM_FP)
#define KPQC_SHARED(name) KPQC_TAGGED(name##_m4)
#elif defined(__ARM_FP)
#define KPQC_SHARED(name) KPQC_TAGGED(name##_m4_aligned)
#elif defined(__ARM_FEATURE_UNALIGNED)
#define KPQC_SHARED(name) KPQC_TAGGED(name##_m4_nofpu)
#else
#define KPQC_SHARED(name) KPQC_TAGGED(name##_m4_nofpu_aligned)
#endif
#else
#define KPQC_SHARED(name) KPQC_TAGGED(name##_portable)
#endif

#endif
