// Goppa decoding, with a fixed sequence of operations.
#ifndef PALOMA_DECODE_H
#define PALOMA_DECODE_H

#include <stdint.h>

#include "namespace.h"
#include "params.h"

#define paloma_decode KPQC_NAME(decode)

// Finds the T field elements at which an error with this public syndrome lies. Returns a mask of
// ones if the least error locator has degree T and as many roots; whether they are in the support
// is left to the caller. Otherwise the elements are arbitrary. The list is 4-aligned.
uint32_t paloma_decode(uint16_t elements[PALOMA_T], const uint8_t syndrome[PALOMA_COLUMN_BYTES],
                       const uint8_t *sk);

#endif
