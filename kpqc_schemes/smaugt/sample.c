// The portable samplers: from SHAKE256 output to s, e and r.
#include "bytes.h"
#include "ct.h"
#include "distributions.h"
#include "kernels.h"

// ---- The secret s. Its stream is a 16-bit draw per coefficient, extra draws, and sign bits. ----

KPQC_INLINE bool is_discarded(uint32_t scaled_draw, uint32_t places) {
    bool discarded = KPQC_CT_BELOW(scaled_draw & 0xFFFF, excess[SMAUGT_N - places]);
    // The draw that is kept is uniform however many went before it, so this says nothing about s.
    KPQC_DECLASSIFY(&discarded, sizeof discarded);
    return discarded;
}

// The high bits of a group's 16 codes, set for minus. The signs are one bit of 16 bytes.
KPQC_INLINE uint32_t minus_bits(const uint8_t *signs, size_t group) {
    uint32_t plus = 0;
    KPQC_UNROLL
    for (size_t word = 0; word < 4; word++) {
        const uint32_t bits = kpqc_load32(signs + group / 8 * 16 + 4 * word) >> group % 8;
        // The product gathers the low bit of each byte in the top byte, two places apart.
        plus |= (bits & 0x01010101) * 0x02082080 >> 24 << 8 * word;
    }
    return ~plus & 0xAAAAAAAA;
}

bool PORTABLE(sample_secret)(uint8_t ternary[SMAUGT_TERNARY_BYTES],
                             const uint8_t stream[SMAUGT_SECRET_STREAM_BYTES]) {
    const uint8_t *extra = stream + 2 * SMAUGT_N;
    const uint8_t *const signs = extra + 2 * SMAUGT_EXTRA_DRAWS;
    uint32_t zeros = SMAUGT_N - SMAUGT_WEIGHT;
    uint32_t places = SMAUGT_N;
    for (size_t group = 0; group < SMAUGT_N / 16; group++) {
        uint32_t is_zero = 0; // in the high bit of each code
        KPQC_UNROLL
        for (size_t n = 0; n < 16; n++, places--, stream += 2) {
            // The coefficient is 0 with probability zeros / places, counting those still to come.
            uint32_t scaled_draw = kpqc_load16(stream) * places;
            while (__builtin_expect(is_discarded(scaled_draw, places), 0)) {
                if (extra == signs) {
                    return false;
                }
                scaled_draw = kpqc_load16(extra) * places;
                extra += 2;
            }
            const uint32_t below = kpqc_ct_barrier((scaled_draw >> 16) - zeros) >> 31;
            zeros -= below;
            is_zero = kpqc_ct_barrier(is_zero | below << (2 * n + 1));
        }
        kpqc_store32(ternary + 4 * group, is_zero >> 1 | (minus_bits(signs, group) & ~is_zero));
    }
    KPQC_ASSERT(zeros == 0);
    return true;
}

// ---- The error e, nearly Gaussian. Ten bytes are the bit planes of eight coefficients. ----

// Bit n of the result says whether the number in bit n of the planes reaches the threshold.
KPQC_INLINE uint32_t reaches(const uint8_t planes[MAGNITUDE_PLANES], uint32_t threshold) {
    uint32_t result = 0xFF;
    KPQC_UNROLL
    for (unsigned bit = 0; bit < MAGNITUDE_PLANES; bit++) {
        result = (threshold >> bit & 1) ? result & planes[bit] : result | planes[bit];
    }
    return result;
}

void PORTABLE(sample_error)(smaugt_coefficient poly[SMAUGT_N],
                            const uint8_t stream[SMAUGT_ERROR_STREAM_BYTES]) {
    for (size_t first = 0; first < SMAUGT_N; first += 8, stream += MAGNITUDE_PLANES + 1) {
        // The magnitude is the number of thresholds reached.
        const uint32_t high = reaches(stream, REACHES_TWO);
        const uint32_t low = reaches(stream, REACHES_ONE) ^ high ^ reaches(stream, REACHES_THREE);
        const uint32_t signs = stream[MAGNITUDE_PLANES];
        for (unsigned n = 0; n < 8; n++) {
            const uint32_t magnitude = (low >> n & 1) + 2 * (high >> n & 1);
            const uint32_t is_minus = kpqc_ct_barrier(0u - (signs >> n & 1));
            poly[first + n] = (uint16_t)((magnitude ^ is_minus) - is_minus);
        }
    }
}

// ---- The ephemeral secret r. Each field of the stream gives one coefficient. ----

// Moves the low two bits of eight fields together.
KPQC_INLINE uint32_t gather_codes(uint32_t fields) {
    KPQC_UNROLL
    for (unsigned run = 1; run < 8; run *= 2) { // codes that are already together
        uint32_t mask = 0;
        KPQC_UNROLL
        for (unsigned n = 0; n < 8; n += 2 * run) {
            // cppcheck-suppress shiftTooManyBits ; n is below 8
            mask |= ((1u << 2 * run) - 1) << SMAUGT_COIN_BITS * n;
        }
        fields = (fields & mask) | (fields >> (SMAUGT_COIN_BITS - 2) * run & mask << 2 * run);
    }
    return fields;
}

void PORTABLE(sample_ephemeral)(uint8_t ternary[SMAUGT_TERNARY_BYTES],
                                const uint8_t stream[SMAUGT_EPHEMERAL_STREAM_BYTES]) {
    for (size_t group = 0; group < SMAUGT_N / 8; group++) {
        uint32_t fields = 0;
        for (unsigned byte = 0; byte < SMAUGT_COIN_BITS; byte++) {
            fields |= (uint32_t)*stream++ << 8 * byte;
        }
        kpqc_store16(ternary + 2 * group,
                     (uint16_t)gather_codes((uint32_t)ephemeral_codes(fields)));
    }
}
