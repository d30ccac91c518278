// Where the two families differ. A CLOCK_ is an enable register of RCC and a bit of it.
#ifndef KPQC_STM32_CHIP_H
#define KPQC_STM32_CHIP_H

#include "../stm32.h"

#define BASE_USART2 0x40004400

#if defined(STM32F4)

#define RCC(offset) REGISTER(0x40023800 + (offset))
#define CLOCK_GPIOA 0x30, 0
#define CLOCK_RNG 0x34, 6
#define CLOCK_TIM2 0x40, 0
#define CLOCK_USART2 0x40, 17
#define CLOCK_PWR 0x40, 28
#define BASE_GPIOA 0x40020000
#define FLASH_ACR REGISTER(0x40023C00)

#define UART_STATUS 0x00
#define UART_RECEIVE 0x04
#define UART_TRANSMIT 0x04
#define UART_DIVISOR 0x08
#define UART_CONTROL 0x0C
#define UART_ENABLE BIT(13)

#elif defined(STM32L4)

#define RCC(offset) REGISTER(0x40021000 + (offset))
#define CLOCK_GPIOA 0x4C, 0
#define CLOCK_GPIOG 0x4C, 6
#define CLOCK_RNG 0x4C, 18
#define CLOCK_TIM2 0x58, 0
#define CLOCK_USART2 0x58, 17
#define CLOCK_PWR 0x58, 28
#define CLOCK_LPUART1 0x5C, 0
#define BASE_GPIOA 0x48000000
#define BASE_GPIOG 0x48001800
#define BASE_LPUART1 0x40008000
#define FLASH_ACR REGISTER(0x40022000)

#define UART_CONTROL 0x00
#define UART_CONTROL3 0x08
#define UART_DIVISOR 0x0C
#define UART_STATUS 0x1C
#define UART_RECEIVE 0x24
#define UART_TRANSMIT 0x28
#define UART_ENABLE BIT(0)

#endif

#define RCC_CR RCC(0x00)
#define RCC_CR_PLLON BIT(24)
#define RCC_CR_PLLRDY BIT(25)
#define RCC_CFGR RCC(0x08)
#define CLOCK_SOURCE_IN_USE (RCC_CFGR >> 2 & 3)

static inline void enable_clock(uint32_t offset, unsigned bit) {
    RCC(offset) |= BIT(bit);
    board_synchronise(); // an erratum: the peripheral may miss an access that follows at once
}

// With prefetch and both caches, as in pqm4. Reading it back makes sure that it has taken effect.
static inline bool set_wait_states(void) {
    FLASH_ACR = BIT(8) | BIT(9) | BIT(10) | BOARD_WAIT_STATES;
    return BOARD_AWAIT((FLASH_ACR & 15) == BOARD_WAIT_STATES);
}

#endif
