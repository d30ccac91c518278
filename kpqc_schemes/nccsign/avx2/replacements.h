// What the AVX2 back end replaces. kernels.h has the contracts.
#ifndef NCCSIGN_AVX2_REPLACEMENTS_H
#define NCCSIGN_AVX2_REPLACEMENTS_H

#define keep_uniform KPQC_NAME(keep_uniform_avx2)
#define keep_ternary KPQC_NAME(keep_ternary_avx2)
#define arrange_public KPQC_NAME(arrange_public_avx2)
#define multiply_public KPQC_NAME(multiply_public_avx2)
#define sum_windows KPQC_NAME(sum_windows_avx2)
#define draw_public_and_hash KPQC_NAME(draw_public_and_hash_avx2)
#define draw_public_and_masks KPQC_NAME(draw_public_and_masks_avx2)
#define draw_masks KPQC_NAME(draw_masks_avx2)
#define unpack_fields KPQC_NAME(unpack_fields_avx2)
#define add_fields KPQC_NAME(add_fields_avx2)
#define pack_fields KPQC_NAME(pack_fields_avx2)

#define MASKS_AT_ONCE 4

#endif
