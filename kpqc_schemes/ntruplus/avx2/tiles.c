// AVX2 kernels for the packed values of Round 2. Their contracts are in kernels.h.
//
// A row of a tile is a vector, of sixteen values in their natural order. A span is the least that
// makes both whole tiles and whole groups; N = 864 ends with half a span.
#include "avx2/group.h"
#include "kernels.h"

#define SPAN_GROUPS (BLOCK_LENGTH == 4 ? 1 : 4)
#define SPAN_ROWS (SPAN_GROUPS * BLOCK_LENGTH)
#define SPAN_LENGTH (SPAN_ROWS * TILE_WIDTH)
#define SPAN_BYTES (3 * SPAN_LENGTH / 2)

#if BLOCK_LENGTH == 4
// Rows have two pairs of blocks each, so transposing gives the even pairs and then the odd ones.
KPQC_INLINE void rows_to_lanes(vector x[4]) {
    KPQC_UNROLL
    for (int i = 0; i < 4; i++) {
        x[i] = pick_values(x[i], 0, 4, 1, 5, 2, 6, 3, 7);
    }
    transpose(x);
    KPQC_UNROLL
    for (int i = 0; i < 4; i++) {
        x[i] = _mm256_permutevar8x32_epi32(x[i], _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    }
}

KPQC_INLINE void lanes_to_rows(vector x[4]) {
    KPQC_UNROLL
    for (int i = 0; i < 4; i++) {
        x[i] = _mm256_permutevar8x32_epi32(x[i], _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
    }
    transpose(x);
    KPQC_UNROLL
    for (int i = 0; i < 4; i++) {
        x[i] = pick_values(x[i], 0, 2, 4, 6, 1, 3, 5, 7);
    }
}
#else
// In each half: places 0, 3 and 6 of x, 1, 4 and 7 of y, and 2 and 5 of z.
KPQC_INLINE vector every_third(vector x, vector y, vector z) {
    return _mm256_blend_epi16(_mm256_blend_epi16(x, y, 0x92), z, 0x24);
}

// Each half takes eight blocks. As 3 and 8 are coprime, a lane's values all have different places.
KPQC_INLINE void rows_to_lanes(vector x[3]) {
    const vector a = _mm256_blend_epi32(x[0], x[1], 0xF0);
    const vector b = _mm256_permute2x128_si256(x[0], x[2], 0x21);
    const vector c = _mm256_blend_epi32(x[1], x[2], 0xF0);
    x[0] = pick_values(every_third(a, b, c), 0, 3, 6, 1, 4, 7, 2, 5);
    x[1] = pick_values(every_third(c, a, b), 1, 4, 7, 2, 5, 0, 3, 6);
    x[2] = pick_values(every_third(b, c, a), 2, 5, 0, 3, 6, 1, 4, 7);
}

KPQC_INLINE void lanes_to_rows(vector x[3]) {
    const vector lane0 = pick_values(x[0], 0, 3, 6, 1, 4, 7, 2, 5);
    const vector lane1 = pick_values(x[1], 5, 0, 3, 6, 1, 4, 7, 2);
    const vector lane2 = pick_values(x[2], 2, 5, 0, 3, 6, 1, 4, 7);
    const vector a = every_third(lane0, lane1, lane2);
    const vector b = every_third(lane2, lane0, lane1);
    const vector c = every_third(lane1, lane2, lane0);
    x[0] = _mm256_permute2x128_si256(a, b, 0x20);
    x[1] = _mm256_blend_epi32(c, a, 0xF0);
    x[2] = _mm256_permute2x128_si256(b, c, 0x31);
}
#endif

// A narrow tile has only two vectors' worth of values, and works in the lower halves.
KPQC_INLINE void pack_tile(uint8_t *tile, const vector *x, int narrow) {
    vector rows[4];
    KPQC_UNROLL
    for (int i = 0; i < 4; i++) {
        rows[i] = !narrow ? x[i] : i % 2 ? _mm256_permute4x64_epi64(x[i / 2], 0xEE) : x[i / 2];
    }
    KPQC_UNROLL
    for (int i = 0; i < 3; i++) {
        const vector digits = _mm256_or_si256(_mm256_srli_epi16(rows[i], 4 * i),
                                              _mm256_slli_epi16(rows[i + 1], 12 - 4 * i));
        if (narrow) {
            _mm_storeu_si128((void *)(tile + TILE_WIDTH * i), _mm256_castsi256_si128(digits));
        } else {
            _mm256_storeu_si256((void *)(tile + 2 * TILE_WIDTH * i), digits);
        }
    }
}

KPQC_INLINE void unpack_tile(vector *x, const uint8_t *tile, int narrow) {
    vector digits[3];
    KPQC_UNROLL
    for (int i = 0; i < 3; i++) {
        digits[i] = narrow ? load_halves(tile + TILE_WIDTH * i, tile + TILE_WIDTH * i)
                           : _mm256_loadu_si256((const void *)(tile + 2 * TILE_WIDTH * i));
    }
    vector rows[4] = {[0] = digits[0], [3] = _mm256_srli_epi16(digits[2], 4)};
    KPQC_UNROLL
    for (int i = 0; i < 3; i++) {
        if (i > 0) {
            rows[i] = _mm256_or_si256(_mm256_srli_epi16(digits[i - 1], 16 - 4 * i),
                                      _mm256_slli_epi16(digits[i], 4 * i));
        }
        rows[i] = _mm256_and_si256(rows[i], splat(0xFFF));
    }
    if (narrow) {
        x[0] = _mm256_blend_epi32(rows[0], rows[1], 0xF0);
        x[1] = _mm256_blend_epi32(rows[2], rows[3], 0xF0);
    } else {
        KPQC_UNROLL
        for (int i = 0; i < 4; i++) {
            x[i] = rows[i];
        }
    }
}

KPQC_INLINE void pack_span(uint8_t *packed, const int16_t *a, int rows) {
    vector x[SPAN_ROWS];
    KPQC_UNROLL
    for (int row = 0; row < rows; row++) {
        x[row] = canonical_vector(load(a + row * TILE_WIDTH));
        if (row % BLOCK_LENGTH == BLOCK_LENGTH - 1) {
            lanes_to_rows(x + row + 1 - BLOCK_LENGTH);
        }
    }
    KPQC_UNROLL
    for (int row = 0; row < rows; row += 4) {
        pack_tile(packed + row / 4 * TILE_BYTES, x + row, row + 4 > rows);
    }
}

KPQC_INLINE void unpack_span(int16_t *a, const uint8_t *packed, int rows) {
    vector x[SPAN_ROWS];
    KPQC_UNROLL
    for (int row = 0; row < rows; row += 4) {
        unpack_tile(x + row, packed + row / 4 * TILE_BYTES, row + 4 > rows);
    }
    KPQC_UNROLL
    for (int row = 0; row < rows; row++) {
        if (row % BLOCK_LENGTH == 0) {
            rows_to_lanes(x + row);
        }
        store(a + row * TILE_WIDTH, x[row]);
    }
}

void pack_tiles(uint8_t *packed, const int16_t *a, size_t length) {
    KPQC_ASSERT(length == N);
    for (size_t span = 0; span < N / SPAN_LENGTH; span++, a += SPAN_LENGTH, packed += SPAN_BYTES) {
        pack_span(packed, a, SPAN_ROWS);
    }
    pack_span(packed, a, N % SPAN_LENGTH / TILE_WIDTH);
}

void unpack_tiles(int16_t *a, const uint8_t packed[POLY_BYTES], size_t start, size_t length) {
    KPQC_ASSERT(start == 0 && length == N);
    for (size_t span = 0; span < N / SPAN_LENGTH; span++, a += SPAN_LENGTH, packed += SPAN_BYTES) {
        unpack_span(a, packed, SPAN_ROWS);
    }
    unpack_span(a, packed, N % SPAN_LENGTH / TILE_WIDTH);
}
