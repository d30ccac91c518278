#include "common/sp800-185.h"

#include "incremental.h"
#include "weak.h"

#define CSHAKE_SUFFIX 0x04

// left_encode: the number of bytes, then the value, big-endian.
static void absorb_number(shake128incctx *state, unsigned rate, uint64_t value) {
    uint8_t encoded[9];
    unsigned first = sizeof encoded;
    do {
        encoded[--first] = (uint8_t)value;
        value >>= 8;
    } while (value > 0);
    encoded[first - 1] = (uint8_t)(sizeof encoded - first);
    absorb(state, rate, encoded + first - 1, sizeof encoded - first + 1);
}

static void start_customised(shake128incctx *state, unsigned rate, const uint8_t *name,
                             size_t name_length, const uint8_t *custom, size_t custom_length) {
    static const uint8_t zeros[SHAKE128_RATE];
    start(state);
    absorb_number(state, rate, rate);
    absorb_number(state, rate, 8 * (uint64_t)name_length);
    absorb(state, rate, name, name_length);
    absorb_number(state, rate, 8 * (uint64_t)custom_length);
    absorb(state, rate, custom, custom_length);
    if (state->ctx[25] > 0) {
        absorb(state, rate, zeros, rate - (size_t)state->ctx[25]);
    }
}

#define DEFINE_CSHAKE(function, context, rate)                                                     \
    WEAK void function##_inc_init(context *state, const uint8_t *name, size_t name_length,         \
                                  const uint8_t *custom, size_t custom_length) {                   \
        start_customised(state, rate, name, name_length, custom, custom_length);                   \
    }                                                                                              \
    WEAK void function##_inc_absorb(context *state, const uint8_t *in, size_t length) {            \
        absorb(state, rate, in, length);                                                           \
    }                                                                                              \
    WEAK void function##_inc_finalize(context *state) {                                            \
        finish(state, rate, CSHAKE_SUFFIX);                                                        \
    }                                                                                              \
    WEAK void function##_inc_squeeze(uint8_t *out, size_t length, context *state) {                \
        squeeze(state, rate, out, length);                                                         \
    }                                                                                              \
    WEAK void function##_inc_ctx_clone(context *to, const context *from) {                         \
        *to = *from;                                                                               \
    }                                                                                              \
    WEAK void function##_inc_ctx_release(context *state) {                                         \
        (void)state;                                                                               \
    }                                                                                              \
    WEAK void function(uint8_t *out, size_t out_length, const uint8_t *name, size_t name_length,   \
                       const uint8_t *custom, size_t custom_length, const uint8_t *in,             \
                       size_t in_length) {                                                         \
        context state;                                                                             \
        start_customised(&state, rate, name, name_length, custom, custom_length);                  \
        absorb(&state, rate, in, in_length);                                                       \
        finish(&state, rate, CSHAKE_SUFFIX);                                                       \
        squeeze(&state, rate, out, out_length);                                                    \
    }

DEFINE_CSHAKE(cshake128, shake128incctx, SHAKE128_RATE)
DEFINE_CSHAKE(cshake256, shake256incctx, SHAKE256_RATE)
