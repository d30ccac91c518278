#include "signature.h"

#include <string.h>

#include "ct.h"

#define HIGH_MAX_BYTES (HIGH_MIN_BYTES + 255)
#define STREAM_ROOM (CRYPTO_BYTES - SIG_STREAMS)

_Static_assert(HINT_MAX_BYTES <= STREAM_ROOM, "the hints alone never reach the low bytes");

void start_writing(signature_writer *writer, uint8_t *sig) {
    writer->sig = sig;
    rans_start_encoder(&writer->hints, sig + CRYPTO_BYTES, HINT_MAX_BYTES);
}

void write_hints(signature_writer *writer, const poly *hints) {
    // Past the norm tests, the hints follow from the public key and a response that hides the key.
    KPQC_DECLASSIFY(hints, sizeof *hints);
    rans_encode(&writer->hints, &hint_code, hints);
}

static size_t hint_length(const signature_writer *writer) {
    return (size_t)(writer->sig + CRYPTO_BYTES - writer->hints.first);
}

bool finish_hints(signature_writer *writer) {
    if (!rans_finish_encoder(&writer->hints) || hint_length(writer) < HINT_MIN_BYTES) {
        return false;
    }
    rans_start_encoder(&writer->highs, writer->hints.first,
                       smaller(HIGH_MAX_BYTES, STREAM_ROOM - hint_length(writer)));
    return true;
}

void write_response(signature_writer *writer, size_t column, poly *z1) {
    // Past the norm tests, the response is independent of the key, whether or not it encodes.
    KPQC_DECLASSIFY(z1, sizeof *z1);
    uint8_t *lows = writer->sig + SIG_LOWS + column * N;
    for (size_t i = 0; i < N; i++) {
        lows[i] = (uint8_t)z1->at[i];
        z1->at[i] = (int16_t)((z1->at[i] + 128) >> 8);
    }
    rans_encode(&writer->highs, &high_code, z1);
}

bool finish_writing(signature_writer *writer, const uint8_t challenge[BITMAP_BYTES]) {
    if (!rans_finish_encoder(&writer->highs)) {
        return false;
    }
    const size_t highs = (size_t)(writer->hints.first - writer->highs.first);
    const size_t hints = hint_length(writer);
    if (highs < HIGH_MIN_BYTES) {
        return false;
    }
    uint8_t *sig = writer->sig;
    memcpy(sig, challenge, BITMAP_BYTES);
    sig[SIG_LENGTHS] = (uint8_t)(highs - HIGH_MIN_BYTES);
    sig[SIG_LENGTHS + 1] = (uint8_t)(hints - HINT_MIN_BYTES);
    memmove(sig + SIG_STREAMS, writer->highs.first, highs + hints);
    memset(sig + SIG_STREAMS + highs + hints, 0, STREAM_ROOM - highs - hints);
    return true;
}

bool start_reading(signature_reader *reader, const uint8_t *sig) {
    const size_t highs = HIGH_MIN_BYTES + (size_t)sig[SIG_LENGTHS];
    const size_t hints = HINT_MIN_BYTES + (size_t)sig[SIG_LENGTHS + 1];
    if (highs + hints > STREAM_ROOM) {
        return false;
    }
    for (size_t i = SIG_STREAMS + highs + hints; i < CRYPTO_BYTES; i++) {
        if (sig[i] != 0) {
            return false;
        }
    }
    reader->sig = sig;
    rans_start_decoder(&reader->highs, sig + SIG_STREAMS, highs);
    rans_start_decoder(&reader->hints, sig + SIG_STREAMS + highs, hints);
    return true;
}

void read_parity(uint8_t parity[BITMAP_BYTES], const uint8_t *sig) {
    for (size_t byte = 0; byte < BITMAP_BYTES; byte++) {
        uint32_t bits = sig[byte];
        for (size_t bit = 0; bit < 8; bit++) {
            bits ^= (sig[SIG_LOWS + 8 * byte + bit] & 1u) << bit;
        }
        parity[byte] = (uint8_t)bits;
    }
}

void read_response(poly *z1, rans_decoder *highs, const uint8_t *sig, size_t column) {
    const uint8_t *lows = sig + SIG_LOWS + column * N;
    rans_decode(highs, &high_code, z1);
    for (size_t i = 0; i < N; i++) {
        z1->at[i] = (int16_t)(256 * z1->at[i] + (int8_t)lows[i]);
    }
}
