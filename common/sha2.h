// SHA-2 (FIPS 180-4), with no block buffer in the state.
//
// Use: init, any number of whole blocks, then finish with the rest, of any length. `digest_bytes`
// chooses the function, and is the same at both ends: 28 or 32 for kpqc_sha256, 48 or 64 for
// kpqc_sha512. A state may be copied by assignment; finishing wipes it.
#ifndef KPQC_SHA2_H
#define KPQC_SHA2_H

#include <stddef.h>
#include <stdint.h>

#include "back_end.h"

#define kpqc_sha256_init KPQC_SHARED(kpqc_sha256_init)
#define kpqc_sha256_blocks KPQC_SHARED(kpqc_sha256_blocks)
#define kpqc_sha256_finish KPQC_SHARED(kpqc_sha256_finish)
#define kpqc_sha512_init KPQC_SHARED(kpqc_sha512_init)
#define kpqc_sha512_blocks KPQC_SHARED(kpqc_sha512_blocks)
#define kpqc_sha512_finish KPQC_SHARED(kpqc_sha512_finish)

#define KPQC_SHA256_BLOCK_BYTES 64
#define KPQC_SHA512_BLOCK_BYTES 128

typedef struct {
    uint32_t words[8];
    uint64_t bytes;
} kpqc_sha256;

typedef struct {
    uint64_t words[8];
    uint64_t bytes;
} kpqc_sha512;

void kpqc_sha256_init(kpqc_sha256 *state, size_t digest_bytes);
void kpqc_sha256_blocks(kpqc_sha256 *state, const uint8_t *in, size_t blocks);
void kpqc_sha256_finish(kpqc_sha256 *state, uint8_t *out, size_t digest_bytes, const uint8_t *in,
                        size_t length);

void kpqc_sha512_init(kpqc_sha512 *state, size_t digest_bytes);
void kpqc_sha512_blocks(kpqc_sha512 *state, const uint8_t *in, size_t blocks);
void kpqc_sha512_finish(kpqc_sha512 *state, uint8_t *out, size_t digest_bytes, const uint8_t *in,
                        size_t length);

#endif
