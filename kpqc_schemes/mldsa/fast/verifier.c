#include "fields.h"
#include "hints.h"
#include "products.h"
#include "rounding.h"
#include "streams.h"
#include "verify.h"

typedef uint8_t packed_highs[ROWS * POLY_BYTES(HIGH_BITS)];

// A row of the matrix, with t1 before it, meets the response with -2^13 c before it.
static bool rebuild_highs(packed_highs highs, const uint8_t *sig, const uint8_t *pk,
                          backlog *waiting) {
    poly vector[1 + COLUMNS], entries[1 + VECTOR_ROOM];
    kpqc_sponge sponge;
    challenge c;
    KPQC_ROLLED
    for (size_t column = 0; column < COLUMNS; column++) {
        poly *z = &vector[1 + column];
        unpack_fields(z->at, sig + SIG_Z(column), N, MASK_FIELDS);
        if (!response_is_short(z->at, N)) {
            return false;
        }
        ntt(z);
    }
    draw_challenge(&c, sig, &sponge);
    transform_challenge(&vector[0], &c, -(1 << T0_BITS));
    KPQC_ROLLED
    for (size_t row = 0, drawn = 0; row < ROWS; row++, highs += POLY_BYTES(HIGH_BITS)) {
        poly *w = &entries[0];
        draw_row(entries + 1, &drawn, pk, row, waiting);
        unpack_fields(w->at, pk + PK_T1(row), N, PLAIN_FIELDS(T1_BITS));
        ntt(w);
        multiply_sum(w, entries, vector, 1 + COLUMNS);
        inverse_ntt(w);
        split_commitment(highs, w->at, N);
        use_hints(highs, w->at, sig, row, 0, N);
    }
    return true;
}

bool rebuild_commitment(kpqc_sponge *hash, const uint8_t *sig, const message *signed_message,
                        const uint8_t *pk) {
    packed_highs highs;
    backlog unhashed = {hash, pk, CRYPTO_PUBLICKEYBYTES};
    kpqc_shake256_init(hash);
    if (!rebuild_highs(highs, sig, pk, &unhashed)) {
        return false;
    }
    start_commitment(hash, unhashed.next, unhashed.length, signed_message);
    kpqc_sponge_absorb(hash, highs, sizeof highs);
    return true;
}

bool continue_commitment(kpqc_sponge *hash, const uint8_t *sig, const uint8_t *pk) {
    packed_highs highs;
    if (!rebuild_highs(highs, sig, pk, &(backlog){0})) {
        return false;
    }
    kpqc_sponge_absorb(hash, highs, sizeof highs);
    return true;
}
