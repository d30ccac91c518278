// What the AVX2 back end replaces. kernels.h has the contracts.
#ifndef MLDSA_AVX2_REPLACEMENTS_H
#define MLDSA_AVX2_REPLACEMENTS_H

#define ntt KPQC_NAME(ntt_avx2)
#define inverse_ntt KPQC_NAME(inverse_ntt_avx2)
#define multiply_sum KPQC_NAME(multiply_sum_avx2)
#define split_commitment KPQC_NAME(split_commitment_avx2)
#define unpack_fields KPQC_NAME(unpack_fields_avx2)
#define pack_fields KPQC_NAME(pack_fields_avx2)
#define prepare_shifts KPQC_NAME(prepare_shifts_avx2)
#define subtract_product KPQC_NAME(subtract_product_avx2)
#define draw_entries KPQC_NAME(draw_entries_avx2)
#define draw_masks KPQC_NAME(draw_masks_avx2)
#define draw_secrets KPQC_NAME(draw_secrets_avx2)

#define POLY_ALIGNMENT 32
#define STREAMS_AT_ONCE 4

#endif
