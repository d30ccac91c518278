// Tells how much stack a call takes in this build, and whether its clearing went deep enough.
// It is for a test program: nothing else may write below the caller meanwhile, so mask interrupts
// that share the stack.
#ifndef KPQC_STACK_CHECK_H
#define KPQC_STACK_CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KPQC_STACK_PAINT 0xA5C3E187u
// The frames above the cleared stack: those of `call` and of the public function.
#define KPQC_UNCLEARED_BYTES (64 * sizeof(void *))

typedef struct {
    int status;   // of the call
    size_t used;  // bytes, with the clearing
    bool cleared; // if not, `used` will do as KPQC_CLEAR_STACK_BYTES
} kpqc_stack_report;

// Returns the lowest address that it has painted.
__attribute__((noinline, no_sanitize_address)) static uintptr_t kpqc_paint_stack(size_t count) {
    volatile uint32_t *const words = (uint32_t *)__builtin_alloca(count * sizeof *words);
    for (size_t i = count; i > 0; i--) {
        words[i - 1] = KPQC_STACK_PAINT;
    }
    // The compiler must not know that the address outlives the array.
    uintptr_t bottom = (uintptr_t)words;
    __asm__ volatile("" : "+r"(bottom) : : "memory");
    return bottom;
}

// `room` is how far down to look. It must be more than the call takes, and the stack must have it.
__attribute__((noinline, no_sanitize_address, unused)) static kpqc_stack_report
kpqc_check_stack(int (*call)(void), size_t room) {
    // As a volatile, the call cannot be inlined, and its address tells where this frame is.
    int (*volatile opaque)(void) = call;
    const size_t count = room / sizeof(uint32_t);
    // It is read where it lies, below the stack pointer. Allocating it again would spoil it, as
    // the probes of -fstack-clash-protection may write.
    const volatile uint32_t *const words = (const volatile uint32_t *)kpqc_paint_stack(count);
    kpqc_stack_report report = {opaque(), 0, false};
    size_t at = 0;
    while (at < count && words[at] == KPQC_STACK_PAINT) {
        at++;
    }
    const size_t lowest = at;
    while (at < count && words[at] == 0) {
        at++;
    }
    report.cleared = lowest > 0 && (count - at) * sizeof *words <= KPQC_UNCLEARED_BYTES;
    report.used = (uintptr_t)&opaque - (uintptr_t)&words[lowest];
    return report;
}

#endif
