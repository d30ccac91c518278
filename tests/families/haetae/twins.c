// The chosen kernels against their portable twins, on extreme and random input.
#include <string.h>

#include "check.h"
#include "gauss.h"
#include "hint.h"
#include "rans.h"
#include "secret.h"

#define TERMS 7
#define ROUNDS 14

static int congruent(const poly *a, const poly *b) {
    int same = 1;
    for (size_t i = 0; i < N; i++) {
        same &= (a->at[i] - b->at[i]) % Q == 0;
    }
    return same;
}

static void fill(poly *p, unsigned round) {
    for (size_t i = 0; i < N; i++) {
        const int16_t choices[] = {INT16_MIN, INT16_MAX, test_random() % 2 ? INT16_MIN : INT16_MAX};
        p->at[i] = round < TERMS ? choices[round % 3] : (int16_t)test_random();
    }
}

// Bytes that are all zeros, all ones, a mix of those, or random.
static void fill_bytes(void *out, size_t length, unsigned round) {
    for (size_t i = 0; i < length; i++) {
        const uint8_t choices[] = {0, 0xFF, test_random() % 8 ? 0xFF : 0, (uint8_t)test_random()};
        ((uint8_t *)out)[i] = choices[smaller(round / 2, 3)];
    }
}

static void check_ring(unsigned round) {
    static poly a[TERMS], b[TERMS];
    for (size_t j = 0; j < TERMS; j++) {
        fill(&a[j], round);
        fill(&b[j], round & ~1u);
    }
    poly tuned, plain;
    slots_dot(&tuned, a, b, TERMS - round % TERMS);
    PORTABLE(slots_dot)(&plain, a, b, TERMS - round % TERMS);
    CHECK(congruent(&tuned, &plain));
    slots_multiply(&tuned, a, b);
    PORTABLE(slots_multiply)(&plain, a, b);
    CHECK(congruent(&tuned, &plain));
    tuned = plain = a[0];
    poly_add(&tuned, b);
    PORTABLE(poly_add)(&plain, b);
    CHECK(congruent(&tuned, &plain));
    for (size_t i = 0; i < N; i++) {
        CHECK(-32257 <= tuned.at[i] && tuned.at[i] <= 32256);
    }
    static const int16_t ends[8] = {-32257, -32256, -2, -1, 0, 1, 32255, 32256};
    poly secrets[2];
    for (size_t i = 0; i < N; i++) {
        tuned.at[i] = i < 24 ? ends[i % 8] : tuned.at[i];
        secrets[0].at[i] = (int16_t)((int)(i % 3) - 1);
    }
    plain = tuned, secrets[1] = secrets[0];
    round_key_row(&tuned, &secrets[0]);
    PORTABLE(round_key_row)(&plain, &secrets[1]);
    CHECK(memcmp(&tuned, &plain, sizeof plain) == 0);
    CHECK(memcmp(&secrets[0], &secrets[1], sizeof secrets[0]) == 0);
    const uint64_t norm = poly_norm(a), portable_norm = PORTABLE(poly_norm)(a);
    CHECK(norm == portable_norm);
    const size_t count = round < 4 ? round : N - round;
    tuned = plain = a[1];
    slots_multiply_add(tuned.at + round, a->at + 1, b->at, count);
    PORTABLE(slots_multiply_add)(plain.at + round, a->at + 1, b->at, count);
    CHECK(congruent(&tuned, &plain));
    tuned = plain = a[0];
    ntt(&tuned);
    PORTABLE(ntt)(&plain);
    CHECK(congruent(&tuned, &plain));
    tuned = plain = a[0];
    inverse_ntt(&tuned);
    PORTABLE(inverse_ntt)(&plain);
    CHECK(congruent(&tuned, &plain));
}

static void check_candidates(unsigned round) {
    uint8_t bytes[32 * CANDIDATE_BYTES + 3], tuned[33] = {0}, plain[33] = {0};
    const uint8_t *candidates = bytes + round % 4;
    const size_t count = round == 1 ? 1 : 32 - round % 7;
    fill_bytes(bytes, sizeof bytes, round);
    gauss_search(tuned, candidates, count);
    PORTABLE(gauss_search)(plain, candidates, count);
    CHECK(memcmp(tuned, plain, sizeof tuned) == 0);
    wide sums[2] = {{{UINT32_MAX, UINT32_MAX, round}}, {{UINT32_MAX, UINT32_MAX, round}}};
    CHECK(gauss_judge(&sums[0], plain, candidates, count) ==
          PORTABLE(gauss_judge)(&sums[1], plain, candidates, count));
    CHECK(memcmp(&sums[0], &sums[1], sizeof(wide)) == 0);
}

static void check_scaling(unsigned round) {
    uint64_t magnitudes[32];
    int32_t tuned[33] = {0}, plain[33] = {0};
    wide scale;
    fill_bytes(magnitudes, sizeof magnitudes, round);
    fill_bytes(&scale, sizeof scale, round + 1);
    scale.limb[2] >>= 10;
    const uint32_t signs = test_random();
    const size_t count = round == 1 ? 1 : 32 - round % 7;
    CHECK(scale_samples(tuned, magnitudes, signs, count, &scale) ==
          PORTABLE(scale_samples)(plain, magnitudes, signs, count, &scale));
    CHECK(memcmp(tuned, plain, sizeof tuned) == 0);
}

