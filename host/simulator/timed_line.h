// A serial line on which bytes take time, 8N1, into a receive register of one byte.
//
// Standard input and output carry 64-bit records: nanoseconds since the reset, shifted left by 16,
// over a code. A code below 256 is a byte whose stop bit ends at that time. Code 256 on the input
// says that the probe has written to RAM. On the output it says that the firmware waits, and has
// the number of records read so far in place of a time.
//
// The core's cycles go on while it waits, as on a chip. It never waits for real time: the other end
// holds each byte back until it is due.
#ifndef KPQC_SIMULATOR_TIMED_LINE_H
#define KPQC_SIMULATOR_TIMED_LINE_H

#include <stdbool.h>
#include <stdint.h>

// Waits for a byte or for the probe, and returns whether a byte has come.
bool timed_line_await(void);
uint8_t timed_line_receive(void);
// Waits for room in the transmit register.
void timed_line_send(uint8_t byte, uint32_t baud);

#endif
