#define _GNU_SOURCE
#include "debug.h"

#include <signal.h>
#include <sys/mman.h>
#include <time.h>

#include "machine.h"

#define DHCSR_C_DEBUGEN BIT(0)
#define DEMCR_VC_HARDERR BIT(10)
#define NAP_NANOSECONDS 5000000

static debug_state without_probe;
volatile debug_state *debug = &without_probe;

static void halt(int signal_number) {
    (void)signal_number;
    debug->pc = machine.block_address;
    debug->halted = 1;
    while (debug->halted) {
        nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    }
}

void debug_share(int descriptor) {
    debug = mmap(NULL, sizeof *debug, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (debug == MAP_FAILED) {
        machine_stop("cannot map the debug state");
    }
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = halt, .sa_flags = SA_RESTART}, NULL);
    debug->can_halt = 1;
}

bool debug_is_shared(void) {
    return debug != &without_probe;
}

void debug_on_hard_fault(void) {
    if ((debug->dhcsr & DHCSR_C_DEBUGEN) && (debug->demcr & DEMCR_VC_HARDERR)) {
        halt(0);
    }
}
