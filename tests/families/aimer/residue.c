// No word of the secret p, of p + y or of the S-boxes' outputs may stay on the stack after key
// generation or signing.
#include <string.h>

#include "aim.h"
#include "api.h"
#include "check.h"

// The same key every time, so that its secrets are known beforehand.
#undef crypto_sign_keypair
#define crypto_sign_keypair scripted_keypair
#define kpqc_randombytes fixed_randombytes
#include "keygen.c"

#define DEPTH_WORDS (100 * 1024 / 4)

static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], sig[CRYPTO_BYTES];
static gf secrets[AIMER_WITNESS + 1];

static KPQC_NOINLINE void find_secrets(void) {
    const aimer_maps maps = {.pk = pk};
    aimer_witness(secrets, sk, &maps);
    secrets[AIMER_WITNESS] = secrets[AIMER_TAPE_P];
    gf_add_encoded(&secrets[AIMER_WITNESS], pk + AIMER_PK_IMAGE, 1);
}

// Counts the secret words that earlier calls left below the caller's frame, and clears them.
static KPQC_NOINLINE size_t sweep_stack(void) {
    uint32_t stack[DEPTH_WORDS];
    __asm__ volatile("" : "=m"(stack));
    size_t found = 0;
    for (size_t i = 0; i < DEPTH_WORDS; i++) {
        for (size_t at = 0; at < sizeof secrets && stack[i] != 0; at += 4) {
            found += stack[i] == kpqc_load32((const uint8_t *)secrets + at);
        }
    }
    kpqc_wipe(stack, sizeof stack);
    return found;
}

static KPQC_NOINLINE void leak(void) {
    gf copies[8] = {secrets[AIMER_TAPE_P]};
    __asm__ volatile("" : : "m"(copies));
}

// Inlined, it would compute the key in the frame of its caller.
KPQC_NOINLINE int fixed_randombytes(uint8_t *out, size_t length) {
    for (size_t i = 0; i < length; i++) {
        out[i] = (uint8_t)(i * i * 29 + i * 71 + (out == sk ? 3 : 160));
    }
    return 0;
}

// Inlined, it would leave the key in registers of the test itself, which every callee then saves.
static KPQC_NOINLINE void make_key(void) {
    CHECK(crypto_sign_keypair(pk, sk) == 0);
}

void test_main(void) {
    size_t siglen;
    make_key();
    find_secrets();
    leak();
    CHECK(sweep_stack() > 0);

    make_key();
    CHECK(sweep_stack() == 0);
    CHECK(crypto_sign_signature_ctx(sig, &siglen, pk, sizeof pk, NULL, 0, sk) == 0);
    CHECK(sweep_stack() == 0);
}
