#define _GNU_SOURCE
#include "shadow.h"

#include <string.h>
#include <sys/mman.h>

#include "decode.h"
#include "machine.h"

#define ALL UINT32_MAX
#define LONGEST_TRANSFER (4 * MOST_TRANSFERRED)

shadow_state shadow;

// Only the pages that are written take memory.
void shadow_init(void) {
    shadow.memory = mmap(NULL, ((size_t)1 << 32) + LONGEST_TRANSFER, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (shadow.memory == MAP_FAILED) {
        machine_stop("following secrets needs 4 GiB of address space");
    }
}

static uint32_t all_if(uint32_t any) {
    return any ? ALL : 0;
}

static uint32_t upwards(uint32_t bits) {
    return bits | (0u - bits);
}

static uint32_t value_of(unsigned place) {
    return place == PLACE_CONSTANT ? 0 : machine_numbered_register(place);
}

// The barrel shifter, for values and their shadows alike. `carry` is 0 or 1.
static inline uint32_t shifted(uint32_t bits, flow_shift kind, unsigned amount, uint32_t *carry) {
    if (amount == 0 && kind != SHIFT_RRX) {
        return bits;
    }
    const uint64_t high = (uint64_t)bits << 32;
    const unsigned capped = amount > 33 ? 33 : amount;
    uint64_t moved; // the result, and below it what fell out
    switch (kind) {
    case SHIFT_LSL:
        moved = (uint64_t)bits << capped;
        *carry = moved >> 32 & 1;
        return (uint32_t)moved;
    case SHIFT_LSR:
        moved = high >> capped;
        break;
    case SHIFT_ASR:
        moved = (uint64_t)((int64_t)high >> capped);
        break;
    case SHIFT_ROR:
        bits = bits >> amount % 32 | bits << (0u - amount) % 32;
        *carry = bits >> 31;
        return bits;
    default:
        moved = high >> 1 | (uint64_t)*carry << 63;
    }
    *carry = moved >> 31 & 1;
    return (uint32_t)(moved >> 32);
}

// A public zero hides a secret bit from AND; the other three invert their inputs.
static uint32_t through_gate(const flow *step, uint32_t first, uint32_t second) {
    if (first == second || step->shift == SHIFT_RRX) {
        return first | second;
    }
    uint32_t result = first & second, carry = 0;
    if (first & ~second) {
        const uint32_t value =
            step->second == PLACE_CONSTANT
                ? step->constant
                : shifted(value_of(step->second), step->shift, step->amount, &carry);
        result |= first & (step->rule == RULE_BIC || step->rule == RULE_ORR ? ~value : value);
    }
    if (second & ~first) {
        const uint32_t value = value_of(step->first);
        result |= second & (step->rule == RULE_ORR || step->rule == RULE_ORN ? ~value : value);
    }
    return result;
}

// `field` starts at bit 0.
static uint32_t extended(uint32_t bits, uint32_t field, bool is_signed) {
    return (bits & field) | (is_signed && (bits & field & ~(field >> 1)) ? ~field : 0);
}

static uint32_t permuted(uint32_t bits, uint32_t change) {
    uint32_t result = bits == ALL ? ALL : 0;
    for (; result != ALL && bits; bits &= bits - 1) {
        result |= BIT((uint32_t)__builtin_ctz(bits) ^ change);
    }
    return result;
}

static leak transfer(const flow *step, uint32_t secret_address) {
    uint32_t address = machine.image_start; // for a literal, which is public
    if (step->first != PC) {
        address = value_of(step->first) + (value_of(step->second) << step->amount) + step->constant;
        shadow_digest(&shadow.path, address);
    }
    uint8_t *at = shadow.memory + address;
    const uint32_t field = ALL >> (32 - 8 * step->width);
    for (unsigned i = 0; i < step->count; i++, at += 4) {
        uint32_t word, *place = &shadow.places[step->transferred[i]];
        memcpy(&word, at, sizeof word); // the host is little-endian
        if (step->rule == RULE_LOAD) {
            *place = extended(word | secret_address, field, step->is_signed);
        } else {
            word = (word & ~field) | ((*place | secret_address) & field);
            memcpy(at, &word, sizeof word);
        }
    }
    return secret_address ? LEAK_ADDRESS : LEAK_NONE;
}

static void declassify(uint32_t address, uint32_t length) {
    for (uint32_t i = 0; i < length; i++) {
        uint8_t byte;
        machine_check(uc_mem_read(machine.cpu, address + i, &byte, 1), "declassifying");
        shadow_digest(&shadow.declassified, byte);
        shadow.memory[address + i] = 0;
    }
}

static inline leak apply(const flow *step) {
    uint32_t *const places = shadow.places;
    uint32_t carry = (places[PLACE_FLAGS] & FLAG_C) != 0;
    const uint32_t first = places[step->first];
    const uint32_t second = shifted(places[step->second], step->shift, step->amount, &carry);
    const uint32_t inputs = first | second | places[step->more[0]] | places[step->more[1]] |
                            all_if(places[PLACE_FLAGS] & step->flags_read);
    uint32_t result, high_result = 0, flags = 0;
    leak found = LEAK_NONE;
    switch (step->rule) {
    case RULE_XOR:
        result = first | second;
        high_result = places[step->more[0]];
        break;
    case RULE_AND:
    case RULE_BIC:
    case RULE_ORR:
    case RULE_ORN:
        result = through_gate(step, first, second);
        break;
    case RULE_CARRY:
        result = upwards(inputs);
        carry = result != 0;
        break;
    case RULE_DIVIDE:
        if (inputs) {
            found = step->high_result == PLACE_NOWHERE ? LEAK_DIVISION : LEAK_MULTIPLICATION;
        }
        if (step->first < PLACE_S0) {
            shadow_digest(&shadow.path, value_of(step->first));
            shadow_digest(&shadow.path, value_of(step->second));
        }
        // fall through
    case RULE_MIX:
        result = high_result = all_if(inputs);
        flags = result & FLAG_Q; // which is sticky
        break;
    case RULE_SHIFT:
        result = shifted(second, step->shift, value_of(step->first) & 0xFF, &carry);
        result |= all_if(first & 0xFF);
        carry |= (first & 0xFF) != 0;
        break;
    case RULE_INSERT:
        result = (first & ~step->field) | (second & step->field);
        break;
    case RULE_EXTEND:
        result = extended(second, step->field, step->is_signed);
        result = step->first == PLACE_CONSTANT ? result : upwards(first | result);
        break;
    case RULE_PERMUTE:
        result = permuted(second, step->field);
        break;
    case RULE_LOAD:
    case RULE_STORE:
        return transfer(step, all_if(inputs));
    case RULE_BRANCH:
        places[LR] = step->is_call ? 0 : places[LR];
        return inputs ? LEAK_BRANCH : LEAK_NONE;
    case RULE_DECLASSIFY:
        declassify(value_of(step->first), value_of(step->second));
        return inputs ? LEAK_ADDRESS : LEAK_NONE;
    default:
        return LEAK_NONE;
    }
    if (step->flags_written | flags) {
        const uint32_t computed =
            (result & FLAG_N) | (all_if(result) & (FLAG_Z | FLAG_V | FLAGS_GE)) | carry * FLAG_C;
        places[PLACE_FLAGS] &= ~step->flags_written;
        places[PLACE_FLAGS] |= flags | (computed & step->flags_written);
    }
    places[step->high_result] = high_result;
    places[step->result] = result;
    return found;
}

// Whether an instruction runs shows in what it writes. It also shows in the time, unless the
// instruction takes one cycle either way.
static leak under_secret_condition(const flow *step) {
    shadow.places[step->result] = shadow.places[step->high_result] = ALL;
    shadow.places[PLACE_FLAGS] |= step->flags_written | (step->rule == RULE_MIX ? FLAG_Q : 0);
    return step->is_slow ? LEAK_BRANCH : LEAK_NONE;
}

static leak finish(const flow *step, bool secret_condition, leak found) {
    if (secret_condition) {
        const leak conditional = under_secret_condition(step);
        found = conditional ? conditional : found;
    }
    if (shadow.places[PC]) {
        shadow.places[PC] = 0;
        return LEAK_BRANCH;
    }
    return found;
}

leak shadow_run(const flow *step) {
    const bool secret_condition = shadow.places[PLACE_FLAGS] & step->condition;
    return finish(step, secret_condition, apply(step));
}

leak shadow_skip(const flow *step) {
    return finish(step, shadow.places[PLACE_FLAGS] & step->condition, LEAK_NONE);
}
