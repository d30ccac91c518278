// The hash F of Round 2, which is SHA-256.
#include <string.h>

#include "sha2.h"
#include "symmetric.h"

KPQC_NOINLINE void hash_public_key(uint8_t digest[DIGEST_BYTES], const uint8_t pk[POLY_BYTES]) {
    enum { HEAD = KPQC_SHA256_BLOCK_BYTES - 1 };
    uint8_t block[KPQC_SHA256_BLOCK_BYTES];
    block[0] = PREFIX_F;
    memcpy(block + 1, pk, HEAD);
    kpqc_sha256 state;
    kpqc_sha256_init(&state, DIGEST_BYTES);
    kpqc_sha256_blocks(&state, block, 1);
    kpqc_sha256_finish(&state, digest, DIGEST_BYTES, pk + HEAD, POLY_BYTES - HEAD);
}
