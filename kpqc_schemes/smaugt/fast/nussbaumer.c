// The portable multiplier: Nussbaumer's transform, in wrapping 16-bit arithmetic.
//
// With Y = X^16, a polynomial is 16 rows in Z[Y]/(Y^16 + 1), row i being the factor of X^i. A
// product has 31 rows, and Y is a 32nd root of unity, so a 32-point Fourier transform finds it with
// signed rotations in place of multiplications. That leaves 32 products of rows. The inverse gives
// 32 times the result modulo 2^16, which is the 11 bits needed. No range has to be watched.
#include <string.h>

#include "ct.h"
#include "kernels.h"

#define WIDTH 16
#define POINTS 32
#define LOG_POINTS 5

_Static_assert(SMAUGT_Q_BITS + LOG_POINTS <= 16,
               "the inverse's factor must leave the result whole");

// The power of Y in each group of butterflies of a layer: the group's number, its bits reversed.
static const uint8_t twiddles[POINTS / 2] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};

// A row's negative and then the row, so that each signed rotation is a slice.
typedef struct {
    uint16_t both[2 * WIDTH];
} rotations;

KPQC_INLINE void set_coefficient(rotations *row, size_t n, uint16_t value) {
    row->both[n] = (uint16_t)-value;
    row->both[WIDTH + n] = value;
}

KPQC_INLINE void set_row(rotations *row, const uint16_t values[WIDTH]) {
    for (size_t n = 0; n < WIDTH; n++) {
        set_coefficient(row, n, values[n]);
    }
}

// The row times Y^power, for a power from 0 to 16.
KPQC_INLINE const uint16_t *rotated(const rotations *row, size_t power) {
    return row->both + WIDTH - power;
}

// low, high = low + Y^power high, low - Y^power high
KPQC_INLINE void butterfly(uint16_t *restrict low, uint16_t *restrict high, size_t power,
                           rotations *restrict scratch) {
    set_row(scratch, high);
    const uint16_t *twisted = rotated(scratch, power);
    for (size_t n = 0; n < WIDTH; n++) {
        high[n] = (uint16_t)(low[n] - twisted[n]);
        low[n] = (uint16_t)(low[n] + twisted[n]);
    }
}

// Undoes a butterfly but for a factor of two, using Y^-power = -Y^(16 - power).
KPQC_INLINE void inverse_butterfly(uint16_t *restrict low, uint16_t *restrict high, size_t power,
                                   rotations *restrict scratch) {
    for (size_t n = 0; n < WIDTH; n++) {
        set_coefficient(scratch, n, (uint16_t)(high[n] - low[n]));
        low[n] = (uint16_t)(low[n] + high[n]);
    }
    memcpy(high, rotated(scratch, WIDTH - power), WIDTH * sizeof *high);
}

// In: the polynomial in the first 16 rows.
static void forward(smaugt_spectrum *spectrum) {
    rotations scratch;
    // The other rows count as zero, so the first layer is a copy.
    memcpy(spectrum->rows + POINTS / 2, spectrum->rows, sizeof spectrum->rows / 2);
    for (size_t span = POINTS / 4; span > 0; span /= 2) {
        for (size_t first = 0, group = 0; first < POINTS; first += 2 * span, group++) {
            for (size_t i = first; i < first + span; i++) {
                butterfly(spectrum->rows[i], spectrum->rows[i + span], twiddles[group], &scratch);
            }
        }
    }
    kpqc_wipe(&scratch, sizeof scratch);
}

KPQC_NOINLINE static void transform_public(smaugt_spectrum *out, const uint8_t *packed,
                                           unsigned bits) {
    _Alignas(4) smaugt_coefficient poly[SMAUGT_N];
    smaugt_unpack(poly, packed, SMAUGT_N, bits);
    for (size_t n = 0; n < WIDTH; n++) {
        for (size_t i = 0; i < WIDTH; i++) {
            out->rows[i][n] = poly[WIDTH * n + i];
        }
    }
    forward(out);
}

void PORTABLE(load_secrets)(smaugt_multiplier_portable *multiplier, const uint8_t *ternary) {
    smaugt_spectrum *out = multiplier->secrets;
    for (size_t j = 0; j < SMAUGT_RANK; j++) {
        for (size_t n = 0; n < WIDTH; n++, ternary += WIDTH / 4) {
            for (size_t i = 0; i < WIDTH; i++) {
                out[j].rows[i][n] = (uint16_t)(1 - (ternary[i / 4] >> 2 * (i % 4) & 3));
            }
        }
        forward(&out[j]);
    }
}

KPQC_NOINLINE static void multiply_add(smaugt_spectrum *restrict sum,
                                       const smaugt_spectrum *restrict operand,
                                       const smaugt_spectrum *restrict secret) {
    rotations secret_row;
    for (size_t i = 0; i < POINTS; i++) {
        set_row(&secret_row, secret->rows[i]);
        // With the operand reversed, each coefficient is a dot product of two slices.
        uint16_t reversed[WIDTH];
        for (size_t n = 0; n < WIDTH; n++) {
            reversed[n] = operand->rows[i][WIDTH - 1 - n];
        }
        for (size_t n = 0; n < WIDTH; n++) {
            const uint16_t *slice = rotated(&secret_row, WIDTH - 1 - n);
            for (size_t k = 0; k < WIDTH; k++) {
                sum->rows[i][n] += (uint16_t)((uint32_t)reversed[k] * slice[k]);
            }
        }
    }
    kpqc_wipe(&secret_row, sizeof secret_row);
}

// Destroys `sum`.
KPQC_NOINLINE static void add_inverse(smaugt_coefficient poly[SMAUGT_N], smaugt_spectrum *sum) {
    rotations scratch;
    for (size_t span = 1; span < POINTS; span *= 2) {
        for (size_t first = 0, group = 0; first < POINTS; first += 2 * span, group++) {
            for (size_t i = first; i < first + span; i++) {
                inverse_butterfly(sum->rows[i], sum->rows[i + span], twiddles[group], &scratch);
            }
        }
    }
    // X^(16 + i) is Y X^i.
    for (size_t i = 0; i < WIDTH; i++) {
        set_row(&scratch, sum->rows[WIDTH + i]);
        for (size_t n = 0; n < WIDTH; n++) {
            const uint16_t scaled = (uint16_t)(sum->rows[i][n] + rotated(&scratch, 1)[n]);
            poly[WIDTH * n + i] = (uint16_t)(poly[WIDTH * n + i] + (scaled >> LOG_POINTS));
        }
    }
    kpqc_wipe(&scratch, sizeof scratch);
}

void PORTABLE(add_inner_product)(smaugt_coefficient poly[SMAUGT_N],
                                 smaugt_multiplier_portable *multiplier, const uint8_t *vector,
                                 size_t stride, unsigned bits) {
    memset(&multiplier->sum, 0, sizeof multiplier->sum);
    for (size_t j = 0; j < SMAUGT_RANK; j++) {
        smaugt_spectrum operand;
        transform_public(&operand, vector + j * stride, bits);
        multiply_add(&multiplier->sum, &operand, &multiplier->secrets[j]);
    }
    add_inverse(poly, &multiplier->sum);
}

void PORTABLE(wipe_multiplier)(smaugt_multiplier_portable *multiplier) {
    kpqc_wipe(multiplier, sizeof *multiplier);
}
