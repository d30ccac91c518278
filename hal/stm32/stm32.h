// The drivers under stm32.c, in two versions: registers/ and libopencm3/. Each also has hal_read,
// hal_write and board_slow_ticks.
//
// board.toml defines STM32F4 or STM32L4; the UART_ macros, for a UART on APB1; and for each clock
// the PLL's factors and the buses' dividers.
#ifndef KPQC_STM32_H
#define KPQC_STM32_H

#include "board.h"
#include "hal.h"

#define PASTE(left, right) left##right
#define JOIN(left, right) PASTE(left, right)

// Such as RCC_USART2 or LPUART1_BASE.
#ifdef UART_IS_LOW_POWER
#define UART_NAME(before, after) JOIN(JOIN(before, LPUART), JOIN(UART_NUMBER, after))
#else
#define UART_NAME(before, after) JOIN(JOIN(before, USART), JOIN(UART_NUMBER, after))
#endif

#define HSI_HZ 16000000u

#define NO_INTERNAL_CLOCK "the internal oscillator does not start"
#define NO_CRYSTAL "the 8 MHz crystal does not start"
#define NO_PLL "the PLL does not lock"
#define NO_SWITCH "the core does not switch to the PLL"

// As an APB prescaler's field has it.
#define PRESCALER_FIELD(divider) ((divider) == 1 ? 0u : (divider) == 2 ? 4u : 5u)

// The low-power UART counts in 256ths. Cancelling 8 keeps the product in 32 bits up to 134 MHz.
static inline uint32_t stm32_uart_divisor(uint32_t bus_hz) {
#ifdef UART_IS_LOW_POWER
    return (bus_hz * 32 + BOARD_BAUD / 16) / (BOARD_BAUD / 8);
#else
    return (bus_hz + BOARD_BAUD / 2) / BOARD_BAUD;
#endif
}

// Needs PWR's clock. It serves both versions, as libopencm3 does not know the STM32L4R5.
static inline void stm32l4_set_power(void) {
#ifdef UART_PORT_HAS_OWN_SUPPLY
    REGISTER(0x40007004) |= BIT(9); // PWR_CR2.IOSV: port G is dead without it
#endif
#if BOARD_CLOCK_HZ > 80000000
    REGISTER(0x40007080) &= ~BIT(8); // PWR_CR5.R1MODE: clear is boost mode
#endif
}

// Returns NULL, or one of the problems above with core and buses left on the internal oscillator,
// unless that is what failed.
const char *stm32_start_clocks(void);
void stm32_start_uart(uint32_t bus_hz);
void stm32_start_timer(uint32_t prescaler);

// Starting also clears earlier errors.
void stm32_start_random(void);
void stm32_stop_random(void);
bool stm32_try_random(uint32_t *word);

#endif
