// The bytes of a signature:
//
//   challenge || low bytes of z1 || two length bytes || coded high parts of z1 || coded hints ||
//   zeros
#ifndef HAETAE_SIGNATURE_H
#define HAETAE_SIGNATURE_H

#include "rans.h"

#define SIG_LOWS BITMAP_BYTES
#define SIG_LENGTHS (SIG_LOWS + COLUMNS * N)
#define SIG_STREAMS (SIG_LENGTHS + 2)
#define HINT_MAX_BYTES (HINT_MIN_BYTES + 255)

// Takes the hints from the last row to the first, and then z1 from its last polynomial to its
// first. Until the hints are finished it writes only the last HINT_MAX_BYTES of the signature.
typedef struct {
    uint8_t *sig;
    rans_encoder hints, highs;
} signature_writer;

typedef struct {
    const uint8_t *sig;
    rans_decoder hints, highs;
} signature_reader;

#define start_writing KPQC_NAME(start_writing)
#define write_hints KPQC_NAME(write_hints)
#define finish_hints KPQC_NAME(finish_hints)
#define write_response KPQC_NAME(write_response)
#define finish_writing KPQC_NAME(finish_writing)
#define start_reading KPQC_NAME(start_reading)
#define read_parity KPQC_NAME(read_parity)
#define read_response KPQC_NAME(read_response)

// What is written becomes public, so the attempt must have passed its norm tests. The two that
// finish return false if it has no encoding. write_response destroys its input.
void start_writing(signature_writer *writer, uint8_t *sig);
void write_hints(signature_writer *writer, const poly *hints);
bool finish_hints(signature_writer *writer);
void write_response(signature_writer *writer, size_t column, poly *z1);
bool finish_writing(signature_writer *writer, const uint8_t challenge[BITMAP_BYTES]);

// Returns false if the lengths or the padding are wrong.
bool start_reading(signature_reader *reader, const uint8_t *sig);

// The parity of the signer's mask: z1[0] - challenge mod 2.
void read_parity(uint8_t parity[BITMAP_BYTES], const uint8_t *sig);

// Decodes the next polynomial of z1, at most 2432 in size. A copy of the reader's `highs` reads
// them all once more.
void read_response(poly *z1, rans_decoder *highs, const uint8_t *sig, size_t column);

#endif
