// Two fixed loops that tell in what state a desktop's core is; mupq/bench/noise.py reads them.
#ifndef KPQC_HARNESS_PROBE_H
#define KPQC_HARNESS_PROBE_H

#include <stdint.h>

typedef struct {
    uint32_t chain; // each step waits for the last, so its time follows the clock alone
    uint32_t wide;  // it keeps every integer unit busy, so another thread on the core slows it too
} probe_times;

probe_times probe_core(void);

#endif
