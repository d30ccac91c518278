#include "trace.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core.h"
#include "decode.h"
#include "flash.h"
#include "machine.h"
#include "sites.h"
#include "timing.h"

// What a block costs when it meets the pipeline in one state. Few states reach any one block.
typedef struct passage {
    pipeline before, after;
    uint32_t cycles;
    struct passage *next;
    uint16_t cycles_by_word[]; // see flash_block
} passage;

// A straight run of instructions, as Unicorn translates it.
typedef struct {
    uint32_t size;
    int32_t lowest_sp; // relative to the entry, up to the first change that is not constant
    bool uses_fpu;
    bool always_branches;
    bool may_change_stacks;
    pipeline after_branch; // what its last instruction leaves if it branches
    passage *passages;
    uint16_t must_be_aligned, seen_unaligned; // registers, as it begins; see sites.h
} block;

// Each has an entry for every halfword of the image. A rest is the part of a block that follows a
// computed stack pointer.
static block **blocks, **rests;

static block before_reset;
static block *running = &before_reset;
static pipeline fallen_through; // what the running block leaves if it does not branch
static uint32_t watch_low, watch_high, lowest_sp = UINT32_MAX;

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
        out->may_change_stacks |= current.kind == KIND_SYSTEM_REGISTER;
        out->always_branches = current.writes_pc && current.always && governed == 0;
        out->after_branch = timing_after_branch(&current);
        governed = current.kind == KIND_IT ? current.it_length : governed - (governed > 0);
    }
}

static void note_sp(int32_t offset) {
    const uint32_t sp = machine_register(UC_ARM_REG_SP) + (uint32_t)offset;
    if (sp < lowest_sp && sp <= watch_high && (sp >= watch_low || core_uses_process_stack())) {
        lowest_sp = sp;
    }
}

static block *entry_of(block **table, uint32_t address) {
    block **found = &table[machine_slot(address)];
    if (!*found) {
        *found = machine_allocate(1, sizeof **found);
    }
    return *found;
}

static uint16_t unaligned_among(uint16_t registers) {
    uint16_t found = 0;
    for (unsigned left = registers; left; left &= left - 1) {
        const unsigned number = (unsigned)__builtin_ctz(left);
        found |= machine_numbered_register(number) % 4 != 0 ? register_bit(number) : 0;
    }
    return found;
}

// NULL if it lacked hooks, and must begin again with them.
static block *find_block(uint32_t address, uint32_t size) {
    if (address - machine.image_start >= machine.image_size) {
        machine_stop("execution reached 0x%08x, outside the image", address);
    }
    block *found = entry_of(blocks, address);
    bool is_planned = found->size == size;
    if (!is_planned) {
        analyse(address, size, found);
    }
    for (;; is_planned = true) {
        const uint16_t unaligned = unaligned_among(found->must_be_aligned);
        if (is_planned && !unaligned) {
            return found;
        }
        found->seen_unaligned |= unaligned;
        const site_plan plan = sites_plan(address, size, found->seen_unaligned);
        found->must_be_aligned = plan.must_be_aligned;
        if (plan.has_new_hooks) {
            return NULL;
        }
    }
}

static const passage *find_passage(block *through, uint32_t address, pipeline before) {
    for (const passage *known = through->passages; known; known = known->next) {
        if (memcmp(&known->before, &before, sizeof before) == 0) {
            return known;
        }
    }
    passage *added =
        machine_allocate(1, sizeof *added + (through->size / 4 + 2) * sizeof(uint16_t));
    *added = (passage){.before = before, .after = before, .next = through->passages};
    instruction current;
    for (uint32_t at = address; at < address + through->size && decode(at, &current);
         at += current.size) {
        const unsigned refill = added->after.refill;
        const unsigned cycles = timing_step(&added->after, &current, at);
        added->cycles += cycles;
        added->cycles_by_word[(at + current.size - 1) / 4 - address / 4] += cycles - refill;
    }
    through->passages = added;
    return added;
}

// The driver wants the margin of the scheme alone, which is what runs on the process stack.
static void report_margin(void) {
    static bool in_scheme;
    if (in_scheme != core_uses_process_stack()) {
        const uint64_t margin = flash_take_margin();
        if (in_scheme && watch_high != 0) {
            fprintf(stderr, "wait-margin %" PRIu64 "\n", margin);
        }
        in_scheme = !in_scheme;
    }
}

static void on_block(uc_engine *cpu, uint64_t address, uint32_t size, void *context) {
    (void)cpu, (void)context;
    if (core_renew_stop()) {
        return;
    }
    block *next = find_block((uint32_t)address, size);
    if (!next) {
        core_restart_at((uint32_t)address);
        return;
    }
    const bool branched =
        running->always_branches || address != machine.block_address + running->size;
    const passage *taken =
        find_passage(next, (uint32_t)address, branched ? running->after_branch : fallen_through);
    fallen_through = taken->after;
    machine.cycles += taken->cycles;
    if (flash_has_wait_states()) {
        if (running->may_change_stacks) {
            report_margin();
        }
        flash_run(
            &(flash_block){(uint32_t)address, size, taken->before.refill, taken->cycles_by_word});
    }
    machine.block_address = (uint32_t)address;
    running = next;
    if (next->lowest_sp < 0) {
        note_sp(next->lowest_sp);
    }
    if (next->uses_fpu && !core_fpu_is_on()) {
        core_raise(CORE_NO_COPROCESSOR, (uint32_t)address, 0);
    }
}

static void on_new_sp(uint32_t address) {
    const uint32_t size = machine.block_address + running->size - address;
    block *rest = entry_of(rests, address);
    if (rest->size != size) {
        analyse(address, size, rest);
    }
    note_sp(rest->lowest_sp);
}

void trace_init(bool follow_secrets) {
    blocks = machine_allocate(machine_slots(), sizeof *blocks);
    rests = machine_allocate(machine_slots(), sizeof *rests);
    decode_init();
    sites_init(follow_secrets, on_new_sp);
    machine_hook(UC_HOOK_BLOCK, (void (*)(void))on_block, 1, 0);
}

void trace_watch_stack(uint32_t low, uint32_t high) {
    watch_low = low;
    watch_high = high;
}

uint32_t trace_take_lowest_sp(void) {
    const uint32_t lowest = lowest_sp == UINT32_MAX ? 0 : lowest_sp;
    lowest_sp = UINT32_MAX;
    return lowest;
}

uint32_t trace_lowest_sp(void) {
    return lowest_sp;
}
