// Reads operands, for the portable kernels.
#ifndef NTRUPLUS_OPERAND_H
#define NTRUPLUS_OPERAND_H

#include "bytes.h"
#include "kernels.h"

// Two packed blocks always fill whole bytes.
#define PAIR_LENGTH (2 * BLOCK_LENGTH)

KPQC_INLINE void load_pair(int16_t pair[PAIR_LENGTH], const operand *b, size_t block) {
    b += OPERAND_LENGTH(block);
    for (int i = 0; i < PAIR_LENGTH; i += 2) {
#ifdef NTRUPLUS_ROUND_2
        pair[i] = b[i];
        pair[i + 1] = b[i + 1];
#else
        pair[i] = (int16_t)(kpqc_load16(b + 3 * i / 2) & 0xFFF);
        pair[i + 1] = (int16_t)(kpqc_load16(b + 3 * i / 2 + 1) >> 4);
#endif
    }
}

#endif
