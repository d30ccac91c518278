#include "public.h"

#include "kernels.h"

void start_public(public_stream *a, const uint8_t seed[SEED_BYTES]) {
    start_public_stream(&a->sponge, seed);
    a->used = a->held = 0;
}

// Divides up to 100 by LEAF, so that no build has a division instruction.
KPQC_INLINE size_t whole_leaves(size_t values) {
    return values * ((255 + LEAF) / LEAF) >> 8;
}

KPQC_INLINE void refill(public_stream *a) {
    uint8_t *draws = (uint8_t *)a->residues + sizeof a->residues - 3 * DRAWS_AT_ONCE;
    size_t held = 0;
    while (LEAF > 1 && a->used < a->held) {
        a->residues[held++] = a->residues[a->used++];
    }
    while (held < LEAF) {
        kpqc_sponge_squeeze(&a->sponge, draws, 3 * DRAWS_AT_ONCE);
        held += keep_uniform(a->residues + held, draws, DRAWS_AT_ONCE);
    }
    a->used = 0;
    a->held = (uint32_t)held;
}

bool multiply_next_row(public_stream *a, int32_t f[ROW], size_t row) {
    int32_t margins = 0;
    forward_row(f, row);
    for (size_t done = 0; done < ROW / LEAF;) {
        if (a->used + LEAF > a->held) {
            refill(a);
        }
        const int32_t *residues = a->residues + a->used;
        const size_t ready = whole_leaves(a->held - a->used), missing = ROW / LEAF - done;
        const size_t count = ready < missing ? ready : missing;
        for (size_t i = 0; i < LEAF * count; i++) {
            margins |= residues[i] - 1;
        }
        multiply_leaves(f + LEAF * done, residues, row * (ROW / LEAF) + done, count);
        a->used += (uint32_t)(LEAF * count);
        done += count;
    }
    inverse_row(f, row);
    return margins >= 0;
}
