// AES under its customary names. In counter mode a block is the 12-byte nonce and a big-endian
// count from 0, and the output is the bare key stream.
#ifndef AES_H
#define AES_H

#include <stdlib.h>

#include "../../aes.h"

#define AES128_KEYBYTES 16
#define AES192_KEYBYTES 24
#define AES256_KEYBYTES 32
#define AESCTR_NONCEBYTES 12
#define AES_BLOCKBYTES 16

typedef kpqc_aes aes128ctx, aes192ctx, aes256ctx;

#define KPQC_DECLARE_AES(name, ending)                                                             \
    void name##_ecb_keyexp##ending(name##ctx *, const uint8_t *key);                               \
    void name##_ctr_keyexp##ending(name##ctx *, const uint8_t *key);                               \
    void name##_ecb##ending(uint8_t *out, const uint8_t *in, size_t blocks, const name##ctx *);    \
    void name##_ctr##ending(uint8_t *out, size_t length, const uint8_t *nonce, const name##ctx *); \
    void name##_ctx_release##ending(name##ctx *)

KPQC_DECLARE_AES(aes128, );
KPQC_DECLARE_AES(aes192, );
KPQC_DECLARE_AES(aes256, );

#endif
