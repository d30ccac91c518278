// The part of the HAL that is the same on every Cortex-M4: counter, stack guard, memory regions.
#include "board.h"
#include "hal.h"

#define DEMCR REGISTER(0xE000EDFC)
#define DEMCR_TRCENA BIT(24)
#define DWT_CTRL REGISTER(0xE0001000)
#define DWT_CTRL_CYCCNTENA BIT(0)
#define DWT_CTRL_NOCYCCNT BIT(25)
#define DWT_CYCCNT REGISTER(0xE0001004)

#define MPU_CTRL REGISTER(0xE000ED94)
#define MPU_CTRL_ENABLE BIT(0)
#define MPU_CTRL_PRIVDEFENA BIT(2)
#define MPU_RNR REGISTER(0xE000ED98)
#define MPU_RBAR REGISTER(0xE000ED9C)
#define MPU_RASR REGISTER(0xE000EDA0)
#define MPU_RASR_ENABLE BIT(0)
#define MPU_RASR_XN BIT(28)

// From sections.ld.
extern uint8_t hal_stack_start[], hal_stack_end[], hal_arena_start[], hal_arena_end[];
extern uint8_t hal_heap_start[], hal_heap_end[];

// The scheme's stack starts at the bottom of RAM. Forbidding all that lies below catches even a
// frame that leaps far enough to reach the boot ROM.
static void guard_stack(void) {
    MPU_RNR = 0;
    MPU_RBAR = (uintptr_t)hal_stack_start - BIT(BOARD_GUARD_SHIFT);
    MPU_RASR = MPU_RASR_XN | (BOARD_GUARD_SHIFT - 1) << 1 | MPU_RASR_ENABLE;
    MPU_CTRL = MPU_CTRL_PRIVDEFENA | MPU_CTRL_ENABLE;
    board_synchronise();
}

static const char *start_counter(void) {
    DEMCR |= DEMCR_TRCENA;
    if (DWT_CTRL & DWT_CTRL_NOCYCCNT) {
        return "this core has no DWT cycle counter";
    }
    DWT_CYCCNT = 0;
    DWT_CTRL |= DWT_CTRL_CYCCNTENA;
    board_synchronise();
    const uint64_t before = hal_cycles();
    return hal_cycles() > before ? NULL : "the DWT cycle counter does not count";
}

const char *hal_init(void) {
    const char *problem = board_init();
    guard_stack();
    return problem ? problem : start_counter();
}

const char *hal_counter_name(void) {
    return "dwt";
}

uint64_t hal_counter_hz(void) {
    return BOARD_CLOCK_HZ;
}

// The two counters start together, so they differ by far less than 2^31: the slow one gives the
// high bits and DWT_CYCCNT the low ones, with no interrupt and no branch.
__attribute__((noinline)) uint64_t hal_cycles(void) {
    const uint32_t fine = DWT_CYCCNT;
    __asm__ volatile("isb" : : : "memory");
    const uint64_t coarse = (uint64_t)board_slow_ticks() << BOARD_SLOW_TICK_SHIFT;
    return coarse + (uint64_t)(int64_t)(int32_t)(fine - (uint32_t)coarse);
}

static hal_region between(uint8_t *start, const uint8_t *end) {
    return (hal_region){start, (uintptr_t)end - (uintptr_t)start};
}

hal_region hal_arena(void) {
    return between(hal_arena_start, hal_arena_end);
}

hal_region hal_scheme_stack(void) {
    return between(hal_stack_start, hal_stack_end);
}

// Gives newlib's malloc its memory. Linked only if a scheme allocates.
void *_sbrk(ptrdiff_t increment) {
    static ptrdiff_t used;
    if (increment > (ptrdiff_t)between(hal_heap_start, hal_heap_end).size - used) {
        return (void *)-1;
    }
    used += increment;
    return hal_heap_start + used - increment;
}
