// What Unicorn's Cortex-M4 lacks: the system control registers, the MPU, DWT and exception entry.
#ifndef KPQC_SIMULATOR_CORE_H
#define KPQC_SIMULATOR_CORE_H

#include <stdbool.h>
#include <stdint.h>

// Each is its bits in CFSR.
typedef enum {
    CORE_FORBIDDEN_ACCESS = 1 << 1 | 1 << 7,
    CORE_UNDEFINED = 1 << 16,
    CORE_INVALID_STATE = 1 << 17,
    CORE_NO_COPROCESSOR = 1 << 19,
    CORE_UNALIGNED = 1 << 24,
} core_fault;

void core_init(void);
bool core_fpu_is_on(void);
bool core_uses_process_stack(void);

// Enters the HardFault handler once Unicorn has stopped. `address` is that of a forbidden access.
void core_raise(core_fault fault, uint32_t pc, uint32_t address);

// Unicorn drops a request to stop that is made in an IT block. This makes it again, and returns
// whether there was one.
bool core_renew_stop(void);

// From a block's hook: leaves the block before it runs, and enters it anew.
void core_restart_at(uint32_t address);

// Runs from the reset vector until a breakpoint, and returns r0.
int core_run(void);

#endif
