#include "challenge.h"

#include <string.h>

#include "ct.h"
#include "family_api.h"
#include "pack.h"

#define LEVEL_BITS (LEVELS <= 256 ? 8 : 9)
#define LEVEL_CHUNK 64

KPQC_INLINE void start_message(kpqc_sponge *sponge, const uint8_t *pk, const uint8_t *ctx,
                               size_t ctxlen) {
    const uint8_t length = (uint8_t)ctxlen;
    kpqc_shake256_init(sponge);
    kpqc_sponge_absorb(sponge, pk, CRYPTO_PUBLICKEYBYTES);
    kpqc_sponge_absorb(sponge, &length, 1);
    kpqc_sponge_absorb(sponge, ctx, ctxlen);
}

void start_digest(kpqc_sponge *sponge, const uint8_t *pk, const uint8_t *ctx, size_t ctxlen,
                  const uint8_t *m, size_t mlen) {
    start_message(sponge, pk, ctx, ctxlen);
    kpqc_sponge_absorb(sponge, m, mlen);
    kpqc_sponge_finish(sponge);
}

void family_start_verifying(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen,
                            const uint8_t *pk) {
    start_message(hash, pk, ctx, ctxlen);
}

void family_start_signing(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    start_message(hash, sk, ctx, ctxlen); // it begins with the public key
}

void absorb_levels(kpqc_sponge *sponge, const poly *levels) {
    uint8_t packed[LEVEL_CHUNK / 8 * LEVEL_BITS];
    for (size_t first = 0; first < N; first += LEVEL_CHUNK) {
        pack_fields(packed, levels->at + first, LEVEL_CHUNK, LEVEL_BITS);
        kpqc_sponge_absorb(sponge, packed, sizeof packed);
    }
    kpqc_wipe(packed, sizeof packed);
    // A row has room for 9 bits a level in every set, and the rest of it is zero.
    kpqc_sponge_absorb(sponge, packed, PACKED_BYTES(9 - LEVEL_BITS));
}

// The output of the hash hides the commitment, in a rejected attempt too.
KPQC_INLINE void squeeze_public(kpqc_sponge *sponge, uint8_t *out, size_t length) {
    kpqc_sponge_squeeze(sponge, out, length);
    KPQC_DECLASSIFY(out, length);
}

#if TAU < N / 2
// A shuffle that places exactly TAU ones.
static void draw_challenge(uint8_t *challenge, kpqc_sponge *sponge) {
    memset(challenge, 0, BITMAP_BYTES);
    for (size_t last = N - TAU; last < N;) {
        uint8_t draws[8];
        squeeze_public(sponge, draws, sizeof draws);
        for (size_t i = 0; i < sizeof draws && last < N; i++) {
            if (draws[i] <= last) {
                const size_t place = bitmap_get(challenge, draws[i]) ? last : draws[i];
                challenge[place / 8] |= (uint8_t)(1u << (place % 8));
                last++;
            }
        }
    }
}
#else
// Of a random bitmap and its complement, the lighter; at equal weight, the one that starts with 0.
static void draw_challenge(uint8_t *challenge, kpqc_sponge *sponge) {
    squeeze_public(sponge, challenge, BITMAP_BYTES);
    size_t weight = 0;
    for (size_t i = 0; i < N; i++) {
        weight += bitmap_get(challenge, i);
    }
    if (2 * weight + bitmap_get(challenge, 0) > N) {
        for (size_t i = 0; i < BITMAP_BYTES; i++) {
            challenge[i] ^= 0xFF;
        }
    }
}
#endif

void finish_challenge(uint8_t challenge[BITMAP_BYTES], kpqc_sponge *sponge,
                      const uint8_t parity[BITMAP_BYTES], const uint8_t digest[DIGEST_BYTES]) {
    kpqc_sponge_absorb(sponge, parity, BITMAP_BYTES);
    kpqc_sponge_absorb(sponge, digest, DIGEST_BYTES);
    kpqc_sponge_finish(sponge);
    draw_challenge(challenge, sponge);
}
