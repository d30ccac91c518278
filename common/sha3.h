// SHAKE and SHA-3 (FIPS 202). The sponge works in its own state, so it needs no block buffer.
//
// Use: init, absorb any number of times, finish, squeeze any number of times. Pieces may have any
// length and alignment; whole 8-byte lanes are the quickest. A sponge may be copied by assignment
// at any point. It holds what it absorbed, so wipe it if that was secret.
#ifndef KPQC_SHA3_H
#define KPQC_SHA3_H

#include <stddef.h>
#include <stdint.h>

#include "back_end.h"

#define kpqc_sponge_init KPQC_SHARED(kpqc_sponge_init)
#define kpqc_sponge_absorb KPQC_SHARED(kpqc_sponge_absorb)
#define kpqc_sponge_finish KPQC_SHARED(kpqc_sponge_finish)
#define kpqc_sponge_squeeze KPQC_SHARED(kpqc_sponge_squeeze)
#define kpqc_sponge_skip KPQC_SHARED(kpqc_sponge_skip)
#define kpqc_sponge_end KPQC_SHARED(kpqc_sponge_end)
#define kpqc_shake256_begin KPQC_SHARED(kpqc_shake256_begin)
#define kpqc_shake128 KPQC_SHARED(kpqc_shake128)
#define kpqc_shake256 KPQC_SHARED(kpqc_shake256)
#define kpqc_sha3_256 KPQC_SHARED(kpqc_sha3_256)
#define kpqc_sha3_384 KPQC_SHARED(kpqc_sha3_384)
#define kpqc_sha3_512 KPQC_SHARED(kpqc_sha3_512)

#define KPQC_SHAKE128_RATE 168
#define KPQC_SHAKE256_RATE 136
#define KPQC_SHA3_256_RATE 136
#define KPQC_SHA3_384_RATE 104
#define KPQC_SHA3_512_RATE 72

#define KPQC_SHAKE_SUFFIX 0x1F
#define KPQC_SHA3_SUFFIX 0x06

// 208 bytes. The layout of the lanes is the Keccak back end's own.
typedef struct {
    uint64_t lanes[25];
    uint32_t offset;
    uint16_t rate;
    uint8_t suffix;
} kpqc_sponge;

void kpqc_sponge_init(kpqc_sponge *sponge, unsigned rate, uint8_t suffix);
void kpqc_sponge_absorb(kpqc_sponge *sponge, const uint8_t *in, size_t length);
void kpqc_sponge_finish(kpqc_sponge *sponge);
// Permutes only when a byte of the next block is asked for.
void kpqc_sponge_squeeze(kpqc_sponge *sponge, uint8_t *out, size_t length);
// Discards output, at the cost of the permutations alone.
void kpqc_sponge_skip(kpqc_sponge *sponge, size_t length);

#define kpqc_shake128_init(sponge) kpqc_sponge_init(sponge, KPQC_SHAKE128_RATE, KPQC_SHAKE_SUFFIX)
#define kpqc_shake256_init(sponge) kpqc_sponge_init(sponge, KPQC_SHAKE256_RATE, KPQC_SHAKE_SUFFIX)
#define kpqc_sha3_256_init(sponge) kpqc_sponge_init(sponge, KPQC_SHA3_256_RATE, KPQC_SHA3_SUFFIX)
#define kpqc_sha3_384_init(sponge) kpqc_sponge_init(sponge, KPQC_SHA3_384_RATE, KPQC_SHA3_SUFFIX)
#define kpqc_sha3_512_init(sponge) kpqc_sponge_init(sponge, KPQC_SHA3_512_RATE, KPQC_SHA3_SUFFIX)

// A hash of a prefix, of whatever is absorbed in between, and of a rest. Its end wipes the sponge.
void kpqc_shake256_begin(kpqc_sponge *sponge, const uint8_t *prefix, size_t length);
void kpqc_sponge_end(kpqc_sponge *sponge, uint8_t *out, size_t out_length, const uint8_t *rest,
                     size_t rest_length);

// One-shot forms. Each keeps a sponge on the stack and wipes it; `out` may overlap `in`.
void kpqc_shake128(uint8_t *out, size_t out_length, const uint8_t *in, size_t in_length);
void kpqc_shake256(uint8_t *out, size_t out_length, const uint8_t *in, size_t in_length);
void kpqc_sha3_256(uint8_t out[32], const uint8_t *in, size_t in_length);
void kpqc_sha3_384(uint8_t out[48], const uint8_t *in, size_t in_length);
void kpqc_sha3_512(uint8_t out[64], const uint8_t *in, size_t in_length);

#endif
