// For every bit of the registers, the flags and memory: whether it is secret.
#ifndef KPQC_SIMULATOR_SHADOW_H
#define KPQC_SIMULATOR_SHADOW_H

#include "flow.h"

typedef enum { LEAK_NONE, LEAK_BRANCH, LEAK_ADDRESS, LEAK_DIVISION, LEAK_MULTIPLICATION } leak;

typedef struct {
    uint32_t places[PLACE_COUNT];
    uint8_t *memory; // at every 32-bit address
    // Digests of values, whatever the shadow says of them: of the instructions' own addresses,
    // those that they access and the operands of divisions, and of what was declassified.
    uint64_t path, declassified;
} shadow_state;

extern shadow_state shadow;

void shadow_init(void);

static inline void shadow_digest(uint64_t *digest, uint32_t value) {
    *digest = ((*digest << 23 | *digest >> 41) + value + 1) * 0x9E3779B97F4A7C15u;
}

// Call it just before the instruction runs.
leak shadow_run(const flow *step);
// For an instruction whose condition failed.
leak shadow_skip(const flow *step);

#endif
