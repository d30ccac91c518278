// Stands for what a firmware supplies, in programs that are only examined and never run. Arm's
// linker refuses a call to an undefined function since binutils 2.44. mupq/build/elf.py leaves
// these sections out of every size.
#include "randombytes.h"

#define UNCOUNTED(section_name) __attribute__((weak, section(".uncounted." section_name)))

UNCOUNTED("generator") int kpqc_randombytes(uint8_t *out, size_t length) {
    (void)out;
    (void)length;
    return -1;
}

UNCOUNTED("heap") void *_sbrk(ptrdiff_t increment) {
    (void)increment;
    return NULL;
}
