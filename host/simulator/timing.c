#include "timing.h"

// The prefetch queue hides the second fetch of this many straddling instructions in a row.
#define STRADDLERS_HIDDEN 2

_Static_assert(sizeof(pipeline) == 10, "a pipeline must have no padding");

static bool slow_ram;

void timing_use_slow_ram(void) {
    slow_ram = true;
}

static bool reads_memory(instruction_kind kind) {
    return kind == KIND_LOAD || kind == KIND_LOAD_MANY || kind == KIND_FPU_LOAD;
}

static bool uses_bus(instruction_kind kind) {
    return reads_memory(kind) || kind == KIND_STORE || kind == KIND_STORE_MANY ||
           kind == KIND_FPU_STORE;
}

static bool address_needs(const instruction *current, uint16_t registers) {
    return uses_bus(current->kind) &&
           ((register_bit(current->base) | register_bit(current->index)) & registers) != 0;
}

// Whether a single transfer sends its address while the load before it receives its data.
static bool overlaps_load(const pipeline *before, const instruction *current) {
    return before->kind == KIND_LOAD && !current->writes_pc &&
           !address_needs(current, before->results | before->moved_base);
}

static unsigned own_cycles(const pipeline *before, const instruction *current) {
    switch (current->kind) {
    case KIND_NOP: // hides in the second cycle of a transfer
        return before->kind == KIND_LOAD || (before->kind == KIND_STORE && before->indexed) ? 0 : 1;
    case KIND_IT:
        return before->size == 2 ? 0 : 1; // folded onto a narrow instruction
    case KIND_LOAD:
        return 2u - overlaps_load(before, current);
    case KIND_STORE: // the write buffer takes the data while the next instruction runs
        return (current->index == NO_REGISTER ? 1u : 2u) - overlaps_load(before, current);
    case KIND_LOAD_MANY:
    case KIND_STORE_MANY:
    case KIND_FPU_LOAD:
    case KIND_FPU_STORE:
        return 1u + current->words;
    case KIND_FPU_MOVE_PAIR:
    case KIND_DIVIDE:
    case KIND_SIGNED_DIVIDE:
    case KIND_TABLE_BRANCH:
    case KIND_SYSTEM_REGISTER:
        return 2;
    case KIND_FPU_MULTIPLY_ADD:
    case KIND_FLUSH:
        return 3;
    case KIND_FPU_DIVIDE:
        return 14;
    default:
        return 1;
    }
}

// The cycle that a transfer waits for its address or for the bus.
static unsigned transfer_wait(const pipeline *before, const instruction *current) {
    if (before->kind == KIND_LOAD) {
        return 0; // it loses the overlap instead
    }
    const bool store_pending = before->kind == KIND_STORE && !before->indexed;
    return address_needs(current, before->results | before->moved_base) ||
           (store_pending && reads_memory(current->kind));
}

// Addresses are not known here, so every read but a literal counts as one of RAM.
static unsigned slow_ram_wait(const pipeline *before, const instruction *current) {
    return slow_ram && reads_memory(current->kind) && current->base != PC &&
           !uses_bus(before->kind);
}

// Counts the straddling instructions in a row, of which one waits for the fetch to get a word
// ahead. After a branch that is the first: even if not taken, it spent a fetch on its target.
static unsigned fetch_wait(const pipeline *before, uint16_t *straddlers) {
    const bool after_branch = before->refill > 0 || before->kind == KIND_BRANCH;
    const unsigned earlier = after_branch ? STRADDLERS_HIDDEN : before->straddlers;
    *straddlers = (uint16_t)(earlier + (earlier <= STRADDLERS_HIDDEN));
    return earlier == STRADDLERS_HIDDEN;
}

unsigned timing_step(pipeline *state, const instruction *current, uint32_t address) {
    const pipeline before = *state;
    *state = (pipeline){
        .results = current->results,
        .moved_base = current->writes_back ? register_bit(current->base) : 0,
        .kind = (uint8_t)current->kind,
        .size = current->size,
        .indexed = current->index != NO_REGISTER,
    };
    const bool straddles = current->size == 4 && address % 4 != 0;
    return before.refill + (straddles ? fetch_wait(&before, &state->straddlers) : 0) +
           transfer_wait(&before, current) + slow_ram_wait(&before, current) +
           own_cycles(&before, current);
}

// The later the target is known, the longer the pipeline stands empty.
pipeline timing_after_branch(const instruction *branch) {
    switch (branch->kind) {
    case KIND_BRANCH:
        return (pipeline){.refill = 1};
    case KIND_LOAD:
        return (pipeline){.refill = 3};
    case KIND_TABLE_BRANCH:
        return (pipeline){.refill = 4}; // one of them adds the offset
    default:
        return (pipeline){.refill = 2};
    }
}

static uint32_t magnitude(uint32_t value, bool is_signed) {
    return is_signed && value >> 31 ? 0u - value : value;
}

// The manual gives 2 to 12 cycles, ending early by the operands' leading bits. This takes four
// quotient bits a cycle, which spans that range.
unsigned timing_division(uint32_t dividend, uint32_t divisor, bool is_signed) {
    dividend = magnitude(dividend, is_signed);
    divisor = magnitude(divisor, is_signed);
    if (dividend == 0 || divisor == 0) {
        return 0;
    }
    const int quotient_bits = __builtin_clz(divisor) - __builtin_clz(dividend) + 1;
    return quotient_bits <= 0 ? 1 : 2 + (unsigned)(quotient_bits + 3) / 4;
}
