// The AVX2 expansion. Whoever needs a stream runs the four-way Keccak until it is there, and idle
// ways work ahead meanwhile: on the caller's sponge first, and then on the matrix and the noise.
// The schedule follows from the order of calls alone.
#include "fast/expansion.h"

#include "bytes.h"
#include "ct.h"
#include "hash_timer.h"
#include "keccak/keccak.h"

#define LANES 25
#define SEED_LANES (MLKEM_SEED_BYTES / 8)
#define NO_WAY WAYS

KPQC_INLINE void start_way(expansion *e, unsigned way, unsigned rate, const uint8_t *seed,
                           uint32_t ending) {
    KPQC_UNROLL
    for (size_t i = 0; i < LANES; i++) {
        e->secret.state.lanes[i][way] = i < SEED_LANES      ? kpqc_load64(seed + 8 * i)
                                        : i == SEED_LANES   ? ending
                                        : i == rate / 8 - 1 ? (uint64_t)1 << 63
                                                            : 0;
    }
}

// Key generation needs its noise first, and encryption's shorter streams fill the gaps at its end.
KPQC_INLINE void start_job(expansion *e, unsigned way) {
    const bool has_entry = e->next_entry < ENTRIES;
    const bool has_noise =
        e->noise_seed != NULL && e->next_noise < 2u * MLKEM_RANK + !e->is_for_keys;
    if (has_noise && (e->is_for_keys || !has_entry)) {
        const unsigned nonce = e->next_noise++;
        const bool is_long = MLKEM_NOISE_STREAM_BYTES > KPQC_SHAKE256_RATE && takes_eta1(e, nonce);
        e->ways[way] = (way_progress){e->secret.noise[nonce], ENTRIES + nonce, is_long ? 2 : 1};
        start_way(e, way, KPQC_SHAKE256_RATE, e->noise_seed, NOISE_ENDING(nonce));
    } else if (has_entry) {
        const unsigned job = e->next_entry++, i = job / MLKEM_RANK, j = job % MLKEM_RANK;
        e->ways[way] = (way_progress){e->entry_bytes[way], job, ENTRY_BLOCKS};
        start_way(e, way, KPQC_SHAKE128_RATE, e->rho, ENTRY_ENDING(entry_nonce(e, i, j)));
    }
}

KPQC_NOINLINE static void prolong_entry(const expansion *e, unsigned way, int16_t *values,
                                        size_t count) {
    kpqc_sponge sponge;
    kpqc_x4_to_sponge(&sponge, &e->secret.state, way, KPQC_SHAKE128_RATE);
    complete_entry(values, count, &sponge);
}

// Entries end in order, so each may overrun into the next.
KPQC_INLINE void advance_job(expansion *e, unsigned way) {
    way_progress *at = &e->ways[way];
    at->out += at->job < ENTRIES ? KPQC_SHAKE128_RATE : KPQC_SHAKE256_RATE;
    if (--at->blocks_left > 0) {
        return;
    }
    e->done |= 1u << at->job;
    if (at->job < ENTRIES) {
        int16_t *values = e->matrix.values + at->job * MLKEM_N;
        const size_t count = sample_uniform(values, e->entry_bytes[way], ENTRY_BYTES);
        if (count < MLKEM_N) {
            prolong_entry(e, way, values, count);
        }
    }
}

// Fills the sponge's block if there is input enough. Returns whether it is full.
KPQC_INLINE bool fill_sponge(expansion *e) {
    kpqc_sponge *sponge = e->sponge;
    if (sponge == NULL) {
        return false;
    }
    const size_t room = sponge->rate - sponge->offset;
    if (room > 0 && e->input_length >= room) {
        kpqc_hashing_begin();
        kpqc_keccak_xor_lanes(sponge->lanes + sponge->offset / 8, e->input, room / 8);
        kpqc_hashing_end();
        e->input += room;
        e->input_length -= room;
        sponge->offset = sponge->rate;
    }
    return sponge->offset == sponge->rate;
}

