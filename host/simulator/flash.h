// What wait states add to the cycles of timing.c: the flash, its prefetch and its two caches.
// docs/timing-model.md gives each rule, its reason and the error.
#ifndef KPQC_SIMULATOR_FLASH_H
#define KPQC_SIMULATOR_FLASH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    unsigned read_bytes, line_bytes; // powers of two
    unsigned code_lines, data_lines;
} flash_design;

// Takes the value of FLASH_ACR whenever the firmware may have changed it.
void flash_configure(const flash_design *design, uint32_t access_control);
bool flash_has_wait_states(void);

// A block of code as it would run without wait states.
typedef struct {
    uint32_t address, size;
    unsigned refill;        // the cycles that the branch to it takes first; 0 without one
    const uint16_t *cycles; // for each of its words, of the instructions that end there
    uint16_t *waits;        // flash_run writes those for each word
} flash_block;

// These two return the cycles of waiting.
unsigned flash_run(const flash_block *block);
unsigned flash_read_data(uint32_t address);

// How far the upper bound on the waits has drawn ahead of the model since the last call.
uint64_t flash_take_margin(void);

#endif