// The rounds spell every byte, and pack to odd and even addresses.
static void check_secret(unsigned round, unsigned bits) {
    uint8_t bytes[TERNARY_BYTES], packed[2][PACKED_BYTES(3) + 2] = {{0}};
    poly tuned, plain;
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)((19 * round + i) % 243);
    }
    spell_ternary(&tuned, bytes);
    PORTABLE(spell_ternary)(&plain, bytes);
    CHECK(memcmp(&tuned, &plain, sizeof plain) == 0);
    for (size_t i = 0; i < N; i++) {
        plain.at[i] = (int16_t)secret_flip(test_random() % (2 * bits - 1), bits);
    }
    pack_secret(packed[0] + round % 2, &plain, bits);
    PORTABLE(pack_secret)(packed[1] + round % 2, &plain, bits);
    CHECK(memcmp(packed[0], packed[1], sizeof packed[0]) == 0);
}

// The first rounds have constant secrets, which overflow; later ones start near the limit in turn.
static void check_energies(unsigned round, size_t index, unsigned residue) {
    static uint8_t key[CRYPTO_SECRETKEYBYTES + 1];
    uint8_t *sk = key + round % 2;
    const unsigned bits = secret_bits(index), values = 2 * bits - 1;
    poly secret;
    for (size_t i = 0; i < N; i++) {
        secret.at[i] = (int16_t)secret_flip((round < 5 ? round : test_random()) % values, bits);
    }
    store_secret(sk, index, &secret);
    complex_fixed work[SCORE_CLASS_SIZE];
    uint32_t tuned[SCORE_CLASS_SIZE], plain[SCORE_CLASS_SIZE];
    for (size_t i = 0; i < SCORE_CLASS_SIZE; i++) {
        tuned[i] = plain[i] = round == 5 && i == 21 * residue ? INT32_MAX : test_random() >> 3;
    }
    const uint8_t *packed = sk + secret_offset(index);
    const bool overflows = PORTABLE(add_energies)(plain, work, packed, bits, residue);
    CHECK((add_energies(tuned, work, packed, bits, residue) != 0) == overflows);
    CHECK(overflows || memcmp(tuned, plain, sizeof tuned) == 0);
}

#ifdef KPQC_KERNELS_AVX2
#include <immintrin.h>

static void check_levels(unsigned round) {
    uint8_t parity[BITMAP_BYTES];
    poly u, tuned, plain;
    test_random_bytes(parity, sizeof parity);
    fill(&u, round);
    find_levels(&tuned, &u, parity, round % 2);
    PORTABLE(find_levels)(&plain, &u, parity, round % 2);
    CHECK(memcmp(&tuned, &plain, sizeof tuned) == 0);
    fill(&tuned, round + 1);
    plain = tuned;
    make_hints(&tuned, &u, parity, round % 2);
    PORTABLE(make_hints)(&plain, &u, parity, round % 2);
    CHECK(memcmp(&tuned, &plain, sizeof tuned) == 0);
    for (size_t i = 0; i < N; i++) {
        tuned.at[i] = plain.at[i] = (int16_t)((int32_t)(test_random() % (2 * LEVELS + 1)) - LEVELS);
    }
    CHECK(use_hints(&tuned, &u, parity, round % 2) ==
          PORTABLE(use_hints)(&plain, &u, parity, round % 2));
    CHECK(memcmp(&tuned, &plain, sizeof tuned) == 0);
}

// The rarest values take two bytes each. The first rounds run out of room, and the last has a value
// with no symbol.
static void check_encoding(unsigned round, const rans_code *code) {
    uint8_t bytes[2][2 * N];
    const size_t room = smaller(round * round * 4, sizeof bytes[0]);
    rans_encoder tuned, plain;
    poly values;
    for (size_t i = 0; i < N; i++) {
        const int32_t reach = round % 2 ? code->reach : 1;
        values.at[i] = (int16_t)((int32_t)(test_random() % (2 * (uint32_t)reach + 1)) - reach);
    }
    if (round == ROUNDS - 1) {
        values.at[7] = (int16_t)(code->reach + 1);
    }
    rans_start_encoder(&tuned, bytes[0] + room, room);
    rans_start_encoder(&plain, bytes[1] + room, room);
    rans_encode(&tuned, code, &values);
    PORTABLE(rans_encode)(&plain, code, &values);
    const size_t unused = (size_t)(plain.first - bytes[1]);
    CHECK(tuned.state == plain.state && tuned.failed == plain.failed);
    CHECK(tuned.first == bytes[0] + unused);
    CHECK(memcmp(bytes[0] + unused, bytes[1] + unused, room - unused) == 0);
}

