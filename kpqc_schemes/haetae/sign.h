// What the two strategies of signing share.
//
// An attempt draws a mask y, commits to A y1 + y2, hashes that to a challenge c, and answers
// z = y + shift, where the shift is c s or -c s. Its norm tests need only three sums, so z is
// formed only once it is accepted.
#ifndef HAETAE_SIGN_H
#define HAETAE_SIGN_H

#include <stdbool.h>

#include "challenge.h"

// About one attempt in six succeeds with any valid key, so all of these fail with probability below
// 2^-128. With a damaged key none may ever succeed.
#define MAX_ATTEMPTS 512

typedef struct {
    uint8_t digest[DIGEST_BYTES];
    uint8_t seed[LONG_SEED_BYTES]; // of all masks
} sign_request;

typedef struct {
    uint64_t mask;  // |y|^2, with 2 FRACTION_BITS fractional bits
    int64_t cross;  // <y, shift>, with FRACTION_BITS
    uint64_t shift; // |shift|^2
} norm_terms;

#define find_signature KPQC_NAME(find_signature)
#define signed_challenge KPQC_NAME(signed_challenge)
#define mask_is_inside KPQC_NAME(mask_is_inside)
#define response_is_acceptable KPQC_NAME(response_is_acceptable)

// The strategy's part. Returns false if every attempt failed; sig may then hold secrets.
bool find_signature(uint8_t *sig, const sign_request *request, const uint8_t *sk);

// c or -c, as the coins say: the first polynomial of the shift.
void signed_challenge(poly *c, const uint8_t challenge[BITMAP_BYTES], uint32_t coins);

// Both verdicts are public. The first needs only the mask's norm.
bool mask_is_inside(const norm_terms *norms);
bool response_is_acceptable(const norm_terms *norms, uint32_t coins);

#endif
