// What the Cortex-M4 back end replaces. kernels.h has the contracts.
#ifndef AIMER_M4_REPLACEMENTS_H
#define AIMER_M4_REPLACEMENTS_H

#define gf_multiply_limbs KPQC_NAME(gf_multiply_limbs_m4)
#define gf_square KPQC_NAME(gf_square_m4)
#define aimer_upper_chunk KPQC_NAME(aimer_upper_chunk_m4)
#define aimer_lower_chunk KPQC_NAME(aimer_lower_chunk_m4)
#define aimer_tabulate_subsets KPQC_NAME(aimer_tabulate_subsets_m4)
#define aimer_add_subsets KPQC_NAME(aimer_add_subsets_m4)
#define aimer_tabulate_multiples KPQC_NAME(aimer_tabulate_multiples_m4)
#define aimer_add_multiples KPQC_NAME(aimer_add_multiples_m4)

#define AIMER_CALLS_MULTIPLY_LIMBS

#endif
