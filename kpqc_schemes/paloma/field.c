#include "field.h"

#include "kernels.h"

const paloma_slice paloma_zero = {.part = {{0}}};

// Takes 25 bits to 19, and then to 13.
KPQC_INLINE uint32_t reduce(uint32_t product) {
    for (unsigned round = 0; round < 2; round++) {
        const uint32_t high = product >> PALOMA_FIELD_BITS;
        product = (product & (PALOMA_FIELD_SIZE - 1)) ^ high ^ high << 5 ^ high << 6 ^ high << 7;
    }
    return product;
}

// Integer products of every third bit: at most 5 ones meet in a place, so no carry reaches the
// next place that counts.
KPQC_INLINE uint32_t multiply(uint32_t a, uint32_t b) {
    const uint32_t thirds = 0x09249249;
    uint32_t product = 0;
    KPQC_UNROLL
    for (unsigned place = 0; place < 3; place++) {
        uint32_t sum = 0;
        KPQC_UNROLL
        for (unsigned i = 0; i < 3; i++) {
            sum ^= (a & thirds << i) * (b & thirds << (place + 3 - i) % 3);
        }
        product |= sum & thirds << place;
    }
    return reduce(product);
}

// a^(2^count). The cross terms of a square cancel.
KPQC_INLINE uint32_t square(uint32_t a, unsigned count) {
    const uint32_t thirds = 0x09249249;
    for (; count > 0; count--) {
        const uint32_t a0 = a & thirds, a1 = a & thirds << 1, a2 = a & thirds << 2;
        a = reduce((a0 * a0 & thirds) | (a1 * a1 & thirds << 2) | (a2 * a2 & thirds << 1));
    }
    return a;
}

KPQC_NOINLINE uint32_t paloma_multiply(uint32_t a, uint32_t b) {
    KPQC_ASSERT((a | b) < PALOMA_FIELD_SIZE);
    return multiply(a, b);
}

// a^(2^13 - 2). The exponent of ones_k is k ones in binary.
uint32_t paloma_invert(uint32_t a) {
    const uint32_t ones_2 = paloma_multiply(square(a, 1), a);
    const uint32_t ones_3 = paloma_multiply(square(ones_2, 1), a);
    const uint32_t ones_6 = paloma_multiply(square(ones_3, 3), ones_3);
    return square(paloma_multiply(square(ones_6, 6), ones_6), 1);
}

void paloma_set_lanes(paloma_slice *slices, size_t part, const uint16_t elements[32]) {
    for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
        uint32_t lanes = 0;
        for (unsigned l = 0; l < 32; l++) {
            lanes |= (uint32_t)(elements[l] >> b & 1) << l;
        }
        slices[part / PALOMA_PARTS].part[b][part % PALOMA_PARTS] = lanes;
    }
}

void paloma_evaluate(paloma_slice *values, const paloma_slice *points, uint32_t leading,
                     const uint8_t coefficients[2 * PALOMA_T]) {
    paloma_slice coefficient;
    paloma_broadcast(values, leading);
    for (size_t i = PALOMA_T; i-- > 0;) {
        paloma_broadcast(&coefficient, paloma_stored_element(coefficients, i));
        paloma_multiply_add(values, values, points, &coefficient);
    }
    kpqc_wipe(&coefficient, sizeof coefficient);
}
