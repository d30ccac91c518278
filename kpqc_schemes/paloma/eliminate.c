#include "eliminate.h"

#include <string.h>

#define TILE_SELECTION_BYTES (32 * 4)
// A row of the pivot search: a bit for each row that it is the sum of, and then its 32 columns.
#define SEARCH_WORDS ((PALOMA_PIVOT_TILES + PALOMA_PARTS) / PALOMA_PARTS)
#define COLUMNS_PART PALOMA_PIVOT_TILES

typedef struct {
    word words[SEARCH_WORDS];
} search_row;

static size_t tiles_searched(size_t panel) {
    return PALOMA_PANELS - panel < PALOMA_PIVOT_TILES ? PALOMA_PANELS - panel : PALOMA_PIVOT_TILES;
}

static uint8_t *clearings_of(const paloma_steps *steps, size_t panel, size_t tile) {
    return steps->clearings + (panel * PALOMA_PANELS + tile) * TILE_SELECTION_BYTES;
}

KPQC_INLINE uint32_t part_of(const search_row *row, size_t part) {
    return word_part(row->words[part / PALOMA_PARTS], part % PALOMA_PARTS);
}

KPQC_INLINE word has_column(const search_row *row, unsigned column) {
    const word columns = word_of(part_of(row, COLUMNS_PART));
    return word_bit_mask(columns, column);
}

KPQC_INLINE void add_if(word mask, search_row *sum, const search_row *row) {
    for (size_t i = 0; i < SEARCH_WORDS; i++) {
        sum->words[i] ^= row->words[i] & mask;
    }
}

// Finds sums of rows that have the identity matrix in word w. Each is its own row plus others, so
// the rank is kept. Returns a mask of ones if there are none.
static uint32_t find_pivots(uint32_t pivots[PALOMA_PIVOT_TILES][32], const paloma_tile *tiles,
                            size_t tile_count, size_t w) {
    search_row rows[32 * PALOMA_PIVOT_TILES];
    const size_t count = 32 * tile_count;
    memset(rows, 0, sizeof rows);
    for (size_t i = 0; i < count; i++) {
        kpqc_store32((uint8_t *)&rows[i] + 4 * (i / 32), 1u << i % 32);
        kpqc_store32((uint8_t *)&rows[i] + 4 * COLUMNS_PART, tiles[i / 32].at[w][i % 32]);
    }
    word missing = word_of(0);
    for (unsigned column = 0; column < 32; column++) {
        search_row pivot = rows[column];
        word found = has_column(&pivot, column);
        for (size_t i = column + 1; i < count; i++) {
            add_if(~found, &pivot, &rows[i]);
            found |= has_column(&rows[i], column);
        }
        missing |= ~found;
        for (size_t i = 0; i < count; i++) {
            add_if(has_column(&rows[i], column), &rows[i], &pivot);
        }
        rows[column] = pivot;
    }
    for (size_t tile = 0; tile < tile_count; tile++) {
        for (size_t i = 0; i < 32; i++) {
            pivots[tile][i] = part_of(&rows[i], tile);
        }
    }
    kpqc_wipe(rows, sizeof rows);
    return word_part(missing, 0);
}

// Forms the panel's pivot rows, and clears the rows below them.
static void clear_below(paloma_strip *strip, const paloma_steps *steps, size_t panel) {
    paloma_tile *const tiles = strip->tiles + panel;
    paloma_tile pivot_rows = {{{0}}};
    for (size_t i = 0; i < tiles_searched(panel); i++) {
        paloma_add_rows(&pivot_rows, 1, &tiles[i], (const uint8_t *)steps->pivots[panel][i]);
    }
    tiles[0] = pivot_rows;
    paloma_add_rows(tiles + 1, PALOMA_PANELS - 1 - panel, tiles,
                    clearings_of(steps, panel, panel + 1));
    kpqc_wipe(&pivot_rows, sizeof pivot_rows);
}

uint32_t paloma_factor_strip(paloma_steps *steps, paloma_strip *strip, size_t first) {
    uint32_t missing = 0;
    size_t panel = 0;
    for (; panel < first / 32; panel++) {
        clear_below(strip, steps, panel);
    }
    for (size_t w = 0; w < PALOMA_TILE_WORDS && panel < PALOMA_PANELS; w++, panel++) {
        missing |=
            find_pivots(steps->pivots[panel], strip->tiles + panel, tiles_searched(panel), w);
        // The pivot rows have the identity here, so a row's own bits name those that clear it.
        for (size_t tile = 0; tile < PALOMA_PANELS; tile++) {
            memcpy(clearings_of(steps, panel, tile), strip->tiles[tile].at[w],
                   TILE_SELECTION_BYTES);
        }
        clear_below(strip, steps, panel);
    }
    return missing;
}

void paloma_solve_strip(paloma_strip *strip, const paloma_steps *steps) {
    for (size_t panel = 0; panel < PALOMA_PANELS; panel++) {
        clear_below(strip, steps, panel);
    }
    for (size_t panel = PALOMA_PANELS - 1; panel > 0; panel--) {
        paloma_add_rows(strip->tiles, panel, &strip->tiles[panel], clearings_of(steps, panel, 0));
    }
}

// Transposes a square of 32 bits in each part.
static void transpose(word square[32]) {
    KPQC_UNROLL
    for (unsigned place = 0; place < 5; place++) {
        const unsigned distance = 1u << place;
        for (unsigned i = 0; i < 32; i = (i + distance + 1) & ~distance) {
            word_exchange(&square[i], &square[i + distance], distance, lanes_without(place));
        }
    }
}

void paloma_store_strip(uint8_t *out, const paloma_strip *strip, size_t count) {
    union {
        word rows[32];
        uint32_t parts[32][PALOMA_PARTS];
    } squares;
    for (size_t w = 0; w < count / 32; w++, out += 32 * PALOMA_COLUMN_BYTES) {
        // A tile in each part; the last ones may overlap those before.
        for (size_t next = 0; next < PALOMA_PANELS; next += PALOMA_PARTS) {
            const size_t first =
                next + PALOMA_PARTS < PALOMA_PANELS ? next : PALOMA_PANELS - PALOMA_PARTS;
            for (size_t i = 0; i < 32; i++) {
                for (size_t part = 0; part < PALOMA_PARTS; part++) {
                    squares.parts[i][part] = strip->tiles[first + part].at[w][i];
                }
            }
            transpose(squares.rows);
            for (size_t i = 0; i < 32; i++) {
                word_store(out + i * PALOMA_COLUMN_BYTES + 4 * first, squares.rows[i]);
            }
        }
    }
    kpqc_wipe(&squares, sizeof squares);
}
