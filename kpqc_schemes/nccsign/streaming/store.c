#include "store.h"

#include "kernels.h"
#include "public.h"

_Static_assert(TILE_WIDTH <= ROW / ROWS && ROW % TILE_WIDTH == 0, "a tile fits a row's buffer");

// Where a coefficient lies, and how far on the one below it.
typedef struct {
    uint8_t *at;
    size_t stride;
} place;

KPQC_INLINE place find(const store *s, size_t row, size_t column) {
    const bool in_head = column < s->head_count;
    const size_t stride = STORED_BYTES * (in_head ? s->head_count : ROW - s->head_count);
    uint8_t *top = in_head ? s->heads + STORED_BYTES * column
                           : s->tails + STORED_BYTES * (column - s->head_count);
    return (place){top + row * stride, stride};
}

KPQC_INLINE void read_onto(int32_t f[ROW], int32_t scale, const store *s, size_t row) {
    for (size_t i = 0, end = s->head_count; i < ROW; end = ROW) {
        for (const uint8_t *at = find(s, row, i).at; i < end; i++, at += STORED_BYTES) {
            f[i] = read_stored(at) + (scale == 0 ? 0 : f[i] * scale);
        }
    }
}

KPQC_NOINLINE void read_row(int32_t f[ROW], const store *s, size_t row) {
    read_onto(f, 0, s, row);
}

void add_row(int32_t f[ROW], int32_t scale, const store *s, size_t row) {
    read_onto(f, scale, s, row);
}

KPQC_INLINE void write_out(const store *s, size_t row, const int32_t f[ROW], bool reducing) {
    for (size_t i = 0, end = s->head_count; i < ROW; end = ROW) {
        for (uint8_t *at = find(s, row, i).at; i < end; i++, at += STORED_BYTES) {
            write_stored(at, reducing ? reduce(f[i]) : f[i]);
        }
    }
}

void write_row(const store *s, size_t row, const int32_t f[ROW]) {
    write_out(s, row, f, false);
}

static KPQC_NOINLINE void write_reduced_row(const store *s, size_t row, const int32_t f[ROW]) {
    write_out(s, row, f, true);
}

static KPQC_NOINLINE void transform_columns(const store *s, int32_t tile[ROWS * TILE_WIDTH],
                                            bool forward) {
    for (size_t first = 0; first < ROW; first += TILE_WIDTH) {
        for (size_t i = 0; i < TILE_WIDTH; i++) {
            const place column = find(s, 0, first + i);
            for (size_t row = 0; row < ROWS; row++) {
                tile[row * TILE_WIDTH + i] = read_stored(column.at + row * column.stride);
            }
        }
        if (forward) {
            forward_columns(tile);
        } else {
            inverse_columns(tile);
        }
        for (size_t i = 0; i < TILE_WIDTH; i++) {
            const place column = find(s, 0, first + i);
            for (size_t row = 0; row < ROWS; row++) {
                const int32_t value = tile[row * TILE_WIDTH + i];
                write_stored(column.at + row * column.stride, forward ? reduce(value) : value);
            }
        }
    }
}

bool multiply_store(const store *s, const uint8_t seed[SEED_BYTES], int32_t work[ROW]) {
    public_stream a;
    bool has_no_zero = true;
    transform_columns(s, work, true);
    start_public(&a, seed);
    for (size_t row = 0; row < ROWS; row++) {
        read_row(work, s, row);
        has_no_zero &= multiply_next_row(&a, work, row);
        write_reduced_row(s, row, work);
    }
    transform_columns(s, work, false);
    return has_no_zero;
}
