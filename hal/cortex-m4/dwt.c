// The counter of hal.h, from the DWT unit, which startup.c has switched on.
#include "board.h"
#include "hal.h"

#define DWT_CTRL REGISTER(0xE0001000)
#define DWT_CTRL_CYCCNTENA BIT(0)
#define DWT_CTRL_NOCYCCNT BIT(25)
#define DWT_COMPARATORS (DWT_CTRL >> 28)
#define DWT_CYCCNT REGISTER(0xE0001004)
#define DWT_FUNCTION(number) REGISTER(0xE0001028 + 16 * (number))
#define FP_CTRL REGISTER(0xE0002000)
#define FP_CTRL_KEY BIT(1)

// A reading of the slow counter is up to one tick behind.
#define MOST_SLIP (2u << BOARD_SLOW_TICK_SHIFT)

// A debugger's breakpoints and watchpoints outlive a reset, and would halt the core.
static void remove_breakpoints(void) {
    FP_CTRL = FP_CTRL_KEY;
    for (uint32_t i = 0; i < DWT_COMPARATORS; i++) {
        DWT_FUNCTION(i) = 0;
    }
}

static bool is_counting(void) {
    const uint32_t before = DWT_CYCCNT;
    board_synchronise();
    return DWT_CYCCNT != before;
}

const char *dwt_start(void) {
    remove_breakpoints();
    if (DWT_CTRL & DWT_CTRL_NOCYCCNT) {
        return "this core has no DWT cycle counter";
    }
    DWT_CYCCNT = 0;
    DWT_CTRL = DWT_CTRL_CYCCNTENA;
    board_synchronise();
    return is_counting() ? NULL : "the DWT cycle counter does not count";
}

// How far DWT_CYCCNT is ahead of the slow counter.
uint32_t hal_counter_mark(void) {
    return DWT_CYCCNT - (board_slow_ticks() << BOARD_SLOW_TICK_SHIFT);
}

bool hal_counter_ran_since(uint32_t mark) {
    return hal_counter_mark() - mark + MOST_SLIP <= 2 * MOST_SLIP && is_counting();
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
