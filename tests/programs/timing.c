// Prints the cycles of one turn of each LOOP(name, "assembly") in loops.h, which test_timing.py
// writes. A body starts on a word boundary. It finds in r0 and r4 the address of words that each
// hold their own address, and 0 in r1. It must keep those and r6, which counts the turns.
#include "check.h"
#include "hal.h"

#define TURNS 10

typedef void loop(void **words, uint32_t turns);

#define LOOP(name, body)                                                                           \
    loop name;                                                                                     \
    __asm__(".pushsection .text." #name ", \"ax\"\n.thumb_func\n" #name ":\n"                      \
            "push {r4-r7, lr}; mov r4, r0; mov r6, r1; movs r1, #0\n"                              \
            ".balign 4\n9: " body "\n"                                                             \
            "subs r6, #1; bne 9b; pop {r4-r7, pc}\n.ltorg\n.popsection");
#include "loops.h"
#undef LOOP

__attribute__((noipa)) static uint64_t cycles_of(loop *run, uint32_t turns) {
    static void *words[8];
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        words[i] = &words[i];
    }
    const uint64_t start = hal_cycles();
    run(words, turns);
    return hal_cycles() - start;
}

static void report(const char *name, loop *run) {
#ifdef FLASH_CONTROL
    *(volatile uint32_t *)FLASH_CONTROL &= ~(uint32_t)SWITCHED_OFF;
    cycles_of(run, TURNS); // fills the caches
#endif
    const uint64_t first = cycles_of(run, TURNS);
    const uint64_t extra = cycles_of(run, 2 * TURNS) - first;
    CHECK(extra % TURNS == 0);
    CHECK(cycles_of(run, TURNS) == first); // whatever ran before
    print_number(name, extra / TURNS);
}

void test_main(void) {
#define LOOP(name, body) report(#name, name);
#include "loops.h"
}
