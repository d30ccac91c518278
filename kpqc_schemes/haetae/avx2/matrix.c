// The public matrix, four entries at a time.
#include "matrix.h"

#include <string.h>

#include "avx2/streams.h"
#include "kernels.h"

#define BLOCK_DRAWS (KPQC_SHAKE128_RATE / 2)
#define FIRST_COLUMN (ROUNDED_KEY ? 0 : 1)
#define DRAWN_COLUMNS (COLUMNS - FIRST_COLUMN)
#define ENTRIES (ROWS * DRAWN_COLUMNS)

// Appends the residues of a block's draws below q until there are N, and returns the new count.
// A vector of 0xFFFF follows the block, and `kept` has room for a vector more than N.
static size_t keep_block(int16_t *kept, size_t count, const uint16_t *draws) {
    for (size_t at = 0; at < BLOCK_DRAWS && count < N;) {
        const vector x = load(draws + at);
        const vector rejected = _mm256_cmpeq_epi16(_mm256_max_epu16(x, splat16(Q)), x);
        const size_t run = _tzcnt_u32((uint32_t)_mm256_movemask_epi8(rejected)) / 2;
        store(kept + count, _mm256_sub_epi16(x, _mm256_srai_epi16(x, 15) & splat16(Q)));
        count += run;
        at += run + (run < SHORTS_PER_VECTOR);
    }
    return count;
}

static void draw_entries(poly *const entries[WAYS], const uint8_t *seed,
                         const unsigned numbers[WAYS]) {
    kpqc_keccak_x4 state;
    uint16_t draws[WAYS][BLOCK_DRAWS + SHORTS_PER_VECTOR];
    int16_t kept[WAYS][N + SHORTS_PER_VECTOR];
    size_t counts[WAYS] = {0};
    uint8_t *const blocks[WAYS] = {(uint8_t *)draws[0], (uint8_t *)draws[1], (uint8_t *)draws[2],
                                   (uint8_t *)draws[3]};
    memset(draws, 0xFF, sizeof draws);
    start_streams(&state, KPQC_SHAKE128_RATE, seed, SEED_BYTES, numbers);
    for (size_t fewest = 0; fewest < N;) {
        kpqc_x4_permute(&state);
        kpqc_x4_read_all(&state, blocks, KPQC_SHAKE128_RATE);
        fewest = N;
        for (size_t way = 0; way < WAYS; way++) {
            counts[way] = keep_block(kept[way], counts[way], draws[way]);
            fewest = smaller(fewest, counts[way]);
        }
    }
    for (size_t way = 0; way < WAYS; way++) {
        memcpy(entries[way], kept[way], sizeof(poly));
    }
}

void draw_matrix(poly matrix[ROWS][COLUMNS], const uint8_t seed[SEED_BYTES]) {
    for (size_t first = 0; first < ENTRIES; first += WAYS) {
        poly *entries[WAYS];
        unsigned numbers[WAYS];
        for (size_t way = 0; way < WAYS; way++) {
            const size_t entry = smaller(first + way, ENTRIES - 1); // unused ways repeat the last
            const size_t row = entry / DRAWN_COLUMNS, column = FIRST_COLUMN + entry % DRAWN_COLUMNS;
            entries[way] = &matrix[row][column];
            numbers[way] = stream_number(row, column);
        }
        draw_entries(entries, seed, numbers);
    }
}

void apply_matrix(poly rows[ROWS], const uint8_t *pk, const poly slots[COLUMNS]) {
    poly matrix[ROWS][COLUMNS];
    draw_matrix(matrix, pk);
    for (size_t row = 0; row < ROWS; row++) {
        complete_first_entry(&matrix[row][0], pk, row);
        slots_dot(&rows[row], matrix[row], slots, COLUMNS);
    }
}
