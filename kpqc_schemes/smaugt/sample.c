// The portable samplers: from SHAKE256 output to s, e and r.
#include "bytes.h"
#include "ct.h"
#include "kernels.h"

// ---- The secret s. Its stream is a 16-bit draw per coefficient, spare draws, and sign bits. ----

// Entry m - 1 is 2^16 mod m: that many draws are discarded to leave a multiple of m.
#define EXCESS_4(m) 65536 % (m), 65536 % ((m) + 1), 65536 % ((m) + 2), 65536 % ((m) + 3)
#define EXCESS_16(m) EXCESS_4(m), EXCESS_4((m) + 4), EXCESS_4((m) + 8), EXCESS_4((m) + 12)
#define EXCESS_64(m) EXCESS_16(m), EXCESS_16((m) + 16), EXCESS_16((m) + 32), EXCESS_16((m) + 48)
static const uint8_t excess[SMAUGT_N] = {EXCESS_64(1), EXCESS_64(65), EXCESS_64(129),
                                         EXCESS_64(193)};

KPQC_INLINE bool is_discarded(uint32_t scaled_draw, uint32_t places) {
    uint32_t discarded =
        kpqc_ct_mask_negative((int32_t)(scaled_draw & 0xFFFF) - excess[places - 1]);
    // The draw that is kept is uniform however many went before it, so this says nothing about s.
    KPQC_DECLASSIFY(&discarded, sizeof discarded);
    return discarded != 0;
}

bool KPQC_NAME(sample_secret_portable)(uint8_t ternary[SMAUGT_TERNARY_BYTES],
                                       const uint8_t stream[SMAUGT_SECRET_STREAM_BYTES]) {
    const uint8_t *spare = stream + 2 * SMAUGT_N;
    const uint8_t *const signs = spare + 2 * SMAUGT_SPARE_DRAWS;
    uint32_t zeros = SMAUGT_N - SMAUGT_WEIGHT;
    uint32_t codes = 0;
    for (uint32_t n = 0; n < SMAUGT_N; n++) {
        // The coefficient is 0 with probability zeros / places, counting those still to come.
        const uint32_t places = SMAUGT_N - n;
        uint32_t scaled_draw = kpqc_load16(stream + 2 * n) * places;
        while (is_discarded(scaled_draw, places)) {
            if (spare == signs) {
                return false;
            }
            scaled_draw = kpqc_load16(spare) * places;
            spare += 2;
        }
        const uint32_t is_zero = kpqc_ct_mask_negative((int32_t)((scaled_draw >> 16) - zeros));
        zeros += is_zero;

        const uint32_t is_minus = ~(uint32_t)signs[n / 128 * 16 + n % 16] >> (n / 16 % 8) & 1;
        codes = codes >> 2 | kpqc_ct_select(is_zero, 1, 2 * is_minus) << 6;
        ternary[n / 4] = (uint8_t)codes; // the fourth write to a byte completes it
    }
    KPQC_ASSERT(zeros == 0);
    return true;
}

// ---- The error e, nearly Gaussian. Ten bytes are the bit planes of eight coefficients. ----

#define MAGNITUDE_PLANES 9 // the tenth plane holds the signs

// Bit n of the result says whether the number in bit n of the planes reaches the threshold.
KPQC_INLINE uint32_t reaches(const uint8_t planes[MAGNITUDE_PLANES], uint32_t threshold) {
    uint32_t result = 0xFF;
    KPQC_UNROLL
    for (unsigned bit = 0; bit < MAGNITUDE_PLANES; bit++) {
        result = (threshold >> bit & 1) ? result & planes[bit] : result | planes[bit];
    }
    return result;
}

void KPQC_NAME(sample_error_portable)(smaugt_coefficient poly[SMAUGT_N],
                                      const uint8_t stream[SMAUGT_ERROR_STREAM_BYTES]) {
    for (size_t first = 0; first < SMAUGT_N; first += 8, stream += MAGNITUDE_PLANES + 1) {
        // The magnitude is the number of thresholds reached.
        const uint32_t high = reaches(stream, 438);
        const uint32_t low = reaches(stream, 191) ^ high ^ reaches(stream, 505);
        const uint32_t signs = stream[MAGNITUDE_PLANES];
        for (unsigned n = 0; n < 8; n++) {
            const uint32_t magnitude = (low >> n & 1) + 2 * (high >> n & 1);
            const uint32_t is_minus = kpqc_ct_barrier(0u - (signs >> n & 1));
            poly[first + n] = (uint16_t)((magnitude ^ is_minus) - is_minus);
        }
    }
}

// ---- The ephemeral secret r. Each field of the stream gives one coefficient. ----

// The code for each value of a field, two bits apiece: a table that is read by shifting.
#define ALL_ZERO 0x55555555u
#define ONE_AT(field) (1u << 2 * (field))
#if SMAUGT_COIN_BITS == 2
#define PLUS ONE_AT(1)
#define MINUS ONE_AT(2)
#elif SMAUGT_COIN_BITS == 3
#define PLUS ONE_AT(3)
#define MINUS ONE_AT(7)
#else
#define PLUS (ONE_AT(5) + ONE_AT(6) + ONE_AT(7))
#define MINUS (ONE_AT(13) + ONE_AT(14) + ONE_AT(15))
#endif
#define EPHEMERAL_CODES (ALL_ZERO - PLUS + MINUS)

void KPQC_NAME(sample_ephemeral_portable)(uint8_t ternary[SMAUGT_TERNARY_BYTES],
                                          const uint8_t stream[SMAUGT_EPHEMERAL_STREAM_BYTES]) {
    for (size_t group = 0; group < SMAUGT_N / 8; group++) {
        uint32_t fields = 0;
        for (unsigned byte = 0; byte < SMAUGT_COIN_BITS; byte++) {
            fields |= (uint32_t)*stream++ << 8 * byte;
        }
        uint32_t codes = 0;
        for (unsigned n = 0; n < 8; n++) {
            const uint32_t field = fields >> SMAUGT_COIN_BITS * n & ((1u << SMAUGT_COIN_BITS) - 1);
            codes |= (EPHEMERAL_CODES >> kpqc_ct_barrier(2 * field) & 3) << 2 * n;
        }
        kpqc_store16(ternary + 2 * group, (uint16_t)codes);
    }
}
