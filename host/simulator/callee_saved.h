// Holds chosen functions to the calling convention: r4-r11, s16-s31 and the stack pointer.
#ifndef KPQC_SIMULATOR_CALLEE_SAVED_H
#define KPQC_SIMULATOR_CALLEE_SAVED_H

#include <stdint.h>

void callee_saved_watch(uint32_t function);

#endif
