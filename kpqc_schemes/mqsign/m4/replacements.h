// What the Cortex-M4 back end replaces. kernels.h has the contracts.
#ifndef MQSIGN_M4_REPLACEMENTS_H
#define MQSIGN_M4_REPLACEMENTS_H

#define mqsign_combine KPQC_NAME(combine_m4)
#define mqsign_spread KPQC_NAME(spread_m4)
#define mqsign_add_to_buckets KPQC_NAME(add_to_buckets_m4)

#endif
