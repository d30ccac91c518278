// The vector table, reset, and the handler of every fault. No interrupt is ever enabled.
#include <string.h>

#include "board.h"
#include "hal.h"

#define CPACR REGISTER(0xE000ED88)
#define CPACR_FPU_ON (0xFu << 20)
#define CFSR REGISTER(0xE000ED28)
#define CFSR_MSTKERR BIT(4)
#define CFSR_MMARVALID BIT(7)
#define CFSR_STKERR BIT(12)
#define CFSR_BFARVALID BIT(15)
#define MMFAR REGISTER(0xE000ED34)
#define BFAR REGISTER(0xE000ED38)

#define DEMCR REGISTER(0xE000EDFC)
#define DEMCR_TRCENA BIT(24)

#define STACKED_PC 6

// From sections.ld.
extern uint8_t hal_data_start[], hal_data_size[], hal_data_image[], hal_bss_start[], hal_bss_size[];
extern uint8_t hal_main_stack_top[], hal_constructors_size[];
extern void (*const hal_constructors[])(void);

int main(void);
void hal_fault_entry(void);

_Noreturn void hal_reset(void) {
#if __ARM_ARCH_ISA_THUMB > 1
    // Only a power cycle clears DEMCR, and st-flash 1.8.0 can leave it halting on a HardFault.
    DEMCR = DEMCR_TRCENA;
#endif
#ifdef __ARM_FP
    CPACR |= CPACR_FPU_ON;
#endif
    board_synchronise();
    memcpy(hal_data_start, hal_data_image, (size_t)hal_data_size);
    memset(hal_bss_start, 0, (size_t)hal_bss_size);
    for (size_t i = 0; i < (size_t)hal_constructors_size / sizeof *hal_constructors; i++) {
        hal_constructors[i]();
    }
    // Only test programs return. A debugger, or the simulator, finds their status in r0.
    register int status __asm__("r0");
    status = main();
    for (;;) {
        __asm__ volatile("bkpt 0" : : "r"(status));
    }
}

#if __ARM_ARCH_ISA_THUMB == 1

// A Cortex-M0 does not record why it faulted. The longest push is one word more than the core's own
// frame, so after an overflow that frame reaches the end of the stack.
static hal_fault examine_fault(const uint32_t *frame, uintptr_t scheme_sp) {
    if (scheme_sp <= (uintptr_t)hal_scheme_stack().start) {
        return (hal_fault){.kind = HAL_FAULT_STACK_OVERFLOW};
    }
    return (hal_fault){.kind = HAL_FAULT_CRASH, .pc = frame[STACKED_PC]};
}

#else

static hal_fault examine_fault(const uint32_t *frame, uintptr_t scheme_sp) {
    hal_fault fault = {.kind = HAL_FAULT_CRASH, .status = CFSR};
    if (fault.status & CFSR_MMARVALID) {
        fault.address = MMFAR;
    } else if (fault.status & CFSR_BFARVALID) {
        fault.address = BFAR;
    }
    // A push that faults leaves the stack pointer within 128 bytes of the end, so the core's own
    // frame may still fit.
    const uintptr_t depth = (uintptr_t)hal_scheme_stack().start - fault.address;
    const bool nearly_full = scheme_sp < (uintptr_t)hal_scheme_stack().start + 128;
    if ((fault.status & CFSR_MSTKERR) || (nearly_full && depth <= BIT(BOARD_GUARD_SHIFT))) {
        fault.kind = HAL_FAULT_STACK_OVERFLOW;
    }
    if (!(fault.status & (CFSR_MSTKERR | CFSR_STKERR))) {
        fault.pc = frame[STACKED_PC];
    }
    return fault;
}

#endif

// `frame` is where the core saved, or tried to save, the registers. It is the scheme's pointer that
// tells an overflow, also when randombytes, on the main stack, is the first to touch a frame.
__attribute__((used)) _Noreturn void hal_report_fault(const uint32_t *frame) {
    uintptr_t scheme_sp;
    __asm__("mrs %0, psp" : "=r"(scheme_sp));
    const hal_fault fault = examine_fault(frame, scheme_sp);
    hal_on_fault(&fault);
}

__attribute__((section(".vectors"), used)) const struct {
    const void *initial_stack;
    void (*handlers[6])(void); // reset, NMI, HardFault, MemManage, BusFault, UsageFault
} hal_vectors = {
    hal_main_stack_top,
    {hal_reset, hal_fault_entry, hal_fault_entry, hal_fault_entry, hal_fault_entry,
     hal_fault_entry},
};
