#include "passages.h"

#include <stdlib.h>

#include "machine.h"

passage *passage_create(uint32_t address, uint32_t size, pipeline before, pointer_key pointers) {
    passage *made = machine_allocate(1, sizeof *made + (size / 4 + 2) * sizeof(uint16_t));
    *made = (passage){.before = before, .after = before, .pointers = pointers};
    charge *charges = machine_allocate(size / 2 * RULE_COUNT, sizeof *charges);
    pointer_walk walk;
    pointers_begin(&walk, pointers);
    instruction current;
    for (uint32_t at = address; at < address + size && decode(at, &current); at += current.size) {
        const data_access access = pointers_step(&walk, &current, at);
        const timing_costs costs = timing_step(&made->after, &current, at, access);
        for (timing_rule rule = RULE_OWN; rule < RULE_COUNT; rule++) {
            const unsigned cycles = costs.by_rule[rule];
            if (cycles > 0 || rule == RULE_OWN) {
                charges[made->charge_count++] = (charge){at, rule, cycles};
            }
            made->cycles += cycles;
            if (rule != RULE_REFILL) {
                made->cycles_by_word[(at + current.size - 1) / 4 - address / 4] += cycles;
            }
        }
        if (!made->first_read && decode_reads_memory(current.kind) && current.base != SP) {
            made->first_read = at;
        }
    }
    made->charges = machine_allocate(made->charge_count + 1, sizeof *charges);
    memcpy(made->charges, charges, made->charge_count * sizeof *charges);
    free(charges);
    return made;
}
