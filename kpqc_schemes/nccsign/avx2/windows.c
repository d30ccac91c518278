#include "kernels.h"
#include "vector.h"

// As many sums as stay in registers, and divide a row.
#define SUMS (LEAF == 1 ? 9 : 12)

void sum_windows(int32_t sums[ROW], const int32_t *const windows[TAU]) {
    for (size_t first = 0; first < ROW; first += SUMS * LANES) {
        vector running[SUMS] = {{0}};
        KPQC_ROLLED
        for (size_t term = 0; term < TAU; term++) {
            const unaligned_vector *window = (const unaligned_vector *)(windows[term] + first);
            KPQC_UNROLL
            for (size_t i = 0; i < SUMS; i++) {
                running[i] += window[i];
            }
        }
        KPQC_UNROLL
        for (size_t i = 0; i < SUMS; i++) {
            ((unaligned_vector *)(sums + first))[i] = running[i];
        }
    }
}
