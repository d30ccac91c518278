// Prints the cycles of a permutation that follows another.
#include "check.h"
#include "hal.h"
#include "keccak/keccak.h"

__attribute__((noipa)) static uint64_t cycles_of(unsigned count) {
    static uint64_t lanes[25];
    const uint64_t start = hal_cycles();
    while (count-- > 0) {
        kpqc_keccak_permute(lanes);
    }
    return hal_cycles() - start;
}

void test_main(void) {
    cycles_of(1);
    const uint64_t few = cycles_of(2);
    print_number("cycles", (cycles_of(12) - few) / 10);
}
