// Portable kernels for the packed values of Round 2. Their contracts are in kernels.h.
#include "bytes.h"
#include "field.h"
#include "kernels.h"

#define BOTH_HALVES(x) (0x10001u * (x))

// One column of a tile after another, each read before it is written.
KPQC_INLINE void pack_tile(uint8_t *tile, const int16_t *a, size_t width) {
    for (size_t c = 0; c < width; c++) {
        const uint32_t low = canonical(a[c]) | canonical(a[width + c]) << 12;
        const uint32_t high = canonical(a[2 * width + c]) | canonical(a[3 * width + c]) << 12;
        kpqc_store16(tile + 2 * c, (uint16_t)low);
        kpqc_store16(tile + 2 * (width + c), (uint16_t)(low >> 16 | high << 8));
        kpqc_store16(tile + 2 * (2 * width + c), (uint16_t)(high >> 8));
    }
}

void PORTABLE(pack_tiles)(uint8_t *packed, const int16_t *a, size_t length) {
    for (; length >= TILE_LENGTH; length -= TILE_LENGTH, a += TILE_LENGTH, packed += TILE_BYTES) {
        pack_tile(packed, a, TILE_WIDTH);
    }
    if (N % TILE_LENGTH != 0 && length > 0) {
        pack_tile(packed, a, TILE_WIDTH / 2);
    }
}

// Eight values of a row, two at a time. `digits` is the lowest digit of their first column.
KPQC_INLINE void unpack_eight(int16_t *a, const uint8_t *digits, size_t width, unsigned row) {
    const unsigned shift = 12 * row % 16;
    digits += 12 * row / 16 * 2 * width;
    KPQC_UNROLL
    for (size_t c = 0; c < 8; c += 2) {
        uint32_t two = kpqc_load32(digits + 2 * c) >> shift & BOTH_HALVES(0xFFFF >> shift & 0xFFF);
        if (shift > 4) {
            const uint32_t above = kpqc_load32(digits + 2 * (width + c));
            two |= (above & BOTH_HALVES(0xFFF >> (16 - shift))) << (16 - shift);
        }
        kpqc_store32((uint8_t *)(a + c), two);
    }
}

#ifndef KPQC_STREAMING
KPQC_INLINE void unpack_whole_tile(int16_t *restrict a, const uint8_t *restrict tile) {
    KPQC_UNROLL
    for (unsigned i = 0; i < TILE_LENGTH; i += 8) {
        unpack_eight(a + i, tile + 2 * (i % TILE_WIDTH), TILE_WIDTH, i / TILE_WIDTH);
    }
}
#endif

// Gives unpack_eight() its row as a constant.
KPQC_INLINE void unpack_in_tile(int16_t *a, const uint8_t *tile, size_t width, size_t i) {
    const uint8_t *digits = tile + 2 * (i & (width - 1));
    if (i < width) {
        unpack_eight(a, digits, width, 0);
    } else if (i < 2 * width) {
        unpack_eight(a, digits, width, 1);
    } else if (i < 3 * width) {
        unpack_eight(a, digits, width, 2);
    } else {
        unpack_eight(a, digits, width, 3);
    }
}

void PORTABLE(unpack_tiles)(int16_t *a, const uint8_t packed[POLY_BYTES], size_t start,
                            size_t length) {
    size_t i = start;
#ifndef KPQC_STREAMING // which takes only parts, and would pay 68 bytes of stack for this
    if (length == N) {
        for (; i + TILE_LENGTH <= N; i += TILE_LENGTH, a += TILE_LENGTH) {
            unpack_whole_tile(a, packed + i / TILE_LENGTH * TILE_BYTES);
        }
    }
#endif
    for (; i < start + length; i += 8, a += 8) {
        const uint8_t *tile = packed + i / TILE_LENGTH * TILE_BYTES;
        if (N % TILE_LENGTH == 0 || i < N - N % TILE_LENGTH) {
            unpack_in_tile(a, tile, TILE_WIDTH, i % TILE_LENGTH);
        } else {
            unpack_in_tile(a, tile, TILE_WIDTH / 2, i % TILE_LENGTH);
        }
    }
}
