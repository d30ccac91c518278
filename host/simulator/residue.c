#include "residue.h"

#include <string.h>

#include "shadow.h"

#define BLOCK_BYTES 4096

static void report_stack(FILE *report, uint32_t start, uint32_t end) {
    static const uint8_t zeros[BLOCK_BYTES];
    while (end - start >= BLOCK_BYTES && memcmp(shadow.memory + start, zeros, BLOCK_BYTES) == 0) {
        start += BLOCK_BYTES;
    }
    uint32_t count = 0, deepest = 0;
    for (uint32_t at = start; at < end; at++) {
        if (shadow.memory[at]) {
            deepest = count++ ? deepest : end - at;
            shadow.memory[at] = 0;
        }
    }
    if (count) {
        fprintf(report, "stack %x %x\n", count, deepest);
    }
}

void residue_report(FILE *report, uint32_t stack_start, uint32_t stack_end) {
    report_stack(report, stack_start, stack_end);
    // r0 is the status, which the API publishes.
    for (unsigned place = 1; place < PLACE_CONSTANT; place++) {
        if (shadow.places[place]) {
            fprintf(report, "register %x\n", place);
        }
    }
}
