#include "rans.h"

#include "bytes.h"

#include "generated/rans_tables.h"

#define SLOT_BITS 10
#define STATE_BYTES 4
// Between values, the state lies in STATE_LOW..256 * STATE_LOW - 1.
#define STATE_LOW (UINT32_C(1) << 23)

KPQC_INLINE void put_low_byte(rans_encoder *encoder) {
    if (encoder->first == encoder->floor) {
        encoder->failed = true;
    } else {
        *--encoder->first = (uint8_t)encoder->state;
    }
    encoder->state >>= 8;
}

void rans_start_encoder(rans_encoder *encoder, uint8_t *end, size_t room) {
    *encoder = (rans_encoder){.first = end, .floor = end - room, .state = STATE_LOW};
}

void rans_encode(rans_encoder *encoder, const rans_code *code, const poly *values) {
    for (size_t i = N; i-- > 0;) {
        if (values->at[i] < -code->reach || values->at[i] > code->reach) {
            encoder->failed = true;
            return;
        }
        const rans_span span = code->spans[values->at[i] + code->reach];
        while (encoder->state >= span.width * (256 * STATE_LOW >> SLOT_BITS)) {
            put_low_byte(encoder);
        }
        encoder->state =
            (encoder->state / span.width << SLOT_BITS) + encoder->state % span.width + span.start;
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
                              .failed = state < STATE_LOW || state >= 256 * STATE_LOW};
}

void rans_decode(rans_decoder *decoder, const rans_code *code, poly *values) {
    uint32_t state = decoder->state;
    const uint8_t *next = decoder->next;
    for (size_t i = 0; i < N; i++) {
        const uint32_t slot = state % (1u << SLOT_BITS);
        const uint8_t symbol = code->symbols[slot];
        values->at[i] = (int16_t)(symbol - code->reach);
        state = code->spans[symbol].width * (state >> SLOT_BITS) + slot - code->spans[symbol].start;
        while (state < STATE_LOW) {
            if (next == decoder->end) {
                decoder->failed = true;
                break;
            }
            state = state << 8 | *next++;
        }
    }
    decoder->state = state;
    decoder->next = next;
}

bool rans_finish_decoder(const rans_decoder *decoder) {
    return !decoder->failed && decoder->state == STATE_LOW && decoder->next == decoder->end;
}
