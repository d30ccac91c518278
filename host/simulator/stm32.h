// Strict models of STM32 peripherals: what would misbehave on the chip stops the run.
#ifndef KPQC_SIMULATOR_STM32_H
#define KPQC_SIMULATOR_STM32_H

#include <stdbool.h>
#include <stdint.h>

#define MHZ 1000000u

typedef enum { STM32_PORT, STM32_UART, STM32_RNG, STM32_TIMER, STM32_PWR } stm32_peripheral;

// A chip, with the one UART that its board brings out and the port that has its pins.
typedef struct {
    const char *name;
    uint32_t device_id;
    uint32_t port, port_modes_at_reset;
    struct {
        uint32_t base;
        unsigned tx_pin, rx_pin, function;
        bool l4_layout, low_power;
    } uart;
    void (*attach_clocks)(void);
    bool (*is_clocked)(stm32_peripheral peripheral);
    bool (*port_is_powered)(void); // NULL if it always is
    uint32_t (*core_hz)(void);
    uint32_t (*apb1_divider)(void);
    uint32_t (*random_clock_hz)(void); // 0 while it is off
} stm32_chip;

extern const stm32_chip stm32f407, stm32l476, stm32l4r5;

void stm32_attach(const stm32_chip *chosen);
uint32_t stm32_core_hz(void);

// For the chips' clock models. Limits are in MHz; a prescaler's field is in the low bits.
void stm32_require_clock(stm32_peripheral peripheral);
void stm32_require_range(const char *what, uint32_t hz, uint32_t lowest, uint32_t highest);
void stm32_require_wait_states(uint32_t wait_states, uint32_t hz, uint32_t mhz_each);
uint32_t stm32_ahb_divider(uint32_t field);
uint32_t stm32_apb_divider(uint32_t field);

#endif
