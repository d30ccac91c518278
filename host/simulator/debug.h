// The core's debug state, which a reset leaves alone. On a virtual board the probe shares it:
// scripts/virtual_board/firmware.py has the other end.
#ifndef KPQC_SIMULATOR_DEBUG_H
#define KPQC_SIMULATOR_DEBUG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t dhcsr, demcr;
    uint32_t device_id; // in place of the chip's own, unless it is 0
    uint32_t can_halt;  // SIGUSR1 now halts the core
    uint32_t halted;    // the probe clears it to go on
    uint32_t pc;        // while it is halted
} debug_state;

extern volatile debug_state *debug;

// Keeps the state in an open file.
void debug_share(int descriptor);
bool debug_is_shared(void);

// Halts the core if a debugger has asked to catch HardFaults.
void debug_on_hard_fault(void);

#endif
