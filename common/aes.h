// AES encryption (FIPS 197), in constant time: the S-box is computed, never looked up.
// The avx2 back end uses AES-NI, and the others bit-slicing.
#ifndef KPQC_AES_H
#define KPQC_AES_H

#include <stddef.h>
#include <stdint.h>

#include "back_end.h"

#define kpqc_aes_init KPQC_SHARED(kpqc_aes_init)
#define kpqc_aes_encrypt KPQC_SHARED(kpqc_aes_encrypt)

#define KPQC_AES_BLOCK_BYTES 16

// A shorter key uses only its 11 or 13 rows, so it fits the context of pqm4's aes.h too.
typedef struct {
    uint32_t round_keys[15][8]; // in the back end's own form
} kpqc_aes;

// `key_bytes` is 16, 24 or 32, and the same in both functions.
void kpqc_aes_init(kpqc_aes *cipher, const uint8_t *key, unsigned key_bytes);

// Encrypts each block by itself; `out` may equal `in`. Blocks go in batches of up to eight (two on
// a microcontroller), and a part of a batch may cost as much as a whole one.
void kpqc_aes_encrypt(const kpqc_aes *cipher, unsigned key_bytes, uint8_t *out, const uint8_t *in,
                      size_t blocks);

#endif
