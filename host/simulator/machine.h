// The state that the parts of the simulator share, and how a run ends.
#ifndef KPQC_SIMULATOR_MACHINE_H
#define KPQC_SIMULATOR_MACHINE_H

#include <stdbool.h>
#include <stdint.h>
#include <unicorn/unicorn.h>

#define BIT(position) (1u << (position))
#define EXIT_STOPPED 70

typedef struct {
    uc_engine *cpu;
    uint64_t cycles;        // modelled, up to the end of the block that is running
    uint32_t block_address; // of that block
    const uint8_t *image;   // the flash contents
    uint32_t image_start, image_size;
    uint32_t chip_id;
    const char *broken; // a part that is to fail, for tests of the firmware's time-outs
} machine_state;

extern machine_state machine;

// Ends the run because the firmware did what the chip does not allow.
_Noreturn void machine_stop(const char *format, ...) __attribute__((format(printf, 1, 2)));
void machine_check(uc_err error, const char *doing);
// Zeroed memory, or the end of the run.
void *machine_allocate(size_t count, size_t size);

bool machine_is_broken(const char *part);

// For tables with an entry for every halfword of the image, and for the one after it.
static inline uint32_t machine_slot(uint32_t address) {
    return (address - machine.image_start) / 2;
}

static inline uint32_t machine_slots(void) {
    return machine.image_size / 2 + 3;
}

uint32_t machine_register(int id);
uint32_t machine_numbered_register(unsigned number); // r0 to r15
void machine_set_register(int id, uint32_t value);

// Unicorn takes its callbacks as untyped pointers. A range with first > last means everywhere.
void machine_hook(int type, void (*callback)(void), uint32_t first, uint32_t last);

// Maps a range of 32-bit registers. The functions get absolute addresses.
typedef struct {
    uint32_t start, size;
    uint32_t (*read)(uint32_t address);
    void (*write)(uint32_t address, uint32_t value);
} machine_device;

void machine_attach(const machine_device *device);

#endif
