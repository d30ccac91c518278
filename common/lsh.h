// LSH-512-512 (KS X 3262), the Korean standard hash.
//
// Use: init, absorb any number of pieces of any length, then finish. A state may be copied by
// assignment; finishing wipes it.
#ifndef KPQC_LSH_H
#define KPQC_LSH_H

#include <stddef.h>
#include <stdint.h>

#include "back_end.h"

#define kpqc_lsh512_init KPQC_SHARED(kpqc_lsh512_init)
#define kpqc_lsh512_absorb KPQC_SHARED(kpqc_lsh512_absorb)
#define kpqc_lsh512_finish KPQC_SHARED(kpqc_lsh512_finish)

#define KPQC_LSH512_BLOCK_BYTES 256
#define KPQC_LSH512_DIGEST_BYTES 64

typedef struct {
    uint64_t words[16];
    uint64_t block[2][16]; // also the message schedule, which is expanded in place
    size_t filled;         // bytes of the block
} kpqc_lsh512;

void kpqc_lsh512_init(kpqc_lsh512 *state);
void kpqc_lsh512_absorb(kpqc_lsh512 *state, const uint8_t *in, size_t length);

// Writes the first `length` bytes of the 64. That is not LSH-512-256 or another of the standard's
// shorter hashes, which start from other states.
void kpqc_lsh512_finish(kpqc_lsh512 *state, uint8_t *out, size_t length);

#endif
