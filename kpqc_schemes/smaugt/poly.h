// The forms that a polynomial takes outside a transform.
//
//   Working  256 smaugt_coefficient. Every modulus divides 2^11, so they wrap freely and their top
//            five bits mean nothing.
//   Packed   One little-endian bit string, coefficient n in bits w n to w n + w - 1.
//   Ternary  Packed at two bits, with code c for the coefficient 1 - c. Only a damaged secret key
//            holds code 3, which counts as -2.
#ifndef SMAUGT_POLY_H
#define SMAUGT_POLY_H

#include <stdint.h>

#include "compiler.h"
#include "params.h"

// It may alias, because streaming key generation keeps its polynomial in the caller's bytes.
typedef uint16_t smaugt_coefficient __attribute__((may_alias));

// Eight fields of at most 11 bits fill `bits` bytes. Give a constant width: the loops then fold
// into shifts.
KPQC_INLINE void smaugt_unpack8(smaugt_coefficient out[8], const uint8_t *in, unsigned bits) {
    uint32_t held = 0;
    unsigned count = 0;
    KPQC_UNROLL
    for (unsigned n = 0; n < 8; n++) {
        if (count + 8 < bits) {
            held |= (uint32_t)*in++ << count;
            count += 8;
        }
        if (count < bits) {
            held |= (uint32_t)*in++ << count;
            count += 8;
        }
        out[n] = (uint16_t)(held & ((1u << bits) - 1));
        held >>= bits;
        count -= bits;
    }
}

// Packs bits `dropped` to `dropped + bits - 1` of each coefficient plus half a step. No byte is
// written before the coefficient that it may share memory with is read.
KPQC_INLINE void smaugt_round_pack8(uint8_t *out, const smaugt_coefficient in[8], unsigned bits,
                                    unsigned dropped) {
    uint32_t held = 0;
    unsigned count = 0;
    KPQC_UNROLL
    for (unsigned n = 0; n < 8; n++) {
        const uint32_t rounded = (in[n] + (1u << dropped >> 1)) >> dropped;
        held |= (rounded & ((1u << bits) - 1)) << count;
        count += bits;
        if (count >= 16) {
            *out++ = (uint8_t)held;
            held >>= 8;
            count -= 8;
        }
        if (count >= 8) {
            *out++ = (uint8_t)held;
            held >>= 8;
            count -= 8;
        }
    }
}

KPQC_INLINE void smaugt_negate(smaugt_coefficient poly[SMAUGT_N]) {
    for (unsigned n = 0; n < SMAUGT_N; n++) {
        poly[n] = (uint16_t)-poly[n];
    }
}

#endif
