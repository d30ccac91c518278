// What the AVX2 back end replaces. kernels.h has the contracts.
#ifndef NTRUPLUS_AVX2_REPLACEMENTS_H
#define NTRUPLUS_AVX2_REPLACEMENTS_H

#define subtract_from KPQC_NAME(subtract_from_avx2)
#define any_nonzero KPQC_NAME(any_nonzero_avx2)
#define multiply KPQC_NAME(multiply_avx2)
#define multiply_add KPQC_NAME(multiply_add_avx2)
#define adjugate KPQC_NAME(adjugate_avx2)
#define divide_by_norms KPQC_NAME(divide_by_norms_avx2)
#define transform KPQC_NAME(transform_avx2)
#define product_mod_3 KPQC_NAME(product_mod_3_avx2)

#ifdef NTRUPLUS_ROUND_2
#define pack_tiles KPQC_NAME(pack_tiles_avx2)
#define unpack_tiles KPQC_NAME(unpack_tiles_avx2)
#else
#define out_of_range KPQC_NAME(out_of_range_avx2)
#define pack KPQC_NAME(pack_avx2)
#endif

#define ALIGNED _Alignas(32)
#define VALUES_BY_GROUP
#define DRAWS_TWO_TERNARIES
#define COPIED_BLOCKS 8 // a batch of SHA-256

#endif
