// Every customary use of AES. As in pqm4, it counts as hashing.
#include <string.h>

#include "../bytes.h"
#include "../drbg.h"
#include "../hash_timer.h"
#include "common/aes-publicinputs.h"
#include "common/aes256ctr.h"
#include "common/rng.h"
#include "weak.h"

#define BLOCK KPQC_AES_BLOCK_BYTES

static void expand_key(kpqc_aes *cipher, const uint8_t *key, unsigned key_bytes) {
    kpqc_hashing_begin();
    kpqc_aes_init(cipher, key, key_bytes);
    kpqc_hashing_end();
}

static void encrypt(const kpqc_aes *cipher, unsigned key_bytes, uint8_t *out, const uint8_t *in,
                    size_t blocks) {
    kpqc_hashing_begin();
    kpqc_aes_encrypt(cipher, key_bytes, out, in, blocks);
    kpqc_hashing_end();
}

// Counts in the last four bytes, big-endian. Uses up whole blocks, even for a part of one.
static void key_stream(const kpqc_aes *cipher, unsigned key_bytes, uint8_t counter[BLOCK],
                       uint8_t *out, size_t length) {
    uint8_t pair[2 * BLOCK] = {0};
    kpqc_hashing_begin();
    for (size_t done = 0; done < length; done += sizeof pair) {
        const size_t step = length - done < sizeof pair ? length - done : sizeof pair;
        for (size_t at = 0; at < step; at += BLOCK) {
            memcpy(pair + at, counter, BLOCK);
            const uint32_t count = __builtin_bswap32(kpqc_load32(counter + 12));
            kpqc_store32(counter + 12, __builtin_bswap32(count + 1));
        }
        kpqc_aes_encrypt(cipher, key_bytes, pair, pair, 2);
        memcpy(out + done, pair, step);
    }
    kpqc_hashing_end();
}

static void stream_from_nonce(const kpqc_aes *cipher, unsigned key_bytes, const uint8_t *nonce,
                              uint8_t *out, size_t length) {
    uint8_t counter[BLOCK] = {0};
    memcpy(counter, nonce, AESCTR_NONCEBYTES);
    key_stream(cipher, key_bytes, counter, out, length);
}

#define DEFINE_AES(name, ending, key_bytes)                                                        \
    WEAK void name##_ecb_keyexp##ending(kpqc_aes *cipher, const uint8_t *key) {                    \
        expand_key(cipher, key, key_bytes);                                                        \
    }                                                                                              \
    WEAK void name##_ctr_keyexp##ending(kpqc_aes *cipher, const uint8_t *key) {                    \
        expand_key(cipher, key, key_bytes);                                                        \
    }                                                                                              \
    WEAK void name##_ecb##ending(uint8_t *out, const uint8_t *in, size_t blocks,                   \
                                 const kpqc_aes *cipher) {                                         \
        encrypt(cipher, key_bytes, out, in, blocks);                                               \
    }                                                                                              \
    WEAK void name##_ctr##ending(uint8_t *out, size_t length, const uint8_t *nonce,                \
                                 const kpqc_aes *cipher) {                                         \
        stream_from_nonce(cipher, key_bytes, nonce, out, length);                                  \
    }                                                                                              \
    WEAK void name##_ctx_release##ending(kpqc_aes *cipher) {                                       \
        (void)cipher;                                                                              \
    }

DEFINE_AES(aes128, , 16)
DEFINE_AES(aes192, , 24)
DEFINE_AES(aes256, , 32)
DEFINE_AES(aes128, _publicinputs, 16)
DEFINE_AES(aes192, _publicinputs, 24)
DEFINE_AES(aes256, _publicinputs, 32)

WEAK void aes256ctr_init(aes256ctr_ctx *state, const uint8_t key[32], uint64_t nonce) {
    expand_key(&state->cipher, key, 32);
    kpqc_store64(state->counter, nonce);
    kpqc_store64(state->counter + 8, 0);
}

WEAK void aes256ctr_squeezeblocks(uint8_t *out, size_t blocks, aes256ctr_ctx *state) {
    key_stream(&state->cipher, AES256_KEYBYTES, state->counter, out, blocks * AES256CTR_BLOCKBYTES);
}

WEAK void aes256ctr_prf(uint8_t *out, size_t length, const uint8_t key[32], uint64_t nonce) {
    aes256ctr_ctx state;
    aes256ctr_init(&state, key, nonce);
    key_stream(&state.cipher, AES256_KEYBYTES, state.counter, out, length);
}

WEAK int seedexpander_init(AES_XOF_struct *state, const uint8_t *seed, const uint8_t *diversifier,
                           size_t limit) {
    if (limit != (uint32_t)limit) {
        return RNG_BAD_MAXLEN;
    }
    *state = (AES_XOF_struct){.used = BLOCK, .allowed = (uint32_t)limit};
    memcpy(state->key, seed, sizeof state->key);
    memcpy(state->counter, diversifier, 8);
    kpqc_store32(state->counter + 8, __builtin_bswap32(state->allowed));
    return RNG_SUCCESS;
}

WEAK int seedexpander(AES_XOF_struct *state, uint8_t *out, size_t length) {
    if (!out || length >= state->allowed) {
        return out ? RNG_BAD_REQ_LEN : RNG_BAD_OUTBUF;
    }
    state->allowed -= (uint32_t)length;
    for (; length > 0 && state->used < BLOCK; length--) {
        *out++ = state->block[state->used++];
    }
    if (length > 0) {
        const size_t whole = (length - 1) / BLOCK * BLOCK;
        kpqc_aes cipher;
        expand_key(&cipher, state->key, sizeof state->key);
        key_stream(&cipher, AES256_KEYBYTES, state->counter, out, whole);
        key_stream(&cipher, AES256_KEYBYTES, state->counter, state->block, BLOCK);
        state->used = (uint32_t)(length - whole);
        memcpy(out + whole, state->block, state->used);
    }
    return RNG_SUCCESS;
}

WEAK void AES256_ECB(const uint8_t *key, const uint8_t *in, uint8_t *out) {
    kpqc_aes cipher;
    expand_key(&cipher, key, 32);
    encrypt(&cipher, AES256_KEYBYTES, out, in, 1);
}

WEAK void AES256_CTR_DRBG_Update(const uint8_t *data, uint8_t *key, uint8_t *counter) {
    kpqc_drbg drbg;
    memcpy(drbg.key, key, sizeof drbg.key);
    memcpy(drbg.counter, counter, sizeof drbg.counter);
    kpqc_hashing_begin();
    kpqc_drbg_generate(&drbg, NULL, 0);
    kpqc_hashing_end();
    for (size_t i = 0; data && i < sizeof drbg; i++) {
        ((uint8_t *)&drbg)[i] ^= data[i];
    }
    memcpy(key, drbg.key, sizeof drbg.key);
    memcpy(counter, drbg.counter, sizeof drbg.counter);
}
