// A key that is too large for RAM, carried by the image. It is empty in most images.
#ifndef KPQC_HARNESS_FLASH_KEY_H
#define KPQC_HARNESS_FLASH_KEY_H

#include "hal.h"

// Spans from this offset on lie in the key, not in the arena.
#define FLASH_KEY_OFFSET 0x80000000u

extern const hal_region flash_key;

#endif
