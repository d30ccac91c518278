// There is no buffer to borrow, but the response can be read in any order. So a z is made half at a
// time: each row of its transform comes straight from the packed z, and is spread over that half.
#include <string.h>

#include "family_api.h"
#include "generated/row_weights.h"
#include "public.h"
#include "rounding.h"
#include "sparse.h"
#include "store.h"
#include "verify.h"

#define ROWS_AT_ONCE (ROWS / 2)

typedef struct {
    uint8_t rows[ROWS_AT_ONCE][ROW * STORED_BYTES];
} partial_product;

// Weighs and adds down the columns of half a run, whose sums stay in registers.
KPQC_INLINE void reduce_columns(int32_t f[RUN], const uint8_t *run, unsigned first,
                                const int32_t weights[ROWS]) {
    int64_t sums[RUN / 2] = {0};
    KPQC_ROLLED
    for (size_t row = 0; row < ROWS; row++, run += ROW_BYTES(MASK_BITS)) {
        KPQC_UNROLL
        for (unsigned i = 0; i < RUN / 2; i++) {
            sums[i] +=
                kpqc_multiply_signed(value_in_run(run, first + i, MASK_FIELDS), weights[row]);
        }
    }
    KPQC_UNROLL
    for (unsigned i = 0; i < RUN / 2; i++) {
        f[first + i] = montgomery(sums[i]);
    }
}

// Gives one row of what forward_columns would make of z. Out: below q in size.
static KPQC_NOINLINE void reduce_response(int32_t f[ROW], const uint8_t *z, size_t row) {
    for (const int32_t *end = f + ROW; f < end; f += RUN, z += MASK_BITS) {
        reduce_columns(f, z, 0, reducing_weights + row * ROWS);
        reduce_columns(f, z, RUN / 2, reducing_weights + row * ROWS);
    }
}

// Adds one row's share of what inverse_columns would give, from row `first` on.
static KPQC_NOINLINE void spread(partial_product *w, size_t first, const int32_t f[ROW],
                                 size_t row) {
    for (size_t to = 0; to < ROWS_AT_ONCE; to++) {
        const int32_t weight = interpolating_weights[row * ROWS + first + to];
        UNROLL_BY_4
        for (size_t i = 0; i < ROW; i++) {
            uint8_t *at = w->rows[to] + STORED_BYTES * i;
            const int64_t before =
                kpqc_multiply_signed(read_stored(at), kpqc_in_register(FACTOR_ONE));
            write_stored(at, montgomery(before + kpqc_multiply_signed(f[i], weight)));
        }
    }
}

static KPQC_NOINLINE void multiply_response(partial_product *w, size_t first, int32_t f[ROW],
                                            const uint8_t *sig, const uint8_t *pk) {
    public_stream a;
    memset(w, 0, sizeof *w);
    start_public(&a, pk);
    for (size_t row = 0; row < ROWS; row++) {
        reduce_response(f, sig + SIG_Z, row);
        multiply_next_row(&a, f, row);
        spread(w, first, f, row);
    }
}

// Hashes the high parts of a z - c t1 2^T0_BITS, from row `first` on. Overwrites the product.
static KPQC_NOINLINE void absorb_highs(kpqc_sponge *hash, partial_product *w, size_t first,
                                       padded_row *work, const challenge *c, const uint8_t *sig,
                                       const uint8_t *pk) {
    int32_t *f = row_of(work);
    for (size_t row = first; row < first + ROWS_AT_ONCE; row++) {
        uint8_t *stored = w->rows[row - first];
        multiply_t1(work, c, pk + PK_T1, row);
        UNROLL_BY_4
        for (size_t i = 0; i < ROW; i++) {
            f[i] = read_stored(stored + STORED_BYTES * i) - f[i] * (1 << T0_BITS);
        }
        use_hints(f, sig + SIG_HINTS + row * ROW_BYTES(1));
        pack_fields(stored, f, ROW, HIGH_FIELDS);
        kpqc_sponge_absorb(hash, stored, ROW_BYTES(HIGH_BITS));
    }
}

// Its sponge and multiply_response's take turns on the stack.
static KPQC_NOINLINE void read_challenge(challenge *c, const uint8_t *sig) {
    kpqc_sponge sponge;
    draw_challenge(c, sig, &sponge);
}

bool continue_commitment(kpqc_sponge *hash, const uint8_t *sig, const uint8_t *pk) {
    partial_product w;
    padded_row work;
    challenge c;
    for (size_t row = 0; row < ROWS; row++) {
        unpack_fields(row_of(&work), sig + SIG_Z + row * ROW_BYTES(MASK_BITS), ROW, MASK_FIELDS);
        if (!response_passes(row_of(&work))) {
            return false;
        }
    }
    read_challenge(&c, sig);
    for (size_t first = 0; first < ROWS; first += ROWS_AT_ONCE) {
        multiply_response(&w, first, row_of(&work), sig, pk);
        absorb_highs(hash, &w, first, &work, &c, sig, pk);
    }
    return true;
}

bool rebuild_commitment(kpqc_sponge *hash, const uint8_t *sig, const uint8_t *m, size_t mlen,
                        const uint8_t *pk) {
    family_start_verifying(hash, NULL, 0, pk);
    start_commitment(hash, m, mlen);
    return continue_commitment(hash, sig, pk);
}
