#include "drbg.h"

#include <string.h>

#include "aes.h"
#include "bytes.h"
#include "ct.h"
#include "hash_timer.h"

#define BLOCK KPQC_AES_BLOCK_BYTES
#define KEY_BYTES 32
#define RUN_BLOCKS 64 // counters are written into the output, and encrypted while still in cache

// Writes the next values of a big-endian counter, which is secret: its carry must not branch.
static void count(uint8_t counter[BLOCK], uint8_t *out, size_t blocks) {
    uint64_t high = __builtin_bswap64(kpqc_load64(counter));
    uint64_t low = __builtin_bswap64(kpqc_load64(counter + 8));
    for (size_t i = 0; i < blocks; i++) {
        const uint64_t next = kpqc_ct_barrier64(low + 1);
        high += (low & ~next) >> 63;
        low = next;
        kpqc_store64(out + BLOCK * i, __builtin_bswap64(high));
        kpqc_store64(out + BLOCK * i + 8, __builtin_bswap64(low));
    }
    kpqc_store64(counter, __builtin_bswap64(high));
    kpqc_store64(counter + 8, __builtin_bswap64(low));
}

static void key_stream(const kpqc_aes *cipher, uint8_t *counter, uint8_t *out, size_t blocks) {
    for (size_t done = 0; done < blocks; done += RUN_BLOCKS) {
        const size_t run = blocks - done < RUN_BLOCKS ? blocks - done : RUN_BLOCKS;
        count(counter, out + BLOCK * done, run);
        kpqc_aes_encrypt(cipher, KEY_BYTES, out + BLOCK * done, out + BLOCK * done, run);
    }
}

void kpqc_drbg_generate(kpqc_drbg *drbg, uint8_t *out, size_t length) {
    const size_t part = length % BLOCK, partial_blocks = part > 0;
    uint8_t rest[BLOCK + sizeof *drbg]; // the block that is used in part, then the next state
    kpqc_aes cipher;
    kpqc_aes_init(&cipher, drbg->key, KEY_BYTES);
    key_stream(&cipher, drbg->counter, out, length / BLOCK);
    key_stream(&cipher, drbg->counter, rest, partial_blocks + sizeof *drbg / BLOCK);
    if (part > 0) {
        memcpy(out + length - part, rest, part);
    }
    memcpy(drbg, rest + BLOCK * partial_blocks, sizeof *drbg);
    kpqc_wipe(&cipher, sizeof cipher);
    kpqc_wipe(rest, sizeof rest);
}

void kpqc_drbg_init(kpqc_drbg *drbg, const uint8_t seed[KPQC_DRBG_SEED_BYTES]) {
    memset(drbg, 0, sizeof *drbg);
    kpqc_drbg_generate(drbg, NULL, 0);
    for (size_t i = 0; i < sizeof *drbg; i++) {
        ((uint8_t *)drbg)[i] ^= seed[i];
    }
}

void kpqc_drbg_start(kpqc_drbg *drbg, const uint8_t seed[KPQC_DRBG_SEED_BYTES]) {
    kpqc_hashing_begin();
    kpqc_drbg_init(drbg, seed);
    kpqc_hashing_end();
}

void kpqc_drbg_expand(kpqc_drbg *drbg, uint8_t *out, size_t length) {
    kpqc_hashing_begin();
    kpqc_drbg_generate(drbg, out, length);
    kpqc_hashing_end();
}
