// Where the operations get their randomness. A draw that fails zeroes the outputs and returns
// false.
#ifndef SMAUGT_SEEDS_H
#define SMAUGT_SEEDS_H

#include <stdbool.h>
#include <stdint.h>

#include "compiler.h"
#include "namespace.h"
#include "params.h"

#define smaugt_draw_key_seeds KPQC_NAME(draw_key_seeds)
#define smaugt_take_key_seeds KPQC_NAME(take_key_seeds)
#define smaugt_draw_message KPQC_NAME(draw_message)

// Writes sigma, the seed of s and e, and puts rho in pk and d in sk.
KPQC_MUST_CHECK bool smaugt_draw_key_seeds(uint8_t sigma[SMAUGT_SEED_BYTES], uint8_t *pk,
                                           uint8_t *sk);

// The same from the bytes of its two draws.
void smaugt_take_key_seeds(uint8_t sigma[SMAUGT_SEED_BYTES], uint8_t *pk, uint8_t *sk,
                           const uint8_t *coins);

KPQC_MUST_CHECK bool smaugt_draw_message(uint8_t message[SMAUGT_MESSAGE_BYTES], uint8_t *ct,
                                         uint8_t *ss);

#endif
