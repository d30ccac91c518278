// What a scheme uses of the header of NIST's submission package.
#ifndef rng_h
#define rng_h

#include <stdio.h>

#include "nistseedexpander.h"
#include "randombytes.h"

#endif
