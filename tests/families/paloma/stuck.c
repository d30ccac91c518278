// Key generation with a generator that repeats itself. The linker routes it through here.
#include <string.h>

#include "api.h"
#include "check.h"

static uint8_t stuck_at;
static size_t draws;

int __wrap_kpqc_randombytes(uint8_t *out, size_t length) {
    memset(out, stuck_at, length);
    draws++;
    return 0;
}

void test_main(void) {
    static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
    static const uint8_t zeros[sizeof pk + sizeof sk];
    // Most values give a singular matrix.
    int status;
    do {
        draws = 0;
        memset(pk, 0xFF, sizeof pk);
        status = crypto_kem_keypair(pk, sk);
    } while (status == 0 && ++stuck_at < 32);
    CHECK(status == -1 && draws == 1 + 262);
    CHECK(memcmp(sk, zeros, sizeof sk) == 0 && memcmp(pk, zeros, sizeof pk) == 0);
}
