// The steps of NTRU+ that hash. The caller lends the sponge, so that it can share its space with
// other things, and wipes it.
#ifndef NTRUPLUS_SYMMETRIC_H
#define NTRUPLUS_SYMMETRIC_H

#include <stdint.h>

#include "coins.h"
#include "compiler.h"
#include "namespace.h"
#include "params.h"
#include "sha3.h"

#define draw_ternary KPQC_NAME(draw_ternary)
#define derive_ternary KPQC_NAME(derive_ternary)
#define draw_two_ternaries KPQC_NAME(draw_two_ternaries)
#define hash_public_key KPQC_NAME(hash_public_key)
#define derive KPQC_NAME(derive)
#define start_pad KPQC_NAME(start_pad)
#define hide KPQC_NAME(hide)
#define reveal KPQC_NAME(reveal)

// The first byte of each hash's input.
#define PREFIX_F 0
#define PREFIX_G 1
#ifdef NTRUPLUS_PKE
#define PREFIX_H 3
#else
#define PREFIX_H 2
#endif

KPQC_INLINE void start_hash(kpqc_sponge *sponge, const uint8_t *prefix) {
    kpqc_shake256_init(sponge);
    kpqc_sponge_absorb(sponge, prefix, 1);
}

// Expands a fresh seed. Returns non-zero if kpqc_randombytes fails.
KPQC_MUST_CHECK int draw_ternary(kpqc_sponge *sponge, uint8_t ternary[TERNARY_BYTES]);

// The same with the next draw of the coins.
void derive_ternary(uint8_t ternary[TERNARY_BYTES], kpqc_coins *coins);

// draw_ternary twice over. A back end that has it defines DRAWS_TWO_TERNARIES.
KPQC_MUST_CHECK int draw_two_ternaries(uint8_t first[TERNARY_BYTES], uint8_t second[TERNARY_BYTES]);

// The hash F, from the version's key_digest.c. Its state is never on the caller's frame.
void hash_public_key(uint8_t digest[DIGEST_BYTES], const uint8_t pk[POLY_BYTES]);

// The hash H: the blinding polynomial r, and the secret that the payload conveys. `r` may
// overlap the inputs.
void derive(kpqc_sponge *sponge, uint8_t secret[SECRET_BYTES], uint8_t r[TERNARY_BYTES],
            const uint8_t payload[PLANE_BYTES], const uint8_t digest[DIGEST_BYTES]);

// Starts the hash G, which gives the pad. Absorb the packed r, and then call hide() or reveal().
void start_pad(kpqc_sponge *sponge);

// Turns the payload, in the first plane of `m`, into the polynomial m: the pad, with the payload
// XORed into its first plane.
void hide(kpqc_sponge *sponge, uint8_t m[TERNARY_BYTES]);

// Undoes hide(), leaving the payload in the first plane of `out`. No coefficient of m has both of
// its bits set. Returns non-zero if no payload gives m; that is a secret.
KPQC_MUST_CHECK uint32_t reveal(kpqc_sponge *sponge, uint8_t out[TERNARY_BYTES],
                                const uint8_t m[TERNARY_BYTES]);

#endif
