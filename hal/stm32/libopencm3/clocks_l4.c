// The steps of registers/clocks_l4.c.

#include "oscillators.h"

const char *stm32_start_clocks(void) {
    rcc_periph_clock_enable(RCC_PWR);
    board_synchronise();
    stm32l4_set_power();
    if (!start(RCC_HSI16) || !switch_to(RCC_CFGR_SW_HSI16)) {
        return NO_INTERNAL_CLOCK;
    }
    rcc_osc_off(RCC_PLL);
    if (!BOARD_AWAIT(!rcc_is_osc_ready(RCC_PLL))) {
        return NO_PLL;
    }
    rcc_set_main_pll(RCC_PLLCFGR_PLLSRC_HSI16, 1, PLL_N, 0, PLL_Q / 2 - 1, PLL_R / 2 - 1);
    rcc_pll_output_enable(RCC_PLLCFGR_PLLQEN);
    if (!start(RCC_PLL)) {
        return NO_PLL;
    }
    rcc_set_clock48_source(RCC_CCIPR_CLK48SEL_PLL);
    set_wait_states();
    rcc_set_hpre(RCC_CFGR_HPRE_DIV2);
    const bool switched = switch_to(RCC_CFGR_SW_PLL);
    if (!switched) {
        switch_to(RCC_CFGR_SW_HSI16);
    }
    board_pause();
    rcc_set_hpre(RCC_CFGR_HPRE_NODIV);
    return switched ? NULL : NO_SWITCH;
}
