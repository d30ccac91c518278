// Frames, on the serial link or left in RAM by a debug probe. docs/contributing/protocol.md has the
// layout, and mupq/protocol is the other end.
#ifndef KPQC_HARNESS_FRAME_H
#define KPQC_HARNESS_FRAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FRAME_MAX_PAYLOAD 260

typedef struct {
    uint8_t sequence;
    uint8_t type;
    volatile uint16_t mailbox; // of a request: whose turn it is, if it came through the probe
    size_t length;
    uint8_t payload[FRAME_MAX_PAYLOAD];
} frame;

// Waits for the end of a frame. Returns false if it was damaged.
bool frame_receive(frame *received);
void frame_send(const frame *outgoing); // on the serial link
// By the way that the request came.
void frame_answer(frame *request, const frame *reply);

// Each appends to the payload what fits of its argument. Numbers are little-endian.
void frame_put_bytes(frame *outgoing, const void *bytes, size_t length);
void frame_put32(frame *outgoing, uint32_t value);
void frame_put64(frame *outgoing, uint64_t value);
void frame_put_text(frame *outgoing, const char *text); // with its terminating zero

#endif
