// What every STM32 board does in the same way, whichever drivers it has.
#include "stm32.h"

#define DBGMCU_IDCODE REGISTER(0xE0042000)
#define DEVICE_ID_MASK 0xFFFu
#define DEVICE_ID_F2 0x411
#define DEVICE_ID_F407 0x413
#define CPUID_PART (REGISTER(0xE000ED00) >> 4 & 0xFFF)
#define PART_CORTEX_M4 0xC24

// A divided APB1 clocks its timers at twice its own rate.
#define CORE_CYCLES_PER_TIMER_CLOCK (APB1_DIVIDER == 1 ? 1 : APB1_DIVIDER / 2)

const char *board_init(void) {
    const char *problem = stm32_start_clocks();
    stm32_start_uart(problem ? HSI_HZ : BOARD_CLOCK_HZ / APB1_DIVIDER);
    stm32_start_timer(BIT(BOARD_SLOW_TICK_SHIFT) / CORE_CYCLES_PER_TIMER_CLOCK - 1);
    const char *counter_problem = dwt_start();
    return problem ? problem : counter_problem;
}

// An erratum: revision A of the STM32F407 gives the id of the STM32F2, which is a Cortex-M3.
uint32_t hal_chip_id(void) {
    const uint32_t id = DBGMCU_IDCODE;
    const bool is_revision_a =
        (id & DEVICE_ID_MASK) == DEVICE_ID_F2 && CPUID_PART == PART_CORTEX_M4;
    return is_revision_a ? (id & ~DEVICE_ID_MASK) | DEVICE_ID_F407 : id;
}

// As ST's manual asks, the first word only serves for comparison, and a repeated word is a failure.
int hal_random(uint8_t *out, size_t length) {
    uint32_t word = 0;
    stm32_start_random();
    bool healthy = BOARD_AWAIT(stm32_try_random(&word));
    for (size_t i = 0; healthy && i < length; i++) {
        if (i % 4 == 0) {
            const uint32_t previous = word;
            healthy = BOARD_AWAIT(stm32_try_random(&word)) && word != previous;
        }
        out[i] = (uint8_t)(word >> 8 * (i % 4));
    }
    stm32_stop_random();
    return healthy ? 0 : -1;
}
