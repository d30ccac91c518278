// Gaussian candidates of four streams, read from Keccak's lanes as they lie: one stream a word.
#ifndef HAETAE_AVX2_CANDIDATES_H
#define HAETAE_AVX2_CANDIDATES_H

#include "avx2/vector.h"
#include "kernels.h"

#define U_BYTES 11

// A group is the next candidates of each stream. Any four of them are whole lanes, and a row of
// eight from each stream fills a vector with one byte a candidate.
#define ROW 8
#define GROUP_ROWS 2
#define GROUP (GROUP_ROWS * ROW)
#define LANES_OF(candidates) ((candidates) * CANDIDATE_BYTES / 8)
#define GROUP_LANES LANES_OF(GROUP)

// A square is high * 2^28 + low, with high < 2^55 and low < 2^28.
#define SQUARE_LOW_BITS 28

typedef struct {
    words magnitude[GROUP];
    words square_low[GROUP], square_high[GROUP];
    words accepted[GROUP]; // ones or zeros; may be declassified
    // Work space, which is here so that the owner wipes it once.
    vector digits[GROUP_ROWS][U_BYTES], coarse[GROUP_ROWS];
    __m256d exponent[ROW];
} candidate_group;

// Makes doubles round upwards, with no traps. Returns what to give _mm_setcsr to undo that.
KPQC_INLINE unsigned round_upwards(void) {
    const unsigned before = _mm_getcsr();
    _mm_setcsr(_MM_ROUND_UP | _MM_MASK_MASK);
    return before;
}

// What gauss_search, gauss_judge and candidate_magnitude give. Needs round_upwards.
#define judge_group KPQC_NAME(judge_group)
void judge_group(candidate_group *group, const words lanes[GROUP_LANES]);

#endif
