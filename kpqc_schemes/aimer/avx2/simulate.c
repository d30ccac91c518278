// The product check, 16 parties at a time: every linear step by shuffles, and then each party's
// alphas and v as sums of products.
#include <stdbool.h>
#include <string.h>

#include "avx2/carryless.h"
#include "kernels.h"
#include "maps.h"

#if AIMER_AIM == 2
#include "generated/aim2_tables.h"
#else
#include "generated/aim3_tables.h"
#endif

// The x that are shares of t, as in AIM2, come before those that the maps give.
#define PLAIN (AIMER_PRODUCTS - AIMER_MIXED)

// x -> x^(2^e_j), plus y * x for the last S-box of AIM2.
static void find_output_map(gf_matrix *map, size_t j, const uint8_t *image) {
    const gf x = {{2}};
    gf step = x;
    gf_square(&step, exponents[j]);
    memset(map, 0, sizeof *map);
    map->rows[0].limbs[0] = 1;
    // By doubling, as then the products do not wait for each other.
    for (size_t known = 1; known < AIMER_BITS; known *= 2) {
        for (size_t k = known; k < 2 * known && k < AIMER_BITS; k++) {
            gf_mul_add(&map->rows[k], &map->rows[k - known], &step);
        }
        gf_square(&step, 1);
    }
    if (AIMER_AIM == 2) {
        gf y;
        memcpy(&y, image, sizeof y);
        for (size_t k = 0; k < AIMER_BITS; k++) {
            gf power = {{0}};
            power.limbs[k / 64] = (uint64_t)1 << k % 64;
            gf_mul_add(&map->rows[k], &power, &y);
        }
    }
}

void aimer_prepare(aimer_instance *instance, const uint8_t *stream,
                   const uint8_t image[AIMER_BYTES]) {
    PORTABLE(aimer_prepare)(instance, stream, image);
    for (size_t m = 0; m < AIMER_MAPS; m++) {
        gf_tabulate_map(&instance->shuffle_maps[m], &instance->maps[m]);
    }
#if AIMER_AIM == 2
    for (size_t j = 0; j < PLAIN; j++) {
        gf_tabulate_map(&instance->shuffle_outputs[j], &output_maps[j]);
    }
#endif
    for (size_t j = 0; j < AIMER_MIXED; j++) {
        gf_matrix map;
        find_output_map(&map, PLAIN + j, image);
        gf_tabulate_map(&instance->shuffle_outputs[PLAIN + j], &map);
        gf offsets[GF_SIXTEEN] = {[GF_SIXTEEN - 1] = instance->offsets[j]};
        gf_byteslice(&instance->last_offsets[j], offsets, 1);
    }
}

// The linear part of the work of 16 parties.
typedef struct {
    gf_bytesliced shares[AIMER_WITNESS], mixed[AIMER_MIXED], output;
    gf x[AIMER_MIXED][GF_SIXTEEN], z[AIMER_PRODUCTS][GF_SIXTEEN];
} linear_values;

static void apply_maps(linear_values *values, const gf *tapes, const aimer_instance *instance,
                       bool last) {
    for (size_t k = AIMER_MAP_SOURCE(0); k < AIMER_WITNESS; k++) {
        gf_byteslice(&values->shares[k], &tapes[k], AIMER_TAPE);
    }
    if (last) {
        memcpy(values->mixed, instance->last_offsets, sizeof values->mixed);
    } else {
        memset(values->mixed, 0, sizeof values->mixed);
    }
    for (size_t m = 0; m < AIMER_MAPS; m++) {
        gf_shuffle_add(&values->mixed[AIMER_MAP_TARGET(m)], &values->shares[AIMER_MAP_SOURCE(m)],
                       &instance->shuffle_maps[m]);
    }
    for (int j = 0; j < AIMER_PRODUCTS; j++) {
        const gf_bytesliced *x =
            j < PLAIN ? &values->shares[AIMER_TAPE_T + j] : &values->mixed[j - PLAIN];
        memset(&values->output, 0, sizeof values->output);
        gf_shuffle_add(&values->output, x, &instance->shuffle_outputs[j]);
        gf_unbyteslice(values->z[j], &values->output);
    }
    for (size_t j = 0; j < AIMER_MIXED; j++) {
        gf_unbyteslice(values->x[j], &values->mixed[j]);
    }
    if (AIMER_AIM == 3 && last) {
        for (size_t j = 0; j < AIMER_PRODUCTS; j++) {
            values->z[j][GF_SIXTEEN - 1].limbs[0] ^= 1;
        }
    }
}

