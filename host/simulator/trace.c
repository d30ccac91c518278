#include "trace.h"

#include <string.h>

#include "core.h"
#include "decode.h"
#include "machine.h"
#include "secrets.h"
#include "timing.h"

// What a block costs when it meets the pipeline in one state. Few states reach any one block.
typedef struct passage {
    pipeline before, after;
    uint32_t cycles;
    struct passage *next;
} passage;

// A straight run of instructions, as Unicorn translates it.
typedef struct {
    uint32_t size;
    int32_t lowest_sp; // relative to the entry, up to the first change that is not constant
    bool uses_fpu;
    bool always_branches;
    pipeline after_branch; // what its last instruction leaves if it branches
    passage *passages;
} block;

// What to do before the instruction at an address runs.
enum { SITE_DIVISION = 1, SITE_NEW_SP = 2, SITE_ALIGNMENT = 4 };

typedef struct {
    uint8_t actions;
    uint8_t base, index; // the instruction's registers
    bool signed_division;
    // The part of the block from here on, as last seen, and its lowest stack pointer.
    uint32_t rest_size;
    int32_t rest_lowest_sp;
} site;

// Each has an entry for every halfword of the image.
static block **blocks;
static site *sites;

static block before_reset;
static block *running = &before_reset;
static pipeline fallen_through; // what the running block leaves if it does not branch
static uint32_t watch_low, watch_size, lowest_sp = UINT32_MAX;

static uint32_t slot_of(uint32_t address) {
    return (address - machine.image_start) / 2;
}

// A conditional change of the stack pointer counts if it lowers it, and not if it raises it.
static void analyse(uint32_t address, uint32_t size, block *out) {
    *out = (block){.size = size};
    int32_t sp = 0;
    bool sp_known = true;
    unsigned governed = 0;
    instruction current;
    for (uint32_t at = address; at < address + size && decode(at, &current); at += current.size) {
        sp_known &= !current.sp_unknown;
        if (sp_known && (governed == 0 || current.sp_change < 0)) {
            sp += current.sp_change;
            out->lowest_sp = sp < out->lowest_sp ? sp : out->lowest_sp;
        }
        out->uses_fpu |= current.uses_fpu;
        out->always_branches = current.writes_pc && current.always && governed == 0;
        out->after_branch = timing_after_branch(&current);
        governed = current.kind == KIND_IT ? current.it_length : governed - (governed > 0);
    }
}

static void note_sp(int32_t offset) {
    const uint32_t sp = machine_register(UC_ARM_REG_SP) + (uint32_t)offset;
    if (sp - watch_low <= watch_size && sp < lowest_sp) {
        lowest_sp = sp;
    }
}

static block *find_block(uint32_t address, uint32_t size) {
    if (address - machine.image_start >= machine.image_size) {
        machine_stop("execution reached 0x%08x, outside the image", address);
    }
    block **found = &blocks[slot_of(address)];
    if (!*found) {
        *found = machine_allocate(1, sizeof **found);
    }
    if ((*found)->size != size) {
        analyse(address, size, *found);
    }
    return *found;
}

static const passage *find_passage(block *through, uint32_t address, pipeline before) {
    for (const passage *known = through->passages; known; known = known->next) {
        if (memcmp(&known->before, &before, sizeof before) == 0) {
            return known;
        }
    }
    passage *added = machine_allocate(1, sizeof *added);
    *added = (passage){.before = before, .after = before, .next = through->passages};
    instruction current;
    for (uint32_t at = address; at < address + through->size && decode(at, &current);
         at += current.size) {
        added->cycles += timing_step(&added->after, &current, at);
    }
    through->passages = added;
    return added;
}

static void on_block(uc_engine *cpu, uint64_t address, uint32_t size, void *context) {
    (void)cpu, (void)context;
    block *next = find_block((uint32_t)address, size);
    const bool branched =
        running->always_branches || address != machine.block_address + running->size;
    const passage *taken =
        find_passage(next, (uint32_t)address, branched ? running->after_branch : fallen_through);
    fallen_through = taken->after;
    machine.cycles += taken->cycles;
    machine.block_address = (uint32_t)address;
    running = next;
    if (next->lowest_sp < 0) {
        note_sp(next->lowest_sp);
    }
    if (next->uses_fpu && !core_fpu_is_on()) {
        core_raise(CORE_NO_COPROCESSOR, (uint32_t)address, 0);
    }
}

