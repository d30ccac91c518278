// Reads packed values, for the portable kernels.
#ifndef NTRUPLUS_PACK_H
#define NTRUPLUS_PACK_H

#include "bytes.h"
#include "params.h"

// Two blocks always fill whole bytes.
#define PAIR_LENGTH (2 * BLOCK_LENGTH)

KPQC_INLINE void unpack_pair(int16_t pair[PAIR_LENGTH], const uint8_t *packed) {
    for (int i = 0; i < PAIR_LENGTH; i += 2, packed += 3) {
        pair[i] = (int16_t)(kpqc_load16(packed) & 0xFFF);
        pair[i + 1] = (int16_t)(kpqc_load16(packed + 1) >> 4);
    }
}

#endif
