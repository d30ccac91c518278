// Eight coefficients, on which C's operators work.
#ifndef NCCSIGN_AVX2_VECTOR_H
#define NCCSIGN_AVX2_VECTOR_H

#include <stdint.h>

#include "avx2.h"

#define LANES 8

typedef int32_t vector __attribute__((vector_size(32), may_alias));
typedef int32_t unaligned_vector __attribute__((vector_size(32), may_alias, aligned(4)));

// The same bits as four numbers.
typedef uint64_t wide_vector __attribute__((vector_size(32)));

KPQC_INLINE vector in_all_lanes(int32_t value) {
    return (vector)_mm256_set1_epi32(value);
}

#endif
