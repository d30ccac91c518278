// The contract of each function that assembly or vector code may replace.
//
// For all of them: byte strings may be unaligned, and arguments do not overlap unless it says so.
// Only counts and divisors are public. The portable versions are written in word.h's words, so that
// a vector back end keeps those that need no special instruction.
#ifndef PALOMA_KERNELS_H
#define PALOMA_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#include "field.h"
#include "kernel_choice.h"
#include "replacements.h"

#ifndef paloma_apply_rules
#define paloma_apply_rules PORTABLE(apply_rules)
#endif
#ifndef paloma_add_rows
#define paloma_add_rows PORTABLE(add_rows)
#endif
#ifndef paloma_multiply_add
#define paloma_multiply_add PORTABLE(multiply_add)
#endif
#ifndef paloma_reduce_seed
#define paloma_reduce_seed PORTABLE(reduce_seed)
#endif
#ifndef paloma_add_columns
#define paloma_add_columns PORTABLE(add_columns)
#endif
#ifndef paloma_add_masked
#define paloma_add_masked PORTABLE(add_masked)
#endif

// out = a b + c in each lane. Any of them may be the same slice.
typedef void paloma_multiply_add_kernel(paloma_slice *out, const paloma_slice *a,
                                        const paloma_slice *b, const paloma_slice *c);
paloma_multiply_add_kernel paloma_multiply_add, PORTABLE(multiply_add);

// draws[k] is halfword 15 - k of the seed modulo d = first + k + 1 <= 2^13, given reciprocals[k] =
// (2^16 - 1) / d, rounded down.
typedef void paloma_reduce_seed_kernel(uint16_t draws[PALOMA_DRAWS],
                                       const uint8_t seed[PALOMA_SEED_BYTES], uint32_t first,
                                       const uint16_t reciprocals[PALOMA_DRAWS]);
paloma_reduce_seed_kernel paloma_reduce_seed, PORTABLE(reduce_seed);

// Each field holds a number below 2^15 in both of its halves.
typedef struct {
    uint32_t from, to;
} paloma_rule;

// For each rule in turn, every point that equals `from` becomes `to`. Points are below 2^15 and
// 4-aligned. point_count is a positive multiple of 64, and rule_count one of 16.
typedef void paloma_apply_rules_kernel(uint16_t *points, size_t point_count,
                                       const paloma_rule *rules, size_t rule_count);
paloma_apply_rules_kernel paloma_apply_rules, PORTABLE(apply_rules);

// Adds column i to the sum if bit i of the selection is set, for i below count, which is a multiple
// of 4 from 4 to 32. Every column is read.
typedef void paloma_add_columns_kernel(uint8_t sum[PALOMA_COLUMN_BYTES], const uint8_t *columns,
                                       uint32_t selection, size_t count);
paloma_add_columns_kernel paloma_add_columns, PORTABLE(add_columns);

// Adds any number of bytes to the sum for a mask of ones, and zeros for a mask of zeros.
typedef void paloma_add_masked_kernel(uint8_t *sum, const uint8_t *bytes, size_t length,
                                      uint32_t mask);
paloma_add_masked_kernel paloma_add_masked, PORTABLE(add_masked);

// 32 rows of 256 columns of a binary matrix: bit c of at[w][i] is in row i and column 32 w + c.
#define PALOMA_TILE_WORDS 8
typedef struct {
    _Alignas(word) uint32_t at[PALOMA_TILE_WORDS][32];
} paloma_tile;

// Adds to row i of `count` tiles the rows of `source` that the bits of the i-th little-endian word
// of `selections` name.
typedef void paloma_add_rows_kernel(paloma_tile *tiles, size_t count, const paloma_tile *source,
                                    const uint8_t *selections);
paloma_add_rows_kernel paloma_add_rows, PORTABLE(add_rows);

#endif
