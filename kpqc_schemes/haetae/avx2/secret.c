// The ternary secret, four polynomials at a time.
#include "avx2/streams.h"
#include "ct.h"
#include "kernels.h"

#include "generated/avx2_ternary_tables.h"

#define PERIOD (16 * DIGITS_PER_BYTE) // the digits of the bytes that one shuffle can reach

// Appends a block's bytes below 243 until there are enough, and returns the new count.
static size_t keep_block(uint8_t *kept, size_t count, const uint8_t *block) {
    for (size_t i = 0; i < KPQC_SHAKE256_RATE && count < TERNARY_BYTES; i++) {
        uint32_t usable = kpqc_ct_mask_negative(block[i] - 243);
        // A skipped byte is independent of those that are used.
        KPQC_DECLASSIFY(&usable, sizeof usable);
        kept[count] = block[i];
        count += usable & 1;
    }
    return count;
}

// Digit d of a byte is the first base-3 digit after the point of byte / 3^(d + 1).
static void write_digits(poly *secret, const uint8_t *kept) {
    for (size_t first = 0; first < N; first += SHORTS_PER_VECTOR) {
        const vector bytes = _mm256_shuffle_epi8(load_twice(kept + first / PERIOD * 16),
                                                 load(digit_bytes + first % PERIOD));
        const vector fractions =
            _mm256_mullo_epi16(bytes, load(digit_reciprocals + first % PERIOD));
        const vector digits = _mm256_mulhi_epu16(fractions, splat16(3));
        store(secret->at + first,
              _mm256_sub_epi16(digits & splat16(1), _mm256_srli_epi16(digits, 1)));
    }
}

void draw_secrets(poly secrets[WIDTH - 1], const uint8_t seed[LONG_SEED_BYTES], unsigned first) {
    struct {
        kpqc_keccak_x4 state;
        uint8_t blocks[WAYS][KPQC_SHAKE256_RATE];
        uint8_t kept[WAYS][16 * (N / PERIOD + 1)];
    } v = {0};
    uint8_t *const blocks[WAYS] = {v.blocks[0], v.blocks[1], v.blocks[2], v.blocks[3]};
    for (unsigned done = 0; done < WIDTH - 1; done += WAYS) {
        const size_t ways = smaller(WAYS, WIDTH - 1 - done);
        size_t counts[WAYS] = {0};
        start_secret_streams(&v.state, seed, first + done);
        for (size_t fewest = 0; fewest < TERNARY_BYTES;) {
            if (ways == 1) {
                kpqc_x4_permute_way(&v.state, 0);
            } else {
                kpqc_x4_permute(&v.state);
            }
            kpqc_x4_read_all(&v.state, blocks, KPQC_SHAKE256_RATE);
            fewest = TERNARY_BYTES;
            for (size_t way = 0; way < ways; way++) {
                counts[way] = keep_block(v.kept[way], counts[way], blocks[way]);
                fewest = smaller(fewest, counts[way]);
            }
        }
        for (size_t way = 0; way < ways; way++) {
            write_digits(&secrets[done + way], v.kept[way]);
        }
    }
    kpqc_wipe(&v, sizeof v);
}
