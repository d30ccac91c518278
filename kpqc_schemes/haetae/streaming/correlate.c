#include "ct.h"
#include "kernels.h"
#include "secret.h"

#define QUADS (N / 4)

// Coefficient i of X^t s is s[i - t], or -s[i - t + N] once that wraps. As t rises, a window of
// four coefficients slides down s to its start, and then from its end with the signs changed.
KPQC_INLINE void slide(uint32_t *correlation, const int32_t y[4], size_t first,
                       const uint8_t *packed, unsigned bits) {
    uint32_t samples[4], window[4];
    size_t quad = first / 4;
    KPQC_UNROLL
    for (size_t i = 0; i < 4; i++) {
        samples[i] = (uint32_t)y[i];
        window[i] = (uint32_t)secret_coefficient(secret_quad(packed, bits, quad), bits, i);
    }
    for (size_t wrapped = 0; wrapped < 2; wrapped++, quad = QUADS) {
        for (const size_t last = wrapped * first / 4; quad > last; correlation += 4) {
            const uint32_t fields = secret_quad(packed, bits, --quad);
            KPQC_UNROLL
            for (size_t t = 0; t < 4; t++) {
                uint32_t sum = correlation[t];
                KPQC_UNROLL
                for (size_t i = 0; i < 4; i++) {
                    // Reordering the terms would cost more registers than a Cortex-M4 has.
                    sum = kpqc_ct_barrier(sum + samples[i] * window[i]);
                }
                correlation[t] = sum;
                window[3] = window[2];
                window[2] = window[1];
                window[1] = window[0];
                window[0] = (uint32_t)secret_coefficient(fields, bits, 3 - t);
            }
        }
        KPQC_UNROLL
        for (size_t i = 0; i < 4; i++) {
            samples[i] = 0 - samples[i];
            window[i] = 0 - window[i];
        }
    }
}

void correlate(uint32_t correlation[N], const int32_t y[4], size_t first, const uint8_t *packed,
               unsigned bits) {
    if (bits == S1_BITS) {
        slide(correlation, y, first, packed, S1_BITS);
    } else {
        slide(correlation, y, first, packed, S2_BITS);
    }
}
