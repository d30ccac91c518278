// The product of challenge and secret, as a sum of rotations in bytes. The challenge is public, so
// its ones may choose addresses; its sign is secret, and comes last.
//
// A prepared secret is the bytes of -s and then of s, so X^k s is the N bytes from N - k on.
#include <string.h>

#include "avx2/vector.h"
#include "bytes.h"
#include "ct.h"
#include "gauss.h"

#define BYTE_VECTORS (N / sizeof(vector))
// Coefficients are at most 5 in size, even in a damaged key.
#define TERMS_PER_BYTE (INT8_MAX / 5)

void prepare_secret(poly *secret) {
    vector bytes[BYTE_VECTORS];
    KPQC_UNROLL
    for (size_t i = 0; i < BYTE_VECTORS; i++) {
        const int16_t *at = secret->at + 2 * SHORTS_PER_VECTOR * i;
        const vector mixed = _mm256_packs_epi16(load(at), load(at + SHORTS_PER_VECTOR));
        bytes[i] = _mm256_permute4x64_epi64(mixed, _MM_SHUFFLE(3, 1, 2, 0));
    }
    KPQC_UNROLL
    for (size_t i = 0; i < BYTE_VECTORS; i++) {
        store(secret->at + SHORTS_PER_VECTOR * i, _mm256_sub_epi8(splat16(0), bytes[i]));
        store(secret->at + SHORTS_PER_VECTOR * i + N / 2, bytes[i]);
    }
}

// Returns how many ones there are.
KPQC_INLINE size_t list_ones(uint8_t places[N], const uint8_t *challenge) {
    size_t count = 0;
    for (size_t first = 0; first < N; first += 64) {
        for (uint64_t rest = kpqc_load64(challenge + first / 8); rest != 0; rest &= rest - 1) {
            places[count++] = (uint8_t)(first + (size_t)__builtin_ctzll(rest));
        }
    }
    return count;
}

KPQC_INLINE void add_rotations(poly *sum, const poly *prepared, const uint8_t *places, size_t count,
                               vector sign) {
    vector bytes[BYTE_VECTORS] = {0};
    for (size_t term = 0; term < count; term++) {
        const uint8_t *rotated = (const uint8_t *)prepared + N - places[term];
        KPQC_UNROLL
        for (size_t i = 0; i < BYTE_VECTORS; i++) {
            bytes[i] = _mm256_add_epi8(bytes[i], load(rotated + i * sizeof(vector)));
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < 2 * BYTE_VECTORS; i++) {
        const __m128i half = i % 2 ? _mm256_extracti128_si256(bytes[i / 2], 1)
                                   : _mm256_castsi256_si128(bytes[i / 2]);
        int16_t *at = sum->at + SHORTS_PER_VECTOR * i;
        store(at, _mm256_add_epi16(load(at), _mm256_sign_epi16(_mm256_cvtepi8_epi16(half), sign)));
    }
}

void find_shift(poly shift[WIDTH], const poly prepared[WIDTH - 1],
                const uint8_t challenge[BITMAP_BYTES], uint32_t coins) {
    const int16_t sign = (int16_t)(kpqc_ct_mask_nonzero(coins & COIN_NEGATE) | 1);
    uint8_t places[N];
    const size_t count = list_ones(places, challenge);
    memset(shift, 0, WIDTH * sizeof *shift);
    for (size_t term = 0; term < count; term++) {
        shift[0].at[places[term]] = sign;
    }
    for (size_t index = 1; index < WIDTH; index++) {
        for (size_t done = 0; done < count; done += TERMS_PER_BYTE) {
            add_rotations(&shift[index], &prepared[index - 1], places + done,
                          smaller(TERMS_PER_BYTE, count - done), _mm256_set1_epi16(sign));
        }
    }
}
