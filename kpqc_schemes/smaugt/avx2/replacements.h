// What the AVX2 back end replaces. kernels.h has the contracts.
#ifndef SMAUGT_AVX2_REPLACEMENTS_H
#define SMAUGT_AVX2_REPLACEMENTS_H

#include <stdint.h>

#include "params.h"

#define smaugt_unpack KPQC_NAME(unpack_avx2)
#define smaugt_round_pack KPQC_NAME(round_pack_avx2)
#define smaugt_encode_message KPQC_NAME(encode_message_avx2)
#define smaugt_decode_message KPQC_NAME(decode_message_avx2)
#define smaugt_sample_secret KPQC_NAME(sample_secret_avx2)
#define smaugt_sample_error KPQC_NAME(sample_error_avx2)
#define smaugt_sample_ephemeral KPQC_NAME(sample_ephemeral_avx2)
#define smaugt_hash_batch KPQC_NAME(hash_batch_avx2)
#define smaugt_load_secrets KPQC_NAME(load_secrets_avx2)
#define smaugt_add_inner_product KPQC_NAME(add_inner_product_avx2)
#define smaugt_wipe_multiplier KPQC_NAME(wipe_multiplier_avx2)

#define smaugt_multiplier smaugt_multiplier_avx2

typedef struct {
    _Alignas(32) uint16_t operands[SMAUGT_RANK][2 * 9 * 4][16];
    uint16_t secrets[SMAUGT_RANK][2 * 9 * 4][16];
    uint16_t rows[32][16];
    uint16_t scratch[16 + 24][16];
} smaugt_multiplier_avx2;

#endif
