#include "sparse.h"

#include "fields.h"

KPQC_INLINE void load_fields(sparse_table *restrict table, const uint8_t *restrict in,
                             field_format format) {
    const unsigned run = run_length(format.bits);
    KPQC_ROLLED
    for (int16_t *at = table->at; at < table->at + N; at += run, in += run * format.bits / 8) {
        KPQC_UNROLL
        for (unsigned i = 0; i < run; i++) {
            at[i] = (int16_t)(format.offset + format.sign * field_in_run(in, i, format.bits));
        }
    }
}

KPQC_INLINE void continue_table(sparse_table *table) {
    for (size_t i = 0; i < RUN; i++) {
        table->at[N + i] = (int16_t)-table->at[i];
    }
}

void load_t0(sparse_table *table, const uint8_t *packed) {
    load_fields(table, packed, T0_FIELDS);
    continue_table(table);
}

void load_secret(sparse_table *table, const uint8_t *packed) {
    load_fields(table, packed, SECRET_FIELDS);
    for (size_t i = 0; i < N / 2; i++) {
        const int32_t first = table->at[i], second = table->at[N / 2 + i];
        table->at[i] = (int16_t)(first + SECOND_HALF * second);
        table->at[N / 2 + i] = (int16_t)(second - SECOND_HALF * first);
    }
    continue_table(table);
}

void PORTABLE(multiply_run)(int32_t sums[RUN], const challenge *c, const sparse_table *table,
                            size_t first) {
    int32_t own[RUN] = {0};
    KPQC_ROLLED
    for (size_t term = 0; term < TAU; term++) {
        const size_t place = c->places[term];
        const int16_t *window = table->at + (first - place) % N;
        const int32_t sign = (place <= first) == (term < c->positives) ? 1 : -1;
        KPQC_UNROLL
        for (size_t i = 0; i < RUN; i++) {
            own[i] += sign * window[i];
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < RUN; i++) {
        sums[i] = own[i];
    }
}
