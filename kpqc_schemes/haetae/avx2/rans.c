// Decoding is one long chain of dependent steps. This version shortens it for a large processor:
// one look-up a value in place of two, and no branch for the first byte of a refill.
#include "rans.h"

#include "avx2/vector.h"
#include "ct.h"

#define SLOTS (1 << RANS_SLOT_BITS)

typedef struct {
    uint16_t width[SLOTS + SHORTS_PER_VECTOR];
    uint16_t offset[SLOTS + SHORTS_PER_VECTOR]; // of a slot in its span
} slot_table;

// Goes upwards, so that each span overwrites what the one before it wrote too many.
static void fill_slots(slot_table *table, const rans_code *code) {
    const vector rising = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (size_t start = 0; start < SLOTS;) {
        const uint16_t width = code->spans[code->symbols[start]].width;
        for (uint16_t offset = 0; offset < width; offset += SHORTS_PER_VECTOR) {
            store(table->width + start + offset, splat16(width));
            store(table->offset + start + offset, _mm256_add_epi16(rising, splat16(offset)));
        }
        start += width;
    }
}

void rans_decode(rans_decoder *decoder, const rans_code *code, poly *values) {
    slot_table table;
    fill_slots(&table, code);
    rans_decoder local = *decoder;
    for (size_t i = 0; i < N; i++) {
        const uint32_t slot = local.state % SLOTS;
        values->at[i] = (int16_t)(code->symbols[slot] - code->reach);
        local.state = table.width[slot] * (local.state >> RANS_SLOT_BITS) + table.offset[slot];
        if (local.next != local.end) {
            // The barrier keeps both choices computed, so that the compiler need not branch.
            const uint32_t refilled = kpqc_ct_barrier(local.state << 8 | *local.next);
            local.next += kpqc_ct_barrier(local.state) < RANS_STATE_LOW;
            local.state = local.state < RANS_STATE_LOW ? refilled : local.state;
        }
        rans_refill(&local);
    }
    *decoder = local;
}
