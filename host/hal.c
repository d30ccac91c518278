// hal.h for a Linux or macOS process: standard input and output stand for the UART, signals for
// faults.
#define _GNU_SOURCE
#include "hal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/ucontext.h>
#include <unistd.h>

#include "counter.h"
#include "orphan.h"

#if defined(__APPLE__) && defined(__x86_64__)
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext->__ss.__rip)
#elif defined(__APPLE__)
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext->__ss.__pc)
#elif defined(__x86_64__)
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext.gregs[REG_RIP])
#else
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext.pc)
#endif

#define MEBIBYTE ((size_t)1 << 20)
#define ARENA_BYTES (64 * MEBIBYTE)
#define STACK_BYTES (16 * MEBIBYTE)
#define GUARD_BYTES (256 * MEBIBYTE)

static hal_region arena, stack;
static int link_in, link_out;
static uint8_t input[1 << 16], output[1 << 16];
static size_t input_next, input_end, output_end;

static void flush(void) {
    for (size_t sent = 0; sent < output_end;) {
        const ssize_t count = write(link_out, output + sent, output_end - sent);
        if (count < 0 && errno != EINTR) {
            _exit(EXIT_FAILURE);
        }
        sent += count > 0 ? (size_t)count : 0;
    }
    output_end = 0;
}

void hal_write(uint8_t byte) {
    if (output_end == sizeof output) {
        flush();
    }
    output[output_end++] = byte;
}

// The wait ends at the latest when the other end of the pipe goes, and the process with it.
int hal_read(void) {
    if (input_next == input_end) {
        flush();
        const ssize_t count = read(link_in, input, sizeof input);
        if (count < 0 && errno == EINTR) {
            return -1;
        }
        if (count <= 0) {
            _exit(EXIT_SUCCESS);
        }
        input_next = 0;
        input_end = (size_t)count;
    }
    return input[input_next++];
}

static void on_signal(int number, siginfo_t *info, void *context) {
    hal_fault fault = {.kind = HAL_FAULT_CRASH, .status = (uint32_t)number};
    fault.pc = (uintptr_t)PROGRAM_COUNTER((const ucontext_t *)context);
    if (number == SIGSEGV || number == SIGBUS) {
        fault.address = (uintptr_t)info->si_addr;
        if ((uintptr_t)stack.start - 1 - fault.address < GUARD_BYTES) {
            fault.kind = HAL_FAULT_STACK_OVERFLOW;
        }
    }
    hal_on_fault(&fault);
}

static void catch_faults(void) {
    static uint8_t handler_stack[1 << 17];
    const stack_t alternate = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack};
    const struct sigaction action = {.sa_sigaction = on_signal,
                                     .sa_flags = SA_SIGINFO | SA_ONSTACK};
    const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT};
    sigaltstack(&alternate, NULL);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        sigaction(signals[i], &action, NULL);
    }
}

static hal_region map_between_guards(size_t size) {
    uint8_t *whole = mmap(NULL, size + 2 * GUARD_BYTES, PROT_NONE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (whole == MAP_FAILED || mprotect(whole + GUARD_BYTES, size, PROT_READ | PROT_WRITE) != 0) {
        return (hal_region){NULL, 0};
    }
    return (hal_region){whole + GUARD_BYTES, size};
}

// mupq/platforms/shared_arena.py
static void share_arena(void) {
    const char *descriptor = getenv("KPQC_ARENA");
    if (descriptor && arena.start &&
        mmap(arena.start, arena.size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
             atoi(descriptor), 0) == MAP_FAILED) {
        arena.start = NULL;
    }
}

// A scheme that prints or reads must not reach the link.
static void take_standard_streams(void) {
    link_in = dup(STDIN_FILENO);
    link_out = dup(STDOUT_FILENO);
    const int nowhere = open("/dev/null", O_RDWR);
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
}

const char *hal_init(void) {
    take_standard_streams();
    die_with_parent();
    atexit(flush);
    catch_faults();
    arena = map_between_guards(ARENA_BYTES);
    share_arena();
    stack = map_between_guards(STACK_BYTES);
    counter_init();
    return arena.start && stack.start ? NULL
                                      : "there is no memory for the scheme's stack and buffers";
}

int hal_random(uint8_t *out, size_t length) {
    return getentropy(out, length);
}

uint32_t hal_chip_id(void) {
    return 0;
}

uint32_t hal_counter_mark(void) {
    return 0;
}

bool hal_counter_ran_since(uint32_t mark) {
    (void)mark;
    return true;
}

size_t hal_heap_taken(void) {
    return 0;
}

hal_region hal_arena(void) {
    return arena;
}

hal_region hal_scheme_stack(void) {
    return stack;
}
