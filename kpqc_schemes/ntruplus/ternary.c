// The portable way from coefficients to planes of bits. The contracts are in kernels.h.
#include <string.h>

#include "field.h"
#include "kernels.h"

void PORTABLE(deposit_lane)(uint8_t ternary[TERNARY_BYTES], const int16_t lane[BLOCKS], size_t j) {
    assert_bound(lane, BLOCKS, Q / 2);
    // Eight values of a lane are spread over BLOCK_LENGTH bytes of each plane.
    for (size_t block = 0; block < BLOCKS; block += 8, ternary += BLOCK_LENGTH) {
        uint32_t plus = 0;
        uint32_t minus = 0;
        for (size_t i = 0; i < 8; i++) {
            // The fractional part of x / 3 + 1/16 starts with the bits 00, 01 or 10.
            const uint32_t fraction = (uint32_t)lane[block + i] * 0x55555555u + 0x10000000u;
            plus |= (fraction >> 30 & 1) << BLOCK_LENGTH * i;
            minus |= (fraction >> 31) << BLOCK_LENGTH * i;
        }
        for (size_t i = 0; i < BLOCK_LENGTH; i++) {
            ternary[i] |= (uint8_t)(plus << j >> 8 * i);
            ternary[PLANE_BYTES + i] |= (uint8_t)(minus << j >> 8 * i);
        }
    }
}

void PORTABLE(product_mod_3)(uint8_t ternary[TERNARY_BYTES], int16_t scratch[N], const operand *b,
                             const operand *c) {
    multiply_lanes(scratch, b, c);
    memset(ternary, 0, TERNARY_BYTES);
    for (size_t j = 0; j < BLOCK_LENGTH; j++) {
        untransform_lane(scratch + j * BLOCKS);
        deposit_lane(ternary, scratch + j * BLOCKS, j);
    }
}
