// SHAKE and SHA-3 under their customary names.
#ifndef FIPS202_H
#define FIPS202_H

#include <stddef.h>
#include <stdint.h>

#include "../../sha3.h"

#define SHAKE128_RATE 168
#define SHAKE256_RATE 136
#define SHA3_256_RATE 136
#define SHA3_384_RATE 104
#define SHA3_512_RATE 72

// Absorbs once, and squeezes whole blocks.
typedef struct {
    uint64_t ctx[25];
} shake128ctx, shake256ctx;

// Between calls ctx[25] counts the bytes absorbed into this block, or those left to squeeze from
// it. Some schemes change it to skip output.
typedef union {
    uint64_t ctx[26];
    kpqc_sponge kpqc_view;
} shake128incctx, shake256incctx, sha3_256incctx, sha3_384incctx, sha3_512incctx;

#define KPQC_DECLARE_ABSORBING(name)                                                               \
    void name##_inc_init(name##incctx *);                                                          \
    void name##_inc_absorb(name##incctx *, const uint8_t *in, size_t length);                      \
    void name##_inc_ctx_clone(name##incctx *to, const name##incctx *from);                         \
    void name##_inc_ctx_release(name##incctx *)

#define KPQC_DECLARE_SHAKE(name)                                                                   \
    void name(uint8_t *out, size_t out_length, const uint8_t *in, size_t in_length);               \
    void name##_absorb(name##ctx *, const uint8_t *in, size_t length);                             \
    void name##_squeezeblocks(uint8_t *out, size_t blocks, name##ctx *);                           \
    void name##_ctx_clone(name##ctx *to, const name##ctx *from);                                   \
    void name##_ctx_release(name##ctx *);                                                          \
    void name##_inc_finalize(name##incctx *);                                                      \
    void name##_inc_squeeze(uint8_t *out, size_t length, name##incctx *);                          \
    KPQC_DECLARE_ABSORBING(name)

#define KPQC_DECLARE_SHA3(name)                                                                    \
    void name(uint8_t *out, const uint8_t *in, size_t length);                                     \
    void name##_inc_finalize(uint8_t *out, name##incctx *);                                        \
    KPQC_DECLARE_ABSORBING(name)

KPQC_DECLARE_SHAKE(shake128);
KPQC_DECLARE_SHAKE(shake256);
KPQC_DECLARE_SHA3(sha3_256);
KPQC_DECLARE_SHA3(sha3_384);
KPQC_DECLARE_SHA3(sha3_512);

#endif
