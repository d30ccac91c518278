// What the AVX2 back end replaces. kernels.h has the contracts.
#ifndef MQSIGN_AVX2_REPLACEMENTS_H
#define MQSIGN_AVX2_REPLACEMENTS_H

#define mqsign_make_factors KPQC_NAME(make_factors_avx2)
#define mqsign_combine KPQC_NAME(combine_avx2)
#define mqsign_combine_each KPQC_NAME(combine_each_avx2)
#define mqsign_scale KPQC_NAME(scale_avx2)
#define mqsign_add_to_buckets KPQC_NAME(add_to_buckets_avx2)
#define mqsign_solve KPQC_NAME(solve_avx2)

#define MQSIGN_SHORTEST_ROW 32
#define MQSIGN_BUCKET_WORDS ((MQSIGN_O + 31) / 32 * 8)
#define MQSIGN_SUMS_ALIGNMENT 64 // a cache line

// The element's products with 0x00 to 0x0F, and with 0x00 to 0xF0.
#define MQSIGN_FACTOR                                                                              \
    struct {                                                                                       \
        _Alignas(32) uint8_t products[2][16];                                                      \
    }
#define MQSIGN_FACTOR_ROOM(count) (((count) + 15) / 16 * 16)

#endif
