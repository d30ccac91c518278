#include "core.h"

#include "debug.h"
#include "fast_ram.h"
#include "machine.h"

#define DWT_CTRL 0xE0001000
#define DWT_CYCCNT 0xE0001004
#define DWT_FUNCTION0 0xE0001028
#define DWT_FUNCTION3 0xE0001058
#define FP_CTRL 0xE0002000
#define CPUID 0xE000ED00
#define CFSR 0xE000ED28
#define MMFAR 0xE000ED34
#define BFAR 0xE000ED38
#define CPACR 0xE000ED88
#define MPU_CTRL 0xE000ED94
#define MPU_RNR 0xE000ED98
#define MPU_RBAR 0xE000ED9C
#define MPU_RASR 0xE000EDA0
#define DEMCR 0xE000EDFC
#define DBGMCU_IDCODE 0xE0042000

#define CORTEX_M4_R0P1 0x410FC241
#define FP_CTRL_KEY BIT(1)
#define DEMCR_TRCENA BIT(24)
#define DWT_CTRL_FOUR_COMPARATORS (4u << 28)
#define CFSR_MSTKERR BIT(4)
#define CONTROL_SPSEL BIT(1)
#define CONTROL_FPCA BIT(2)
#define XPSR_THUMB BIT(24)
#define HARD_FAULT 3

// QEMU's numbers, as Unicorn passes them to an interrupt hook.
enum { EXCEPTION_BREAKPOINT = 7, EXCEPTION_NO_COPROCESSOR = 17, EXCEPTION_INVALID_STATE = 18 };

static uint32_t cpacr, cfsr, mmfar, mpu_ctrl, mpu_rbar, mpu_rasr;
static bool counter_enabled, in_handler, at_breakpoint;
static uint32_t counter_value; // as of counter_updated
static uint64_t counter_updated;
static uint32_t restart_address; // or 0
static struct {
    bool raised;
    uint32_t pc, sp, control;
} pending;

bool core_fpu_is_on(void) {
    return (cpacr >> 20 & 0xF) == 0xF;
}

bool core_uses_process_stack(void) {
    return machine_register(UC_ARM_REG_CONTROL) & CONTROL_SPSEL;
}

static uint32_t update_counter(void) {
    if (counter_enabled && (debug->demcr & DEMCR_TRCENA) && !machine_is_broken("dwt")) {
        counter_value += (uint32_t)(machine.cycles - counter_updated);
    }
    counter_updated = machine.cycles;
    return counter_value;
}

static uint64_t guard_size(void) {
    return (mpu_ctrl & mpu_rasr & 1) ? (uint64_t)2 << (mpu_rasr >> 1 & 31) : 0;
}

static bool is_guarded(uint32_t address) {
    return address - mpu_rbar < guard_size();
}

// Unicorn cannot enforce a region, so the model allows only one that forbids unmapped addresses.
static void check_mpu(void) {
    if (guard_size() == 0) {
        return;
    }
    if (!(mpu_ctrl & BIT(2)) || (mpu_rasr & 0x0700FF00) || mpu_rbar % guard_size() != 0) {
        machine_stop("the MPU is modelled only as one aligned no-access region with PRIVDEFENA");
    }
    uc_mem_region *regions;
    uint32_t count;
    machine_check(uc_mem_regions(machine.cpu, &regions, &count), "listing memory");
    for (uint32_t i = 0; i < count; i++) {
        if (regions[i].end >= mpu_rbar && regions[i].begin < mpu_rbar + guard_size()) {
            machine_stop("the MPU region covers memory, which the model cannot enforce");
        }
    }
    uc_free(regions);
}

static uint32_t read_register(uint32_t address) {
    switch (address) {
    case DWT_CTRL:
        return DWT_CTRL_FOUR_COMPARATORS | counter_enabled;
    case DWT_CYCCNT:
        return update_counter();
    case CFSR:
        return cfsr;
    case MMFAR:
    case BFAR:
        return mmfar;
    case CPACR:
        return cpacr;
    case DEMCR:
        return debug->demcr;
    case CPUID:
        return CORTEX_M4_R0P1;
    case DBGMCU_IDCODE:
        return machine.chip_id;
    default:
        machine_stop("read of the core register at 0x%08x, which is not modelled", address);
    }
}

// Such a register is modelled only in the state that this write leaves it in.
static bool changes_nothing(uint32_t address, uint32_t value) {
    const bool is_watchpoint =
        address >= DWT_FUNCTION0 && address <= DWT_FUNCTION3 && (address - DWT_FUNCTION0) % 16 == 0;
    return address == FP_CTRL ? value == FP_CTRL_KEY
                              : (address == MPU_RNR || is_watchpoint) && value == 0;
}

static void write_register(uint32_t address, uint32_t value) {
    update_counter();
    if (address >= DWT_CTRL && address <= DWT_FUNCTION3 && !(debug->demcr & DEMCR_TRCENA)) {
        machine_stop("DWT is written while DEMCR.TRCENA is clear");
    }
    switch (address) {
    case DWT_CTRL:
        counter_enabled = value & 1;
        break;
    case DWT_CYCCNT:
        counter_value = value;
        break;
    case CPACR:
        cpacr = value;
        break;
    case DEMCR:
        debug->demcr = value;
        break;
    case MPU_CTRL:
        mpu_ctrl = value;
        break;
    case MPU_RBAR:
        mpu_rbar = value & ~31u;
        break;
    case MPU_RASR:
        mpu_rasr = value;
        break;
    default:
        if (!changes_nothing(address, value)) {
            machine_stop("write to the core register at 0x%08x, which is not modelled", address);
        }
    }
    check_mpu();
}

