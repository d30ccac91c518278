// ROUNDS rounds of a KEM on honest and damaged input.
#include "api.h"
#include "transcript.h"

BUFFER(pk, CRYPTO_PUBLICKEYBYTES);
BUFFER(sk, CRYPTO_SECRETKEYBYTES);
BUFFER(ct, CRYPTO_CIPHERTEXTBYTES);
BUFFER(ss, CRYPTO_BYTES);
BUFFER(opened, CRYPTO_BYTES);

static int encapsulate(void) {
    const int status = crypto_kem_enc(ct, ss, pk);
    print_number("encapsulated", status == 0);
    note("ct", ct, CRYPTO_CIPHERTEXTBYTES);
    note("ss", ss, CRYPTO_BYTES);
    return status;
}

static int opens_to_same_secret(void) {
    const int status = crypto_kem_dec(opened, ct, sk);
    print_number("decapsulated", status == 0);
    note("opened", opened, CRYPTO_BYTES);
    CHECK(status == 0 || holds_nothing(opened, CRYPTO_BYTES));
    return status == 0 && memcmp(ss, opened, CRYPTO_BYTES) == 0;
}

static void run_round(unsigned round) {
    CHECK(crypto_kem_keypair(pk, sk) == 0);
    note("pk", pk, CRYPTO_PUBLICKEYBYTES);
    note("sk", sk, CRYPTO_SECRETKEYBYTES);
    CHECK(encapsulate() == 0 && opens_to_same_secret());
    damage(ct, CRYPTO_CIPHERTEXTBYTES, round);
    CHECK(!opens_to_same_secret());

    CHECK(encapsulate() == 0);
    damage(sk, CRYPTO_SECRETKEYBYTES, round);
    opens_to_same_secret();
    damage(pk, CRYPTO_PUBLICKEYBYTES, round);
    encapsulate();
}

static void check_failing_generator(void) {
    check_failing_key_generation(crypto_kem_keypair, pk, sk);
    memset(ct, UNTOUCHED, CRYPTO_CIPHERTEXTBYTES);
    memset(ss, UNTOUCHED, CRYPTO_BYTES);
    fail_randombytes_after(0);
    CHECK(crypto_kem_enc(ct, ss, pk) != 0);
    CHECK(holds_nothing(ct, CRYPTO_CIPHERTEXTBYTES) && holds_nothing(ss, CRYPTO_BYTES));
}

void test_main(void) {
    for (unsigned round = 0; round < ROUNDS; round++) {
        run_round(round);
    }
    check_failing_generator();
}
