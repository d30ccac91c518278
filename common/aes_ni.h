// The back end of aes.c for x86-64 with AES-NI. A round key stays as its four columns.
#include <wmmintrin.h>

#define BATCH_BLOCKS 8 // enough to hide the latency of a round

// With four equal columns, ShiftRows changes nothing.
KPQC_INLINE uint32_t substitute_word(uint32_t word) {
    const __m128i columns = _mm_set1_epi32((int)word);
    return (uint32_t)_mm_cvtsi128_si32(_mm_aesenclast_si128(columns, _mm_setzero_si128()));
}

KPQC_INLINE void prepare_round_key(const uint32_t key[8]) {
    (void)key;
}

KPQC_INLINE __m128i load_block(const void *block) {
    return _mm_loadu_si128(block);
}

KPQC_INLINE void encrypt_batch(const kpqc_aes *cipher, unsigned rounds, uint8_t *out,
                               const uint8_t *in, unsigned blocks) {
    __m128i state[BATCH_BLOCKS];
    KPQC_UNROLL
    for (unsigned i = 0; i < blocks; i++) {
        state[i] = load_block(in + 16 * i) ^ load_block(cipher->round_keys[0]);
    }
    for (unsigned round = 1; round < rounds; round++) {
        KPQC_UNROLL
        for (unsigned i = 0; i < blocks; i++) {
            state[i] = _mm_aesenc_si128(state[i], load_block(cipher->round_keys[round]));
        }
    }
    const __m128i last_key = load_block(cipher->round_keys[rounds]);
    KPQC_UNROLL
    for (unsigned i = 0; i < blocks; i++) {
        _mm_storeu_si128((void *)(out + 16 * i), _mm_aesenclast_si128(state[i], last_key));
    }
}

KPQC_INLINE void encrypt_blocks(const kpqc_aes *cipher, unsigned rounds, uint8_t *out,
                                const uint8_t *in, size_t blocks) {
    size_t done = 0;
    for (; blocks - done >= BATCH_BLOCKS; done += BATCH_BLOCKS) {
        encrypt_batch(cipher, rounds, out + 16 * done, in + 16 * done, BATCH_BLOCKS);
    }
    for (; done < blocks; done++) {
        encrypt_batch(cipher, rounds, out + 16 * done, in + 16 * done, 1);
    }
}
