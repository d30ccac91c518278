// Chooses the back end of the shared code, and puts it into every symbol of common/. Objects that
// disagree about it then fail to link, and several back ends can share a program. Even plain C has
// the suffix, because the compiler may use the back end's instructions in it.
//
// A header names each function so:   #define kpqc_wipe KPQC_SHARED(kpqc_wipe)
#ifndef KPQC_BACK_END_H
#define KPQC_BACK_END_H

#define KPQC_JOIN_SUFFIX(name, suffix) name##_##suffix
#define KPQC_WITH_SUFFIX(name, suffix) KPQC_JOIN_SUFFIX(name, suffix)

// An export with a Keccak that takes more stack keeps its shared code to itself, as another export
// would not clear deeply enough after it.
#ifdef KPQC_KECCAK_TAG
#define KPQC_TAGGED(name) KPQC_WITH_SUFFIX(name, KPQC_KECCAK_TAG)
#else
#define KPQC_TAGGED(name) name
#endif

#if defined(KPQC_SHARED)
// A program has its own copy of the portable code, under a suffix of its choice.
#elif defined(KPQC_SUFFIX)
// From back_end.toml.
#ifdef KPQC_KERNELS_AVX2
#define KPQC_BACK_END_AVX2
#endif
#define KPQC_SHARED(name) KPQC_WITH_SUFFIX(name, KPQC_SUFFIX)
#elif defined(__ARM_ARCH_7EM__) && defined(__ARM_FP) && !defined(KPQC_PORTABLE_KECCAK)
#define KPQC_BACK_END_M4
#ifdef __ARM_FEATURE_UNALIGNED
#define KPQC_SHARED(name) KPQC_TAGGED(name##_m4)
#else
#define KPQC_SHARED(name) KPQC_TAGGED(name##_m4_aligned) // see `unaligned` in m4.inc
#endif
#else
#define KPQC_SHARED(name) KPQC_TAGGED(name##_portable)
#endif

#endif
