// The samplers on runs far longer than any seed gives. The linker routes Keccak through here, which
// fills some lanes of each block with ones: draws that every sampler refuses.
#include "keccak/keccak.h"
#include "plain.h"
#include "sample.h"

#ifndef KPQC_STREAMING
#include "fast/streams.h"
#endif

#define REAL(name) KPQC_JOIN(__real_, name)
#define WRAPPED(name) KPQC_JOIN(__wrap_, name)

static size_t spoilt_lanes, challenges;
static uint8_t seed[LONG_SEED_BYTES];

void REAL(kpqc_keccak_permute)(uint64_t lanes[25]);
void WRAPPED(kpqc_keccak_permute)(uint64_t lanes[25]) {
    REAL(kpqc_keccak_permute)(lanes);
    memset(lanes + 1, 0xFF, spoilt_lanes * sizeof *lanes);
}

#ifdef KPQC_BACK_END_AVX2
void REAL(kpqc_keccak_permute_x4)(uint64_t lanes[25][4]);
void WRAPPED(kpqc_keccak_permute_x4)(uint64_t lanes[25][4]) {
    REAL(kpqc_keccak_permute_x4)(lanes);
    memset(lanes + 1, 0xFF, spoilt_lanes * sizeof *lanes);
}
#endif

void REAL(draw_challenge)(challenge *c, const uint8_t *from, kpqc_sponge *sponge);
void WRAPPED(draw_challenge)(challenge *c, const uint8_t *from, kpqc_sponge *sponge) {
    challenges++;
    REAL(draw_challenge)(c, from, sponge);
}

static kpqc_sponge stream;

static void start(unsigned rate, size_t seed_bytes, size_t first, size_t second, size_t numbers) {
    kpqc_sponge_init(&stream, rate, KPQC_SHAKE_SUFFIX);
    kpqc_sponge_absorb(&stream, seed, seed_bytes);
    kpqc_sponge_absorb(&stream, (uint8_t[]){(uint8_t)first, (uint8_t)second}, numbers);
    kpqc_sponge_finish(&stream);
}

static uint32_t take(size_t bytes) {
    uint32_t x = 0;
    kpqc_sponge_squeeze(&stream, (uint8_t *)&x, bytes);
    return x;
}

static bool is_entry(const poly *a, size_t row, size_t column) {
    bool holds = true;
    start(KPQC_SHAKE128_RATE, SEED_BYTES, column, row, 2);
    for (size_t i = 0; i < N;) {
        const int32_t draw = (int32_t)(take(3) % (1 << 23));
        holds &= draw >= Q || a->at[i++] == draw;
    }
    return holds;
}

static bool is_secret(const uint8_t *packed, size_t number) {
    bool holds = true;
    start(KPQC_SHAKE256_RATE, LONG_SEED_BYTES, number, 0, 2);
    for (size_t i = 0, byte = 0, draws = 0; i < N; draws++) {
        byte = draws % 2 ? byte >> 4 : take(1);
        if (byte % 16 < (ETA == 2 ? 15 : 9)) {
            holds &= get_field(packed, i++, SECRET_BITS) == byte % 16 % (2 * ETA + 1);
        }
    }
    return holds;
}

static void check_challenge(void) {
    static int32_t plain[N], drawn[N];
    uint8_t signs[8];
    challenge c;
    memset(plain, 0, sizeof plain);
    start(KPQC_SHAKE256_RATE, COMMITMENT_BYTES, 0, 0, 0);
    kpqc_sponge_squeeze(&stream, signs, sizeof signs);
    for (size_t i = N - TAU; i < N;) {
        const size_t j = take(1);
        if (j <= i) {
            plain[i] = plain[j];
            plain[j] = 1 - 2 * get_bit(signs, i++ + TAU - N);
        }
    }
    draw_challenge(&c, seed, &stream);
    expand_challenge(drawn, &c);
    CHECK(memcmp(drawn, plain, sizeof plain) == 0);
}

#ifdef KPQC_STREAMING

static void check_matrix_and_secrets(void) {
    static uint8_t packed[POLY_BYTES(SECRET_BITS)];
    static poly a;
    start_entry(&stream, seed, entry_number(ROWS - 1, 1));
    for (size_t i = 0; i < N; i += 16) {
        draw_residues(a.at + i, 16, &stream);
    }
    CHECK(is_entry(&a, ROWS - 1, 1));
    draw_secret(packed, seed, 3);
    CHECK(is_secret(packed, 3));
}

#else

static void check_matrix_and_secrets(void) {
    static uint8_t packed[COLUMNS + ROWS][POLY_BYTES(SECRET_BITS)];
    static poly entries[VECTOR_ROOM];
    for (size_t row = 0, drawn = 0; row < 2; row++) {
        draw_row(entries, &drawn, seed, row, &(backlog){0});
        for (size_t column = 0; column < COLUMNS; column++) {
            CHECK(is_entry(&entries[column], row, column));
        }
    }
    draw_secrets((uint8_t *)packed, seed);
    for (size_t number = 0; number < COLUMNS + ROWS; number++) {
        CHECK(is_secret(packed[number], number));
    }
}

#endif

#ifdef EVERY_ATTEMPT
// A spoilt lane puts a coefficient of every mask at the end of its range.
static void check_giving_up(void) {
    static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], sig[CRYPTO_BYTES];
    static const uint8_t zeros[CRYPTO_BYTES];
    size_t length = 1;
    spoilt_lanes = 1;
    challenges = 0;
    CHECK(crypto_sign_keypair(pk, sk) == 0);
    CHECK(crypto_sign_signature(sig, &length, NULL, 0, sk) == -1);
    CHECK(challenges == 821 && length == 0 && memcmp(sig, zeros, sizeof sig) == 0);
}
#endif

void test_main(void) {
    for (spoilt_lanes = 0; spoilt_lanes < 16; spoilt_lanes += 1 + spoilt_lanes / 3) {
        test_random_bytes(seed, sizeof seed);
        check_matrix_and_secrets();
        check_challenge();
    }
#ifdef EVERY_ATTEMPT
    check_giving_up();
#endif
}
