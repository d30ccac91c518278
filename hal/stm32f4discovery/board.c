// STM32F407: clocks, USART2 on PA2 (TX) and PA3 (RX), the random generator, TIM2 as slow timer.
#include "board.h"
#include "hal.h"

#define RCC_CR REGISTER(0x40023800)
#define RCC_CR_HSION BIT(0)
#define RCC_CR_HSIRDY BIT(1)
#define RCC_CR_HSEON BIT(16)
#define RCC_CR_HSERDY BIT(17)
#define RCC_CR_PLLON BIT(24)
#define RCC_CR_PLLRDY BIT(25)
#define RCC_PLLCFGR REGISTER(0x40023804)
#define RCC_PLLCFGR_HSE BIT(22)
#define RCC_PLLCFGR_RESERVED BIT(29)
#define RCC_CFGR REGISTER(0x40023808)
#define RCC_CFGR_SW 3u
#define RCC_CFGR_SW_PLL 2u
#define RCC_CFGR_SWS (3u << 2)
#define RCC_CFGR_SWS_PLL (2u << 2)
#define RCC_AHB1ENR REGISTER(0x40023830)
#define RCC_AHB1ENR_GPIOA BIT(0)
#define RCC_AHB2ENR REGISTER(0x40023834)
#define RCC_AHB2ENR_RNG BIT(6)
#define RCC_APB1ENR REGISTER(0x40023840)
#define RCC_APB1ENR_TIM2 BIT(0)
#define RCC_APB1ENR_USART2 BIT(17)
#define RCC_APB1ENR_PWR BIT(28)

#define PWR_CR REGISTER(0x40007000)
#define PWR_CR_VOS BIT(14)
#define FLASH_ACR REGISTER(0x40023C00)
#define FLASH_ACR_LATENCY 7u
#define FLASH_ACR_PREFETCH_AND_CACHES (BIT(8) | BIT(9) | BIT(10))

#define GPIOA_MODER REGISTER(0x40020000)
#define GPIOA_PUPDR REGISTER(0x4002000C)
#define GPIOA_AFRL REGISTER(0x40020020)

#define USART2_SR REGISTER(0x40004400)
#define USART_SR_RXNE BIT(5)
#define USART_SR_TXE BIT(7)
#define USART2_DR REGISTER(0x40004404)
#define USART2_BRR REGISTER(0x40004408)
#define USART2_CR1 REGISTER(0x4000440C)
#define USART_CR1_ON (BIT(13) | BIT(3) | BIT(2))

#define RNG_CR REGISTER(0x50060800)
#define RNG_CR_ON BIT(2)
#define RNG_SR REGISTER(0x50060804)
#define RNG_SR_READY BIT(0)
#define RNG_SR_ERRORS (BIT(1) | BIT(2) | BIT(6))
#define RNG_DR REGISTER(0x50060808)

#define TIM2_CR1 REGISTER(0x40000000)
#define TIM2_EGR REGISTER(0x40000014)
#define TIM2_CNT REGISTER(0x40000024)
#define TIM2_PSC REGISTER(0x40000028)
#define TIM2_ARR REGISTER(0x4000002C)

#define HSI_HZ 16000000u
#define PLL_M 8u
#define PRESCALER_BITS(divider) ((divider) == 1 ? 0u : (divider) == 2 ? 4u : 5u)

static void enable_clock(volatile uint32_t *reg, uint32_t bit) {
    *reg |= bit;
    board_synchronise(); // an erratum: the peripheral may miss an access that follows at once
}

