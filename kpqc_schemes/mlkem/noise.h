// A polynomial of s, e or y, kept small, whose transform can come a quarter at a time.
#ifndef MLKEM_NOISE_H
#define MLKEM_NOISE_H

#include "compiler.h"
#include "kernels.h"

#define pack_noise KPQC_NAME(pack_noise)
#define transform_noise KPQC_NAME(transform_noise)

void pack_noise(uint8_t packed[PACKED_NOISE_BYTES], const uint8_t stream[MLKEM_NOISE_STREAM_BYTES]);

// Out: TRANSFORM_BOUND, for both.
void transform_noise(poly *p, const uint8_t packed[PACKED_NOISE_BYTES]);

KPQC_INLINE void transform_quarter(int16_t values[QUARTER],
                                   const uint8_t packed[PACKED_NOISE_BYTES], size_t index) {
    fold_quarter(values, packed, index);
    split_quarter(values, index);
}

#endif
