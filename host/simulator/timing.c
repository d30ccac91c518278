#include "timing.h"

#include <stddef.h>

// A transfer overlaps the load before it, unless it needs that load's result for its address.
static bool follows_load(const instruction *previous, const instruction *current) {
    return previous && previous->kind == KIND_LOAD && previous->target != current->base &&
           previous->target != current->index;
}

unsigned timing_cycles(const instruction *previous, const instruction *current) {
    switch (current->kind) {
    case KIND_IT:
        return previous && previous->size == 2 ? 0 : 1; // folded onto a narrow instruction
    case KIND_LOAD:
        return follows_load(previous, current) && !current->writes_pc ? 1 : 2;
    case KIND_STORE:
        return current->index == NO_REGISTER || follows_load(previous, current) ? 1 : 2;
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

unsigned timing_refill(const instruction *branch, const instruction *target,
                       uint32_t target_address) {
    const bool known_when_decoded = branch->kind == KIND_BRANCH;
    const bool needs_two_fetches = target->size == 4 && target_address % 4 != 0;
    return (known_when_decoded ? 1u : 2u) + needs_two_fetches;
}

static uint32_t magnitude(const instruction *division, uint32_t value) {
    return division->kind == KIND_SIGNED_DIVIDE && value >> 31 ? 0u - value : value;
}

// The manual gives 2 to 12 cycles, ending early by the operands' leading bits. This takes four
// quotient bits a cycle, which spans that range.
unsigned timing_division(const instruction *division, uint32_t dividend, uint32_t divisor) {
    dividend = magnitude(division, dividend);
    divisor = magnitude(division, divisor);
    if (dividend == 0 || divisor == 0) {
        return 0;
    }
    const int quotient_bits = __builtin_clz(divisor) - __builtin_clz(dividend) + 1;
    return quotient_bits <= 0 ? 1 : 2 + (unsigned)(quotient_bits + 3) / 4;
}
