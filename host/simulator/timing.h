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

// Why a cycle is spent. RULE_OWN is the instruction's own cost, and the others are stalls.
typedef enum {
    RULE_OWN,
    RULE_REFILL,
    RULE_STRADDLE,
    RULE_ADDRESS,
    RULE_BUS,
    RULE_UNALIGNED,
    RULE_SLOW_MEMORY,
    RULE_DIVISION,
    RULE_FLASH_FETCH,
    RULE_FLASH_DATA,
    RULE_COUNT,
} timing_rule;

const char *timing_rule_name(timing_rule rule);

typedef struct {
    uint8_t by_rule[RULE_COUNT];
} timing_costs;

typedef struct {
    uint8_t misalignment; // in bytes, of a single transfer
    bool is_slow;         // a read of slow memory
} data_access;

// The cycles from the end of the last instruction to the end of this one, if it does not branch.
timing_costs timing_step(pipeline *state, const instruction *current, uint32_t address,
                         data_access access);

// What an instruction leaves instead if it does branch.
pipeline timing_after_branch(const instruction *branch);

// What a division adds for its operands.
unsigned timing_division(uint32_t dividend, uint32_t divisor, bool is_signed);

#endif
