// Unicorn 2.1.4 calls a slow helper for every store to a page that may be executed, as the core's
// own memory map allows for RAM, or that any memory hook covers, even one for invalid accesses.
#include "fast_ram.h"

#include "flash_reads.h"
#include "machine.h"

#define EPSR_THUMB BIT(24)

static uc_mem_region *regions; // in ascending order
static uint32_t region_count;

static bool is_executable(uint64_t address) {
    for (uint32_t i = 0; i < region_count; i++) {
        if (regions[i].begin <= address && address <= regions[i].end) {
            return regions[i].perms & UC_PROT_EXEC;
        }
    }
    return false;
}

static bool on_new_page(uc_engine *cpu, uint64_t address, uc_mem_type access, uc_tlb_entry *entry,
                        void *context) {
    (void)cpu, (void)context;
    if (access != UC_MEM_FETCH) {
        // Unicorn has just written the state of an IT block to EPSR, where running code keeps none.
        // Left there, it would govern the first instructions of the next block.
        machine_set_register(UC_ARM_REG_EPSR, EPSR_THUMB);
    } else {
        // Unicorn also asks for the page of the end address that it was given, whenever it stops.
        const uint32_t pc = machine_register(UC_ARM_REG_PC);
        if (!is_executable(pc)) {
            machine_stop("jump to 0x%08x, outside the flash", pc);
        }
    }
    // A forbidden read or write still takes the slow path, which checks the mapping.
    const bool executable = access == UC_MEM_FETCH || is_executable(address);
    entry->paddr = address;
    entry->perms = executable ? UC_PROT_ALL : UC_PROT_READ | UC_PROT_WRITE;
    flash_reads_translate(access, entry);
    return true;
}

void fast_ram_init(void (*on_bad_access)(void)) {
    machine_check(uc_mem_regions(machine.cpu, &regions, &region_count), "listing memory");
    machine_check(uc_ctl_tlb_mode(machine.cpu, UC_TLB_VIRTUAL), "taking over the memory map");
    machine_hook(UC_HOOK_TLB_FILL, (void (*)(void))on_new_page, 1, 0);
    uint64_t gap = 0;
    for (uint32_t i = 0; i < region_count; i++) {
        if (regions[i].begin == machine.image_start) {
            flash_reads_init((uint32_t)(regions[i].end + 1 - regions[i].begin));
        }
        if (regions[i].perms & UC_PROT_WRITE) {
            if (gap < regions[i].begin) {
                machine_hook(UC_HOOK_MEM_INVALID, on_bad_access, (uint32_t)gap,
                             (uint32_t)regions[i].begin - 1);
            }
            gap = regions[i].end + 1;
        }
    }
    if (gap <= UINT32_MAX) {
        machine_hook(UC_HOOK_MEM_INVALID, on_bad_access, (uint32_t)gap, UINT32_MAX);
    }
}
