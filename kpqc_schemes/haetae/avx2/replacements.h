// What the AVX2 back end replaces. kernels.h has the contracts.
#ifndef HAETAE_AVX2_REPLACEMENTS_H
#define HAETAE_AVX2_REPLACEMENTS_H

#define ntt KPQC_NAME(ntt_avx2)
#define inverse_ntt KPQC_NAME(inverse_ntt_avx2)
#define slots_multiply KPQC_NAME(slots_multiply_avx2)
#define slots_dot KPQC_NAME(slots_dot_avx2)
#define scale_samples KPQC_NAME(scale_samples_avx2)
#define poly_add KPQC_NAME(poly_add_avx2)
#define poly_norm KPQC_NAME(poly_norm_avx2)
#define key_score KPQC_NAME(key_score_avx2)
#define draw_secrets KPQC_NAME(draw_secrets_avx2)
#define draw_matrix KPQC_NAME(draw_matrix_avx2)
#define apply_matrix KPQC_NAME(apply_matrix_avx2)
#define draw_mask KPQC_NAME(draw_mask_avx2)
#define prepare_secret KPQC_NAME(prepare_secret_avx2)
#define find_shift KPQC_NAME(find_shift_avx2)
#define find_levels KPQC_NAME(find_levels_avx2)
#define make_hints KPQC_NAME(make_hints_avx2)
#define use_hints KPQC_NAME(use_hints_avx2)
#define rans_encode KPQC_NAME(rans_encode_avx2)
#define rans_decode KPQC_NAME(rans_decode_avx2)

#define STREAMS_AHEAD 4

#endif
