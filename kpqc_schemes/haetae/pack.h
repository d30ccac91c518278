// Fields of 1 to 16 bits, least significant bit first. `count * bits` is a multiple of 16.
#ifndef HAETAE_PACK_H
#define HAETAE_PACK_H

#include "poly.h"

#define pack_fields KPQC_NAME(pack_fields)
#define unpack_fields KPQC_NAME(unpack_fields)

// Writes each value mod 2^bits.
void pack_fields(uint8_t *out, const int16_t *values, size_t count, unsigned bits);

// Gives each field as the bits of a uint16_t.
void unpack_fields(int16_t *values, const uint8_t *in, size_t count, unsigned bits);

#endif
