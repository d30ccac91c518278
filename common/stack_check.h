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

// Paints the stack, or with `cleared` reads it and returns the lowest address that was written. One
// function does both, so that its array lies in the same place.
__attribute__((noinline, no_sanitize_address)) static uintptr_t kpqc_visit_stack(size_t room,
                                                                                 bool *cleared) {
    const size_t count = room / sizeof(uint32_t);
    volatile uint32_t *words = (uint32_t *)__builtin_alloca(count * sizeof *words);
    // The compiler must not assume what the array holds.
    __asm__ volatile("" : "+r"(words) : : "memory");
    if (!cleared) {
        for (size_t i = count; i > 0; i--) {
            words[i - 1] = KPQC_STACK_PAINT;
        }
        return 0;
    }
    size_t at = 0;
    while (at < count && words[at] == KPQC_STACK_PAINT) {
        at++;
    }
    const size_t lowest = at;
    while (at < count && words[at] == 0) {
        at++;
    }
    *cleared = lowest > 0 && (count - at) * sizeof *words <= KPQC_UNCLEARED_BYTES;
    return (uintptr_t)&words[lowest];
}

// `room` is how far down to look. It must be more than the call takes, and the stack must have it.
__attribute__((noinline, no_sanitize_address, unused)) static kpqc_stack_report
kpqc_check_stack(int (*call)(void), size_t room) {
    // As a volatile, the call cannot be inlined, and its address tells where this frame is.
    int (*volatile opaque)(void) = call;
    kpqc_stack_report report = {0, 0, false};
    // These two keep the compiler from making a copy of the function for each use.
    bool *volatile painting = NULL, *volatile reading = &report.cleared;
    kpqc_visit_stack(room, painting);
    report.status = opaque();
    report.used = (uintptr_t)&opaque - kpqc_visit_stack(room, reading);
    return report;
}

#endif
