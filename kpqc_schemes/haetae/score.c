// The key score: an estimate of the largest |c s|^2 over all challenges, from the secret's
// spectrum.
//
// Its fixed-point transform decides which keys are accepted, so every rounding is the scheme's:
// radix 2, decimation in time, each real product rounded by itself. The two innermost levels turn
// only by quarters, which is exact, so the frequencies of each residue mod 4 can be had separately.
#include "score.h"

#include "multiply.h"
#include "score_bound.h"
#include "secret.h"

#include "generated/score_tables.h"

// Returns a * b / 2^16, halves upwards, for |a| <= 2^16 and |b| < 2^29.
KPQC_INLINE int32_t multiply_rounded(int32_t a, int32_t b) {
#if defined(KPQC_SHORT_PRODUCTS)
    const uint32_t low = ((uint32_t)a & 0xFFFF) * ((uint32_t)b & 0xFFFF);
    return a * (b >> 16) + (a >> 16) * (b & 0xFFFF) + (int32_t)((low + (1 << 15)) >> 16);
#elif SIZE_MAX > UINT32_MAX
    return (int32_t)((kpqc_multiply_signed(a, b) + (1 << 15)) >> 16);
#else
    // Scaled factors make the result the high word.
    return (int32_t)((kpqc_multiply_signed(a * (1 << 14), b * 4) + (INT64_C(1) << 31)) >> 32);
#endif
}

// The twist by exp(-i pi n / 256) and the two exact levels, which turn quarter m of the polynomial
// by m * residue right angles.
KPQC_INLINE void fold(complex_fixed *out, const uint8_t *packed, unsigned bits, unsigned residue) {
    const int32_t *turned[4];
    KPQC_UNROLL
    for (size_t m = 0; m < 4; m++) {
        turned[m] = cosines + m * (SCORE_CLASS_SIZE + QUARTER_TURN * residue) % FULL_TURN;
    }
    for (size_t i = 0; i < SCORE_CLASS_SIZE; i++) {
        complex_fixed sum = {0, 0};
        KPQC_UNROLL
        for (size_t m = 0; m < 4; m++) {
            const uint32_t fields = secret_quad(packed + m * PACKED_BYTES(bits) / 4, bits, i / 4);
            const int32_t coefficient = secret_coefficient(fields, bits, i % 4);
            sum.re += coefficient * turned[m][i];
            sum.im += coefficient * turned[m][i + QUARTER_TURN];
        }
        out[i] = sum;
    }
}

KPQC_INLINE void butterfly(complex_fixed *even, complex_fixed *odd, complex_fixed twiddle) {
    const complex_fixed e = *even, o = *odd;
    const int32_t re = multiply_rounded(twiddle.re, o.re) - multiply_rounded(twiddle.im, o.im);
    const int32_t im = multiply_rounded(twiddle.re, o.im) + multiply_rounded(twiddle.im, o.re);
    *even = (complex_fixed){e.re + re, e.im + im};
    *odd = (complex_fixed){e.re - re, e.im - im};
}

// The parts of a result are below 2^26 in size.
KPQC_INLINE void transform(complex_fixed *spectrum, const uint8_t *packed, unsigned bits,
                           unsigned residue) {
    if (bits == S1_BITS) {
        fold(spectrum, packed, S1_BITS, residue);
    } else {
        fold(spectrum, packed, S2_BITS, residue);
    }
    for (size_t step = SCORE_CLASS_SIZE / 2; step > 0; step /= 2) {
        complex_fixed *at = spectrum;
        for (size_t block = 0; at < spectrum + SCORE_CLASS_SIZE; block++, at += step) {
            const size_t angle = 2 * step * residue + 8 * reversed_5_bits[block];
            const complex_fixed twiddle = {cosines[angle], cosines[angle + QUARTER_TURN]};
            for (const complex_fixed *end = at + step; at < end; at++) {
                butterfly(at, at + step, twiddle);
            }
        }
    }
}

KPQC_INLINE uint64_t square_rounded(int32_t x) {
    return (uint64_t)(kpqc_multiply_signed(x, x) + (1 << 15)) >> 16;
}

uint32_t PORTABLE(add_energies)(uint32_t energies[SCORE_CLASS_SIZE],
                                complex_fixed work[SCORE_CLASS_SIZE], const uint8_t *packed,
                                unsigned bits, unsigned residue) {
    transform(work, packed, bits, residue);
    uint32_t overflow = 0;
    for (size_t i = 0; i < SCORE_CLASS_SIZE; i++) {
        const uint64_t sum = energies[i] + square_rounded(work[i].re) + square_rounded(work[i].im);
        overflow |= (uint32_t)(sum >> 31);
        energies[i] = (uint32_t)sum & INT32_MAX;
    }
    return overflow;
}

KPQC_INLINE bool surely_exceeds(const uint32_t peaks[PEAKS], int32_t limit) {
    uint32_t exceeds = kpqc_ct_mask_negative(limit - least_score(peaks));
    // It is no for the secret that is kept, and the others are independent of that one.
    KPQC_DECLASSIFY(&exceeds, sizeof exceeds);
    return exceeds;
}

uint32_t PORTABLE(key_score)(const uint8_t *sk, int32_t limit) {
    complex_fixed spectrum[SCORE_CLASS_SIZE];
    uint32_t energies[SCORE_CLASS_SIZE] = {0};
    uint32_t peaks[PEAKS] = {0};
    uint32_t overflow = 0;
    for (unsigned residue = 0; residue < 4; residue++) {
        if (residue == 2 && surely_exceeds(peaks, limit)) {
            overflow = 1;
            break;
        }
        for (size_t index = 1; index < WIDTH; index++) {
            overflow |= add_energies(energies, spectrum, sk + secret_offset(index),
                                     secret_bits(index), residue);
        }
        for (size_t i = 0; i < SCORE_CLASS_SIZE; i++) {
            keep_peak(peaks, energies[i]);
        }
        kpqc_wipe(energies, sizeof energies); // which also starts the next sums
    }
    const uint32_t score = weigh_peaks(peaks, overflow);
    kpqc_wipe(spectrum, sizeof spectrum);
    kpqc_wipe(peaks, sizeof peaks);
    return score;
}
