#include "symmetric.h"

#include "bytes.h"
#include "randombytes.h"

// The first byte of each hash's input.
static const uint8_t prefix_f = 0, prefix_g = 1, prefix_h = 2;

KPQC_INLINE void start(kpqc_sponge *sponge, const uint8_t *prefix) {
    kpqc_shake256_init(sponge);
    kpqc_sponge_absorb(sponge, prefix, 1);
}

int draw_ternary(kpqc_sponge *sponge, uint8_t ternary[TERNARY_BYTES]) {
    uint8_t *seed = ternary;
    if (randombytes(seed, SEED_BYTES) != 0) {
        return 1;
    }
    kpqc_shake256_init(sponge);
    kpqc_sponge_absorb(sponge, seed, SEED_BYTES);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, ternary, TERNARY_BYTES);
    return 0;
}

void hash_public_key(kpqc_sponge *sponge, uint8_t digest[DIGEST_BYTES],
                     const uint8_t pk[POLY_BYTES]) {
    start(sponge, &prefix_f);
    kpqc_sponge_absorb(sponge, pk, POLY_BYTES);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, digest, DIGEST_BYTES);
}

void derive(kpqc_sponge *sponge, uint8_t ss[SHARED_SECRET_BYTES], uint8_t r[TERNARY_BYTES],
            const uint8_t payload[PLANE_BYTES], const uint8_t digest[DIGEST_BYTES]) {
    start(sponge, &prefix_h);
    kpqc_sponge_absorb(sponge, payload, PLANE_BYTES);
    kpqc_sponge_absorb(sponge, digest, DIGEST_BYTES);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, ss, SHARED_SECRET_BYTES);
    kpqc_sponge_squeeze(sponge, r, TERNARY_BYTES);
}

void start_pad(kpqc_sponge *sponge) {
    start(sponge, &prefix_g);
}

void hide(kpqc_sponge *sponge, uint8_t m[TERNARY_BYTES]) {
    uint8_t *second = m + PLANE_BYTES;
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, second, PLANE_BYTES);
    for (size_t i = 0; i < PLANE_BYTES; i += 4) {
        kpqc_store32(m + i, kpqc_load32(m + i) ^ kpqc_load32(second + i));
    }
    kpqc_sponge_squeeze(sponge, second, PLANE_BYTES);
}

uint32_t reveal(kpqc_sponge *sponge, uint8_t out[TERNARY_BYTES], const uint8_t m[TERNARY_BYTES]) {
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, out, TERNARY_BYTES);
    uint32_t impossible = 0;
    for (size_t i = 0; i < PLANE_BYTES; i += 4) {
        const uint32_t plus = kpqc_load32(m + i);
        const uint32_t minus = kpqc_load32(m + PLANE_BYTES + i);
        const uint32_t subtracted = kpqc_load32(out + PLANE_BYTES + i);
        // A coefficient plus the bit that was subtracted from it must be 0 or 1.
        impossible |= (plus & subtracted) | (minus & ~subtracted);
        kpqc_store32(out + i, kpqc_load32(out + i) ^ plus ^ minus ^ subtracted);
    }
    return impossible;
}
