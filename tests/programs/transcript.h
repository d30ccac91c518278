// For test programs whose printed lines must be the same in every implementation.
#ifndef KPQC_TESTS_TRANSCRIPT_H
#define KPQC_TESTS_TRANSCRIPT_H

#include <string.h>

#include "api.h"
#include "check.h"
#include "sha3.h"

// An unaligned buffer whose last byte is followed at once by AddressSanitizer's guard.
#define BUFFER(name, size)                                                                         \
    static _Alignas(8) uint8_t name##_room[1 + (size)];                                            \
    static uint8_t *const name = name##_room + 1

static void note(const char *name, const uint8_t *bytes, size_t length) {
    uint8_t digest[8];
    kpqc_shake128(digest, sizeof digest, bytes, length);
    print_hex(name, digest, sizeof digest);
}

// In turn: one bit, a few bytes, noise throughout, all ones, all zeros.
static void damage(uint8_t *bytes, size_t length, unsigned round) {
    if (round % 5 == 0) {
        bytes[test_random() % length] ^= (uint8_t)(1 << test_random() % 8);
    } else if (round % 5 == 1) {
        const size_t at = test_random() % (length - 3);
        test_random_bytes(bytes + at + 1, 3);
        bytes[at] ^= 0xFF;
    } else if (round % 5 == 2) {
        test_random_bytes(bytes, length);
    } else {
        memset(bytes, round % 5 == 3 ? 0xFF : 0, length);
    }
}

#endif
