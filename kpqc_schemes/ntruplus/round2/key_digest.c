// The hash F of Round 2, which is SHA-256.
#include <string.h>

#include "replacements.h"
#include "sha2.h"
#include "symmetric.h"

// The prefix shifts the key against the blocks, so its start is copied: one block, or a whole batch
// where blocks are quicker in batches.
#ifndef COPIED_BLOCKS
#define COPIED_BLOCKS 1
#endif

KPQC_NOINLINE void hash_public_key(uint8_t digest[DIGEST_BYTES], const uint8_t pk[POLY_BYTES]) {
    enum { HEAD = COPIED_BLOCKS * KPQC_SHA256_BLOCK_BYTES - 1 };
    uint8_t start[1 + HEAD];
    start[0] = PREFIX_F;
    memcpy(start + 1, pk, HEAD);
    kpqc_sha256 state;
    kpqc_sha256_init(&state, DIGEST_BYTES);
    kpqc_sha256_blocks(&state, start, COPIED_BLOCKS);
    kpqc_sha256_finish(&state, digest, DIGEST_BYTES, pk + HEAD, POLY_BYTES - HEAD);
}
