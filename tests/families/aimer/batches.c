// One repetition must hash alike in batches of any size, for a signer and for a verifier, whichever
// party is hidden. Known answers reach only the sizes in use, and few of 256 hidden parties.
#include <string.h>

#include "aim.h"
#include "check.h"
#include "hashes.h"
#include "streaming/batches.h"

#define REPETITION 1

typedef struct {
    uint8_t h1[AIMER_DIGEST_BYTES], h2[AIMER_DIGEST_BYTES];
} digests;

static digests run(aimer_sweep sweep, const aimer_maps *maps, uint16_t parties, bool keeps_tapes) {
    // At the very end of the array, where the sanitizer sees an overrun.
    gf room[AIMER_POOL(AIMER_PARTIES, true)];
    gf *pool = room + AIMER_POOL(AIMER_PARTIES, true) - AIMER_POOL(parties, keeps_tapes);
    kpqc_sponge h1, h2;
    const aimer_batches batches = {
        .maps = maps, .h2 = &h2, .pool = pool, .parties = parties, .keeps_tapes = keeps_tapes};
    kpqc_shake128_init(&h1);
    kpqc_shake128_init(&h2);
    sweep.h1 = &h1;
    aimer_check_in_batches(&batches, &sweep);
    digests result = {{0}, {0}};
    aimer_finish_challenge(&h1, result.h1);
    aimer_finish_challenge(&h2, result.h2);
    return result;
}

static void write_block(uint8_t *block, aimer_sweep signer, const aimer_maps *maps,
                        unsigned hidden) {
    gf tape[AIMER_TAPE], slots[AIMER_SLOTS], epsilons[AIMER_PRODUCTS];
    kpqc_sponge sponge;
    aimer_xof(&sponge, signer.sig + AIMER_SIG_H1, AIMER_DIGEST_BYTES);
    kpqc_sponge_skip(&sponge, REPETITION * sizeof epsilons);
    aimer_squeeze(&sponge, epsilons, AIMER_PRODUCTS);

    aimer_sweep_all(&signer);
    aimer_sweep_tape(&signer, hidden, tape, block + AIMER_BLOCK_COMMITMENT);
    aimer_load_slots(slots, tape);
    aimer_apply_maps(maps, slots, AIMER_SLOTS, 1, hidden == AIMER_LAST ? slots : NULL);
    aimer_mask_inputs(tape, slots, epsilons);
    memcpy(block + AIMER_BLOCK_PATH, signer.path, sizeof signer.path);
    memcpy(block + AIMER_BLOCK_CORRECTIONS, signer.sum, AIMER_CORRECTIONS_BYTES);
    memcpy(block + AIMER_BLOCK_ALPHA, &tape[AIMER_TAPE_A], AIMER_MASKS * AIMER_BYTES);
}

void test_main(void) {
    uint8_t p[AIMER_BYTES], pk[AIMER_PK_BYTES], sig[AIMER_SIG_BYTES], stream[AIMER_STREAM_BYTES];
    gf witness[AIMER_WITNESS], root;
    aimer_maps maps;
    test_random_bytes(p, sizeof p);
    test_random_bytes(pk, sizeof pk);
    test_random_bytes(sig, sizeof sig);
    test_random_bytes(&root, sizeof root);
    aimer_cache_maps(&maps, pk, stream, sizeof stream);
    CHECK(aimer_one_way(pk + AIMER_PK_IMAGE, p, &maps));
    aimer_witness(witness, p, &maps);

    const aimer_sweep common = {.sig = sig, .image = pk + AIMER_PK_IMAGE, .repetition = REPETITION};
    aimer_sweep signer = common, verifier = common;
    signer.witness = witness;
    signer.root = &root;
    signer.hidden = AIMER_NOBODY;
    const digests expected = run(signer, &maps, AIMER_PARTIES, true);

    const uint16_t sizes[] = {1, 3, AIMER_PARTIES / 2, AIMER_PARTIES - 1, AIMER_PARTIES};
    const uint16_t hidden[] = {0, 1, AIMER_PARTIES / 2, AIMER_LAST - 1, AIMER_LAST};
    for (size_t u = 0; u < sizeof hidden / sizeof *hidden; u++) {
        verifier.hidden = hidden[u];
        write_block(sig + AIMER_SIG_BLOCK(REPETITION), signer, &maps, hidden[u]);
        for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++) {
            const bool keeps_tapes = (u + s) % 2;
            const digests verified = run(verifier, &maps, sizes[s], keeps_tapes);
            CHECK(memcmp(&verified, &expected, sizeof expected) == 0);
            if (u < 2) {
                const digests proved = run(signer, &maps, sizes[s], keeps_tapes);
                CHECK(memcmp(&proved, &expected, sizeof expected) == 0);
            }
        }
    }
}
