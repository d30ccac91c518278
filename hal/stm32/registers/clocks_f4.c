// From the 8 MHz crystal, through a 1 MHz PLL input.
#include "chip.h"

#define RCC_CR_HSION BIT(0)
#define RCC_CR_HSIRDY BIT(1)
#define RCC_CR_HSEON BIT(16)
#define RCC_CR_HSERDY BIT(17)
#define RCC_PLLCFGR RCC(0x04)
#define RCC_PLLCFGR_HSE BIT(22)
#define RCC_PLLCFGR_RESERVED BIT(29)
#define PWR_CR REGISTER(0x40007000)
#define PWR_CR_VOS BIT(14)

#define PLL_M 8u
enum { FROM_HSI = 0, FROM_PLL = 2 };

// A debugger may have left the PLL running, so this begins on the internal oscillator.
const char *stm32_start_clocks(void) {
    RCC_CR |= RCC_CR_HSION;
    if (!BOARD_AWAIT(RCC_CR & RCC_CR_HSIRDY)) {
        return NO_INTERNAL_CLOCK;
    }
    RCC_CFGR &= ~3u;
    if (!BOARD_AWAIT(CLOCK_SOURCE_IN_USE == FROM_HSI)) {
        return NO_INTERNAL_CLOCK;
    }
    RCC_CFGR = FROM_HSI;
    RCC_CR = (RCC_CR & ~RCC_CR_PLLON) | RCC_CR_HSEON;
    if (!BOARD_AWAIT((RCC_CR & (RCC_CR_HSERDY | RCC_CR_PLLRDY)) == RCC_CR_HSERDY)) {
        return NO_CRYSTAL;
    }
    enable_clock(CLOCK_PWR);
    PWR_CR |= PWR_CR_VOS;
    RCC_PLLCFGR = RCC_PLLCFGR_RESERVED | RCC_PLLCFGR_HSE | PLL_M | PLL_N << 6 |
                  (PLL_P / 2 - 1) << 16 | PLL_Q << 24;
    RCC_CR |= RCC_CR_PLLON;
    if (!BOARD_AWAIT(RCC_CR & RCC_CR_PLLRDY)) {
        return NO_PLL;
    }
    if (set_wait_states()) {
        RCC_CFGR = PRESCALER_FIELD(APB1_DIVIDER) << 10 | PRESCALER_FIELD(APB2_DIVIDER) << 13;
        board_pause();
        RCC_CFGR |= FROM_PLL;
    }
    if (!BOARD_AWAIT(CLOCK_SOURCE_IN_USE == FROM_PLL)) {
        RCC_CFGR = FROM_HSI;
        return NO_SWITCH;
    }
    return NULL;
}
