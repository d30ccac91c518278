// Start-up code for an export's example on QEMU's mps2-an386. QEMU ends with what main returns, or
// with FAULTED. With -mno-unaligned-access it traps unaligned accesses.
#include <stddef.h>
#include <stdint.h>

#define CCR (*(volatile uint32_t *)0xE000ED14)
#define CCR_UNALIGN_TRP (1u << 3)
#define CPACR (*(volatile uint32_t *)0xE000ED88)
#define CPACR_FPU (15u << 20)
#define STACK_TOP 0x22000000
#define SYS_EXIT_EXTENDED 0x20
#define APPLICATION_EXIT 0x20026
#define FAULTED 99

int main(void);

// Newlib's own makes unaligned accesses.
void *memcpy(void *to, const void *from, size_t length) {
    for (size_t i = 0; i < length; i++) {
        ((volatile uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    }
    return to;
}

static void end(int status) {
    const uint32_t block[2] = {APPLICATION_EXIT, (uint32_t)status};
    __asm__ volatile("mov r0, %0; mov r1, %1; bkpt 0xAB"
                     :
                     : "i"(SYS_EXIT_EXTENDED), "r"(block)
                     : "r0", "r1", "memory");
}

static void fault(void) {
    end(FAULTED);
}

void reset(void) {
    CPACR = CPACR_FPU;
#ifndef __ARM_FEATURE_UNALIGNED
    CCR |= CCR_UNALIGN_TRP;
#endif
    __asm__ volatile("dsb; isb");
    end(main());
}

__attribute__((section(".vectors"), used)) static const struct {
    uintptr_t stack;
    void (*handlers[3])(void);
} vectors = {STACK_TOP, {reset, fault, fault}};
