#include "streams.h"

void finish_public(poly *a, residues *drawn, kpqc_sponge *stream) {
    uint8_t block[KPQC_SHAKE128_RATE];
    while (drawn->found < N) {
        kpqc_sponge_squeeze(stream, block, sizeof block);
        drawn->found += keep_uniform(drawn->at + drawn->found, block, DRAWS_PER_BLOCK);
    }
    arrange_public(a, drawn->at);
}

KPQC_NOINLINE void draw_public(poly *a, const uint8_t seed[SEED_BYTES]) {
    kpqc_sponge stream;
    residues drawn;
    drawn.found = 0;
    start_public_stream(&stream, seed);
    finish_public(a, &drawn, &stream);
}

void PORTABLE(draw_public_and_hash)(poly *a, uint8_t pk_hash[SEED_BYTES], const uint8_t *pk) {
    draw_public(a, pk);
    kpqc_shake256(pk_hash, SEED_BYTES, pk, CRYPTO_PUBLICKEYBYTES);
}

size_t PORTABLE(draw_public_and_masks)(poly *a, const uint8_t seed[SEED_BYTES], mask_batch *masks,
                                       const uint8_t mask_seed[LONG_SEED_BYTES]) {
    draw_public(a, seed);
    return PORTABLE(draw_masks)(masks, mask_seed, 0);
}

size_t PORTABLE(draw_masks)(mask_batch *masks, const uint8_t seed[LONG_SEED_BYTES],
                            uint32_t first) {
    kpqc_sponge stream;
    start_secret_stream(&stream, seed, first);
    kpqc_sponge_squeeze(&stream, masks->packed[0], PACKED_BYTES(MASK_BITS));
    kpqc_wipe(&stream, sizeof stream);
    return 1;
}
