#include "symmetric.h"

#include "ct.h"
#include "sha3_block.h"

#define SEED_LANES (MLKEM_SEED_BYTES / 8)

// The ending joins the seed in the sponge, so that a secret seed is not copied.
KPQC_INLINE void start_stream(kpqc_sponge *sponge, unsigned rate, const uint8_t *seed,
                              uint32_t ending) {
    const uint32_t lane[2] = {ending, 0};
    kpqc_shake_of_block(sponge, rate, seed, SEED_LANES);
    kpqc_hashing_begin();
    kpqc_keccak_xor_lanes(&sponge->lanes[SEED_LANES], (const uint8_t *)lane, 1);
    kpqc_hashing_end();
}

void start_entry(kpqc_sponge *sponge, const uint8_t rho[MLKEM_SEED_BYTES], uint32_t nonce) {
    start_stream(sponge, KPQC_SHAKE128_RATE, rho, ENTRY_ENDING(nonce));
}

void start_noise(kpqc_sponge *sponge, const uint8_t seed[MLKEM_SEED_BYTES], size_t nonce) {
    start_stream(sponge, KPQC_SHAKE256_RATE, seed, NOISE_ENDING(nonce));
}

KPQC_NOINLINE void expand_key_seed(uint8_t rho[MLKEM_SEED_BYTES], uint8_t seed[MLKEM_SEED_BYTES]) {
    static const uint8_t rank = MLKEM_RANK;
    kpqc_sponge sponge;
    kpqc_sha3_512_init(&sponge);
    kpqc_sponge_absorb(&sponge, seed, MLKEM_SEED_BYTES);
    kpqc_sponge_absorb(&sponge, &rank, 1);
    kpqc_sponge_finish(&sponge);
    kpqc_sponge_squeeze(&sponge, rho, MLKEM_SEED_BYTES);
    kpqc_sponge_squeeze(&sponge, seed, MLKEM_SEED_BYTES);
    KPQC_DECLASSIFY(rho, MLKEM_SEED_BYTES); // it is part of the public key
    kpqc_wipe(&sponge, sizeof sponge);
}
