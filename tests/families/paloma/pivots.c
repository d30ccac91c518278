// Elimination where pivots lie as far down as they are sought, or are missing.
#include <string.h>

#include "check.h"
#include "eliminate.h"

#define REACH (32 * (PALOMA_PIVOT_TILES - 1))

static uint8_t matrix[PALOMA_R][PALOMA_COLUMN_BYTES], clearings[sizeof matrix];
static paloma_strip strip;
static paloma_steps steps = {.clearings = clearings};

static void load_strip(size_t first) {
    memset(&strip, 0, sizeof strip);
    for (size_t c = 0; c < PALOMA_STRIP_COLUMNS && first + c < PALOMA_R; c++) {
        for (size_t row = 0; row < PALOMA_R; row++) {
            const uint32_t bit = matrix[first + c][row / 8] >> row % 8 & 1;
            strip.tiles[row / 32].at[c / 32][row % 32] |= bit << c % 32;
        }
    }
}

static int is_singular(void) {
    uint32_t missing = 0;
    for (size_t first = 0; first < PALOMA_R; first += PALOMA_STRIP_COLUMNS) {
        load_strip(first);
        missing |= paloma_factor_strip(&steps, &strip, first);
    }
    return missing != 0;
}

static void check_inverse(size_t first) {
    static uint8_t columns[PALOMA_STRIP_COLUMNS][PALOMA_COLUMN_BYTES];
    load_strip(first);
    paloma_solve_strip(&strip, &steps);
    paloma_store_strip(columns[0], &strip, PALOMA_STRIP_COLUMNS);
    for (size_t c = 0; c < PALOMA_STRIP_COLUMNS && first + c < PALOMA_R; c++) {
        uint8_t unit[PALOMA_COLUMN_BYTES] = {0};
        unit[(first + c) / 8] = (uint8_t)(1 << c % 8);
        CHECK(memcmp(columns[c], unit, sizeof unit) == 0);
    }
}

// A triangular matrix whose first rows are exchanged with those REACH further down.
static void draw_regular_matrix(void) {
    for (size_t c = 0; c < PALOMA_R; c++) {
        for (size_t row = 0; row <= c; row++) {
            const size_t moved = row < 2 * REACH ? (row + REACH) % (2 * REACH) : row;
            matrix[c][moved / 8] |= (uint8_t)((row == c ? 1 : test_random() & 1) << moved % 8);
        }
    }
}

void test_main(void) {
    draw_regular_matrix();
    CHECK(!is_singular());
    for (size_t first = 0; first < PALOMA_R; first += PALOMA_STRIP_COLUMNS) {
        check_inverse(first);
    }
    // Only the last pivot is missing; then only an early one.
    static const size_t repeated[] = {PALOMA_R - 1, 1};
    for (size_t i = 0; i < 2; i++) {
        uint8_t column[PALOMA_COLUMN_BYTES];
        memcpy(column, matrix[repeated[i]], sizeof column);
        memcpy(matrix[repeated[i]], matrix[0], sizeof column);
        CHECK(is_singular());
        memcpy(matrix[repeated[i]], column, sizeof column);
    }
}
