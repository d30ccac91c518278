#include "call_tree.h"

#include <inttypes.h>
#include <stdlib.h>

#include "machine.h"
#include "trace.h"

#define MOST_CHAINS 100000

typedef struct {
    uint32_t function, parent, first_child, next_sibling;
    uint32_t return_address; // of the call that is running
    bool jumped_to;          // so that its return is also its parent's
    uint32_t lowest_sp;
    uint64_t calls, cycles;
} chain;

static const char *output_path;
static uint32_t *function_of; // for each halfword of the image
static chain chains[MOST_CHAINS];
static uint32_t chain_count = 1, current, block_end, lowest_sp_seen;
static uint64_t cycles_booked;

static uint32_t child_of(uint32_t parent, uint32_t function) {
    uint32_t child = chains[parent].first_child;
    while (child != 0 && chains[child].function != function) {
        child = chains[child].next_sibling;
    }
    if (child == 0) {
        if (chain_count == MOST_CHAINS) {
            machine_stop("there are more than %d chains of calls", MOST_CHAINS);
        }
        child = chain_count++;
        chains[child] = (chain){.function = function, .parent = parent, .lowest_sp = UINT32_MAX};
        chains[child].next_sibling = chains[parent].first_child;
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
    const uint32_t function = function_of[machine_slot(address)];
    if (function == 0 || (function == chains[current].function && function != address)) {
        return;
    }
    const bool called = (machine_register(UC_ARM_REG_LR) & ~1u) == block_end;
    if (called || function != chains[current].function) {
        const uint32_t return_address = called ? block_end : chains[current].return_address;
        current = child_of(current, function);
        chains[current].return_address = return_address;
        chains[current].jumped_to = !called;
        chains[current].calls++;
    }
}

// Runs after the hook of trace.c, which has already counted this block.
static void on_block(uc_engine *cpu, uint64_t address, uint32_t size, void *context) {
    (void)cpu, (void)context;
    follow((uint32_t)address);
    block_end = (uint32_t)address + size;
    chains[current].cycles += machine.cycles - cycles_booked;
    cycles_booked = machine.cycles;
    const uint32_t lowest_sp = trace_lowest_sp();
    if (lowest_sp != lowest_sp_seen && lowest_sp < chains[current].lowest_sp) {
        chains[current].lowest_sp = lowest_sp;
    }
    lowest_sp_seen = lowest_sp;
}

static void write_chains(void) {
    FILE *file = fopen(output_path, "w");
    for (uint32_t i = 0; file && i < chain_count; i++) {
        fprintf(file, "%u %u %" PRIu64 " %" PRIu64 " %u\n", chains[i].parent, chains[i].function,
                chains[i].calls, chains[i].cycles, chains[i].lowest_sp);
    }
    if (file) {
        fclose(file);
    }
}

void call_tree_init(const char *path) {
    FILE *file = fopen(path, "r");
    function_of = machine_allocate(machine_slots(), sizeof *function_of);
    if (!file) {
        machine_stop("cannot read %s", path);
    }
    for (uint32_t start, size; fscanf(file, "%x:%x", &start, &size) == 2;) {
        const uint32_t offset = start - machine.image_start;
        for (uint32_t at = offset; at - offset < size && at < machine.image_size; at += 2) {
            function_of[at / 2] = start;
        }
    }
    fclose(file);
    output_path = path;
    atexit(write_chains);
    machine_hook(UC_HOOK_BLOCK, (void (*)(void))on_block, 1, 0);
}