// The first rounds have the extremes of a damaged key, and challenges of every weight.
static void check_shift(unsigned round) {
    static poly secrets[2][WIDTH - 1], shifts[2][WIDTH];
    uint8_t challenge[BITMAP_BYTES];
    fill_bytes(challenge, sizeof challenge, round);
    for (size_t index = 0; index < WIDTH - 1; index++) {
        for (size_t i = 0; i < N; i++) {
            secrets[0][index].at[i] = (int16_t)(round < 6 ? -5 : 2 - (int)(test_random() % 8));
        }
        secrets[1][index] = secrets[0][index];
        prepare_secret(&secrets[0][index]);
        PORTABLE(prepare_secret)(&secrets[1][index]);
    }
    find_shift(shifts[0], secrets[0], challenge, round % 4);
    PORTABLE(find_shift)(shifts[1], secrets[1], challenge, round % 4);
    CHECK(memcmp(shifts[0], shifts[1], sizeof shifts[0]) == 0);
}

// Any bytes decode to something, and the shorter streams run out.
static void check_decoding(unsigned round, const rans_code *code) {
    uint8_t bytes[200];
    const size_t length = 4 + round * (sizeof bytes - 4) / (ROUNDS - 1);
    rans_decoder tuned, plain;
    poly values[2];
    fill_bytes(bytes, sizeof bytes, round);
    rans_start_decoder(&tuned, bytes + sizeof bytes - length, length);
    plain = tuned;
    rans_decode(&tuned, code, &values[0]);
    PORTABLE(rans_decode)(&plain, code, &values[1]);
    CHECK(memcmp(&values[0], &values[1], sizeof(poly)) == 0);
    CHECK(tuned.state == plain.state && tuned.next == plain.next && tuned.failed == plain.failed);
}

static void check_matrix_product(unsigned round) {
    static uint8_t pk[CRYPTO_PUBLICKEYBYTES];
    static poly slots[COLUMNS], rows[2][ROWS];
    fill_bytes(pk, sizeof pk, round);
    for (size_t column = 0; column < COLUMNS; column++) {
        fill(&slots[column], round);
    }
    apply_matrix(rows[0], pk, slots);
    PORTABLE(apply_matrix)(rows[1], pk, slots);
    for (size_t row = 0; row < ROWS; row++) {
        CHECK(congruent(&rows[0][row], &rows[1][row]));
    }
}

static void check_outer_kernels(unsigned round) {
    static uint8_t seed[LONG_SEED_BYTES], sk[CRYPTO_SECRETKEYBYTES];
    static poly secrets[2][WIDTH - 1], matrices[2][ROWS][COLUMNS];
    static raw_mask masks[2];
    test_random_bytes(seed, sizeof seed);
    draw_secrets(secrets[0], seed, 245 + round);
    PORTABLE(draw_secrets)(secrets[1], seed, 245 + round);
    CHECK(memcmp(secrets[0], secrets[1], sizeof secrets[0]) == 0);
    for (size_t index = 1; index < WIDTH; index++) {
        // A growing run of ones takes the score up to and past overflow.
        for (size_t i = 0; i < round * round; i++) {
            secrets[0][index - 1].at[i] = 1;
        }
        store_secret(sk, index, &secrets[0][index - 1]);
    }
    const uint32_t score = key_score(sk, 1 << 30);
    const uint32_t portable_score = PORTABLE(key_score)(sk, 1 << 30);
    CHECK(score == portable_score);

    draw_matrix(matrices[0], seed);
    PORTABLE(draw_matrix)(matrices[1], seed);
    for (size_t i = 0; i < ROWS * COLUMNS; i++) {
        CHECK(congruent(&matrices[0][i / COLUMNS][i % COLUMNS],
                        &matrices[1][i / COLUMNS][i % COLUMNS]));
    }

    mask_source tuned = {.seed = seed, .next_stream = 20 * WIDTH}, plain = tuned;
    // The caller's rounding neither matters nor changes.
    const unsigned control = _MM_MASK_MASK | (round % 2 ? _MM_ROUND_DOWN : _MM_ROUND_NEAREST);
    _mm_setcsr(control);
    for (size_t attempt = 0; attempt < 4; attempt++) {
        const uint32_t coins = draw_mask(&masks[0], &tuned);
        const uint32_t portable_coins = PORTABLE(draw_mask)(&masks[1], &plain);
        CHECK(coins == portable_coins);
        CHECK(memcmp(&masks[0], &masks[1], offsetof(raw_mask, squares) + sizeof(wide)) == 0);
    }
    CHECK(_mm_getcsr() == control);
}
#endif

void test_main(void) {
    for (unsigned round = 0; round < ROUNDS; round++) {
        check_ring(round);
        check_candidates(round);
        check_scaling(round);
        check_secret(round, S1_BITS);
        check_secret(round, S2_BITS);
#ifdef KPQC_KERNELS_AVX2
        check_levels(round);
        check_shift(round);
        check_encoding(round, &high_code);
        check_encoding(round, &hint_code);
        check_decoding(round, &high_code);
        check_decoding(round, &hint_code);
        check_matrix_product(round);
        check_outer_kernels(round);
#endif
        for (unsigned residue = 0; residue < 4; residue++) {
            check_energies(round, 1, residue);
            check_energies(round, WIDTH - 1, residue);
        }
    }
}
