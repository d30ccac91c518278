// AES, the DRBG and the constant-time helpers, for tests/test_common.py.
#include <string.h>

#include "aes.h"
#include "check.h"
#include "ct.h"
#include "drbg.h"

static void print_cipher(const char *name, unsigned key_bytes) {
    uint8_t key[32], blocks[1 + 3 * 16];
    for (unsigned i = 0; i < sizeof key; i++) {
        key[i] = (uint8_t)i;
    }
    for (unsigned i = 0; i < 3 * 16; i++) {
        blocks[1 + i] = (uint8_t)(i % 16 * 0x11);
    }
    kpqc_aes cipher;
    memset(&cipher, 0xA7, sizeof cipher);
    kpqc_aes_init(&cipher, key, key_bytes);
    // pqm4's contexts have 32 bytes for each round key, and nothing else.
    for (size_t at = 32 * (key_bytes / 4 + 7); at < sizeof cipher; at++) {
        CHECK(((const uint8_t *)&cipher)[at] == 0xA7);
    }
    kpqc_aes_encrypt(&cipher, key_bytes, blocks + 1, blocks + 1, 3);
    print_hex(name, blocks + 1, 3 * 16);
}

static void next_block(const kpqc_aes *cipher, uint8_t counter[16], uint8_t *out) {
    for (int i = 15; i >= 0 && ++counter[i] == 0; i--) {
    }
    kpqc_aes_encrypt(cipher, 32, out, counter, 1);
}

// A draw equals its blocks taken one by one, while a carry runs through the counter's last bytes.
static void check_draw(size_t length, size_t carrying_bytes) {
    static uint8_t drawn[1 + 1200], expected[1200];
    kpqc_drbg drbg, next = {0};
    test_random_bytes(&drbg, sizeof drbg);
    memset(drbg.counter + 16 - carrying_bytes, 0xFF, carrying_bytes);
    drbg.counter[15] = 0xFD;
    kpqc_drbg old = drbg;
    memset(drawn, 0xA7, sizeof drawn);
    kpqc_drbg_generate(&drbg, drawn + 1, length);

    kpqc_aes cipher;
    kpqc_aes_init(&cipher, old.key, sizeof old.key);
    for (size_t at = 0; at < length; at += 16) {
        next_block(&cipher, old.counter, expected + at);
    }
    for (size_t at = 0; at < sizeof next; at += 16) {
        next_block(&cipher, old.counter, (uint8_t *)&next + at);
    }
    CHECK(memcmp(drawn + 1, expected, length) == 0 && drawn[1 + length] == 0xA7);
    CHECK(memcmp(&drbg, &next, sizeof next) == 0);
}

static void print_generator(void) {
    uint8_t bytes[KPQC_DRBG_SEED_BYTES];
    for (unsigned i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)i;
    }
    kpqc_drbg drbg;
    kpqc_drbg_init(&drbg, bytes);
    kpqc_drbg_generate(&drbg, bytes, sizeof bytes);
    print_hex("seed", bytes, sizeof bytes);
    kpqc_drbg_generate(&drbg, bytes, 33);
    print_hex("message", bytes, 33);
}

static void check_masks(void) {
    const uint32_t values[] = {0, 1, 0x100, INT32_MAX, 0x80000000, UINT32_MAX};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        CHECK(kpqc_ct_mask_nonzero(values[i]) == (values[i] ? UINT32_MAX : 0));
        CHECK(kpqc_ct_mask_negative((int32_t)values[i]) == (values[i] >> 31 ? UINT32_MAX : 0));
        CHECK(kpqc_ct_select(UINT32_MAX, values[i], 77) == values[i]);
        CHECK(kpqc_ct_select(0, 77, values[i]) == values[i]);
    }
}

static void check_strings(void) {
    uint8_t a[11], b[11];
    test_random_bytes(a, sizeof a);
    for (size_t bit = 0; bit < 8 * sizeof a; bit++) {
        memcpy(b, a, sizeof a);
        b[bit / 8] ^= (uint8_t)(1 << bit % 8);
        CHECK(kpqc_ct_mask_differ(a, b, bit / 8) == 0);
        kpqc_ct_copy_if(0, b, a, sizeof a);
        CHECK(kpqc_ct_mask_differ(a, b, sizeof a) == UINT32_MAX);
        kpqc_ct_copy_if(UINT32_MAX, b, a, sizeof a);
        CHECK(memcmp(a, b, sizeof a) == 0);
    }
    kpqc_wipe(b, sizeof b - 1);
    CHECK(memcmp(b, (uint8_t[10]){0}, 10) == 0 && b[10] == a[10]);
}

void test_main(void) {
    print_cipher("aes128", 16);
    print_cipher("aes192", 24);
    print_cipher("aes256", 32);
    for (size_t carrying = 1; carrying <= 16; carrying++) {
        check_draw(9 * (carrying - 1), carrying);
    }
    check_draw(1190, 8);
    print_generator();
    check_masks();
    check_strings();
}
