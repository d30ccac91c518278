// The pipeline timing model. docs/timing-model.md gives each rule, its source and the error.
#ifndef KPQC_SIMULATOR_TIMING_H
#define KPQC_SIMULATOR_TIMING_H

#include "decode.h"

// All that earlier instructions leave to the next one. A taken branch starts it afresh, so what a
// call costs cannot depend on what ran before it. It has no padding: memcmp can compare it.
typedef struct {
    uint16_t results;    // of the last instruction
    uint16_t moved_base; // the bit of the register that it wrote back
    uint8_t kind, size;  // of that instruction
    bool indexed;        // its address had a register offset
    uint8_t refill;      // the cycles that a taken branch still owes
    uint16_t straddlers; // instructions in a row across two words, up to the one that waits
} pipeline;

// Makes all RAM as slow as an STM32L4R5's SRAM3. Call it before anything is costed.
void timing_use_slow_ram(void);

// The cycles from the end of the last instruction to the end of this one, if it does not branch.
unsigned timing_step(pipeline *state, const instruction *current, uint32_t address);

// What an instruction leaves instead if it does branch.
pipeline timing_after_branch(const instruction *branch);

// What a division adds for its operands.
unsigned timing_division(uint32_t dividend, uint32_t divisor, bool is_signed);

#endif
