// QEMU's MPS2 AN386: UART0 and nothing else. QEMU has no cycles to count, the board no generator.
#include "board.h"
#include "hal.h"

#define UART_DATA REGISTER(0x40004000)
#define UART_STATE REGISTER(0x40004004)
#define UART_STATE_TX_FULL BIT(0)
#define UART_STATE_RX_FULL BIT(1)
#define UART_CONTROL REGISTER(0x40004008)
#define UART_CONTROL_BOTH_WAYS 3u
#define UART_DIVISOR REGISTER(0x40004010)

const char *board_init(void) {
    UART_DIVISOR = BOARD_CLOCK_HZ / BOARD_BAUD;
    UART_CONTROL = UART_CONTROL_BOTH_WAYS;

    return NULL;
}

int hal_read(void) {
    return BOARD_AWAIT(UART_STATE & UART_STATE_RX_FULL) ? (int)(UART_DATA & 0xFF) : -1;
}

void hal_write(uint8_t byte) {
    if (BOARD_AWAIT(!(UART_STATE & UART_STATE_TX_FULL))) {
        UART_DATA = byte;
    }
}

int hal_random(uint8_t *out, size_t length) {
    (void)out, (void)length;
    return -1;
}

uint32_t hal_chip_id(void) {
    return 0;
}

const char *hal_counter_name(void) {
    return "none";
}

uint64_t hal_counter_hz(void) {
    return 0;
}

uint64_t hal_cycles(void) {
    return 0;
}
