// Clears what a call leaves behind: the stack below its caller, and every register that the ABI
// lets it change. Its callees have put the other registers back.
//
//     KPQC_CALL_AND_CLEAR(status, function(arguments), bytes);
//
// The function must not be inlined, and `bytes` is rounded up to a multiple of 16. Each version
// moves the stack pointer before it writes, as an interrupt may use what lies below, and works
// downwards, so that it cannot jump a guard page.
#ifndef KPQC_CLEAR_H
#define KPQC_CLEAR_H

#if defined(__arm__)
#include "clear/arm.h"
#elif defined(__x86_64__)
#include "clear/x86_64.h"
#elif defined(__aarch64__)
#include "clear/aarch64.h"
#else
#include "clear/portable.h"
#endif

#endif
