// The part of the HAL that is the same on every Cortex-M: stack guard and memory regions.
#include "board.h"
#include "hal.h"

#define MPU_CTRL REGISTER(0xE000ED94)
#define MPU_CTRL_ENABLE BIT(0)
#define MPU_CTRL_PRIVDEFENA BIT(2)
#define MPU_RNR REGISTER(0xE000ED98)
#define MPU_RBAR REGISTER(0xE000ED9C)
#define MPU_RASR REGISTER(0xE000EDA0)
#define MPU_RASR_ENABLE BIT(0)
#define MPU_RASR_XN BIT(28)
#define MPU_RLAR REGISTER(0xE000EDA0) // Armv8-M has it in place of RASR
#define MPU_RLAR_ENABLE BIT(0)
#define MPU_RLAR_GRAIN 32

// From sections.ld.
extern uint8_t hal_stack_start[], hal_stack_end[], hal_arena_start[], hal_arena_end[];
extern uint8_t hal_heap_start[], hal_heap_end[];

// The scheme's stack starts at the bottom of RAM. Forbidding all that lies below catches even a
// frame that leaps far enough to reach the boot ROM.
#if __ARM_ARCH_ISA_THUMB == 1

// A Cortex-M0 has no MPU, and relies on the bus to refuse those addresses.
static void guard_stack(void) {}

#else

static void guard_stack(void) {
#if __ARM_ARCH >= 8
    // No region of Armv8-M can forbid reading, but an address that lies in two of them faults.
    for (uint32_t region = 0; region < 2; region++) {
        MPU_RNR = region;
        MPU_RBAR = (uintptr_t)hal_stack_start - BIT(BOARD_GUARD_SHIFT);
        MPU_RLAR = ((uintptr_t)hal_stack_start - MPU_RLAR_GRAIN) | MPU_RLAR_ENABLE;
    }
#else
    MPU_RNR = 0;
    MPU_RBAR = (uintptr_t)hal_stack_start - BIT(BOARD_GUARD_SHIFT);
    MPU_RASR = MPU_RASR_XN | (BOARD_GUARD_SHIFT - 1) << 1 | MPU_RASR_ENABLE;
#endif
    MPU_CTRL = MPU_CTRL_PRIVDEFENA | MPU_CTRL_ENABLE;
    board_synchronise();
}

#endif

const char *hal_init(void) {
    guard_stack();
    return board_init();
}

static hal_region between(uint8_t *start, const uint8_t *end) {
    return (hal_region){start, (uintptr_t)end - (uintptr_t)start};
}

uint64_t hal_busy_cycles(void) {
    return 0;
}

// For a board whose counter has no second one to be held against. dwt.c has its own.
__attribute__((weak)) uint32_t hal_counter_mark(void) {
    return 0;
}

__attribute__((weak)) bool hal_counter_ran_since(uint32_t mark) {
    (void)mark;
    return true;
}

hal_region hal_arena(void) {
    return between(hal_arena_start, hal_arena_end);
}

hal_region hal_scheme_stack(void) {
    return between(hal_stack_start, hal_stack_end);
}

static ptrdiff_t heap_used, most_heap_used;

size_t hal_heap_taken(void) {
    return (size_t)most_heap_used;
}

// Gives newlib's malloc its memory. Linked only if a scheme allocates.
void *_sbrk(ptrdiff_t increment) {
    if (increment > (ptrdiff_t)between(hal_heap_start, hal_heap_end).size - heap_used) {
        return (void *)-1;
    }
    heap_used += increment;
    most_heap_used = heap_used > most_heap_used ? heap_used : most_heap_used;
    return hal_heap_start + heap_used - increment;
}
