// Key generation when public seeds are unusable. The linker routes kpqc_randombytes through here.
#include "exact.h"

typedef struct {
    uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
} key_pair;

static const uint32_t *script;
static size_t draws_left;

// Each seed is a number and then zeros.
int __wrap_kpqc_randombytes(uint8_t *out, size_t length) {
    if (draws_left == 0) {
        return -1;
    }
    CHECK(length == SEED_BYTES);
    memset(out, 0, length);
    memcpy(out, script++, sizeof *script);
    draws_left--;
    return 0;
}

static int generate(key_pair *keys, const uint32_t *seeds, size_t count) {
    script = seeds;
    draws_left = count;
    const int status = crypto_sign_keypair(keys->pk, keys->sk);
    CHECK(draws_left == 0);
    return status;
}

void test_main(void) {
    static const uint32_t seeds[] = {UNUSABLE_SEED, UNUSABLE_SEED, 1, 2};
    static const key_pair zeros;
    static key_pair direct, retried;
    CHECK(generate(&direct, seeds + 2, 2) == 0);
    CHECK(generate(&retried, seeds, 4) == 0);
    CHECK(memcmp(&retried, &direct, sizeof direct) == 0);
    for (size_t count = 0; count < 4; count++) {
        retried = direct;
        CHECK(generate(&retried, seeds, count) != 0);
        CHECK(memcmp(&retried, &zeros, sizeof zeros) == 0);
    }
    // A stuck generator: the public seed, and a secret seed for each try.
    uint32_t stuck[1 + 11];
    for (size_t i = 0; i < 1 + 11; i++) {
        stuck[i] = UNUSABLE_SEED;
    }
    script = stuck;
    draws_left = 100;
    CHECK(crypto_sign_keypair(retried.pk, retried.sk) == -1 && draws_left == 100 - 1 - 11);
}
