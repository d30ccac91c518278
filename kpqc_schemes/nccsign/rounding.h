// High and low parts, hints and the tests of size, a row at a time.
//
// A coefficient of the commitment is high * 2 GAMMA2 + low mod q. Its two parts share one word, as
// low * HIGHS + high. That fits 24 bits, and packing it mod HIGHS gives the high part.
#ifndef NCCSIGN_ROUNDING_H
#define NCCSIGN_ROUNDING_H

#include <stdbool.h>

#include "kernels.h"

#define make_hints KPQC_NAME(make_hints)
#define use_hints KPQC_NAME(use_hints)

// Takes parts whose low part has gained c t0 - c s2. Marks those whose high part would no longer be
// the same, and returns how many they are, which is secret. Overwrites the parts.
uint32_t make_hints(uint8_t hints[ROW_BYTES(1)], int32_t parts[ROW]);

// Takes public residues below 2^30 + q in size. Gives the high parts, mod HIGHS, that hints choose.
void use_hints(int32_t w[ROW], const uint8_t hints[ROW_BYTES(1)]);

// Each margin is negative if the value is too large, so that the margins of many can be ORed.
KPQC_INLINE int32_t response_margin(int32_t z) {
    const int32_t most = GAMMA1 - BETA - 1;
    return (most - z) | (most + z);
}

KPQC_INLINE int32_t low_margin(int32_t parts) {
    const int32_t most = (GAMMA2 - BETA - 1) * HIGHS;
    return (most + HIGHS - 1 - parts) | (most + parts);
}

KPQC_INLINE bool passes(int32_t margins) {
    uint32_t failed = KPQC_CT_TOP_BIT((uint32_t)margins);
    // A coefficient fails with the same odds under every key, and its sign stays secret. The number
    // of hints is a function of what a signature would have shown.
    KPQC_DECLASSIFY(&failed, sizeof failed);
    return !failed;
}

KPQC_INLINE bool response_passes(const int32_t z[ROW]) {
    int32_t margins = 0;
    UNROLL_BY_4
    for (size_t i = 0; i < ROW; i++) {
        margins |= response_margin(z[i]);
    }
    return passes(margins);
}

#endif
