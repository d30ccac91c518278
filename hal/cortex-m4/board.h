// What a Cortex-M4 board supplies beyond hal_read, hal_write and hal_random. The build defines
// BOARD_CLOCK_HZ, BOARD_WAIT_STATES, BOARD_BAUD and the clock's own `defines` from board.toml.
#ifndef KPQC_BOARD_H
#define KPQC_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define BIT(position) (1u << (position))

// A slow tick is 2^16 core cycles. Counting them tells how often DWT_CYCCNT has wrapped.
#define BOARD_SLOW_TICK_SHIFT 16

// The 2^27 bytes below the scheme's stack are forbidden.
#define BOARD_GUARD_SHIFT 27

// Starts the clocks, the UART, the random generator and, last, the slow timer from 0.
// Returns NULL, or what went wrong; the UART then still works.
const char *board_init(void);
uint32_t board_slow_ticks(void);

// Waits until (*reg & mask) == wanted, for about 0.1 s at most.
static inline bool board_await(const volatile uint32_t *reg, uint32_t mask, uint32_t wanted) {
    for (uint32_t polls = BOARD_CLOCK_HZ / 64; polls > 0; polls--) {
        if ((*reg & mask) == wanted) {
            return true;
        }
    }
    return false;
}

// Completes earlier writes, and makes later instructions see their effect.
static inline void board_synchronise(void) {
    __asm__ volatile("dsb\n\tisb" : : : "memory");
}

#endif
