// What timing needs to know of the address of a transfer: its alignment, and whether its memory is
// slow. A hook on each would be too slow, so this follows from the registers as a block begins,
// through copies, sums and constants. An address that the block loads, or computes in another way,
// counts as aligned and as lying in the stack's RAM.
#ifndef KPQC_SIMULATOR_POINTERS_H
#define KPQC_SIMULATOR_POINTERS_H

#include "timing.h"

void pointers_add_slow_block(uint32_t start, uint32_t size);

// The registers on which a block's time depends.
typedef struct {
    uint16_t by_low_bits, by_place;
    bool same_next_turn; // if the block branches to its own start
} pointer_needs;

pointer_needs pointers_needed(uint32_t address, uint32_t size);

// All that matters of those registers, now.
typedef uint64_t pointer_key;
pointer_key pointers_read(const pointer_needs *needs);

typedef struct {
    bool low_is_known;
    bool is_copy;                  // of one register, plus a constant
    uint8_t low, place;            // its two lowest bits; the kind of memory that it points to
    uint16_t low_from, place_from; // registers, as the block began
} pointer;

typedef struct {
    pointer registers[PC + 1];
    unsigned governed; // instructions left in an IT block
    pointer_needs needs;
} pointer_walk;

void pointers_begin(pointer_walk *walk, pointer_key key);
// Takes each instruction in turn, straight after it was decoded.
data_access pointers_step(pointer_walk *walk, const instruction *current, uint32_t address);

#endif
