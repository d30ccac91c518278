// Verification with a key in pieces. It prints digests of the keys and the signature.
#include <string.h>

#include "api.h"
#include "check.h"
#include "sha3.h"

// An unaligned buffer whose last byte is followed at once by AddressSanitizer's guard.
#define BUFFER(name, size)                                                                         \
    static _Alignas(8) uint8_t name##_room[1 + (size)];                                            \
    static uint8_t *const name = name##_room + 1

BUFFER(pk, CRYPTO_PUBLICKEYBYTES);
BUFFER(sk, CRYPTO_SECRETKEYBYTES);
BUFFER(sig, CRYPTO_BYTES);

static const uint8_t m[] = "a message";
static crypto_pk_stream stream;

static void print_digest(const char *name, const uint8_t *bytes, size_t length) {
    uint8_t digest[8];
    kpqc_shake128(digest, sizeof digest, bytes, length);
    print_hex(name, digest, sizeof digest);
}

// Pieces have 0 to `longest` bytes.
static void feed(size_t total, size_t longest) {
    CHECK(crypto_sign_verify_begin(&stream, sig, CRYPTO_BYTES) == 0);
    int status = 0;
    for (size_t done = 0, length; done < total; done += length) {
        length = test_random() % (longest + 1);
        length = length < total - done ? length : total - done;
        status |= crypto_pk_stream_feed(&stream, pk + done, length);
    }
    CHECK(status == 0);
}

static int finishes(void) {
    static const crypto_pk_stream wiped;
    const int status = crypto_sign_verify_finish(&stream, m, sizeof m);
    CHECK(memcmp(&stream, &wiped, sizeof stream) == 0);
    return status == 0;
}

static int verifies(size_t longest) {
    feed(CRYPTO_PUBLICKEYBYTES, longest);
    const int valid = finishes();
    CHECK(valid == (crypto_sign_verify(sig, CRYPTO_BYTES, m, sizeof m, pk) == 0));
    return valid;
}

static int verifies_with_change(uint8_t *byte) {
    *byte ^= 0x10;
    const int valid = verifies(3000);
    *byte ^= 0x10;
    return valid;
}

static void check_misuse(void) {
    feed(CRYPTO_PUBLICKEYBYTES - 1, 3000);
    CHECK(!finishes());
    CHECK(crypto_pk_stream_feed(&stream, pk, 1) != 0 && !finishes());

    feed(CRYPTO_PUBLICKEYBYTES, 3000);
    CHECK(crypto_pk_stream_feed(&stream, NULL, 0) == 0);
    CHECK(crypto_pk_stream_feed(&stream, pk, 1) != 0);
    CHECK(crypto_pk_stream_feed(&stream, NULL, 0) != 0 && !finishes());

    feed(CRYPTO_PUBLICKEYBYTES - 1, 3000);
    CHECK(crypto_pk_stream_feed(&stream, pk, 2) != 0 && !finishes());

    CHECK(crypto_sign_verify_begin(&stream, sig + 1, CRYPTO_BYTES - 1) != 0);
    CHECK(crypto_pk_stream_feed(&stream, pk, CRYPTO_PUBLICKEYBYTES) != 0 && !finishes());
}

void test_main(void) {
    size_t length;
    CHECK(crypto_sign_keypair(pk, sk) == 0);
    CHECK(crypto_sign_signature(sig, &length, m, sizeof m, sk) == 0);
    print_digest("pk", pk, CRYPTO_PUBLICKEYBYTES);
    print_digest("sk", sk, CRYPTO_SECRETKEYBYTES);
    print_digest("sig", sig, CRYPTO_BYTES);

    CHECK(verifies(5) && verifies(2 * MQSIGN_O) && verifies(10 * CRYPTO_PUBLICKEYBYTES));
    CHECK(!verifies_with_change(sig) && !verifies_with_change(sig + CRYPTO_BYTES - 1));
    CHECK(!verifies_with_change(pk) && !verifies_with_change(pk + CRYPTO_PUBLICKEYBYTES - 2));
    CHECK(verifies_with_change(pk + CRYPTO_PUBLICKEYBYTES - 1));
    check_misuse();
    const size_t bit = test_random() % (8 * CRYPTO_BYTES);
    sig[bit / 8] ^= (uint8_t)(1 << bit % 8);
    CHECK(!verifies(3000));
}
