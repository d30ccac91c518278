// CODE, from test_simulator.py, does one thing that the simulator must notice, or must get right.
#include "check.h"
#include "hal.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

static volatile uint32_t words[4] = {1, 2, 3, 4};

__attribute__((naked, noinline, used)) static void leaf_with_unwritten_frame(void) {
    __asm__("sub sp, #400\n add sp, #400\n bx lr");
}

__attribute__((naked, noinline, used)) static void
frame_of_given_size(__attribute__((unused)) uint32_t size) {
    __asm__("mov r1, sp\n sub sp, sp, r0\n str r0, [sp, #-8]!\n vpush {d8}\n mov sp, r1\n bx lr");
}

__attribute__((naked, noinline, used)) static void spoil_register(void) {
    __asm__("vmov s20, lr\n bx lr");
}

void test_main(void) {
    uintptr_t sp;
    __asm__ volatile("mov %0, sp" : "=r"(sp));
    print_number("sp", sp);
    CODE;
    print_number("survived", words[0]);
}
