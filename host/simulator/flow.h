// How secret bits flow through one Thumb instruction.
#ifndef KPQC_SIMULATOR_FLOW_H
#define KPQC_SIMULATOR_FLOW_H

#include <stdbool.h>
#include <stdint.h>

// Places that hold bits: the core registers by their numbers, and then these.
enum {
    PLACE_S0 = 16,
    PLACE_FLAGS = PLACE_S0 + 32, // laid out as APSR
    PLACE_FPU_FLAGS,
    PLACE_CONSTANT, // never secret
    PLACE_NOWHERE,  // never read
    PLACE_COUNT
};

#define FLAG_N 0x80000000u
#define FLAG_Z 0x40000000u
#define FLAG_C 0x20000000u
#define FLAG_V 0x10000000u
#define FLAG_Q 0x08000000u
#define FLAGS_GE 0x000F0000u
#define FLAGS_NZCV (FLAG_N | FLAG_Z | FLAG_C | FLAG_V)

// The inputs are `first`, `second` after its shift, `more`, and `flags_read`.
typedef enum {
    RULE_NOTHING,
    RULE_IT,
    RULE_XOR, // moves and shifts by a constant too
    RULE_AND,
    RULE_BIC,
    RULE_ORR,
    RULE_ORN,
    RULE_CARRY,  // a sum or the low half of a product: an input bit reaches all above it
    RULE_MIX,    // an input bit reaches every bit
    RULE_DIVIDE, // the same, in a time that depends on the inputs
    RULE_SHIFT,  // of `second` by the register `first`
    RULE_INSERT, // the `field` of `second`, and the rest of `first`
    RULE_EXTEND, // `first` plus the `field` of `second`
    RULE_PERMUTE,
    // The rest show on the bus.
    RULE_LOAD, // the address is `first` + `second` + `constant`
    RULE_STORE,
    RULE_BRANCH,
    RULE_DECLASSIFY, // `second` bytes from the address `first`
} flow_rule;

typedef enum { SHIFT_LSL, SHIFT_LSR, SHIFT_ASR, SHIFT_ROR, SHIFT_RRX } flow_shift;

#define MOST_TRANSFERRED 32

typedef struct {
    uint8_t rule, size;
    uint8_t result, high_result;
    uint8_t first, second, more[2];
    uint8_t shift, amount;
    bool is_signed, is_call;
    bool is_slow;       // takes more than the one cycle that skipping it does
    uint32_t constant;  // the value of a constant `second`, or an offset
    uint32_t field;     // for RULE_PERMUTE, what is XORed to the number of each bit
    uint32_t condition; // the flags that decide whether it runs
    uint32_t flags_read, flags_written;
    uint8_t width, count; // of the transferred items; `count` is also the length of an IT block
    uint8_t transferred[MOST_TRANSFERRED];
} flow;

// Judges the code as a Cortex-M3 runs it, whose long multiplications end early.
extern bool flow_as_cortex_m3;

// `condition` is that of the IT block which holds the instruction, or FLOW_OUTSIDE_IT. Stops the
// run at an instruction that has no rule.
#define FLOW_OUTSIDE_IT 15
void flow_describe(uint32_t address, unsigned condition, flow *out);

#endif
