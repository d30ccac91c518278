// The one function that a program must supply to use a scheme.
#ifndef KPQC_RANDOMBYTES_H
#define KPQC_RANDOMBYTES_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"

// Fills `out` with secret random bytes. Returns 0, or non-zero when it cannot.
KPQC_MUST_CHECK int kpqc_randombytes(uint8_t *out, size_t length);

#endif
