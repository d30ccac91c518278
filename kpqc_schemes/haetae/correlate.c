#include "kernels.h"
#include "secret.h"

#define QUADS (N / 4)

// Coefficient i of X^t s is s[i - t], or -s[i - t + N] once that wraps. As t rises, a window of
// four coefficients slides down s.
KPQC_INLINE void slide(uint32_t *correlation, const int32_t y[4], size_t first,
                       const uint8_t *packed, unsigned bits) {
    const int32_t y0 = y[0], y1 = y[1], y2 = y[2], y3 = y[3];
    size_t quad = first / 4;
    uint32_t fields = secret_quad(packed, bits, quad);
    int32_t s0 = secret_coefficient(fields, bits, 0), s1 = secret_coefficient(fields, bits, 1),
            s2 = secret_coefficient(fields, bits, 2), s3 = secret_coefficient(fields, bits, 3);
    int32_t sign = 1;
    for (const uint32_t *end = correlation + N; correlation < end; correlation += 4) {
        if (quad == 0) {
            quad = QUADS;
            sign = -1;
        }
        fields = secret_quad(packed, bits, --quad);
        KPQC_UNROLL
        for (size_t t = 0; t < 4; t++) {
            correlation[t] += (uint32_t)y0 * (uint32_t)s0 + (uint32_t)y1 * (uint32_t)s1 +
                              (uint32_t)y2 * (uint32_t)s2 + (uint32_t)y3 * (uint32_t)s3;
            s3 = s2;
            s2 = s1;
            s1 = s0;
            s0 = sign * secret_coefficient(fields, bits, 3 - t);
        }
    }
}

void correlate_portable(uint32_t correlation[N], const int32_t y[4], size_t first,
                        const uint8_t *packed, unsigned bits) {
    if (bits == S1_BITS) {
        slide(correlation, y, first, packed, S1_BITS);
    } else {
        slide(correlation, y, first, packed, 3);
    }
}
