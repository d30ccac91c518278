// ROUNDS rounds of an encryption scheme on honest and damaged input.
#include "api.h"
#include "transcript.h"

BUFFER(pk, CRYPTO_PUBLICKEYBYTES);
BUFFER(sk, CRYPTO_SECRETKEYBYTES);
BUFFER(c, CRYPTO_CIPHERTEXTBYTES);
BUFFER(messages, CRYPTO_MAXPLAINTEXT + 1);
BUFFER(opened, CRYPTO_MAXPLAINTEXT);

// The message lies at the end of its buffer, so that reading beyond it is caught.
static uint8_t *message(size_t mlen) {
    return messages + CRYPTO_MAXPLAINTEXT + 1 - mlen;
}

static int encrypts(size_t mlen) {
    size_t length = 1;
    memset(c, UNTOUCHED, CRYPTO_CIPHERTEXTBYTES);
    const int status = crypto_encrypt(c, &length, message(mlen), mlen, pk);
    print_number("encrypted", status == 0);
    if (status != 0) {
        CHECK(length == 0 && holds_nothing(c, CRYPTO_CIPHERTEXTBYTES));
        return 0;
    }
    CHECK(length == CRYPTO_CIPHERTEXTBYTES);
    note("c", c, length);
    return 1;
}

static int decrypts_to_same_message(size_t mlen, size_t cut) {
    size_t length = 1;
    memset(opened, 0xFF, CRYPTO_MAXPLAINTEXT);
    const int status =
        crypto_encrypt_open(opened, &length, c + cut, CRYPTO_CIPHERTEXTBYTES - cut, sk);
    print_number("decrypted", status == 0);
    note("opened", opened, CRYPTO_MAXPLAINTEXT);
    CHECK(length <= (status == 0 ? CRYPTO_MAXPLAINTEXT : 0));
    CHECK(holds_nothing(opened + length, CRYPTO_MAXPLAINTEXT - length));
    return status == 0 && length == mlen && memcmp(opened, message(mlen), mlen) == 0;
}

static void run_round(unsigned round) {
    const size_t mlen = round * 8 % (CRYPTO_MAXPLAINTEXT + 1);
    test_random_bytes(message(mlen), mlen);
    CHECK(crypto_encrypt_keypair(pk, sk) == 0);
    note("pk", pk, CRYPTO_PUBLICKEYBYTES);
    note("sk", sk, CRYPTO_SECRETKEYBYTES);
    CHECK(encrypts(mlen) && decrypts_to_same_message(mlen, 0));
    CHECK(!decrypts_to_same_message(mlen, 1));
    damage(c, CRYPTO_CIPHERTEXTBYTES, round);
    CHECK(!decrypts_to_same_message(mlen, 0));

    CHECK(!encrypts(CRYPTO_MAXPLAINTEXT + 1) && encrypts(mlen));
    damage(sk, CRYPTO_SECRETKEYBYTES, round);
    decrypts_to_same_message(mlen, 0);
    damage(pk, CRYPTO_PUBLICKEYBYTES, round);
    encrypts(mlen);
}

void test_main(void) {
    for (unsigned round = 0; round < ROUNDS; round++) {
        run_round(round);
    }
    check_failing_key_generation(crypto_encrypt_keypair, pk, sk);
    fail_randombytes_after(0);
    CHECK(!encrypts(1));
}
