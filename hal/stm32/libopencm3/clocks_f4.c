// The steps of registers/clocks_f4.c. rcc_clock_setup_pll would wait for ever on a dead crystal.
#include <libopencm3/stm32/pwr.h>

#include "oscillators.h"

#define PLL_M 8

static void divide_buses(uint32_t apb1, uint32_t apb2) {
    rcc_set_ppre1(PRESCALER_FIELD(apb1));
    rcc_set_ppre2(PRESCALER_FIELD(apb2));
    board_pause();
}

const char *stm32_start_clocks(void) {
    if (!start(RCC_HSI) || !switch_to(RCC_CFGR_SW_HSI)) {
        return NO_INTERNAL_CLOCK;
    }
    divide_buses(1, 1);
    rcc_osc_off(RCC_PLL);
    if (!BOARD_AWAIT(!rcc_is_osc_ready(RCC_PLL))) {
        return NO_PLL;
    }
    if (!start(RCC_HSE)) {
        return NO_CRYSTAL;
    }
    rcc_periph_clock_enable(RCC_PWR);
    board_synchronise();
    pwr_set_vos_scale(PWR_SCALE1);
    rcc_set_main_pll_hse(PLL_M, PLL_N, PLL_P, PLL_Q, 0);
    if (!start(RCC_PLL)) {
        return NO_PLL;
    }
    set_wait_states();
    divide_buses(APB1_DIVIDER, APB2_DIVIDER);
    if (!switch_to(RCC_CFGR_SW_PLL)) {
        switch_to(RCC_CFGR_SW_HSI);
        divide_buses(1, 1);
        return NO_SWITCH;
    }
    return NULL;
}
