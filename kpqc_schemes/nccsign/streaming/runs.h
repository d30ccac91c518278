// The kernels under the streaming strategy's products with a challenge. kernels.h has the rules.
#ifndef NCCSIGN_STREAMING_RUNS_H
#define NCCSIGN_STREAMING_RUNS_H

#include "fields.h"

// Adds `weight` times the values of one or more runs of fields. No sum may overflow.
typedef void run_adder(int32_t *restrict sums, const uint8_t *restrict in, size_t runs,
                       int32_t weight);

run_adder PORTABLE(add_t0_runs), PORTABLE(add_t1_runs);

// Adds two values at a time: the second half of each run goes onto the sums of the first half,
// PAIR_SHIFT bits up, where its fields already are. It may read one byte beyond the last run.
#define PAIR_DISTANCE (RUN / 2)
#define PAIR_SHIFT (PAIR_DISTANCE * SECRET_BITS)
run_adder PORTABLE(add_secret_runs);

#ifndef add_t0_runs
#define add_t0_runs PORTABLE(add_t0_runs)
#endif
#ifndef add_t1_runs
#define add_t1_runs PORTABLE(add_t1_runs)
#endif
#ifndef add_secret_runs
#define add_secret_runs PORTABLE(add_secret_runs)
#endif

run_adder add_t0_runs, add_t1_runs, add_secret_runs;

#endif
