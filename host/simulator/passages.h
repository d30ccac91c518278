// What a block costs, without flash waits, when it meets the pipeline and its pointers in one
// state. Few states reach any one block, so each is worked out once.
#ifndef KPQC_SIMULATOR_PASSAGES_H
#define KPQC_SIMULATOR_PASSAGES_H

#include <string.h>

#include "pointers.h"

typedef struct {
    uint32_t address;
    timing_rule rule;
    unsigned cycles;
} charge;

typedef struct passage {
    pipeline before, after;
    pointer_key pointers;
    uint32_t cycles;
    struct passage *next;
    uint32_t first_read; // the address of the first instruction that may read data from flash
    charge *charges;     // in order, and each instruction has one for RULE_OWN
    uint32_t charge_count;
    uint16_t cycles_by_word[]; // see flash_block
} passage;

passage *passage_create(uint32_t address, uint32_t size, pipeline before, pointer_key pointers);

// Adds it to a block's list if it is new.
static inline const passage *passage_find(passage **list, uint32_t address, uint32_t size,
                                          pipeline before, pointer_key pointers) {
    for (const passage *known = *list; known; known = known->next) {
        if (known->pointers == pointers && memcmp(&known->before, &before, sizeof before) == 0) {
            return known;
        }
    }
    passage *added = passage_create(address, size, before, pointers);
    added->next = *list;
    return *list = added;
}

#endif
