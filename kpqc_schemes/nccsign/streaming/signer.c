// The mask becomes the commitment in a store that is mostly the signature's field for z. The mask
// is then drawn again, and the response replaces the store row by row.
#include "rounding.h"
#include "sign.h"
#include "sparse.h"
#include "store.h"

#define HEAD_COUNT (ROW_BYTES(MASK_BITS) / STORED_BYTES)

_Static_assert(ROW_BYTES(MASK_BITS) % STORED_BYTES == 0, "a row of z holds whole coefficients");

typedef struct {
    padded_row work;
    uint8_t tails[ROWS * (ROW - HEAD_COUNT) * STORED_BYTES];
} secrets;

static KPQC_NOINLINE void store_mask(const store *w, int32_t y[ROW], const sign_request *request,
                                     uint32_t attempt) {
    kpqc_sponge stream;
    start_secret_stream(&stream, request->mask_seed, attempt);
    kpqc_sponge_squeeze(&stream, w->heads, PACKED_BYTES(MASK_BITS));
    kpqc_wipe(&stream, sizeof stream);
    for (size_t row = 0; row < ROWS; row++) {
        unpack_fields(y, w->heads + row * ROW_BYTES(MASK_BITS), ROW, MASK_FIELDS);
        write_row(w, row, y);
    }
}

// Turns the store into its parts, and gives the challenge and its seed.
static KPQC_NOINLINE void commit(uint8_t *sig, challenge *c, const store *w, int32_t parts[ROW],
                                 const sign_request *request) {
    kpqc_sponge hash;
    uint8_t *highs = sig + SIG_HINTS; // a row of them fits, and the hints come later
    kpqc_shake256_begin(&hash, request->digest, LONG_SEED_BYTES);
    for (size_t row = 0; row < ROWS; row++) {
        read_row(parts, w, row);
        split_row(parts);
        write_row(w, row, parts);
        pack_fields(highs, parts, ROW, HIGH_FIELDS);
        kpqc_sponge_absorb(&hash, highs, ROW_BYTES(HIGH_BITS));
    }
    kpqc_sponge_end(&hash, sig, SEED_BYTES, NULL, 0);
    draw_challenge(c, sig, &hash);
}

// Takes c s2 from the low parts, until a row is too large.
static KPQC_NOINLINE bool move_low_parts(const store *w, padded_row *work, const challenge *c,
                                         const uint8_t *sk) {
    int32_t *parts = row_of(work);
    for (size_t row = 0; row < ROWS; row++) {
        int32_t margins = 0;
        multiply_secret(work, c, sk + SK_S2, row);
        add_row(parts, -HIGHS, w, row);
        UNROLL_BY_4
        for (size_t i = 0; i < ROW; i++) {
            margins |= low_margin(parts[i]);
        }
        if (!passes(margins)) {
            return false;
        }
        write_row(w, row, parts);
    }
    return true;
}

// Writes the hints and the response, until a row is too large.
KPQC_INLINE bool respond_with(uint8_t *sig, const store *w, padded_row *work, const challenge *c,
                              kpqc_sponge *mask, const uint8_t *sk) {
    int32_t *values = row_of(work);
    uint32_t hints = 0;
    for (size_t row = 0; row < ROWS; row++) {
        uint8_t *z = sig + SIG_Z + row * ROW_BYTES(MASK_BITS);
        multiply_t0(work, c, sk + SK_T0, row);
        add_row(values, HIGHS, w, row);
        hints += make_hints(sig + SIG_HINTS + row * ROW_BYTES(1), values);

        multiply_secret(work, c, sk + SK_S1, row);
        kpqc_sponge_squeeze(mask, z, ROW_BYTES(MASK_BITS));
        add_fields(values, z, ROW, MASK_FIELDS);
        if (!response_passes(values)) {
            return false;
        }
        pack_fields(z, values, ROW, MASK_FIELDS);
    }
    return passes(MAX_HINTS - (int32_t)hints);
}

static KPQC_NOINLINE bool respond(uint8_t *sig, const store *w, padded_row *work,
                                  const challenge *c, const sign_request *request, uint32_t attempt,
                                  const uint8_t *sk) {
    kpqc_sponge mask;
    start_secret_stream(&mask, request->mask_seed, attempt);
    const bool accepted = respond_with(sig, w, work, c, &mask, sk);
    kpqc_wipe(&mask, sizeof mask);
    return accepted;
}

bool find_signature(uint8_t *sig, const sign_request *request, const uint8_t *sk) {
    secrets s;
    challenge c;
    const store w = {sig + SIG_Z, s.tails, HEAD_COUNT};
    bool found = false;
    for (uint32_t attempt = 0; attempt < MAX_ATTEMPTS && !found; attempt++) {
        store_mask(&w, row_of(&s.work), request, attempt);
        multiply_store(&w, sk, row_of(&s.work));
        commit(sig, &c, &w, row_of(&s.work), request);
        found = move_low_parts(&w, &s.work, &c, sk) &&
                respond(sig, &w, &s.work, &c, request, attempt, sk);
    }
    kpqc_wipe(&s, sizeof s);
    return found;
}
