// QEMU's MPS2 boards: UART0, and the counters of the FPGA. They have no generator.
#include "board.h"
#include "hal.h"

#define BOARD_COARSE_TICK_NS 10000000
#include "instructions.h"

#ifndef MPS2_UART
#define MPS2_UART 0x40004000
#define MPS2_FPGA 0x40028000
#endif

#define UART_DATA REGISTER(MPS2_UART)
#define UART_STATE REGISTER(MPS2_UART + 0x04)
#define UART_STATE_TX_FULL BIT(0)
#define UART_STATE_RX_FULL BIT(1)
#define UART_CONTROL REGISTER(MPS2_UART + 0x08)
#define UART_CONTROL_BOTH_WAYS 3u
#define UART_DIVISOR REGISTER(MPS2_UART + 0x10)

#define FPGA_CLK100HZ REGISTER(MPS2_FPGA + 0x14)
#define FPGA_COUNTER REGISTER(MPS2_FPGA + 0x18) // at the board's clock

static uint32_t board_nanoseconds(void) {
    return FPGA_COUNTER * (1000000000 / BOARD_CLOCK_HZ);
}

static uint32_t board_coarse_ticks(void) {
    return FPGA_CLK100HZ;
}

const char *board_init(void) {
    UART_DIVISOR = BOARD_CLOCK_HZ / BOARD_BAUD;
    UART_CONTROL = UART_CONTROL_BOTH_WAYS;
    FPGA_CLK100HZ = 0;
    FPGA_COUNTER = 0;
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
