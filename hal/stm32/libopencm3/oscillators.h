// Bounded forms of libopencm3's waits, for both families.
#ifndef KPQC_STM32_OSCILLATORS_H
#define KPQC_STM32_OSCILLATORS_H

#include <libopencm3/stm32/flash.h>
#include <libopencm3/stm32/rcc.h>

#include "../stm32.h"

static inline bool start(enum rcc_osc oscillator) {
    rcc_osc_on(oscillator);
    return BOARD_AWAIT(rcc_is_osc_ready(oscillator));
}

static inline bool switch_to(uint32_t source) {
    rcc_set_sysclk_source(source);
    return BOARD_AWAIT(rcc_system_clock_source() == source);
}

static inline void set_wait_states(void) {
    flash_prefetch_enable();
    flash_icache_enable();
    flash_dcache_enable();
    flash_set_ws(BOARD_WAIT_STATES);
}

#endif
