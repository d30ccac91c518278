// The UART, the random generator and TIM2. libopencm3's blocking calls are not used, as they may
// wait for ever.
#include <libopencm3/stm32/gpio.h>
#include <libopencm3/stm32/rcc.h>
#include <libopencm3/stm32/rng.h>
#include <libopencm3/stm32/timer.h>
#include <libopencm3/stm32/usart.h>

#include "../stm32.h"

#define PORT JOIN(GPIO, UART_PORT)
#define UART_BASE UART_NAME(, _BASE)
#define PINS (BIT(UART_TX_PIN) | BIT(UART_RX_PIN))

static void enable_clock(enum rcc_periph_clken clock) {
    rcc_periph_clock_enable(clock);
    board_synchronise(); // an erratum: the peripheral may miss an access that follows at once
}

void stm32_start_uart(uint32_t bus_hz) {
    enable_clock(JOIN(RCC_GPIO, UART_PORT));
    enable_clock(UART_NAME(RCC_, ));
    gpio_set_af(PORT, UART_FUNCTION, PINS);
    gpio_mode_setup(PORT, GPIO_MODE_AF, GPIO_PUPD_PULLUP, PINS);
    USART_BRR(UART_BASE) = stm32_uart_divisor(bus_hz); // libopencm3 misses the L4's LPUART
#ifdef USART_CR3_OVRDIS
    USART_CR3(UART_BASE) |= USART_CR3_OVRDIS;
#endif
    usart_set_mode(UART_BASE, USART_MODE_TX_RX);
    usart_enable(UART_BASE);
}

int hal_read(void) {
    return usart_get_flag(UART_BASE, USART_FLAG_RXNE) ? usart_recv(UART_BASE) & 0xFF : -1;
}

void hal_write(uint8_t byte) {
    if (BOARD_AWAIT(usart_get_flag(UART_BASE, USART_FLAG_TXE))) {
        usart_send(UART_BASE, byte);
    }
}

void stm32_start_timer(uint32_t prescaler) {
    enable_clock(RCC_TIM2);
    timer_set_prescaler(TIM2, prescaler);
    timer_set_period(TIM2, UINT32_MAX);
    timer_generate_event(TIM2, TIM_EGR_UG);
    timer_enable_counter(TIM2);
}

uint32_t board_slow_ticks(void) {
    return timer_get_counter(TIM2);
}

void stm32_start_random(void) {
    enable_clock(RCC_RNG);
    RNG_SR = 0;
    rng_enable();
}

void stm32_stop_random(void) {
    rng_disable();
}

bool stm32_try_random(uint32_t *word) {
    return rng_get_random(word);
}
