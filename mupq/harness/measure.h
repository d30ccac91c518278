// Times one call and finds its stack and heap peaks. Overheads are reported, not subtracted:
// the driver learns them from the calibration functions.
#ifndef KPQC_HARNESS_MEASURE_H
#define KPQC_HARNESS_MEASURE_H

#include <stdbool.h>
#include <stdint.h>

#include "adapter.h"

typedef struct {
    int status;
    uint64_t cycles; // without the time inside kpqc_randombytes
    uint32_t random_calls;
    uint64_t hash_cycles; // 0, like hash_calls, unless built with KPQC_TIME_HASHING
    uint32_t hash_calls;
    uint32_t stack_bytes; // 0 unless asked for
    uint32_t heap_bytes;
} measurement;

measurement measure(adapter_function function, call_arguments *arguments, bool mark_stack);

// Doing nothing, filling the plain buffer from kpqc_randombytes, and hashing nothing.
#define CALIBRATION_COUNT 3
extern const adapter_function calibration_functions[CALIBRATION_COUNT];

#endif
