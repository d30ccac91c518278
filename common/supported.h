// Stops a build that could not give right answers, and says why. Every exported source includes it.
#ifndef KPQC_SUPPORTED_H
#define KPQC_SUPPORTED_H

#if !defined(__GNUC__) && !defined(__clang__)
#error "this code needs GCC or Clang, for their inline assembly and attributes"
#elif __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "this code needs a little-endian processor: it reads byte strings as words"
#elif __SIZEOF_INT__ < 4 || __SIZEOF_POINTER__ < 4
#error "this code needs an int and pointers of at least 32 bits"

#elif defined(KPQC_KERNELS_AVX2)
#if defined(_WIN32) || defined(__CYGWIN__)
#error "avx2 has assembly for the System V calling convention, not that of Windows: export clean"
#elif !defined(__x86_64__) || __SIZEOF_POINTER__ != 8
#error "avx2 needs x86-64 with 64-bit pointers: export clean"
#elif !defined(__ELF__) && !defined(__APPLE__)
#error "avx2 has assembly for ELF and Mach-O only: export clean"
#elif !defined(__ASSEMBLER__) && !(defined(__AVX2__) && defined(__BMI__) && defined(__BMI2__) &&   \
                                   defined(__AES__) && defined(__PCLMUL__))
#error "avx2 needs -mavx2 -mbmi -mbmi2 -maes -mpclmul"
#endif

#elif defined(KPQC_KERNELS_M4)
#if !defined(__ARM_FEATURE_DSP) || __ARM_ARCH_PROFILE != 'M'
#error "this assembly needs a Cortex-M4, M7 or M33 with the DSP extension: export clean or lowstack"
#endif
#endif

#endif
