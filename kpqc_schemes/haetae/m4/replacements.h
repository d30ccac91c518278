// What the Cortex-M4 back end replaces. kernels.h has the contracts.
#ifndef HAETAE_M4_REPLACEMENTS_H
#define HAETAE_M4_REPLACEMENTS_H

#define ntt KPQC_NAME(ntt_m4)
#define inverse_ntt KPQC_NAME(inverse_ntt_m4)
#define poly_add KPQC_NAME(poly_add_m4)
#define round_key_row KPQC_NAME(round_key_row_m4)
#define slots_multiply KPQC_NAME(slots_multiply_m4)
#define slots_dot KPQC_NAME(slots_dot_m4)
#define scale_samples KPQC_NAME(scale_samples_m4)
#define slots_multiply_add KPQC_NAME(slots_multiply_add_m4)
#define gauss_judge KPQC_NAME(gauss_judge_m4)
#define spell_ternary KPQC_NAME(spell_ternary_m4)
#define pack_secret KPQC_NAME(pack_secret_m4)
#define add_energies KPQC_NAME(add_energies_m4)

// The scan has the contract of gauss_search. Full batches, which streaming never has, are quicker
// in sliced_search.c.
#define gauss_scan KPQC_NAME(gauss_scan_m4)
#ifdef KPQC_STREAMING
#define gauss_search gauss_scan
#else
#define gauss_search KPQC_NAME(gauss_search_m4)
#endif

#endif
