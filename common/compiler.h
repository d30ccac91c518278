// What the code asks of GCC and Clang beyond C11.
#ifndef KPQC_COMPILER_H
#define KPQC_COMPILER_H

// Keeps a function's locals out of its caller's frame, so that phases can share stack.
#define KPQC_NOINLINE __attribute__((noinline))
#define KPQC_INLINE static inline __attribute__((always_inline))
#define KPQC_MUST_CHECK __attribute__((warn_unused_result))

// Goes before a loop of at most 32 turns whose indices should become constants.
#define KPQC_UNROLL _Pragma("GCC unroll 32")
// Goes before a loop that GCC, if it unrolled it, would reorder into long chains and spills.
#define KPQC_ROLLED _Pragma("GCC unroll 1")

// States a bound. Checked only with -DKPQC_DEBUG, as the check branches on secrets.
#ifdef KPQC_DEBUG
#define KPQC_ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define KPQC_ASSERT(condition) ((void)sizeof(condition))
#endif

#endif
