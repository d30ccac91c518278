// A word is one column of a block, with row 0 in its low byte.
#include "aes.h"

#include "bytes.h"
#include "ct.h"

KPQC_INLINE uint32_t next_row(uint32_t column) {
    return column >> 8 | column << 24;
}

// Each has substitute_word, prepare_round_key and encrypt_blocks.
#ifdef KPQC_BACK_END_AVX2
#include "aes_ni.h"
#else
#include "aes_sliced.h"
#endif

#define SCHEDULE(i) cipher->round_keys[(i) / 4][(i) % 4]

void kpqc_aes_init(kpqc_aes *cipher, const uint8_t *key, unsigned key_bytes) {
    const unsigned key_words = key_bytes / 4, rounds = key_words + 6;
    uint32_t word = 0, round_constant = 1;
    for (unsigned i = 0; i < key_words; i++) {
        SCHEDULE(i) = word = kpqc_load32(key + 4 * i);
    }
    for (unsigned i = key_words, column = 0; i < 4 * (rounds + 1); i++) {
        if (column == 0) {
            word = next_row(substitute_word(word)) ^ round_constant;
            round_constant = round_constant << 1 ^ (round_constant >> 7) * 0x11B;
        } else if (column == 4 && key_words == 8) {
            word = substitute_word(word);
        }
        word ^= SCHEDULE(i - key_words);
        SCHEDULE(i) = word;
        column = column + 1 == key_words ? 0 : column + 1;
    }
    for (unsigned round = 0; round <= rounds; round++) {
        prepare_round_key(cipher->round_keys[round]);
    }
}

void kpqc_aes_encrypt(const kpqc_aes *cipher, unsigned key_bytes, uint8_t *out, const uint8_t *in,
                      size_t blocks) {
    encrypt_blocks(cipher, key_bytes / 4 + 6, out, in, blocks);
}
