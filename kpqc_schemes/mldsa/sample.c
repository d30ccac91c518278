#include "sample.h"

#include <string.h>

#include "bytes.h"
#include "sha3_block.h"

// The number and the padding fill the lane after the seed.
KPQC_INLINE void start_stream(kpqc_sponge *stream, unsigned rate, const uint8_t *seed,
                              size_t seed_bytes, uint32_t number) {
    uint8_t last[8];
    kpqc_store64(last, number | KPQC_SHAKE_SUFFIX << 16);
    kpqc_shake_of_block(stream, rate, seed, seed_bytes / 8);
    kpqc_hashing_begin();
    kpqc_keccak_xor_lanes(stream->lanes + seed_bytes / 8, last, 1);
    kpqc_hashing_end();
}

void start_entry(kpqc_sponge *stream, const uint8_t seed[SEED_BYTES], uint32_t number) {
    // The seed is part of the public key.
    KPQC_DECLASSIFY(seed, SEED_BYTES);
    start_stream(stream, KPQC_SHAKE128_RATE, seed, SEED_BYTES, number);
}

size_t PORTABLE(keep_uniform)(int32_t *a, size_t count) {
    size_t found = 0;
    for (const uint8_t *at = (uint8_t *)a + count; at < (uint8_t *)(a + count); at += 12) {
        const uint32_t draws[4] = {kpqc_load32(at), kpqc_load32(at + 3), kpqc_load32(at + 6),
                                   kpqc_load32(at + 8) >> 8};
        KPQC_UNROLL
        for (unsigned i = 0; i < 4; i++) {
            a[found] = (int32_t)(draws[i] & DRAW_MASK);
            found += a[found] < Q;
        }
    }
    return found;
}

// Takes each byte mod 5. In: below 15.
KPQC_INLINE uint32_t bytes_mod_5(uint32_t x) {
    return x - 5 * (13 * x >> 6 & 0x03030303);
}

KPQC_INLINE uint32_t fields_of_nibbles(uint32_t x) {
    if (ETA == 4) {
        return x;
    }
    x = bytes_mod_5(x & 0x0F0F0F0F) | bytes_mod_5(x >> 4 & 0x0F0F0F0F) << 3;
    x = (x & 0x003F003F) | (x >> 2 & 0x0FC00FC0);
    return (x & 0xFFF) | (x >> 4 & 0xFFF000);
}

// Closes the gaps that the refused draws leave, and returns how many are left.
KPQC_INLINE unsigned drop_refused(uint32_t *draws) {
    uint32_t refused = (uint32_t)refused_nibbles(*draws);
    // Which draws are refused says nothing of those that are kept.
    KPQC_DECLASSIFY(&refused, sizeof refused);
    unsigned count = 8;
    for (; refused != 0; count--) {
        const uint32_t before = (refused - 1) & ~refused;
        *draws = (*draws & before) | (*draws >> 4 & ~before);
        refused = (refused & (refused - 1)) >> 4;
    }
    return count;
}

KPQC_NOINLINE void draw_secret(uint8_t packed[POLY_BYTES(SECRET_BITS)],
                               const uint8_t seed[LONG_SEED_BYTES], uint32_t number) {
    kpqc_sponge stream;
    uint8_t block[KPQC_SHAKE256_RATE];
    uint32_t pending = 0, held = 0;
    size_t used = sizeof block;
    start_stream(&stream, KPQC_SHAKE256_RATE, seed, LONG_SEED_BYTES, number);
    for (const uint8_t *end = packed + POLY_BYTES(SECRET_BITS); packed < end; used += 4) {
        if (used == sizeof block) {
            kpqc_sponge_squeeze(&stream, block, sizeof block);
            used = 0;
        }
        uint32_t draws = kpqc_load32(block + used);
        const unsigned bits = SECRET_BITS * drop_refused(&draws);
        const uint32_t fields = fields_of_nibbles(draws);
        pending |= fields << held;
        if (held + bits >= 32) {
            kpqc_store32(packed, pending);
            packed += 4;
            pending = fields >> 1 >> (31 - held);
        }
        held = (held + bits) % 32;
    }
    kpqc_wipe(&stream, sizeof stream);
    kpqc_wipe(block, sizeof block);
}

KPQC_NOINLINE void draw_mask(uint8_t packed[POLY_BYTES(MASK_BITS)],
                             const uint8_t seed[LONG_SEED_BYTES], uint32_t number) {
    kpqc_sponge stream;
    start_stream(&stream, KPQC_SHAKE256_RATE, seed, LONG_SEED_BYTES, number);
    kpqc_sponge_squeeze(&stream, packed, POLY_BYTES(MASK_BITS));
    kpqc_wipe(&stream, sizeof stream);
}

// The last TAU steps of a shuffle, on the list of terms in place of the whole polynomial.
KPQC_NOINLINE void draw_challenge(challenge *c, const uint8_t seed[COMMITMENT_BYTES],
                                  kpqc_sponge *sponge) {
    uint8_t draws[80], term_at[N]; // TAU where there is none
    // It is a hash of the commitment, which tells nothing of the key even in a rejected attempt.
    KPQC_DECLASSIFY(seed, COMMITMENT_BYTES);
    kpqc_shake256_begin(sponge, seed, COMMITMENT_BYTES);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, draws, sizeof draws);
    memset(term_at, TAU, sizeof term_at);
    uint64_t negative = kpqc_load64(draws);
    size_t positives = 0, negatives = 0;
    for (size_t last = N - TAU, used = 8; last < N; used++) {
        if (used == sizeof draws) {
            kpqc_sponge_squeeze(sponge, draws, sizeof draws);
            used = 0;
        }
        const uint8_t place = draws[used];
        if (place <= last) {
            const size_t moved = term_at[place], sign = negative & 1;
            const size_t term = sign ? TAU - 1 - negatives : positives;
            if (moved < TAU) {
                c->places[moved] = (uint8_t)last;
                term_at[last] = (uint8_t)moved;
            }
            c->places[term] = place;
            term_at[place] = (uint8_t)term;
            positives += 1 - sign;
            negatives += sign;
            negative >>= 1;
            last++;
        }
    }
    c->positives = (uint8_t)positives;
}
