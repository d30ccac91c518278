#include "fields.h"
#include "rounding.h"
#include "sums.h"
#include "verify.h"

static KPQC_NOINLINE bool whole_response_is_short(const uint8_t *sig) {
    int32_t z[QUARTER];
    KPQC_ROLLED
    for (const uint8_t *at = sig + SIG_Z(0); at < sig + SIG_HINTS; at += QUARTER_BYTES(MASK_BITS)) {
        unpack_fields(z, at, QUARTER, MASK_FIELDS);
        if (!response_is_short(z, QUARTER)) {
            return false;
        }
    }
    return true;
}

KPQC_NOINLINE bool continue_commitment(kpqc_sponge *hash, const uint8_t *sig, const uint8_t *pk) {
    union {
        kpqc_sponge sponge;
        row_sums w;
    } space;
    challenge c;
    if (!whole_response_is_short(sig)) {
        return false;
    }
    draw_challenge(&c, sig, &space.sponge);
    KPQC_ROLLED
    for (size_t row = 0; row < ROWS; row++) {
        start_with_key(&space.w, &c, pk + PK_T1(row));
        add_row_times_mask(&space.w, pk, row, sig + SIG_Z(0));
        invert_sums(&space.w);
        hash_high_parts(hash, &space.w, sig, row);
    }
    return true;
}

bool rebuild_commitment(kpqc_sponge *hash, const uint8_t *sig, const message *signed_message,
                        const uint8_t *pk) {
    kpqc_shake256_init(hash);
    start_commitment(hash, pk, CRYPTO_PUBLICKEYBYTES, signed_message);
    return continue_commitment(hash, sig, pk);
}
