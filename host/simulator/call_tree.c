#include "call_tree.h"

#include <inttypes.h>
#include <stdlib.h>

#include "machine.h"
#include "timing.h"
#include "trace.h"

#define MOST_CHAINS 100000
#define MOST_PENDING 16384 // far more than the rules of two blocks

typedef struct {
    uint32_t function, place;
    bool opens_scope;
} stretch;

typedef struct {
    uint32_t function, calling_place, scope, parent, first_child, next_sibling;
    uint32_t return_address; // of the call that is running
    bool jumped_to;          // so that its return is also its parent's
    uint32_t lowest_sp;
    uint64_t calls;
} chain;

// Of one address, for one chain or scope.
typedef struct account {
    uint32_t owner;
    uint64_t executions, cycles[RULE_COUNT];
    struct account *next;
} account;

typedef struct {
    uint32_t address, cycles;
    timing_rule rule;
} booking;

static const char *output_path;
// Each has an entry for every halfword of the image.
static stretch *stretches;
static account **of_places, **of_instructions;

static chain chains[MOST_CHAINS];
static booking pending[MOST_PENDING];
static uint32_t chain_count = 1, pending_count, current, block_end, lowest_sp_seen;

static uint32_t child_of(uint32_t parent, const stretch *entered, uint32_t calling_place) {
    uint32_t child = chains[parent].first_child;
    while (child != 0 && (chains[child].function != entered->function ||
                          chains[child].calling_place != calling_place)) {
        child = chains[child].next_sibling;
    }
    if (child == 0) {
        if (chain_count == MOST_CHAINS) {
            machine_stop("there are more than %d chains of calls", MOST_CHAINS);
        }
        child = chain_count++;
        chains[child] = (chain){
            .function = entered->function,
            .calling_place = calling_place,
            .scope = entered->opens_scope ? entered->function : chains[parent].scope,
            .parent = parent,
            .next_sibling = chains[parent].first_child,
            .lowest_sp = UINT32_MAX,
        };
        chains[parent].first_child = child;
    }
    return child;
}

static void follow(uint32_t address) {
    if (current != 0 && address == chains[current].return_address) {
        while (chains[current].jumped_to) {
            current = chains[current].parent;
        }
        current = chains[current].parent;
        return;
    }
    const stretch *entered = &stretches[machine_slot(address)];
    const uint32_t function = entered->function;
    if (function == 0 || (function == chains[current].function && function != address)) {
        return;
    }
    const bool called = (machine_register(UC_ARM_REG_LR) & ~1u) == block_end;
    if (called || function != chains[current].function) {
        const uint32_t return_address = called ? block_end : chains[current].return_address;
        const uint32_t place = block_end ? stretches[machine_slot(block_end - 2)].place : 0;
        current = child_of(current, entered, place);
        chains[current].return_address = return_address;
        chains[current].jumped_to = !called;
        chains[current].calls++;
    }
}

// It moves to the front of its list, as the same owner is likely to come next.
static account *account_of(account **table, uint32_t address, uint32_t owner) {
    account **first = &table[machine_slot(address)], **link = first;
    while (*link && (*link)->owner != owner) {
        link = &(*link)->next;
    }
    account *found = *link;
    if (found) {
        *link = found->next;
    } else {
        found = machine_allocate(1, sizeof *found);
        found->owner = owner;
    }
    found->next = *first;
    return *first = found;
}

static void settle(const booking *due, uint32_t spender) {
    account *own = account_of(of_instructions, due->address, chains[spender].scope);
    own->executions += due->rule == RULE_OWN;
    own->cycles[due->rule] += due->cycles;
    const uint32_t place = stretches[machine_slot(due->address)].place;
    account_of(of_places, place ? place : due->address, spender)->cycles[RULE_OWN] += due->cycles;
}

// A block is costed before its chain is known.
static void book(uint32_t address, timing_rule rule, unsigned cycles) {
    if (pending_count == MOST_PENDING) {
        machine_stop("a block has more than %d costs", MOST_PENDING);
    }
    pending[pending_count++] = (booking){address, cycles, rule};
}

// Runs after the hook of trace.c, which has already counted this block. What is pending for an
// instruction outside it arose while the block before it ran.
static void on_block(uc_engine *cpu, uint64_t address, uint32_t size, void *context) {
    (void)cpu, (void)context;
    const uint32_t previous = current;
    follow((uint32_t)address);
    block_end = (uint32_t)address + size;
    for (uint32_t i = 0; i < pending_count; i++) {
        settle(&pending[i], pending[i].address - address < size ? current : previous);
    }
    pending_count = 0;
    const uint32_t lowest_sp = trace_lowest_sp();
    if (lowest_sp != lowest_sp_seen && lowest_sp < chains[current].lowest_sp) {
        chains[current].lowest_sp = lowest_sp;
    }
    lowest_sp_seen = lowest_sp;
}

static void write_instruction(FILE *file, uint32_t address, const account *own) {
    fprintf(file, "instruction %u %u %" PRIu64 " %" PRIu64 "\n", own->owner, address,
            own->executions, own->cycles[RULE_OWN]);
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        if (rule != RULE_OWN && own->cycles[rule] != 0) {
            fprintf(file, "stall %u %u %" PRIu64 " %s\n", own->owner, address, own->cycles[rule],
                    timing_rule_name((timing_rule)rule));
        }
    }
}

static void write_accounts(void) {
    FILE *file = fopen(output_path, "w");
    if (!file) {
        return;
    }
    for (const chain *each = &chains[1]; each < &chains[chain_count]; each++) {
        fprintf(file, "chain %u %u %u %" PRIu64 " %u\n", each->parent, each->function,
                each->calling_place, each->calls, each->lowest_sp);
    }
    for (uint32_t slot = 0; slot < machine_slots(); slot++) {
        const uint32_t address = machine.image_start + 2 * slot;
        for (const account *each = of_places[slot]; each; each = each->next) {
            fprintf(file, "place %u %u %" PRIu64 "\n", each->owner, address,
                    each->cycles[RULE_OWN]);
        }
        for (const account *each = of_instructions[slot]; each; each = each->next) {
            write_instruction(file, address, each);
        }
    }
    fclose(file);
}

void call_tree_init(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        machine_stop("cannot read %s", path);
    }
    stretches = machine_allocate(machine_slots(), sizeof *stretches);
    of_places = machine_allocate(machine_slots(), sizeof *of_places);
    of_instructions = machine_allocate(machine_slots(), sizeof *of_instructions);
    for (uint32_t start, size, function, place, opens_scope;
         fscanf(file, "%x:%x:%x:%x:%x", &start, &size, &function, &place, &opens_scope) == 5;) {
        const uint32_t offset = start - machine.image_start;
        for (uint32_t at = offset; at - offset < size && at < machine.image_size; at += 2) {
            stretches[at / 2] = (stretch){function, place, opens_scope != 0};
        }
    }
    fclose(file);
    output_path = path;
    atexit(write_accounts);
    trace_explain(book);
    machine_hook(UC_HOOK_BLOCK, (void (*)(void))on_block, 1, 0);
}
