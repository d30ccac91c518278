// Core cycles where Linux lets a process read them directly, and the CPU's timer otherwise.
#define _GNU_SOURCE
#include "counter.h"

#include <string.h>
#include <time.h>

#include "hal.h"

#if defined(__x86_64__) && defined(__linux__)

#include <linux/perf_event.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <x86intrin.h>

// Under some hypervisors each read of the core's counter traps, and costs more than this.
#define SLOWEST_USABLE_READ_TICKS 500

static const volatile struct perf_event_mmap_page *event;

// The kernel changes `lock` whenever it moves or reloads the counter.
static uint64_t read_event(void) {
    uint32_t lock;
    uint64_t count;
    do {
        lock = event->lock;
        const uint32_t index = event->index;
        const unsigned unused_bits = 64 - event->pmc_width;
        count = (uint64_t)event->offset;
        if (index != 0) {
            count += (uint64_t)((int64_t)(__rdpmc((int)index - 1) << unused_bits) >> unused_bits);
        }
    } while (event->lock != lock);
    return count;
}

uint64_t hal_cycles(void) {
    _mm_lfence();
    const uint64_t count = event ? read_event() : __rdtsc();
    _mm_lfence();
    return count;
}

static int event_is_usable(void) {
    if (!event->cap_user_rdpmc || event->index == 0) {
        return 0;
    }
    for (int attempt = 0; attempt < 100; attempt++) {
        const uint64_t start = __rdtsc();
        const uint64_t first = hal_cycles();
        if (hal_cycles() > first && __rdtsc() - start < 2 * SLOWEST_USABLE_READ_TICKS) {
            return 1;
        }
    }
    return 0;
}

void counter_init(void) {
    struct perf_event_attr wanted = {.type = PERF_TYPE_HARDWARE,
                                     .size = sizeof wanted,
                                     .config = PERF_COUNT_HW_CPU_CYCLES,
                                     .pinned = 1,
                                     .exclude_kernel = 1,
                                     .exclude_hv = 1};
    const int descriptor = (int)syscall(SYS_perf_event_open, &wanted, 0, -1, -1, 0);
    if (descriptor >= 0) {
        void *page = mmap(NULL, (size_t)getpagesize(), PROT_READ, MAP_SHARED, descriptor, 0);
        event = page == MAP_FAILED ? NULL : page;
    }
    if (event && !event_is_usable()) {
        munmap((void *)event, (size_t)getpagesize());
        close(descriptor);
        event = NULL;
    }
}

const char *hal_counter_name(void) {
    return event ? "perf" : "tsc";
}

#elif defined(__x86_64__)

#include <x86intrin.h>

void counter_init(void) {}

uint64_t hal_cycles(void) {
    _mm_lfence();
    const uint64_t count = __rdtsc();
    _mm_lfence();
    return count;
}

const char *hal_counter_name(void) {
    return "tsc";
}

#elif defined(__aarch64__)

void counter_init(void) {}

uint64_t hal_cycles(void) {
    uint64_t count;
    __asm__ volatile("isb\n\tmrs %0, cntvct_el0\n\tisb" : "=r"(count) : : "memory");
    return count;
}

const char *hal_counter_name(void) {
    return "cntvct";
}

#else
#error "the host must be x86-64 or aarch64"
#endif

static double ticks_per_nanosecond; // stays 0 for a counter that follows the process

static uint64_t nanoseconds(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}

static uint64_t rate_over_two_milliseconds(void) {
    const uint64_t began = nanoseconds(CLOCK_MONOTONIC);
    const uint64_t first = hal_cycles();
    uint64_t elapsed;
    do {
        elapsed = nanoseconds(CLOCK_MONOTONIC) - began;
    } while (elapsed < 2000000);
    return (uint64_t)((double)(hal_cycles() - first) * 1e9 / (double)elapsed);
}

// The median of three, as losing the core for a moment spoils a reading.
uint64_t hal_counter_hz(void) {
    const uint64_t a = rate_over_two_milliseconds();
    const uint64_t b = rate_over_two_milliseconds();
    const uint64_t c = rate_over_two_milliseconds();
    const uint64_t hz = (a > b) != (a > c) ? a : (b > a) != (b > c) ? b : c;
    ticks_per_nanosecond = strcmp(hal_counter_name(), "perf") == 0 ? 0 : (double)hz / 1e9;
    return hz;
}

// Only Linux is known to keep this clock to the nanosecond.
uint64_t hal_busy_cycles(void) {
#ifdef __linux__
    return (uint64_t)((double)nanoseconds(CLOCK_THREAD_CPUTIME_ID) * ticks_per_nanosecond);
#else
    return 0;
#endif
}
