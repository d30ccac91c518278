#include "common/fips202.h"

#include "../hash_timer.h"
#include "../keccak/keccak.h"
#include "common/keccakf1600.h"
#include "incremental.h"
#include "weak.h"

static void xor_bytes(uint64_t *lanes, const uint8_t *in, size_t offset, size_t length) {
    while (length > 0) {
        size_t step = offset % 8 ? 0 : length & ~(size_t)7;
        if (step > 0) {
            kpqc_keccak_xor_lanes(lanes + offset / 8, in, step / 8);
        } else {
            step = length < 8 - offset % 8 ? length : 8 - offset % 8;
            kpqc_keccak_xor_part(lanes + offset / 8, in, offset % 8, step);
        }
        in += step;
        offset += step;
        length -= step;
    }
}

// A block-wise context has no room for a sponge's last word, so these two use the back end.
static void absorb_all(uint64_t lanes[25], size_t rate, const uint8_t *in, size_t length) {
    static const uint8_t suffix = KPQC_SHAKE_SUFFIX, last_bit = 0x80;
    kpqc_hashing_begin();
    kpqc_keccak_clear(lanes);
    for (; length >= rate; in += rate, length -= rate) {
        kpqc_keccak_xor_lanes(lanes, in, rate / 8);
        kpqc_keccak_permute(lanes);
    }
    xor_bytes(lanes, in, 0, length);
    xor_bytes(lanes, &suffix, length, 1);
    xor_bytes(lanes, &last_bit, rate - 1, 1);
    kpqc_hashing_end();
}

static void squeeze_blocks(uint64_t lanes[25], size_t rate, uint8_t *out, size_t blocks) {
    kpqc_hashing_begin();
    for (size_t i = 0; i < blocks; i++) {
        kpqc_keccak_permute(lanes);
        kpqc_keccak_read_lanes(lanes, out + i * rate, rate / 8);
    }
    kpqc_hashing_end();
}

#define DEFINE_COPYING(name, type)                                                                 \
    WEAK void name##_ctx_clone(type *to, const type *from) {                                       \
        *to = *from;                                                                               \
    }                                                                                              \
    WEAK void name##_ctx_release(type *state) {                                                    \
        (void)state;                                                                               \
    }

#define DEFINE_ABSORBING(name, rate)                                                               \
    DEFINE_COPYING(name##_inc, name##incctx)                                                       \
    WEAK void name##_inc_init(name##incctx *state) {                                               \
        start(state);                                                                              \
    }                                                                                              \
    WEAK void name##_inc_absorb(name##incctx *state, const uint8_t *in, size_t length) {           \
        absorb(state, rate, in, length);                                                           \
    }

#define DEFINE_SHAKE(name, rate)                                                                   \
    DEFINE_COPYING(name, name##ctx)                                                                \
    DEFINE_ABSORBING(name, rate)                                                                   \
    WEAK void name(uint8_t *out, size_t out_length, const uint8_t *in, size_t in_length) {         \
        kpqc_##name(out, out_length, in, in_length);                                               \
    }                                                                                              \
    WEAK void name##_absorb(name##ctx *state, const uint8_t *in, size_t length) {                  \
        absorb_all(state->ctx, rate, in, length);                                                  \
    }                                                                                              \
    WEAK void name##_squeezeblocks(uint8_t *out, size_t blocks, name##ctx *state) {                \
        squeeze_blocks(state->ctx, rate, out, blocks);                                             \
    }                                                                                              \
    WEAK void name##_inc_finalize(name##incctx *state) {                                           \
        finish(state, rate, KPQC_SHAKE_SUFFIX);                                                    \
    }                                                                                              \
    WEAK void name##_inc_squeeze(uint8_t *out, size_t length, name##incctx *state) {               \
        squeeze(state, rate, out, length);                                                         \
    }

#define DEFINE_SHA3(name, rate, digest_bytes)                                                      \
    DEFINE_ABSORBING(name, rate)                                                                   \
    WEAK void name(uint8_t *out, const uint8_t *in, size_t length) {                               \
        kpqc_##name(out, in, length);                                                              \
    }                                                                                              \
    WEAK void name##_inc_finalize(uint8_t *out, name##incctx *state) {                             \
        finish(state, rate, KPQC_SHA3_SUFFIX);                                                     \
        squeeze(state, rate, out, digest_bytes);                                                   \
    }

DEFINE_SHAKE(shake128, SHAKE128_RATE)
DEFINE_SHAKE(shake256, SHAKE256_RATE)
DEFINE_SHA3(sha3_256, SHA3_256_RATE, 32)
DEFINE_SHA3(sha3_384, SHA3_384_RATE, 48)
DEFINE_SHA3(sha3_512, SHA3_512_RATE, 64)

WEAK void KeccakF1600_StatePermute(uint64_t *lanes) {
    kpqc_hashing_begin();
    kpqc_keccak_permute(lanes);
    kpqc_hashing_end();
}

WEAK void KeccakF1600_StateXORBytes(uint64_t *lanes, const uint8_t *in, unsigned offset,
                                    unsigned length) {
    kpqc_hashing_begin();
    xor_bytes(lanes, in, offset, length);
    kpqc_hashing_end();
}

WEAK void KeccakF1600_StateExtractBytes(uint64_t *lanes, uint8_t *out, unsigned offset,
                                        unsigned length) {
    kpqc_hashing_begin();
    for (unsigned done = 0, step; done < length; done += step) {
        const unsigned at = offset + done;
        step = length - done < 8 - at % 8 ? length - done : 8 - at % 8;
        kpqc_keccak_read_part(lanes + at / 8, out + done, at % 8, step);
    }
    kpqc_hashing_end();
}
