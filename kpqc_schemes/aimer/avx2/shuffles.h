// Linear maps on 16 elements at once. They are held byte-sliced, so that one nibble of each can
// index a table inside a register, by a byte shuffle: no address depends on them.
#ifndef AIMER_AVX2_SHUFFLES_H
#define AIMER_AVX2_SHUFFLES_H

#include <immintrin.h>

#include "field.h"

#define GF_SIXTEEN 16

// Row b has byte b of every element in its low half, and byte b + AIMER_BYTES / 2 in its high half.
typedef struct {
    __m256i rows[AIMER_BYTES / 2];
} gf_bytesliced;

// For each nibble of the input, the images of its 16 values.
typedef struct {
    gf_bytesliced nibbles[AIMER_BITS / 4];
} gf_shuffle_map;

#define gf_byteslice KPQC_NAME(gf_byteslice)
#define gf_unbyteslice KPQC_NAME(gf_unbyteslice)
#define gf_tabulate_map KPQC_NAME(gf_tabulate_map)
#define gf_shuffle_add KPQC_NAME(gf_shuffle_add)

// The elements lie `stride` elements apart.
void gf_byteslice(gf_bytesliced *out, const gf *elements, size_t stride);
void gf_unbyteslice(gf elements[GF_SIXTEEN], const gf_bytesliced *in);

void gf_tabulate_map(gf_shuffle_map *map, const gf_matrix *matrix);
// sum += map(x), for distinct sum and x.
void gf_shuffle_add(gf_bytesliced *sum, const gf_bytesliced *x, const gf_shuffle_map *map);

#endif
