// Sorts the columns into buckets by the value of their monomial, and multiplies each bucket once.
#include "verify.h"

static void label_row(mqsign_sums *sums, const uint8_t z[N], size_t i) {
    const size_t from = i < N - MQSIGN_SHORTEST_ROW ? i : N - MQSIGN_SHORTEST_ROW;
    mqsign_scale(sums->labels[i % 2] + from, z + from, z[i], N - from);
}

// Labels are made a row ahead, so that a desktop processor never waits for them.
void add_columns(mqsign_sums *sums, const uint8_t z[N], size_t i, size_t j, size_t count,
                 const uint8_t *columns) {
    if (j == 0) {
        label_row(sums, z, 0);
    }
    if (j == i && i + 1 < N) {
        label_row(sums, z, i + 1);
    }
    mqsign_add_to_buckets(sums->buckets, sums->labels[i % 2] + j, count, columns);
}

void add_total(uint8_t value[O], const mqsign_sums *sums) {
    uint8_t labels[256];
    factor room[MQSIGN_FACTOR_ROOM(256)];
    for (size_t label = 0; label < sizeof labels; label++) {
        labels[label] = (uint8_t)label;
    }
    mqsign_combine(value, mqsign_make_factors(room, labels, sizeof labels), sizeof labels,
                   (const uint8_t *)sums->buckets, sizeof(bucket), O);
}
