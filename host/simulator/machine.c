#include "machine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

machine_state machine;

_Noreturn void machine_stop(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "stop 0x%08x ", machine.block_address);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_STOPPED);
}

void machine_check(uc_err error, const char *doing) {
    if (error != UC_ERR_OK) {
        machine_stop("%s: %s", doing, uc_strerror(error));
    }
}

void *machine_allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) {
        machine_stop("the simulator is out of memory");
    }
    return memory;
}

bool machine_is_broken(const char *part) {
    return machine.broken && strcmp(machine.broken, part) == 0;
}

uint32_t machine_register(int id) {
    uint32_t value = 0;
    uc_reg_read(machine.cpu, id, &value);
    return value;
}

uint32_t machine_numbered_register(unsigned number) {
    static const int special[] = {UC_ARM_REG_SP, UC_ARM_REG_LR, UC_ARM_REG_PC};
    return machine_register(number < 13 ? UC_ARM_REG_R0 + (int)number : special[number - 13]);
}

void machine_set_register(int id, uint32_t value) {
    machine_check(uc_reg_write(machine.cpu, id, &value), "writing a register");
}

void machine_hook(int type, void (*callback)(void), uint32_t first, uint32_t last) {
    uc_hook handle;
    machine_check(uc_hook_add(machine.cpu, &handle, type, (void *)callback, NULL, first, last),
                  "adding a hook");
}

static uint32_t register_address(const machine_device *device, uint64_t offset, unsigned size) {
    const uint32_t address = device->start + (uint32_t)offset;
    if (size != 4 || address % 4 != 0) {
        machine_stop("%u-byte access at 0x%08x: registers are modelled as whole words", size,
                     address);
    }
    return address;
}

static uint64_t on_read(uc_engine *cpu, uint64_t offset, unsigned size, void *context) {
    (void)cpu;
    const machine_device *device = context;
    return device->read(register_address(device, offset, size));
}

static void on_write(uc_engine *cpu, uint64_t offset, unsigned size, uint64_t value,
                     void *context) {
    (void)cpu;
    const machine_device *device = context;
    device->write(register_address(device, offset, size), (uint32_t)value);
}

void machine_attach(const machine_device *device) {
    void *context = (void *)device;
    machine_check(
        uc_mmio_map(machine.cpu, device->start, device->size, on_read, context, on_write, context),
        "mapping a peripheral");
}
