// A lower bound on the key score from half of the spectrum, to discard most secrets at half the
// cost.
//
// A real polynomial has conjugate values at frequency k and at its mirror 255 - k, so residues 3
// and 2 would repeat the energies of 0 and 1 but for the rounding. That is bounded so:
//
// - In units of 2^-16, a twiddle is off by less than 0.7072 in size. With coefficients of at most
// m,
//   those of the twist move an output by 256 m times that, and those of each of the six levels by
//   128 m times that. The 63 butterflies before an output each round by at most sqrt(2). With the
//   products of these errors, that is less than ROUNDING_ERROR(m).
// - Take the polynomials' outputs at one frequency as a vector. Its length R and its mirror's R'
// thus
//   differ by at most D, where D^2 = 4 SQUARED_ERRORS. As 2 R D <= R^2 / 512 + 512 D^2, R^2 and
//   R'^2 differ by at most R^2 / 512 + 513 D^2.
// - An energy is R^2 / 2^16, give or take WIDTH - 1 for the rounding of its squares.
#ifndef HAETAE_SCORE_BOUND_H
#define HAETAE_SCORE_BOUND_H

#include "score.h"

#define ROUNDING_ERROR(m) (725 * (m) + 90)
#define SQUARED_ERROR(m) (ROUNDING_ERROR(m) * ROUNDING_ERROR(m))
#define SQUARED_ERRORS ((COLUMNS - 1) * SQUARED_ERROR(1) + ROWS * SQUARED_ERROR(1 + ROUNDED_KEY))

// The most by which the mirror's energy differs from this one. 4 * 513 / 2^16 is below 1 / 31.
KPQC_INLINE int32_t mirror_slack(uint32_t energy) {
    return (int32_t)(energy >> 9) + SQUARED_ERRORS / 31 + 2 * WIDTH + 1;
}

// `peaks` are those of residues 0 and 1. The whole spectrum's peak of rank r lies within the slack
// of their peak of rank r / 2. It gets the full weight only if it cannot tie with the last one.
KPQC_INLINE int32_t least_score(const uint32_t peaks[PEAKS]) {
    const uint32_t last = peaks[(PEAKS - 1) / 2];
    int32_t sum = 0;
    for (size_t rank = 0; rank < PEAKS; rank++) {
        const uint32_t peak = peaks[rank / 2];
        const int32_t slack = mirror_slack(peak);
        const uint32_t above_last = kpqc_ct_mask_negative(2 * slack - (int32_t)(peak - last));
        const int32_t weight = (int32_t)kpqc_ct_select(above_last, TAU, N % TAU);
        sum += weight * (((int32_t)peak - slack + 65536 + 512) >> 10);
    }
    return (sum + 32) >> 6;
}

#endif
