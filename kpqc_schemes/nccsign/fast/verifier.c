#include "fields.h"
#include "products.h"
#include "rounding.h"
#include "streams.h"
#include "verify.h"

// It hashes the key on the way, unless `pk_hash` is NULL.
static KPQC_NOINLINE void multiply_response(poly *z, uint8_t *pk_hash, const uint8_t *pk) {
    poly a;
    if (pk_hash != NULL) {
        draw_public_and_hash(&a, pk_hash, pk);
    } else {
        draw_public(&a, pk);
    }
    multiply_public(z, &a);
}

// Takes a z, and hashes the high parts of a z - c t1 2^T0_BITS.
static KPQC_NOINLINE void absorb_highs(kpqc_sponge *hash, poly *w, const uint8_t *sig,
                                       const uint8_t *pk) {
    shifts t1;
    challenge c;
    kpqc_sponge sponge;
    int32_t product[ROW];
    uint8_t highs[PACKED_BYTES(HIGH_BITS)];
    draw_challenge(&c, sig, &sponge);
    unpack_fields(t1.at, pk + PK_T1, N, T1_FIELDS);
    complete_shifts(&t1);
    for (size_t row = 0; row < ROWS; row++) {
        multiply_challenge(product, &c, &t1, row);
        UNROLL_BY_4
        for (size_t i = 0; i < ROW; i++) {
            w->at[row * ROW + i] -= product[i] * (1 << T0_BITS);
        }
        use_hints(w->at + row * ROW, sig + SIG_HINTS + row * ROW_BYTES(1));
    }
    pack_fields(highs, w->at, N, HIGH_FIELDS);
    kpqc_sponge_absorb(hash, highs, sizeof highs);
}

KPQC_INLINE bool read_response(poly *z, const uint8_t *sig) {
    unpack_fields(z->at, sig + SIG_Z, N, MASK_FIELDS);
    for (size_t row = 0; row < ROWS; row++) {
        if (!response_passes(z->at + row * ROW)) {
            return false;
        }
    }
    return true;
}

bool rebuild_commitment(kpqc_sponge *hash, const uint8_t *sig, const uint8_t *m, size_t mlen,
                        const uint8_t *pk) {
    poly w;
    uint8_t pk_hash[SEED_BYTES];
    if (!read_response(&w, sig)) {
        return false;
    }
    multiply_response(&w, pk_hash, pk);
    kpqc_shake256_begin(hash, pk_hash, SEED_BYTES);
    start_commitment(hash, m, mlen);
    absorb_highs(hash, &w, sig, pk);
    return true;
}

bool continue_commitment(kpqc_sponge *hash, const uint8_t *sig, const uint8_t *pk) {
    poly w;
    if (!read_response(&w, sig)) {
        return false;
    }
    multiply_response(&w, NULL, pk);
    absorb_highs(hash, &w, sig, pk);
    return true;
}
