// Prints how far below its caller each of a family's functions writes, as lines of an operation and
// its bytes. tests/stack_table.py takes the most of each.
#include <string.h>

#include "check.h"
#include "family_api.h"
#include "hal.h"

#define PAINT 0xA5C3E187u
#define LONG_MESSAGE 201 // more than a block of any hash

#if defined(__x86_64__)
#define READ_STACK_POINTER "mov %%rsp, %0"
#else
#define READ_STACK_POINTER "mov %0, sp"
#endif

static volatile uint32_t *painted_up_to;

// No call comes between the painting and the operation, or between that and the search.
#define MEASURE(name, call)                                                                        \
    __extension__({                                                                                \
        volatile uint32_t *top, *word = painted_up_to;                                             \
        __asm__ volatile(READ_STACK_POINTER : "=r"(top) : : "memory");                             \
        while (word < top) {                                                                       \
            *word++ = PAINT;                                                                       \
        }                                                                                          \
        const int status = (call);                                                                 \
        for (word = bottom; word < top && *word == PAINT;) {                                       \
            word++;                                                                                \
        }                                                                                          \
        painted_up_to = word < top - 1024 ? word : top - 1024; /* printing writes below top */     \
        CHECK(word > bottom);                                                                      \
        print_number(name, (size_t)(top - word) * sizeof *word);                                   \
        status;                                                                                    \
    })

static volatile uint32_t *bottom;
static _Alignas(32) uint8_t pk_room[CRYPTO_PUBLICKEYBYTES + 1], sk_room[CRYPTO_SECRETKEYBYTES + 1];

#if defined(KPQC_PKE_API_H)

static KPQC_NOINLINE void use_keys(const uint8_t *pk, const uint8_t *sk, size_t skew) {
    static uint8_t c[CRYPTO_CIPHERTEXTBYTES + 1], m[CRYPTO_MAXPLAINTEXT];
    size_t clen, mlen;
    CHECK(MEASURE("encrypt", family_encrypt(c + skew, &clen, m, sizeof m, pk)) == 0);
    CHECK(MEASURE("decrypt", family_encrypt_open(m, &mlen, c + skew, clen, sk)) == 0);
    c[1] ^= 1;
    CHECK(MEASURE("decrypt", family_encrypt_open(m, &mlen, c + skew, clen, sk)) != 0);
}

#elif defined(KPQC_KEM_API_H)

static KPQC_NOINLINE void use_keys(const uint8_t *pk, const uint8_t *sk, size_t skew) {
    static uint8_t ct[CRYPTO_CIPHERTEXTBYTES + 1], ss[CRYPTO_BYTES];
    CHECK(MEASURE("encaps", family_enc(ct + skew, ss, pk)) == 0);
    CHECK(MEASURE("decaps", family_dec(ss, ct + skew, sk)) == 0);
    ct[1] ^= 1;
    MEASURE("decaps", family_dec(ss, ct + skew, sk));
#ifdef KPQC_PK_STREAM_API_H
    static crypto_pk_stream stream;
    CHECK(MEASURE("encaps_begin", family_enc_begin(&stream)) == 0);
    CHECK(MEASURE("feed", family_enc_feed(&stream, pk, 1)) == 0);
    CHECK(MEASURE("feed", family_enc_feed(&stream, pk + 1, CRYPTO_PUBLICKEYBYTES - 1)) == 0);
    CHECK(MEASURE("encaps_finish", family_enc_finish(&stream, ct + skew, ss)) == 0);
    CHECK(MEASURE("feed", family_enc_feed(&stream, pk, 1)) != 0);
#endif
}

#else

static KPQC_NOINLINE void use_keys(const uint8_t *pk, const uint8_t *sk, size_t skew) {
    static uint8_t room[CRYPTO_BYTES + 1], m[LONG_MESSAGE];
    uint8_t *const sig = room + skew;
    const size_t mlen = skew ? sizeof m : 0, ctxlen = skew && KPQC_MAX_CONTEXT_BYTES ? sizeof m : 0;
    size_t length;
    CHECK(MEASURE("sign", family_signature(sig, &length, m, mlen, m, ctxlen, sk)) == 0);
    CHECK(MEASURE("verify", crypto_sign_verify_ctx(sig, length, m, mlen, m, ctxlen, pk)) == 0);
#ifdef KPQC_PK_STREAM_API_H
    static crypto_pk_stream stream;
    CHECK(MEASURE("verify", crypto_sign_verify_begin(&stream, sig, length)) == 0);
    CHECK(MEASURE("verify", crypto_pk_stream_feed(&stream, pk, 1)) == 0);
    CHECK(MEASURE("verify", crypto_pk_stream_feed(&stream, pk + 1, CRYPTO_PUBLICKEYBYTES - 1)) ==
          0);
    CHECK(MEASURE("verify", crypto_sign_verify_finish(&stream, m, mlen)) == 0);
#endif
}

#endif

// Unaligned buffers come first, as they take the longer ways.
void test_main(void) {
    const hal_region stack = hal_scheme_stack();
    const size_t room = stack.size < STACK_ROOM ? stack.size : STACK_ROOM;
    painted_up_to = bottom = (void *)(stack.start + stack.size - room);
    for (size_t round = 0; round < ROUNDS; round++) {
        const size_t skew = 1 - round % 2;
        CHECK(MEASURE("keygen", family_keypair(pk_room + skew, sk_room + skew)) == 0);
        use_keys(pk_room + skew, sk_room + skew, skew);
    }
    fail_randombytes_after(0);
    CHECK(MEASURE("keygen", family_keypair(pk_room, sk_room)) != 0);
}
