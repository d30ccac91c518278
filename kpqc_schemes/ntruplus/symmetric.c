#include "symmetric.h"

#include <string.h>

#include "bytes.h"
#include "format.h"
#include "randombytes.h"

static const uint8_t prefix_g = PREFIX_G, prefix_h = PREFIX_H;

KPQC_INLINE void squeeze_ternary(kpqc_sponge *sponge, uint8_t ternary[TERNARY_BYTES]) {
    kpqc_sponge_squeeze(sponge, ternary, TERNARY_BYTES);
    to_coefficient_order(ternary);
    to_coefficient_order(ternary + PLANE_BYTES);
}

KPQC_INLINE void expand_seed(kpqc_sponge *sponge, uint8_t ternary[TERNARY_BYTES]) {
    const uint8_t *seed = ternary;
    kpqc_shake256_init(sponge);
    kpqc_sponge_absorb(sponge, seed, SEED_BYTES);
    kpqc_sponge_finish(sponge);
    squeeze_ternary(sponge, ternary);
}

int draw_ternary(kpqc_sponge *sponge, uint8_t ternary[TERNARY_BYTES]) {
    if (kpqc_randombytes(ternary, SEED_BYTES) != 0) {
        return 1;
    }
    expand_seed(sponge, ternary);
    return 0;
}

void derive_ternary(uint8_t ternary[TERNARY_BYTES], kpqc_coins *coins) {
    kpqc_sponge sponge;
    kpqc_draw_coins(ternary, SEED_BYTES, coins);
    expand_seed(&sponge, ternary);
    kpqc_wipe(&sponge, sizeof sponge);
}

void derive(kpqc_sponge *sponge, uint8_t secret[SECRET_BYTES], uint8_t r[TERNARY_BYTES],
            const uint8_t payload[PLANE_BYTES], const uint8_t digest[DIGEST_BYTES]) {
    start_hash(sponge, &prefix_h);
    kpqc_sponge_absorb(sponge, payload, PLANE_BYTES);
    kpqc_sponge_absorb(sponge, digest, DIGEST_BYTES);
    kpqc_sponge_finish(sponge);
#ifdef NTRUPLUS_PKE
    memcpy(secret, payload, SECRET_BYTES);
#else
    kpqc_sponge_squeeze(sponge, secret, SECRET_BYTES);
#endif
    squeeze_ternary(sponge, r);
}

void start_pad(kpqc_sponge *sponge) {
    start_hash(sponge, &prefix_g);
}

void hide(kpqc_sponge *sponge, uint8_t m[TERNARY_BYTES]) {
    uint8_t *second = m + PLANE_BYTES;
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, second, PLANE_BYTES);
    for (size_t i = 0; i < PLANE_BYTES; i += 4) {
        kpqc_store32(m + i, kpqc_load32(m + i) ^ kpqc_load32(second + i));
    }
    kpqc_sponge_squeeze(sponge, second, PLANE_BYTES);
    to_coefficient_order(m);
    to_coefficient_order(second);
}

uint32_t reveal(kpqc_sponge *sponge, uint8_t out[TERNARY_BYTES], const uint8_t m[TERNARY_BYTES]) {
    kpqc_sponge_finish(sponge);
    squeeze_ternary(sponge, out);
    uint32_t impossible = 0;
    for (size_t i = 0; i < PLANE_BYTES; i += 4) {
        const uint32_t plus = kpqc_load32(m + i);
        const uint32_t minus = kpqc_load32(m + PLANE_BYTES + i);
        const uint32_t subtracted = kpqc_load32(out + PLANE_BYTES + i);
        // A coefficient plus the bit that was subtracted from it must be 0 or 1.
        impossible |= (plus & subtracted) | (minus & ~subtracted);
        kpqc_store32(out + i, kpqc_load32(out + i) ^ plus ^ minus ^ subtracted);
    }
    to_string_order(out);
    return impossible;
}
