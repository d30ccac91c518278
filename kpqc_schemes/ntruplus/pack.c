// Portable kernels for packed values. Their contracts are in kernels.h.
#include "pack.h"

#include "field.h"
#include "kernels.h"

uint32_t PORTABLE(out_of_range)(const uint8_t packed[POLY_BYTES]) {
    // Four values at a time. Adding 2^12 - q to each carries out of the first that is too large.
    const uint64_t ones = 0x001001001001;
    const uint64_t slack = (4096 - Q) * ones;
    uint64_t carries = 0;
    for (size_t i = 0; i < POLY_BYTES; i += 6) {
        const uint64_t values = kpqc_load32(packed + i) | (uint64_t)kpqc_load16(packed + i + 4)
                                                              << 32;
        carries |= (values + slack) ^ values ^ slack;
    }
    carries &= ones << 12;
    return (uint32_t)(carries | carries >> 32);
}

void PORTABLE(pack)(uint8_t *packed, const int16_t *a, size_t count) {
    for (size_t i = 0; i < count * BLOCK_LENGTH; i += 2, packed += 3) {
        const uint32_t both = canonical(a[i]) | canonical(a[i + 1]) << 12;
        kpqc_store16(packed, (uint16_t)both);
        packed[2] = (uint8_t)(both >> 16);
    }
}

void PORTABLE(subtract_from)(int16_t *a, const uint8_t *packed, size_t count) {
    for (size_t block = 0; block < count; block += 2, a += PAIR_LENGTH) {
        int16_t pair[PAIR_LENGTH];
        unpack_pair(pair, packed + PACKED_BYTES(block));
        for (int i = 0; i < PAIR_LENGTH; i++) {
            KPQC_ASSERT(a[i] > Q - 32768);
            a[i] = (int16_t)(pair[i] - a[i]);
        }
    }
}

uint32_t PORTABLE(any_nonzero)(const int16_t *a, size_t count) {
    // montgomery() gives less than q, so a multiple of q comes out as zero.
    uint16_t bits = 0;
    for (size_t i = 0; i < count * BLOCK_LENGTH; i++) {
        bits |= (uint16_t)montgomery(a[i], 1);
    }
    return bits;
}
