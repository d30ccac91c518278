#include "avx2/shuffles.h"

#define HALF (AIMER_BYTES / 2)

// Transposes 16 by 16 bytes in each half. A round rotates the eight bits of a byte's place by one.
KPQC_INLINE void transpose(__m256i rows[16]) {
    KPQC_UNROLL
    for (size_t round = 0; round < 4; round++) {
        __m256i next[16];
        KPQC_UNROLL
        for (size_t i = 0; i < 8; i++) {
            next[2 * i] = _mm256_unpacklo_epi8(rows[i], rows[i + 8]);
            next[2 * i + 1] = _mm256_unpackhi_epi8(rows[i], rows[i + 8]);
        }
        KPQC_UNROLL
        for (size_t i = 0; i < 16; i++) {
            rows[i] = next[i];
        }
    }
}

// Each half of an element starts a half of the register; what follows it there is unspecified.
KPQC_INLINE __m256i load_halves(const gf *x) {
    const __m128i start = _mm_loadu_si128((const __m128i *)x->bytes);
    const __m128i end = _mm_loadu_si128((const __m128i *)(x->bytes + AIMER_BYTES - 16));
    return _mm256_setr_m128i(start, _mm_srli_si128(end, 16 - HALF));
}

KPQC_INLINE void store_halves(gf *x, __m256i halves) {
    enum { WORDS = HALF / 4 };
    const __m256i order = _mm256_setr_epi32(0, 1, WORDS > 2 ? 2 : 4, WORDS > 3 ? 3 : 7 - WORDS,
                                            8 - WORDS, 9 - WORDS, 6, 7);
    const __m256i joined = _mm256_permutevar8x32_epi32(halves, order);
    __builtin_memcpy(x, &joined, sizeof *x);
}

void gf_byteslice(gf_bytesliced *out, const gf *elements, size_t stride) {
    __m256i rows[16];
    KPQC_UNROLL
    for (size_t i = 0; i < GF_SIXTEEN; i++) {
        rows[i] = load_halves(&elements[i * stride]);
    }
    transpose(rows);
    KPQC_UNROLL
    for (size_t b = 0; b < HALF; b++) {
        out->rows[b] = rows[b];
    }
}

void gf_unbyteslice(gf elements[GF_SIXTEEN], const gf_bytesliced *in) {
    __m256i rows[16];
    KPQC_UNROLL
    for (size_t b = 0; b < 16; b++) {
        rows[b] = b < HALF ? in->rows[b] : _mm256_setzero_si256();
    }
    transpose(rows);
    KPQC_UNROLL
    for (size_t i = 0; i < GF_SIXTEEN; i++) {
        store_halves(&elements[i], rows[i]);
    }
}

void gf_tabulate_map(gf_shuffle_map *map, const gf_matrix *matrix) {
    for (size_t nibble = 0; nibble < AIMER_BITS / 4; nibble++) {
        __m256i images[16];
        images[0] = _mm256_setzero_si256();
        KPQC_UNROLL
        for (unsigned u = 1; u < 16; u++) {
            const gf *row = &matrix->rows[4 * nibble + (size_t)__builtin_ctz(u)];
            images[u] = images[u & (u - 1)] ^ load_halves(row);
        }
        transpose(images);
        KPQC_UNROLL
        for (size_t b = 0; b < HALF; b++) {
            map->nibbles[nibble].rows[b] = images[b];
        }
    }
}

void gf_shuffle_add(gf_bytesliced *sum, const gf_bytesliced *x, const gf_shuffle_map *map) {
    // As many rows of the sum as stay in registers.
    enum { ROWS = HALF == 12 ? 12 : 8 };
    const __m256i low_nibble = _mm256_set1_epi8(15);
    for (size_t first = 0; first < HALF; first += ROWS) {
        __m256i rows[ROWS];
        KPQC_UNROLL
        for (size_t i = 0; i < ROWS; i++) {
            rows[i] = sum->rows[first + i];
        }
        KPQC_ROLLED
        for (size_t byte = 0; byte < AIMER_BYTES; byte++) {
            const size_t place = byte < HALF ? 2 * byte : 2 * (byte - HALF) + 1;
            const __m256i bytes = _mm256_broadcastsi128_si256(((const __m128i *)x)[place]);
            const __m256i low = bytes & low_nibble, high = _mm256_srli_epi16(bytes, 4) & low_nibble;
            const gf_bytesliced *tables = &map->nibbles[2 * byte];
            KPQC_UNROLL
            for (size_t i = 0; i < ROWS; i++) {
                rows[i] ^= _mm256_shuffle_epi8(tables[0].rows[first + i], low) ^
                           _mm256_shuffle_epi8(tables[1].rows[first + i], high);
            }
        }
        KPQC_UNROLL
        for (size_t i = 0; i < ROWS; i++) {
            sum->rows[first + i] = rows[i];
        }
    }
}
