// Byte-wise rANS with 1024 slots. Its inputs are public: it branches, indexes and divides on them.
//
// A coder that has failed stays failed and stays within its bytes, so only its end needs a check.
#ifndef HAETAE_RANS_H
#define HAETAE_RANS_H

#include <stdbool.h>

#include "kernels.h"

#define RANS_SLOT_BITS 10
// Between values, the state is at least this, and below 256 times this.
#define RANS_STATE_LOW (UINT32_C(1) << 23)
#define RANS_STATE_LIMIT(width) ((width) * (256 * RANS_STATE_LOW >> RANS_SLOT_BITS))

// A microcontroller's build for size searches the spans, which saves two tables of a kilobyte.
#if defined(__OPTIMIZE_SIZE__) && SIZE_MAX <= UINT32_MAX
#define RANS_SEARCHES
#endif

typedef struct {
    uint16_t start, width;
} rans_span;

// A code for the values -reach..reach. A value's symbol is value + reach.
typedef struct {
    const rans_span *spans; // by symbol
    const uint8_t *symbols; // by slot; NULL with RANS_SEARCHES
    int32_t reach;
} rans_code;

// Grows a stream downwards, from its last value to its first.
typedef struct {
    uint8_t *first;
    const uint8_t *floor;
    uint32_t state;
    bool failed;
} rans_encoder;

typedef struct {
    const uint8_t *next, *end;
    uint32_t state;
    bool failed;
} rans_decoder;

#define high_code KPQC_NAME(high_code)
#define hint_code KPQC_NAME(hint_code)
#define rans_start_encoder KPQC_NAME(rans_start_encoder)
#define rans_finish_encoder KPQC_NAME(rans_finish_encoder)
#define rans_start_decoder KPQC_NAME(rans_start_decoder)
#define rans_finish_decoder KPQC_NAME(rans_finish_decoder)

extern const rans_code high_code, hint_code;

// The stream may take the `room` bytes before `end`.
void rans_start_encoder(rans_encoder *encoder, uint8_t *end, size_t room);
// Puts a polynomial in front of those encoded so far. This is a kernel.
void PORTABLE(rans_encode)(rans_encoder *encoder, const rans_code *code, const poly *values);
#ifndef rans_encode
#define rans_encode PORTABLE(rans_encode)
#endif
__typeof__(PORTABLE(rans_encode)) rans_encode;
// Returns false if the room ran out or a value had no symbol.
bool rans_finish_encoder(rans_encoder *encoder);

// The stream has at least 4 bytes.
void rans_start_decoder(rans_decoder *decoder, const uint8_t *stream, size_t length);
// Gives values of the code even after a failure. This is a kernel.
void PORTABLE(rans_decode)(rans_decoder *decoder, const rans_code *code, poly *values);
#ifndef rans_decode
#define rans_decode PORTABLE(rans_decode)
#endif
__typeof__(PORTABLE(rans_decode)) rans_decode;
// Returns whether the stream was the one encoding of the values decoded.
bool rans_finish_decoder(const rans_decoder *decoder);

// Precedes each encoded value: makes the state small enough for a span of this width.
KPQC_INLINE void rans_drain(rans_encoder *encoder, uint32_t width) {
    while (encoder->state >= RANS_STATE_LIMIT(width)) {
        if (encoder->first == encoder->floor) {
            encoder->failed = true;
        } else {
            *--encoder->first = (uint8_t)encoder->state;
        }
        encoder->state >>= 8;
    }
}

// Follows each decoded value.
KPQC_INLINE void rans_refill(rans_decoder *decoder) {
    while (decoder->state < RANS_STATE_LOW) {
        if (decoder->next == decoder->end) {
            decoder->failed = true;
            break;
        }
        decoder->state = decoder->state << 8 | *decoder->next++;
    }
}

#endif