// In an IT block Unicorn runs on to the block's end, so the first fault and its state are kept.
void core_raise(core_fault fault, uint32_t pc, uint32_t address) {
    if (in_handler) {
        machine_stop("lock-up: a fault (CFSR 0x%08x) in the fault handler", fault);
    }
    if (!pending.raised) {
        pending.raised = true;
        pending.pc = pc;
        pending.sp = machine_register(UC_ARM_REG_SP);
        pending.control = machine_register(UC_ARM_REG_CONTROL);
        cfsr |= fault;
        mmfar = address;
    }
    uc_emu_stop(machine.cpu);
}

bool core_renew_stop(void) {
    if (restart_address) {
        machine_stop("Unicorn ran a block that it was told to leave");
    }
    if (pending.raised) {
        uc_emu_stop(machine.cpu);
    }
    return pending.raised;
}

void core_restart_at(uint32_t address) {
    restart_address = address;
    uc_emu_stop(machine.cpu);
}

static bool on_bad_access(uc_engine *cpu, uc_mem_type type, uint64_t address, int size,
                          int64_t value, void *context) {
    (void)cpu, (void)size, (void)value, (void)context;
    if (type == UC_MEM_WRITE_PROT) {
        machine_stop("write to 0x%08x, which is flash", (uint32_t)address);
    }
    if (!is_guarded((uint32_t)address)) {
        machine_stop("%s 0x%08x, outside the memory map",
                     type == UC_MEM_WRITE_UNMAPPED ? "write to" : "read of", (uint32_t)address);
    }
    core_raise(CORE_FORBIDDEN_ACCESS, machine.block_address, (uint32_t)address);
    return false;
}

static void on_exception(uc_engine *cpu, uint32_t number, void *context) {
    (void)context;
    const uint32_t pc = machine_register(UC_ARM_REG_PC);
    if (number == EXCEPTION_BREAKPOINT) {
        at_breakpoint = true;
        uc_emu_stop(cpu);
    } else if (number == EXCEPTION_NO_COPROCESSOR) {
        core_raise(CORE_NO_COPROCESSOR, pc, 0);
    } else if (number == EXCEPTION_INVALID_STATE) {
        core_raise(CORE_INVALID_STATE, pc, 0);
    } else {
        machine_stop("exception %u (an SVC, a return from a handler or a jump to a peripheral), "
                     "which is not modelled",
                     number);
    }
}

static uint32_t vector(unsigned number) {
    uint32_t entry;
    machine_check(uc_mem_read(machine.cpu, machine.image_start + 4 * number, &entry, sizeof entry),
                  "reading the vector table");
    return entry;
}

// No configurable fault is enabled, so each escalates to HardFault. Returns the handler.
static uint32_t enter_hard_fault(void) {
    debug_on_hard_fault();
    const bool process_stack = pending.control & CONTROL_SPSEL;
    const bool with_fpu = pending.control & CONTROL_FPCA;
    const uint32_t frame_address = (pending.sp - (with_fpu ? 104 : 32)) & ~7u;
    const uint32_t frame[8] = {
        machine_register(UC_ARM_REG_R0),
        machine_register(UC_ARM_REG_R1),
        machine_register(UC_ARM_REG_R2),
        machine_register(UC_ARM_REG_R3),
        machine_register(UC_ARM_REG_R12),
        machine_register(UC_ARM_REG_LR),
        pending.pc,
        machine_register(UC_ARM_REG_XPSR),
    };
    if (is_guarded(frame_address)) {
        cfsr |= CFSR_MSTKERR;
    } else if (uc_mem_write(machine.cpu, frame_address, frame, sizeof frame) != UC_ERR_OK) {
        machine_stop("a fault with the stack pointer at 0x%08x, outside RAM", pending.sp);
    }
    machine_set_register(UC_ARM_REG_SP, frame_address);
    machine_set_register(UC_ARM_REG_CONTROL, 0);
    machine_set_register(UC_ARM_REG_XPSR, XPSR_THUMB | HARD_FAULT); // also ends an IT block
    machine_set_register(UC_ARM_REG_LR, 0xFFFFFFE9 | (with_fpu ? 0 : 16) | (process_stack ? 4 : 0));
    pending.raised = false;
    in_handler = true;
    return vector(HARD_FAULT);
}

void core_init(void) {
    static const machine_device registers = {0xE0000000, 0x100000, read_register, write_register};
    machine_attach(&registers);
    fast_ram_init((void (*)(void))on_bad_access);
    machine_hook(UC_HOOK_INTR, (void (*)(void))on_exception, 1, 0);
}

static uc_err run_from(uint32_t entry) {
    for (;;) {
        restart_address = 0;
        uc_err error = uc_emu_start(machine.cpu, entry, UINT32_MAX, 0, 0);
        if (!restart_address || error != UC_ERR_OK) {
            return error;
        }
        entry = restart_address | 1;
    }
}

int core_run(void) {
    machine_set_register(UC_ARM_REG_SP, vector(0));
    for (uint32_t entry = vector(1);; entry = enter_hard_fault()) {
        if (entry % 2 == 0) {
            machine_stop("the vector 0x%08x is not a Thumb address", entry);
        }
        const uc_err error = run_from(entry);
        if (at_breakpoint) {
            return (int)machine_register(UC_ARM_REG_R0);
        }
        if (error == UC_ERR_INSN_INVALID) {
            core_raise(CORE_UNDEFINED, machine_register(UC_ARM_REG_PC), 0);
        }
        if (!pending.raised) {
            machine_check(error, "running");
            machine_stop("the core sleeps, and no interrupt is modelled");
        }
    }
}
