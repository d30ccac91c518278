// A word is one column of the state, with row 0 in its low byte.
#include "aes.h"

#include "bytes.h"
#include "ct.h"

// Transposes the 8x8 bit matrix in each byte position, so that word i holds bit i of 32 bytes.
static void transpose(uint32_t words[8]) {
    static const uint32_t masks[3] = {0x55555555, 0x33333333, 0x0F0F0F0F};
    KPQC_UNROLL
    for (unsigned level = 0; level < 3; level++) {
        const unsigned distance = 1u << level;
        KPQC_UNROLL
        for (unsigned i = 0; i < 8; i++) {
            if ((i & distance) == 0) {
                const uint32_t moved = (words[i] >> distance ^ words[i + distance]) & masks[level];
                words[i + distance] ^= moved;
                words[i] ^= moved << distance;
            }
        }
    }
}

// Bit-sliced arithmetic modulo x^8 + x^4 + x^3 + x + 1. Outputs may be inputs.
KPQC_INLINE void reduce(uint32_t out[8], uint32_t wide[15]) {
    KPQC_UNROLL
    for (unsigned i = 14; i >= 8; i--) {
        wide[i - 4] ^= wide[i];
        wide[i - 5] ^= wide[i];
        wide[i - 7] ^= wide[i];
        wide[i - 8] ^= wide[i];
    }
    KPQC_UNROLL
    for (unsigned i = 0; i < 8; i++) {
        out[i] = wide[i];
    }
}

static void multiply(uint32_t out[8], const uint32_t a[8], const uint32_t b[8]) {
    uint32_t wide[15] = {0};
    KPQC_UNROLL
    for (unsigned i = 0; i < 8; i++) {
        KPQC_UNROLL
        for (unsigned j = 0; j < 8; j++) {
            wide[i + j] ^= a[i] & b[j];
        }
    }
    reduce(out, wide);
}

static void square(uint32_t out[8], const uint32_t a[8]) {
    uint32_t wide[15] = {0};
    KPQC_UNROLL
    for (unsigned i = 0; i < 8; i++) {
        wide[2 * i] = a[i];
    }
    reduce(out, wide);
}

// The S-box on 32 bytes: the 254th power, then the affine map.
static void substitute(uint32_t x[8]) {
    uint32_t x2[8], x3[8], x12[8], power[8];
    transpose(x);
    square(x2, x);
    multiply(x3, x2, x);
    square(x12, x3);
    square(x12, x12);
    multiply(power, x12, x3);
    for (unsigned i = 0; i < 4; i++) {
        square(power, power); // ends at x^240
    }
    multiply(power, power, x12);
    multiply(power, power, x2);
    KPQC_UNROLL
    for (unsigned i = 0; i < 8; i++) {
        x[i] = power[i] ^ power[(i + 4) % 8] ^ power[(i + 5) % 8] ^ power[(i + 6) % 8] ^
               power[(i + 7) % 8] ^ (0u - (0x63u >> i & 1));
    }
    transpose(x);
}

KPQC_INLINE uint32_t next_row(uint32_t column) {
    return column >> 8 | column << 24;
}

static uint32_t mix_column(uint32_t column) {
    const uint32_t pairs = column ^ next_row(column);
    const uint32_t carries = pairs >> 7 & 0x01010101;
    const uint32_t doubled =
        (pairs & 0x7F7F7F7F) << 1 ^ carries ^ carries << 1 ^ carries << 3 ^ carries << 4;
    return doubled ^ next_row(column) ^ next_row(next_row(pairs));
}

static void finish_round(uint32_t block[4], const uint32_t round_key[4], int mix) {
    const uint32_t old[4] = {block[0], block[1], block[2], block[3]};
    KPQC_UNROLL
    for (unsigned i = 0; i < 4; i++) {
        const uint32_t shifted = (old[i] & 0xFF) | (old[(i + 1) % 4] & 0xFF00) |
                                 (old[(i + 2) % 4] & 0xFF0000) | (old[(i + 3) % 4] & 0xFF000000);
        block[i] = (mix ? mix_column(shifted) : shifted) ^ round_key[i];
    }
}

void kpqc_aes_init(kpqc_aes *cipher, const uint8_t *key, unsigned key_bytes) {
    const unsigned key_words = key_bytes / 4;
    uint32_t *words = cipher->round_keys;
    uint32_t batch[8] = {0};
    uint32_t round_constant = 1;
    cipher->rounds = key_words + 6;
    for (unsigned i = 0; i < key_words; i++) {
        words[i] = kpqc_load32(key + 4 * i);
    }
    for (unsigned i = key_words, column = 0; i < 4 * (cipher->rounds + 1); i++) {
        batch[0] = words[i - 1];
        if (column == 0) {
            substitute(batch);
            batch[0] = next_row(batch[0]) ^ round_constant;
            round_constant = round_constant << 1 ^ (round_constant >> 7) * 0x11B;
        } else if (column == 4 && key_words == 8) {
            substitute(batch);
        }
        words[i] = words[i - key_words] ^ batch[0];
        column = column + 1 == key_words ? 0 : column + 1;
    }
    kpqc_wipe(batch, sizeof batch);
}

void kpqc_aes_encrypt(const kpqc_aes *cipher, uint8_t *out, const uint8_t *in, size_t blocks) {
    const unsigned rounds = cipher->rounds;
    uint32_t state[8] = {0};
    for (size_t done = 0; done < blocks; done += 2) {
        const unsigned words = blocks - done > 1 ? 8 : 4;
        for (unsigned i = 0; i < words; i++) {
            state[i] = kpqc_load32(in + 16 * done + 4 * i) ^ cipher->round_keys[i % 4];
        }
        for (unsigned round = 1; round <= rounds; round++) {
            substitute(state);
            finish_round(state, cipher->round_keys + 4 * round, round < rounds);
            finish_round(state + 4, cipher->round_keys + 4 * round, round < rounds);
        }
        for (unsigned i = 0; i < words; i++) {
            kpqc_store32(out + 16 * done + 4 * i, state[i]);
        }
    }
    kpqc_wipe(state, sizeof state);
}
