// The hashes that signer and verifier share. A challenge is a bitmap of its 0/1 coefficients.
#ifndef HAETAE_CHALLENGE_H
#define HAETAE_CHALLENGE_H

#include "poly.h"
#include "sha3.h"

// Only this much of the message's digest reaches the challenge.
#define DIGEST_BYTES 32

#define start_digest KPQC_NAME(start_digest)
#define absorb_levels KPQC_NAME(absorb_levels)
#define finish_challenge KPQC_NAME(finish_challenge)

// Leaves the digest ready to be squeezed. The context has at most 255 bytes.
void start_digest(kpqc_sponge *sponge, const uint8_t *pk, const uint8_t *ctx, size_t ctxlen,
                  const uint8_t *m, size_t mlen);

// Start a SHAKE256 sponge, absorb the levels of every row, and finish. The challenge is public.
void absorb_levels(kpqc_sponge *sponge, const poly *levels);
void finish_challenge(uint8_t challenge[BITMAP_BYTES], kpqc_sponge *sponge,
                      const uint8_t parity[BITMAP_BYTES], const uint8_t digest[DIGEST_BYTES]);

#endif
