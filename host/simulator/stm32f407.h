// Strict models of the STM32F407's peripherals: what would misbehave on the chip stops the run.
#ifndef KPQC_SIMULATOR_STM32F407_H
#define KPQC_SIMULATOR_STM32F407_H

#include <stdbool.h>
#include <stdint.h>

void stm32f407_init(void);

// Between stm32f407.c and stm32f407_clocks.c, which has RCC, PWR and the flash interface.
typedef enum { F407_AHB1, F407_AHB2, F407_APB1 } f407_bus;

void f407_clocks_init(void);
void f407_require_clock(f407_bus bus, unsigned bit, const char *peripheral);
uint32_t f407_core_hz(void);
uint32_t f407_apb1_divider(void);
uint32_t f407_random_clock_hz(void); // 0 while the PLL is off

#endif
