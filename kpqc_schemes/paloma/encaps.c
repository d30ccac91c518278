// Encapsulation, with the public key whole or in pieces.
#include <string.h>

#include "family_api.h"
#include "hash.h"
#include "kernels.h"
#include "randombytes.h"
#include "shuffle.h"

// Writes the tag to ct.
KPQC_INLINE void expand_error(paloma_vector *error, uint8_t *ct, const uint8_t *seed) {
    paloma_error_positions(error->positions, seed);
    paloma_vector_from_positions(error);
    paloma_hash_tag(ct, error);
    // The tag is part of the ciphertext.
    KPQC_DECLASSIFY(ct, PALOMA_SEED_BYTES);
}

// Returns non-zero, and writes nothing, if kpqc_randombytes fails.
static KPQC_NOINLINE int draw_error(paloma_vector *error, uint8_t *ct) {
    uint8_t seed[PALOMA_SEED_BYTES];
    const int failed = kpqc_randombytes(seed, sizeof seed);
    if (!failed) {
        expand_error(error, ct, seed);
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
    for (size_t i = PALOMA_R / 32; i < PALOMA_N / 32; i++, pk += 32 * PALOMA_COLUMN_BYTES) {
        paloma_add_columns(ct + PALOMA_CT_SYNDROME, pk, paloma_vector_word(&selection, i), 32);
    }
    kpqc_wipe(&selection, sizeof selection);
}

int family_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    paloma_vector error;
    if (draw_error(&error, ct) != 0) {
        return fail(ct, ss);
    }
    write_syndrome(ct, &error, pk);
    finish(ss, &error, ct);
    kpqc_wipe(&error, sizeof error);
    return 0;
}

int family_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    paloma_vector error;
    expand_error(&error, ct, coins);
    write_syndrome(ct, &error, pk);
    finish(ss, &error, ct);
    kpqc_wipe(&error, sizeof error);
    return 0;
}

int family_enc_begin(crypto_pk_stream *stream) {
    kpqc_wipe(stream, sizeof *stream);
    if (draw_error(&stream->error, stream->ct) != 0) {
        return -1;
    }
    begin_syndrome(stream->ct, &stream->selection, &stream->error);
    stream->open = 1;
    return 0;
}

static size_t missing_bytes(const crypto_pk_stream *stream) {
    return PALOMA_PK_BYTES - stream->column * PALOMA_COLUMN_BYTES - stream->offset;
}

// Takes whole columns in fours if it can, and otherwise up to the end of one. Returns the bytes
// taken.
static size_t take_some(crypto_pk_stream *stream, const uint8_t *piece, size_t length) {
    uint8_t *const sum = stream->ct + PALOMA_CT_SYNDROME;
    size_t columns = 0, taken = 0;
    if (stream->offset == 0) {
        if (stream->column % 32 == 0) {
            stream->selected =
                paloma_vector_word(&stream->selection, (PALOMA_R + stream->column) / 32);
        }
        for (; stream->column % 32 + columns + 4 <= 32 && taken + 4 * PALOMA_COLUMN_BYTES <= length;
             columns += 4) {
            taken += 4 * PALOMA_COLUMN_BYTES;
        }
    }
    if (columns > 0) {
        paloma_add_columns(sum, piece, stream->selected, columns);
    } else {
        const size_t room = PALOMA_COLUMN_BYTES - stream->offset;
        taken = length < room ? length : room;
        paloma_add_masked(sum + stream->offset, piece, taken,
                          kpqc_ct_mask_nonzero(stream->selected & 1));
        columns = taken == room;
        stream->offset = taken == room ? 0 : stream->offset + taken;
    }
    stream->column += columns;
    stream->selected >>= columns % 32; // after all 32 it is read anew
    return taken;
}

int family_enc_feed(crypto_pk_stream *stream, const uint8_t *piece, size_t length) {
    if (!stream->open || length > missing_bytes(stream)) {
        kpqc_wipe(stream, sizeof *stream);
        return -1;
    }
    for (size_t done = 0; done < length;) {
        done += take_some(stream, piece + done, length - done);
    }
    return 0;
}

int family_enc_finish(crypto_pk_stream *stream, uint8_t *ct, uint8_t *ss) {
    const int complete = stream->open && missing_bytes(stream) == 0;
    if (complete) {
        memcpy(ct, stream->ct, PALOMA_CT_BYTES);
        finish(ss, &stream->error, ct);
    }
    kpqc_wipe(stream, sizeof *stream);
    return complete ? 0 : fail(ct, ss);
}
