// What a platform gives the harness. Every wait in it is bounded.
#ifndef KPQC_HAL_H
#define KPQC_HAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *start;
    size_t size;
} hal_region;

typedef enum {
    HAL_FAULT_CRASH = 1,
    HAL_FAULT_STACK_OVERFLOW = 2,
    HAL_FAULT_HEAP_EXHAUSTED = 3,
} hal_fault_kind;

typedef struct {
    hal_fault_kind kind;
    uint32_t status;   // CFSR on a Cortex-M, the signal number on a host
    uintptr_t pc;      // 0 if unknown
    uintptr_t address; // of the access, 0 if unknown
} hal_fault;

// Returns NULL, or what is wrong with the platform. The serial link works either way.
const char *hal_init(void);

// DBGMCU_IDCODE on an STM32, corrected for errata, and 0 where there is no such thing.
uint32_t hal_chip_id(void);

// "dwt", "perf", "tsc", "cntvct", "instructions" or "none", and its rate if it tells time.
const char *hal_counter_name(void);
uint64_t hal_counter_hz(void);
// Ordered against the code around it. Does not wrap in practice.
uint64_t hal_cycles(void);
// In the same unit, the time for which the program has had the core; 0 where it never loses the
// core, or where the counter then stands still.
uint64_t hal_busy_cycles(void);
// False if the counter has stopped or lost time since the mark was taken, where that can be told.
uint32_t hal_counter_mark(void);
bool hal_counter_ran_since(uint32_t mark);

// Returns a byte, or -1 if none has come. A board should not wait, as its probe may have a command.
// Output may be held back until the next read waits.
int hal_read(void);
void hal_write(uint8_t byte);

// Up to 256 bytes from the platform's own generator. Returns 0, or -1 if it fails.
int hal_random(uint8_t *out, size_t length);

// Room for the caller's buffers, aligned to 8 bytes or more.
hal_region hal_arena(void);

// The most that the allocator has taken of the heap, its overhead included; 0 where that is
// unknown.
size_t hal_heap_taken(void);

// The scheme has a stack of its own, with no usable memory below it.
hal_region hal_scheme_stack(void);
int hal_call_on_stack(int (*function)(void *), void *argument, void *stack_top);

// The program supplies these two. The HAL's kpqc_randombytes, which only code on the scheme's stack
// may call, runs hal_on_randombytes on the main stack, so that it leaves no mark on the scheme's.
int hal_on_randombytes(uint8_t *out, size_t length);
_Noreturn void hal_on_fault(const hal_fault *fault);

#endif
