// The UART, the random generator and TIM2.
#include "chip.h"

#define PORT(offset) REGISTER(JOIN(BASE_GPIO, UART_PORT) + (offset))
#define PORT_MODE 0x00
#define PORT_PULL 0x0C
#define PORT_FUNCTION 0x20
#define MODE_ALTERNATE 2
#define PULL_UP 1

#define UART_REGISTER(offset) REGISTER(UART_NAME(BASE_, ) + (offset))
#define UART_BOTH_WAYS (BIT(3) | BIT(2))
#define UART_RECEIVED BIT(5)
#define UART_CAN_TRANSMIT BIT(7)
#define UART_IGNORE_OVERRUN BIT(12)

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

// The port's fields of `width` bits, one for each pin, begin at `offset`.
static void set_pin_field(uint32_t offset, unsigned width, unsigned pin, uint32_t value) {
    const unsigned shift = width * pin % 32;
    offset += width * pin / 32 * 4;
    PORT(offset) = (PORT(offset) & ~((BIT(width) - 1) << shift)) | value << shift;
}

static void connect_pin(unsigned pin) {
    set_pin_field(PORT_FUNCTION, 4, pin, UART_FUNCTION);
    set_pin_field(PORT_PULL, 2, pin, PULL_UP); // the line idles high with no adapter
    set_pin_field(PORT_MODE, 2, pin, MODE_ALTERNATE);
}

void stm32_start_uart(uint32_t bus_hz) {
    enable_clock(JOIN(CLOCK_GPIO, UART_PORT));
    enable_clock(UART_NAME(CLOCK_, ));
    connect_pin(UART_TX_PIN);
    connect_pin(UART_RX_PIN);
    UART_REGISTER(UART_DIVISOR) = stm32_uart_divisor(bus_hz);
#ifdef UART_CONTROL3
    UART_REGISTER(UART_CONTROL3) = UART_IGNORE_OVERRUN; // the CRC finds lost bytes
#endif
    UART_REGISTER(UART_CONTROL) = UART_ENABLE | UART_BOTH_WAYS;
}

int hal_read(void) {
    const bool received = UART_REGISTER(UART_STATUS) & UART_RECEIVED;
    return received ? (int)(UART_REGISTER(UART_RECEIVE) & 0xFF) : -1;
}

void hal_write(uint8_t byte) {
    if (BOARD_AWAIT(UART_REGISTER(UART_STATUS) & UART_CAN_TRANSMIT)) {
        UART_REGISTER(UART_TRANSMIT) = byte;
    }
}

void stm32_start_timer(uint32_t prescaler) {
    enable_clock(CLOCK_TIM2);
    TIM2_PSC = prescaler;
    TIM2_ARR = UINT32_MAX;
    TIM2_EGR = 1; // loads the prescaler and clears the count
    TIM2_CR1 = 1;
}

uint32_t board_slow_ticks(void) {
    return TIM2_CNT;
}

void stm32_start_random(void) {
    enable_clock(CLOCK_RNG);
    RNG_SR = 0;
    RNG_CR = RNG_CR_ON;
}

void stm32_stop_random(void) {
    RNG_CR = 0;
}

bool stm32_try_random(uint32_t *word) {
    if ((RNG_SR & (RNG_SR_READY | RNG_SR_ERRORS)) != RNG_SR_READY) {
        return false;
    }
    *word = RNG_DR;
    return true;
}