static uint32_t value_of(unsigned number) {
    return machine_register(decode_register_id(number));
}

static void note_new_sp(uint32_t address, site *here) {
    const uint32_t size = machine.block_address + running->size - address;
    if (here->rest_size != size) {
        block rest = {0};
        analyse(address, size, &rest);
        here->rest_size = size;
        here->rest_lowest_sp = rest.lowest_sp;
    }
    note_sp(here->rest_lowest_sp);
}

static void visit(uint32_t address, site *here) {
    if ((here->actions & SITE_ALIGNMENT) && value_of(here->base) % 4 != 0) {
        core_raise(CORE_UNALIGNED, address, 0);
    }
    if (here->actions & SITE_NEW_SP) {
        note_new_sp(address, here);
    }
    if (here->actions & SITE_DIVISION) {
        machine.cycles +=
            timing_division(value_of(here->base), value_of(here->index), here->signed_division);
    }
}

static void on_instruction(uc_engine *cpu, uint64_t address, uint32_t size, void *context) {
    (void)cpu, (void)size, (void)context;
    core_renew_stop();
    site *here = &sites[slot_of((uint32_t)address)];
    if (here->actions) {
        visit((uint32_t)address, here);
    }
}

static void on_followed_instruction(uc_engine *cpu, uint64_t address, uint32_t size,
                                    void *context) {
    on_instruction(cpu, address, size, context);
    secrets_step((uint32_t)address);
}

// Hooks must exist before Unicorn translates their code, so every halfword is tried as an
// instruction. Those that are not never run.
static void find_sites(bool check_alignment) {
    for (uint32_t slot = 0; slot < machine.image_size / 2; slot++) {
        const uint32_t address = machine.image_start + 2 * slot;
        const bool candidate = decode_may_divide_or_set_sp(address) ||
                               (check_alignment && decode_may_need_alignment(address));
        instruction found;
        if (!candidate || !decode(address, &found)) {
            continue;
        }
        sites[slot].base = found.base;
        sites[slot].index = found.index;
        sites[slot].signed_division = found.kind == KIND_SIGNED_DIVIDE;
        if (found.kind == KIND_DIVIDE || found.kind == KIND_SIGNED_DIVIDE) {
            sites[slot].actions |= SITE_DIVISION;
        }
        if (found.sp_unknown) {
            sites[slot + found.size / 2u].actions |= SITE_NEW_SP;
        }
        if (check_alignment && found.needs_alignment && found.base != SP && found.base < PC) {
            sites[slot].actions |= SITE_ALIGNMENT;
        }
    }
}

// Memory hooks would be simpler, but in an IT block they make Unicorn 2.1.4 skip an instruction.
// It also searches its whole list of hooks at each hit, so many sites share one hook on everything.
void trace_init(bool check_alignment, bool follow_secrets) {
    const uint32_t slots = machine.image_size / 2 + 3;
    blocks = machine_allocate(slots, sizeof *blocks);
    sites = machine_allocate(slots, sizeof *sites);
    decode_init();
    find_sites(check_alignment);
    machine_hook(UC_HOOK_BLOCK, (void (*)(void))on_block, 1, 0);
    if (check_alignment || follow_secrets) {
        machine_hook(UC_HOOK_CODE,
                     (void (*)(void))(follow_secrets ? on_followed_instruction : on_instruction), 1,
                     0);
        return;
    }
    for (uint32_t slot = 0; slot < slots; slot++) {
        if (sites[slot].actions) {
            const uint32_t address = machine.image_start + 2 * slot;
            machine_hook(UC_HOOK_CODE, (void (*)(void))on_instruction, address, address);
        }
    }
}

void trace_watch_stack(uint32_t low, uint32_t high) {
    watch_low = low;
    watch_size = high - low;
}

uint32_t trace_take_lowest_sp(void) {
    const uint32_t lowest = lowest_sp == UINT32_MAX ? 0 : lowest_sp;
    lowest_sp = UINT32_MAX;
    return lowest;
}

uint32_t trace_lowest_sp(void) {
    return lowest_sp;
}
