#include "common/sha2.h"

#include "weak.h"

#define DEFINE_SHA2(name, core, digest_bytes)                                                      \
    WEAK void name(uint8_t *out, const uint8_t *in, size_t length) {                               \
        core state;                                                                                \
        core##_init(&state, digest_bytes);                                                         \
        core##_finish(&state, out, digest_bytes, in, length);                                      \
    }                                                                                              \
    WEAK void name##_inc_init(name##ctx *state) {                                                  \
        core##_init(state, digest_bytes);                                                          \
    }                                                                                              \
    WEAK void name##_inc_blocks(name##ctx *state, const uint8_t *in, size_t blocks) {              \
        core##_blocks(state, in, blocks);                                                          \
    }                                                                                              \
    WEAK void name##_inc_finalize(uint8_t *out, name##ctx *state, const uint8_t *in,               \
                                  size_t length) {                                                 \
        core##_finish(state, out, digest_bytes, in, length);                                       \
    }                                                                                              \
    WEAK void name##_inc_ctx_clone(name##ctx *to, const name##ctx *from) {                         \
        *to = *from;                                                                               \
    }                                                                                              \
    WEAK void name##_inc_ctx_release(name##ctx *state) {                                           \
        (void)state;                                                                               \
    }

DEFINE_SHA2(sha224, kpqc_sha256, 28)
DEFINE_SHA2(sha256, kpqc_sha256, 32)
DEFINE_SHA2(sha384, kpqc_sha512, 48)
DEFINE_SHA2(sha512, kpqc_sha512, 64)
