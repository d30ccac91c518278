// What the AVX2 back end replaces. kernels.h has the contracts.
#ifndef AIMER_AVX2_REPLACEMENTS_H
#define AIMER_AVX2_REPLACEMENTS_H

#include "avx2/shuffles.h"

#define gf_mul_add KPQC_NAME(gf_mul_add_avx2)
#define gf_square KPQC_NAME(gf_square_avx2)
#define aimer_prepare KPQC_NAME(aimer_prepare_avx2)
#define aimer_expand KPQC_NAME(aimer_expand_avx2)
#define aimer_simulate KPQC_NAME(aimer_simulate_avx2)

#define AIMER_GROUP (AIMER_PARTIES == 16 ? 8 : 2)

// shuffle_outputs go from x to z, but for any constant. last_offsets are zero but for the last of
// 16 parties.
#define AIMER_INSTANCE_TABLES                                                                      \
    gf_shuffle_map shuffle_maps[AIMER_MAPS];                                                       \
    gf_shuffle_map shuffle_outputs[AIMER_PRODUCTS];                                                \
    gf_bytesliced last_offsets[AIMER_MIXED];

#endif
