#include "fast/aim_sliced.h"

#include <string.h>

#define PASSING AIMER_MIXED

static void slice_tapes(gf_sliced *out, const aimer_batch *batch, size_t element) {
    gf_slice(out, &batch->tapes[0][element], AIMER_TAPE);
}

// Starts v with c, and every x with zero.
static void start_batch(const aimer_batch *batch, aimer_workspace *work) {
    slice_tapes(&work->v.halves[0], batch, AIMER_TAPE_C);
    memset(&work->v.halves[1], 0, sizeof(gf_sliced));
    memset(work->x, 0, AIMER_MIXED * sizeof(gf_sliced));
}

static void finish_sum(gf *parties, size_t stride, const gf_sliced_wide *sum,
                       aimer_workspace *work) {
    sliced_reduce(&work->x[PASSING], sum);
    gf_unslice(parties, stride, &work->x[PASSING]);
}

#if AIMER_AIM == 2
#include "generated/aim2_transposed.h"

void aimer_open_batch(gf masked[AIMER_LANES][AIMER_MASKS], aimer_claim *claim,
                      const aimer_batch *batch, const gf epsilons[AIMER_PRODUCTS],
                      const aimer_instance *instance, bool last, aimer_workspace *work) {
    aimer_tables *tables = &work->tables;
    gf_sliced *x = &work->x[0], *z = &work->x[PASSING], *t = &claim->v;
    start_batch(batch, work);
    memset(&work->alpha, 0, sizeof work->alpha);
    for (size_t j = 0; j < AIMER_BOXES; j++) {
        const gf_matrix *to_x_and_z[] = {&instance->maps[j], &output_maps[j]};
        slice_tapes(t, batch, AIMER_TAPE_T + j);
        memset(z, 0, sizeof *z);
        sliced_map_add(work->x, to_x_and_z, 2, t, tables);
        sliced_mul_add(&work->alpha, t, &epsilons[j], tables);
        sliced_mul_add(&work->v, z, &epsilons[j], tables);
    }
    if (last) {
        sliced_add_constant(x, instance->offsets[0].bytes);
    }
    // The last z is x^(2^e) + y * x, and y goes with epsilon.
    const gf *epsilon = &epsilons[AIMER_BOXES];
    gf epsilon_y;
    memcpy(&epsilon_y, instance->image, sizeof epsilon_y);
    gf_mul(&epsilon_y, epsilon);
    sliced_mul_add(&work->alpha, x, epsilon, tables);
    sliced_mul_add(&work->v, x, &epsilon_y, tables);
    sliced_square(z, x, exponents[AIMER_BOXES]);
    sliced_mul_add(&work->v, z, epsilon, tables);

    finish_sum(masked[0], AIMER_MASKS, &work->alpha, work);
    sliced_reduce(&claim->v, &work->v);
    slice_tapes(&claim->factors[0], batch, AIMER_TAPE_P);
}
#else
#include "generated/aim3_transposed.h"

// Also fills in the factors: the t of the first layer, and then p + y.
static void mix(gf_sliced factors[AIMER_PRODUCTS], const aimer_batch *batch,
                const aimer_instance *instance, bool last, aimer_workspace *work) {
    const gf_matrix *first_layer[AIMER_BOXES];
    for (size_t j = 0; j < AIMER_BOXES; j++) {
        const gf_matrix *second_layer = &instance->maps[AIMER_BOXES + j];
        slice_tapes(&factors[j], batch, AIMER_TAPE_T + j);
        sliced_map_add(&work->x[AIMER_BOXES], &second_layer, 1, &factors[j], &work->tables);
        first_layer[j] = &instance->maps[j];
    }
    gf_sliced *p = &factors[AIMER_BOXES];
    slice_tapes(p, batch, AIMER_TAPE_P);
    sliced_map_add(work->x, first_layer, AIMER_BOXES, p, &work->tables);
    if (last) {
        for (size_t j = 0; j < AIMER_PRODUCTS; j++) {
            sliced_add_constant(&work->x[j], instance->offsets[j].bytes);
        }
        sliced_add_constant(p, instance->image);
    }
}

void aimer_open_batch(gf masked[AIMER_LANES][AIMER_MASKS], aimer_claim *claim,
                      const aimer_batch *batch, const gf epsilons[AIMER_PRODUCTS],
                      const aimer_instance *instance, bool last, aimer_workspace *work) {
    start_batch(batch, work);
    mix(claim->factors, batch, instance, last, work);
    for (size_t j = 0; j < AIMER_PRODUCTS; j++) {
        gf_sliced *x = &work->x[j], *z = &work->x[PASSING];
        memset(&work->alpha, 0, sizeof work->alpha);
        sliced_mul_add(&work->alpha, x, &epsilons[j], &work->tables);
        finish_sum(&masked[0][j], AIMER_MASKS, &work->alpha, work);

        if (frobenius_maps[j] != NULL) {
            memset(z, 0, sizeof *z);
            sliced_map_add(z, &frobenius_maps[j], 1, x, &work->tables);
        } else {
            sliced_square(z, x, exponents[j]);
        }
        z->slices[0] ^= (aimer_slice)((uint32_t)last << (AIMER_LANES - 1));
        sliced_mul_add(&work->v, z, &epsilons[j], &work->tables);
    }
    sliced_reduce(&claim->v, &work->v);
}
#endif

void aimer_close_batch(gf v[AIMER_LANES], const aimer_claim *claim, const gf alpha[AIMER_MASKS],
                       aimer_workspace *work) {
    work->v.halves[0] = claim->v;
    memset(&work->v.halves[1], 0, sizeof(gf_sliced));
    for (size_t j = 0; j < AIMER_MASKS; j++) {
        sliced_mul_add(&work->v, &claim->factors[j], &alpha[j], &work->tables);
    }
    finish_sum(v, 1, &work->v, work);
}
