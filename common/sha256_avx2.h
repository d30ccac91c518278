// The compression of SHA-256 with AVX2, for sha2.c alone. A schedule depends only on its block, so
// eight are worked out side by side, and the scalar units are left with nothing but the rounds.
#ifndef KPQC_SHA256_AVX2_H
#define KPQC_SHA256_AVX2_H

#include <immintrin.h>
#include <stdbool.h>

#define BATCH_BLOCKS 8

typedef uint32_t word_of_each __attribute__((vector_size(4 * BATCH_BLOCKS), may_alias));

// Four words of each block. Places beyond the last block repeat it.
KPQC_INLINE void load_four_words(word_of_each w[4], const uint8_t *in, size_t blocks) {
    const __m256i big_endian = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12));
    __m256i x[4];
    KPQC_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const void *low = in + KPQC_SHA256_BLOCK_BYTES * (i < blocks ? i : blocks - 1);
        const void *high = in + KPQC_SHA256_BLOCK_BYTES * (i + 4 < blocks ? i + 4 : blocks - 1);
        x[i] = _mm256_shuffle_epi8(_mm256_loadu2_m128i(high, low), big_endian);
    }
    const __m256i first[2] = {_mm256_unpacklo_epi32(x[0], x[1]), _mm256_unpacklo_epi32(x[2], x[3])};
    const __m256i last[2] = {_mm256_unpackhi_epi32(x[0], x[1]), _mm256_unpackhi_epi32(x[2], x[3])};
    w[0] = (word_of_each)_mm256_unpacklo_epi64(first[0], first[1]);
    w[1] = (word_of_each)_mm256_unpackhi_epi64(first[0], first[1]);
    w[2] = (word_of_each)_mm256_unpacklo_epi64(last[0], last[1]);
    w[3] = (word_of_each)_mm256_unpackhi_epi64(last[0], last[1]);
}

KPQC_INLINE word_of_each schedule_sigma(word_of_each x, int a, int b, int c) {
    return (x >> a | x << (32 - a)) ^ (x >> b | x << (32 - b)) ^ x >> c;
}

// Uses word t of the schedules for the last time, and then adds its round constant.
KPQC_INLINE void advance_schedules(word_of_each schedules[64], size_t t) {
    word_of_each *w = schedules + t;
    if (t < 48) {
        word_of_each older = w[0] + schedule_sigma(w[1], 7, 18, 3) + w[9];
        __asm__("" : "+x"(older)); // the sum waits least if w[14] comes last
        w[16] = older + schedule_sigma(w[14], 17, 19, 10);
    }
    w[0] += kpqc_load32((const uint8_t *)&cube_roots[t] + 4);
    __asm__("" : "+m"(w[0])); // the rounds get it sooner from memory than from a vector
}

// A sum that the compiler may not reorder.
#define THEN_ADD(x, y) (kpqc_ct_barrier(x) + (y))

// The rounds wait for each other, so the first block has time to make the schedules as well. The
// terms that are ready last are added last, which leaves four steps from one e or a to the next.
// As in sha2.inc, the names move round the working variables.
KPQC_INLINE void run_rounds(uint32_t words[8], word_of_each w[64], size_t block, bool first) {
    uint32_t v[8];
    KPQC_UNROLL
    for (size_t i = 0; i < 8; i++) {
        v[i] = kpqc_ct_barrier(words[i]);
    }
    for (size_t t = 0; t < 64; t += 16) {
        KPQC_UNROLL
        for (size_t i = 0; i < 16; i++) {
            const uint32_t a = v[(0 - i) & 7], b = v[(1 - i) & 7], c = v[(2 - i) & 7];
            const uint32_t e = v[(4 - i) & 7], f = v[(5 - i) & 7], g = v[(6 - i) & 7];
            uint32_t *d = &v[(3 - i) & 7], *h = &v[(7 - i) & 7];
            if (first) {
                advance_schedules(w, t + i);
            }
            const uint32_t early = THEN_ADD(*h + w[t + i][block], *d);
            const uint32_t next_e = THEN_ADD(THEN_ADD(THEN_ADD(early, ~e & g), e & f), SIGMA_E(e));
            const uint32_t majority_less_d = THEN_ADD((b & c) - *d, a & kpqc_ct_barrier(b ^ c));
            *d = kpqc_ct_barrier(next_e);
            *h = THEN_ADD(THEN_ADD(majority_less_d, *d), SIGMA_A(a));
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < 8; i++) {
        words[i] = kpqc_ct_barrier(words[i] + v[i]);
    }
}

static void kpqc_sha256_compress(uint32_t words[8], const uint8_t *in, size_t blocks) {
    word_of_each w[64];
    for (size_t done = 0; done < blocks; done += BATCH_BLOCKS) {
        const size_t batch = blocks - done < BATCH_BLOCKS ? blocks - done : BATCH_BLOCKS;
        for (size_t t = 0; t < 16; t += 4) {
            load_four_words(w + t, in + done * KPQC_SHA256_BLOCK_BYTES + 4 * t, batch);
        }
        run_rounds(words, w, 0, true);
        for (size_t block = 1; block < batch; block++) {
            run_rounds(words, w, block, false);
        }
    }
    kpqc_wipe(w, sizeof w);
}

#endif
