#include "fast/slices.h"

#include <stdbool.h>

// Exchanges the bits of words[i + distance] under the mask with those of words[i] `distance` above.
KPQC_INLINE void exchange(uint32_t words[8], unsigned distance, uint32_t mask) {
    KPQC_UNROLL
    for (size_t i = 0; i < 8; i++) {
        if ((i & distance) == 0) {
            const uint32_t difference = (words[i] >> distance ^ words[i + distance]) & mask;
            words[i + distance] ^= difference;
            words[i] = (uint32_t)gf_settle(words[i] ^ difference << distance);
        }
    }
}

// Transposes four squares of 8 by 8 bits, one in each byte of the words.
KPQC_INLINE void transpose_squares(uint32_t words[8]) {
    exchange(words, 4, 0x0F0F0F0F);
    exchange(words, 2, 0x33333333);
    exchange(words, 1, 0x55555555);
}

// Both take one word of eight parties at a time, which is one byte of 32 slices.
void gf_slice(gf_sliced *out, const gf *parties, size_t stride) {
    KPQC_ROLLED
    for (size_t lane = 0; lane < AIMER_LANES; lane += 8) {
        KPQC_ROLLED
        for (size_t byte = 0; byte < AIMER_BYTES; byte += 4) {
            const uint8_t *from = parties[lane * stride].bytes + byte;
            uint8_t *to = (uint8_t *)&out->slices[8 * byte] + lane / 8;
            uint32_t words[8];
            KPQC_UNROLL
            for (size_t i = 0; i < 8; i++) {
                words[i] = kpqc_load32(from + i * stride * sizeof(gf));
            }
            transpose_squares(words);
            KPQC_UNROLL
            for (size_t k = 0; k < 32; k++) {
                to[k * sizeof(aimer_slice)] = (uint8_t)words[k % 8];
                words[k % 8] >>= 8;
            }
        }
    }
}

void gf_unslice(gf *parties, size_t stride, const gf_sliced *in) {
    KPQC_ROLLED
    for (size_t lane = 0; lane < AIMER_LANES; lane += 8) {
        KPQC_ROLLED
        for (size_t byte = 0; byte < AIMER_BYTES; byte += 4) {
            const uint8_t *from = (const uint8_t *)&in->slices[8 * byte] + lane / 8;
            uint8_t *to = parties[lane * stride].bytes + byte;
            uint32_t words[8] = {0};
            KPQC_UNROLL
            for (size_t i = 0; i < 8; i++) {
                KPQC_UNROLL
                for (size_t k = 0; k < 32; k += 8) {
                    words[i] |= (uint32_t)from[(i + k) * sizeof(aimer_slice)] << k;
                }
                words[i] = (uint32_t)gf_settle(words[i]);
            }
            transpose_squares(words);
            KPQC_UNROLL
            for (size_t i = 0; i < 8; i++) {
                kpqc_store32(to + i * stride * sizeof(gf), words[i]);
            }
        }
    }
}

void gf_transpose(gf_matrix *out, const gf_matrix *in) {
    for (size_t first = 0; first < AIMER_BITS; first += AIMER_LANES) {
        gf_sliced rows;
        gf_slice(&rows, &in->rows[first], 1);
        for (size_t k = 0; k < AIMER_BITS; k++) {
            __builtin_memcpy(out->rows[k].bytes + first / 8, &rows.slices[k], sizeof(aimer_slice));
        }
    }
}

void gf_transposed_add(gf *sum, const gf *x, const gf_matrix *transposed) {
    for (size_t byte = 0; byte < AIMER_BYTES; byte++) {
        uint32_t bits = 0;
        KPQC_ROLLED
        for (size_t k = 0; k < 8; k++) {
            gf_word terms = 0;
            KPQC_UNROLL
            for (size_t w = 0; w < GF_WORDS; w++) {
                terms ^= transposed->rows[8 * byte + k].words[w] & x->words[w];
            }
            KPQC_UNROLL
            for (unsigned half = 1; half < GF_WORD_BITS; half *= 2) {
                terms ^= terms >> half;
            }
            bits |= (uint32_t)(terms & 1) << k;
        }
        sum->bytes[byte] ^= (uint8_t)bits;
    }
}

