// The step of signing that has two versions, fast/sign_whole.c and streaming/sign_halves.c.
#ifndef MQSIGN_SIGN_H
#define MQSIGN_SIGN_H

#include "kernels.h"

#define find_oil KPQC_NAME(find_oil)

// Column a of R is the sum of x[i] * B[i][a]. If R is accepted, this replaces t by the u with
// Ru = t. The verdict is public.
bool find_oil(uint8_t t[O], const factor x[V], const uint8_t *b);

#endif
