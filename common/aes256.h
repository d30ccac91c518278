// AES-256 encryption (FIPS 197), in constant time: the S-box is computed, never looked up.
#ifndef KPQC_AES256_H
#define KPQC_AES256_H

#include <stddef.h>
#include <stdint.h>

#define KPQC_AES_BLOCK_BYTES 16

typedef struct {
    uint32_t round_keys[60];
} kpqc_aes256;

void kpqc_aes256_init(kpqc_aes256 *cipher, const uint8_t key[32]);

// Encrypts each block by itself. Two blocks cost as much as one; `out` may equal `in`.
void kpqc_aes256_encrypt(const kpqc_aes256 *cipher, uint8_t *out, const uint8_t *in, size_t blocks);

#endif