void sliced_add_constant(gf_sliced *sum, const uint8_t constant[AIMER_BYTES]) {
    for (size_t byte = 0; byte < AIMER_BYTES; byte++) {
        const uint32_t bits = constant[byte];
        KPQC_UNROLL
        for (size_t k = 0; k < 8; k++) {
            sum->slices[8 * byte + k] ^= (aimer_slice)(bits >> k << (AIMER_LANES - 1));
        }
    }
}

void sliced_mul_add(gf_sliced_wide *sum, const gf_sliced *x, const gf *factor,
                    aimer_tables *tables) {
    for (size_t first = 0; first < AIMER_BITS; first += AIMER_SEGMENT) {
        aimer_tabulate_multiples(tables, &x->slices[first]);
        aimer_add_multiples(&sum->slices[first], tables, factor);
    }
}

static const int taps[] = {0, GF_TAP_LOW, GF_TAP_MIDDLE, GF_TAP_HIGH};
enum { TAPS = 4, RUN = 32 };

// Coefficient `at` of the modulus's low terms times the coefficients `from` to `to` - 1 of a
// polynomial. If that is `spread`, it has only even coefficients, and `high` holds those.
KPQC_INLINE uint32_t folded(const aimer_slice *high, bool spread, int at, int from, int to) {
    uint32_t sum = 0;
    KPQC_UNROLL
    for (size_t t = 0; t < TAPS; t++) {
        const int k = at - taps[t];
        if (k >= from && k < to && (k & spread) == 0) {
            sum ^= high[((k + RUN) >> spread) - (RUN >> spread)];
        }
    }
    return sum;
}

KPQC_INLINE void fold_run(aimer_slice *restrict out, const aimer_slice *restrict low, bool spread,
                          int from) {
    KPQC_UNROLL
    for (int at = 0; at < RUN; at++) {
        const uint32_t own = (at & spread) ? 0 : low[at >> spread];
        const uint32_t sum = own ^ folded(low + (AIMER_BITS >> spread), spread, at, from, RUN);
        out[at] = (aimer_slice)gf_settle(sum);
    }
}

// Reduces 2 * AIMER_BITS coefficients. What the first fold spills is too short to spill again.
KPQC_INLINE void fold(aimer_slice *restrict out, const aimer_slice *restrict in, bool spread) {
    fold_run(out, in, spread, 0);
    KPQC_ROLLED
    for (size_t first = RUN; first < AIMER_BITS; first += RUN) {
        fold_run(out + first, in + (first >> spread), spread, -RUN);
    }
    KPQC_UNROLL
    for (int at = 0; at < GF_TAP_HIGH; at++) {
        const uint32_t spill = folded(in + (2 * AIMER_BITS >> spread), spread, at, -RUN, 0);
        KPQC_UNROLL
        for (size_t t = 0; t < TAPS; t++) {
            out[at + taps[t]] ^= (aimer_slice)spill;
        }
    }
}

void sliced_reduce(gf_sliced *restrict out, const gf_sliced_wide *restrict in) {
    fold(out->slices, in->slices, false);
}

static KPQC_NOINLINE void square_once(gf_sliced *restrict out, const gf_sliced *restrict x) {
    fold(out->slices, x->slices, true);
}

void sliced_square(gf_sliced *out, gf_sliced *x, unsigned times) {
    KPQC_ASSERT(times % 2 == 1);
    square_once(out, x);
    for (; times > 1; times -= 2) {
        square_once(x, out);
        square_once(out, x);
    }
}

void sliced_map_add(gf_sliced *sums, const gf_matrix *const *transposed, size_t count,
                    const gf_sliced *x, aimer_tables *tables) {
    for (size_t first = 0; first < AIMER_BITS; first += 32) {
        aimer_tabulate_subsets(tables, &x->slices[first]);
        for (size_t i = 0; i < count; i++) {
            aimer_add_subsets(sums[i].slices, tables, (const uint8_t *)transposed[i] + first / 8);
        }
    }
}
