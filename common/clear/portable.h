// clear.h for any other processor whose stack grows downwards. The compiler clears the registers.
#ifndef KPQC_CLEAR_PORTABLE_H
#define KPQC_CLEAR_PORTABLE_H

#include <stddef.h>
#include <stdint.h>

#include "../compiler.h"

// Clang accepts the attribute for every processor, and ignores it for most.
#if __has_attribute(zero_call_used_regs) && (!defined(__clang__) || defined(__i386__))
#define KPQC_ZERO_REGISTERS __attribute__((zero_call_used_regs("all")))
#elif defined(KPQC_LEAVE_REGISTERS)
#define KPQC_ZERO_REGISTERS
#else
#error "only GCC 11 or later can clear this processor's registers; see KPQC_LEAVE_REGISTERS"
#endif

// A function may leave gaps in its frame unwritten. The call starts this far down, so that it puts
// no secret where the clearing function will have its own.
#define KPQC_CLEARING_FRAME_BYTES 256

// Keeps an array of variable length from becoming a fixed part of the frame.
KPQC_INLINE size_t kpqc_unknown_length(size_t length) {
    __asm__ volatile("" : "+r"(length));
    return length;
}

// It returns nothing, as a register that holds a result is left as it is.
static KPQC_NOINLINE KPQC_ZERO_REGISTERS void kpqc_clear_below(size_t bytes) {
    size_t words = (bytes + 2 * KPQC_CLEARING_FRAME_BYTES) / sizeof(uintptr_t);
    volatile uintptr_t *const stack = __builtin_alloca(words * sizeof(uintptr_t));
    while (words > 0) {
        stack[--words] = 0;
    }
}

#define KPQC_CALL_AND_CLEAR(status, call, bytes)                                                   \
    do {                                                                                           \
        _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wvla\"") {               \
            char kpqc_gap[kpqc_unknown_length(KPQC_CLEARING_FRAME_BYTES)];                         \
            (status) = (call);                                                                     \
            __asm__ volatile("" : : "r"(kpqc_gap) : "memory");                                     \
        }                                                                                          \
        _Pragma("GCC diagnostic pop") kpqc_clear_below(bytes);                                     \
    } while (0)

#endif
