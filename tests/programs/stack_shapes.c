// Functions whose stack tests/test_stack_bound.py knows, or knows to have no bound. Never run.
#include <stddef.h>
#include <stdint.h>

#define FUNCTION(name, body)                                                                       \
    __asm__(".syntax unified; .thumb; .section .text." #name ", \"ax\"; .global " #name            \
            "; .type " #name ", %function; " #name ": " body "; .previous")

FUNCTION(leaf, "push {r4-r6, lr}; vpush {d8-d9}; sub sp, #96; add sp, #96; vpop {d8-d9};"
               "pop {r4-r6, pc}");
FUNCTION(caller, "push {r4, lr}; bl leaf; pop {r4, pc}");
FUNCTION(tail_caller, "push {r4, lr}; pop {r4, lr}; b leaf");
FUNCTION(rare_path, "cmp r0, #77; bne 1f; strd r4, lr, [sp, #-1000]!; bl caller;"
                    "ldrd r4, lr, [sp], #1000; 1: bx lr");
FUNCTION(early_return, "push {r4, lr}; sub sp, #8; cmp r0, #0; itt eq; addeq sp, #8;"
                       "popeq {r4, pc}; bl leaf; add sp, #8; pop {r4, pc}");
FUNCTION(table, "push {r4, lr}; tbb [pc, r0]; 1: .byte (2f - 1b) / 2, (3f - 1b) / 2;"
                "2: pop {r4, pc}; 3: bl caller; pop {r4, pc}");
FUNCTION(counted_loop, "mov r12, sp; movs r1, #10; 1: push {r0}; subs r1, #1; bne 1b;"
                       "mov sp, r12; bx lr");
FUNCTION(red_zone, "str r0, [sp, #-20]; bx lr");
FUNCTION(known_pointer, "push {r4, lr}; ldr r3, =leaf; blx r3; pop {r4, pc}; .ltorg");
FUNCTION(realigned, "push {r4, r7, lr}; mov r7, sp; mov r4, sp; bfc r4, #0, #5; mov sp, r4;"
                    "bl leaf; mov sp, r7; pop {r4, r7, pc}");
FUNCTION(realigned_by_shifts, "push {r4, r7, lr}; mov r7, sp; mov r4, sp; lsrs r4, r4, #5;"
                              "lsls r4, r4, #5; mov sp, r4; mov sp, r7; pop {r4, r7, pc}");
FUNCTION(shifted_away, "mov r12, sp; mov r0, sp; lsrs r0, r0, #5; lsls r0, r0, #4; mov sp, r0;"
                       "mov sp, r12; bx lr");
FUNCTION(endless_loop, "mov r12, sp; 1: push {r1}; subs r0, #1; bne 1b; mov sp, r12; bx lr");
FUNCTION(overwritten_count, "mov r12, sp; movs r1, #10; ldrd r2, r1, [r0]; 1: push {r0};"
                            "subs r1, #1; bne 1b; mov sp, r12; bx lr");
FUNCTION(unbalanced, "push {r4, lr}; mov lr, r0; bx lr");

void use(volatile void *bytes);
FUNCTION(use, "bx lr");

void variable_array(size_t count) {
    uint8_t *bytes = __builtin_alloca(count);
    use(bytes);
}

void recursive(volatile unsigned depth) {
    if (depth > 0) {
        recursive(depth - 1);
    }
    use(&depth);
}

void calls_back(void (*function)(void)) {
    function();
    use(NULL);
}
