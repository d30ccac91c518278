// The rows go last to first. Each is summed in the bytes of sk that end with its own t0, and so
// reaches into the row before it, or into s2. That is why s2 is drawn and added afterwards.
#include <string.h>

#include "fields.h"
#include "keygen.h"
#include "sample.h"
#include "sums.h"

#define T1_AT(row, quarter) (PK_T1(row) + QUARTER_BYTES(T1_BITS) * (quarter))
#define T0_AT(row, quarter) (SK_T0(row) + QUARTER_BYTES(T0_BITS) * (quarter))

_Static_assert(SK_T0(1) - sizeof(row_sums) >= SK_S2(0), "the sums must spare s1");

// Last to first, a quarter of t0 covers only sums that have been read.
static KPQC_NOINLINE void store_row(uint8_t *pk, uint8_t *sk, const row_sums *sums, size_t row) {
    int32_t t[QUARTER];
    for (size_t quarter = 4; quarter-- > 0;) {
        read_quarter(t, &sums->quarters[quarter]);
        split_key(pk + T1_AT(row, quarter), sk + T0_AT(row, quarter), t);
    }
    kpqc_wipe(t, sizeof t);
}

// Joins the parts again, and adds s2.
static KPQC_NOINLINE void rebuild_quarter(int32_t t[QUARTER], const uint8_t *t1, const uint8_t *t0,
                                          const uint8_t *s2) {
    int32_t more[QUARTER];
    unpack_fields(t, t0, QUARTER, T0_FIELDS);
    unpack_fields(more, t1, QUARTER, PLAIN_FIELDS(T1_BITS));
    for (size_t i = 0; i < QUARTER; i++) {
        t[i] += more[i] << T0_BITS;
    }
    unpack_fields(more, s2, QUARTER, SECRET_FIELDS);
    for (size_t i = 0; i < QUARTER; i++) {
        t[i] = reduce(t[i] + more[i]);
    }
    kpqc_wipe(more, sizeof more);
}

static KPQC_NOINLINE void add_s2(uint8_t *pk, uint8_t *sk) {
    int32_t t[QUARTER];
    KPQC_ROLLED
    for (size_t quarter = 0; quarter < 4 * ROWS; quarter++) {
        uint8_t *t1 = pk + T1_AT(0, quarter), *t0 = sk + T0_AT(0, quarter);
        rebuild_quarter(t, t1, t0, sk + SK_S2(0) + quarter * QUARTER_BYTES(SECRET_BITS));
        split_key(t1, t0, t);
    }
    kpqc_wipe(t, sizeof t);
}

KPQC_INLINE void draw_vector(uint8_t *sk, uint32_t first, uint32_t count) {
    KPQC_ROLLED
    for (uint32_t number = first; number < first + count; number++) {
        draw_secret(sk + SK_S1(number), sk + SK_PK_HASH, number);
    }
}

void derive_keys(uint8_t *pk, uint8_t *sk) {
    draw_vector(sk, 0, COLUMNS);
    for (size_t row = ROWS; row-- > 0;) {
        row_sums *sums = (row_sums *)(sk + SK_T0(row + 1)) - 1;
        memset(sums, 0, sizeof *sums);
        add_row_times_secret(sums, pk, row, sk + SK_S1(0));
        invert_sums(sums);
        store_row(pk, sk, sums, row);
    }
    draw_vector(sk, COLUMNS, ROWS);
    add_s2(pk, sk);
    // It is complete.
    KPQC_DECLASSIFY(pk, CRYPTO_PUBLICKEYBYTES);
    kpqc_shake256(sk + SK_PK_HASH, LONG_SEED_BYTES, pk, CRYPTO_PUBLICKEYBYTES);
}
