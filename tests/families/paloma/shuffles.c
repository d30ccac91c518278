// Following points gives what shuffling a table does, also for seeds whose draws often coincide.
#include <string.h>

#include "bytes.h"
#include "plain.h"
#include "shuffle.h"
#include "vector.h"

static uint16_t pi[PALOMA_FIELD_SIZE];

static void shuffle_table(size_t size, const uint8_t *seed) {
    for (size_t i = 0; i < size; i++) {
        pi[i] = (uint16_t)i;
    }
    for (size_t i = size - 1; i > 0; i--) {
        const size_t j = kpqc_load16(seed + 2 * ((size - 1 - i) % 16)) % (i + 1);
        const uint16_t moved = pi[i];
        pi[i] = pi[j];
        pi[j] = moved;
    }
}

static int has_ones_at(const paloma_vector *vector, const uint16_t places[PALOMA_T]) {
    uint32_t bits[PALOMA_N / 32] = {0}, difference = 0;
    for (size_t k = 0; k < PALOMA_T; k++) {
        bits[places[k] / 32] |= 1u << places[k] % 32;
    }
    for (size_t i = 0; i < PALOMA_N / 32; i++) {
        difference |= bits[i] ^ paloma_vector_word(vector, i);
    }
    return difference == 0;
}

static void check_vectors(const uint8_t *seed) {
    paloma_vector vector;
    uint16_t places[PALOMA_T], images[PALOMA_T];
    paloma_error_positions(vector.positions, seed);
    paloma_vector_from_positions(&vector);
    CHECK(has_ones_at(&vector, pi));
    for (size_t k = 0; k < PALOMA_T; k++) { // from the first place to the last
        places[k] = vector.positions[k] = (uint16_t)(k * (PALOMA_N - 1) / (PALOMA_T - 1));
        images[k] = pi[places[k]];
    }
    paloma_vector_from_positions(&vector);
    paloma_vector_scatter(&vector, seed);
    CHECK(has_ones_at(&vector, images));
    paloma_vector_gather(&vector, seed);
    CHECK(has_ones_at(&vector, places));
}

// The label of x is its complement, stored with stray high bits, so 0 is no label.
static void check_labels(const uint8_t *seed) {
    static uint8_t room[1 + 2 * PALOMA_N];
    _Alignas(4) uint16_t points[PALOMA_T];
    for (size_t x = 0; x < PALOMA_N; x++) {
        kpqc_store16(room + 1 + 2 * x, (uint16_t)~x);
    }
    for (size_t k = 0; k < PALOMA_T; k++) {
        points[k] = (uint16_t)(PALOMA_T + k);
    }
    paloma_unpermute(points, PALOMA_T, 2 * PALOMA_T, seed, room + 1);
    for (size_t k = 0; k < PALOMA_T; k++) {
        CHECK(pi[PALOMA_FIELD_SIZE - 1 - points[k]] == PALOMA_T + k);
    }
    CHECK(paloma_permute(points, seed, room + 1) == 0xFFFFFFFF);
    for (size_t k = 0; k < PALOMA_T; k++) {
        CHECK(points[k] == PALOMA_T + k);
        points[k] = (uint16_t)(k == 1 ? 0 : PALOMA_FIELD_SIZE - 1 - k);
    }
    CHECK(paloma_permute(points, seed, room + 1) == 0);
}

static void check_seed(const uint8_t *seed) {
    _Alignas(4) uint16_t points[64];
    shuffle_table(PALOMA_FIELD_SIZE, seed);
    for (size_t first = 0; first <= PALOMA_N; first += PALOMA_N) {
        paloma_permute_range(points, first, 64, seed);
        CHECK(memcmp(points, pi + first, sizeof points) == 0);
    }
    shuffle_table(PALOMA_N, seed);
    check_vectors(seed);
    check_labels(seed);
}

void test_main(void) {
    uint8_t seed[PALOMA_SEED_BYTES];
    memset(seed, 0, sizeof seed);
    check_seed(seed);
    memset(seed, 0xFF, sizeof seed);
    check_seed(seed);
    for (size_t k = 0; k < PALOMA_DRAWS; k++) { // the last 16 steps exchange nothing
        kpqc_store16(seed + 2 * k, (uint16_t)(PALOMA_N - 1 - k));
    }
    check_seed(seed);
    test_random_bytes(seed, sizeof seed);
    check_seed(seed);
}
