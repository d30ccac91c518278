#include "rans.h"

#include "bytes.h"

#include "generated/rans_tables.h"

#define STATE_BYTES 4

void rans_start_encoder(rans_encoder *encoder, uint8_t *end, size_t room) {
    *encoder = (rans_encoder){.first = end, .floor = end - room, .state = RANS_STATE_LOW};
}

void PORTABLE(rans_encode)(rans_encoder *encoder, const rans_code *code, const poly *values) {
    for (size_t i = N; i-- > 0;) {
        if (values->at[i] < -code->reach || values->at[i] > code->reach) {
            encoder->failed = true;
            return;
        }
        const rans_span span = code->spans[values->at[i] + code->reach];
        rans_drain(encoder, span.width);
        encoder->state = (encoder->state / span.width << RANS_SLOT_BITS) +
                         encoder->state % span.width + span.start;
    }
}

bool rans_finish_encoder(rans_encoder *encoder) {
    if (encoder->failed || encoder->first - encoder->floor < STATE_BYTES) {
        return false;
    }
    encoder->first -= STATE_BYTES;
    kpqc_store32(encoder->first, encoder->state);
    return true;
}

void rans_start_decoder(rans_decoder *decoder, const uint8_t *stream, size_t length) {
    KPQC_ASSERT(length >= STATE_BYTES);
    const uint32_t state = kpqc_load32(stream);
    *decoder = (rans_decoder){.next = stream + STATE_BYTES,
                              .end = stream + length,
                              .state = state,
                              .failed = state < RANS_STATE_LOW || state >= 256 * RANS_STATE_LOW};
}

KPQC_INLINE int32_t symbol_at(const rans_code *code, uint32_t slot) {
#ifdef RANS_SEARCHES
    // The likeliest values come first: 0, -1, 1, -2 and so on. Some span has the slot.
    const rans_span *by_value = code->spans + code->reach;
    int32_t value = 0;
    while (slot - by_value[value].start >= by_value[value].width) {
        value = value < 0 ? -value : -value - 1;
    }
    return value + code->reach;
#else
    return code->symbols[slot];
#endif
}

void PORTABLE(rans_decode)(rans_decoder *decoder, const rans_code *code, poly *values) {
    rans_decoder local = *decoder;
    for (size_t i = 0; i < N; i++) {
        const uint32_t slot = local.state % (1u << RANS_SLOT_BITS);
        const int32_t symbol = symbol_at(code, slot);
        const rans_span *span = &code->spans[symbol];
        values->at[i] = (int16_t)(symbol - code->reach);
        local.state = span->width * (local.state >> RANS_SLOT_BITS) + slot - span->start;
        rans_refill(&local);
    }
    *decoder = local;
}

bool rans_finish_decoder(const rans_decoder *decoder) {
    return !decoder->failed && decoder->state == RANS_STATE_LOW && decoder->next == decoder->end;
}
