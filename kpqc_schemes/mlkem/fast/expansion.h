// The hashing of one operation: its matrix, its noise, and its other hashes. A back end may replace
// the type and all of these functions together, to work ahead on several streams at once.
#ifndef MLKEM_FAST_EXPANSION_H
#define MLKEM_FAST_EXPANSION_H

#include <stdbool.h>

#include "compiler.h"
#include "kernels.h"
#include "symmetric.h"

#ifndef expansion
typedef struct {
    const uint8_t *rho;
    const uint8_t *noise_seed;
    bool is_for_keys;
    kpqc_sponge sponge;
    uint8_t stream[MLKEM_NOISE_STREAM_BYTES];
} expansion;

#define start_expansion PORTABLE(start_expansion)
#define seed_noise PORTABLE(seed_noise)
#define noise_stream PORTABLE(noise_stream)
#define matrix_row PORTABLE(matrix_row)
#define absorb_beside PORTABLE(absorb_beside)
#define finish_beside PORTABLE(finish_beside)
#define wipe_expansion PORTABLE(wipe_expansion)
#endif

// The sampler of each entry overruns into the next.
typedef union {
    poly entries[MLKEM_RANK];
    int16_t values[MLKEM_RANK * MLKEM_N + UNIFORM_STEP_VALUES];
} row_buffer;

// Key generation takes the rows of A, and encryption those of its transpose. The seeds must stay in
// place while their streams are in use.
void start_expansion(expansion *e, const uint8_t rho[MLKEM_SEED_BYTES], bool is_for_keys);
void seed_noise(expansion *e, const uint8_t seed[MLKEM_SEED_BYTES]);

// Each result lasts until that function is called again. A row may lie in the buffer.
const uint8_t *noise_stream(expansion *e, size_t nonce);
const poly *matrix_row(expansion *e, size_t i, row_buffer *buffer);

// Like kpqc_sponge_absorb and kpqc_sponge_finish, for one sponge at a time, which has absorbed
// whole lanes so far. Each piece follows the last in memory, has whole lanes, and stays in place
// until the finish.
void absorb_beside(expansion *e, kpqc_sponge *sponge, const uint8_t *in, size_t length);
void finish_beside(expansion *e, kpqc_sponge *sponge);

void wipe_expansion(expansion *e);

// Of entry j in the row that matrix_row gives for i.
KPQC_INLINE uint32_t entry_nonce(const expansion *e, size_t i, size_t j) {
    return e->is_for_keys ? ENTRY_NONCE(i, j) : ENTRY_NONCE(j, i);
}

// Whether the stream of this nonce has MLKEM_NOISE_STREAM_BYTES, or MLKEM_ERROR_STREAM_BYTES.
KPQC_INLINE bool takes_eta1(const expansion *e, size_t nonce) {
    return e->is_for_keys || nonce < MLKEM_RANK;
}

// Samples the values of an entry from `count` on, and squeezes no step that it can do without.
KPQC_INLINE void complete_entry(int16_t *values, size_t count, kpqc_sponge *sponge) {
    _Alignas(4) uint8_t bytes[KPQC_SHAKE128_RATE];
    while (count < MLKEM_N) {
        const size_t steps = (MLKEM_N - count + UNIFORM_STEP_VALUES - 1) / UNIFORM_STEP_VALUES;
        const size_t needed = steps * UNIFORM_STEP_BYTES;
        const size_t length = needed < sizeof bytes ? needed : sizeof bytes;
        kpqc_sponge_squeeze(sponge, bytes, length);
        count += sample_uniform(values + count, bytes, length);
    }
}

#endif
