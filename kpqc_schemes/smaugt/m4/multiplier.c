// The Cortex-M4 multiplier: the transform of fast/nussbaumer.c, two lanes an instruction.
//
// Word m of a row holds the factors of Y^m and Y^(m + 8). That is a complex number with i = Y^8,
// and the DSP instructions add, turn by i and multiply those. One step of Karatsuba's method splits
// a product of rows into three of four words: the even words, the odd words, and their sums.
//
// A block holds one such part of every operand and then of every secret. One pointer thus reaches a
// whole inner product, which leaves just enough registers for its eight sums.
#include "kernels.h"

#define JOIN(a, b, c) a##b##c
#define ROWS_OF(bits) JOIN(rows_of_, bits, _bits_m4)
#define NAME(name) KPQC_NAME(name)

// Each writes 16 rows to the start of the scratch.
void NAME(ROWS_OF(SMAUGT_Q_BITS))(uint32_t *scratch, const uint8_t *packed);
void NAME(ROWS_OF(SMAUGT_U_BITS))(uint32_t *scratch, const uint8_t *packed);
void KPQC_NAME(rows_of_codes_m4)(uint32_t *scratch, const uint8_t *ternary);
// Transforms those rows. `place` is in the first block, and names that place in all of them.
void KPQC_NAME(forward_m4)(uint32_t *place, uint32_t *scratch);
// Leaves each block's inner product in the place of its first operand.
void KPQC_NAME(multiply_m4)(smaugt_block_m4 *blocks);
void KPQC_NAME(add_inverse_m4)(const smaugt_block_m4 *blocks, uint32_t *scratch,
                               smaugt_coefficient *poly);

_Static_assert(sizeof(smaugt_multiplier_m4) == 96 * 32 * SMAUGT_RANK + 1536,
               "the assembly knows this layout");

void KPQC_NAME(load_secrets_m4)(smaugt_multiplier_m4 *multiplier, const uint8_t *ternary) {
    for (size_t j = 0; j < SMAUGT_RANK; j++) {
        KPQC_NAME(rows_of_codes_m4)(multiplier->scratch, ternary + j * SMAUGT_TERNARY_BYTES);
        KPQC_NAME(forward_m4)(multiplier->blocks->secrets[j], multiplier->scratch);
    }
}

void KPQC_NAME(add_inner_product_m4)(smaugt_coefficient poly[SMAUGT_N],
                                     smaugt_multiplier_m4 *multiplier, const uint8_t *vector,
                                     size_t stride, unsigned bits) {
    for (size_t j = 0; j < SMAUGT_RANK; j++) {
        if (bits == SMAUGT_Q_BITS) {
            NAME(ROWS_OF(SMAUGT_Q_BITS))(multiplier->scratch, vector + j * stride);
        } else {
            NAME(ROWS_OF(SMAUGT_U_BITS))(multiplier->scratch, vector + j * stride);
        }
        KPQC_NAME(forward_m4)(multiplier->blocks->operands[j], multiplier->scratch);
    }
    KPQC_NAME(multiply_m4)(multiplier->blocks);
    KPQC_NAME(add_inverse_m4)(multiplier->blocks, multiplier->scratch, poly);
}
