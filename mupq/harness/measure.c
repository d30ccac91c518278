#include "measure.h"

#include "entropy.h"
#include "hal.h"
#include "heap.h"
#include "randombytes.h"

#define PAINT 0xA5C3E187u
// Less may be the error of the kernel's accounts.
#define LEAST_LOST_CYCLES 100000

static measurement current;
static uint64_t random_cycles, hashing_began;

int hal_on_randombytes(uint8_t *out, size_t length) {
    const uint64_t began = hal_cycles();
    const int status = entropy_draw(out, length);
    current.random_calls++;
    random_cycles += hal_cycles() - began;
    return status;
}

__attribute__((noinline)) void kpqc_hashing_begin(void) {
    hashing_began = hal_cycles();
}

__attribute__((noinline)) void kpqc_hashing_end(void) {
    current.hash_cycles += hal_cycles() - hashing_began;
    current.hash_calls++;
}

// Searches from the far end, so that an unwritten gap in a frame cannot end the search.
static uint32_t *lowest_mark(uint32_t *bottom, const uint32_t *top) {
    while (bottom + 8 <= top && ((bottom[0] ^ PAINT) | (bottom[1] ^ PAINT) | (bottom[2] ^ PAINT) |
                                 (bottom[3] ^ PAINT) | (bottom[4] ^ PAINT) | (bottom[5] ^ PAINT) |
                                 (bottom[6] ^ PAINT) | (bottom[7] ^ PAINT)) == 0) {
        bottom += 8;
    }
    while (bottom < top && *bottom == PAINT) {
        bottom++;
    }
    return bottom;
}

measurement measure(adapter_function function, call_arguments *arguments, bool mark_stack) {
    static uint32_t *paint_ends; // all below is known to be painted; NULL if nothing is
    const hal_region stack = hal_scheme_stack();
    uint32_t *bottom = (void *)stack.start;
    uint32_t *top = bottom + stack.size / sizeof *bottom;
    if (mark_stack) {
        for (uint32_t *word = paint_ends ? paint_ends : bottom; word < top; word++) {
            *word = PAINT;
        }
    }
    current = (measurement){0};
    random_cycles = 0;
    heap_restart_peak();

    const uint64_t busy_before = hal_busy_cycles();
    const uint64_t began = hal_cycles();
    const int status = hal_call_on_stack(function, arguments, top);
    current.cycles = hal_cycles() - began - random_cycles;
    // Time that went to another process is not the scheme's. A hashing share needs both its parts
    // from one clock.
    const uint64_t busy = hal_busy_cycles() - busy_before;
    if (busy != 0 && busy + LEAST_LOST_CYCLES < current.cycles && current.hash_calls == 0) {
        current.cycles = busy;
    }

    current.status = status;
    current.heap_bytes = (uint32_t)heap_peak();
    paint_ends = mark_stack ? lowest_mark(bottom, top) : NULL;
    current.stack_bytes = mark_stack ? (uint32_t)((size_t)(top - paint_ends) * sizeof *top) : 0;
    return current;
}

static int do_nothing(void *arguments) {
    (void)arguments;
    return 0;
}

static int draw(void *arguments) {
    const call_arguments *call = arguments;
    return kpqc_randombytes(call->buffer[BUFFER_PLAIN], call->length[BUFFER_PLAIN]);
}

static int hash_nothing(void *arguments) {
    (void)arguments;
    kpqc_hashing_begin();
    kpqc_hashing_end();
    return 0;
}

const adapter_function calibration_functions[CALIBRATION_COUNT] = {do_nothing, draw, hash_nothing};
