// The rare paths of key generation: candidates without an inverse, once and for ever.
// The strategy is compiled in here, so that this file can choose its candidates.
#include <stdbool.h>
#include <string.h>

#include "api.h"
#include "check.h"
#include "kernels.h"
#include "strategy.h"
#include "symmetric.h"

#undef draw_ternary
#undef draw_two_ternaries
#undef generate_keys
#undef derive_keys
#undef seal
#undef unseal
#define draw_ternary scripted_candidate
#define draw_two_ternaries(first, second) (draw_ternary(NULL, first) || draw_ternary(NULL, second))

enum { GOOD_F, GOOD_G, BAD_F, BAD_G, CANDIDATES };

static uint8_t candidates[CANDIDATES][TERNARY_BYTES];
static const int *script;
static size_t script_length, draws;

// Follows the script, and then repeats its last entry.
static int scripted_candidate(kpqc_sponge *sponge, uint8_t ternary[TERNARY_BYTES]) {
    (void)sponge;
    const size_t entry = draws < script_length ? draws : script_length - 1;
    memcpy(ternary, candidates[script[entry]], TERNARY_BYTES);
    draws++;
    return 0;
}

#ifdef KPQC_STREAMING
#include "streaming/operations.c"
#else
#include "fast/operations.c"
#endif

typedef struct {
    uint8_t pk[CRYPTO_PUBLICKEYBYTES];
    uint8_t sk[CRYPTO_SECRETKEYBYTES];
} key_pair;

static int generate(key_pair *keys, const int *entries, size_t length) {
    script = entries;
    script_length = length;
    draws = 0;
    return generate_keys(keys->pk, keys->sk);
}

static void find_candidate(int which, int constant, bool invertible) {
    static ALIGNED int16_t a[N];
    static ALIGNED int16_t norms[2 * BLOCKS];
    do {
        test_random_bytes(candidates[which], TERNARY_BYTES);
        transform(a, candidates[which], 3, constant);
    } while ((adjugate(a, norms, 0, BLOCKS) == 0) != invertible);
}

void test_main(void) {
    static key_pair direct, retried;
    find_candidate(GOOD_F, 1, true);
    find_candidate(GOOD_G, 0, true);
    CHECK(generate(&direct, (const int[]){GOOD_F, GOOD_G}, 2) == 0);

    // BAD_G is zero.
    CHECK(generate(&retried, (const int[]){GOOD_F, BAD_G, BAD_G, GOOD_G}, 4) == 0);
    CHECK(draws == 4 && memcmp(&direct, &retried, sizeof direct) == 0);
    CHECK(generate(&retried, (const int[]){GOOD_F, BAD_G}, 2) != 0);
    CHECK(draws == 1 + MAX_ATTEMPTS);

    find_candidate(BAD_F, 1, false);
    CHECK(generate(&retried, (const int[]){BAD_F, GOOD_F, GOOD_G}, 3) == 0);
    CHECK(draws == 3 && memcmp(&direct, &retried, sizeof direct) == 0);
    CHECK(generate(&retried, (const int[]){BAD_F, BAD_F, GOOD_F, GOOD_G}, 4) == 0);
    CHECK(draws == 4 && memcmp(&direct, &retried, sizeof direct) == 0);
    CHECK(generate(&retried, (const int[]){BAD_F}, 1) != 0);
    CHECK(draws == MAX_ATTEMPTS);
}
