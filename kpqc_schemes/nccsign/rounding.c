#include "rounding.h"

#include "fields.h"

#define HINT_FIELDS ((field_format){1, 0, 1})

KPQC_INLINE int32_t split(int32_t w, uint32_t sign_shift) {
    const int32_t x = add_q_if_negative(w, sign_shift), raised = x + GAMMA2 - 1;
    // STEP is just above a power of two, so a shift gives raised / STEP or one more, and a second
    // shift is exact.
    const int32_t excess = (raised >> STEP_BITS) * (STEP - (1 << STEP_BITS));
    const int32_t high = (raised - excess) >> STEP_BITS;
    // If high is HIGHS, it becomes 0 and takes 1 from the low part: 2 HIGHS from the whole word.
    return (x - high * STEP) * HIGHS + high - 2 * (high & HIGHS);
}

void PORTABLE(split_row)(int32_t w[ROW]) {
    const uint32_t sign_shift = hidden_sign_shift();
    UNROLL_BY_4
    for (size_t i = 0; i < ROW; i++) {
        w[i] = split(w[i], sign_shift);
    }
}

uint32_t make_hints(uint8_t hints[ROW_BYTES(1)], int32_t parts[ROW]) {
    const uint32_t sign_shift = hidden_sign_shift();
    uint32_t count = 0;
    UNROLL_BY_4
    for (size_t i = 0; i < ROW; i++) {
        // A low part may lie in (-GAMMA2, GAMMA2], and be -GAMMA2 where the high part is 0.
        const int32_t raised = parts[i] + GAMMA2 * HIGHS;
        const int32_t above = (STEP + 1) * HIGHS - 1 - raised;
        const int32_t below = (raised - HIGHS) & (raised | -raised);
        const uint32_t hint = (uint32_t)(above | below) >> sign_shift;
        parts[i] = (int32_t)hint;
        count += hint;
    }
    PORTABLE(pack_fields)(hints, parts, ROW, HINT_FIELDS);
    return count;
}

void use_hints(int32_t w[ROW], const uint8_t hints[ROW_BYTES(1)]) {
    UNROLL_BY_4
    for (size_t i = 0; i < ROW; i++) {
        w[i] = reduce(w[i]);
    }
    split_row(w);
    for (size_t byte = 0; byte < ROW_BYTES(1); byte++) {
        for (unsigned rest = hints[byte]; rest != 0; rest &= rest - 1) {
            int32_t *parts = w + 8 * byte + __builtin_ctz(rest);
            *parts += *parts >= HIGHS ? 1 : -1; // a low part of 0 steps down
        }
    }
}
