// For C test programs that run on the host and on the simulator alike. A program defines
// test_main, which runs on the scheme's stack; tests/support.py builds and runs it.
#ifndef KPQC_TESTS_CHECK_H
#define KPQC_TESTS_CHECK_H

#include <stddef.h>
#include <stdint.h>

void test_main(void);

// A failed check prints its line, and fails the program once it ends.
#define CHECK(condition) check_that(condition, #condition, __LINE__)
void check_that(int holds, const char *text, int line);

// Each prints one line: the name, a space and the value.
void print_number(const char *name, uint64_t value);
void print_hex(const char *name, const void *bytes, size_t length);

// A quick generator with a fixed seed. It also feeds kpqc_randombytes, whose output is secret to
// Valgrind, and which fails after `draws` more calls once fail_randombytes_after has been called.
uint32_t test_random(void);
void test_random_bytes(void *out, size_t length);
void fail_randombytes_after(uint32_t draws);

#endif
