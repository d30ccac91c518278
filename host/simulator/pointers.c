#include "pointers.h"

#include "machine.h"

#define MOST_SLOW_BLOCKS 8
#define MEMORY_END 0x40000000u // the peripherals begin here

enum { NOWHERE, QUICK, SLOW };

static const pointer unknown = {.low_is_known = false, .place = NOWHERE};

static struct {
    uint32_t start, size;
} slow_blocks[MOST_SLOW_BLOCKS];
static unsigned slow_count;

void pointers_add_slow_block(uint32_t start, uint32_t size) {
    if (slow_count == MOST_SLOW_BLOCKS) {
        machine_stop("there are more than %d slow blocks of memory", MOST_SLOW_BLOCKS);
    }
    slow_blocks[slow_count].start = start;
    slow_blocks[slow_count++].size = size;
}

static uint8_t place_of(uint32_t value) {
    for (unsigned i = 0; i < slow_count; i++) {
        if (value - slow_blocks[i].start < slow_blocks[i].size) {
            return SLOW;
        }
    }
    return machine.image_start <= value && value < MEMORY_END ? QUICK : NOWHERE;
}

pointer_key pointers_read(const pointer_needs *needs) {
    pointer_key key = 0;
    for (unsigned left = needs->by_low_bits | needs->by_place; left; left &= left - 1) {
        const unsigned number = (unsigned)__builtin_ctz(left);
        const uint32_t value = machine_numbered_register(number);
        const unsigned low = needs->by_low_bits & BIT(number) ? value % 4 : 0;
        const unsigned place = needs->by_place & BIT(number) ? place_of(value) : NOWHERE;
        key |= (pointer_key)(low | place << 2) << 4 * number;
    }
    return key;
}

static pointer constant(uint32_t value) {
    return (pointer){.low_is_known = true, .low = value % 4, .place = place_of(value)};
}

void pointers_begin(pointer_walk *walk, pointer_key key) {
    *walk = (pointer_walk){0};
    for (unsigned number = 0; number < PC; number++, key >>= 4) {
        walk->registers[number] = (pointer){
            .low_is_known = true,
            .is_copy = true,
            .low = key % 4,
            .place = key / 4 % 4,
            .low_from = number == SP ? 0 : register_bit(number),
            .place_from = register_bit(number),
        };
    }
    walk->registers[PC].place = QUICK; // a literal is never slow
}

static pointer moved(pointer from, int32_t step) {
    from.low = (from.low + (uint32_t)step) % 4;
    return from;
}

static pointer sum(pointer first, pointer second, unsigned shift) {
    if (shift < 2) {
        first = moved(first, second.low << shift);
        first.low_is_known &= second.low_is_known;
        first.low_from |= second.low_from;
        first.is_copy = false;
    }
    if (shift == 0) { // either may be the pointer
        first.place = first.place == NOWHERE ? second.place : first.place;
        first.place_from |= second.place_from;
    }
    return first;
}

static pointer operand_value(const pointer_walk *walk, const cs_arm_op *operand) {
    const uint8_t number = decode_register_number(operand->reg);
    if (operand->type == ARM_OP_IMM) {
        return constant((uint32_t)operand->imm);
    }
    return number == NO_REGISTER ? unknown : walk->registers[number];
}

static pointer literal(const instruction *current, uint32_t address) {
    const uint32_t at = ((address + 4) & ~3u) + (uint32_t)current->offset;
    const bool is_word = current->bytes == 4 && at - machine.image_start < machine.image_size;
    return is_word ? constant(decode_halfword(at) | (uint32_t)decode_halfword(at + 2) << 16)
                   : unknown;
}

static pointer result_of(const pointer_walk *walk, const instruction *current, uint32_t address) {
    const cs_insn *seen = decode_last_disassembly();
    const cs_arm *detail = &seen->detail->arm;
    if (detail->op_count < 2) {
        return unknown;
    }
    const cs_arm_op *last = &detail->operands[detail->op_count - 1];
    const pointer first = operand_value(walk, last - 1), second = operand_value(walk, last);
    const bool is_constant = last->type == ARM_OP_IMM;
    const bool is_plain = last->shift.type == ARM_SFT_INVALID;
    switch (seen->id) {
    case ARM_INS_LDR:
        return current->base == PC ? literal(current, address) : unknown;
    case ARM_INS_ADR:
        return moved(constant(address & ~3u), last->imm);
    case ARM_INS_MOV:
    case ARM_INS_MOVS:
    case ARM_INS_MOVW:
        return is_plain ? second : unknown;
    case ARM_INS_MOVT:
        return sum(constant((uint32_t)last->imm << 16), first, 0);
    case ARM_INS_ADD:
    case ARM_INS_ADDW:
        if (is_constant) {
            return moved(first, last->imm);
        }
        return is_plain || last->shift.type == ARM_SFT_LSL ? sum(first, second, last->shift.value)
                                                           : unknown;
    case ARM_INS_SUB:
    case ARM_INS_SUBW:
        return is_constant ? moved(first, -last->imm) : unknown;
    default:
        return unknown;
    }
}

static data_access access_of(pointer_walk *walk, const instruction *current) {
    pointer to = moved(walk->registers[current->base], current->offset);
    if (current->index != NO_REGISTER) {
        to = sum(to, walk->registers[current->index], current->index_shift);
    }
    data_access access = {0};
    if (current->bytes > 1 && to.low_is_known) {
        access.misalignment = to.low % current->bytes;
        walk->needs.by_low_bits |= to.low_from;
    }
    if (slow_count > 0 && decode_reads_memory(current->kind)) {
        access.is_slow = (to.place == NOWHERE ? walk->registers[SP].place : to.place) == SLOW;
        walk->needs.by_place |= to.place_from | register_bit(SP);
    }
    return access;
}

data_access pointers_step(pointer_walk *walk, const instruction *current, uint32_t address) {
    const data_access plain = {0};
    if (current->kind == KIND_IT) {
        walk->governed = current->it_length;
        return plain;
    }
    const bool transfers = decode_uses_bus(current->kind) && current->base != NO_REGISTER;
    const data_access access = transfers ? access_of(walk, current) : plain;
    const pointer result = result_of(walk, current, address);
    for (unsigned number = 0; number < PC; number++) {
        pointer *changed = &walk->registers[number];
        if (number == SP || !(current->changes_alignment & register_bit(number))) {
            continue;
        }
        if (current->writes_back && number == current->base) {
            *changed = moved(*changed, current->step);
        } else {
            *changed = number == current->target ? result : unknown;
        }
        changed->low_is_known &= walk->governed == 0;
    }
    walk->governed -= walk->governed > 0;
    return access;
}

pointer_needs pointers_needed(uint32_t address, uint32_t size) {
    pointer_walk walk;
    pointers_begin(&walk, 0);
    instruction current;
    for (uint32_t at = address; at < address + size && decode(at, &current); at += current.size) {
        pointers_step(&walk, &current, at);
    }
    walk.needs.same_next_turn = walk.needs.by_place == 0;
    for (unsigned number = 0; number < PC; number++) {
        const pointer *left = &walk.registers[number];
        if (walk.needs.by_low_bits & register_bit(number)) {
            walk.needs.same_next_turn &= left->low_is_known && left->is_copy && left->low == 0 &&
                                         left->low_from == register_bit(number);
        }
    }
    return walk.needs;
}
