#include "drbg.h"

#include <string.h>

#include "aes.h"
#include "ct.h"

static void increment(uint8_t counter[KPQC_AES_BLOCK_BYTES]) {
    unsigned carry = 1;
    for (unsigned i = KPQC_AES_BLOCK_BYTES; i > 0; i--) {
        carry += counter[i - 1];
        counter[i - 1] = (uint8_t)carry;
        carry >>= 8;
    }
}

// Uses up whole blocks, even for a part of one.
static void key_stream(const kpqc_aes *cipher, uint8_t *counter, uint8_t *out, size_t length) {
    uint8_t pair[2 * KPQC_AES_BLOCK_BYTES];
    while (length > 0) {
        const size_t step = length < sizeof pair ? length : sizeof pair;
        size_t blocks = 0;
        for (; blocks * KPQC_AES_BLOCK_BYTES < step; blocks++) {
            increment(counter);
            memcpy(pair + blocks * KPQC_AES_BLOCK_BYTES, counter, KPQC_AES_BLOCK_BYTES);
        }
        kpqc_aes_encrypt(cipher, pair, pair, blocks);
        memcpy(out, pair, step);
        out += step;
        length -= step;
    }
    kpqc_wipe(pair, sizeof pair);
}

void kpqc_drbg_generate(kpqc_drbg *drbg, uint8_t *out, size_t length) {
    kpqc_aes cipher;
    kpqc_drbg next;
    kpqc_aes_init(&cipher, drbg->key, 32);
    key_stream(&cipher, drbg->counter, out, length);
    key_stream(&cipher, drbg->counter, (uint8_t *)&next, sizeof next);
    *drbg = next;
    kpqc_wipe(&cipher, sizeof cipher);
    kpqc_wipe(&next, sizeof next);
}

void kpqc_drbg_init(kpqc_drbg *drbg, const uint8_t seed[KPQC_DRBG_SEED_BYTES]) {
    memset(drbg, 0, sizeof *drbg);
    kpqc_drbg_generate(drbg, NULL, 0);
    for (size_t i = 0; i < sizeof *drbg; i++) {
        ((uint8_t *)drbg)[i] ^= seed[i];
    }
}
