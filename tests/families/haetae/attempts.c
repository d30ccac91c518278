// Prints the attempts and the cycles of RUNS fresh keys, and of one signature with each. The linker
// routes a function that every attempt calls once through the counters here; see mean_cycles.py.
#include "check.h"
#include "hal.h"
#include "keygen.h"
#include "sign.h"

#define REAL(name) KPQC_JOIN(__real_, name)
#define WRAP(name) KPQC_JOIN(__wrap_, name)

bool REAL(key_is_acceptable)(const uint8_t *sk);
bool REAL(mask_is_inside)(const norm_terms *norms);

static uint32_t attempts;

bool WRAP(key_is_acceptable)(const uint8_t *sk) {
    attempts++;
    return REAL(key_is_acceptable)(sk);
}

bool WRAP(mask_is_inside)(const norm_terms *norms) {
    attempts++;
    return REAL(mask_is_inside)(norms);
}

static void report(const char *operation, int status, uint64_t start) {
    const uint64_t cycles = hal_cycles() - start;
    CHECK(status == 0);
    print_number(operation, attempts);
    print_number(operation, cycles);
    attempts = 0;
}

void test_main(void) {
    static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
    static uint8_t message[59], signed_message[CRYPTO_BYTES + sizeof message];
    for (size_t run = 0; run < RUNS; run++) {
        size_t length;
        uint64_t start = hal_cycles();
        report("keygen", crypto_sign_keypair(pk, sk), start);
        start = hal_cycles();
        report("sign", crypto_sign(signed_message, &length, message, sizeof message, sk), start);
    }
}
