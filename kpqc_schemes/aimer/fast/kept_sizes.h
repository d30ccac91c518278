// What the bit-sliced signer keeps from its first phase, so as not to hash it again. Any sizes give
// the same bytes; these keep its stack under the 128 KB that the Discovery has in one piece.
#ifndef AIMER_KEPT_SIZES_H
#define AIMER_KEPT_SIZES_H

#include "params.h"

// Whether there is room for every commitment, besides every node and tape.
#define AIMER_KEEPS_ALL (AIMER_PARTIES == 16 && AIMER_BITS == 128)

// The tree nodes from FIRST to END - 1 of every repetition; both are powers of two above 1. For its
// size, a node saves more hashing than a tape. Then the tapes of the first BATCHES batches.
#if AIMER_PARTIES == 16
#define AIMER_KEPT_FIRST 2
#if AIMER_AIM == 2
#define AIMER_KEPT_END AIMER_BY_LEVEL(32, 4, 4)
#define AIMER_KEPT_BATCHES AIMER_BY_LEVEL(33, 49, 24)
#else
#define AIMER_KEPT_END AIMER_BY_LEVEL(32, 4, 4)
#define AIMER_KEPT_BATCHES AIMER_BY_LEVEL(33, 32, 10)
#endif
#else
#define AIMER_KEPT_END (2 * AIMER_KEPT_FIRST)
#if AIMER_AIM == 2
#define AIMER_KEPT_FIRST AIMER_BY_LEVEL(256, 128, 32)
#define AIMER_KEPT_BATCHES AIMER_BY_LEVEL(8, 1, 3)
#else
#define AIMER_KEPT_FIRST AIMER_BY_LEVEL(256, 64, 2)
#define AIMER_KEPT_BATCHES AIMER_BY_LEVEL(4, 3, 0)
#endif
#endif

#endif
