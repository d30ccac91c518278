#include "sha3.h"

#include "compiler.h"
#include "ct.h"
#include "hash_timer.h"
#include "keccak/keccak.h"

#define LANE_BYTES 8u

KPQC_INLINE size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

void kpqc_sponge_init(kpqc_sponge *sponge, unsigned rate, uint8_t suffix) {
    kpqc_hashing_begin();
    kpqc_keccak_clear(sponge->lanes);
    sponge->offset = 0;
    sponge->rate = (uint16_t)rate;
    sponge->suffix = suffix;
    kpqc_hashing_end();
}

void kpqc_sponge_absorb(kpqc_sponge *sponge, const uint8_t *in, size_t length) {
    kpqc_hashing_begin();
    while (length > 0) {
        const size_t offset = sponge->offset;
        uint64_t *lane = sponge->lanes + offset / LANE_BYTES;
        size_t step;
        if (offset % LANE_BYTES == 0 && length >= LANE_BYTES) {
            step = smaller(length, sponge->rate - offset) & ~(size_t)(LANE_BYTES - 1);
            kpqc_keccak_xor_lanes(lane, in, step / LANE_BYTES);
        } else {
            step = smaller(length, LANE_BYTES - offset % LANE_BYTES);
            kpqc_keccak_xor_part(lane, in, offset % LANE_BYTES, step);
        }
        in += step;
        length -= step;
        sponge->offset += (uint32_t)step;
        if (sponge->offset == sponge->rate) {
            sponge->offset = 0;
            kpqc_keccak_permute(sponge->lanes);
        }
    }
    kpqc_hashing_end();
}

void kpqc_sponge_finish(kpqc_sponge *sponge) {
    static const uint8_t last_bit = 0x80;
    kpqc_hashing_begin();
    kpqc_keccak_xor_part(sponge->lanes + sponge->offset / LANE_BYTES, &sponge->suffix,
                         sponge->offset % LANE_BYTES, 1);
    kpqc_keccak_xor_part(sponge->lanes + sponge->rate / LANE_BYTES - 1, &last_bit, LANE_BYTES - 1,
                         1);
    sponge->offset = sponge->rate;
    kpqc_hashing_end();
}

KPQC_INLINE void refill(kpqc_sponge *sponge) {
    if (sponge->offset == sponge->rate) {
        sponge->offset = 0;
        kpqc_keccak_permute(sponge->lanes);
    }
}

void kpqc_sponge_squeeze(kpqc_sponge *sponge, uint8_t *out, size_t length) {
    kpqc_hashing_begin();
    while (length > 0) {
        refill(sponge);
        const size_t offset = sponge->offset;
        const uint64_t *lane = sponge->lanes + offset / LANE_BYTES;
        size_t step;
        if (offset % LANE_BYTES == 0 && length >= LANE_BYTES) {
            step = smaller(length, sponge->rate - offset) & ~(size_t)(LANE_BYTES - 1);
            kpqc_keccak_read_lanes(lane, out, step / LANE_BYTES);
        } else {
            step = smaller(length, LANE_BYTES - offset % LANE_BYTES);
            kpqc_keccak_read_part(lane, out, offset % LANE_BYTES, step);
        }
        out += step;
        length -= step;
        sponge->offset += (uint32_t)step;
    }
    kpqc_hashing_end();
}

void kpqc_sponge_skip(kpqc_sponge *sponge, size_t length) {
    kpqc_hashing_begin();
    while (length > 0) {
        refill(sponge);
        const size_t step = smaller(length, sponge->rate - sponge->offset);
        length -= step;
        sponge->offset += (uint32_t)step;
    }
    kpqc_hashing_end();
}

void kpqc_shake256_begin(kpqc_sponge *sponge, const uint8_t *prefix, size_t length) {
    kpqc_shake256_init(sponge);
    kpqc_sponge_absorb(sponge, prefix, length);
}

void kpqc_sponge_end(kpqc_sponge *sponge, uint8_t *out, size_t out_length, const uint8_t *rest,
                     size_t rest_length) {
    kpqc_sponge_absorb(sponge, rest, rest_length);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, out, out_length);
    kpqc_wipe(sponge, sizeof *sponge);
}

KPQC_INLINE void hash(unsigned rate, uint8_t suffix, uint8_t *out, size_t out_length,
                      const uint8_t *in, size_t in_length) {
    kpqc_sponge sponge;
    kpqc_sponge_init(&sponge, rate, suffix);
    kpqc_sponge_absorb(&sponge, in, in_length);
    kpqc_sponge_finish(&sponge);
    kpqc_sponge_squeeze(&sponge, out, out_length);
    kpqc_wipe(&sponge, sizeof sponge);
}

void kpqc_shake128(uint8_t *out, size_t out_length, const uint8_t *in, size_t in_length) {
    hash(KPQC_SHAKE128_RATE, KPQC_SHAKE_SUFFIX, out, out_length, in, in_length);
}

void kpqc_shake256(uint8_t *out, size_t out_length, const uint8_t *in, size_t in_length) {
    hash(KPQC_SHAKE256_RATE, KPQC_SHAKE_SUFFIX, out, out_length, in, in_length);
}

void kpqc_sha3_256(uint8_t out[32], const uint8_t *in, size_t in_length) {
    hash(KPQC_SHA3_256_RATE, KPQC_SHA3_SUFFIX, out, 32, in, in_length);
}

void kpqc_sha3_384(uint8_t out[48], const uint8_t *in, size_t in_length) {
    hash(KPQC_SHA3_384_RATE, KPQC_SHA3_SUFFIX, out, 48, in, in_length);
}

void kpqc_sha3_512(uint8_t out[64], const uint8_t *in, size_t in_length) {
    hash(KPQC_SHA3_512_RATE, KPQC_SHA3_SUFFIX, out, 64, in, in_length);
}
