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
}
