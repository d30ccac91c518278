#include "check.h"

#include "hal.h"

#ifdef KPQC_VALGRIND
#include <valgrind/memcheck.h>
#endif

#define MOST_FAILURES_SHOWN 10

static unsigned checks, failures;
static uint32_t draws_left = UINT32_MAX;

static void print_text(const char *text) {
    while (*text) {
        hal_write((uint8_t)*text++);
    }
}

static void print_digits(uint64_t value) {
    if (value >= 10) {
        print_digits(value / 10);
    }
    hal_write((uint8_t)('0' + value % 10));
}

void print_number(const char *name, uint64_t value) {
    print_text(name);
    hal_write(' ');
    print_digits(value);
    hal_write('\n');
}

void print_hex(const char *name, const void *bytes, size_t length) {
    print_text(name);
    hal_write(' ');
    for (size_t i = 0; i < 2 * length; i++) {
        hal_write(
            (uint8_t)"0123456789abcdef"[((const uint8_t *)bytes)[i / 2] >> (i % 2 ? 0 : 4) & 15]);
    }
    hal_write('\n');
}

void check_that(int holds, const char *text, int line) {
    checks++;
    if (!holds && ++failures <= MOST_FAILURES_SHOWN) {
        print_text("FAILED ");
        print_text(text);
        print_number(" at line", (uint64_t)line);
    }
}

uint32_t test_random(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(state >> 32);
}

void test_random_bytes(void *out, size_t length) {
    for (size_t i = 0; i < length; i++) {
        ((uint8_t *)out)[i] = (uint8_t)(test_random() >> 24);
    }
}

void fail_randombytes_after(uint32_t draws) {
    draws_left = draws;
}

int hal_on_randombytes(uint8_t *out, size_t length) {
    if (draws_left == 0) {
        return -1;
    }
    draws_left--;
    test_random_bytes(out, length);
#ifdef KPQC_VALGRIND
    VALGRIND_MAKE_MEM_UNDEFINED(out, length);
#endif
    return 0;
}

_Noreturn void hal_on_fault(const hal_fault *fault) {
    print_number("FAULT kind", fault->kind);
    print_number("FAULT status", fault->status);
    print_number("FAULT address", fault->address);
    print_number("FAULT pc", fault->pc);
    for (;;) {
        hal_read(); // ends the program, as its input is empty
    }
}

static int run(void *unused) {
    (void)unused;
    test_main();
    return 0;
}

int main(void) {
    const char *problem = hal_init();
    check_that(!problem, problem, __LINE__);
    const hal_region stack = hal_scheme_stack();
    hal_call_on_stack(run, NULL, stack.start + stack.size);
    print_number("checks", checks - 1);
    print_number("failures", failures);
    return failures > 0;
}
