// The bound from half of the spectrum never discards a secret that would pass, and does discard.
#include <stdlib.h>

#include "check.h"
#include "score_bound.h"
#include "secret.h"

#define NO_LIMIT (1 << 30)

static uint8_t sk[CRYPTO_SECRETKEYBYTES];

// Coefficients at every `step`-th place alone make a spectrum that repeats, and so ties.
static void draw(size_t step) {
    poly secret;
    for (size_t index = 1; index < WIDTH; index++) {
        const uint32_t most = secret_bits(index) - 1;
        for (size_t i = 0; i < N; i++) {
            const int32_t value = (int32_t)(test_random() % (2 * most + 1)) - (int32_t)most;
            secret.at[i] = (int16_t)(i % step == 0 ? value : 0);
        }
        store_secret(sk, index, &secret);
    }
}

// Mirroring complements all bits of a frequency, and so those of its place in the class.
static void check_mirrors(unsigned residue) {
    complex_fixed work[SCORE_CLASS_SIZE];
    uint32_t own[SCORE_CLASS_SIZE] = {0}, mirrored[SCORE_CLASS_SIZE] = {0};
    for (size_t index = 1; index < WIDTH; index++) {
        const uint8_t *packed = sk + secret_offset(index);
        CHECK(!add_energies(own, work, packed, secret_bits(index), residue));
        CHECK(!add_energies(mirrored, work, packed, secret_bits(index), 3 - residue));
    }
    for (size_t i = 0; i < SCORE_CLASS_SIZE; i++) {
        CHECK(abs((int32_t)(own[i] - mirrored[SCORE_CLASS_SIZE - 1 - i])) <= mirror_slack(own[i]));
    }
}

void test_main(void) {
    unsigned discarded = 0;
    for (unsigned round = 0; round < 400; round++) {
        draw(round < 200 ? 1 : (size_t)1 << round % 9);
        check_mirrors(round % 2);
        const uint32_t score = key_score(sk, NO_LIMIT);
        CHECK(key_score(sk, (int32_t)score) == score);
        discarded += round < 200 && key_score(sk, (int32_t)(score * 0.99)) == INT32_MAX;
    }
    // haetae3's last two peaks are mirrors, which may always tie.
    CHECK(HAETAE_LEVEL == 3 || discarded > 150);
}
