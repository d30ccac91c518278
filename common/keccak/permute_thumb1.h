// Keccak-f[1600] for a core with only Thumb-1, such as the Cortex-M0. It computes in eight
// registers, so each step is a pass over memory in 32-bit words. `volatile` holds compilers to that
// order; left to choose, they spend half of the time on spills. It needs permute.c's tables.
#ifndef KPQC_PERMUTE_THUMB1_H
#define KPQC_PERMUTE_THUMB1_H

#include "compiler.h"
#include "keccak.h"

typedef volatile uint32_t word __attribute__((may_alias));

typedef struct {
    uint32_t low, high;
} halves;

// A load reaches only 124 bytes from a pointer, so a second one has the last two rows.
typedef struct {
    word *first, *last;
} state;

KPQC_INLINE word *words_of(state a, unsigned lane) {
    return lane < 15 ? a.first + 2 * lane : a.last + 2 * (lane - 15);
}

// Keeps a value out of the upper registers, which can do little but move.
KPQC_INLINE uint32_t at_hand(uint32_t value) {
    __asm__ volatile("" : "+l"(value));
    return value;
}

KPQC_INLINE halves rotate_left(uint32_t low, uint32_t high, unsigned count) {
    const uint32_t a = count < 32 ? low : high, b = count < 32 ? high : low;
    const unsigned by = count % 32;
    return by ? (halves){a << by | b >> (32 - by), b << by | a >> (32 - by)} : (halves){a, b};
}

KPQC_INLINE void column_parities(word parity[5], state a, unsigned half) {
    KPQC_UNROLL
    for (unsigned x = 0; x < 5; x++) {
        uint32_t sum = words_of(a, x)[half];
        KPQC_UNROLL
        for (unsigned y = 1; y < 5; y++) {
            sum = at_hand(sum ^ words_of(a, x + 5 * y)[half]);
        }
        parity[x] = sum;
    }
}

KPQC_INLINE void theta_rho_pi(word low[25], word high[25], state a) {
    word parity_low[5], parity_high[5];
    column_parities(parity_low, a, 0);
    column_parities(parity_high, a, 1);
    KPQC_UNROLL
    for (unsigned x = 0; x < 5; x++) {
        const halves next = rotate_left(parity_low[(x + 1) % 5], parity_high[(x + 1) % 5], 1);
        const halves theta = {at_hand(next.low ^ parity_low[(x + 4) % 5]),
                              at_hand(next.high ^ parity_high[(x + 4) % 5])};
        KPQC_UNROLL
        for (unsigned y = 0; y < 5; y++) {
            const unsigned from = x + 5 * y, to = y + 5 * ((2 * x + 3 * y) % 5);
            const word *lane = words_of(a, from);
            const halves turned =
                rotate_left(lane[0] ^ theta.low, lane[1] ^ theta.high, keccak_rho[from]);
            low[to] = turned.low;
            high[to] = turned.high;
        }
    }
}

KPQC_INLINE void chi(state a, const word in[25], unsigned half) {
    KPQC_UNROLL
    for (unsigned row = 0; row < 25; row += 5) {
        uint32_t own = in[row], next = in[row + 1];
        KPQC_UNROLL
        for (unsigned x = 0; x < 5; x++) {
            const uint32_t after = in[row + (x + 2) % 5];
            words_of(a, row + x)[half] = own ^ (~next & after);
            own = next;
            next = after;
        }
    }
}

void kpqc_keccak_permute(uint64_t lanes[25]) {
    word low[25], high[25];
    state a = {(word *)lanes, (word *)(lanes + 15)};
    KPQC_ROLLED
    for (unsigned round = 0; round < 24; round++) {
        __asm__ volatile("" : "+l"(a.first), "+l"(a.last));
        theta_rho_pi(low, high, a);
        chi(a, low, 0);
        chi(a, high, 1);
        a.first[0] ^= (uint32_t)keccak_round_constants[round];
        a.first[1] ^= (uint32_t)(keccak_round_constants[round] >> 32);
    }
    // The permutation can be run backwards, so the copy is as secret as the state.
    KPQC_UNROLL
    for (unsigned i = 0; i < 25; i++) {
        low[i] = 0;
        high[i] = 0;
    }
}

#endif
