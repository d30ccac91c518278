// What the timing model and the checks need to know about one Thumb instruction.
#ifndef KPQC_SIMULATOR_DECODE_H
#define KPQC_SIMULATOR_DECODE_H

#include <capstone/capstone.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    KIND_PLAIN,
    KIND_NOP,
    KIND_IT,
    KIND_LOAD,      // one core register
    KIND_STORE,     // one core register
    KIND_LOAD_MANY, // LDRD too
    KIND_STORE_MANY,
    KIND_FPU_LOAD,
    KIND_FPU_STORE,
    KIND_FPU_MOVE_PAIR,
    KIND_FPU_MULTIPLY_ADD,
    KIND_FPU_DIVIDE,
    KIND_DIVIDE,
    KIND_SIGNED_DIVIDE,
    KIND_BRANCH, // to an address in the instruction
    KIND_TABLE_BRANCH,
    KIND_FLUSH, // ISB
    KIND_SYSTEM_REGISTER,
} instruction_kind;

#define NO_REGISTER 0xFF
#define SP 13
#define LR 14
#define PC 15
#define LONGEST_IT_BLOCK 4

typedef struct {
    instruction_kind kind;
    uint8_t size;      // bytes
    uint8_t words;     // that it transfers
    uint8_t bytes;     // the alignment that spares a single load or store extra cycles
    uint8_t it_length; // the instructions that an IT governs
    bool always;       // has no condition of its own; an IT before it may still give it one
    bool uses_fpu;
    bool writes_pc;
    bool needs_alignment; // faults unless `base` holds a multiple of 4
    // Register numbers, or NO_REGISTER. A division is base / index.
    uint8_t target, base, index;
    uint8_t index_shift;
    int32_t offset, step; // from `base` to the address, and to what is written back
    uint16_t results;     // a bit for each core register that it computes, or loads on its own
    bool writes_back;     // a single or double transfer that updates `base`
    uint16_t changes_alignment; // the core registers whose two lowest bits it may change
    uint8_t aligned_like;       // the register whose two bits they then have, or NO_REGISTER
    int32_t sp_change;
    bool sp_unknown; // sets the stack pointer in a way that only running it can tell
} instruction;

static inline uint16_t register_bit(unsigned number) {
    return number == NO_REGISTER ? 0 : (uint16_t)(1u << number);
}

static inline bool decode_reads_memory(instruction_kind kind) {
    return kind == KIND_LOAD || kind == KIND_LOAD_MANY || kind == KIND_FPU_LOAD;
}

static inline bool decode_uses_bus(instruction_kind kind) {
    return decode_reads_memory(kind) || kind == KIND_STORE || kind == KIND_STORE_MANY ||
           kind == KIND_FPU_STORE;
}

void decode_init(void);
// Returns false if the image has no valid instruction there.
bool decode(uint32_t address, instruction *decoded);
// Capstone's view of what was last decoded, unless that was an IT.
const cs_insn *decode_last_disassembly(void);
uint16_t decode_halfword(uint32_t address);

// The number of one of Capstone's registers, or NO_REGISTER unless it is a core register.
uint8_t decode_register_number(int reg);

#endif
