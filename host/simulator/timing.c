#include "timing.h"

// The prefetch queue hides the second fetch of this many straddling instructions in a row.
#define STRADDLERS_HIDDEN 2

_Static_assert(sizeof(pipeline) == 10, "a pipeline must have no padding");

const char *timing_rule_name(timing_rule rule) {
    static const char *const names[RULE_COUNT] = {
        [RULE_OWN] = "",
        [RULE_REFILL] = "refill after a branch",
        [RULE_STRADDLE] = "straddler",
        [RULE_ADDRESS] = "address not ready",
        [RULE_BUS] = "load after a store",
        [RULE_UNALIGNED] = "unaligned",
        [RULE_SLOW_MEMORY] = "slow memory",
        [RULE_DIVISION] = "division",
        [RULE_FLASH_FETCH] = "code from flash",
        [RULE_FLASH_DATA] = "data from flash",
    };
    return names[rule];
}

static bool address_needs(const instruction *current, uint16_t registers) {
    return decode_uses_bus(current->kind) &&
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
static void add_transfer_wait(timing_costs *costs, const pipeline *before,
                              const instruction *current) {
    const bool is_single = current->kind == KIND_LOAD || current->kind == KIND_STORE;
    const bool store_pending = before->kind == KIND_STORE && !before->indexed;
    if (address_needs(current, before->results | before->moved_base)) {
        // After a load it loses the overlap instead, which only a single transfer had.
        const bool after_load = before->kind == KIND_LOAD;
        const bool had_overlap = after_load && is_single && !current->writes_pc;
        costs->by_rule[RULE_OWN] -= had_overlap;
        costs->by_rule[RULE_ADDRESS] = !after_load || had_overlap;
    } else {
        costs->by_rule[RULE_BUS] = store_pending && decode_reads_memory(current->kind);
    }
}

// The bus takes it in aligned pieces: a word at an odd address as a byte, a halfword and a byte.
static uint8_t unaligned_wait(const instruction *current, unsigned misalignment) {
    return misalignment == 0 ? 0 : current->bytes == 4 && misalignment % 2 == 1 ? 2 : 1;
}

// Counts the straddling instructions in a row, of which one waits for the fetch to get a word
// ahead. After a branch that is the first: even if not taken, it spent a fetch on its target.
static unsigned fetch_wait(const pipeline *before, uint16_t *straddlers) {
    const bool after_branch = before->refill > 0 || before->kind == KIND_BRANCH;
    const unsigned earlier = after_branch ? STRADDLERS_HIDDEN : before->straddlers;
    *straddlers = (uint16_t)(earlier + (earlier <= STRADDLERS_HIDDEN));
    return earlier == STRADDLERS_HIDDEN;
}

timing_costs timing_step(pipeline *state, const instruction *current, uint32_t address,
                         data_access access) {
    const pipeline before = *state;
    *state = (pipeline){
        .results = current->results,
        .moved_base = current->writes_back ? register_bit(current->base) : 0,
        .kind = (uint8_t)current->kind,
        .size = current->size,
        .indexed = current->index != NO_REGISTER,
    };
    const bool straddles = current->size == 4 && address % 4 != 0;
    timing_costs costs = {{
        [RULE_OWN] = (uint8_t)own_cycles(&before, current),
        [RULE_REFILL] = before.refill,
        [RULE_STRADDLE] = (uint8_t)(straddles ? fetch_wait(&before, &state->straddlers) : 0),
        [RULE_UNALIGNED] = unaligned_wait(current, access.misalignment),
        [RULE_SLOW_MEMORY] = access.is_slow && !decode_uses_bus(before.kind),
    }};
    add_transfer_wait(&costs, &before, current);
    return costs;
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
