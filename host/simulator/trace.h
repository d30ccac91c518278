// Follows execution block by block: counts cycles, watches the stack pointer, and raises the
// faults that Unicorn lets pass.
#ifndef KPQC_SIMULATOR_TRACE_H
#define KPQC_SIMULATOR_TRACE_H

#include <stdbool.h>
#include <stdint.h>

#include "timing.h"

void trace_init(bool follow_secrets);

// From now on every cycle is booked: each instruction that runs once with RULE_OWN, even for no
// cycles, and once for each stall. Unicorn does not tell which load of a block read the flash, so
// RULE_FLASH_DATA goes to the first that can have.
void trace_explain(void (*book)(uint32_t at, timing_rule rule, unsigned cycles));

// For stalls that only running the block can tell.
void trace_add_stall(uint32_t at, timing_rule rule, unsigned cycles);
void trace_read_flash(uint32_t address);

// Stack pointers outside [low, high] belong to another stack, and are ignored; but a process stack
// pointer below `low` is an overflow, and counts. With wait states, each return from the process
// stack also writes "wait-margin CYCLES" to standard error; see flash_take_margin.
void trace_watch_stack(uint32_t low, uint32_t high);
// The lowest watched stack pointer since the last call, or 0 if there was none.
uint32_t trace_take_lowest_sp(void);
// The same without starting anew, and UINT32_MAX for none.
uint32_t trace_lowest_sp(void);

#endif
