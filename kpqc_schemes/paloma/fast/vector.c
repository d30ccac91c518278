// A vector is its bits, which a public tag may shuffle by address.
#include "vector.h"
#include "bytes.h"
#include "shuffle.h"
#include "word.h"

#define WORDS (PALOMA_N / 32)
#define BLOCK_WORDS 8

// Each part makes a block of 256 bits, to which every position adds its bit or nothing.
void paloma_vector_from_positions(paloma_vector *vector) {
    struct {
        uint32_t block, word_bit, bit;
    } ones[PALOMA_T];
    for (size_t k = 0; k < PALOMA_T; k++) {
        const uint32_t position = vector->positions[k];
        ones[k].block = position / (32 * BLOCK_WORDS);
        ones[k].word_bit = 1u << position / 32 % BLOCK_WORDS;
        ones[k].bit = 1u << position % 32;
    }
    for (uint32_t block = 0; block * BLOCK_WORDS < WORDS; block += PALOMA_PARTS) {
        word bits[BLOCK_WORDS] = {0};
        for (size_t k = 0; k < PALOMA_T; k++) {
            const word is_here = word_negative((word_counting(block) ^ ones[k].block) - 1);
            const word word_bit = is_here & ones[k].word_bit;
            KPQC_UNROLL
            for (unsigned i = 0; i < BLOCK_WORDS; i++) {
                bits[i] += word_if(word_flag(word_bit, i), word_of(ones[k].bit));
            }
        }
        for (size_t part = 0; part < PALOMA_PARTS; part++) {
            const size_t first = (block + part) * BLOCK_WORDS;
            KPQC_UNROLL
            for (size_t i = 0; i < BLOCK_WORDS; i++) {
                if (first + i < WORDS) {
                    vector->words[first + i] = word_part(bits[i], part);
                }
            }
        }
    }
    kpqc_wipe(ones, sizeof ones);
}

uint32_t paloma_vector_word(const paloma_vector *vector, size_t index) {
    return vector->words[index];
}

// A byte for each bit. The multiplications here and in `pack` move four bits at once.
static void unpack(uint8_t bits[PALOMA_N], const paloma_vector *vector) {
    for (size_t i = 0; i < WORDS; i++) {
        const uint32_t packed = vector->words[i];
        KPQC_UNROLL
        for (unsigned k = 0; k < 32; k += 4) {
            kpqc_store32(bits + 32 * i + k, (packed >> k & 15) * 0x00204081 & 0x01010101);
        }
    }
}

// Wipes the bytes.
static void pack(paloma_vector *vector, uint8_t bits[PALOMA_N]) {
    for (size_t i = 0; i < WORDS; i++) {
        uint32_t packed = 0;
        KPQC_UNROLL
        for (unsigned k = 0; k < 32; k += 4) {
            packed |= kpqc_load32(bits + 32 * i + k) * 0x10204080 >> 28 << k;
        }
        vector->words[i] = packed;
    }
    kpqc_wipe(bits, PALOMA_N);
}

KPQC_INLINE void exchange(uint8_t *a, uint8_t *b) {
    const uint8_t old_a = *a;
    *a = *b;
    *b = old_a;
}

void paloma_vector_gather(paloma_vector *vector, const uint8_t tag[PALOMA_SEED_BYTES]) {
    uint8_t bits[PALOMA_N];
    uint16_t draws[PALOMA_DRAWS];
    unpack(bits, vector);
    for (size_t i = PALOMA_N; i > 0;) {
        i -= PALOMA_DRAWS;
        paloma_draw(draws, tag, i);
        for (size_t k = PALOMA_DRAWS; k-- > 0;) {
            exchange(bits + i + k, bits + draws[k]);
        }
    }
    pack(vector, bits);
}

void paloma_vector_scatter(paloma_vector *vector, const uint8_t tag[PALOMA_SEED_BYTES]) {
    uint8_t bits[PALOMA_N];
    uint16_t draws[PALOMA_DRAWS];
    unpack(bits, vector);
    for (size_t i = 0; i < PALOMA_N; i += PALOMA_DRAWS) {
        paloma_draw(draws, tag, i);
        for (size_t k = 0; k < PALOMA_DRAWS; k++) {
            exchange(bits + i + k, bits + draws[k]);
        }
    }
    pack(vector, bits);
}
