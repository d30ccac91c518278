#include "sha3_x4.h"

#include <immintrin.h>

#include "bytes.h"
#include "ct.h"
#include "hash_timer.h"
#include "keccak/keccak.h"

void kpqc_x4_permute(kpqc_keccak_x4 *state) {
    kpqc_hashing_begin();
    kpqc_keccak_permute_x4(state->lanes);
    kpqc_hashing_end();
}

void kpqc_x4_permute_way(kpqc_keccak_x4 *state, unsigned way) {
    kpqc_hashing_begin();
    uint64_t lanes[25];
    for (size_t i = 0; i < 25; i++) {
        lanes[i] = state->lanes[i][way];
    }
    kpqc_keccak_permute(lanes);
    for (size_t i = 0; i < 25; i++) {
        state->lanes[i][way] = lanes[i];
    }
    kpqc_wipe(lanes, sizeof lanes);
    kpqc_hashing_end();
}

void kpqc_x4_clear(kpqc_keccak_x4 *state) {
    kpqc_wipe(state, sizeof *state);
}

void kpqc_x4_clear_way(kpqc_keccak_x4 *state, unsigned way) {
    for (size_t i = 0; i < 25; i++) {
        state->lanes[i][way] = 0;
    }
}

// Where byte `offset` of a way lies among the state's bytes.
KPQC_INLINE size_t position(unsigned way, size_t offset) {
    return 32 * (offset / 8) + 8 * way + offset % 8;
}

void kpqc_x4_xor(kpqc_keccak_x4 *state, unsigned way, size_t offset, const uint8_t *in,
                 size_t length) {
    kpqc_hashing_begin();
    for (size_t i = 0; i < length;) {
        if ((offset + i) % 8 == 0 && length - i >= 8) {
            state->lanes[(offset + i) / 8][way] ^= kpqc_load64(in + i);
            i += 8;
        } else {
            ((uint8_t *)state)[position(way, offset + i)] ^= in[i];
            i++;
        }
    }
    kpqc_hashing_end();
}

KPQC_INLINE void read_way(const kpqc_keccak_x4 *state, unsigned way, size_t offset, uint8_t *out,
                          size_t length) {
    for (size_t i = 0; i < length;) {
        if ((offset + i) % 8 == 0 && length - i >= 8) {
            kpqc_store64(out + i, state->lanes[(offset + i) / 8][way]);
            i += 8;
        } else {
            out[i] = ((const uint8_t *)state)[position(way, offset + i)];
            i++;
        }
    }
}

void kpqc_x4_read(const kpqc_keccak_x4 *state, unsigned way, size_t offset, uint8_t *out,
                  size_t length) {
    kpqc_hashing_begin();
    read_way(state, way, offset, out, length);
    kpqc_hashing_end();
}

void kpqc_x4_pad(kpqc_keccak_x4 *state, unsigned way, size_t offset, unsigned rate,
                 uint8_t suffix) {
    state->lanes[offset / 8][way] ^= (uint64_t)suffix << 8 * (offset % 8);
    state->lanes[rate / 8 - 1][way] ^= (uint64_t)1 << 63;
}

void kpqc_x4_read_all(const kpqc_keccak_x4 *state, uint8_t *const out[4], size_t length) {
    kpqc_hashing_begin();
    size_t done = 0;
    for (; done + 32 <= length; done += 32) {
        const __m256i *lanes = (const __m256i *)state->lanes[done / 8];
        const __m256i halves[2][2] = {
            {_mm256_unpacklo_epi64(lanes[0], lanes[1]), _mm256_unpacklo_epi64(lanes[2], lanes[3])},
            {_mm256_unpackhi_epi64(lanes[0], lanes[1]), _mm256_unpackhi_epi64(lanes[2], lanes[3])},
        };
        for (unsigned way = 0; way < 2; way++) {
            _mm256_storeu_si256((__m256i *)(out[way] + done),
                                _mm256_permute2x128_si256(halves[way][0], halves[way][1], 0x20));
            _mm256_storeu_si256((__m256i *)(out[way + 2] + done),
                                _mm256_permute2x128_si256(halves[way][0], halves[way][1], 0x31));
        }
    }
    for (unsigned way = 0; way < 4; way++) {
        read_way(state, way, done, out[way] + done, length - done);
    }
    kpqc_hashing_end();
}
