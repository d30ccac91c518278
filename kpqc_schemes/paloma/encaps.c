// Encapsulation, with the public key whole or in pieces.
#include <string.h>

#include "api.h"
#include "hash.h"
#include "kernels.h"
#include "randombytes.h"
#include "shuffle.h"

// The columns that one word of the selection covers. The key is a whole number of such groups.
#define GROUP_BYTES (32 * PALOMA_COLUMN_BYTES)

// Writes the tag to ct. Returns non-zero, and writes nothing, if randombytes fails.
static KPQC_NOINLINE int draw_error(paloma_vector *error, uint8_t *ct) {
    uint8_t seed[PALOMA_SEED_BYTES];
    const int failed = randombytes(seed, sizeof seed);
    if (!failed) {
        paloma_error_positions(error->positions, seed);
        paloma_vector_from_positions(error);
        paloma_hash_tag(ct, error);
        // The tag is part of the ciphertext.
        KPQC_DECLASSIFY(ct, PALOMA_SEED_BYTES);
    }
    kpqc_wipe(seed, sizeof seed);
    return failed;
}

// The selection names the columns of [I | pk] that make the syndrome. This sums those of I.
static void begin_syndrome(uint8_t *ct, paloma_vector *selection, const paloma_vector *error) {
    *selection = *error;
    paloma_vector_gather(selection, ct);
    for (size_t i = 0; i < PALOMA_R / 32; i++) {
        kpqc_store32(ct + PALOMA_CT_SYNDROME + 4 * i, paloma_vector_word(selection, i));
    }
}

static void add_masked(uint8_t *sum, const uint8_t *bytes, size_t length, uint32_t mask) {
    size_t i = 0;
    for (; i + sizeof(word) <= length; i += sizeof(word)) {
        word_store(sum + i, word_load(sum + i) ^ (word_load(bytes + i) & mask));
    }
    for (; i < length; i++) {
        sum[i] ^= (uint8_t)(bytes[i] & mask);
    }
}

// Adds what `bits` selects of `length` bytes, which lie `offset` bytes into a group and end in it.
static void add_from_group(uint8_t *sum, uint32_t bits, size_t offset, const uint8_t *piece,
                           size_t length) {
    for (; offset >= PALOMA_COLUMN_BYTES; offset -= PALOMA_COLUMN_BYTES) {
        bits >>= 1;
    }
    while (length > 0) {
        size_t taken = 0, columns = 0;
        for (; offset == 0 && taken + 4 * PALOMA_COLUMN_BYTES <= length; columns += 4) {
            taken += 4 * PALOMA_COLUMN_BYTES;
        }
        if (columns > 0) {
            paloma_add_columns(sum, piece, bits, columns);
            bits >>= columns % 32; // after all 32, nothing is left to select
        } else {
            taken = length < PALOMA_COLUMN_BYTES - offset ? length : PALOMA_COLUMN_BYTES - offset;
            add_masked(sum + offset, piece, taken, kpqc_ct_mask_nonzero(bits & 1));
            bits >>= 1;
            offset = 0;
        }
        piece += taken;
        length -= taken;
    }
}

static void finish(uint8_t *ss, const paloma_vector *error, const uint8_t *ct) {
    // The ciphertext is complete.
    KPQC_DECLASSIFY(ct, PALOMA_CT_BYTES);
    paloma_hash_secret(ss, error, ct);
}

static int fail(uint8_t *ct, uint8_t *ss) {
    memset(ct, 0, PALOMA_CT_BYTES);
    memset(ss, 0, PALOMA_SEED_BYTES);
    return -1;
}

static KPQC_NOINLINE void write_syndrome(uint8_t *ct, const paloma_vector *error,
                                         const uint8_t *pk) {
    paloma_vector selection;
    begin_syndrome(ct, &selection, error);
    for (size_t i = PALOMA_R / 32; i < PALOMA_N / 32; i++, pk += GROUP_BYTES) {
        paloma_add_columns(ct + PALOMA_CT_SYNDROME, pk, paloma_vector_word(&selection, i), 32);
    }
    kpqc_wipe(&selection, sizeof selection);
}

int crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    paloma_vector error;
    if (draw_error(&error, ct) != 0) {
        return fail(ct, ss);
    }
    write_syndrome(ct, &error, pk);
    finish(ss, &error, ct);
    kpqc_wipe(&error, sizeof error);
    return 0;
}

int crypto_kem_enc_begin(crypto_pk_stream *stream) {
    kpqc_wipe(stream, sizeof *stream);
    if (draw_error(&stream->error, stream->ct) != 0) {
        return -1;
    }
    begin_syndrome(stream->ct, &stream->selection, &stream->error);
    stream->open = 1;
    return 0;
}

static size_t missing_bytes(const crypto_pk_stream *stream) {
    return PALOMA_PK_BYTES - stream->groups * GROUP_BYTES - stream->offset;
}

int crypto_pk_stream_feed(crypto_pk_stream *stream, const uint8_t *piece, size_t length) {
    if (!stream->open || length > missing_bytes(stream)) {
        kpqc_wipe(stream, sizeof *stream);
        return -1;
    }
    while (length > 0) {
        const size_t group = stream->groups, room = GROUP_BYTES - stream->offset;
        const size_t taken = length < room ? length : room;
        add_from_group(stream->ct + PALOMA_CT_SYNDROME,
                       paloma_vector_word(&stream->selection, PALOMA_R / 32 + group),
                       stream->offset, piece, taken);
        stream->groups += taken == room;
        stream->offset = taken == room ? 0 : stream->offset + taken;
        piece += taken;
        length -= taken;
    }
    return 0;
}

int crypto_kem_enc_finish(crypto_pk_stream *stream, uint8_t *ct, uint8_t *ss) {
    const int complete = stream->open && missing_bytes(stream) == 0;
    if (complete) {
        memcpy(ct, stream->ct, PALOMA_CT_BYTES);
        finish(ss, &stream->error, ct);
    }
    kpqc_wipe(stream, sizeof *stream);
    return complete ? 0 : fail(ct, ss);
}
