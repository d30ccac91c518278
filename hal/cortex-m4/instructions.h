// The counter of hal.h under QEMU, where `-icount shift=10` makes each instruction take 2^10 ns of
// the board's time. One file of the board includes it, and reads two timers that started together.
#ifndef KPQC_INSTRUCTIONS_H
#define KPQC_INSTRUCTIONS_H

#include "hal.h"
#include "multiply.h"

#define INSTRUCTION_SHIFT 10

// Modulo 2^32, and good to a quarter of an instruction.
static uint32_t board_nanoseconds(void);
// Of BOARD_COARSE_TICK_NS each, at most 2^30. Fewer than 2^32 may pass between two readings.
static uint32_t board_coarse_ticks(void);

const char *hal_counter_name(void) {
    return "instructions";
}

uint64_t hal_counter_hz(void) {
    return 0;
}

// The coarse timer tells how often the fine one has wrapped. There is no branch, so that every
// reading adds as many instructions as those that calibrate the harness.
__attribute__((noinline)) uint64_t hal_cycles(void) {
    static uint64_t now;
    static uint32_t coarse_before;
    const uint32_t fine = board_nanoseconds(), coarse = board_coarse_ticks();
    now += kpqc_multiply_unsigned(coarse - coarse_before, BOARD_COARSE_TICK_NS);
    now += (uint64_t)(int64_t)(int32_t)(fine - (uint32_t)now);
    coarse_before = coarse;
    return (now + (1 << (INSTRUCTION_SHIFT - 1))) >> INSTRUCTION_SHIFT;
}

#endif
