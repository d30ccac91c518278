// Four-way Keccak, for as long as a second stream runs beside that of the public polynomial, which
// takes the last way. It is the longest, so it ends in a sponge of its own.
#include "fast/streams.h"

#include "bytes.h"
#include "sha3_x4.h"

#define WAYS 4
#define PUBLIC_WAY (WAYS - 1)

static void start_way(kpqc_keccak_x4 *state, unsigned way, unsigned rate, const uint8_t *seed,
                      size_t seed_bytes, uint32_t number) {
    uint8_t suffix[2];
    kpqc_store16(suffix, (uint16_t)number);
    kpqc_x4_xor(state, way, 0, seed, seed_bytes);
    kpqc_x4_xor(state, way, seed_bytes, suffix, sizeof suffix);
    kpqc_x4_pad(state, way, seed_bytes + sizeof suffix, rate, KPQC_SHAKE_SUFFIX);
}

static void start_masks(kpqc_keccak_x4 *state, unsigned ways, const uint8_t *seed, uint32_t first) {
    for (unsigned way = 0; way < ways; way++) {
        start_way(state, way, KPQC_SHAKE256_RATE, seed, LONG_SEED_BYTES, first + way);
    }
}

static void start_public_way(kpqc_keccak_x4 *state, residues *drawn, const uint8_t *seed) {
    // As in start_public_stream.
    KPQC_DECLASSIFY(seed, SEED_BYTES);
    kpqc_x4_clear(state);
    start_way(state, PUBLIC_WAY, KPQC_SHAKE128_RATE, seed, SEED_BYTES, 0);
    drawn->found = 0;
}

static void take_public_block(residues *drawn, const uint8_t block[KPQC_SHAKE128_RATE]) {
    if (drawn->found < N) {
        drawn->found += keep_uniform(drawn->at + drawn->found, block, DRAWS_PER_BLOCK);
    }
}

static void finish_public_way(poly *a, residues *drawn, const kpqc_keccak_x4 *state) {
    kpqc_sponge stream;
    kpqc_x4_to_sponge(&stream, state, PUBLIC_WAY, KPQC_SHAKE128_RATE);
    finish_public(a, drawn, &stream);
}

void draw_public_and_hash(poly *a, uint8_t pk_hash[SEED_BYTES], const uint8_t *pk) {
    kpqc_keccak_x4 state;
    residues drawn;
    uint8_t block[KPQC_SHAKE128_RATE];
    start_public_way(&state, &drawn, pk);
    for (size_t done = 0; done <= CRYPTO_PUBLICKEYBYTES; done += KPQC_SHAKE256_RATE) {
        const size_t left = CRYPTO_PUBLICKEYBYTES - done;
        kpqc_x4_xor(&state, 0, 0, pk + done, left < KPQC_SHAKE256_RATE ? left : KPQC_SHAKE256_RATE);
        if (left < KPQC_SHAKE256_RATE) {
            kpqc_x4_pad(&state, 0, left, KPQC_SHAKE256_RATE, KPQC_SHAKE_SUFFIX);
        }
        kpqc_x4_permute(&state);
        kpqc_x4_read(&state, PUBLIC_WAY, 0, block, sizeof block);
        take_public_block(&drawn, block);
    }
    kpqc_x4_read(&state, 0, 0, pk_hash, SEED_BYTES);
    finish_public_way(a, &drawn, &state);
}

size_t draw_public_and_masks(poly *a, const uint8_t seed[SEED_BYTES], mask_batch *masks,
                             const uint8_t mask_seed[LONG_SEED_BYTES]) {
    kpqc_keccak_x4 state;
    residues drawn;
    uint8_t block[KPQC_SHAKE128_RATE];
    start_public_way(&state, &drawn, seed);
    start_masks(&state, PUBLIC_WAY, mask_seed, 0);
    for (size_t done = 0; done < sizeof masks->packed[0]; done += KPQC_SHAKE256_RATE) {
        uint8_t *const out[WAYS] = {masks->packed[0] + done, masks->packed[1] + done,
                                    masks->packed[2] + done, block};
        kpqc_x4_permute(&state);
        kpqc_x4_read_all(&state, out, KPQC_SHAKE256_RATE);
        kpqc_x4_read(&state, PUBLIC_WAY, KPQC_SHAKE256_RATE, block + KPQC_SHAKE256_RATE,
                     sizeof block - KPQC_SHAKE256_RATE);
        take_public_block(&drawn, block);
    }
    finish_public_way(a, &drawn, &state);
    kpqc_x4_clear(&state);
    return PUBLIC_WAY;
}

size_t draw_masks(mask_batch *masks, const uint8_t seed[LONG_SEED_BYTES], uint32_t first) {
    kpqc_keccak_x4 state;
    kpqc_x4_clear(&state);
    start_masks(&state, WAYS, seed, first);
    for (size_t done = 0; done < sizeof masks->packed[0]; done += KPQC_SHAKE256_RATE) {
        uint8_t *const out[WAYS] = {masks->packed[0] + done, masks->packed[1] + done,
                                    masks->packed[2] + done, masks->packed[3] + done};
        kpqc_x4_permute(&state);
        kpqc_x4_read_all(&state, out, KPQC_SHAKE256_RATE);
    }
    kpqc_x4_clear(&state);
    return WAYS;
}
