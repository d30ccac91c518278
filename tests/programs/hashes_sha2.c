// Prints digests for tests/test_common.py to compare. The lengths go past two batches of blocks.
#include "check.h"
#include "sha2.h"

#define LONGEST (18 * KPQC_SHA256_BLOCK_BYTES)

void test_main(void) {
    static uint8_t input[LONGEST];
    test_random_bytes(input, sizeof input);
    for (size_t length = 0; length <= LONGEST; length += length < 130 ? 1 : 61) {
        // The input ends where its buffer does, so that reading beyond it is caught.
        const uint8_t *in = input + LONGEST - length;
        const size_t blocks = length % 2 ? 0 : length / (3 * KPQC_SHA256_BLOCK_BYTES);
        const size_t head = blocks * KPQC_SHA256_BLOCK_BYTES;
        uint8_t out[32];
        kpqc_sha256 state;
        kpqc_sha256_init(&state, sizeof out);
        kpqc_sha256_blocks(&state, in, blocks);
        kpqc_sha256_finish(&state, out, sizeof out, in + head, length - head);
        print_hex("input", in, length);
        print_hex("sha256", out, sizeof out);
    }
}
