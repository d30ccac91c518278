// What the Cortex-M4 back end replaces. kernels.h has the contracts.
#ifndef PALOMA_M4_REPLACEMENTS_H
#define PALOMA_M4_REPLACEMENTS_H

#define paloma_apply_rules KPQC_NAME(apply_rules_m4)
#define paloma_multiply_add KPQC_NAME(multiply_add_m4)
#define paloma_reduce_seed KPQC_NAME(reduce_seed_m4)
#define paloma_add_columns KPQC_NAME(add_columns_m4)
#define paloma_add_masked KPQC_NAME(add_masked_m4)

#endif
