// ROUNDS rounds of a signature scheme on honest and damaged input.
#include "api.h"
#include "transcript.h"

#define LONGEST_MESSAGE 700

BUFFER(pk, CRYPTO_PUBLICKEYBYTES);
BUFFER(sk, CRYPTO_SECRETKEYBYTES);
BUFFER(sig, CRYPTO_BYTES);
BUFFER(messages, LONGEST_MESSAGE);
BUFFER(contexts, KPQC_MAX_CONTEXT_BYTES + 1);
BUFFER(signed_messages, CRYPTO_BYTES + LONGEST_MESSAGE);

// Each lies at the end of its buffer, so that reading beyond it is caught.
static uint8_t *m, *ctx, *sm;
static size_t mlen, ctxlen;

static void choose_input(size_t message_length, size_t context_length) {
    mlen = message_length;
    ctxlen = context_length;
    m = messages + LONGEST_MESSAGE - mlen;
    ctx = contexts + KPQC_MAX_CONTEXT_BYTES + 1 - ctxlen;
    sm = signed_messages + LONGEST_MESSAGE - mlen;
    test_random_bytes(m, mlen);
    test_random_bytes(ctx, ctxlen);
}

static int verifies(void) {
    const int status = crypto_sign_verify_ctx(sig, CRYPTO_BYTES, m, mlen, ctx, ctxlen, pk);
    print_number("verified", status == 0);
    return status == 0;
}

static int signs(void) {
    size_t length = 1;
    memset(sig, UNTOUCHED, CRYPTO_BYTES);
    const int status = crypto_sign_signature_ctx(sig, &length, m, mlen, ctx, ctxlen, sk);
    print_number("signed", status == 0);
    if (status != 0) {
        CHECK(length == 0 && holds_nothing(sig, CRYPTO_BYTES));
        return 0;
    }
    CHECK(length == CRYPTO_BYTES);
    note("sig", sig, CRYPTO_BYTES);
    return 1;
}

static void sign_and_open_in_place(void) {
    size_t length;
    memcpy(sm, m, mlen);
    CHECK(crypto_sign_ctx(sm, &length, sm, mlen, ctx, ctxlen, sk) == 0);
    CHECK(length == CRYPTO_BYTES + mlen);
    note("sm", sm, length);
    memcpy(sig, sm + (KPQC_SIGNATURE_FIRST ? 0 : mlen), CRYPTO_BYTES);
    CHECK(crypto_sign_open_ctx(sm, &length, sm, length, ctx, ctxlen, pk) == 0);
    CHECK(length == mlen && memcmp(sm, m, mlen) == 0);
}

static void run_round(unsigned round) {
    static const size_t first_contexts[] = {KPQC_MAX_CONTEXT_BYTES, 0, 1};
    const size_t context = round < 3 ? first_contexts[round] : test_random();
    choose_input(round == 1 ? 0 : LONGEST_MESSAGE - test_random() % (round ? LONGEST_MESSAGE : 9),
                 context % (KPQC_MAX_CONTEXT_BYTES + 1));
    CHECK(crypto_sign_keypair(pk, sk) == 0);
    note("pk", pk, CRYPTO_PUBLICKEYBYTES);
    note("sk", sk, CRYPTO_SECRETKEYBYTES);
    sign_and_open_in_place();
    if (round % 3 == 0) {
        damage(sig, CRYPTO_BYTES, round);
        CHECK(!verifies());
    } else if (round % 3 == 1) {
        damage(pk, CRYPTO_PUBLICKEYBYTES, round);
        CHECK(!verifies());
    } else {
        damage(sk, CRYPTO_SECRETKEYBYTES, round);
        signs();
    }
}

static void check_refusals(void) {
    size_t length = 1;
    CHECK(crypto_sign_keypair(pk, sk) == 0);
    choose_input(50, KPQC_MAX_CONTEXT_BYTES + 1);
    CHECK(!signs() && !verifies());
    choose_input(50, 0);
    CHECK(crypto_sign_verify(sig + 1, CRYPTO_BYTES - 1, m, mlen, pk) != 0);
    CHECK(crypto_sign_open(m, &length, sig + 1, CRYPTO_BYTES - 1, pk) != 0 && length == 0);

    fail_randombytes_after(0);
    CHECK(!signs());
    memcpy(sm, m, mlen);
    CHECK(crypto_sign(sm, &length, sm, mlen, sk) != 0 && memcmp(sm, m, mlen) == 0);
}

void test_main(void) {
    for (unsigned round = 0; round < ROUNDS; round++) {
        run_round(round);
    }
    check_refusals();
    check_failing_key_generation(crypto_sign_keypair, pk, sk);
}
