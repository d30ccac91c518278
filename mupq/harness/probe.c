#include "probe.h"

#include <stddef.h>

#include "compiler.h"
#include "hal.h"

// Each loop takes about 10 microseconds, which even a 24 MHz timer resolves to half a percent.
#define TURNS 1000

// Aligned, so that they take the same time in every program.
#define LOOP __attribute__((noinline, aligned(64))) static void

LOOP chain(void) {
    size_t value = 3;
    for (size_t turn = 0; turn < TURNS; turn++) {
        KPQC_UNROLL for (int i = 0; i < 8; i++) {
            value *= value;
            __asm__ volatile("" : "+r"(value));
        }
    }
}

LOOP wide(void) {
    size_t a = 0, b = 0, c = 0, d = 0, e = 0, f = 0;
    for (size_t turn = 0; turn < TURNS; turn++) {
        KPQC_UNROLL for (int i = 0; i < 16; i++) {
            a ^= turn, b ^= turn, c ^= turn, d ^= turn, e ^= turn, f ^= turn;
            __asm__ volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(e), "+r"(f));
        }
    }
}

probe_times probe_core(void) {
    const uint64_t began = hal_cycles();
    chain();
    const uint64_t between = hal_cycles();
    wide();
    return (probe_times){(uint32_t)(between - began), (uint32_t)(hal_cycles() - between)};
}
