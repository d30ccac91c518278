// AIM2:  t_j = (p + gamma_j)^(1 / (2^e_j - 1)),  x = b + sum of A_j(t_j),  y = x^(2^e - 1) + p.
// Its products are t_j * p = t_j^(2^e_j) + gamma_j * t_j and x * p = x^(2^e) + y * x. They share
// the factor p, so one mask serves all.
#include <string.h>

#include "aim.h"
#include "generated/aim2_tables.h"
#include "kernels.h"

// Inlined, it would widen the frame above key generation's deepest calls.
KPQC_NOINLINE void aimer_witness(gf witness[AIMER_WITNESS], const uint8_t p[AIMER_BYTES],
                                 const aimer_maps *maps) {
    (void)maps;
    memcpy(&witness[AIMER_TAPE_P], p, AIMER_BYTES);
    for (size_t j = 0; j < AIMER_BOXES; j++) {
        gf *t = &witness[AIMER_TAPE_T + j];
        *t = witness[AIMER_TAPE_P];
        gf_add(t, &gammas[j]);
        gf_mersenne_root(t, inverse_exponents[j]);
    }
}

bool aimer_one_way(uint8_t image[AIMER_BYTES], const uint8_t p[AIMER_BYTES],
                   const aimer_maps *maps) {
    // In AIM2 a witness, once its p is cleared, is laid out as the slots are.
    gf slots[AIMER_SLOTS];
    gf *x = &slots[0];
    aimer_witness(slots, p, maps);
    gf_clear(x);
    aimer_apply_maps(maps, slots, AIMER_SLOTS, 1, x);
    gf_mersenne_power(x, exponents[AIMER_BOXES]);
    gf_add_encoded(x, p, 1);
    memcpy(image, x, AIMER_BYTES);
    kpqc_wipe(slots, sizeof slots);
    return true;
}

void aimer_mask_inputs(gf tape[AIMER_TAPE], const gf x[AIMER_MIXED],
                       const gf epsilons[AIMER_PRODUCTS]) {
    for (size_t j = 0; j < AIMER_BOXES; j++) {
        gf_mul_add(&tape[AIMER_TAPE_A], &tape[AIMER_TAPE_T + j], &epsilons[j]);
    }
    gf_mul_add(&tape[AIMER_TAPE_A], x, &epsilons[AIMER_BOXES]);
}

void aimer_add_outputs(gf tape[AIMER_TAPE], const gf x[AIMER_MIXED],
                       const gf epsilons[AIMER_PRODUCTS], const uint8_t *image, bool last) {
    (void)last;
    gf y, z;
    for (size_t j = 0; j < AIMER_BOXES; j++) {
        gf_clear(&z);
        gf_matrix_add(&z, &tape[AIMER_TAPE_T + j], &output_maps[j]);
        gf_mul_add(&tape[AIMER_TAPE_C], &z, &epsilons[j]);
    }
    memcpy(&y, image, sizeof y);
    z = *x;
    gf_square(&z, exponents[AIMER_BOXES]);
    gf_mul_add(&z, x, &y);
    gf_mul_add(&tape[AIMER_TAPE_C], &z, &epsilons[AIMER_BOXES]);
    kpqc_wipe(&z, sizeof z);
}

void aimer_add_factors(gf *sum, const gf masks[AIMER_MASKS], const gf shares[AIMER_MASKS],
                       const uint8_t *image, bool last) {
    (void)image;
    (void)last;
    gf_mul_add(sum, &shares[AIMER_TAPE_P], masks);
}