KPQC_INLINE void permute_with_sponge(kpqc_keccak_x4 *state, unsigned way, kpqc_sponge *sponge) {
    KPQC_UNROLL
    for (size_t i = 0; i < LANES; i++) {
        state->lanes[i][way] = sponge->lanes[i];
    }
    kpqc_x4_permute(state);
    KPQC_UNROLL
    for (size_t i = 0; i < LANES; i++) {
        sponge->lanes[i] = state->lanes[i][way];
    }
    sponge->offset = 0;
}

// One permutation of every stream that has a way. A lone stream is quicker by itself.
static void step(expansion *e) {
    const bool sponge_is_full = fill_sponge(e);
    unsigned sponge_way = NO_WAY, jobs = 0, last_job_way = NO_WAY;
    uint8_t *out[WAYS];
    for (unsigned way = 0; way < WAYS; way++) {
        const way_progress *at = &e->ways[way];
        if (at->blocks_left == 0 && sponge_is_full && sponge_way == NO_WAY) {
            sponge_way = way;
        } else if (at->blocks_left == 0) {
            start_job(e, way);
        }
        out[way] = e->secret.unwanted;
        if (at->blocks_left > 0) {
            out[way] = at->out;
            last_job_way = way;
            jobs++;
        }
    }
    if (jobs == 0) {
        KPQC_ASSERT(sponge_is_full);
        kpqc_hashing_begin();
        kpqc_keccak_permute(e->sponge->lanes);
        kpqc_hashing_end();
        e->sponge->offset = 0;
        return;
    }
    if (sponge_way != NO_WAY) {
        permute_with_sponge(&e->secret.state, sponge_way, e->sponge);
    } else if (jobs == 1) {
        kpqc_x4_permute_way(&e->secret.state, last_job_way);
    } else {
        kpqc_x4_permute(&e->secret.state);
    }
    kpqc_x4_read_all(&e->secret.state, out, KPQC_SHAKE128_RATE);
    for (unsigned way = 0; way < WAYS; way++) {
        if (e->ways[way].blocks_left > 0) {
            advance_job(e, way);
        }
    }
}

KPQC_INLINE void wait_for(expansion *e, size_t job) {
    while ((e->done >> job & 1) == 0) {
        step(e);
    }
}

void start_expansion(expansion *e, const uint8_t rho[MLKEM_SEED_BYTES], bool is_for_keys) {
    kpqc_x4_clear(&e->secret.state);
    for (unsigned way = 0; way < WAYS; way++) {
        e->ways[way].blocks_left = 0;
    }
    e->rho = rho;
    e->noise_seed = NULL;
    e->is_for_keys = is_for_keys;
    e->next_entry = e->next_noise = e->done = 0;
    e->sponge = NULL;
}

void seed_noise(expansion *e, const uint8_t seed[MLKEM_SEED_BYTES]) {
    e->noise_seed = seed;
}

const uint8_t *noise_stream(expansion *e, size_t nonce) {
    wait_for(e, ENTRIES + nonce);
    return e->secret.noise[nonce];
}

const poly *matrix_row(expansion *e, size_t i, row_buffer *buffer) {
    (void)buffer;
    wait_for(e, (i + 1) * MLKEM_RANK - 1);
    return e->matrix.entries + i * MLKEM_RANK;
}

void absorb_beside(expansion *e, kpqc_sponge *sponge, const uint8_t *in, size_t length) {
    if (e->sponge == NULL) {
        e->sponge = sponge;
        e->input = in;
        e->input_length = 0;
    }
    KPQC_ASSERT(sponge == e->sponge && in == e->input + e->input_length && length % 8 == 0);
    e->input_length += length;
}

void finish_beside(expansion *e, kpqc_sponge *sponge) {
    while (fill_sponge(e)) {
        step(e);
    }
    kpqc_sponge_absorb(sponge, e->input, e->input_length);
    e->input_length = 0;
    kpqc_sponge_finish(sponge); // it leaves a full block, and squeezing begins at offset 0
    while (fill_sponge(e)) {
        step(e);
    }
    e->sponge = NULL;
}

void wipe_expansion(expansion *e) {
    kpqc_wipe(&e->secret, sizeof e->secret);
}
