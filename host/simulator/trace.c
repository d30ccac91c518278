#include "trace.h"

#include <inttypes.h>
#include <stdio.h>

#include "core.h"
#include "decode.h"
#include "flash.h"
#include "machine.h"
#include "passages.h"
#include "sites.h"

#define MOST_BLOCK_WORDS (UINT16_MAX / 4 + 2) // Unicorn keeps a block's size in 16 bits

// A straight run of instructions, as Unicorn translates it.
typedef struct {
    uint32_t size;
    int32_t lowest_sp; // relative to the entry, up to the first change that is not constant
    bool uses_fpu;
    bool always_branches;
    bool may_change_stacks;
    pipeline after_branch; // what its last instruction leaves if it branches
    pointer_needs pointers;
    passage *passages;
    uint16_t must_be_aligned, seen_unaligned; // registers, as it begins; see sites.h
} block;

// Each has an entry for every halfword of the image. A rest is the part of a block that follows a
// computed stack pointer.
static block **blocks, **rests;

static block before_reset;
static block *running = &before_reset;
static const passage from_reset, *taken = &from_reset; // through the running block
static void (*book)(uint32_t at, timing_rule rule, unsigned cycles);
static uint32_t watch_low, watch_high, lowest_sp = UINT32_MAX;

// A conditional change of the stack pointer counts if it lowers it, and not if it raises it.
// GCC makes a frame of megabytes by going 16 MiB down and most of the way back; its end counts.
static void analyse(uint32_t address, uint32_t size, block *out) {
    *out = (block){.size = size};
    int32_t sp = 0;
    bool sp_known = true, on_detour = false;
    unsigned governed = 0;
    instruction current;
    for (uint32_t at = address; at < address + size && decode(at, &current); at += current.size) {
        sp_known &= !current.sp_unknown;
        on_detour &= current.kind == KIND_PLAIN && current.sp_change > 0;
        if (!on_detour) {
            out->lowest_sp = sp < out->lowest_sp ? sp : out->lowest_sp;
        }
        if (sp_known && (governed == 0 || current.sp_change < 0)) {
            sp += current.sp_change;
            on_detour |= current.sp_change <= -(16 << 20);
        }
        out->uses_fpu |= current.uses_fpu;
        out->may_change_stacks |= current.kind == KIND_SYSTEM_REGISTER;
        out->always_branches = current.writes_pc && current.always && governed == 0;
        out->after_branch = timing_after_branch(&current);
        governed = current.kind == KIND_IT ? current.it_length : governed - (governed > 0);
    }
    out->lowest_sp = sp < out->lowest_sp ? sp : out->lowest_sp;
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
        found->pointers = pointers_needed(address, size);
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

void trace_explain(void (*to)(uint32_t at, timing_rule rule, unsigned cycles)) {
    book = to;
}

// A wait for a word goes to the first instruction that needs that word.
static void explain(const flash_block *code) {
    uint32_t word = code->address / 4;
    for (const charge *each = taken->charges; each < taken->charges + taken->charge_count; each++) {
        book(each->address, each->rule, each->cycles);
        const bool is_last = each + 1 == taken->charges + taken->charge_count;
        const uint32_t end = is_last ? code->address + code->size : each[1].address;
        for (; flash_has_wait_states() && end != each->address && word <= (end - 1) / 4; word++) {
            const unsigned waits = code->waits[word - code->address / 4];
            if (waits > 0) {
                book(each->address, RULE_FLASH_FETCH, waits);
            }
        }
    }
}

void trace_add_stall(uint32_t at, timing_rule rule, unsigned cycles) {
    machine.cycles += cycles;
    if (book && cycles > 0) {
        book(at, rule, cycles);
    }
}

void trace_read_flash(uint32_t address) {
    const uint32_t at = taken->first_read ? taken->first_read : machine.block_address;
    trace_add_stall(at, RULE_FLASH_DATA, flash_read_data(address));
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

static void wait_and_explain(uint32_t address, uint32_t size) {
    static uint16_t waits[MOST_BLOCK_WORDS];
    const flash_block code = {address, size, taken->before.refill, taken->cycles_by_word, waits};
    if (flash_has_wait_states()) {
        if (running->may_change_stacks) {
            report_margin();
        }
        machine.cycles += flash_run(&code);
    }
    if (book) {
        explain(&code);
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
    const bool needs_pointers = next->pointers.by_low_bits | next->pointers.by_place;
    const bool same_pointers = next == running && next->passages && next->pointers.same_next_turn;
    pointer_key pointers = 0;
    if (needs_pointers) {
        pointers = same_pointers ? taken->pointers : pointers_read(&next->pointers);
    }
    taken = passage_find(&next->passages, (uint32_t)address, size,
                         branched ? running->after_branch : taken->after, pointers);
    machine.cycles += taken->cycles;
    if (flash_has_wait_states() || book) {
        wait_and_explain((uint32_t)address, size);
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
