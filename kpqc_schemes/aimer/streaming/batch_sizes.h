// The trade of memory for speed in the streaming strategy. Any batch of 1 to AIMER_PARTIES parties
// gives the same bytes; these use up each set's RAM target on the Cortex-M4. With 256 parties the
// time goes by the number of batches, so a size is the least that gives its number.
//
// A signer keeps the tapes of a smaller batch where its cache holds nearly all of the maps, as
// making the tapes twice would then cost more than the extra readings.
#ifndef AIMER_BATCH_SIZES_H
#define AIMER_BATCH_SIZES_H

#include "params.h"

#if AIMER_AIM == 2 && AIMER_PARTIES == 16
#define AIMER_SIGN_BATCH AIMER_BY_LEVEL(2, 1, 1)
#define AIMER_SIGN_KEEPS_TAPES 1
#define AIMER_VERIFY_BATCH 16
#elif AIMER_AIM == 2
#define AIMER_SIGN_BATCH AIMER_BY_LEVEL(4, 4, 16)
#define AIMER_SIGN_KEEPS_TAPES AIMER_BY_LEVEL(1, 1, 0)
#define AIMER_VERIFY_BATCH AIMER_BY_LEVEL(26, 26, 24)
#elif AIMER_PARTIES == 16
#define AIMER_SIGN_BATCH AIMER_BY_LEVEL(8, 16, 16)
#define AIMER_SIGN_KEEPS_TAPES AIMER_BY_LEVEL(1, 0, 0)
#define AIMER_VERIFY_BATCH 16
#else
#define AIMER_SIGN_BATCH AIMER_BY_LEVEL(26, 26, 22)
#define AIMER_SIGN_KEEPS_TAPES 0
#define AIMER_VERIFY_BATCH AIMER_BY_LEVEL(26, 26, 22)
#endif

// A sponge for the epsilons pays where repetitions are many and short, if there is room for it.
#define AIMER_SIGN_KEEPS_EPSILONS (AIMER_PARTIES == 16 && (AIMER_AIM == 3 || AIMER_BITS == 256))
#define AIMER_VERIFY_KEEPS_EPSILONS (AIMER_PARTIES == 16)

#endif
