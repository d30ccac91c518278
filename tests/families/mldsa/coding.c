// Packing, rounding and hints, against the definitions of FIPS 204.
#include "fields.h"
#include "hints.h"
#include "keygen.h"
#include "plain.h"
#include "rounding.h"

#define REDUCED (Q / 4 * 3)

// Decompose. The low part is signed here.
static parts plain_split(int32_t w) {
    const int32_t r = (w % Q + Q) % Q, low = r % STEP > GAMMA2 ? r % STEP - STEP : r % STEP;
    return r - low == Q - 1 ? (parts){0, low - 1} : (parts){(r - low) / STEP, low};
}

// Splits N values from `first` on, and then puts a hint on every eighth.
static void check_split(int32_t first, size_t phase) {
    static _Alignas(4) uint8_t space[1 + POLY_BYTES(HIGH_BITS)], sig[CRYPTO_BYTES];
    static poly w;
    uint8_t *highs = space + 1;
    bool holds = true;
    for (int32_t i = 0; i < N; i++) {
        w.at[i] = first + i;
        sig[SIG_HINTS + i / 8] = (uint8_t)(i / 8 * 8 + phase);
    }
    sig[SIG_HINT_TOTALS] = N / 8;
    split_commitment(highs, w.at, N);
    use_hints(highs, w.at, sig, 0, 0, N);
    for (int32_t i = 0; i < N; i++) {
        const parts plain = plain_split(first + i);
        const int32_t step = (size_t)i % 8 != phase ? 0 : plain.low > 0 ? 1 : HIGHS - 1;
        holds &= w.at[i] == plain.low + GAMMA2;
        holds &= (int32_t)get_field(highs, i, HIGH_BITS) == (plain.high + step) % HIGHS;
    }
    CHECK(holds);
}

// Both parts change only at multiples of GAMMA2. With EVERY_VALUE, nothing else is taken on trust.
static void check_splits(void) {
    for (int32_t w = -(REDUCED / GAMMA2) * GAMMA2; w <= REDUCED; w += GAMMA2) {
        const int32_t first = w - N / 2 < -REDUCED ? -REDUCED : w - N / 2;
        for (size_t phase = 0; phase < 8; phase++) {
            check_split(first + N > REDUCED ? REDUCED - N + 1 : first, phase);
        }
    }
#ifdef EVERY_VALUE
    for (int32_t first = -REDUCED; first + N <= REDUCED; first += N) {
        check_split(first, test_random() % 8);
    }
#endif
}

static void check_hint_rule(void) {
    bool holds = true;
    for (int32_t high = 0; high < HIGHS; high++) {
        for (int32_t edge = -2 * GAMMA2 + 3; edge < 2 * GAMMA2; edge += GAMMA2 - 1) {
            for (int32_t low = edge - 3; low <= edge + 3; low++) {
                const bool moves = plain_split(high * STEP + low).high != high;
                holds &= hint_for(low + GAMMA2, high, hidden_sign_shift()) == moves;
            }
        }
    }
    CHECK(holds);
    if (TAU << (T0_BITS - 1) >= GAMMA2) {
        CHECK(t0_margin(GAMMA2 - 1) >= 0 && t0_margin(1 - GAMMA2) >= 0);
        CHECK(t0_margin(GAMMA2) < 0 && t0_margin(-GAMMA2) < 0);
    }
}

static void check_hint_coding(size_t count) {
    static uint8_t sig[CRYPTO_BYTES];
    hint_bitmap hints = {0}, decoded = {0};
    for (size_t set = 0; set < count;) {
        const size_t at = test_random() % (ROWS * N);
        set += !get_bit((uint8_t *)&hints, at);
        set_field((uint8_t *)&hints, at, 1, 1);
    }
    memset(sig, 0xFF, sizeof sig);
    CHECK(encode_hints(sig, &hints) == (count <= MAX_HINTS));
    if (count <= MAX_HINTS) {
        CHECK(hints_are_canonical(sig));
        for (size_t row = 0, i = 0; row < ROWS; row++) {
            for (; i < sig[SIG_HINT_TOTALS + row]; i++) {
                set_field(decoded.bits[row], sig[SIG_HINTS + i], 1, 1);
            }
        }
        CHECK(memcmp(&decoded, &hints, sizeof hints) == 0);
    }
}

// Each string ends where its array does, for the sanitizer to see an access beyond.
KPQC_INLINE void check_fields(field_format format, bool unpacks, bool packs) {
    static uint8_t space[1 + POLY_BYTES(MASK_BITS)], other[sizeof space];
    static poly values, plain;
    const size_t length = POLY_BYTES(format.bits), start = sizeof space - length;
    test_random_bytes(space, sizeof space);
    for (size_t i = 0; i < N; i++) {
        plain.at[i] =
            format.offset + format.sign * (int32_t)get_field(space + start, i, format.bits);
    }
    if (unpacks) {
        unpack_fields(values.at, space + start, N, format);
        CHECK(memcmp(&values, &plain, sizeof plain) == 0);
    }
    if (packs) {
        pack_fields(other + start, plain.at, N, format);
        CHECK(memcmp(other + start, space + start, length) == 0);
    }
}

static void check_key_parts(int32_t first) {
    uint8_t t1[QUARTER_BYTES(T1_BITS)], t0[QUARTER_BYTES(T0_BITS)];
    int32_t t[QUARTER];
    bool holds = true;
    for (int32_t i = 0; i < QUARTER; i++) {
        t[i] = first + i;
    }
    split_key(t1, t0, t);
    for (int32_t i = 0; i < QUARTER; i++) {
        const int32_t low = 4096 - (int32_t)get_field(t0, i, T0_BITS);
        holds &= (int32_t)get_field(t1, i, T1_BITS) * 8192 + low == mod_q(first + i);
    }
    CHECK(holds);
}

void test_main(void) {
    check_splits();
    check_hint_rule();
    for (size_t count = 0; count <= MAX_HINTS + 1; count++) {
        check_hint_coding(count);
    }
    check_fields(MASK_FIELDS, true, true);
    check_fields(T0_FIELDS, true, true);
    check_fields(PLAIN_FIELDS(T1_BITS), true, true);
    check_fields(SECRET_FIELDS, true, false);
    check_fields(PLAIN_FIELDS(HIGH_BITS), true, false);
    check_fields(PLAIN_FIELDS(1), false, true);
    const int32_t edges[] = {1 - Q, -4096 - 32, -32, 4096 - 32, Q - QUARTER};
    for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) {
        check_key_parts(edges[i]);
    }
}
