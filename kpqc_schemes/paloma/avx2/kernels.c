// The kernels that gain from instructions beyond C's operators.
#include <immintrin.h>

#include "kernels.h"

#define TRIPLES 11 // of a tile's rows; the last has only 2

// At most 8 vectors of points, which stay in registers.
KPQC_INLINE void apply_rules_to(uint16_t *points, size_t vectors, const paloma_rule *rules,
                                size_t rule_count) {
    __m256i held[8];
    KPQC_UNROLL
    for (size_t i = 0; i < vectors; i++) {
        held[i] = (__m256i)word_load(points + 16 * i);
    }
    for (size_t r = 0; r < rule_count; r++) {
        const __m256i from = (__m256i)word_of(rules[r].from), to = (__m256i)word_of(rules[r].to);
        KPQC_UNROLL
        for (size_t i = 0; i < vectors; i++) {
            const word is_from = word_barrier((word)_mm256_cmpeq_epi16(held[i], from));
            held[i] = _mm256_blendv_epi8(held[i], to, (__m256i)is_from);
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < vectors; i++) {
        word_store(points + 16 * i, (word)held[i]);
    }
}

void KPQC_NAME(apply_rules_avx2)(uint16_t *points, size_t point_count, const paloma_rule *rules,
                                 size_t rule_count) {
    for (; point_count >= 128; point_count -= 128, points += 128) {
        apply_rules_to(points, 8, rules, rule_count);
    }
    if (point_count > 0) {
        apply_rules_to(points, 4, rules, rule_count);
    }
}

// The method of four Russians with its tables in registers: VPERMD picks among the 8 sums of 3
// source rows, for 8 target rows at once, in a time that does not depend on the choice.
void KPQC_NAME(add_rows_avx2)(paloma_tile *tiles, size_t count, const paloma_tile *source,
                              const uint8_t *selections) {
    word tables[TRIPLES][PALOMA_TILE_WORDS];
    KPQC_UNROLL
    for (unsigned triple = 0; triple < TRIPLES; triple++) {
        for (size_t w = 0; w < PALOMA_TILE_WORDS; w++) {
            word table = word_of(0);
            for (unsigned i = 0; i < 3 && 3 * triple + i < 32; i++) {
                table ^= word_bit_mask(word_counting(0), i) & source->at[w][3 * triple + i];
            }
            tables[triple][w] = table;
        }
    }
    for (size_t row = 0; row < 32 * count; row += PALOMA_PARTS) {
        word sums[PALOMA_TILE_WORDS];
        KPQC_UNROLL
        for (size_t w = 0; w < PALOMA_TILE_WORDS; w++) {
            sums[w] = word_load(&tiles[row / 32].at[w][row % 32]);
        }
        word bits = word_load(selections + 4 * row);
        for (unsigned triple = 0; triple < TRIPLES; triple++, bits >>= 3) {
            KPQC_UNROLL
            for (size_t w = 0; w < PALOMA_TILE_WORDS; w++) {
                const __m256i table = (__m256i)tables[triple][w];
                sums[w] =
                    word_barrier(sums[w] ^ (word)_mm256_permutevar8x32_epi32(table, (__m256i)bits));
            }
        }
        KPQC_UNROLL
        for (size_t w = 0; w < PALOMA_TILE_WORDS; w++) {
            word_store(&tiles[row / 32].at[w][row % 32], sums[w]);
        }
    }
    kpqc_wipe(tables, sizeof tables);
}
