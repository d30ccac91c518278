#include "fast/sliced_proof.h"

#include <string.h>

#include "corrections.h"
#include "hashes.h"

_Static_assert(offsetof(aimer_instance, image) == AIMER_STREAM_BYTES,
               "an instance starts as the stream, and is converted in place");

KPQC_NOINLINE void aimer_expand_key(aimer_instance *instance, const uint8_t *pk, gf *witness,
                                    const uint8_t *p) {
    aimer_maps maps;
    aimer_cache_maps(&maps, pk, (uint8_t *)instance, AIMER_STREAM_BYTES);
    if (witness != NULL) {
        aimer_witness(witness, p, &maps);
    }
    for (size_t m = 0; m < AIMER_MAPS; m++) {
        gf_matrix map;
        aimer_multiply_out(&map, (const uint8_t *)&instance->maps[m]);
        gf_transpose(&instance->maps[m], &map);
    }
    memcpy(instance->image, pk + AIMER_PK_IMAGE, sizeof instance->image);
}

void aimer_start_check(aimer_check *check, const aimer_instance *instance, const uint8_t *sig) {
    check->instance = instance;
    check->sig = sig;
    aimer_start_h2(&check->h2, sig);
    aimer_xof(&check->epsilon_stream, sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
}

void aimer_start_repetition(aimer_check *check, unsigned repetition, unsigned hidden) {
    check->block = check->sig + AIMER_SIG_BLOCK(repetition);
    check->hidden = hidden;
    aimer_squeeze(&check->epsilon_stream, check->epsilons, AIMER_PRODUCTS);
    memset(check->alpha, 0, sizeof check->alpha);
}

void aimer_check_batch(aimer_check *check, aimer_batch *batch, unsigned first) {
    const bool last = first + AIMER_LANES == AIMER_PARTIES && check->hidden != AIMER_LAST;
    if (last) {
        aimer_correct(batch->tapes[AIMER_LANES - 1], check->block + AIMER_BLOCK_CORRECTIONS);
    }
    aimer_open_batch(check->alphas, &check->claims[first / AIMER_LANES], batch, check->epsilons,
                     check->instance, last, &check->work);
    // The hidden party's tape is zero, and so is all that was computed from it.
    if (check->hidden - first < AIMER_LANES) {
        memcpy(check->alphas[check->hidden - first], check->block + AIMER_BLOCK_ALPHA,
               sizeof check->alpha);
    }
    for (size_t lane = 0; lane < AIMER_LANES; lane++) {
        for (size_t j = 0; j < AIMER_MASKS; j++) {
            gf *alpha = &batch->tapes[lane][AIMER_TAPE_A + j];
            gf_add(alpha, &check->alphas[lane][j]);
            check->alphas[lane][j] = *alpha;
            gf_add(&check->alpha[j], alpha);
        }
    }
    kpqc_sponge_absorb(&check->h2, (const uint8_t *)check->alphas, sizeof check->alphas);
}

void aimer_finish_repetition(aimer_check *check) {
    // Every verifier computes the sum of the alphas.
    KPQC_DECLASSIFY(check->alpha, sizeof check->alpha);
    for (size_t b = 0; b < AIMER_BATCHES; b++) {
        aimer_close_batch(&check->v[b * AIMER_LANES], &check->claims[b], check->alpha,
                          &check->work);
    }
    if (check->hidden != AIMER_NOBODY) {
        gf sum = {{0}};
        for (size_t party = 0; party < AIMER_PARTIES; party++) {
            gf_add(&sum, &check->v[party]);
        }
        check->v[check->hidden] = sum;
    }
    aimer_absorb(&check->h2, check->v, AIMER_PARTIES);
}
