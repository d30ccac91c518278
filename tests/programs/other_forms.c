// The forms beside the one-shot functions: with the caller's coins, with a message in pieces, the
// key checks and the self test. The linker routes kpqc_randombytes through here, so that the
// one-shot functions get the same coins. It prints the digest that the self test must have.
#include <stdbool.h>
#include <string.h>

#include "api.h"
#include "check.h"
#include "sha3.h"
#include "stack_check.h"

#define MESSAGE_BYTES 32 // of the self test

static uint8_t counting[400];
static size_t taken;
static uint8_t draws;
static enum { FAILS, GIVES_COINS, EXPANDS_SEED } generator;

int __wrap_kpqc_randombytes(uint8_t *out, size_t length) {
    if (generator == EXPANDS_SEED) {
        uint8_t input[36] = {0};
        memcpy(input, counting, 32);
        input[32] = draws++;
        kpqc_shake256(out, length, input, sizeof input);
    } else if (generator == GIVES_COINS) {
        memcpy(out, counting + taken, length);
        taken += length;
    }
    return generator == FAILS ? -1 : 0;
}

static void give_coins(bool from_seed) {
    generator = from_seed ? EXPANDS_SEED : GIVES_COINS;
    taken = draws = 0;
}

static struct {
    uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
#if defined(KPQC_PKE_API_H)
    uint8_t sent[CRYPTO_CIPHERTEXTBYTES];
#elif defined(KPQC_KEM_API_H)
    uint8_t sent[CRYPTO_CIPHERTEXTBYTES], secret[CRYPTO_BYTES];
#else
    uint8_t sent[CRYPTO_BYTES];
#endif
} usual, other;

static void check_clearing(int (*call)(void)) {
    const kpqc_stack_report report = kpqc_check_stack(call, STACK_ROOM);
    CHECK(report.status == 0);
    CHECK(report.used < STACK_ROOM && report.cleared);
}

#if defined(KPQC_PKE_API_H)

#define SENDING_COINS CRYPTO_ENCCOINBYTES
#define keypair crypto_encrypt_keypair
#define keypair_derand crypto_encrypt_keypair_derand
static size_t length;

static int send(void) {
    return crypto_encrypt(usual.sent, &length, counting, MESSAGE_BYTES, usual.pk);
}

static int send_derand(void) {
    return crypto_encrypt_derand(other.sent, &length, counting, MESSAGE_BYTES, other.pk, counting);
}

static void check_the_rest(void) {
    CHECK(crypto_encrypt_derand(other.sent, &length, counting, 33, other.pk, counting) == -1);
}

#elif defined(KPQC_KEM_API_H)

#define SENDING_COINS CRYPTO_ENCCOINBYTES
#define keypair crypto_kem_keypair
#define keypair_derand crypto_kem_keypair_derand

static int send(void) {
    return crypto_kem_enc(usual.sent, usual.secret, usual.pk);
}

static int send_derand(void) {
    return crypto_kem_enc_derand(other.sent, other.secret, other.pk, counting);
}

static int check_secret_key(void) {
    return crypto_kem_check_sk(usual.sk);
}

static void check_the_rest(void) {
    CHECK(crypto_kem_check_pk(usual.pk) == 0);
    check_clearing(check_secret_key);
    memset(other.pk, 0xFF, 3);
    memset(other.sk, 0xFF, 3);
    CHECK(crypto_kem_check_pk(other.pk) == -REFUSES_PK);
    CHECK(crypto_kem_check_sk(other.sk) == -REFUSES_SK);
}

#else

#define SENDING_COINS CRYPTO_SIGNCOINBYTES
#define keypair crypto_sign_keypair
#define keypair_derand crypto_sign_keypair_derand
#define CONTEXT counting, KPQC_MAX_CONTEXT_BYTES ? 5 : 0
static size_t length;
static crypto_sign_state state;

static int send(void) {
    return crypto_sign_signature(usual.sent, &length, counting, MESSAGE_BYTES, usual.sk);
}

static int send_derand(void) {
    return crypto_sign_signature_derand(other.sent, &length, counting, MESSAGE_BYTES, NULL, 0,
                                        other.sk, counting);
}

static int end_signing(void) {
    return crypto_sign_signature_final(other.sent, &length, &state, usual.sk);
}

