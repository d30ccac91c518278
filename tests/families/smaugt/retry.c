// No seed is known whose sampler of s runs out of extra draws, so this stands in for the sampler:
// it fails some attempts, and checks that each next one gets the right stream.
#include <string.h>

#include "check.h"
#include "family_api.h"
#include "kernels.h"
#include "seeds.h"
#include "sha3.h"

static uint8_t input[SMAUGT_SEED_BYTES + 2]; // sigma, then the nonce
static uint8_t polynomial, failures;

// Polynomial i succeeds at attempt i + 1.
static bool reluctant_sampler(uint8_t *ternary, const uint8_t *stream) {
    uint8_t expected[SMAUGT_SECRET_STREAM_BYTES];
    input[SMAUGT_SEED_BYTES] = (uint8_t)(SMAUGT_RANK * polynomial);
    input[SMAUGT_SEED_BYTES + 1] = failures;
    kpqc_shake256(expected, sizeof expected, input, sizeof input);
    CHECK(memcmp(stream, expected, sizeof expected) == 0);
    if (failures++ <= polynomial) {
        return false;
    }
    polynomial++;
    failures = 0;
    return smaugt_sample_secret(ternary, stream);
}

// A second copy of the strategy, under other names, that calls the stand-in.
#undef smaugt_sample_secret
#define smaugt_sample_secret reluctant_sampler

#ifdef KPQC_STREAMING
static bool draw_and_record(uint8_t *sigma, uint8_t *pk, uint8_t *sk) {
    const bool drawn = smaugt_draw_key_seeds(sigma, pk, sk);
    memcpy(input, sigma, SMAUGT_SEED_BYTES);
    return drawn;
}
#undef smaugt_draw_key_seeds
#undef family_keypair
#undef family_keypair_derand
#undef family_enc
#undef family_enc_derand
#undef family_dec
#define smaugt_draw_key_seeds draw_and_record
#include "streaming/kem.c"

static void sample_key(void) {
    uint8_t pk[SMAUGT_PK_BYTES], sk[SMAUGT_SK_BYTES];
    CHECK(family_keypair(pk, sk) == 0);
}
#else
#include "fast/expand.h"
#undef smaugt_expand_key
#undef smaugt_expand_message
#include "fast/expand.c"

static void sample_key(void) {
    smaugt_matrix a;
    uint8_t s[SMAUGT_RANK * SMAUGT_TERNARY_BYTES];
    uint8_t error_streams[SMAUGT_RANK][SMAUGT_ERROR_STREAM_BYTES];
    const uint8_t rho[SMAUGT_SEED_BYTES] = {0};
    test_random_bytes(input, SMAUGT_SEED_BYTES);
    smaugt_expand_key(&a, s, error_streams, input, rho);
}
#endif

void test_main(void) {
    sample_key();
    CHECK(polynomial == SMAUGT_RANK);
}
