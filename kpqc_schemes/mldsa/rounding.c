#include "rounding.h"

#include "fields.h"

void PORTABLE(split_commitment)(uint8_t *highs, int32_t *w, size_t count) {
    const uint32_t sign_shift = hidden_sign_shift();
    const unsigned run = run_length(HIGH_BITS);
    for (const int32_t *end = w + count; w < end; w += run, highs += run * HIGH_BITS / 8) {
        uint32_t pending = 0;
        KPQC_UNROLL
        for (unsigned i = 0; i < run; i++) {
            const parts both = split(w[i], sign_shift);
            w[i] = both.low;
            put_in_run(highs, i, HIGH_BITS, (uint32_t)both.high, &pending);
        }
    }
}

bool response_is_short(const int32_t *z, size_t count) {
    int32_t margins = 0;
    UNROLL_BY_4
    for (size_t i = 0; i < count; i++) {
        margins |= margin_within(z[i] + GAMMA1, 2 * GAMMA1);
    }
    return margins >= 0;
}
