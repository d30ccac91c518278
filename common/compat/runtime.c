// What outside code expects of its surroundings, whichever common/ it hashes with.
#include <stddef.h>

#include "../randombytes.h"
#include "common/hal.h"
#include "weak.h"

int randombytes(uint8_t *out, size_t length) {
    return kpqc_randombytes(out, length);
}

int PQCLEAN_randombytes(uint8_t *out, size_t length) {
    return kpqc_randombytes(out, length);
}

// On a Cortex-M4 a 64-bit length comes in other registers.
int kpqc_wide_randombytes(uint8_t *out, unsigned long long length) {
    return kpqc_randombytes(out, (size_t)length);
}

WEAK void hal_send_str(const char *text) {
    (void)text;
}

WEAK uint64_t hal_get_time(void) {
    return 0;
}

#if defined(__arm__) && !defined(__linux__)

// newlib's system calls. Output is dropped, exit and a failed assert are a crash, all else fails.
WEAK int _write(int file, const void *bytes, int length) {
    (void)file;
    (void)bytes;
    return length;
}

WEAK void _exit(int status) {
    (void)status;
    __builtin_trap();
}

#define FAILING(name)                                                                              \
    WEAK int name(void) {                                                                          \
        return -1;                                                                                 \
    }

FAILING(_open)
FAILING(_close)
FAILING(_read)
FAILING(_lseek)
FAILING(_fstat)
FAILING(_isatty)
FAILING(_kill)
FAILING(_getpid)
FAILING(_times)
FAILING(_gettimeofday)

#endif
