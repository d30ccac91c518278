// Random and extreme inputs for the kernels, and ways to compare their outputs.
#ifndef NTRUPLUS_TESTS_INPUTS_H
#define NTRUPLUS_TESTS_INPUTS_H

#include <stdbool.h>
#include <string.h>

#include "check.h"
#include "fenced.h"
#include "format.h"

#define ROUNDS (PATTERNS * PATTERNS)

typedef enum { RANDOM, HIGHEST, LOWEST, EITHER_END, SPARSE, PATTERNS } pattern;

// An operand in each of the two layouts.
typedef struct {
    const operand *plain, *tuned;
} twins;

static ALIGNED int16_t plain[N]; // for the portable kernel
static ALIGNED int16_t tuned[N];
static unsigned turn;

static uint32_t random_below(uint32_t limit) {
    return (uint32_t)((uint64_t)test_random() * limit >> 32);
}

// The first input of a kernel goes through the patterns quickly and the second slowly, so that
// all pairs of extremes meet.
static pattern pattern_of(int input) {
    return (pattern)((input == 0 ? turn : turn / PATTERNS) % PATTERNS);
}

static int draw(int input, int low, int high) {
    const int any = low + (int)random_below((uint32_t)(high - low + 1));
    switch (pattern_of(input)) {
    case HIGHEST:
        return high;
    case LOWEST:
        return low;
    case EITHER_END:
        return random_below(2) ? high : low;
    case SPARSE:
        return random_below(8) ? 0 : any;
    default:
        return any;
    }
}

static size_t tuned_index(size_t i) {
    return value_index(i / BLOCK_LENGTH, i % BLOCK_LENGTH);
}

static void fill_blocks(int low, int high) {
    for (size_t i = 0; i < N; i++) {
        plain[i] = tuned[tuned_index(i)] = (int16_t)draw(0, low, high);
    }
}

static uint8_t *some_ternary(void) {
    uint8_t *ternary = fenced(0, TERNARY_BYTES, turn);
    for (size_t i = 0; i < PLANE_BYTES; i++) {
        ternary[i] = (uint8_t)draw(0, 0, 255);
        ternary[PLANE_BYTES + i] = (uint8_t)draw(1, 0, 255);
    }
    return ternary;
}

typedef struct {
    size_t first, count;
} span;

static span some_span(void) {
#if defined(NTRUPLUS_ROUND_2) && !defined(KPQC_KERNELS_AVX2)
    const size_t unit = GROUP_BLOCKS / 2;
#else
    const size_t unit = GROUP_BLOCKS;
#endif
    const size_t units = BLOCKS / unit;
    const size_t count = turn % 2 ? units : 1 + random_below(units);
    return (span){unit * random_below(units - count + 1), unit * count};
}

static bool alike(int x, int y, int bound) {
    return (x - y) % Q == 0 && x >= -bound && x <= bound && y >= -bound && y <= bound;
}

// The first `count` blocks agree within the bound, and the rest were left alone.
static bool blocks_agree(size_t count, int bound) {
    for (size_t i = 0; i < N; i++) {
        const int16_t x = plain[i];
        const int16_t y = tuned[tuned_index(i)];
        if (i < count * BLOCK_LENGTH ? !alike(x, y, bound) : x != y) {
            return false;
        }
    }
    return true;
}

#endif
