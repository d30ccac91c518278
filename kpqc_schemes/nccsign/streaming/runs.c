#include "runs.h"

#define PAIR_OF(value) ((value) << PAIR_SHIFT | (value))

KPQC_INLINE void add_runs(int32_t *restrict sums, const uint8_t *restrict in, size_t runs,
                          int32_t weight, field_format format) {
    for (; runs > 0; runs--, sums += RUN, in += format.bits) {
        KPQC_UNROLL
        for (unsigned i = 0; i < RUN; i++) {
            sums[i] += weight * value_in_run(in, i, format);
        }
    }
}

void PORTABLE(add_t0_runs)(int32_t *restrict sums, const uint8_t *restrict in, size_t runs,
                           int32_t weight) {
    add_runs(sums, in, runs, weight, T0_FIELDS);
}

void PORTABLE(add_t1_runs)(int32_t *restrict sums, const uint8_t *restrict in, size_t runs,
                           int32_t weight) {
    add_runs(sums, in, runs, weight, T1_FIELDS);
}

void PORTABLE(add_secret_runs)(int32_t *restrict sums, const uint8_t *restrict in, size_t runs,
                               int32_t weight) {
    for (; runs > 0; runs--, sums += RUN, in += SECRET_BITS) {
        const uint32_t run = load24(in);
        KPQC_UNROLL
        for (unsigned i = 0; i < PAIR_DISTANCE; i++) {
            sums[i] += weight * (PAIR_OF(1) - (int32_t)(run >> SECRET_BITS * i & PAIR_OF(7)));
        }
    }
}
