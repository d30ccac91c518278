// What the Cortex-M4 back end replaces. kernels.h has the contracts.
#ifndef NCCSIGN_M4_REPLACEMENTS_H
#define NCCSIGN_M4_REPLACEMENTS_H

#define forward_columns KPQC_NAME(forward_columns_m4)
#define forward_row KPQC_NAME(forward_row_m4)
#define multiply_leaves KPQC_NAME(multiply_leaves_m4)
#define inverse_row KPQC_NAME(inverse_row_m4)
#define inverse_columns KPQC_NAME(inverse_columns_m4)
#define split_row KPQC_NAME(split_row_m4)
#define keep_uniform KPQC_NAME(keep_uniform_m4)
#define sum_windows KPQC_NAME(sum_windows_m4)
#define add_t0_runs KPQC_NAME(add_t0_runs_m4)
#define add_t1_runs KPQC_NAME(add_t1_runs_m4)
#define add_secret_runs KPQC_NAME(add_secret_runs_m4)

#endif
