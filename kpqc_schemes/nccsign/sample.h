// The hashes, and what is drawn from them.
#ifndef NCCSIGN_SAMPLE_H
#define NCCSIGN_SAMPLE_H

#include "params.h"
#include "sha3.h"

#define start_public_stream KPQC_NAME(start_public_stream)
#define start_secret_stream KPQC_NAME(start_secret_stream)
#define draw_secret KPQC_NAME(draw_secret)
#define draw_challenge KPQC_NAME(draw_challenge)

// In the ring, X^NEGATING_POWER is -1.
#define NEGATING_POWER (3 * HALF)

// A sum of powers of X. Each is below N, or for a negative term that and NEGATING_POWER.
typedef struct {
    uint16_t powers[TAU];
} challenge;

// Each leaves the sponge ready to squeeze. The public seed may be declassified or not.
void start_public_stream(kpqc_sponge *sponge, const uint8_t seed[SEED_BYTES]);
void start_secret_stream(kpqc_sponge *sponge, const uint8_t seed[LONG_SEED_BYTES], uint32_t number);

// Draws a polynomial with coefficients -1, 0 and 1, as the secret key holds it.
void draw_secret(uint8_t packed[PACKED_BYTES(SECRET_BITS)], const uint8_t seed[LONG_SEED_BYTES]);

// Works in the caller's sponge, to save stack.
void draw_challenge(challenge *c, const uint8_t seed[SEED_BYTES], kpqc_sponge *sponge);

#endif
