// The seed expander of NIST's submission package: AES-256 in counter mode.
#ifndef NISTSEEDEXPANDER_H
#define NISTSEEDEXPANDER_H

#include <stddef.h>
#include <stdint.h>

#define NISTSEEDEXPANDER_SEED_LEN 32
#define RNG_SUCCESS 0
#define RNG_BAD_MAXLEN (-1)
#define RNG_BAD_OUTBUF (-2)
#define RNG_BAD_REQ_LEN (-3)

// No larger than in the copies of rng.h that folders carry.
typedef struct {
    uint8_t key[NISTSEEDEXPANDER_SEED_LEN], counter[16], block[16];
    uint32_t used, allowed;
} AES_XOF_struct;

// `diversifier` has 8 bytes. Fewer than `limit` bytes can be drawn, and `limit` is below 2^32.
int seedexpander_init(AES_XOF_struct *, const uint8_t *seed, const uint8_t *diversifier,
                      size_t limit);
int seedexpander(AES_XOF_struct *, uint8_t *out, size_t length);

#endif
