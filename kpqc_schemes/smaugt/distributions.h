// What the portable and the vector samplers share.
#ifndef SMAUGT_DISTRIBUTIONS_H
#define SMAUGT_DISTRIBUTIONS_H

#include "poly.h"

// The secret s. Coefficient n has m = 256 - n places left, and entry n is 2^16 mod m: that many
// draws are discarded to leave a multiple of m.
#define EXCESS_4(m) 65536 % (m), 65536 % (-1 + (m)), 65536 % (-2 + (m)), 65536 % (-3 + (m))
#define EXCESS_16(m) EXCESS_4(m), EXCESS_4(-4 + (m)), EXCESS_4(-8 + (m)), EXCESS_4(-12 + (m))
#define EXCESS_64(m) EXCESS_16(m), EXCESS_16(-16 + (m)), EXCESS_16(-32 + (m)), EXCESS_16(-48 + (m))
static const uint8_t excess[SMAUGT_N] = {EXCESS_64(256), EXCESS_64(192), EXCESS_64(128),
                                         EXCESS_64(64)};

// The error e. Its magnitude is the number of these thresholds that a draw of nine bits reaches.
#define MAGNITUDE_PLANES 9 // the tenth plane holds the signs
#define REACHES_ONE 191
#define REACHES_TWO 438
#define REACHES_THREE 505

// The ephemeral secret r. This is the lowest bit of each of 16 fields.
#define FIELD_ONES ((UINT64_MAX >> (64 - 16 * SMAUGT_COIN_BITS)) / ((1 << SMAUGT_COIN_BITS) - 1))

// Replaces each of up to 16 fields with its code. The top bit of a field is the sign.
KPQC_INLINE uint64_t ephemeral_codes(uint64_t f) {
#if SMAUGT_COIN_BITS == 2
    const uint64_t nonzero = (f ^ f >> 1) & FIELD_ONES;
#elif SMAUGT_COIN_BITS == 3
    const uint64_t nonzero = f & f >> 1 & FIELD_ONES;
#else
    const uint64_t nonzero = (f | f >> 1) & f >> 2 & FIELD_ONES;
#endif
    return (nonzero ^ FIELD_ONES) | (nonzero << 1 & f >> (SMAUGT_COIN_BITS - 2));
}

#endif
