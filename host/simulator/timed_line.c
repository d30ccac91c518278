#include "timed_line.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "machine.h"
#include "stm32.h"

#define TIME_SHIFT 16
#define NO_BYTE 256
#define BITS_PER_BYTE 10

static uint64_t records_read;
static int received = -1;
// In nanoseconds since the reset.
static double last_taken, last_begins, last_ends;

static double now(void) {
    static double time;
    static uint64_t cycles;
    time += (double)(machine.cycles - cycles) * 1e9 / stm32_core_hz();
    cycles = machine.cycles;
    return time;
}

static void wait_until(double time) {
    const double left = time - now();
    machine.cycles += left > 0 ? (uint64_t)(left * stm32_core_hz() / 1e9) : 0;
}

static void put_record(uint64_t time, unsigned code) {
    const uint64_t record = time << TIME_SHIFT | code;
    fwrite(&record, sizeof record, 1, stdout);
}

static uint64_t next_record(void) {
    static uint64_t records[512];
    static size_t next, count;
    if (next == count) {
        put_record(records_read, NO_BYTE);
        fflush(stdout);
        const ssize_t bytes = read(STDIN_FILENO, records, sizeof records);
        if (bytes <= 0) {
            exit(EXIT_SUCCESS);
        }
        next = 0;
        count = (size_t)bytes / sizeof *records; // the other end writes only whole ones
    }
    records_read++;
    return records[next++];
}

bool timed_line_await(void) {
    while (received < 0) {
        const uint64_t record = next_record();
        const double time = (double)(record >> TIME_SHIFT);
        wait_until(time);
        if (record & NO_BYTE) {
            return false;
        }
        // A byte that came while the register was still full is lost: an overrun.
        received = time > last_taken ? (uint8_t)record : -1;
    }
    return true;
}

uint8_t timed_line_receive(void) {
    const uint8_t byte = (uint8_t)received;
    received = -1;
    last_taken = now();
    return byte;
}

// The register is free again as soon as the byte in it begins to leave.
void timed_line_send(uint8_t byte, uint32_t baud) {
    wait_until(last_begins);
    last_begins = now() > last_ends ? now() : last_ends;
    last_ends = last_begins + BITS_PER_BYTE * 1e9 / baud;
    put_record((uint64_t)last_ends, byte);
}
