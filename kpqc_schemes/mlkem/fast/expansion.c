// The portable expansion hashes each stream when it is asked for.
#include "fast/expansion.h"

#include "ct.h"

void start_expansion(expansion *e, const uint8_t rho[MLKEM_SEED_BYTES], bool is_for_keys) {
    e->rho = rho;
    e->is_for_keys = is_for_keys;
}

void seed_noise(expansion *e, const uint8_t seed[MLKEM_SEED_BYTES]) {
    e->noise_seed = seed;
}

const uint8_t *noise_stream(expansion *e, size_t nonce) {
    const size_t eta = takes_eta1(e, nonce) ? MLKEM_ETA1 : MLKEM_ETA2;
    start_noise(&e->sponge, e->noise_seed, nonce);
    kpqc_sponge_squeeze(&e->sponge, e->stream, MLKEM_N / 4 * eta);
    return e->stream;
}

const poly *matrix_row(expansion *e, size_t i, row_buffer *buffer) {
    for (size_t j = 0; j < MLKEM_RANK; j++) {
        start_entry(&e->sponge, e->rho, entry_nonce(e, i, j));
        complete_entry(buffer->values + j * MLKEM_N, 0, &e->sponge);
    }
    return buffer->entries;
}

void absorb_beside(expansion *e, kpqc_sponge *sponge, const uint8_t *in, size_t length) {
    (void)e;
    kpqc_sponge_absorb(sponge, in, length);
}

void finish_beside(expansion *e, kpqc_sponge *sponge) {
    (void)e;
    kpqc_sponge_finish(sponge);
}

void wipe_expansion(expansion *e) {
    kpqc_wipe(e, sizeof *e);
}
