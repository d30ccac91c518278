// The far end of the UART: standard input and output. Transfers take no modelled time, unless
// the line is a timed one.
#ifndef KPQC_SIMULATOR_SERIAL_H
#define KPQC_SIMULATOR_SERIAL_H

#include <stdbool.h>
#include <stdint.h>

// Stops the run unless the firmware's rate is within 2 % of the one expected.
void serial_expect_baud(uint32_t baud);
void serial_check_baud(uint32_t baud);

// From now on standard input and output are as timed_line.h says.
void serial_use_timed_line(void);

// For a read of the status register. When the firmware does nothing but poll, this waits for a
// byte while modelled time stands still, and ends the run if none can come.
bool serial_poll(void);
uint8_t serial_receive(void);
void serial_send(uint8_t byte);

#endif
