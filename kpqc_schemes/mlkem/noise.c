// The centred binomial distribution, eight coefficients to a word. Each nibble holds a coefficient
// plus eta, which takes three bits.
//
// Packed noise has three words for each eight places of a quarter: those of quarters 1, 2 and 3.
// The top bits of their nibbles hold the three bits of quarter 0. The nibbles are in bit-reversed
// order, so that a shift and a mask give two neighbours in the halves of a word.
#include "noise.h"

#include "bytes.h"
#include "ct.h"
#include "field.h"
#include "roots.h"

#define NIBBLES(x) (0x11111111u * (x))
#define HALVES(x) (0x00010001u * (x))

typedef uint32_t two_values __attribute__((may_alias));

// For eta = 2, in their natural order.
KPQC_INLINE uint32_t eight_of_eta2(const uint8_t *stream) {
    const uint32_t bits = kpqc_load32(stream);
    const uint32_t sums = bits - (bits >> 1 & NIBBLES(5));
    return (sums & NIBBLES(3)) + NIBBLES(2) - (sums >> 2 & NIBBLES(3));
}

#if MLKEM_ETA1 == 2

KPQC_INLINE uint32_t eight_reversed(const uint8_t *stream) {
    const uint32_t word = eight_of_eta2(stream);
    const uint32_t exchanged = (word ^ word >> 12) & 0xF0F0;
    return word ^ exchanged ^ exchanged << 12;
}

#else

// From the low 24 bits, into the even nibbles.
KPQC_INLINE uint32_t four_reversed(uint32_t bits) {
    const uint32_t sums = (bits & 0x249249) + (bits >> 1 & 0x249249) + (bits >> 2 & 0x249249);
    const uint32_t four = (sums & 0x1C71C7) + 0x0C30C3 - (sums >> 3 & 0x1C71C7);
    return (four & 0x7) | (four >> 4 & 0x700) | (four << 10 & 0x70000) | (four << 6 & 0x7000000);
}

KPQC_INLINE uint32_t eight_reversed(const uint8_t *stream) {
    return four_reversed(kpqc_load32(stream)) | four_reversed(kpqc_load32(stream + 2) >> 8) << 4;
}

#endif

void pack_noise(uint8_t packed[PACKED_NOISE_BYTES],
                const uint8_t stream[MLKEM_NOISE_STREAM_BYTES]) {
    KPQC_ROLLED
    for (size_t place = 0; place < QUARTER; place += 8, stream += 2 * MLKEM_ETA1) {
        const uint32_t first = eight_reversed(stream);
        KPQC_UNROLL
        for (size_t i = 1; i < 4; i++, packed += 4) {
            const uint32_t own = eight_reversed(stream + i * (MLKEM_NOISE_STREAM_BYTES / 4));
            kpqc_store32(packed, own | (first << i & NIBBLES(8)));
        }
    }
}

// The weighted sums need no reduction. 3q keeps them positive, so that no half borrows.
void PORTABLE(fold_quarter)(int16_t values[QUARTER], const uint8_t packed[PACKED_NOISE_BYTES],
                            size_t index) {
    const uint32_t w1 = (uint32_t)fold_weights[index][0], w2 = (uint32_t)fold_weights[index][1],
                   w3 = (uint32_t)fold_weights[index][2];
    const uint32_t offset = HALVES(3 * Q - MLKEM_ETA1 * (1 + w1 + w2 + w3));
    const uint32_t mask = HALVES(7);
    two_values *out = (two_values *)values;
    KPQC_ROLLED
    for (const uint8_t *in = packed; in < packed + PACKED_NOISE_BYTES; in += 12) {
        const uint32_t y1 = kpqc_load32(in), y2 = kpqc_load32(in + 4), y3 = kpqc_load32(in + 8);
        const uint32_t y0 =
            (y1 & NIBBLES(8)) >> 1 | (y2 & NIBBLES(8)) >> 2 | (y3 & NIBBLES(8)) >> 3;
        KPQC_UNROLL
        for (unsigned pair = 0; pair < 4; pair++) {
            const unsigned shift = pair % 2 * 8 + pair / 2 * 4;
            *out++ = offset + (y0 >> shift & mask) + (y1 >> shift & mask) * w1 +
                     (y2 >> shift & mask) * w2 + (y3 >> shift & mask) * w3;
        }
    }
    assert_bound(values, QUARTER, FOLD_BOUND);
}

void PORTABLE(fold_poly)(poly *p, const uint8_t packed[PACKED_NOISE_BYTES]) {
    for (size_t i = 0; i < 4; i++) {
        fold_quarter(p->values + i * QUARTER, packed, i);
    }
}

void transform_noise(poly *p, const uint8_t packed[PACKED_NOISE_BYTES]) {
    fold_poly(p, packed);
    for (size_t i = 0; i < 4; i++) {
        split_quarter(p->values + i * QUARTER, i);
    }
}

void PORTABLE(sample_transformed)(poly *p, const uint8_t stream[MLKEM_NOISE_STREAM_BYTES]) {
    _Alignas(4) uint8_t packed[PACKED_NOISE_BYTES];
    pack_noise(packed, stream);
    transform_noise(p, packed);
    kpqc_wipe(packed, sizeof packed);
}

void PORTABLE(add_error)(poly *p, const uint8_t stream[MLKEM_ERROR_STREAM_BYTES]) {
    assert_bound(p->values, MLKEM_N, Q);
    for (size_t first = 0; first < MLKEM_N; first += 8, stream += 4) {
        const uint32_t word = eight_of_eta2(stream);
        KPQC_UNROLL
        for (unsigned i = 0; i < 8; i++) {
            p->values[first + i] += (int16_t)((int32_t)(word >> 4 * i & 7) - MLKEM_ETA2);
        }
    }
}
