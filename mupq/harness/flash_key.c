#include "flash_key.h"

#ifdef KPQC_FLASH_KEY_BYTES

__asm__(".pushsection .rodata.flash_key, \"a\"\n"
        ".balign 8\n"
        "flash_key_bytes: .incbin \"key.bin\"\n"
        ".popsection");

extern uint8_t flash_key_bytes[];
const hal_region flash_key = {flash_key_bytes, KPQC_FLASH_KEY_BYTES};

#else

const hal_region flash_key = {NULL, 0};

#endif
