// Tells the timing model of each read of data from the flash. A memory hook would slow every access
// to RAM too, and a hook on each load that may reach the flash is slower still. So while reads are
// watched, the flash's pages are translated to a device that serves the same bytes.
#ifndef KPQC_SIMULATOR_FLASH_READS_H
#define KPQC_SIMULATOR_FLASH_READS_H

#include <stdbool.h>
#include <stdint.h>
#include <unicorn/unicorn.h>

void flash_reads_init(uint32_t flash_size);
uint32_t flash_reads_size(void);
void flash_reads_watch(bool on);

// Amends the translation of a page, which so far leads to the page itself.
void flash_reads_translate(uc_mem_type access, uc_tlb_entry *entry);

#endif
