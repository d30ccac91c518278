// The formats of Round 2 (../format.h). A tile scatters the bits of its values, so operands are
// unpacked into a stage first, and a piece that ends within a tile waits for the next.
#ifndef NTRUPLUS_ROUND2_STAGING_H
#define NTRUPLUS_ROUND2_STAGING_H

#include <string.h>

#include "ct.h"

#ifdef KPQC_STREAMING
#define STAGE_BLOCKS LANE_BLOCKS
// The most of a tile that a sixth or a group can leave over.
#define HEADROOM (N == 576 ? 32 : N == 864 ? 48 : 0)
#else
#define STAGE_BLOCKS BLOCKS
#define HEADROOM 0
#endif

typedef struct {
    ALIGNED operand values[STAGE_BLOCKS * BLOCK_LENGTH];
} stage;

KPQC_INLINE const operand *staged(stage *s, const uint8_t *stored, size_t first) {
    unpack_tiles(s->values, stored, first * BLOCK_LENGTH, STAGE_BLOCKS * BLOCK_LENGTH);
    return s->values;
}

// A value of q or more counts as its residue.
KPQC_INLINE uint32_t malformed(const uint8_t *stored) {
    (void)stored;
    return 0;
}

// How many values of the first `blocks` blocks lie in a tile that goes on after them.
KPQC_INLINE size_t left_over(size_t blocks) {
    return HEADROOM == 0 || blocks == BLOCKS ? 0 : blocks * BLOCK_LENGTH % TILE_LENGTH;
}

// Packs the tiles that end in this piece. Returns their bytes.
KPQC_INLINE size_t pack_piece(uint8_t *packed, const int16_t *a, size_t first, size_t count) {
    const size_t length = left_over(first) + count * BLOCK_LENGTH - left_over(first + count);
    pack_tiles(packed, a - left_over(first), length);
    return 3 * length / 2;
}

KPQC_INLINE void keep_left_over(int16_t *a, size_t first, size_t count) {
    int16_t *kept = a - left_over(first + count);
    memmove(kept, kept + count * BLOCK_LENGTH, left_over(first + count) * sizeof *a);
}

KPQC_INLINE void store_blocks(uint8_t *stored, int16_t *a, size_t first, size_t count) {
    (void)pack_piece(stored + 3 * (first * BLOCK_LENGTH - left_over(first)) / 2, a, first, count);
    keep_left_over(a, first, count);
}

KPQC_INLINE void absorb_blocks(kpqc_sponge *sponge, int16_t *a, size_t first, size_t count) {
    uint8_t *packed = (uint8_t *)(a - left_over(first));
    kpqc_sponge_absorb(sponge, packed, pack_piece(packed, a, first, count));
    keep_left_over(a, first, count);
}

KPQC_INLINE void subtract_from_stored(int16_t *a, const uint8_t *stored, size_t first,
                                      size_t count) {
    stage s;
    for (size_t i = 0; i < count; i += STAGE_BLOCKS) {
        subtract_from(a + i * BLOCK_LENGTH, staged(&s, stored, first + i), STAGE_BLOCKS);
    }
    kpqc_wipe(&s, sizeof s);
}

KPQC_INLINE void multiply_by_key(int16_t *a, const uint8_t *key, size_t first, size_t count) {
    stage s;
    for (size_t i = 0; i < count; i += STAGE_BLOCKS) {
        multiply(a + i * BLOCK_LENGTH, staged(&s, key, first + i), first + i, STAGE_BLOCKS);
    }
    kpqc_wipe(&s, sizeof s);
}

// In the functions with two stages, the first operand is public.
KPQC_INLINE void add_product_with_key(int16_t *a, const uint8_t *key, const uint8_t *stored,
                                      size_t first, size_t count) {
    stage s[2];
    for (size_t i = first; i < first + count; i += STAGE_BLOCKS) {
        multiply_add(a, staged(&s[0], key, i), staged(&s[1], stored, i), i, STAGE_BLOCKS);
        a += STAGE_BLOCKS * BLOCK_LENGTH;
    }
    kpqc_wipe(&s[1], sizeof s[1]);
}

#ifdef KPQC_STREAMING
KPQC_INLINE void stored_product_lane(int16_t lane[BLOCKS], const uint8_t *b, const uint8_t *c,
                                     size_t j) {
    stage s[2];
    for (size_t i = 0; i < BLOCKS; i += STAGE_BLOCKS) {
        multiply_lane(lane + i, staged(&s[0], b, i), staged(&s[1], c, i), j, i);
    }
    kpqc_wipe(&s[1], sizeof s[1]);
}
#else
KPQC_INLINE void stored_product_mod_3(uint8_t ternary[TERNARY_BYTES], int16_t a[N],
                                      const uint8_t *b, const uint8_t *c) {
    stage s[2];
    product_mod_3(ternary, a, staged(&s[0], b, 0), staged(&s[1], c, 0));
    kpqc_wipe(&s[1], sizeof s[1]);
}
#endif

// bit_order.c
#define to_coefficient_order KPQC_NAME(to_coefficient_order)
#define to_string_order KPQC_NAME(to_string_order)
void to_coefficient_order(uint8_t plane[PLANE_BYTES]);
void to_string_order(uint8_t plane[PLANE_BYTES]);

#endif
