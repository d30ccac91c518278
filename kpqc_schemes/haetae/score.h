// The last step of the key score, which every version of key_score shares.
#ifndef HAETAE_SCORE_H
#define HAETAE_SCORE_H

#include "ct.h"
#include "kernels.h"

#define FULL_TURN 512
#define QUARTER_TURN 128
#define PEAKS (N / TAU + 1)

// Keeps the largest energies so far, in falling order. All are below 2^31.
KPQC_INLINE void keep_peak(uint32_t peaks[PEAKS], uint32_t energy) {
    for (size_t rank = 0; rank < PEAKS; rank++) {
        const uint32_t rise = energy - peaks[rank];
        const uint32_t swap = rise & ~kpqc_ct_mask_negative((int32_t)rise);
        peaks[rank] += swap;
        energy -= swap;
    }
}

// Returns the score, or INT32_MAX if `overflow` is not zero. The small weight is meant for the last
// peak, but the scheme gives it to all that tie with it.
KPQC_INLINE uint32_t weigh_peaks(const uint32_t peaks[PEAKS], uint32_t overflow) {
    uint32_t sum = 0;
    for (size_t rank = 0; rank < PEAKS; rank++) {
        const uint32_t above_last = kpqc_ct_mask_nonzero(peaks[rank] ^ peaks[PEAKS - 1]);
        sum += kpqc_ct_select(above_last, TAU, N % TAU) * ((peaks[rank] + 65536 + 512) >> 10);
    }
    return kpqc_ct_select(kpqc_ct_mask_nonzero(overflow), INT32_MAX, (sum + 32) >> 6);
}

#endif
