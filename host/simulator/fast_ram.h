// Keeps stores to RAM on Unicorn's quick path, which has no bearing on modelled cycles.
#ifndef KPQC_SIMULATOR_FAST_RAM_H
#define KPQC_SIMULATOR_FAST_RAM_H

// Call it once all memory is mapped. It hooks `on_bad_access` wherever an access can be bad.
void fast_ram_init(void (*on_bad_access)(void));

#endif
