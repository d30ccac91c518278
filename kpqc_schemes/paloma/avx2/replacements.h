// What the AVX2 back end replaces. kernels.h has the contracts.
#ifndef PALOMA_AVX2_REPLACEMENTS_H
#define PALOMA_AVX2_REPLACEMENTS_H

#define paloma_apply_rules KPQC_NAME(apply_rules_avx2)
#define paloma_add_rows KPQC_NAME(add_rows_avx2)

#define PALOMA_PARTS 8

#endif
