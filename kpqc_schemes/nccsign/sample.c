#include "sample.h"

#include "fields.h"

#define DRAW_FIELDS ((field_format){Q_BITS, 0, 1})

KPQC_INLINE void start_stream(kpqc_sponge *sponge, unsigned rate, const uint8_t *seed,
                              size_t seed_bytes, uint32_t number) {
    uint8_t suffix[2];
    kpqc_store16(suffix, (uint16_t)number);
    kpqc_sponge_init(sponge, rate, KPQC_SHAKE_SUFFIX);
    kpqc_sponge_absorb(sponge, seed, seed_bytes);
    kpqc_sponge_absorb(sponge, suffix, sizeof suffix);
    kpqc_sponge_finish(sponge);
}

void start_public_stream(kpqc_sponge *sponge, const uint8_t seed[SEED_BYTES]) {
    // The seed is part of the public key, or else is discarded.
    KPQC_DECLASSIFY(seed, SEED_BYTES);
    start_stream(sponge, KPQC_SHAKE128_RATE, seed, SEED_BYTES, 0);
}

void start_secret_stream(kpqc_sponge *sponge, const uint8_t seed[LONG_SEED_BYTES],
                         uint32_t number) {
    start_stream(sponge, KPQC_SHAKE256_RATE, seed, LONG_SEED_BYTES, number);
}

size_t PORTABLE(keep_uniform)(int32_t *kept, const uint8_t *draws, size_t count) {
    size_t found = 0;
    for (const uint8_t *end = draws + 3 * count; draws < end; draws += 3 * RUN) {
        KPQC_UNROLL
        for (unsigned i = 0; i < RUN; i++) {
            // Half of the draws fail, so a branch would be dear.
            const int32_t draw = value_in_run(draws, i, DRAW_FIELDS);
            kept[found] = draw;
            found += draw < Q;
        }
    }
    return found;
}

uint32_t PORTABLE(keep_ternary)(uint32_t draws, uint32_t wanted) {
    uint32_t fields = 0, bits = 0;
    KPQC_UNROLL
    for (unsigned i = 0; i < 16; i += 2) {
        const uint32_t three_if_wanted = 3 * wanted >> i & 3;
        fields |= (draws >> i & three_if_wanted) << bits;
        bits += three_if_wanted;
    }
    return fields;
}

// Adds the bits in pairs, and the product adds up the pairs.
KPQC_INLINE uint32_t count_wanted(uint32_t wanted) {
    return ((wanted + (wanted >> 2)) & 0x3333) * 0x1111 >> 12 & 15;
}

KPQC_NOINLINE void draw_secret(uint8_t packed[PACKED_BYTES(SECRET_BITS)],
                               const uint8_t seed[LONG_SEED_BYTES]) {
    kpqc_sponge sponge;
    uint8_t block[KPQC_SHAKE256_RATE];
    uint32_t pending = 0, held = 0;
    size_t used = sizeof block;
    start_secret_stream(&sponge, seed, 0);
    for (size_t done = 0; done < PACKED_BYTES(SECRET_BITS); used += 2) {
        if (used == sizeof block) {
            kpqc_sponge_squeeze(&sponge, block, sizeof block);
            used = 0;
        }
        const uint32_t draws = kpqc_load16(block + used);
        uint32_t wanted = ~(draws & draws >> 1) & 0x5555;
        // Which draws are 3, and so skipped, says nothing of those that are kept.
        KPQC_DECLASSIFY(&wanted, sizeof wanted);
        pending |= keep_ternary(draws, wanted) << held;
        held += SECRET_BITS * count_wanted(wanted);
        if (done + 4 <= PACKED_BYTES(SECRET_BITS)) {
            kpqc_store32(packed + done, pending);
        } else {
            for (size_t i = 0; done + i < PACKED_BYTES(SECRET_BITS); i++) {
                packed[done + i] = (uint8_t)(pending >> 8 * i);
            }
        }
        done += held / 8;
        pending >>= held / 8 * 8;
        held %= 8;
    }
    kpqc_wipe(&sponge, sizeof sponge);
    kpqc_wipe(block, sizeof block);
}

// The last TAU steps of a shuffle, on the list of terms in place of the whole polynomial.
KPQC_NOINLINE void draw_challenge(challenge *c, const uint8_t seed[SEED_BYTES],
                                  kpqc_sponge *sponge) {
    uint8_t draws[32];
    // It is a hash of the commitment, which tells nothing of the key even in a rejected attempt.
    KPQC_DECLASSIFY(seed, SEED_BYTES);
    kpqc_shake256_begin(sponge, seed, SEED_BYTES);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, draws, sizeof draws);
    const uint32_t negative = kpqc_load32(draws);
    for (size_t terms = 0, used = 4; terms < TAU; used += 2) {
        if (used == sizeof draws) {
            kpqc_sponge_squeeze(sponge, draws, sizeof draws);
            used = 0;
        }
        const unsigned scale = 1u << (PLACE_BITS - 8);
        const uint16_t place = (uint16_t)(draws[used] * scale + draws[used + 1] % scale);
        const uint16_t last = (uint16_t)(N - TAU + terms);
        if (place <= last) {
            for (size_t i = 0; i < terms; i++) {
                if (c->powers[i] == place) {
                    c->powers[i] = last;
                }
            }
            c->powers[terms++] = place;
        }
    }
    for (size_t i = 0; i < TAU; i++) {
        c->powers[i] += (negative >> i & 1) * NEGATING_POWER;
    }
}