// Each mask takes the products from its own up to those of the next: in AIM2, all of them.
static void open_party(gf tape[AIMER_TAPE], const linear_values *values, size_t lane,
                       const gf epsilons[AIMER_PRODUCTS]) {
    KPQC_UNROLL
    for (int mask = 0; mask < AIMER_MASKS; mask++) {
        gf_wide alpha = gf_widen(&tape[AIMER_TAPE_A + mask]);
        KPQC_UNROLL
        for (int j = mask; j <= mask + PLAIN; j++) {
            const gf *x = j < PLAIN ? &tape[AIMER_TAPE_T + j] : &values->x[j - PLAIN][lane];
            gf_wide_mul_add(&alpha, x, &epsilons[j]);
        }
        gf_wide_reduce(&tape[AIMER_TAPE_A + mask], alpha);
    }
    gf_wide v = gf_widen(&tape[AIMER_TAPE_C]);
    for (size_t j = 0; j < AIMER_PRODUCTS; j++) {
        gf_wide_mul_add(&v, &values->z[j][lane], &epsilons[j]);
    }
    gf_wide_reduce(&tape[AIMER_TAPE_C], v);
}

// The last factor is p, and any before it are the t.
static void add_factors(gf tape[AIMER_TAPE], const gf alpha[AIMER_MASKS]) {
    gf_wide v = gf_widen(&tape[AIMER_TAPE_C]);
    for (int j = 0; j < AIMER_MASKS; j++) {
        const gf *factor = &tape[j < AIMER_MASKS - 1 ? AIMER_TAPE_T + j : AIMER_TAPE_P];
        gf_wide_mul_add(&v, factor, &alpha[j]);
    }
    gf_wide_reduce(&tape[AIMER_TAPE_C], v);
}

// The hidden party runs with the others: its tape of zeros gives zeros.
static void simulate(aimer_repetition *repetition, const aimer_instance *instance,
                     linear_values *values) {
    const unsigned hidden = repetition->hidden;
    gf(*tapes)[AIMER_TAPE] = repetition->tapes;
    if (hidden != AIMER_NOBODY) {
        memset(tapes[hidden], 0, sizeof tapes[hidden]);
        memcpy(&tapes[hidden][AIMER_TAPE_A], repetition->hidden_alpha, AIMER_MASKS * sizeof(gf));
    }
    gf alpha[AIMER_MASKS] = {{{0}}}, v_sum = {{0}};
    for (size_t first = 0; first < AIMER_PARTIES; first += GF_SIXTEEN) {
        const bool last = first + GF_SIXTEEN == AIMER_PARTIES && hidden != AIMER_LAST;
        apply_maps(values, (const gf *)(tapes + first), instance, last);
        for (size_t lane = 0; lane < GF_SIXTEEN; lane++) {
            open_party(tapes[first + lane], values, lane, repetition->epsilons);
            for (size_t j = 0; j < AIMER_MASKS; j++) {
                gf_add(&alpha[j], &tapes[first + lane][AIMER_TAPE_A + j]);
            }
        }
    }
    if (AIMER_AIM == 3 && hidden != AIMER_LAST) {
        gf_add_encoded(&tapes[AIMER_LAST][AIMER_TAPE_P], instance->image, 1);
    }
    for (size_t party = 0; party < AIMER_PARTIES; party++) {
        add_factors(tapes[party], alpha);
        gf_add(&v_sum, &tapes[party][AIMER_TAPE_C]);
    }
    if (hidden != AIMER_NOBODY) {
        tapes[hidden][AIMER_TAPE_C] = v_sum;
    }
}

void aimer_simulate(aimer_repetition *repetitions, size_t count, const aimer_instance *instance) {
    linear_values values;
    for (size_t r = 0; r < count; r++) {
        simulate(&repetitions[r], instance, &values);
    }
    kpqc_wipe(&values, sizeof values);
}
