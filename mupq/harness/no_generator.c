// For programs that are only examined, and never run.
#include "randombytes.h"

int kpqc_randombytes(uint8_t *out, size_t length) {
    (void)out;
    (void)length;
    return -1;
}
