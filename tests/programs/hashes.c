// Prints digests for tests/test_common.py to compare, and checks that pieces make no difference.
#include <string.h>

#include "check.h"
#include "sha3.h"

#define LONGEST 345

static uint8_t input[LONGEST + 8];

static void print_digests(const uint8_t *in, size_t length) {
    uint8_t out[LONGEST];
    print_hex("input", in, length);
    kpqc_shake128(out, LONGEST - length, in, length);
    print_hex("shake_128", out, LONGEST - length);
    kpqc_shake256(out, LONGEST - length, in, length);
    print_hex("shake_256", out, LONGEST - length);
    kpqc_sha3_256(out, in, length);
    print_hex("sha3_256", out, 32);
    kpqc_sha3_384(out, in, length);
    print_hex("sha3_384", out, 48);
    kpqc_sha3_512(out, in, length);
    print_hex("sha3_512", out, 64);
}

static size_t piece_of(size_t left) {
    const size_t piece = test_random() % (test_random() % 2 ? 12 : 200);
    return piece < left ? piece : left;
}

static void check_pieces(void) {
    uint8_t whole[LONGEST], out[LONGEST + 1];
    const size_t length = test_random() % LONGEST;
    kpqc_shake256(whole, LONGEST, input, length);

    kpqc_sponge sponge;
    kpqc_shake256_init(&sponge);
    for (size_t at = 0, piece; at < length; at += piece) {
        piece = piece_of(length - at);
        kpqc_sponge_absorb(&sponge, input + at, piece);
    }
    kpqc_sponge_finish(&sponge);
    kpqc_sponge copy = sponge;
    for (size_t at = 0, piece; at < LONGEST; at += piece) {
        piece = piece_of(LONGEST - at);
        if (test_random() % 4 == 0) {
            kpqc_sponge_skip(&copy, piece);
            continue;
        }
        out[at + piece] = 0xEE;
        kpqc_sponge_squeeze(&copy, out + at, piece);
        CHECK(memcmp(out + at, whole + at, piece) == 0 && out[at + piece] == 0xEE);
    }
}

void test_main(void) {
    test_random_bytes(input, sizeof input);
    for (size_t length = 0; length <= LONGEST; length++) {
        print_digests(input + length % 7, length);
    }
    for (int i = 0; i < 200; i++) {
        check_pieces();
    }
}
