#include "callee_saved.h"

#include "machine.h"

#define MOST_FUNCTIONS 256
#define DEEPEST_NESTING 16
#define CORE_REGISTERS 8
#define FPU_REGISTERS 16

typedef struct {
    uint32_t function, return_address, sp;
    uint32_t values[CORE_REGISTERS + FPU_REGISTERS];
} call;

static uint32_t functions[MOST_FUNCTIONS];
static call calls[DEEPEST_NESTING];
static unsigned function_count, depth;

static uint32_t saved_register(int i) {
    return machine_register(i < CORE_REGISTERS ? UC_ARM_REG_R4 + i
                                               : UC_ARM_REG_S16 + i - CORE_REGISTERS);
}

static void leave(const call *ended) {
    machine.block_address = ended->function; // so that a stop names it
    if (machine_register(UC_ARM_REG_SP) != ended->sp) {
        machine_stop("the function does not restore the stack pointer");
    }
    for (int i = 0; i < CORE_REGISTERS + FPU_REGISTERS; i++) {
        if (saved_register(i) != ended->values[i]) {
            machine_stop("the function does not preserve %c%d", i < CORE_REGISTERS ? 'r' : 's',
                         i < CORE_REGISTERS ? 4 + i : 16 + i - CORE_REGISTERS);
        }
    }
}

static void enter(uint32_t function) {
    const uint32_t sp = machine_register(UC_ARM_REG_SP);
    const bool loops = depth > 0 && calls[depth - 1].function == function;
    if (loops || depth == DEEPEST_NESTING) {
        return;
    }
    call *begun = &calls[depth++];
    *begun = (call){function, machine_register(UC_ARM_REG_LR) & ~1u, sp, {0}};
    for (int i = 0; i < CORE_REGISTERS + FPU_REGISTERS; i++) {
        begun->values[i] = saved_register(i);
    }
}

static void on_block(uc_engine *cpu, uint64_t address, uint32_t size, void *context) {
    (void)cpu, (void)size, (void)context;
    const uint32_t running = machine.block_address;
    while (depth > 0 && calls[depth - 1].return_address == address) { // tail calls end together
        leave(&calls[--depth]);
    }
    machine.block_address = running;
    for (unsigned i = 0; i < function_count; i++) {
        if (functions[i] == address) {
            enter(functions[i]);
        }
    }
}

void callee_saved_watch(uint32_t function) {
    if (function_count == MOST_FUNCTIONS) {
        machine_stop("more than %d functions are to be watched", MOST_FUNCTIONS);
    }
    if (function_count == 0) {
        machine_hook(UC_HOOK_BLOCK, (void (*)(void))on_block, 1, 0);
    }
    functions[function_count++] = function;
}
