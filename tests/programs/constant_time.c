// For Valgrind: all that randombytes gives is "undefined", so a branch or an address that depends
// on it is reported. Only what the API publishes is declassified here.
#include "api.h"
#include "check.h"
#include "ct.h"

static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];

static int published(int status) {
    KPQC_DECLASSIFY(&status, sizeof status);
    return status;
}

#if defined(CRYPTO_MAXPLAINTEXT)

static void use_keys(void) {
    static uint8_t c[CRYPTO_CIPHERTEXTBYTES], m[CRYPTO_MAXPLAINTEXT];
    size_t length;
    CHECK(published(crypto_encrypt(c, &length, sk, sizeof m - 3, pk)) == 0);
    KPQC_DECLASSIFY(c, sizeof c);
    CHECK(published(crypto_encrypt_open(m, &length, c, sizeof c, sk)) == 0);
    c[0] ^= 1;
    CHECK(published(crypto_encrypt_open(m, &length, c, sizeof c, sk)) != 0);
}

#define generate_keys crypto_encrypt_keypair

#elif defined(CRYPTO_CIPHERTEXTBYTES)

static void use_keys(void) {
    static uint8_t ct[CRYPTO_CIPHERTEXTBYTES], ss[CRYPTO_BYTES];
    CHECK(published(crypto_kem_enc(ct, ss, pk)) == 0);
    KPQC_DECLASSIFY(ct, sizeof ct);
    CHECK(published(crypto_kem_dec(ss, ct, sk)) == 0);
    ct[0] ^= 1;
    print_number("changed", (uint64_t)published(crypto_kem_dec(ss, ct, sk)));
}

#define generate_keys crypto_kem_keypair

#else

static void use_keys(void) {
    static uint8_t sig[CRYPTO_BYTES];
    size_t length;
    CHECK(published(crypto_sign_signature(sig, &length, NULL, 0, sk)) == 0);
}

#define generate_keys crypto_sign_keypair

#endif

void test_main(void) {
    CHECK(published(generate_keys(pk, sk)) == 0);
    KPQC_DECLASSIFY(pk, sizeof pk);
#ifdef PLANT_A_LEAK
    if (sk[sizeof sk / 4] > 127) {
        print_number("leak", 1);
    }
#endif
    use_keys();
}
