// What honest keys and masks next to never reach.
#include <string.h>

#include "check.h"
#include "gauss.h"
#include "hint.h"
#include "sign.h"
#include "signature.h"

static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], sig[CRYPTO_BYTES];

// The first `count` values of each polynomial are `value`, and the rest zero.
static poly run_of(size_t count, int32_t value) {
    poly p = {{0}};
    for (size_t i = 0; i < count; i++) {
        p.at[i] = (int16_t)value;
    }
    return p;
}

static bool encodes(poly hints, poly z1) {
    static const uint8_t challenge[BITMAP_BYTES];
    signature_writer writer;
    start_writing(&writer, sig);
    for (size_t row = 0; row < ROWS; row++) {
        write_hints(&writer, &hints);
    }
    if (!finish_hints(&writer)) {
        return false;
    }
    for (size_t column = COLUMNS; column-- > 0;) {
        poly copy = z1;
        write_response(&writer, column, &copy);
    }
    if (!finish_writing(&writer, challenge)) {
        return false;
    }
    signature_reader reader;
    poly decoded;
    CHECK(start_reading(&reader, sig));
    for (size_t row = 0; row < ROWS; row++) {
        rans_decode(&reader.hints, &hint_code, &decoded);
        CHECK(memcmp(&decoded, &hints, sizeof decoded) == 0);
    }
    for (size_t column = 0; column < COLUMNS; column++) {
        read_response(&decoded, &reader.highs, sig, column);
        CHECK(memcmp(&decoded, &z1, sizeof decoded) == 0);
    }
    CHECK(rans_finish_decoder(&reader.hints) && rans_finish_decoder(&reader.highs));
    return true;
}

static void check_limits_of_the_encoding(void) {
    const int32_t hint = hint_code.reach, top = 256 * high_code.reach + 127;
    const poly hints = run_of(8, hint), z1 = run_of(8, top);
    CHECK(encodes(hints, z1));
    CHECK(encodes(run_of(8, -hint), run_of(8, -top - 1)));
    // Values without a symbol
    CHECK(!encodes(run_of(8, hint + 1), z1) && !encodes(run_of(8, -hint - 1), z1));
    CHECK(!encodes(hints, run_of(8, top + 1)) && !encodes(hints, run_of(8, -top - 2)));
    // Streams too long, and too short: in the larger sets, zeros take less than the least length.
    CHECK(!encodes(run_of(N, hint), z1) && !encodes(hints, run_of(N, top)));
    CHECK(encodes(hints, run_of(0, 0)) == (HAETAE_LEVEL == 2));
}

static int32_t plain_level(int32_t u, int32_t odd) {
    const int32_t w = (2 * u + odd * Q + 4 * Q) % (2 * Q);
    return ((w + (1 << (ALPHA_BITS - 1))) >> ALPHA_BITS) % LEVELS;
}

// Every residue with either parity, so every place where a level or a hint wraps.
static void check_hints(int32_t odd, int32_t z2) {
    uint8_t parity[BITMAP_BYTES];
    memset(parity, odd ? 0xFF : 0, sizeof parity);
    int right = 1;
    for (int32_t first = -Q / 2; first <= Q / 2; first += N) {
        poly u, seen, levels, hints = run_of(N, z2);
        for (int32_t i = 0; i < N; i++) {
            u.at[i] = (int16_t)(first + i);
            const int32_t rest = first + i - z2;
            seen.at[i] = (int16_t)(rest > Q / 2 ? rest - Q : rest < -Q / 2 ? rest + Q : rest);
        }
        find_levels(&levels, &u, parity, 0);
        make_hints(&hints, &u, parity, 0);
        use_hints(&hints, &seen, parity, 0);
        for (size_t i = 0; i < N; i++) {
            right &= levels.at[i] == plain_level(u.at[i], odd) && hints.at[i] == levels.at[i];
        }
    }
    CHECK(right);
}

static void check_edges_of_the_norm_tests(void) {
    const uint64_t ball = (uint64_t)MASK_BOUND << 26, inner = (uint64_t)RESPONSE_BOUND << 26;
    CHECK(mask_is_inside(&(norm_terms){.mask = ball}));
    CHECK(!mask_is_inside(&(norm_terms){.mask = ball + 1}));
    CHECK(response_is_acceptable(&(norm_terms){.mask = inner}, 0));
    CHECK(!response_is_acceptable(&(norm_terms){.mask = inner + 1}, 0));
    // |y + 2 shift| = |y| here, while |y + shift| is well inside.
    norm_terms norms = {.mask = ball, .cross = -(INT64_C(1) << 33), .shift = 1 << 20};
    CHECK(response_is_acceptable(&norms, COIN_TEST_OVERLAP));
    norms.mask--;
    CHECK(!response_is_acceptable(&norms, COIN_TEST_OVERLAP) && response_is_acceptable(&norms, 0));
}

static void check_hopeless_key(void) {
    static const uint8_t zeros[CRYPTO_BYTES];
    size_t length = 1;
    memset(sk, 0xFF, sizeof sk);
    CHECK(crypto_sign_signature(sig, &length, NULL, 0, sk) != 0);
    CHECK(length == 0 && memcmp(sig, zeros, sizeof sig) == 0);
}

// A few fields out of range still let attempts pass. Every implementation must pick the same one.
static void print_signature_of_damaged_key(void) {
    size_t length;
    CHECK(crypto_sign_keypair(pk, sk) == 0);
    memset(sk + SK_S2 - 3, 0xFF, 6);
    CHECK(crypto_sign_signature(sig, &length, NULL, 0, sk) == 0);
    CHECK(crypto_sign_verify(sig, length, NULL, 0, pk) != 0);
    print_hex("sig", sig, sizeof sig);
}

void test_main(void) {
    check_limits_of_the_encoding();
    for (int32_t odd = 0; odd < 2; odd++) {
        check_hints(odd, 1000);
        check_hints(odd, -1000);
    }
    check_edges_of_the_norm_tests();
    print_signature_of_damaged_key();
    if (WITH_HOPELESS_KEY) {
        check_hopeless_key();
    }
}
