// AES encryption (FIPS 197), in constant time: the S-box is computed, never looked up.
#ifndef KPQC_AES_H
#define KPQC_AES_H

#include <stddef.h>
#include <stdint.h>

#define KPQC_AES_BLOCK_BYTES 16

typedef struct {
    uint32_t round_keys[60];
    unsigned rounds;
} kpqc_aes;

// `key_bytes` is 16, 24 or 32.
void kpqc_aes_init(kpqc_aes *cipher, const uint8_t *key, unsigned key_bytes);

// Encrypts each block by itself. Two blocks cost as much as one; `out` may equal `in`.
void kpqc_aes_encrypt(const kpqc_aes *cipher, uint8_t *out, const uint8_t *in, size_t blocks);

#endif
