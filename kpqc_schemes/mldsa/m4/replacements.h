// What the Cortex-M4 back end replaces. kernels.h has the contracts.
#ifndef MLDSA_M4_REPLACEMENTS_H
#define MLDSA_M4_REPLACEMENTS_H

#define forward_top KPQC_NAME(forward_top_m4)
#define forward_quarter KPQC_NAME(forward_quarter_m4)
#define inverse_quarter KPQC_NAME(inverse_quarter_m4)
#define inverse_top KPQC_NAME(inverse_top_m4)
#define multiply_sum KPQC_NAME(multiply_sum_m4)
#define split_commitment KPQC_NAME(split_commitment_m4)
#define keep_uniform KPQC_NAME(keep_uniform_m4)
#define sum_windows KPQC_NAME(sum_windows_m4)
#define add_products KPQC_NAME(add_products_m4)
#define fold_mask KPQC_NAME(fold_mask_m4)
#define fold_t1 KPQC_NAME(fold_t1_m4)
#define multiply_run KPQC_NAME(multiply_run_m4)

#endif
