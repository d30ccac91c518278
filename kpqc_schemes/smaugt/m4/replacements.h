// What the Cortex-M4 back end replaces. kernels.h has the contracts.
#ifndef SMAUGT_M4_REPLACEMENTS_H
#define SMAUGT_M4_REPLACEMENTS_H

#include <stdint.h>

#include "params.h"

#define smaugt_load_secrets KPQC_NAME(load_secrets_m4)
#define smaugt_add_inner_product KPQC_NAME(add_inner_product_m4)
#define smaugt_wipe_multiplier KPQC_NAME(wipe_multiplier_m4)
#define smaugt_add_block_product KPQC_NAME(add_block_product_m4)

#define smaugt_multiplier smaugt_multiplier_m4

typedef struct {
    uint32_t operands[SMAUGT_RANK][4];
    uint32_t secrets[SMAUGT_RANK][4];
} smaugt_block_m4;

typedef struct {
    smaugt_block_m4 blocks[32 * 3];
    uint32_t scratch[(16 + 32) * 8];
} smaugt_multiplier_m4;

#endif
