// From the internal 16 MHz oscillator, undivided, through the PLL. Its Q output clocks the random
// generator, which thus needs no HSI48: the STM32L476 has none.
#include "chip.h"

#define RCC_CR_HSION BIT(8)
#define RCC_CR_HSIRDY BIT(10)
#define RCC_CFGR_HALF_SPEED (8u << 4)
#define RCC_PLLCFGR RCC(0x0C)
#define RCC_PLLCFGR_HSI 2u
#define RCC_PLLCFGR_Q_AND_R_ON (BIT(20) | BIT(24))
#define RCC_CCIPR RCC(0x88)
#define RCC_CCIPR_RANDOM_FROM_PLL (2u << 26)

enum { FROM_HSI = 1, FROM_PLL = 3 };

const char *stm32_start_clocks(void) {
    enable_clock(CLOCK_PWR);
    stm32l4_set_power();
    RCC_CR |= RCC_CR_HSION;
    if (!BOARD_AWAIT(RCC_CR & RCC_CR_HSIRDY)) {
        return NO_INTERNAL_CLOCK;
    }
    RCC_CFGR = FROM_HSI;
    if (!BOARD_AWAIT(CLOCK_SOURCE_IN_USE == FROM_HSI)) {
        return NO_INTERNAL_CLOCK;
    }
    RCC_CR &= ~RCC_CR_PLLON;
    if (!BOARD_AWAIT(!(RCC_CR & RCC_CR_PLLRDY))) {
        return NO_PLL;
    }
    RCC_PLLCFGR = RCC_PLLCFGR_HSI | PLL_N << 8 | (PLL_Q / 2 - 1) << 21 | (PLL_R / 2 - 1) << 25 |
                  RCC_PLLCFGR_Q_AND_R_ON;
    RCC_CR |= RCC_CR_PLLON;
    if (!BOARD_AWAIT(RCC_CR & RCC_CR_PLLRDY)) {
        return NO_PLL;
    }
    RCC_CCIPR = RCC_CCIPR_RANDOM_FROM_PLL;
    // Above 80 MHz the core must first run at half speed for a microsecond. It does no harm below.
    if (set_wait_states()) {
        RCC_CFGR |= RCC_CFGR_HALF_SPEED;
        RCC_CFGR |= FROM_PLL;
    }
    if (!BOARD_AWAIT(CLOCK_SOURCE_IN_USE == FROM_PLL)) {
        RCC_CFGR = FROM_HSI;
        return NO_SWITCH;
    }
    board_pause();
    RCC_CFGR = FROM_PLL;
    return NULL;
}
