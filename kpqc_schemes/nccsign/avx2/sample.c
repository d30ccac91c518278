#include "generated/avx2_kept_lanes.h"
#include "kernels.h"
#include "vector.h"

size_t keep_uniform(int32_t *kept, const uint8_t *draws, size_t count) {
    // The second half is loaded four bytes early, to stay within the 24 bytes of eight draws.
    const __m256i gather = _mm256_setr_epi8(0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1, 4,
                                            5, 6, -1, 7, 8, 9, -1, 10, 11, 12, -1, 13, 14, 15, -1);
    const vector digits = {0, 4, 8, 12, 16, 20, 24, 28};
    size_t found = 0;
    for (const uint8_t *end = draws + 3 * count; draws < end; draws += 3 * LANES) {
        const __m256i values = _mm256_shuffle_epi8(load_halves(draws, draws + 8), gather);
        const unsigned below = (unsigned)_mm256_movemask_ps((__m256)((vector)values - Q));
        const vector order = in_all_lanes((int32_t)kept_lanes[below]) >> digits;
        *(unaligned_vector *)(kept + found) =
            (vector)_mm256_permutevar8x32_epi32(values, (__m256i)order);
        found += (size_t)__builtin_popcount(below);
    }
    return found;
}

// Where these instructions take a varying time, it depends on the mask alone.
uint32_t keep_ternary(uint32_t draws, uint32_t wanted) {
    return _pdep_u32(_pext_u32(draws, 3 * wanted), 033333333);
}
