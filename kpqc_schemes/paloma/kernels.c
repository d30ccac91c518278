// The portable kernels.
#include "kernels.h"

#define WORD_POINTS (2 * PALOMA_PARTS)
#define HELD_WORDS (PALOMA_PARTS < 8 ? 8 : 4) // of points: at most 64, and they fit the registers
#define COLUMN_WORDS ((PALOMA_COLUMN_BYTES + sizeof(word) - 1) / sizeof(word))

void PORTABLE(multiply_add)(paloma_slice *out, const paloma_slice *a, const paloma_slice *b,
                            const paloma_slice *c) {
    // From the top down, so that z^13 = z^7 + z^6 + z^5 + 1 brings in finished terms only.
    word terms[2 * PALOMA_FIELD_BITS - 1];
    KPQC_UNROLL
    for (int k = 2 * PALOMA_FIELD_BITS - 2; k >= 0; k--) {
        word sum = k < PALOMA_FIELD_BITS ? c->bit[k] : word_of(0);
        KPQC_UNROLL
        for (int i = 0; i < PALOMA_FIELD_BITS; i++) {
            if (k - i >= 0 && k - i < PALOMA_FIELD_BITS) {
                sum = word_barrier(sum ^ (a->bit[i] & b->bit[k - i]));
            }
        }
        KPQC_UNROLL
        for (int i = 0; i < 8; i++) {
            if ((i == 0 || i >= 5) && k - i >= 0 && k - i < PALOMA_FIELD_BITS - 1) {
                sum ^= terms[k - i + PALOMA_FIELD_BITS];
            }
        }
        terms[k] = sum;
    }
    KPQC_UNROLL
    for (int k = 0; k < PALOMA_FIELD_BITS; k++) {
        out->bit[k] = terms[k];
    }
}

KPQC_INLINE word load_reversed_halves(const uint8_t *in) {
    uint32_t parts[PALOMA_PARTS];
    for (size_t i = 0; i < PALOMA_PARTS; i++) {
        parts[i] = kpqc_load32(in + 4 * (PALOMA_PARTS - 1 - i));
    }
    const word reversed = word_barrier(word_load(parts));
    return reversed << 16 | reversed >> 16;
}

// The quotient is at most 1 short, so the first remainder is below 2 d <= 2^14.
void PORTABLE(reduce_seed)(uint16_t draws[restrict PALOMA_DRAWS],
                           const uint8_t seed[restrict PALOMA_SEED_BYTES], uint32_t first,
                           const uint16_t reciprocals[restrict PALOMA_DRAWS]) {
    static const uint16_t offsets[PALOMA_DRAWS] = {1, 2,  3,  4,  5,  6,  7,  8,
                                                   9, 10, 11, 12, 13, 14, 15, 16};
    for (size_t k = 0; k < PALOMA_DRAWS; k += WORD_POINTS) {
        word_store(draws + k,
                   load_reversed_halves(seed + PALOMA_SEED_BYTES - 2 * k - sizeof(word)));
    }
    for (size_t k = 0; k < PALOMA_DRAWS; k++) {
        const uint16_t quotient = (uint16_t)((uint32_t)draws[k] * reciprocals[k] >> 16);
        draws[k] = (uint16_t)(draws[k] - quotient * (uint16_t)(first + offsets[k]));
    }
    for (size_t k = 0; k < PALOMA_DRAWS; k += WORD_POINTS) {
        const word rests = word_load(draws + k),
                   divisors = word_load(offsets + k) + first * BOTH_HALVES;
        const word too_large = (rests + (HALF_SIGNS - divisors)) & HALF_SIGNS;
        word_store(draws + k, rests - (divisors & (too_large - (too_large >> 15))));
    }
}

void PORTABLE(apply_rules)(uint16_t *points, size_t point_count, const paloma_rule *rules,
                           size_t rule_count) {
    for (size_t done = 0; done < point_count; done += HELD_WORDS * WORD_POINTS) {
        word held[HELD_WORDS];
        KPQC_UNROLL
        for (size_t i = 0; i < HELD_WORDS; i++) {
            held[i] = word_load(points + done + i * WORD_POINTS);
        }
        for (size_t r = 0; r < rule_count; r++) {
            const word from = word_of(rules[r].from), change = from ^ rules[r].to;
            KPQC_UNROLL
            for (size_t i = 0; i < HELD_WORDS; i++) {
                held[i] ^= word_equal_halves(held[i], from) & change;
            }
        }
        KPQC_UNROLL
        for (size_t i = 0; i < HELD_WORDS; i++) {
            word_store(points + done + i * WORD_POINTS, held[i]);
        }
    }
}

// The last word of a column may overlap the one before; both then get the same bytes.
KPQC_INLINE size_t column_offset(size_t i) {
    return i + 1 < COLUMN_WORDS ? i * sizeof(word) : PALOMA_COLUMN_BYTES - sizeof(word);
}

void PORTABLE(add_columns)(uint8_t sum[PALOMA_COLUMN_BYTES], const uint8_t *columns,
                           uint32_t selection, size_t count) {
    word held[COLUMN_WORDS];
    KPQC_UNROLL
    for (size_t i = 0; i < COLUMN_WORDS; i++) {
        held[i] = word_load(sum + column_offset(i));
    }
    for (word bits = word_of(selection); count > 0; count--, bits >>= 1) {
        const word mask = word_bit_mask(bits, 0);
        KPQC_UNROLL
        for (size_t i = 0; i < COLUMN_WORDS; i++) {
            held[i] ^= word_load(columns + column_offset(i)) & mask;
        }
        columns += PALOMA_COLUMN_BYTES;
    }
    KPQC_UNROLL
    for (size_t i = 0; i < COLUMN_WORDS; i++) {
        word_store(sum + column_offset(i), held[i]);
    }
}

void PORTABLE(add_masked)(uint8_t *sum, const uint8_t *bytes, size_t length, uint32_t mask) {
    size_t i = 0;
    for (; i + sizeof(word) <= length; i += sizeof(word)) {
        word_store(sum + i, word_load(sum + i) ^ (word_load(bytes + i) & mask));
    }
    for (; i < length; i++) {
        sum[i] ^= (uint8_t)(bytes[i] & mask);
    }
}

void PORTABLE(add_rows)(paloma_tile *tiles, size_t count, const paloma_tile *source,
                        const uint8_t *selections) {
    word rows[32][PALOMA_TILE_WORDS];
    for (size_t i = 0; i < 32; i++) {
        for (size_t w = 0; w < PALOMA_TILE_WORDS; w++) {
            rows[i][w] = word_of(source->at[w][i]);
        }
    }
    for (size_t row = 0; row < 32 * count; row += PALOMA_PARTS) {
        word sums[PALOMA_TILE_WORDS] = {0};
        word bits = word_load(selections + 4 * row);
        for (size_t i = 32; i-- > 0; bits += bits) {
            const word mask = word_negative(bits);
            KPQC_UNROLL
            for (size_t w = 0; w < PALOMA_TILE_WORDS; w++) {
                sums[w] ^= rows[i][w] & mask;
            }
        }
        KPQC_UNROLL
        for (size_t w = 0; w < PALOMA_TILE_WORDS; w++) {
            uint32_t *const target = &tiles[row / 32].at[w][row % 32];
            word_store(target, word_load(target) ^ sums[w]);
        }
    }
    kpqc_wipe(rows, sizeof rows);
}
