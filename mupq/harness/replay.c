// Takes the harness's place under Valgrind and the sanitizers: every buffer is a heap block of its
// exact size, so that one byte too far is seen. mupq/checks/replay.py is the other end.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "adapter.h"
#include "entropy.h"
#include "orphan.h"
#include "randombytes.h"
#include "snapshot.h"

#ifdef KPQC_MEMCHECK
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_DEFINED(address, length) 0
#define VALGRIND_MAKE_MEM_UNDEFINED(address, length) 0
#define VALGRIND_GET_VBITS(address, bits, length) 0
#define VALGRIND_SET_VBITS(address, bits, length) 0
#endif

#define MOST_FAILED_DRAWS 1000

// Each buffer follows: its bytes, and with `tracks` a mask of its undefined bits. The same again
// follows the reply.
static struct {
    uint32_t function, skew, in_place, draws, tracks, has_secrets, length[BUFFER_COUNT];
    uint8_t seed[KPQC_DRBG_SEED_BYTES];
} request;

static struct {
    int32_t status;
    uint32_t written, random_calls, microseconds;
} reply;

static int from_driver, to_driver; // not FILEs, which would count as the scheme's heap
static unsigned failed_draws;

static void require(bool condition, const char *problem) {
    if (!condition) {
        fprintf(stderr, "%s\n", problem);
        _exit(EXIT_FAILURE);
    }
}

int replay_draw(uint8_t *out, size_t length) {
    reply.random_calls++;
    const int status = entropy_draw(out, length);
    if (status != 0) {
        require(++failed_draws < MOST_FAILED_DRAWS, "it keeps calling a randombytes that fails");
        return status;
    }
    if (request.has_secrets) {
        (void)VALGRIND_MAKE_MEM_UNDEFINED(out, length);
    }
    return 0;
}

#ifndef KPQC_SNAPSHOTS
int kpqc_randombytes(uint8_t *out, size_t length) {
    return replay_draw(out, length);
}
#endif

// Massif is told to leave this function's blocks out. The check after malloc keeps its frame.
__attribute__((noinline)) uint8_t *replay_allocate(size_t size) {
    uint8_t *block = malloc(size);
    require(block || size == 0, "there is no memory for the buffers");
    return block;
}

// The program ends when its input does.
static void receive(void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        const ssize_t count = read(from_driver, (char *)bytes + done, length - done);
        if (count <= 0) {
            exit(EXIT_SUCCESS);
        }
        done += (size_t)count;
    }
}

static void answer(const void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(to_driver, (const char *)bytes + done, length - done);
        require(count > 0, "the driver has gone");
        done += (size_t)count;
    }
}

static uint8_t *receive_buffer(size_t length) {
    uint8_t *buffer = replay_allocate(request.skew + length) + request.skew;
    receive(buffer, length);
    if (request.tracks) {
        uint8_t *undefined = replay_allocate(length);
        receive(undefined, length);
        (void)VALGRIND_SET_VBITS(buffer, undefined, length);
        free(undefined);
    }
    return buffer;
}

static void return_buffer(uint8_t *buffer, size_t length) {
    const size_t mask_length = request.tracks ? length : 0;
    uint8_t *undefined = replay_allocate(mask_length);
    (void)VALGRIND_GET_VBITS(buffer, undefined, mask_length);
    (void)VALGRIND_MAKE_MEM_DEFINED(buffer, length);
    answer(buffer, length);
    answer(undefined, mask_length);
    free(undefined);
    free(buffer - request.skew);
}

// The scheme starts REPLAY_DEPTH bytes down the stack, below all that the loader and libc use, so
// that Massif's peak is the scheme's.
__attribute__((noinline)) static int call_at_depth(call_arguments *arguments, const char *top) {
    const char *gap =
        __builtin_alloca(REPLAY_DEPTH - (size_t)(top - (char *)__builtin_frame_address(0)));
    __asm__ volatile("" : : "r"(gap) : "memory");
#ifdef KPQC_SNAPSHOTS
    return snapshot_call(adapter_functions[request.function], arguments);
#else
    return adapter_functions[request.function](arguments);
#endif
}

static bool has_own_block(size_t role) {
    return !(request.in_place && role == BUFFER_PLAIN);
}

static void serve(const char *stack_top) {
    require(request.function < FUNCTION_COUNT && adapter_functions[request.function],
            "the scheme has no such function");
    call_arguments arguments = {0};
    for (size_t role = 0; role < BUFFER_COUNT; role++) {
        arguments.length[role] = request.length[role];
        arguments.buffer[role] = has_own_block(role) ? receive_buffer(request.length[role])
                                                     : arguments.buffer[BUFFER_SENT];
    }
    entropy_seed(request.seed, request.draws);
    reply.random_calls = failed_draws = 0;

    const clock_t began = clock();
    reply.status = call_at_depth(&arguments, stack_top);
    reply.microseconds = (uint32_t)(clock() - began); // POSIX fixes the unit
    reply.written = (uint32_t)arguments.written;

    if (request.has_secrets) {
        (void)VALGRIND_MAKE_MEM_DEFINED(&reply, sizeof reply); // the API publishes these
    }
    answer(&reply, sizeof reply);
    for (size_t role = 0; role < BUFFER_COUNT; role++) {
        if (has_own_block(role)) {
            return_buffer(arguments.buffer[role], request.length[role]);
        }
    }
}

// The sanitizers multiply a frame's size.
static void raise_stack_limit(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = limit.rlim_max < REPLAY_STACK_BYTES ? limit.rlim_max : REPLAY_STACK_BYTES;
    setrlimit(RLIMIT_STACK, &limit);
}

// A scheme that prints or reads must not reach the driver.
static int take_stream(int descriptor) {
    const int taken = dup(descriptor), nowhere = open("/dev/null", O_RDWR);
    require(taken >= 0 && dup2(nowhere, descriptor) >= 0, "the standard streams are closed");
    close(nowhere);
    return taken;
}

int main(int count, char **words) {
    (void)count;
    die_with_parent();
    raise_stack_limit();
    from_driver = take_stream(STDIN_FILENO);
    to_driver = take_stream(STDOUT_FILENO);
#ifdef KPQC_SNAPSHOTS
    require(count == 2, "name a file for the snapshots");
    snapshot_start_runs(words[1]);
#endif
    for (;;) {
        receive(&request, sizeof request);
#ifdef KPQC_SNAPSHOTS
        if (request.function == UINT32_MAX) {
            snapshot_end_run();
        }
#endif
        serve((const char *)words); // where the stack pointer started
    }
}
