// Prints LSH-512-512 of four messages, and checks that cutting a message up changes nothing.
#include <string.h>

#include "check.h"
#include "lsh.h"

static void hash(uint8_t *digest, const uint8_t *message, size_t length, size_t piece) {
    kpqc_lsh512 state;
    kpqc_lsh512_init(&state);
    for (size_t done = 0; done < length; done += piece) {
        kpqc_lsh512_absorb(&state, message + done, length - done < piece ? length - done : piece);
    }
    kpqc_lsh512_finish(&state, digest, KPQC_LSH512_DIGEST_BYTES);
    CHECK(state.words[0] == 0 && state.block[1][15] == 0);
}

static void print_hash(const char *name, const uint8_t *message, size_t length) {
    uint8_t digest[KPQC_LSH512_DIGEST_BYTES];
    hash(digest, message, length, length);
    print_hex(name, digest, sizeof digest);
}

void test_main(void) {
    uint8_t message[770], whole[KPQC_LSH512_DIGEST_BYTES], cut[KPQC_LSH512_DIGEST_BYTES];
    for (size_t i = 0; i < sizeof message; i++) {
        message[i] = (uint8_t)i;
    }
    print_hash("empty", message, 0);
    print_hash("abc", (const uint8_t *)"abc", 3);
    print_hash("255", message, 255);
    print_hash("256", message, 256);
    hash(whole, message + 1, sizeof message - 1, sizeof message);
    for (size_t piece = 1; piece < 520; piece += 17) {
        hash(cut, message + 1, sizeof message - 1, piece);
        CHECK(memcmp(whole, cut, sizeof cut) == 0);
    }
}
