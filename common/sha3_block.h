// A short input that the caller has laid out itself, which saves the sponge's steps by the byte.
#ifndef KPQC_SHA3_BLOCK_H
#define KPQC_SHA3_BLOCK_H

#include "compiler.h"
#include "hash_timer.h"
#include "keccak/keccak.h"
#include "sha3.h"

// Takes the place of init, absorb and finish for SHAKE. The `lanes` of 8 bytes, at most rate / 8,
// hold the input, KPQC_SHAKE_SUFFIX and then zeros.
KPQC_INLINE void kpqc_shake_of_block(kpqc_sponge *sponge, unsigned rate, const uint8_t *block,
                                     size_t lanes) {
    static const uint8_t last_lane[8] = {[7] = 0x80};
    kpqc_sponge_init(sponge, rate, KPQC_SHAKE_SUFFIX);
    kpqc_hashing_begin();
    kpqc_keccak_xor_lanes(sponge->lanes, block, lanes);
    kpqc_keccak_xor_lanes(&sponge->lanes[rate / 8 - 1], last_lane, 1);
    kpqc_hashing_end();
    sponge->offset = rate;
}

#endif
