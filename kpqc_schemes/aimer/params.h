// What follows from the three macros that name a set: AIMER_AIM (2 or 3), AIMER_BITS (128, 192 or
// 256) and AIMER_PARTIES (16 or 256).
#ifndef AIMER_PARAMS_H
#define AIMER_PARAMS_H

#if AIMER_AIM != 2 && AIMER_AIM != 3
#error "AIMER_AIM must be 2 or 3"
#endif
#if AIMER_BITS != 128 && AIMER_BITS != 192 && AIMER_BITS != 256
#error "AIMER_BITS must be 128, 192 or 256"
#endif

#define AIMER_BY_LEVEL(for_128, for_192, for_256)                                                  \
    (AIMER_BITS == 128 ? (for_128) : AIMER_BITS == 192 ? (for_192) : (for_256))

// The length of a field element, a seed, the salt and the IV.
#define AIMER_BYTES (AIMER_BITS / 8)
#define AIMER_DIGEST_BYTES (2 * AIMER_BYTES)

// The modulus is X^AIMER_BITS + X^GF_TAP_HIGH + X^GF_TAP_MIDDLE + X^GF_TAP_LOW + 1.
#if AIMER_BITS == 256
#define GF_TAP_HIGH 10
#define GF_TAP_MIDDLE 5
#define GF_TAP_LOW 2
#else
#define GF_TAP_HIGH 7
#define GF_TAP_MIDDLE 2
#define GF_TAP_LOW 1
#endif

// The height of a seed tree, and how many parties are bit-sliced together.
#if AIMER_PARTIES == 16
#define AIMER_DEPTH 4
#define AIMER_LANES 16
#elif AIMER_PARTIES == 256
#define AIMER_DEPTH 8
#define AIMER_LANES 32
#else
#error "AIMER_PARTIES must be 16 or 256"
#endif

#define AIMER_REPETITIONS (AIMER_BITS / AIMER_DEPTH + 1)
// The party that takes the corrections and adds the public constants.
#define AIMER_LAST (AIMER_PARTIES - 1)
// Stands for the hidden party where there is none, as in signing.
#define AIMER_NOBODY AIMER_PARTIES

// S-boxes in the first layer. One more follows, and a product is proved for each.
#define AIMER_BOXES (AIMER_BITS == 256 ? 3 : 2)
#define AIMER_PRODUCTS (AIMER_BOXES + 1)

// Linear maps, the S-box inputs x that they give, and the masks a that hide those.
#if AIMER_AIM == 2
#define AIMER_MAPS AIMER_BOXES
#define AIMER_MIXED 1
#define AIMER_MASKS 1
#else
#define AIMER_MAPS (2 * AIMER_BOXES)
#define AIMER_MIXED AIMER_PRODUCTS
#define AIMER_MASKS AIMER_PRODUCTS
#endif

// A tape is one party's shares, as an array of elements: the secret p, the first layer's outputs t,
// the masks a, and c, the sum of each mask times its factor. It starts with a share of the witness.
#define AIMER_TAPE_P 0
#define AIMER_TAPE_T 1
#define AIMER_WITNESS (1 + AIMER_BOXES)
#define AIMER_TAPE_A AIMER_WITNESS
#define AIMER_TAPE_C (AIMER_TAPE_A + AIMER_MASKS)
#define AIMER_TAPE (AIMER_TAPE_C + 1)

// Byte offsets in a repetition's block, which opens every party but the hidden one.
#define AIMER_BLOCK_PATH 0
#define AIMER_BLOCK_COMMITMENT (AIMER_DEPTH * AIMER_BYTES)
#define AIMER_BLOCK_CORRECTIONS (AIMER_BLOCK_COMMITMENT + AIMER_DIGEST_BYTES)
#define AIMER_CORRECTIONS_BYTES ((AIMER_WITNESS + 1) * AIMER_BYTES)
#define AIMER_BLOCK_ALPHA (AIMER_BLOCK_CORRECTIONS + AIMER_CORRECTIONS_BYTES)
#define AIMER_BLOCK_BYTES (AIMER_BLOCK_ALPHA + AIMER_MASKS * AIMER_BYTES)

// Byte offsets in a signature.
#define AIMER_SIG_SALT 0
#define AIMER_SIG_H1 AIMER_BYTES
#define AIMER_SIG_H2 (AIMER_SIG_H1 + AIMER_DIGEST_BYTES)
#define AIMER_SIG_BLOCK(repetition)                                                                \
    (AIMER_SIG_H2 + AIMER_DIGEST_BYTES + (repetition) * AIMER_BLOCK_BYTES)
#define AIMER_SIG_BYTES AIMER_SIG_BLOCK(AIMER_REPETITIONS)

// pk = iv || y, and sk = p || pk.
#define AIMER_PK_IMAGE AIMER_BYTES
#define AIMER_PK_BYTES (2 * AIMER_BYTES)
#define AIMER_SK_PK AIMER_BYTES
#define AIMER_SK_BYTES (AIMER_SK_PK + AIMER_PK_BYTES)

#endif
