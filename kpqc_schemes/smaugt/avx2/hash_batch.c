// The AVX2 hashing kernel. Before each permutation, every idle way of a four-way Keccak takes the
// first job that is ready. The schedule follows from the lengths alone.
#include "ct.h"
#include "kernels.h"
#include "sha3_x4.h"

#define WAYS 4
#define LONG_BLOCK 128

_Static_assert(SMAUGT_MAX_HASH_JOBS < 32, "a set of jobs is a word");

typedef struct {
    const smaugt_hash_job *job; // NULL when idle
    size_t absorbed;
    size_t squeezed;
    bool padded;
} progress;

KPQC_INLINE size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

// Removes the job from `waiting`. Returns NULL if none is ready.
static const smaugt_hash_job *take_ready(const smaugt_hash_job *jobs, uint32_t *waiting,
                                         uint32_t done) {
    for (uint32_t rest = *waiting; rest != 0; rest &= rest - 1) {
        const smaugt_hash_job *job = jobs + __builtin_ctz(rest);
        if (job->after == NULL || (done >> (job->after - jobs) & 1)) {
            *waiting ^= 1u << (job - jobs);
            return job;
        }
    }
    return NULL;
}

static void absorb_block(kpqc_keccak_x4 *state, unsigned way, progress *at) {
    const smaugt_hash_job *job = at->job;
    const size_t length = smaller(job->in_length - at->absorbed, job->rate);
    kpqc_x4_xor(state, way, 0, job->in + at->absorbed, length);
    at->absorbed += length;
    if (length < job->rate) {
        KPQC_ASSERT(length + job->nonce_length < job->rate);
        kpqc_x4_xor(state, way, length, job->nonce, job->nonce_length);
        kpqc_x4_pad(state, way, length + job->nonce_length, job->rate, job->suffix);
        at->padded = true;
    }
}

// Reads the start of every long block at once. The other ways' bytes go to `unwanted`.
static void squeeze_blocks(const kpqc_keccak_x4 *state, progress ways[WAYS],
                           uint8_t unwanted[LONG_BLOCK]) {
    size_t lengths[WAYS];
    uint8_t *out[WAYS];
    bool any_long = false;
    for (unsigned way = 0; way < WAYS; way++) {
        const progress *at = &ways[way];
        lengths[way] = at->padded ? smaller(at->job->out_length - at->squeezed, at->job->rate) : 0;
        out[way] = lengths[way] >= LONG_BLOCK ? at->job->out + at->squeezed : unwanted;
        any_long |= lengths[way] >= LONG_BLOCK;
    }
    if (any_long) {
        kpqc_x4_read_all(state, out, LONG_BLOCK);
    }
    for (unsigned way = 0; way < WAYS; way++) {
        progress *at = &ways[way];
        const size_t first = lengths[way] >= LONG_BLOCK ? LONG_BLOCK : 0;
        if (lengths[way] > first) {
            kpqc_x4_read(state, way, first, at->job->out + at->squeezed + first,
                         lengths[way] - first);
        }
        at->squeezed += lengths[way];
    }
}

void KPQC_NAME(hash_batch_avx2)(const smaugt_hash_job *jobs, size_t count) {
    KPQC_ASSERT(count <= SMAUGT_MAX_HASH_JOBS);
    const uint32_t all = (1u << count) - 1;
    uint32_t waiting = all;
    uint32_t done = 0;
    progress ways[WAYS] = {0};
    uint8_t unwanted[LONG_BLOCK];
    kpqc_keccak_x4 state;
    kpqc_x4_clear(&state);
    while (done != all) {
        unsigned busy = 0, last_busy = 0;
        for (unsigned way = 0; way < WAYS; way++) {
            progress *at = &ways[way];
            if (at->job == NULL) {
                *at = (progress){.job = take_ready(jobs, &waiting, done)};
                if (at->job == NULL) {
                    continue;
                }
                kpqc_x4_clear_way(&state, way);
            }
            busy++;
            last_busy = way;
            if (!at->padded) {
                absorb_block(&state, way, at);
            }
        }
        if (busy == 1) {
            kpqc_x4_permute_way(&state, last_busy);
        } else {
            kpqc_x4_permute(&state);
        }
        squeeze_blocks(&state, ways, unwanted);
        for (unsigned way = 0; way < WAYS; way++) {
            progress *at = &ways[way];
            if (at->padded && at->squeezed == at->job->out_length) {
                done |= 1u << (at->job - jobs);
                *at = (progress){0};
            }
        }
    }
    kpqc_x4_clear(&state);
    kpqc_wipe(unwanted, sizeof unwanted);
}
