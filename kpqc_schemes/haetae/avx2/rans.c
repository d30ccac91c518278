// Coding is one long chain of dependent steps. These versions shorten it for a large processor: no
// branch for the first byte that moves, a product in place of the encoder's division, and one
// look-up in place of the decoder's two.
#include "rans.h"

#include "avx2/vector.h"
#include "ct.h"

#define SLOTS (1 << RANS_SLOT_BITS)

#define MOST_SYMBOLS 33
// A state below 2^21 times a width, times the width's reciprocal rounded up, fits 64 bits. It errs
// by less than 2^31, which is too little to reach the next quotient.
#define RECIPROCAL_BITS 42

void rans_encode(rans_encoder *encoder, const rans_code *code, const poly *values) {
    const uint32_t symbols = 2 * (uint32_t)code->reach + 1;
    KPQC_ASSERT(symbols <= MOST_SYMBOLS);
    uint64_t reciprocals[MOST_SYMBOLS];
    for (size_t symbol = 0; symbol < symbols; symbol++) {
        reciprocals[symbol] = (UINT64_C(1) << RECIPROCAL_BITS) / code->spans[symbol].width + 1;
    }
    const rans_code own = *code;
    rans_encoder local = *encoder;
    for (size_t i = N; i-- > 0;) {
        const uint32_t symbol = (uint32_t)(values->at[i] + own.reach);
        if (symbol >= symbols) {
            local.failed = true;
            break;
        }
        const rans_span span = own.spans[symbol];
        if (local.first != local.floor) {
            // The byte below the stream is the encoder's to use, whether or not it is kept.
            const uint32_t limit = RANS_STATE_LIMIT(span.width);
            const uint32_t drained = kpqc_ct_barrier(local.state >> 8);
            local.first[-1] = (uint8_t)local.state;
            local.first -= kpqc_ct_barrier(local.state) >= limit;
            local.state = kpqc_ct_barrier(local.state >= limit ? drained : local.state);
        }
        rans_drain(&local, span.width);
        const uint32_t quotient = (uint32_t)(local.state * reciprocals[symbol] >> RECIPROCAL_BITS);
        local.state += span.start + quotient * (uint32_t)(SLOTS - span.width);
    }
    *encoder = local;
}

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
