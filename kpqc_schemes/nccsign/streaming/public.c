#include "public.h"

#include "kernels.h"

void start_public(public_stream *a, const uint8_t seed[SEED_BYTES]) {
    start_public_stream(&a->sponge, seed);
    a->used = a->held = 0;
}

static KPQC_NOINLINE void refill(public_stream *a) {
    uint8_t draws[3 * DRAWS_AT_ONCE];
    size_t held = 0;
    while (LEAF > 1 && a->used < a->held) {
        a->residues[held++] = a->residues[a->used++];
    }
    while (held < LEAF) {
        kpqc_sponge_squeeze(&a->sponge, draws, sizeof draws);
        held += keep_uniform(a->residues + held, draws, DRAWS_AT_ONCE);
    }
    a->used = 0;
    a->held = (uint32_t)held;
}

bool multiply_next_row(public_stream *a, int32_t f[ROW], size_t row) {
    int32_t margins = 0;
    forward_row(f, row);
    for (size_t leaf = 0; leaf < ROW / LEAF;) {
        if (a->used + LEAF > a->held) {
            refill(a);
        }
        const size_t held = a->held;
        size_t used = a->used;
        for (; used + LEAF <= held && leaf < ROW / LEAF; used += LEAF, leaf++) {
            for (size_t i = 0; i < LEAF; i++) {
                margins |= a->residues[used + i] - 1;
            }
            multiply_leaf(f + LEAF * leaf, a->residues + used, row * (ROW / LEAF) + leaf);
        }
        a->used = (uint32_t)used;
    }
    inverse_row(f, row);
    return margins >= 0;
}
