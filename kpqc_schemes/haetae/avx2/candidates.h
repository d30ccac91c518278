// Gaussian candidates of four streams, read from Keccak's lanes as they lie: one stream a word.
#ifndef HAETAE_AVX2_CANDIDATES_H
#define HAETAE_AVX2_CANDIDATES_H

#include "avx2/vector.h"
#include "kernels.h"

#define U_BYTES 11

// A group is the next eight candidates of each stream, which are whole lanes.
#define GROUP 8
#define GROUP_LANES (GROUP * CANDIDATE_BYTES / 8)

// A square is high * 2^28 + low, with high < 2^55 and low < 2^28.
#define SQUARE_LOW_BITS 28

typedef struct {
    words magnitude[GROUP];
    words square_low[GROUP], square_high[GROUP];
    words accepted[GROUP]; // ones or zeros; may be declassified
    // Work space, which is here so that the owner wipes it once.
    vector digits[U_BYTES];
    words exponent_low[GROUP], exponent_high[GROUP], limit[GROUP];
} candidate_group;

// What gauss_search, gauss_judge and candidate_magnitude give.
#define judge_group KPQC_NAME(judge_group)
void judge_group(candidate_group *group, const words lanes[GROUP_LANES]);

#endif
