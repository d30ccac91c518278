// The uses of SHA-3 that both strategies share.
#ifndef MLKEM_SYMMETRIC_H
#define MLKEM_SYMMETRIC_H

#include "namespace.h"
#include "params.h"
#include "sha3.h"

#define start_entry KPQC_NAME(start_entry)
#define start_noise KPQC_NAME(start_noise)
#define expand_key_seed KPQC_NAME(expand_key_seed)

// The two bytes that follow rho in the stream of an entry of A, the first in the low bits.
#define ENTRY_NONCE(row, column) ((uint32_t)((column) | (row) << 8))

// What follows the seed in the only block of a stream's input.
#define ENTRY_ENDING(nonce) ((nonce) | (uint32_t)KPQC_SHAKE_SUFFIX << 16)
#define NOISE_ENDING(nonce) ((uint32_t)(nonce) | KPQC_SHAKE_SUFFIX << 8)

// Readies a sponge to give the stream of an entry.
void start_entry(kpqc_sponge *sponge, const uint8_t rho[MLKEM_SEED_BYTES], uint32_t nonce);

// The same for the standard's PRF. The caller wipes the sponge.
void start_noise(kpqc_sponge *sponge, const uint8_t seed[MLKEM_SEED_BYTES], size_t nonce);

// Turns the seed d into rho, and into sigma in its own place.
void expand_key_seed(uint8_t rho[MLKEM_SEED_BYTES], uint8_t seed[MLKEM_SEED_BYTES]);

#endif
