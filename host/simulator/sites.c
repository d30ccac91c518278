// Unicorn searches its whole list of hooks at each hit, and one hook on everything is up to ten
// times as slow as none. So a site is hooked only once it is reached, and only if it must be.
// Memory hooks would be simpler, but in an IT block they make Unicorn 2.1.4 skip an instruction.
#include "sites.h"

#include "core.h"
#include "decode.h"
#include "machine.h"
#include "secrets.h"
#include "trace.h"

enum { SITE_DIVISION = 1, SITE_NEW_SP = 2, SITE_ALIGNMENT = 4 };

typedef struct {
    uint8_t actions;
    uint8_t base, index; // the instruction's registers
    bool signed_division;
} site;

static site *sites; // for every halfword of the image
static bool all_are_hooked;
static void (*note_new_sp)(uint32_t address);

static void on_site(uc_engine *cpu, uint64_t address, uint32_t size, void *context) {
    (void)cpu, (void)size, (void)context;
    const site *here = &sites[machine_slot((uint32_t)address)];
    if ((here->actions & SITE_ALIGNMENT) && machine_numbered_register(here->base) % 4 != 0) {
        core_raise(CORE_UNALIGNED, (uint32_t)address, 0);
    }
    if (here->actions & SITE_NEW_SP) {
        note_new_sp((uint32_t)address);
    }
    if (here->actions & SITE_DIVISION) {
        trace_add_stall((uint32_t)address, RULE_DIVISION,
                        timing_division(machine_numbered_register(here->base),
                                        machine_numbered_register(here->index),
                                        here->signed_division));
    }
}

static void on_followed_instruction(uc_engine *cpu, uint64_t address, uint32_t size,
                                    void *context) {
    if (sites[machine_slot((uint32_t)address)].actions) {
        on_site(cpu, address, size, context);
    }
    secrets_step((uint32_t)address);
}

void sites_init(bool follow_secrets, void (*on_new_sp)(uint32_t address)) {
    sites = machine_allocate(machine_slots(), sizeof *sites);
    note_new_sp = on_new_sp;
    all_are_hooked = follow_secrets;
    if (follow_secrets) {
        machine_hook(UC_HOOK_CODE, (void (*)(void))on_followed_instruction, 1, 0);
    }
}

static site *add_action(uint32_t address, uint8_t action, site_plan *plan) {
    site *here = &sites[machine_slot(address)];
    if (!here->actions && !all_are_hooked) {
        machine_hook(UC_HOOK_CODE, (void (*)(void))on_site, address, address);
        machine_check(uc_ctl_remove_cache(machine.cpu, (uint64_t)address, (uint64_t)address + 2),
                      "dropping translated code");
        plan->has_new_hooks = true;
    }
    here->actions |= action;
    return here;
}

// For each register: the one whose two lowest bits, as the block began, it has; or NO_REGISTER.
typedef uint8_t origins[PC + 1];

static void follow_origins(origins of, const instruction *current, bool is_conditional) {
    const uint8_t kept =
        current->aligned_like == NO_REGISTER ? NO_REGISTER : of[current->aligned_like];
    for (unsigned number = 0; number < PC; number++) {
        if (number != SP && (current->changes_alignment & register_bit(number))) {
            of[number] = is_conditional && of[number] != kept ? NO_REGISTER : kept;
        }
    }
}

static void plan_alignment(uint32_t at, uint8_t base, uint8_t origin, site_plan *plan) {
    if (origin == NO_REGISTER) {
        add_action(at, SITE_ALIGNMENT, plan)->base = base;
    } else if (origin != SP && origin != PC) { // the core aligns these two
        plan->must_be_aligned |= register_bit(origin);
    }
}

site_plan sites_plan(uint32_t address, uint32_t size, uint16_t unaligned) {
    origins of;
    for (uint8_t number = 0; number <= PC; number++) {
        of[number] = unaligned & register_bit(number) ? NO_REGISTER : number;
    }
    site_plan plan = {0};
    unsigned governed = LONGEST_IT_BLOCK; // a block may begin inside one
    instruction current;
    for (uint32_t at = address; at < address + size && decode(at, &current); at += current.size) {
        if (current.kind == KIND_DIVIDE || current.kind == KIND_SIGNED_DIVIDE) {
            site *division = add_action(at, SITE_DIVISION, &plan);
            division->base = current.base;
            division->index = current.index;
            division->signed_division = current.kind == KIND_SIGNED_DIVIDE;
        }
        if (current.sp_unknown) {
            add_action(at + current.size, SITE_NEW_SP, &plan);
        }
        if (current.needs_alignment && current.base != NO_REGISTER) {
            plan_alignment(at, current.base, of[current.base], &plan);
        }
        follow_origins(of, &current, governed > 0);
        governed = current.kind == KIND_IT ? current.it_length : governed - (governed > 0);
    }
    return plan;
}
