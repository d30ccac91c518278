// An AES-256 key stream. A block is the nonce, little-endian, and a big-endian count from 0.
#ifndef AES256CTR_H
#define AES256CTR_H

#include "../../aes.h"

#define AES256CTR_BLOCKBYTES 64

typedef struct {
    kpqc_aes cipher;
    uint8_t counter[KPQC_AES_BLOCK_BYTES];
} aes256ctr_ctx;

void aes256ctr_init(aes256ctr_ctx *, const uint8_t key[32], uint64_t nonce);
void aes256ctr_squeezeblocks(uint8_t *out, size_t blocks, aes256ctr_ctx *);
void aes256ctr_prf(uint8_t *out, size_t length, const uint8_t key[32], uint64_t nonce);

#endif
