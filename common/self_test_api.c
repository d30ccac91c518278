// crypto_self_test: a round trip with fixed coins, whose keys and outputs must have a known digest.
// Nothing here is secret. Compiled once for each parameter set that has KPQC_SELF_TEST_DIGEST.
#include <stdbool.h>
#include <string.h>

#include "api.h"
#include "sha3.h"

#define MESSAGE_BYTES 32
#define MOST_COIN_BYTES 160

// The coins of both operations, and the message, are the bytes 0, 1, 2 and so on.
typedef uint8_t counting_bytes[MOST_COIN_BYTES];

typedef struct {
    uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
#if defined(KPQC_PKE_API_H)
    uint8_t sent[CRYPTO_CIPHERTEXTBYTES];
#elif defined(KPQC_KEM_API_H)
    uint8_t sent[CRYPTO_CIPHERTEXTBYTES], secret[CRYPTO_BYTES];
#else
    uint8_t sent[CRYPTO_BYTES];
#endif
} record;

_Static_assert(CRYPTO_KEYPAIRCOINBYTES <= MOST_COIN_BYTES, "too few coins");

#if defined(KPQC_PKE_API_H)

_Static_assert(CRYPTO_ENCCOINBYTES <= MOST_COIN_BYTES, "too few coins");

static bool make(record *made, const counting_bytes input) {
    size_t length;
    return crypto_encrypt_keypair_derand(made->pk, made->sk, input) == 0 &&
           crypto_encrypt_derand(made->sent, &length, input, MESSAGE_BYTES, made->pk, input) == 0;
}

static bool is_received(const record *made, const counting_bytes input) {
    uint8_t m[CRYPTO_MAXPLAINTEXT];
    size_t length;
    return crypto_encrypt_open(m, &length, made->sent, sizeof made->sent, made->sk) == 0 &&
           length == MESSAGE_BYTES && memcmp(m, input, MESSAGE_BYTES) == 0;
}

#elif defined(KPQC_KEM_API_H)

_Static_assert(CRYPTO_ENCCOINBYTES <= MOST_COIN_BYTES, "too few coins");

static bool make(record *made, const counting_bytes input) {
    return crypto_kem_keypair_derand(made->pk, made->sk, input) == 0 &&
           crypto_kem_enc_derand(made->sent, made->secret, made->pk, input) == 0;
}

static bool is_received(const record *made, const counting_bytes input) {
    uint8_t secret[CRYPTO_BYTES];
    (void)input;
    return crypto_kem_dec(secret, made->sent, made->sk) == 0 &&
           memcmp(secret, made->secret, sizeof secret) == 0;
}

#else

_Static_assert(CRYPTO_SIGNCOINBYTES <= MOST_COIN_BYTES, "too few coins");

static bool make(record *made, const counting_bytes input) {
    size_t length;
    return crypto_sign_keypair_derand(made->pk, made->sk, input) == 0 &&
           crypto_sign_signature_derand(made->sent, &length, input, MESSAGE_BYTES, NULL, 0,
                                        made->sk, input) == 0;
}

static bool is_received(const record *made, const counting_bytes input) {
    return crypto_sign_verify(made->sent, sizeof made->sent, input, MESSAGE_BYTES, made->pk) == 0;
}

#endif

int crypto_self_test(void) {
    static const uint8_t known[32] = {KPQC_SELF_TEST_DIGEST};
    uint8_t digest[sizeof known];
    counting_bytes input;
    record made;
    for (size_t i = 0; i < sizeof input; i++) {
        input[i] = (uint8_t)i;
    }
    if (!make(&made, input) || !is_received(&made, input)) {
        return -1;
    }
    kpqc_shake256(digest, sizeof digest, (const uint8_t *)&made, sizeof made);
    made.sent[0] ^= 1;
    return memcmp(digest, known, sizeof known) == 0 && !is_received(&made, input) ? 0 : -1;
}
