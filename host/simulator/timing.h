// The pipeline timing model. docs/simulator.md gives each rule and its source.
#ifndef KPQC_SIMULATOR_TIMING_H
#define KPQC_SIMULATOR_TIMING_H

#include "decode.h"

// The cycles of an instruction that does not branch. `previous` ran just before it, or is NULL
// after a taken branch.
unsigned timing_cycles(const instruction *previous, const instruction *current);

// What a taken branch adds.
unsigned timing_refill(const instruction *branch, const instruction *target,
                       uint32_t target_address);

// What a division adds for its operands.
unsigned timing_division(const instruction *division, uint32_t dividend, uint32_t divisor);

#endif
