// Four Keccak states side by side, for AVX2 builds alone. The four ways share nothing but the
// moment of each permutation: they may carry unrelated jobs, at different rates and offsets.
//
// Offsets and lengths are in bytes, within one block. Byte strings may be unaligned.
#ifndef KPQC_SHA3_X4_H
#define KPQC_SHA3_X4_H

#include <stddef.h>
#include <stdint.h>

#include "back_end.h"
#include "compiler.h"
#include "sha3.h"

#define kpqc_x4_clear KPQC_SHARED(kpqc_x4_clear)
#define kpqc_x4_permute KPQC_SHARED(kpqc_x4_permute)
#define kpqc_x4_permute_way KPQC_SHARED(kpqc_x4_permute_way)
#define kpqc_x4_clear_way KPQC_SHARED(kpqc_x4_clear_way)
#define kpqc_x4_xor KPQC_SHARED(kpqc_x4_xor)
#define kpqc_x4_read KPQC_SHARED(kpqc_x4_read)
#define kpqc_x4_pad KPQC_SHARED(kpqc_x4_pad)
#define kpqc_x4_read_all KPQC_SHARED(kpqc_x4_read_all)

// Lane i of way w is lanes[i][w], a plain little-endian word, so vector code may use it in place.
typedef struct {
    _Alignas(32) uint64_t lanes[25][4];
} kpqc_keccak_x4;

void kpqc_x4_clear(kpqc_keccak_x4 *state);
void kpqc_x4_permute(kpqc_keccak_x4 *state);

// One way. Permuting it alone is quicker than permuting all four.
void kpqc_x4_permute_way(kpqc_keccak_x4 *state, unsigned way);
void kpqc_x4_clear_way(kpqc_keccak_x4 *state, unsigned way);
void kpqc_x4_xor(kpqc_keccak_x4 *state, unsigned way, size_t offset, const uint8_t *in,
                 size_t length);
void kpqc_x4_read(const kpqc_keccak_x4 *state, unsigned way, size_t offset, uint8_t *out,
                  size_t length);
// Ends an input of which `offset` < rate bytes are in this block.
void kpqc_x4_pad(kpqc_keccak_x4 *state, unsigned way, size_t offset, unsigned rate, uint8_t suffix);

// All ways at once, which is quicker: the first `length` bytes of each.
void kpqc_x4_read_all(const kpqc_keccak_x4 *state, uint8_t *const out[4], size_t length);

// Gives a sponge that squeezes the way's next blocks, once the present one has been read.
KPQC_INLINE void kpqc_x4_to_sponge(kpqc_sponge *sponge, const kpqc_keccak_x4 *state, unsigned way,
                                   unsigned rate) {
    *sponge = (kpqc_sponge){.offset = rate, .rate = (uint16_t)rate};
    for (size_t i = 0; i < 25; i++) {
        sponge->lanes[i] = state->lanes[i][way];
    }
}

#endif
