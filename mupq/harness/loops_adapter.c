// In a scheme's place, it times one of the loops in loops.S.
#include "adapter.h"
#include "bytes.h"
#include "hal.h"

typedef void loop(void *words, uint32_t turns);
loop timing_loops;

__attribute__((noinline)) static uint64_t cycles_of(loop *run, void *words, uint32_t turns) {
    const uint64_t start = hal_cycles();
    run(words, turns);
    return hal_cycles() - start;
}

// The plain buffer has three words: the loop's distance from timing_loops, a number of turns, and
// the address that it is to read, or 0. The length written is the cycles of so many turns.
static int time_loop(void *arguments) {
    static void *own_words[8];
    for (size_t i = 0; i < sizeof own_words / sizeof *own_words; i++) {
        own_words[i] = &own_words[i];
    }
    call_arguments *call = arguments;
    const uint8_t *order = call->buffer[BUFFER_PLAIN];
    loop *run = (loop *)((uintptr_t)timing_loops + kpqc_load32(order));
    const uint32_t turns = kpqc_load32(order + 4), address = kpqc_load32(order + 8);
    void *words = address ? (void *)(uintptr_t)address : own_words;

    // Two rounds fill the caches. The last two then differ by the turns alone.
    uint64_t cycles[4];
    for (uint32_t round = 0; round < 4; round++) {
        cycles[round] = cycles_of(run, words, (round + 1) * turns);
        __asm__ volatile("" : "+r"(round)); // one copy of this code, not four
    }
    call->written = (size_t)(cycles[3] - cycles[2]);
    return 0;
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {[FUNCTION_KEYGEN] = time_loop};
const uint32_t adapter_sizes[4] = {0};