// A debugger may have left the PLL running, so this starts from the internal oscillator.
static const char *start_pll(void) {
    RCC_CR |= RCC_CR_HSION;
    if (!board_await(&RCC_CR, RCC_CR_HSIRDY, RCC_CR_HSIRDY)) {
        return "the internal oscillator does not start";
    }
    RCC_CFGR &= ~RCC_CFGR_SW;
    if (!board_await(&RCC_CFGR, RCC_CFGR_SWS, 0)) {
        return "the core does not switch to the internal oscillator";
    }
    RCC_CR = (RCC_CR & ~RCC_CR_PLLON) | RCC_CR_HSEON;
    if (!board_await(&RCC_CR, RCC_CR_HSERDY | RCC_CR_PLLRDY, RCC_CR_HSERDY)) {
        return "the 8 MHz crystal does not start";
    }
    enable_clock(&RCC_APB1ENR, RCC_APB1ENR_PWR);
    PWR_CR |= PWR_CR_VOS;
    RCC_PLLCFGR = RCC_PLLCFGR_RESERVED | RCC_PLLCFGR_HSE | PLL_M | PLL_N << 6 |
                  (PLL_P / 2 - 1) << 16 | PLL_Q << 24;
    RCC_CR |= RCC_CR_PLLON;
    if (!board_await(&RCC_CR, RCC_CR_PLLRDY, RCC_CR_PLLRDY)) {
        return "the PLL does not lock";
    }
    FLASH_ACR = FLASH_ACR_PREFETCH_AND_CACHES | BOARD_WAIT_STATES;
    if (!board_await(&FLASH_ACR, FLASH_ACR_LATENCY, BOARD_WAIT_STATES)) {
        return "the flash does not accept its wait states";
    }
    RCC_CFGR = PRESCALER_BITS(APB1_DIVIDER) << 10 | PRESCALER_BITS(APB2_DIVIDER) << 13;
    RCC_CFGR |= RCC_CFGR_SW_PLL;
    if (!board_await(&RCC_CFGR, RCC_CFGR_SWS, RCC_CFGR_SWS_PLL)) {
        return "the core does not switch to the PLL";
    }
    return NULL;
}

static void start_uart(uint32_t bus_hz) {
    enable_clock(&RCC_AHB1ENR, RCC_AHB1ENR_GPIOA);
    enable_clock(&RCC_APB1ENR, RCC_APB1ENR_USART2);
    GPIOA_AFRL = (GPIOA_AFRL & ~0xFF00u) | 0x7700; // alternate function 7
    GPIOA_PUPDR = (GPIOA_PUPDR & ~0xF0u) | 0x40;   // RX idles high with no adapter
    GPIOA_MODER = (GPIOA_MODER & ~0xF0u) | 0xA0;
    USART2_BRR = (bus_hz + BOARD_BAUD / 2) / BOARD_BAUD;
    USART2_CR1 = USART_CR1_ON;
}

// A divided APB1 clocks its timers at twice its own rate.
static void start_slow_timer(void) {
    _Static_assert(APB1_DIVIDER > 1, "the prescaler below assumes a divided bus");
    enable_clock(&RCC_APB1ENR, RCC_APB1ENR_TIM2);
    TIM2_PSC = BIT(BOARD_SLOW_TICK_SHIFT) * 2 / APB1_DIVIDER - 1;
    TIM2_ARR = UINT32_MAX;
    TIM2_EGR = 1; // loads the prescaler and clears the count
    TIM2_CR1 = 1;
}

const char *board_init(void) {
    const char *problem = start_pll();
    if (problem) {
        RCC_CFGR = 0;
    }
    start_uart(problem ? HSI_HZ : BOARD_CLOCK_HZ / APB1_DIVIDER);
    enable_clock(&RCC_AHB2ENR, RCC_AHB2ENR_RNG);
    start_slow_timer();
    return problem;
}

uint32_t board_slow_ticks(void) {
    return TIM2_CNT;
}

int hal_read(void) {
    return board_await(&USART2_SR, USART_SR_RXNE, USART_SR_RXNE) ? (int)(USART2_DR & 0xFF) : -1;
}

void hal_write(uint8_t byte) {
    if (board_await(&USART2_SR, USART_SR_TXE, USART_SR_TXE)) {
        USART2_DR = byte;
    }
}

static bool random_word(uint32_t *word) {
    if (!board_await(&RNG_SR, RNG_SR_READY | RNG_SR_ERRORS, RNG_SR_READY)) {
        return false;
    }
    *word = RNG_DR;
    return true;
}

// As the reference manual asks, the first word only serves for comparison, and a repeated word
// is a failure. Restarting the generator for each request also clears an earlier seed error.
int hal_random(uint8_t *out, size_t length) {
    uint32_t word = 0;
    RNG_SR = 0;
    RNG_CR = RNG_CR_ON;
    bool healthy = random_word(&word);
    for (size_t i = 0; healthy && i < length; i++) {
        if (i % 4 == 0) {
            const uint32_t previous = word;
            healthy = random_word(&word) && word != previous;
        }
        out[i] = (uint8_t)(word >> 8 * (i % 4));
    }
    RNG_CR = 0;
    return healthy ? 0 : -1;
}
