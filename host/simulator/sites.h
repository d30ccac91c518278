// Hooks the few instructions that need a look at the registers as they run: divisions, those after
// a computed stack pointer, and transfers whose alignment is not settled when their block begins.
#ifndef KPQC_SIMULATOR_SITES_H
#define KPQC_SIMULATOR_SITES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint16_t must_be_aligned; // registers, as the block begins, for the transfers without a hook
    bool has_new_hooks;       // so that the block must be translated again before it runs
} site_plan;

// `on_new_sp` gets the address after each instruction that computes the stack pointer.
void sites_init(bool follow_secrets, void (*on_new_sp)(uint32_t address));

// `unaligned` has the registers that may be no multiples of 4 as the block begins.
site_plan sites_plan(uint32_t address, uint32_t size, uint16_t unaligned);

#endif
