// Takes the place of stacks.S under Callgrind, which loses track of calls when the stack changes.
#include "hal.h"
#include "randombytes.h"

int hal_call_on_stack(int (*function)(void *), void *argument, void *stack_top) {
    (void)stack_top;
    return function(argument);
}

int kpqc_randombytes(uint8_t *out, size_t length) {
    return hal_on_randombytes(out, length);
}