static int end_verifying(size_t siglen) {
    return crypto_sign_verify_final(usual.sent, siglen, &state, usual.pk);
}

static void feed(size_t split, size_t end) {
    crypto_sign_update(&state, counting, split);
    crypto_sign_update(&state, NULL, 0);
    crypto_sign_update(&state, counting + split, end - split);
}

static void start_verifying(size_t split, size_t end) {
    CHECK(crypto_sign_verify_init(&state, CONTEXT, usual.pk) == 0);
    feed(split, end);
}

static void start_signing(size_t split) {
    CHECK(crypto_sign_signature_init(&state, CONTEXT, usual.sk) == 0);
    feed(split, sizeof counting);
    give_coins(false);
}

static void check_misuse(void) {
    static const uint8_t zeros[CRYPTO_BYTES + sizeof state];
    start_verifying(0, sizeof counting - 1);
    CHECK(end_verifying(CRYPTO_BYTES) == -1);
    start_verifying(0, sizeof counting);
    CHECK(end_verifying(CRYPTO_BYTES - 1) == -1 && memcmp(&state, zeros, sizeof state) == 0);
    feed(1, sizeof counting);
    CHECK(end_verifying(CRYPTO_BYTES) == -1 && end_signing() == -1);
    start_signing(0);
    CHECK(end_verifying(CRYPTO_BYTES) == -1);
    start_verifying(0, sizeof counting);
    CHECK(end_signing() == -1 && length == 0 && memcmp(other.sent, zeros, CRYPTO_BYTES) == 0);

    start_verifying(0, sizeof counting);
    CHECK(crypto_sign_verify_init(&state, counting, KPQC_MAX_CONTEXT_BYTES + 1, usual.pk) == -1);
    CHECK(end_verifying(CRYPTO_BYTES) == -1);
    start_signing(0);
    CHECK(crypto_sign_signature_init(&state, counting, KPQC_MAX_CONTEXT_BYTES + 1, usual.sk) == -1);
    CHECK(end_signing() == -1);
    CHECK(crypto_sign_signature_derand(other.sent, &length, NULL, 0, counting,
                                       KPQC_MAX_CONTEXT_BYTES + 1, usual.sk, counting) == -1);
    start_signing(0);
    generator = FAILS;
    CHECK(end_signing() == (CRYPTO_SIGNCOINBYTES > 0 ? -1 : 0));
}

// The message is longer than two blocks of any hash.
static void check_the_rest(void) {
    give_coins(false);
    CHECK(crypto_sign_signature_ctx(usual.sent, &length, counting, sizeof counting, CONTEXT,
                                    usual.sk) == 0);
    start_signing(1);
    check_clearing(end_signing);
    for (size_t split = 0; split <= sizeof counting; split += SPLIT_STEP) {
        start_verifying(split, sizeof counting);
        CHECK(end_verifying(CRYPTO_BYTES) == 0);
        if (split % 50 == 0) {
            start_signing(split);
            CHECK(end_signing() == 0 && length == CRYPTO_BYTES);
        }
        CHECK(memcmp(usual.sent, other.sent, CRYPTO_BYTES) == 0);
    }
    check_misuse();
}

#endif

static int make_keys_derand(void) {
    return keypair_derand(other.pk, other.sk, counting);
}

void test_main(void) {
    uint8_t digest[32];
    for (size_t i = 0; i < sizeof counting; i++) {
        counting[i] = (uint8_t)i;
    }
    give_coins(KEYS_FROM_SEED);
    CHECK(keypair(usual.pk, usual.sk) == 0);
    CHECK((KEYS_FROM_SEED ? 32 : taken) == CRYPTO_KEYPAIRCOINBYTES);
    give_coins(false);
    CHECK(send() == 0 && taken == SENDING_COINS);
    kpqc_shake256(digest, sizeof digest, (const uint8_t *)&usual, sizeof usual);
    print_hex("self_test", digest, sizeof digest);
    generator = FAILS;
    check_clearing(make_keys_derand);
    check_clearing(send_derand);
    CHECK(memcmp(&usual, &other, sizeof usual) == 0);
#ifdef KPQC_SELF_TEST_DIGEST
    CHECK(crypto_self_test() == 0);
#endif
    check_the_rest();
}
