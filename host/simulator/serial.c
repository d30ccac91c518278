#include "serial.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "machine.h"
#include "timed_line.h"
#include "trace.h"

// A sender reads the status once or twice between bytes; more means waiting for input.
#define POLLS_BEFORE_WAITING 3

static uint8_t input[1 << 16];
static size_t input_next, input_end;
static unsigned idle_polls;
static uint32_t expected_baud;
static bool is_timed;

void serial_use_timed_line(void) {
    is_timed = true;
}

void serial_expect_baud(uint32_t baud) {
    expected_baud = baud;
}

void serial_check_baud(uint32_t baud) {
    if (baud < expected_baud - expected_baud / 50 || baud > expected_baud + expected_baud / 50) {
        machine_stop("the UART runs at %u baud, not %u", baud, expected_baud);
    }
}

// A byte shows only to a waiting firmware, so that no cycle count depends on when it arrived.
bool serial_poll(void) {
    if (++idle_polls < POLLS_BEFORE_WAITING) {
        return false;
    }
    if (is_timed) {
        return timed_line_await();
    }
    if (input_next == input_end) {
        fflush(stdout);
        const ssize_t count = read(STDIN_FILENO, input, sizeof input);
        if (count <= 0) {
            exit(EXIT_SUCCESS);
        }
        input_next = 0;
        input_end = (size_t)count;
    }
    return true;
}

uint8_t serial_receive(void) {
    idle_polls = 0;
    if (is_timed) {
        return timed_line_receive();
    }
    return input_next < input_end ? input[input_next++] : 0;
}

void serial_send(uint8_t byte) {
    const uint32_t lowest_sp = trace_take_lowest_sp();
    if (lowest_sp != 0) {
        fprintf(stderr, "lowest-sp 0x%08x\n", lowest_sp);
    }
    idle_polls = 0;
    if (is_timed) {
        timed_line_send(byte, expected_baud);
    } else {
        putchar(byte);
    }
}
