// The portable kernels for whole repetitions, which take one party at a time.
#include <string.h>

#include "aim.h"
#include "hashes.h"
#include "kernels.h"

void PORTABLE(aimer_prepare)(aimer_instance *instance, const uint8_t *stream,
                             const uint8_t image[AIMER_BYTES]) {
    for (size_t m = 0; m < AIMER_MAPS; m++, stream += AIMER_MAP_BYTES) {
        aimer_multiply_out(&instance->maps[m], stream);
    }
    memcpy(instance->offsets, stream, sizeof instance->offsets);
    memcpy(instance->image, image, sizeof instance->image);
}

static void expand(aimer_repetition *repetition, const uint8_t *salt, kpqc_sponge *sponge) {
    gf *tree = repetition->tree;
    for (unsigned height = AIMER_DEPTH; height > 0; height--) {
        const unsigned first = AIMER_PARTIES >> height;
        const unsigned unknown = (AIMER_PARTIES + repetition->hidden) >> height;
        for (unsigned node = first; node < 2 * first; node++) {
            if (node != unknown) {
                aimer_expand_node(sponge, &tree[2 * node], &tree[2 * node + 1], &tree[node], salt,
                                  repetition->index, node);
            }
        }
    }
    for (unsigned party = 0; party < AIMER_PARTIES; party++) {
        if (party == repetition->hidden) {
            memset(repetition->tapes[party], 0, sizeof repetition->tapes[party]);
        } else {
            aimer_expand_leaf(sponge, repetition->commitments[party], repetition->tapes[party],
                              &tree[AIMER_PARTIES + party], salt, repetition->index, party);
        }
    }
}

void PORTABLE(aimer_expand)(aimer_repetition *repetitions, size_t count,
                            const uint8_t salt[AIMER_BYTES]) {
    kpqc_sponge sponge;
    for (size_t r = 0; r < count; r++) {
        expand(&repetitions[r], salt, &sponge);
    }
    kpqc_wipe(&sponge, sizeof sponge);
}

// All that a party can do before it knows the other alphas.
static void open_party(gf tape[AIMER_TAPE], const gf epsilons[AIMER_PRODUCTS],
                       const aimer_instance *instance, bool last) {
    gf x[AIMER_MIXED] = {{{0}}};
    for (size_t m = 0; m < AIMER_MAPS; m++) {
        gf_matrix_add(&x[AIMER_MAP_TARGET(m)], &tape[AIMER_MAP_SOURCE(m)], &instance->maps[m]);
    }
    if (last) {
        gf_add_all(x, instance->offsets, AIMER_MIXED);
    }
    aimer_mask_inputs(tape, x, epsilons);
    aimer_add_outputs(tape, x, epsilons, instance->image, last);
    kpqc_wipe(x, sizeof x);
}

static void simulate(aimer_repetition *repetition, const aimer_instance *instance) {
    const unsigned hidden = repetition->hidden;
    gf alpha[AIMER_MASKS] = {{{0}}}, v_sum = {{0}};
    for (unsigned party = 0; party < AIMER_PARTIES; party++) {
        gf *tape = repetition->tapes[party];
        if (party == hidden) {
            memcpy(&tape[AIMER_TAPE_A], repetition->hidden_alpha, sizeof alpha);
        } else {
            open_party(tape, repetition->epsilons, instance, party == AIMER_LAST);
        }
        gf_add_all(alpha, &tape[AIMER_TAPE_A], AIMER_MASKS);
    }
    for (unsigned party = 0; party < AIMER_PARTIES; party++) {
        gf *tape = repetition->tapes[party];
        if (party != hidden) {
            aimer_add_factors(&tape[AIMER_TAPE_C], alpha, tape, instance->image,
                              party == AIMER_LAST);
            gf_add(&v_sum, &tape[AIMER_TAPE_C]);
        }
    }
    if (hidden != AIMER_NOBODY) {
        repetition->tapes[hidden][AIMER_TAPE_C] = v_sum;
    }
}

void PORTABLE(aimer_simulate)(aimer_repetition *repetitions, size_t count,
                              const aimer_instance *instance) {
    for (size_t r = 0; r < count; r++) {
        simulate(&repetitions[r], instance);
    }
}
