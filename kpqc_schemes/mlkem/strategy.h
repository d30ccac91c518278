// What a memory strategy writes, besides family_dec. Neither function can fail.
#ifndef MLKEM_STRATEGY_H
#define MLKEM_STRATEGY_H

#include <stdint.h>

#include "namespace.h"

#define complete_keys KPQC_NAME(complete_keys)
#define encapsulate KPQC_NAME(encapsulate)

// In: `pk` has rho. `sk` has z, and sigma in the place of the digest.
void complete_keys(uint8_t *pk, uint8_t *sk);

// In: `ss` has the message, and `pk` is in range. It returns 0, so that its caller can jump to it
// and leave no frame on the stack.
int encapsulate(uint8_t *ct, uint8_t *ss, const uint8_t *pk);

#endif
