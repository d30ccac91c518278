// A polynomial of s, e or y, kept small, whose transform comes a quarter at a time.
#ifndef MLKEM_NOISE_H
#define MLKEM_NOISE_H

#include "compiler.h"
#include "kernels.h"

#define pack_noise KPQC_NAME(pack_noise)
#define fold_noise KPQC_NAME(fold_noise)

void pack_noise(uint8_t packed[PACKED_NOISE_BYTES], const uint8_t stream[MLKEM_NOISE_STREAM_BYTES]);

// Quarter `index` of what split_poly would give. Out: FOLD_BOUND.
void fold_noise(int16_t values[QUARTER], const uint8_t packed[PACKED_NOISE_BYTES], size_t index);

KPQC_INLINE void transform_quarter(int16_t values[QUARTER],
                                   const uint8_t packed[PACKED_NOISE_BYTES], size_t index) {
    fold_noise(values, packed, index);
    split_quarter(values, index);
}

#endif
