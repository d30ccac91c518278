#include "flash_reads.h"

#include "machine.h"
#include "trace.h"

#define DEVICE_START 0xC0000000u // for external devices, of which the boards have none

static uint32_t size_of_flash;
static bool watching;

// Unicorn has split an unaligned read in two.
static uint64_t on_read(uc_engine *cpu, uint64_t offset, unsigned size, void *context) {
    (void)cpu, (void)context;
    trace_read_flash(machine.image_start + (uint32_t)offset);
    uint64_t value = 0;
    for (unsigned i = 0; i < size; i++) {
        value |= (uint64_t)machine.image[offset + i] << 8 * i;
    }
    return value;
}

void flash_reads_init(uint32_t flash_size) {
    size_of_flash = flash_size;
    machine_check(uc_mmio_map(machine.cpu, DEVICE_START, flash_size, on_read, NULL, NULL, NULL),
                  "mapping the flash for data");
}

uint32_t flash_reads_size(void) {
    return size_of_flash;
}

void flash_reads_watch(bool on) {
    if (on != watching) {
        watching = on;
        machine_check(uc_ctl_flush_tlb(machine.cpu), "dropping translated pages");
    }
}

void flash_reads_translate(uc_mem_type access, uc_tlb_entry *entry) {
    const uint32_t address = (uint32_t)entry->paddr;
    if (access != UC_MEM_FETCH && address - DEVICE_START < size_of_flash) {
        machine_stop("access near 0x%08x, outside the memory map", address);
    }
    if (!watching || address - machine.image_start >= size_of_flash) {
        return;
    }
    if (access == UC_MEM_READ) {
        entry->paddr = DEVICE_START + (address - machine.image_start);
        entry->perms = UC_PROT_READ;
    } else if (access == UC_MEM_FETCH) {
        entry->perms = UC_PROT_EXEC;
    }
}
