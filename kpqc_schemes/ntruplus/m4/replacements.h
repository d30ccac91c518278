// What the Cortex-M4 back end replaces. kernels.h has the contracts.
#ifndef NTRUPLUS_M4_REPLACEMENTS_H
#define NTRUPLUS_M4_REPLACEMENTS_H

#define subtract_from KPQC_NAME(subtract_from_m4)
#define any_nonzero KPQC_NAME(any_nonzero_m4)
#define multiply KPQC_NAME(multiply_m4)
#define multiply_add KPQC_NAME(multiply_add_m4)
#define multiply_lanes KPQC_NAME(multiply_lanes_m4)
#define multiply_lane KPQC_NAME(multiply_lane_m4)
#define adjugate KPQC_NAME(adjugate_m4)
#define divide_by_norms KPQC_NAME(divide_by_norms_m4)
#define transform KPQC_NAME(transform_m4)
#define untransform_lane KPQC_NAME(untransform_lane_m4)
#define fold KPQC_NAME(fold_m4)
#define fold_add KPQC_NAME(fold_add_m4)
#define transform_fold KPQC_NAME(transform_fold_m4)
#define untransform_sixth KPQC_NAME(untransform_sixth_m4)
#define deposit_lane KPQC_NAME(deposit_lane_m4)

#ifndef NTRUPLUS_ROUND_2
#define out_of_range KPQC_NAME(out_of_range_m4)
#define pack KPQC_NAME(pack_m4)
#endif

#define TRANSFORM_BY_SIXTHS

#endif
