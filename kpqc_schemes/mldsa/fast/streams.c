#include "streams.h"

size_t PORTABLE(draw_entries)(poly *entries, const uint8_t seed[SEED_BYTES], size_t first,
                              backlog *waiting) {
    (void)waiting;
    kpqc_sponge stream;
    start_entry(&stream, seed, number_at_place(first));
    draw_residues(entries->at, N, &stream);
    return 1;
}

size_t PORTABLE(draw_masks)(packed_mask *masks, const uint8_t seed[LONG_SEED_BYTES], size_t first) {
    draw_mask(masks->bytes, seed, (uint32_t)first);
    return 1;
}

void PORTABLE(draw_secrets)(uint8_t *packed, const uint8_t seed[LONG_SEED_BYTES]) {
    KPQC_ROLLED
    for (uint32_t number = 0; number < COLUMNS + ROWS; number++) {
        draw_secret(packed + number * POLY_BYTES(SECRET_BITS), seed, number);
    }
}

void draw_row(poly entries[VECTOR_ROOM], size_t *drawn, const uint8_t seed[SEED_BYTES], size_t row,
              backlog *waiting) {
    size_t held = *drawn - row * COLUMNS;
    for (size_t i = 0; i < held && i + 1 < STREAMS_AT_ONCE; i++) {
        entries[i] = entries[COLUMNS + i];
    }
    while (held < COLUMNS) {
        held += draw_entries(entries + held, seed, row * COLUMNS + held, waiting);
    }
    *drawn = row * COLUMNS + held;
}
