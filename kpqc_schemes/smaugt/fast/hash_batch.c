// The portable hashing kernel: one job after another.
#include "ct.h"
#include "kernels.h"
#include "sha3.h"

void PORTABLE(hash_batch)(const smaugt_hash_job *jobs, size_t count) {
    KPQC_ASSERT(count <= SMAUGT_MAX_HASH_JOBS);
    kpqc_sponge sponge;
    for (const smaugt_hash_job *job = jobs; job < jobs + count; job++) {
        KPQC_ASSERT(job->after == NULL || (job->after >= jobs && job->after < job));
        kpqc_sponge_init(&sponge, job->rate, job->suffix);
        kpqc_sponge_absorb(&sponge, job->in, job->in_length);
        kpqc_sponge_absorb(&sponge, job->nonce, job->nonce_length);
        kpqc_sponge_finish(&sponge);
        kpqc_sponge_squeeze(&sponge, job->out, job->out_length);
    }
    kpqc_wipe(&sponge, sizeof sponge);
}
