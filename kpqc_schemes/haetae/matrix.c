#include "matrix.h"

#include "kernels.h"
#include "modular.h"
#include "pack.h"
#include "xof.h"

// Draws per squeeze: whole lanes, and a third of a block, so that none is permuted in vain.
#define DRAW_CHUNK (KPQC_SHAKE128_RATE / 2 / 3)

size_t keep_uniform(int16_t *draws, size_t count) {
    int16_t *kept = draws;
    for (size_t i = 0; i < count; i++) {
        const int32_t draw = (uint16_t)draws[i];
        if (draw < Q) {
            *kept++ = (int16_t)(draw - (draw >> 15) * Q);
        }
    }
    return (size_t)(kept - draws);
}

// Makes `count` draws, and returns how many residues they gave.
KPQC_INLINE size_t draw_uniform(int16_t *out, kpqc_sponge *sponge, size_t count) {
    kpqc_sponge_squeeze(sponge, (uint8_t *)out, count * sizeof *out);
    return keep_uniform(out, count);
}

void draw_entry(poly *entry, kpqc_sponge *sponge, const uint8_t seed[SEED_BYTES], size_t row,
                size_t column) {
    start_public_stream(sponge, seed, stream_number(row, column));
    for (size_t done = 0; done < N;) {
        done += draw_uniform(entry->at + done, sponge, N - done);
    }
}

// Inlined, its buffer would stay on the stack while accumulate_row draws another column.
KPQC_NOINLINE void complete_first_entry(poly *entry, const uint8_t *pk, size_t row) {
    const uint8_t *packed = pk + PK_ROW(row);
    for (size_t first = 0; first < N; first += FIELD_RUN) {
        int16_t fields[FIELD_RUN];
        unpack_run(fields, packed + first / 8 * KEY_BITS, KEY_BITS);
        for (size_t i = 0; i < FIELD_RUN; i++) {
            const int32_t key = (uint16_t)fields[i];
#if ROUNDED_KEY
            entry->at[first + i] = reduce(entry->at[first + i] - 2 * key);
#else
            entry->at[first + i] = (int16_t)multiply_fraction(key, FRACTION((Q + 1) / 2));
#endif
        }
    }
#if ROUNDED_KEY
    ntt(entry);
#endif
}

void add_drawn_product(poly *sum, kpqc_sponge *sponge, const uint8_t seed[SEED_BYTES], size_t row,
                       size_t column, const poly *slots) {
    start_public_stream(sponge, seed, stream_number(row, column));
    for (size_t done = 0; done < N;) {
        int16_t drawn[DRAW_CHUNK];
        const size_t count = draw_uniform(drawn, sponge, smaller(DRAW_CHUNK, N - done));
        slots_multiply_add(sum->at + done, drawn, slots->at + done, count);
        done += count;
    }
}

void accumulate_row(poly *sum, kpqc_sponge *sponge, const uint8_t *pk, size_t row, size_t column,
                    const poly *slots) {
    if (column > 0) {
        add_drawn_product(sum, sponge, pk, row, column, slots);
        return;
    }
#if ROUNDED_KEY
    draw_entry(sum, sponge, pk, row, 0);
#endif
    complete_first_entry(sum, pk, row);
    slots_multiply(sum, sum, slots);
}

void PORTABLE(draw_matrix)(poly matrix[ROWS][COLUMNS], const uint8_t seed[SEED_BYTES]) {
    kpqc_sponge sponge;
    for (size_t row = 0; row < ROWS; row++) {
        for (size_t column = ROUNDED_KEY ? 0 : 1; column < COLUMNS; column++) {
            draw_entry(&matrix[row][column], &sponge, seed, row, column);
        }
    }
}

void PORTABLE(apply_matrix)(poly rows[ROWS], const uint8_t *pk, const poly vector[COLUMNS]) {
    kpqc_sponge sponge;
    for (size_t row = 0; row < ROWS; row++) {
        for (size_t column = 0; column < COLUMNS; column++) {
            accumulate_row(&rows[row], &sponge, pk, row, column, &vector[column]);
        }
    }
}
