// Prints SHAKE of its first argument, absorbed and squeezed in pieces of the length that the second
// gives. SHAKE(step) names an outside folder's functions; see mupq/checks/update.py.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "randombytes.h"

#define OUTPUT_BYTES 400

void SHAKE(init)(void *state);
void SHAKE(absorb)(void *state, const uint8_t *in, size_t length);
void SHAKE(finalize)(void *state);
void SHAKE(squeeze)(uint8_t *out, size_t length, void *state);

int kpqc_randombytes(uint8_t *out, size_t length) {
    (void)out;
    (void)length;
    return -1;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

int main(int count, char **words) {
    static _Alignas(64) uint8_t state[4096], out[OUTPUT_BYTES];
    if (count != 3) {
        return EXIT_FAILURE;
    }
    const size_t length = strlen(words[1]), piece = strtoul(words[2], NULL, 10);
    SHAKE(init)(state);
    for (size_t at = 0; at < length; at += piece) {
        SHAKE(absorb)(state, (const uint8_t *)words[1] + at, least(piece, length - at));
    }
    SHAKE(finalize)(state);
    for (size_t at = 0; at < OUTPUT_BYTES; at += piece) {
        SHAKE(squeeze)(out + at, least(piece, OUTPUT_BYTES - at), state);
    }
    return fwrite(out, sizeof out, 1, stdout) == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
