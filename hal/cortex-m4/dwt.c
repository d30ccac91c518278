// The counter of hal.h, from the DWT unit.
#include "board.h"
#include "hal.h"

#define DEMCR REGISTER(0xE000EDFC)
#define DEMCR_TRCENA BIT(24)
#define DWT_CTRL REGISTER(0xE0001000)
#define DWT_CTRL_CYCCNTENA BIT(0)
#define DWT_CTRL_NOCYCCNT BIT(25)
#define DWT_CYCCNT REGISTER(0xE0001004)

const char *dwt_start(void) {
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
