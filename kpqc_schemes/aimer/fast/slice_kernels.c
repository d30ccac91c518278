// The portable kernels on bit slices.
#include "kernels.h"

void PORTABLE(aimer_tabulate_subsets)(aimer_tables *tables, const aimer_slice x[32]) {
    for (size_t g = 0; g < 4; g++) {
        tables->subsets[g][0] = 0;
        for (unsigned u = 1; u < 256; u++) {
            tables->subsets[g][u] = tables->subsets[g][u & (u - 1)] ^ x[8 * g + __builtin_ctz(u)];
        }
    }
}

void PORTABLE(aimer_add_subsets)(aimer_slice sum[AIMER_BITS], const aimer_tables *tables,
                                 const uint8_t *picks) {
    for (size_t k = 0; k < AIMER_BITS; k++) {
        for (size_t g = 0; g < 4; g++) {
            sum[k] ^= tables->subsets[g][picks[k * AIMER_BYTES + g]];
        }
    }
}

#define MULTIPLE_SLICES (AIMER_MULTIPLE_WORDS * AIMER_SLICES_PER_WORD)

void PORTABLE(aimer_tabulate_multiples)(aimer_tables *tables, const aimer_slice x[AIMER_SEGMENT]) {
    for (size_t k = 0; k < MULTIPLE_SLICES; k++) {
        for (unsigned u = 0; u < 16; u++) {
            aimer_slice sum = 0;
            for (size_t bit = 0; bit < 4 && bit <= k; bit++) {
                if (u >> bit & 1 && k - bit < AIMER_SEGMENT) {
                    sum ^= x[k - bit];
                }
            }
            tables->multiples[k / AIMER_SLICES_PER_WORD][u][k % AIMER_SLICES_PER_WORD] = sum;
        }
    }
}

void PORTABLE(aimer_add_multiples)(aimer_slice sum[AIMER_SEGMENT + AIMER_BITS],
                                   const aimer_tables *tables, const gf *factor) {
    for (size_t bit = 0; bit < AIMER_BITS; bit += 4) {
        const unsigned u = factor->bytes[bit / 8] >> bit % 8 & 15;
        for (size_t k = 0; k < MULTIPLE_SLICES; k++) {
            sum[bit + k] ^=
                tables->multiples[k / AIMER_SLICES_PER_WORD][u][k % AIMER_SLICES_PER_WORD];
        }
    }
}
