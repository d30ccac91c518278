// The secret vector s = (1, s1, s2). An index counts its polynomials: 0 is the constant, which is
// not stored, s1 starts at 1, and s2 at COLUMNS.
//
// A field of 2 or 3 bits holds bits - 1 - coefficient. Key generation makes coefficients in -2..2;
// a damaged key can have -5..2.
#ifndef HAETAE_SECRET_H
#define HAETAE_SECRET_H

#include "bytes.h"
#include "poly.h"

#define draw_ternary KPQC_NAME(draw_ternary)
#define store_secret KPQC_NAME(store_secret)
#define load_secret KPQC_NAME(load_secret)

// Coefficients in -1..1 from one numbered stream.
void draw_ternary(poly *secret, const uint8_t seed[LONG_SEED_BYTES], unsigned number);

// Both take an index from 1 to WIDTH - 1. Each coefficient that is stored must have a field.
void store_secret(uint8_t *sk, size_t index, const poly *secret);
void load_secret(poly *secret, const uint8_t *sk, size_t index);

KPQC_INLINE unsigned secret_bits(size_t index) {
    return index >= COLUMNS && ROUNDED_KEY ? S2_BITS : S1_BITS;
}

KPQC_INLINE size_t secret_offset(size_t index) {
    return index < COLUMNS ? SK_S1 + (index - 1) * PACKED_BYTES(S1_BITS)
                           : SK_S2 + (index - COLUMNS) * PACKED_BYTES(S2_BITS);
}

// Returns the fields of coefficients 4 * quad to 4 * quad + 3 in its low bits.
KPQC_INLINE uint32_t secret_quad(const uint8_t *packed, unsigned bits, size_t quad) {
    return bits == 2 ? packed[quad]
                     : (uint32_t)kpqc_load16(packed + 3 * quad / 2) >> (quad % 2 * 4);
}

// Converts a coefficient to its field, or back.
KPQC_INLINE int32_t secret_flip(int32_t value, unsigned bits) {
    return (int32_t)bits - 1 - value;
}

// Returns the coefficient whose field is at `place` in `fields`.
KPQC_INLINE int32_t secret_coefficient(uint32_t fields, unsigned bits, size_t place) {
    return secret_flip((int32_t)((fields >> (bits * place)) & ((1u << bits) - 1)), bits);
}

#endif
