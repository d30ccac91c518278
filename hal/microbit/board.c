// QEMU's micro:bit: the UART and two timers of its nRF51822. No pin is set up, as QEMU needs none.
#include "board.h"
#include "hal.h"

// A timer divides 16 MHz by 2^prescaler. These give ticks of whole nanoseconds, which QEMU counts
// without drift. The coarse one wraps after 1.3 x 10^11 instructions.
#define FINE_PRESCALER 1
#define FINE_TICK_NS 125
#define COARSE_PRESCALER 9
#define BOARD_COARSE_TICK_NS 32000
#include "instructions.h"

#define UART_START_RX REGISTER(0x40002000)
#define UART_START_TX REGISTER(0x40002008)
#define UART_RX_READY REGISTER(0x40002108)
#define UART_TX_READY REGISTER(0x4000211C)
#define UART_ENABLE REGISTER(0x40002500)
#define UART_ENABLE_ON 4
#define UART_RX_DATA REGISTER(0x40002518)
#define UART_TX_DATA REGISTER(0x4000251C)

#define FINE_TIMER 0x40008000
#define COARSE_TIMER 0x40009000 // it has 32 bits only under QEMU
#define TIMER_START(timer) REGISTER(timer)
#define TIMER_CAPTURE(timer) REGISTER((timer) + 0x040)
#define TIMER_WIDTH(timer) REGISTER((timer) + 0x508)
#define TIMER_WIDTH_32 3
#define TIMER_PRESCALER(timer) REGISTER((timer) + 0x510)
#define TIMER_CAPTURED(timer) REGISTER((timer) + 0x540)

static void start_timer(uintptr_t timer, uint32_t prescaler) {
    TIMER_WIDTH(timer) = TIMER_WIDTH_32;
    TIMER_PRESCALER(timer) = prescaler;
    TIMER_START(timer) = 1;
}

static uint32_t read_timer(uintptr_t timer) {
    TIMER_CAPTURE(timer) = 1;
    return TIMER_CAPTURED(timer);
}

static uint32_t board_nanoseconds(void) {
    return read_timer(FINE_TIMER) * FINE_TICK_NS;
}

static uint32_t board_coarse_ticks(void) {
    return read_timer(COARSE_TIMER);
}

const char *board_init(void) {
    UART_ENABLE = UART_ENABLE_ON;
    UART_START_RX = 1;
    UART_START_TX = 1;
    start_timer(COARSE_TIMER, COARSE_PRESCALER);
    start_timer(FINE_TIMER, FINE_PRESCALER);
    return NULL;
}

// Reading the data raises the event again if more is waiting, so it is cleared first.
int hal_read(void) {
    if (!BOARD_AWAIT(UART_RX_READY)) {
        return -1;
    }
    UART_RX_READY = 0;
    return (int)(UART_RX_DATA & 0xFF);
}

void hal_write(uint8_t byte) {
    UART_TX_READY = 0;
    UART_TX_DATA = byte;
    (void)BOARD_AWAIT(UART_TX_READY);
}

int hal_random(uint8_t *out, size_t length) {
    (void)out, (void)length;
    return -1;
}

uint32_t hal_chip_id(void) {
    return 0;
}
