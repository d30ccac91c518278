// Byte buffers in the most awkward places that a platform has.
#ifndef NTRUPLUS_TESTS_FENCED_H
#define NTRUPLUS_TESTS_FENCED_H

#include <stddef.h>
#include <stdint.h>

#include "check.h"

#define SLOTS 3

#ifdef __linux__
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#define FENCE 65536 // a multiple of any page size

// The buffer touches a forbidden page: with its start on even turns and with its end on odd ones.
// Unlike a sanitizer, that catches every kind of vector access.
static uint8_t *fenced(int slot, size_t length, unsigned turn) {
    static uint8_t *starts[SLOTS];
    if (starts[slot] == NULL) {
        const int zeros = open("/dev/zero", O_RDONLY);
        uint8_t *pages = mmap(NULL, 3 * FENCE, PROT_NONE, MAP_PRIVATE, zeros, 0);
        CHECK(pages != MAP_FAILED && mprotect(pages + FENCE, FENCE, PROT_READ | PROT_WRITE) == 0);
        close(zeros);
        starts[slot] = pages + FENCE;
    }
    return starts[slot] + (turn % 2 ? FENCE - length : 0);
}
#else
// The buffer takes every alignment in turn.
static uint8_t *fenced(int slot, size_t length, unsigned turn) {
    static uint8_t space[SLOTS][2048];
    CHECK(length + 3 <= sizeof space[slot]);
    return space[slot] + (turn + (unsigned)slot) % 4;
}
#endif

#endif
