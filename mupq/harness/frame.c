#include "frame.h"

#include <string.h>

#include "bytes.h"
#include "hal.h"

// SLIP (RFC 1055) marks the ends, so a receiver finds the next frame whatever it has missed.
#define END 0xC0
#define ESCAPE 0xDB
#define ESCAPED_END 0xDC
#define ESCAPED_ESCAPE 0xDD

#define HEADER_BYTES 4
#define CRC_BYTES 4

// The probe fills the request and then posts it; mupq/platforms/real/mailbox.py does that.
enum { MAILBOX_UNUSED = 0, MAILBOX_POSTED = 0x5051, MAILBOX_TAKEN, MAILBOX_ANSWERED };

// Keeps the accesses to a frame on their side of an access to its mailbox.
#define FENCE() __atomic_thread_fence(__ATOMIC_SEQ_CST)

// The CRC-32 of zlib; pass the previous result to continue it.
static uint32_t crc32(uint32_t previous, const uint8_t *bytes, size_t length) {
    uint32_t crc = ~previous;
    for (size_t i = 0; i < length; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (0xEDB88320 & (0u - (crc & 1)));
        }
    }
    return ~crc;
}

// Returns the length of the next non-empty frame, or capacity + 1 if it is too long or malformed.
// Returns 0 once the probe has posted a request.
static size_t receive_unescaped(uint8_t *bytes, size_t capacity, const frame *request) {
    size_t length = 0;
    bool escaped = false;
    for (;;) {
        if (request->mailbox == MAILBOX_POSTED) {
            return 0;
        }
        const int byte = hal_read();
        if (byte < 0 || (byte == END && length == 0 && !escaped)) {
            continue;
        }
        if (byte == END) {
            return escaped ? capacity + 1 : length;
        }
        if (length >= capacity || (escaped && byte != ESCAPED_END && byte != ESCAPED_ESCAPE)) {
            length = capacity + 1;
        } else if (escaped) {
            bytes[length++] = byte == ESCAPED_END ? END : ESCAPE;
        } else if (byte != ESCAPE) {
            bytes[length++] = (uint8_t)byte;
        }
        escaped = byte == ESCAPE;
    }
}

bool frame_receive(frame *received) {
    uint8_t bytes[HEADER_BYTES + FRAME_MAX_PAYLOAD + CRC_BYTES];
    const size_t total = receive_unescaped(bytes, sizeof bytes, received);
    received->mailbox = total == 0 ? MAILBOX_TAKEN : MAILBOX_UNUSED;
    if (total == 0) {
        FENCE();
        received->length = received->length <= FRAME_MAX_PAYLOAD ? received->length : 0;
        return true;
    }
    if (total < HEADER_BYTES + CRC_BYTES || total > sizeof bytes) {
        return false;
    }
    const size_t checked = total - CRC_BYTES;
    if (kpqc_load16(bytes) != checked - HEADER_BYTES ||
        kpqc_load32(bytes + checked) != crc32(0, bytes, checked)) {
        return false;
    }
    received->length = checked - HEADER_BYTES;
    received->sequence = bytes[2];
    received->type = bytes[3];
    memcpy(received->payload, bytes + HEADER_BYTES, received->length);
    return true;
}

static void send_escaped(const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == END || bytes[i] == ESCAPE) {
            hal_write(ESCAPE);
            hal_write(bytes[i] == END ? ESCAPED_END : ESCAPED_ESCAPE);
        } else {
            hal_write(bytes[i]);
        }
    }
}

void frame_send(const frame *outgoing) {
    const uint8_t header[HEADER_BYTES] = {(uint8_t)outgoing->length,
                                          (uint8_t)(outgoing->length >> 8), outgoing->sequence,
                                          outgoing->type};
    uint8_t crc[CRC_BYTES];
    kpqc_store32(crc, crc32(crc32(0, header, sizeof header), outgoing->payload, outgoing->length));
    hal_write(END);
    send_escaped(header, sizeof header);
    send_escaped(outgoing->payload, outgoing->length);
    send_escaped(crc, sizeof crc);
    hal_write(END);
}

void frame_answer(frame *request, const frame *reply) {
    if (request->mailbox == MAILBOX_UNUSED) {
        frame_send(reply);
    } else {
        FENCE();
        request->mailbox = MAILBOX_ANSWERED;
    }
}

void frame_put_bytes(frame *outgoing, const void *bytes, size_t length) {
    const size_t room = FRAME_MAX_PAYLOAD - outgoing->length;
    const size_t taken = length < room ? length : room;
    memcpy(outgoing->payload + outgoing->length, bytes, taken);
    outgoing->length += taken;
}

void frame_put32(frame *outgoing, uint32_t value) {
    frame_put_bytes(outgoing, &value, sizeof value);
}

void frame_put64(frame *outgoing, uint64_t value) {
    frame_put_bytes(outgoing, &value, sizeof value);
}

void frame_put_text(frame *outgoing, const char *text) {
    frame_put_bytes(outgoing, text, strlen(text) + 1);
}
