// Portable kernels for the packed values of the final version. Their contracts are in kernels.h.
#include "bytes.h"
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
