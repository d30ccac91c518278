#define _GNU_SOURCE
#include "snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clear.h"
#include "hal.h"
#include "orphan.h"

#define STACK_BYTES (16 << 20) // as in host/hal.c
#define BLOCK_BYTES 4096
#define RUN_ENDED 99

// snapshot.S knows these offsets.
static _Alignas(16) struct {
    adapter_function function;
    call_arguments *arguments;
    uint64_t vector_bytes, unused;
    struct {
        uint64_t scalars[32];
        uint8_t vectors[32][64];
    } registers;
    uint64_t preserved[12];
} capture;

static const char *snapshot_path;
static uint8_t *stack;

int snapshot_call_and_save_registers(void *capture);

static _Noreturn void fail(const char *doing) {
    perror(doing);
    _exit(EXIT_FAILURE);
}

void snapshot_start_runs(const char *path) {
    snapshot_path = path;
    uint8_t *const guard = mmap(NULL, 2 * STACK_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    stack = guard + STACK_BYTES;
    if (guard == MAP_FAILED || mprotect(stack, STACK_BYTES, PROT_READ | PROT_WRITE) != 0) {
        fail("making a stack");
    }
#ifdef __x86_64__
    capture.vector_bytes = __builtin_cpu_supports("avx512bw") ? 64
                           : __builtin_cpu_supports("avx")    ? 32
                                                              : 16;
#endif
    for (;;) {
        const pid_t run = fork();
        if (run == 0) {
            die_with_parent();
            return;
        }
        int ending;
        if (run < 0 || waitpid(run, &ending, 0) < 0) {
            fail("starting a run");
        }
        if (WIFSIGNALED(ending)) {
            fprintf(stderr, "%s\n", strsignal(WTERMSIG(ending)));
            _exit(EXIT_FAILURE);
        }
        if (WEXITSTATUS(ending) != RUN_ENDED) {
            _exit(WEXITSTATUS(ending));
        }
    }
}

_Noreturn void snapshot_end_run(void) {
    _exit(RUN_ENDED);
}

int hal_on_randombytes(uint8_t *out, size_t length) {
    int status;
    KPQC_CALL_AND_CLEAR(status, replay_draw(out, length), 0);
    return status;
}

static KPQC_NOINLINE int prepare(adapter_function function, call_arguments *arguments) {
    capture.function = function;
    capture.arguments = arguments;
    return 0;
}

// The stack is all zeros before each call.
static void write_snapshot(void) {
    static const uint8_t zeros[BLOCK_BYTES];
    size_t used = STACK_BYTES;
    while (used > 0 && memcmp(stack + STACK_BYTES - used, zeros, BLOCK_BYTES) == 0) {
        used -= BLOCK_BYTES;
    }
    FILE *file = fopen(snapshot_path, "wb");
    if (!file || fwrite(&capture.registers, sizeof capture.registers, 1, file) != 1 ||
        fwrite(stack + STACK_BYTES - used, 1, used, file) != used || fclose(file) != 0) {
        fail(snapshot_path);
    }
    memset(stack + STACK_BYTES - used, 0, used);
}

int snapshot_call(adapter_function function, call_arguments *arguments) {
    int status;
    // The registers still hold parts of the seed, for which the scheme is not to blame.
    KPQC_CALL_AND_CLEAR(status, prepare(function, arguments), 0);
    status = hal_call_on_stack(snapshot_call_and_save_registers, &capture, stack + STACK_BYTES);
    write_snapshot();
    return status;
}
