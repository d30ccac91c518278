// Prints how many attempts key generation and signing take, for the first SEEDS iterations of a
// benchmark. The linker routes kpqc_randombytes through here, and the functions KEYGEN_COUNTER and
// SIGN_COUNTER, which each attempt calls once. See tests/attempt_table.py.
#include <stdio.h>
#include <string.h>

#include "api.h"
#include "check.h"
#include "drbg.h"
#include "sha3.h"

static kpqc_drbg generator;
static uint32_t draws, calls;

int __wrap_kpqc_randombytes(uint8_t *out, size_t length) {
    kpqc_drbg_generate(&generator, out, length);
    draws++;
    return 0;
}

// It passes on the registers of up to four arguments and of a result, whatever their types.
#define COUNT(name)                                                                                \
    uintptr_t KPQC_JOIN(__real_, name)(uintptr_t, uintptr_t, uintptr_t, uintptr_t);                \
    uintptr_t KPQC_JOIN(__wrap_, name)(uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d) {       \
        calls++;                                                                                   \
        return KPQC_JOIN(__real_, name)(a, b, c, d);                                               \
    }

#ifdef KEYGEN_COUNTER
COUNT(KEYGEN_COUNTER)
#endif
#ifdef SIGN_COUNTER
COUNT(SIGN_COUNTER)
#endif

// As mupq/run/workload.py does.
static void derive(uint8_t *out, size_t length, const char *name, unsigned iteration) {
    char text[64];
    snprintf(text, sizeof text, "kpqc-bench/%s/%u", name, iteration);
    kpqc_shake256(out, length, (const uint8_t *)text, strlen(text));
}

static void start(const char *operation, unsigned iteration) {
    uint8_t seed[KPQC_DRBG_SEED_BYTES];
    derive(seed, sizeof seed, operation, iteration);
    kpqc_drbg_init(&generator, seed);
    draws = calls = 0;
}

void test_main(void) {
    static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
    for (unsigned iteration = 0; iteration < SEEDS; iteration++) {
        start("keygen", iteration);
#if defined(KPQC_PKE_API_H)
        CHECK(crypto_encrypt_keypair(pk, sk) == 0);
#elif defined(KPQC_KEM_API_H)
        CHECK(crypto_kem_keypair(pk, sk) == 0);
#else
        CHECK(crypto_sign_keypair(pk, sk) == 0);
#endif
        print_number("keygen", calls > 0 ? calls : draws);
#ifdef SIGN_COUNTER
        uint8_t m[MESSAGE_BYTES], sig[CRYPTO_BYTES];
        size_t length;
        derive(m, sizeof m, "message", iteration);
        start("sign", iteration);
        CHECK(crypto_sign_signature(sig, &length, m, sizeof m, sk) == 0);
        print_number("sign", calls);
#endif
    }
}
