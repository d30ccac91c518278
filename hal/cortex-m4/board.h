// What a Cortex-M board supplies beside hal_read, hal_write, hal_random, hal_chip_id and the
// counter of hal.h (dwt.c or instructions.h). The build defines BOARD_CLOCK_HZ, BOARD_WAIT_STATES,
// BOARD_BAUD and the `defines` of board.toml. The other cores share the code of this folder.
#ifndef KPQC_BOARD_H
#define KPQC_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define BIT(position) (1u << (position))

// The 2^26 bytes below the scheme's stack are forbidden.
#define BOARD_GUARD_SHIFT 26

// Starts the clocks, the UART and the counter. Returns NULL, or what went wrong; the UART then
// still works, unless the chip's internal oscillator is at fault.
const char *board_init(void);

// Whether the condition came true within about 0.1 s.
#define BOARD_AWAIT(condition)                                                                     \
    __extension__({                                                                                \
        uint32_t polls_left = BOARD_CLOCK_HZ / 64;                                                 \
        while (polls_left > 0 && !(condition)) {                                                   \
            polls_left--;                                                                          \
        }                                                                                          \
        polls_left > 0;                                                                            \
    })

// Completes earlier writes, and makes later instructions see their effect.
static inline void board_synchronise(void) {
    __asm__ volatile("dsb\n\tisb" : : : "memory");
}

// Takes 200 cycles or more, which lets a new prescaler settle.
static inline void board_pause(void) {
    for (int i = 0; i < 100; i++) {
        board_synchronise();
    }
}

// For dwt.c, a board counts slow ticks of 2^16 core cycles, which tell how often DWT_CYCCNT has
// wrapped. It calls dwt_start, which returns NULL or what is wrong, just after starting them.
#define BOARD_SLOW_TICK_SHIFT 16
uint32_t board_slow_ticks(void);
const char *dwt_start(void);

#endif
